#include "weigh/model/scale.hpp"

#include <algorithm>

#include "weigh/model/puzzle.hpp"

namespace coinwise::weigh {
namespace {

/// True if the pans, merged as they stand, ascend. That spares the solver's weighings a sort.
bool is_plainly_apart(const Weighing& weighing) {
    auto left = weighing.left.begin();
    auto right = weighing.right.begin();
    for (Coin last = 0; left != weighing.left.end() || right != weighing.right.end();) {
        const bool from_left = right == weighing.right.end() ||
                               (left != weighing.left.end() && left->first < right->first);
        const Run& run = from_left ? *left++ : *right++;
        if (run.first <= last) return false;
        last = run.last;
    }
    return true;
}

std::optional<Coin> overdrawn_bag(const Weighing& weighing, std::uint64_t bag_size) {
    if (is_plainly_apart(weighing)) return std::nullopt;
    Pan runs = weighing.left;
    runs.insert(runs.end(), weighing.right.begin(), weighing.right.end());
    for (const Portion& portion : portions_of(runs)) {
        if (portion.each > bag_size) return portion.bags.first;
    }
    return std::nullopt;
}

/// The coins that the `count` fullest bags give.
std::int32_t most_taken(const Pan& pan, std::uint64_t count) {
    std::vector<Portion> portions = portions_of(pan);
    std::sort(portions.begin(), portions.end(),
              [](Portion a, Portion b) { return a.each > b.each; });
    std::uint64_t taken = 0;
    for (const Portion& portion : portions) {
        const std::uint64_t bags = std::min(count, portion.bags.last - portion.bags.first + 1);
        taken += bags * portion.each;
        count -= bags;
    }
    return static_cast<std::int32_t>(taken);
}

}  // namespace

bool Instrument::can_show(Result result) const {
    return reads_numbers ? excess_of(result).has_value()
                         : std::find(results.begin(), results.end(), result) != results.end();
}

bool has_small_pans(const Puzzle& puzzle) {
    const std::uint64_t most = has_two_pans(puzzle)
                                   ? std::min((puzzle.coins + puzzle.spare) / 2, puzzle.coins)
                                   : capped_product(puzzle.coins, puzzle.bag_size);
    return puzzle.pan_capacity.value_or(most) < most;
}

std::vector<Result> possible_results(const Puzzle& puzzle, const Weighing& weighing) {
    const Instrument& instrument = instrument_of(puzzle.scale);
    if (!instrument.reads_numbers) return {instrument.results.begin(), instrument.results.end()};
    const std::int32_t least =
        -most_taken(weighing.left, most_fakes_that_are(Direction::lighter, puzzle));
    const std::int32_t most =
        most_taken(weighing.left, most_fakes_that_are(Direction::heavier, puzzle));
    std::vector<Result> readings;
    for (std::int32_t excess = least; excess <= most; ++excess) readings.push_back(reading(excess));
    return readings;
}

std::optional<Illegality> illegality(const Puzzle& puzzle, const Weighing& weighing) {
    using Kind = Illegality::Kind;
    if (!has_two_pans(puzzle) && !weighing.right.empty()) return {{Kind::second_pan}};
    for (const Pan* pan : {&weighing.left, &weighing.right}) {
        for (const Run& run : *pan) {
            if (run.first == 0 || run.first > run.last) return {{Kind::no_such_coin, run.first}};
            if (run.last > puzzle.coins + puzzle.spare) return {{Kind::no_such_coin, run.last}};
        }
    }
    if (const auto bag = overdrawn_bag(weighing, puzzle.bag_size)) {
        return {{Kind::coin_twice, *bag}};
    }
    const std::uint64_t size = size_of(weighing.left);
    if (has_two_pans(puzzle) && size != size_of(weighing.right)) return {{Kind::unequal_pans}};
    if (size > puzzle.pan_capacity.value_or(size)) return {{Kind::over_capacity}};
    return std::nullopt;
}

}  // namespace coinwise::weigh
