#include "weigh/solve/argument.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "weigh/check/kernel/vast.hpp"
#include "weigh/check/kernel/weighings.hpp"

namespace coinwise::weigh {
namespace {

Count cases_in(const Tally& tally) {
    return std::reduce(tally.cases.begin(), tally.cases.end(), Count{0}, sum);
}

Argument with_figures(Argument argument, Count need, Count room) {
    argument.need = capped(need);
    argument.room = capped(room);
    if (need <= UINT64_MAX) return argument;
    argument.vast_need = fmt::to_string(need);
    argument.vast_room = fmt::to_string(room);
    return argument;
}

Argument vast_argument(Counts& counts, const Group& group, Sizes sizes) {
    Argument argument{ProofKind::counting, 0, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    argument.results = counts.results_for({&group, 1});
    const auto need_in = [&](std::uint64_t weighings) {
        return exact_endings(counts, group, sizes, weighings);
    };
    // With lies the need grows with the weighings, so it is looked at again.
    BigInt room = 1;
    for (BigInt need = need_in(1); room * argument.results < need;
         need = need_in(argument.too_few + 1)) {
        for (; room * argument.results < need; room *= argument.results) ++argument.too_few;
    }
    argument.vast_need = need_in(argument.too_few).str();
    argument.vast_room = room.str();
    return argument;
}

std::uint64_t most_needed(const Argument::FirstWeighing& opening) {
    return *std::max_element(opening.need.begin(), opening.need.end());
}

}  // namespace

Demand demand_of(Counts& counts, const Group& group, Sizes sizes, std::uint64_t horizon) {
    Demand demand{.results = std::max<std::uint64_t>(counts.results_for({&group, 1}), 2)};
    Count room = 1;
    const auto make_room = [&](Count need) {
        const bool had_room = need <= room;
        for (; room < need; room = product(room, demand.results)) ++demand.weighings;
        return had_room;
    };
    const bool has_lies = counts.puzzle().lies > 0;
    if (counts.cases_are_answers() && !has_lies) {  // a search spends most of its time here
        for (const CaseKind& kind : group) {
            demand.cases = sum(demand.cases, cases_of(kind.fakes, sizes));
        }
        make_room(demand.endings = demand.cases);
        return demand;
    }
    const Tally tally = counts.tally(group, sizes);
    const auto endings_in = [&](std::uint64_t weighings) {
        return counts.endings(tally,
                              has_lies ? counts.strings(demand.results, weighings) : no_weighings);
    };
    demand.cases = cases_in(tally);
    demand.endings = endings_in(horizon);
    // With lies the need grows with the weighings, so it is looked at again.
    while (!make_room(has_lies ? endings_in(demand.weighings) : demand.endings)) {
    }
    return demand;
}

std::uint64_t fewest_in_all(Counts& counts, const Demand& demand) {
    if (demand.weighings == 0) return 0;
    const std::uint64_t results = demand.results;
    const std::uint64_t leaves = capped(demand.endings);
    const std::uint64_t depth = demand.weighings - 1;
    const std::uint64_t extra = leaves - capped(counts.strings(results, depth).all);
    const std::uint64_t split = (extra + results - 2) / (results - 1);
    // A case that shares its ending takes at least one weighing too.
    return leaves * depth + extra + split + (capped(demand.cases) - leaves);
}

Argument counting_argument(Count cases, Count need, std::uint64_t results) {
    Argument argument{.cases = capped(cases), .results = results};
    if (need <= 1) return argument;
    argument.kind = ProofKind::counting;
    Count room = 1;
    for (; product(room, results) < need; room *= results) ++argument.too_few;
    return with_figures(std::move(argument), need, room);
}

Argument strongest_count(Counts& counts, const Position& position) {
    Count cases = 0;
    std::uint64_t enough = 0;  // for all that the counts can tell
    for (const Group& group : position.groups) {
        const Demand demand = demand_of(counts, group, position.sizes);
        cases = sum(cases, demand.cases);
        enough = std::max(enough, demand.weighings);
    }
    if (enough == 0) return {.cases = capped(cases)};
    Argument vast;
    for (const Group& group : position.groups) {
        if (counts.key().leaves_choice() ||
            demand_of(counts, group, position.sizes, enough).endings < vast_count) {
            continue;
        }
        Argument exact = vast_argument(counts, group, position.sizes);
        if (exact.lower_bound() > vast.lower_bound()) vast = std::move(exact);
    }
    if (vast.kind != ProofKind::trivial) {
        if (!counts.shortfall(position, vast.lower_bound())) return vast;
        enough = vast.lower_bound() + 1;
    }
    // Any number that is too few rules out all below it, so long strides are sound.
    for (std::uint64_t stride = has_small_pans(counts.puzzle()) ? 16 : 1; stride > 0; stride /= 2) {
        while (enough + stride <= limits::weighings + 1 &&
               counts.shortfall(position, enough + stride - 1)) {
            enough += stride;
        }
    }
    const Shortfall shortfall = counts.shortfall(position, enough - 1).value();
    Tally tally = counts.tally(position.groups[shortfall.group], position.sizes);
    Argument argument{
        .kind = shortfall.kind,
        .too_few = enough - 1,
        .cases = capped(shortfall.kind == ProofKind::counting ? cases_in(tally) : cases),
        .results = tally.results,
        .most_served = std::max<std::uint64_t>(capped(tally.most_served), 1)};
    if (argument.most_served > 1 && argument.cases < UINT64_MAX) {
        tally.most_served = 0;
        argument.counts_sole_answers =
            counts.endings(tally, counts.strings(tally.results, enough - 1)) == shortfall.need;
    }
    return with_figures(std::move(argument), shortfall.need, shortfall.room);
}

std::optional<Argument> uneven_argument(Counts& counts, const Position& position, std::uint64_t k) {
    const auto shortfall = counts.shortfall_of_heaps(position, k);
    if (!shortfall) return std::nullopt;
    return with_figures({.kind = shortfall->kind,
                         .too_few = k,
                         .cases = position.sizes[0],
                         .results = counts.results_for(position.groups)},
                        shortfall->need, shortfall->room);
}

std::optional<Argument> first_weighing_argument(Counts& counts, const Position& position,
                                                std::uint64_t k) {
    constexpr std::uint64_t most_tried = 300'000;
    constexpr std::ptrdiff_t most_kept = 60;
    const Puzzle& puzzle = counts.puzzle();
    const std::uint64_t spare = std::min(puzzle.spare, puzzle.coins);
    const std::uint64_t capacity =
        std::min(puzzle.pan_capacity.value_or(puzzle.coins), (puzzle.coins + spare) / 2);
    if (k == 0 || k > 36 || capped_product(capacity, spare + 1) > most_tried) return std::nullopt;
    const Budget no_deadline;
    Effort effort(no_deadline);
    if (!for_each_open_weighing(counts, position, k, effort, [](auto&&...) { return false; })) {
        return std::nullopt;
    }

    const Strings& rest = counts.strings(3, k - 1);
    Argument argument{ProofKind::first_weighing, k,
                      capped(demand_of(counts, position.groups[0], position.sizes).cases), 0,
                      capped(rest.all)};
    auto& rows = argument.openings;
    Dealer dealer(counts.key());
    for (std::uint64_t left = 1; left <= capacity; ++left) {
        for (std::uint64_t right = left - std::min(left, spare);
             right <= left && left + right <= puzzle.coins; ++right) {
            dealer.deal(position.groups[0],
                        {{0, 1, left}, {0, -1, right}, {0, 0, puzzle.coins - left - right}});
            Argument::FirstWeighing& row = rows.emplace_back(Argument::FirstWeighing{left, right});
            for (const Result result : all_results) {
                row.need[index_of(result)] = capped(
                    counts.endings(counts.tally(dealer.fitting(result), dealer.sizes()), rest));
            }
            if (most_needed(row) <= argument.room) {
                return std::nullopt;  // another count rules it out
            }
        }
    }
    argument.opening_count = rows.size();
    const auto best = std::min_element(rows.begin(), rows.end(), [](const auto& a, const auto& b) {
        return most_needed(a) < most_needed(b);
    });
    if (std::ssize(rows) > most_kept) {
        rows = std::vector(best - std::min<std::ptrdiff_t>(3, best - rows.begin()),
                           best + std::min<std::ptrdiff_t>(4, rows.end() - best));
    }
    return argument;
}

}  // namespace coinwise::weigh
