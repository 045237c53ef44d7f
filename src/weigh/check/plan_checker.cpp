// A plan gives each case one string of results. Two cases are confused when their strings differ
// in no more places than they have lies left between them: a string halfway fits both. Where there
// is a choice of answers, pairs do not tell, and all the cases that fit a string must agree.
#include <algorithm>
#include <bit>
#include <numeric>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// Every case's results, each in a lane of just enough bits.
class ResultStrings {
public:
    ResultStrings(const Instrument& instrument, std::size_t cases, std::size_t length)
        : lane_(instrument.reads_numbers ? 32
                                         : std::bit_ceil(static_cast<unsigned>(std::bit_width(
                                               index_of(instrument.results.back()))))),
          lane_mask_((std::uint64_t{1} << lane_) - 1),
          lowest_bits_(UINT64_MAX / lane_mask_),
          words_((length * lane_ + 63) / 64) {
        require_within(std::uint64_t{cases} * (words_ / 2), limits::planned_cases,
                       "blocks of results", "check a shorter plan or fewer cases");
        bits_.resize(cases * words_);
    }

    void set(std::size_t one, std::size_t row, Result result) {
        bits_[one * words_ + row * lane_ / 64] |= std::uint64_t{index_of(result)}
                                                  << (row * lane_ % 64);
    }

    Result get(std::size_t one, std::size_t row) const {
        return static_cast<Result>((bits_[one * words_ + row * lane_ / 64] >> (row * lane_ % 64)) &
                                   lane_mask_);
    }

    unsigned distance(std::size_t a, std::size_t b) const {
        unsigned places = 0;
        for (std::size_t i = 0; i < words_; ++i) {
            std::uint64_t differ = bits_[a * words_ + i] ^ bits_[b * words_ + i];
            for (unsigned shift = 1; shift < lane_; shift *= 2) differ |= differ >> shift;
            places += std::popcount(differ & lowest_bits_);
        }
        return places;
    }

    bool before(std::size_t a, std::size_t b) const {
        const auto* first = bits_.data() + a * words_;
        const auto* second = bits_.data() + b * words_;
        return std::lexicographical_compare(first, first + words_, second, second + words_);
    }

private:
    unsigned lane_;
    std::uint64_t lane_mask_;
    std::uint64_t lowest_bits_;  // of every lane
    std::size_t words_;
    std::vector<std::uint64_t> bits_;
};

using CasePair = std::pair<std::size_t, std::size_t>;

template <class Confused>
std::optional<CasePair> any_pair(std::size_t count, const Budget& budget, Confused confused) {
    for (std::size_t b = 1; b < count; ++b) {
        budget.check();
        for (std::size_t a = 0; a < b; ++a) {
            if (confused(a, b)) return {{a, b}};
        }
    }
    return std::nullopt;
}

/// Without lies only equal strings can be confused, and sorting brings those together.
std::vector<std::uint32_t> in_order_of(const ResultStrings& strings, std::size_t count,
                                       const Budget& budget) {
    std::vector<std::uint32_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::uint32_t compared = 0;
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        if (++compared % 65'536 == 0) budget.check();
        return strings.before(a, b);
    });
    return order;
}

/// Cases that share no answer, and two of those that the results fit.
struct Confusion {
    CasePair fitting;
    std::vector<Case> rivals;
};

std::optional<Confusion> find_confusion(const CaseList& cases, const CaseList::Rows& rows,
                                        const ResultStrings& strings, const Budget& budget) {
    const std::size_t count = rows.size() / cases.stride();
    const auto row_of = [&](std::size_t one) { return &rows[one * cases.stride()]; };
    const auto confusion_of = [&](std::size_t a, std::size_t b) {
        return Confusion{{a, b}, {cases.fakes(row_of(a)), cases.fakes(row_of(b))}};
    };
    const auto confused = [&](std::size_t a, std::size_t b) {
        return strings.distance(a, b) <= cases.lies_left(row_of(a)) + cases.lies_left(row_of(b)) &&
               !cases.same_answer(row_of(a), row_of(b));
    };
    if (cases.key().puzzle().lies > 0) {
        std::size_t alike = 0;  // if all have one answer, no pair needs comparing
        while (alike < count && cases.same_answer(row_of(0), row_of(alike))) ++alike;
        if (alike == count) return std::nullopt;
        const auto pair = any_pair(count, budget, confused);
        return pair ? std::optional(confusion_of(pair->first, pair->second)) : std::nullopt;
    }
    const std::vector<std::uint32_t> order = in_order_of(strings, count, budget);
    if (!cases.key().leaves_choice()) {
        const auto found = std::adjacent_find(order.begin(), order.end(), confused);
        return found == order.end() ? std::nullopt
                                    : std::optional(confusion_of(found[0], found[1]));
    }
    std::optional<Agreement> agreement;
    for (std::size_t i = 0; i < count; ++i) {
        if (i == 0 || strings.distance(order[i - 1], order[i]) > 0) agreement.emplace(cases.key());
        if (!agreement->admit(cases.fakes(row_of(order[i])), cases.place(row_of(order[i])))) {
            return Confusion{{order[i], order[i]}, agreement->rivals()};
        }
    }
    return std::nullopt;
}

/// With both lies and a choice of answers there is no shorter way than to try every lie.
void follow_as_tree(const Puzzle& puzzle, const Plan& plan, std::size_t length, const Terms& terms,
                    Verdict& finding) {
    std::vector<Weighing> rows;
    rows.reserve(length);
    for (std::size_t row = 0; row < length; ++row) rows.push_back(plan.row(row));
    Checker checker(puzzle, Terms{.given = terms.given, .budget = terms.budget});
    stream(ListedPlan(std::move(rows)), checker);
    Verdict followed = checker.finish();
    finding.fault = followed.fault;
    finding.cases = std::move(followed.cases);
    finding.path = std::move(followed.path);
}

}  // namespace

Verdict check_plan(const Puzzle& puzzle, const Plan& plan, const Terms& terms) {
    require_listable(puzzle, puzzle.lies > 0 ? limits::compared_cases : limits::planned_cases,
                     "for checking a plan");
    validate(puzzle, terms.given);
    CaseList cases(puzzle);
    CaseList::Rows rows;
    cases.for_each(terms.given, [&](CaseList::Row row) {
        rows.insert(rows.end(), row, row + cases.stride());
        return true;
    });
    const std::size_t count = rows.size() / cases.stride();

    // Past `within` the plan is too long, and the question is what the allowed rows confuse.
    const auto allowed = static_cast<std::size_t>(
        std::min<std::uint64_t>(plan.length(), terms.within.value_or(plan.length())));
    Verdict finding;
    finding.weighings = plan.length();
    finding.average = {std::uint64_t{count} * plan.length(), count};
    ResultStrings strings(instrument_of(puzzle.scale), count, allowed);
    for (std::size_t row = 0; row < allowed; ++row) {
        terms.budget.check();
        finding.weighing = plan.row(row);
        finding.line = row + 1;
        if (illegality(puzzle, finding.weighing)) {
            finding.fault = Fault::illegal;
            return finding;
        }
        const std::vector<Result>& results = cases.results(rows, finding.weighing);
        for (std::size_t one = 0; one < count; ++one) strings.set(one, row, results[one]);
    }

    finding.line = 0;
    if (puzzle.lies > 0 && cases.key().leaves_choice()) {
        follow_as_tree(puzzle, plan, allowed, terms, finding);
    } else if (auto confusion = find_confusion(cases, rows, strings, terms.budget)) {
        const auto [a, b] = confusion->fitting;
        finding.fault = Fault::confused;
        finding.cases = std::move(confusion->rivals);
        unsigned lies = cases.lies_left(&rows[a * cases.stride()]);
        for (std::size_t row = 0; row < allowed; ++row) {
            const bool lie = lies > 0 && strings.get(a, row) != strings.get(b, row);
            lies -= lie ? 1 : 0;
            finding.path.push_back({plan.row(row), strings.get(lie ? b : a, row)});
        }
    }
    finding.path_lines.resize(finding.path.size());
    std::iota(finding.path_lines.begin(), finding.path_lines.end(), 1);
    if (allowed < plan.length()) {
        finding.fault = Fault::too_long;
        finding.weighing = plan.row(allowed);
        finding.line = allowed + 1;
    }
    finding.valid = finding.fault == Fault::none;
    return finding;
}

}  // namespace coinwise::weigh
