// With b faces, let x(s) be the expected number of tries that start at the carried string s, and
// y(s) = x(s) b^|s|. A given try t is then made (the sum of y(s) over the starts s that t begins
// with) / b^|t| times on average. Adding that up over the tries that restart at s gives one linear
// equation for each s; adding it up over those that end in an outcome gives its probability.
#include "draw/by_hand/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw::by_hand {
namespace {

/// A place where a try can start: the very beginning, or a string that a restart carries.
struct Start {
    Faces carried;
    std::uint64_t line_number = 0;    // of the first restart that leads here, or 0 if none does
    std::vector<std::size_t> passed;  // the starts that it begins with, the last being itself
};

/// In dictionary order, so start 0 is the beginning.
using Starts = std::vector<Start>;

/// The longest start that `throws` begin with.
/// Whatever sorts between a string and a beginning of it has that beginning too.
std::size_t longest_start(const Starts& starts, const Faces& throws) {
    const auto after = std::partition_point(
        starts.begin(), starts.end(), [&](const Start& start) { return start.carried <= throws; });
    auto start = after[-1].passed.rbegin();
    while (!starts_with(throws, starts[*start].carried)) ++start;
    return *start;
}

/// Leaves out restarts that no try reaches. Throws LimitError past limits::procedure_carries.
Starts find_starts(const Procedure& procedure) {
    std::map<Faces, std::uint64_t> found;
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart == nullptr) return;
        found.try_emplace(one.restart->carried, one.restart->line_number);
    });
    found.try_emplace({}, 0);
    require_within(found.size() - 1, limits::procedure_carries, "different carried strings",
                   "use a plain again for the rarest");
    Starts starts;
    for (const auto& [carried, line] : found) {
        Start start{carried, line};
        if (!starts.empty()) start.passed = starts[longest_start(starts, carried)].passed;
        start.passed.push_back(starts.size());
        starts.push_back(std::move(start));
    }
    return starts;
}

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
        Batch batch{longest_start(starts, one.throws), one.throws.size()};
        if (one.restart != nullptr) batch.restart = longest_start(starts, one.restart->carried);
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
        rows[s][s] = tally.mass[starts[s].carried.size()];
    }
    for (const Batch& batch : tally.batches) {
        if (!batch.restart) continue;
        for (const std::size_t s : starts[batch.start].passed) {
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

Distribution reckon_odds(const Starts& starts, const TryTally& tally, const Outcomes& outcomes) {
    const Unknowns y = weigh_starts(starts, tally);

    std::vector<BigInt> weights;
    BigInt throws = 0;
    BigInt first_try = 0;
    for (const Batch& batch : tally.batches) {
        const BigInt& mass = tally.mass[batch.length];
        BigInt& weight = weights.emplace_back(0);
        for (const std::size_t s : starts[batch.start].passed) {
            const BigInt share = y.numerators[s] * mass;
            weight += share;
            throws += share * batch.tries * (batch.length - starts[s].carried.size());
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

using Flaws = std::vector<std::string>;

void add_flaw(Flaws& flaws, std::uint64_t line, std::string_view sentence) {
    if (flaws.size() < most_flaws) flaws.push_back(fmt::format("line {}: {}", line, sentence));
}

/// The shortest string that comes next after all those that begin with `throws`, if any does.
std::optional<Faces> next_after(Faces throws, std::uint32_t sides) {
    while (!throws.empty() && throws.back() + 1 == sides) throws.pop_back();
    if (throws.empty()) return std::nullopt;
    ++throws.back();
    return throws;
}

/// In dictionary order, each opening must begin exactly where the one before it ended.
void find_gaps_and_overlaps(const Procedure& procedure, Flaws& flaws) {
    auto rows = mapped(procedure.rows, [](const Row& row) { return &row; });
    std::sort(rows.begin(), rows.end(), [](const Row* a, const Row* b) {
        return a->opening == b->opening ? a < b : a->opening < b->opening;
    });

    std::optional<Faces> due = Faces();
    const auto pass_gap = [&](const Row* nearest) {
        add_flaw(
            flaws, nearest == nullptr ? 0 : nearest->line_number,
            fmt::format("no row says what to do after {0}; add one near here, such as {0} -> again",
                        spell_throws(procedure, *due)));
        due = next_after(*due, procedure.sides());
    };
    const Row* last = nullptr;
    for (const Row* row : rows) {
        if (last != nullptr && starts_with(row->opening, last->opening)) {
            add_flaw(flaws, row->line_number,
                     fmt::format(
                         "{} fits both this row and the one on line {}; remove one, or "
                         "change it so that neither opening begins with the other",
                         row->opening.empty() ? "every try" : spell_throws(procedure, row->opening),
                         last->line_number));
            continue;
        }
        while (flaws.size() < most_flaws && *due != row->opening) {
            if (starts_with(row->opening, *due)) {
                due->push_back(0);
            } else {
                pass_gap(row);
            }
        }
        due = next_after(row->opening, procedure.sides());
        last = row;
    }
    while (due && flaws.size() < most_flaws) pass_gap(last);
}

/// One for each row at most.
void find_bad_outcomes(const Procedure& procedure, Flaws& flaws) {
    const std::uint32_t wanted = procedure.taken_in_a_try();
    const Row* reported = nullptr;
    Numbers sorted;
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart != nullptr || &one.row == reported || flaws.size() == most_flaws) return;
        sorted = one.taken;
        std::sort(sorted.begin(), sorted.end());
        const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
        if (twice == sorted.end() && sorted.size() == wanted) return;
        const std::string subject =
            one.throws.empty() ? "the row" : spell_throws(procedure, one.throws);
        add_flaw(flaws, one.row.line_number,
                 twice != sorted.end() ? fmt::format("{} takes {} twice; make it take {}", subject,
                                                     *twice, counted(wanted, "different number"))
                                       : fmt::format("{} takes {}, which is {}; make it take {}",
                                                     subject, spell_numbers(sorted),
                                                     counted(sorted.size(), "number"), wanted));
        reported = &one.row;
    });
}

/// There are finitely many starts, so the draw ends for certain if it can end from each of them.
void find_bad_restarts(const Procedure& procedure, const Starts& starts, const TryTally& tally,
                       Flaws& flaws) {
    std::set<std::size_t> has_try;
    std::set<std::size_t> can_end;
    for (std::size_t known = SIZE_MAX; known != can_end.size();) {
        known = can_end.size();
        for (const Batch& batch : tally.batches) {
            if (can_end.contains(batch.start)) continue;
            const std::vector<std::size_t>& passed = starts[batch.start].passed;
            if (!has_try.contains(batch.start)) has_try.insert(passed.begin(), passed.end());
            if (batch.restart && !can_end.contains(*batch.restart)) continue;
            can_end.insert(passed.begin(), passed.end());
        }
    }
    for (std::size_t s = 0; s < starts.size(); ++s) {
        const std::uint64_t line = starts[s].line_number;
        const std::string carried = spell_throws(procedure, starts[s].carried);
        // Only where every start has its tries is it known where they lead.
        const bool is_endless = has_try.size() == starts.size() && !can_end.contains(s) && line > 0;
        if (!has_try.contains(s)) {
            add_flaw(flaws, line,
                     "the restart carries " + carried +
                         ", but a try is over before those are used up; carry fewer");
        } else if (is_endless && s == 0) {
            add_flaw(flaws, line,
                     "the draw never ends, since every try starts over; let one finish");
        } else if (is_endless) {
            add_flaw(flaws, line,
                     "once " + carried +
                         " is carried the draw never ends, since every try from then on starts "
                         "over; write a plain again, or let one of those tries finish");
        }
    }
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
    Audit audit{.outcomes = Outcomes(procedure.taken_in_a_try(), procedure.n)};
    require_few_tries(procedure);
    audit.choices = binomial(procedure.n, procedure.k);
    find_gaps_and_overlaps(procedure, audit.flaws);
    find_bad_outcomes(procedure, audit.flaws);
    if (!audit.flaws.empty()) return audit;

    const Starts starts = find_starts(procedure);
    const TryTally tally = tally_tries(procedure, starts, audit.outcomes);
    find_bad_restarts(procedure, starts, tally, audit.flaws);
    if (audit.flaws.empty()) audit.odds = reckon_odds(starts, tally, audit.outcomes);
    if (procedure.one_at_a_time && audit.fair()) repeat_fair_pick(procedure, *audit.odds);
    return audit;
}

}  // namespace coinwise::draw::by_hand
