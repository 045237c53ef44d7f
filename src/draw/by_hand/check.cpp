// With b faces, let x(s) be the expected number of tries that start at the carried string s, and
// y(s) = x(s) b^|s|. A given try t is then made (the sum of y(s) over the starts s that t begins
// with) / b^|t| times on average. Adding that up over the tries that restart at s gives one linear
// equation for each s; adding it up over those that end in an outcome gives its probability.
#include "draw/by_hand/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw::by_hand {
namespace {

/// The places where a try can start: the very beginning, and each string that a restart carries.
class Starts {
public:
    /// Leaves out restarts that no try reaches. Throws LimitError past limits::procedure_carries.
    explicit Starts(const Procedure& procedure) {
        std::map<Faces, std::uint64_t> found;
        for_each_try(procedure, {}, [&](const Try& one) {
            if (one.restart == nullptr) return;
            found.try_emplace(one.restart->carried, one.restart->line_number);
        });
        found.try_emplace({}, 0);
        require_within(found.size() - 1, limits::procedure_carries, "different carried strings",
                       "use a plain again for the rarest");
        for (const auto& [start, line] : found) {
            shorter_.push_back(starts_.empty() ? 0 : longest_in(start));
            starts_.push_back(start);
            line_numbers_.push_back(line);
        }
    }

    /// In dictionary order, so start 0 is the beginning.
    std::size_t size() const { return starts_.size(); }
    const Faces& operator[](std::size_t start) const { return starts_[start]; }

    /// The longest start that `throws` begin with.
    /// Whatever sorts between a string and a beginning of it has that beginning too.
    std::size_t longest_in(const Faces& throws) const {
        const auto after = std::upper_bound(starts_.begin(), starts_.end(), throws);
        auto start = static_cast<std::size_t>(after - starts_.begin()) - 1;
        while (!starts_with(throws, starts_[start])) start = shorter_[start];
        return start;
    }

    /// The line of the first restart that leads there, or 0 if none does.
    std::uint64_t line_number(std::size_t start) const { return line_numbers_[start]; }

    /// Whether a try that has got to `later` has passed `earlier` or is there.
    bool passes(std::size_t later, std::size_t earlier) const {
        return starts_with(starts_[later], starts_[earlier]);
    }

private:
    std::vector<Faces> starts_;
    std::vector<std::size_t> shorter_;  // for each, the longest other start that it begins with
    std::vector<std::uint64_t> line_numbers_;
};

/// Tries that are equally likely, for they have the same longest start and the same length, and
/// that all lead to the same place.
struct Batch {
    std::size_t start = 0;
    std::size_t length = 0;
    std::optional<std::size_t> restart;
    std::uint64_t tries = 0;
};

struct TryTally {
    std::vector<Batch> batches;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> endings;  // outcome and batch, ascending
    std::vector<BigInt> mass;  // of a try of each length, in units of the longest try
};

TryTally tally_tries(const Procedure& procedure, const Starts& starts, const Outcomes& outcomes) {
    TryTally tally;
    std::map<std::tuple<std::size_t, std::size_t, std::size_t>, std::size_t> known;
    std::size_t longest = 0;
    Numbers sorted;
    for_each_try(procedure, {}, [&](const Try& one) {
        Batch batch{starts.longest_in(one.throws), one.throws.size()};
        if (one.restart != nullptr) batch.restart = starts.longest_in(one.restart->carried);
        const auto [place, is_new] = known.try_emplace(
            {batch.start, batch.length, batch.restart.value_or(SIZE_MAX)}, known.size());
        if (is_new) tally.batches.push_back(batch);
        ++tally.batches[place->second].tries;
        longest = std::max(longest, batch.length);
        if (batch.restart) return;
        sorted = one.taken;
        std::sort(sorted.begin(), sorted.end());
        tally.endings.emplace_back(outcomes.index_of(sorted), place->second);
    });
    std::sort(tally.endings.begin(), tally.endings.end());
    tally.mass.assign(longest + 1, 1);
    for (std::size_t length = longest; length > 0; --length) {
        tally.mass[length - 1] = tally.mass[length] * procedure.sides();
    }
    return tally;
}

struct Unknowns {
    std::vector<BigInt> numerators;
    BigInt denominator;
};

/// Gauss-Jordan elimination in whole numbers (Bareiss), in which every division is exact. The last
/// column is the right-hand side. No pivot is zero, because the draw can end from every start.
Unknowns solve_equations(std::vector<std::vector<BigInt>> rows) {
    BigInt previous = 1;
    for (std::size_t p = 0; p < rows.size(); ++p) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (i == p) continue;
            for (std::size_t j = p + 1; j <= rows.size(); ++j) {
                rows[i][j] = (rows[i][j] * rows[p][p] - rows[i][p] * rows[p][j]) / previous;
            }
        }
        previous = rows[p][p];
    }
    return {mapped(rows, [](const auto& row) { return row.back(); }), previous};
}

/// y(s) for every start.
Unknowns weigh_starts(const Starts& starts, const TryTally& tally) {
    std::vector<std::vector<BigInt>> rows(starts.size(), std::vector<BigInt>(starts.size() + 1));
    for (std::size_t s = 0; s < starts.size(); ++s) {
        rows[s][s] += tally.mass[starts[s].size()];
        for (const Batch& batch : tally.batches) {
            if (!batch.restart || !starts.passes(batch.start, s)) continue;
            rows[*batch.restart][s] -= tally.mass[batch.length] * batch.tries;
        }
    }
    rows[0].back() = tally.mass[0];  // the first try of all
    return solve_equations(std::move(rows));
}

/// `weights` is that of one try in each batch.
void sort_into_levels(const TryTally& tally, const std::vector<BigInt>& weights,
                      Distribution& odds) {
    std::map<BigInt, std::uint32_t> found;  // in the order of finding
    std::vector<Level> levels;
    auto ending = tally.endings.begin();
    for (std::uint32_t outcome = 0; outcome < odds.level_of.size(); ++outcome) {
        BigInt weight = 0;
        for (; ending != tally.endings.end() && ending->first == outcome; ++ending) {
            weight += weights[ending->second];
        }
        const auto [place, is_new] = found.try_emplace(weight, found.size());
        if (is_new) levels.push_back({weight, 0, outcome});
        ++levels[place->second].outcomes;
        odds.level_of[outcome] = place->second;
    }
    std::vector<std::uint32_t> renumbered(levels.size());
    for (const auto& [weight, level] : found) {
        renumbered[level] = static_cast<std::uint32_t>(odds.levels.size());
        odds.levels.push_back(std::move(levels[level]));
    }
    for (std::uint32_t& level : odds.level_of) level = renumbered[level];
}

Distribution reckon_odds(const Procedure& procedure, const Outcomes& outcomes) {
    const Starts starts(procedure);
    const TryTally tally = tally_tries(procedure, starts, outcomes);
    const Unknowns y = weigh_starts(starts, tally);

    std::vector<BigInt> weights;
    BigInt throws = 0;
    BigInt first_try = 0;
    for (const Batch& batch : tally.batches) {
        const BigInt& mass = tally.mass[batch.length];
        BigInt& weight = weights.emplace_back(0);
        for (std::size_t s = 0; s <= batch.start; ++s) {
            if (!starts.passes(batch.start, s)) continue;
            const BigInt share = y.numerators[s] * mass;
            weight += share;
            throws += share * batch.tries * (batch.length - starts[s].size());
        }
        if (!batch.restart) first_try += mass * batch.tries;
    }

    Distribution odds{.total = y.denominator * tally.mass[0]};
    odds.first_try = Fraction(first_try, tally.mass[0]);
    odds.expected = Fraction(throws, odds.total);
    odds.level_of.resize(outcomes.size());
    sort_into_levels(tally, weights, odds);
    return odds;
}

// Fair picks treat all numbers alike, and so all choices. Unfair ones favour each choice that has a
// likelier number in the place of another. With i numbers taken, n - i picks in n count.
void repeat_fair_pick(const Procedure& procedure, Distribution& odds) {
    Fraction picks = 0;
    Fraction none_wasted = 1;
    for (std::uint32_t taken = 0; taken < procedure.k; ++taken) {
        const Fraction is_new(procedure.n - taken, procedure.n);
        picks += 1 / is_new;
        none_wasted *= odds.first_try * is_new;
    }
    odds.expected *= picks;
    odds.first_try = none_wasted;
}

constexpr std::size_t most_flaws = 10;

void add_flaw(std::vector<Flaw>& flaws, Flaw flaw) {
    if (flaws.size() < most_flaws) flaws.push_back(std::move(flaw));
}

/// The shortest string that comes next after all those that begin with `throws`, if any does.
std::optional<Faces> next_after(Faces throws, std::uint32_t sides) {
    while (!throws.empty() && throws.back() + 1 == sides) throws.pop_back();
    if (throws.empty()) return std::nullopt;
    ++throws.back();
    return throws;
}

/// In dictionary order, each opening must begin exactly where the one before it ended.
void find_gaps_and_overlaps(const Procedure& procedure, std::vector<Flaw>& flaws) {
    auto rows = mapped(procedure.rows, [](const Row& row) { return &row; });
    std::sort(rows.begin(), rows.end(), [](const Row* a, const Row* b) {
        return a->opening == b->opening ? a < b : a->opening < b->opening;
    });

    std::optional<Faces> due = Faces();
    const Row* last = nullptr;
    for (const Row* row : rows) {
        if (last != nullptr && starts_with(row->opening, last->opening)) {
            add_flaw(flaws,
                     {Flaw::Kind::overlap, row->line_number, row->opening, {}, last->line_number});
            continue;
        }
        while (flaws.size() < most_flaws && *due != row->opening) {
            if (starts_with(row->opening, *due)) {
                due->push_back(0);
            } else {
                add_flaw(flaws, {Flaw::Kind::gap, row->line_number, *due});
                due = next_after(*due, procedure.sides());
            }
        }
        due = next_after(row->opening, procedure.sides());
        last = row;
    }
    for (; due && flaws.size() < most_flaws; due = next_after(*due, procedure.sides())) {
        add_flaw(flaws, {Flaw::Kind::gap, last == nullptr ? 0 : last->line_number, *due});
    }
}

/// One for each row at most.
void find_bad_outcomes(const Procedure& procedure, std::vector<Flaw>& flaws) {
    const Row* reported = nullptr;
    Numbers sorted;
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart != nullptr || &one.row == reported) return;
        sorted = one.taken;
        std::sort(sorted.begin(), sorted.end());
        const bool repeats = std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end();
        if (!repeats && sorted.size() == procedure.taken_in_a_try()) return;
        add_flaw(flaws, {repeats ? Flaw::Kind::repeat : Flaw::Kind::wrong_size, one.row.line_number,
                         one.throws, sorted});
        reported = &one.row;
    });
}

/// There are finitely many starts, so the draw ends for certain if it can end from each of them.
void find_bad_restarts(const Procedure& procedure, std::vector<Flaw>& flaws) {
    const Starts starts(procedure);
    const std::size_t end = starts.size();
    // leads[a][b]: some try whose longest start is a goes to start b, or to the end.
    std::vector<std::vector<bool>> leads(end, std::vector<bool>(end + 1));
    for_each_try(procedure, {}, [&](const Try& one) {
        leads[starts.longest_in(one.throws)]
             [one.restart == nullptr ? end : starts.longest_in(one.restart->carried)] = true;
    });
    const auto any_way = [&](std::size_t from, const std::vector<bool>& goals) {
        for (std::size_t via = from; via < end && starts.passes(via, from); ++via) {
            for (std::size_t to = 0; to <= end; ++to) {
                if (leads[via][to] && goals[to]) return true;
            }
        }
        return false;
    };

    const std::vector<bool> anywhere(end + 1, true);
    for (std::size_t start = 0; start < end; ++start) {
        if (any_way(start, anywhere)) continue;
        add_flaw(flaws, {Flaw::Kind::long_carry, starts.line_number(start), starts[start]});
    }
    if (!flaws.empty()) return;

    std::vector<bool> can_end(end + 1);
    can_end[end] = true;
    for (std::size_t round = 0; round < end; ++round) {
        for (std::size_t start = 0; start < end; ++start) can_end[start] = any_way(start, can_end);
    }
    for (std::size_t start = 0; start < end; ++start) {
        if (can_end[start] || starts.line_number(start) == 0) continue;
        add_flaw(flaws, {Flaw::Kind::endless, starts.line_number(start), starts[start]});
    }
}

/// The first few flaws. With none, every endless string of throws is read in exactly one way, and
/// with probability 1 it ends in k different numbers. Throws LimitError past a limit.
std::vector<Flaw> find_flaws(const Procedure& procedure) {
    require_few_tries(procedure);
    std::vector<Flaw> flaws;
    find_gaps_and_overlaps(procedure, flaws);
    find_bad_outcomes(procedure, flaws);
    if (flaws.empty()) find_bad_restarts(procedure, flaws);
    return flaws;
}

}  // namespace

std::uint32_t count_outcomes(std::uint32_t k, std::uint32_t n) {
    const std::uint64_t ways = capped_binomial(n, k);
    if (ways <= limits::procedure_outcomes) return static_cast<std::uint32_t>(ways);
    throw LimitError(fmt::format(
        "the ways to choose {} of {} are past the limit of {} outcomes; use a worksheet", k, n,
        with_commas(limits::procedure_outcomes)));
}

Outcomes::Outcomes(std::uint32_t k, std::uint32_t n)
    : k_(k), width_(n - k + 1), size_(count_outcomes(k, n)) {
    pascal_.assign(std::size_t{k} * width_, 0);
    for (std::size_t cell = 0; cell < pascal_.size(); ++cell) {
        if (cell % width_ == 0) continue;
        pascal_[cell] = pascal_[cell - 1] + (cell < width_ ? 1 : pascal_[cell - width_]);
    }
}

std::uint32_t Outcomes::index_of(const Numbers& outcome) const {
    std::uint32_t index = 0;
    for (std::uint32_t place = 0; place < k_; ++place) {
        index += pascal_[place * width_ + outcome[place] - 1 - place];
    }
    return index;
}

Numbers Outcomes::at(std::uint32_t index) const {
    Numbers outcome(k_);
    for (std::uint32_t place = k_; place-- > 0;) {
        const auto column = std::span(pascal_).subspan(std::size_t{place} * width_, width_);
        const auto largest = std::upper_bound(column.begin(), column.end(), index) - 1;
        index -= *largest;
        outcome[place] = static_cast<std::uint32_t>(largest - column.begin()) + place + 1;
    }
    return outcome;
}

Audit check(const Procedure& procedure) {
    Audit audit{.outcomes = Outcomes(procedure.taken_in_a_try(), procedure.n),
                .flaws = find_flaws(procedure)};
    audit.choices = binomial(procedure.n, procedure.k);
    if (audit.flaws.empty()) audit.odds = reckon_odds(procedure, audit.outcomes);
    if (procedure.one_at_a_time && audit.fair()) repeat_fair_pick(procedure, *audit.odds);
    return audit;
}

Routes find_routes(const Procedure& procedure, const Numbers& outcome) {
    constexpr std::size_t most_shown = 3;
    const auto is_wanted = [&](std::uint32_t number) {
        return std::binary_search(outcome.begin(), outcome.end(), number);
    };
    const auto shorter = [](const Faces& a, const Faces& b) { return a.size() < b.size(); };

    Routes routes;
    auto& shortest = routes.shortest;
    std::map<Faces, Faces> carriers;  // for each carried string, a try that carries it
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart != nullptr) {
            carriers.try_emplace(one.restart->carried, one.throws);
        } else if (all_of(one.taken, is_wanted)) {
            ++routes.tries;
            shortest.insert(std::upper_bound(shortest.begin(), shortest.end(), one.throws, shorter),
                            one.throws);
            if (shortest.size() > most_shown) shortest.pop_back();
        }
    });
    for (const auto& [carried, restarting] : carriers) {
        if (carried.empty() || shortest.empty() || !starts_with(shortest[0], carried)) continue;
        const auto rest = std::span(shortest[0]).subspan(carried.size());
        routes.shortcut = {restarting, {rest.begin(), rest.end()}};
    }
    return routes;
}

}  // namespace coinwise::draw::by_hand
