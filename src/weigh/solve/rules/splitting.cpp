#include "weigh/solve/rules/splitting.hpp"

#include <algorithm>
#include <utility>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/model/puzzle.hpp"

namespace coinwise::weigh {

// A no clears the group. A yes takes some halvings, which may clear no coin but the fake.
SplittingRule::SplittingRule(const Puzzle& puzzle)
    : coins_(puzzle.coins),
      is_exact_(puzzle.fakes == widest_case(puzzle)),
      reach_(widest_case(puzzle) + 1) {
    reach_[0] = {{coins_}};
    for (std::size_t fakes = 1; fakes < reach_.size(); ++fakes) {
        reach_[fakes] = {{is_exact_ ? fakes : 0}};
    }
    for (std::size_t tests = 1; reach_.back().back().coins < coins_; ++tests) {
        require_within(tests, limits::weighings, "tests", "use fewer coins or fakes");
        reach_[0].push_back({coins_});
        for (std::size_t fakes = 1; fakes < reach_.size(); ++fakes) {
            Reach best;
            for (std::size_t halvings = 0; halvings < std::min<std::size_t>(tests, 61);
                 ++halvings) {
                const std::uint64_t group = std::uint64_t{1} << halvings;
                const std::uint64_t coins =
                    std::min(reach_[fakes][tests - 1].coins + group,
                             reach_[fakes - 1][tests - 1 - halvings].coins + 1);
                if (coins > best.coins) best = {coins, group};
            }
            reach_[fakes].push_back(best);
        }
    }
}

std::optional<Weighing> SplittingRule::next(std::span<const Result> results) const {
    Pan rest = {{1, coins_}};
    Pan group;  // known to hold a fake
    std::size_t fakes = reach_.size() - 1;
    for (auto result = results.begin();; ++result) {
        Pan taken;
        if (!group.empty()) {
            move_coins(group, size_of(group) / 2, taken);
        } else {
            const std::uint64_t coins = size_of(rest);
            const std::uint64_t untested = is_exact_ ? fakes : 0;  // so many must all be fake
            if (fakes == 0 || coins <= untested) return std::nullopt;
            const auto reach = std::find_if(reach_[fakes].begin(), reach_[fakes].end(),
                                            [&](Reach one) { return one.coins >= coins; });
            move_coins(rest, std::min(reach->group, coins - untested), taken);
        }
        if (result == results.end()) return Weighing{std::move(taken)};
        if (*result == Result::yes) {
            pour(std::exchange(group, std::move(taken)), rest);
            rest = tidied(std::move(rest));
        }
        if (size_of(group) == 1) {
            group.clear();
            --fakes;
        }
    }
}

}  // namespace coinwise::weigh
