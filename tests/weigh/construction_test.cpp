#include <gtest/gtest.h>

#include "base/generator.hpp"
#include "base/parallel.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/rules/one_fake_plan.hpp"

namespace coinwise::weigh {
namespace {

#ifdef NDEBUG
constexpr Coin replayed_up_to = 1'100;
#else
constexpr Coin replayed_up_to = 45;  // unoptimised, or under a sanitizer
#endif

std::vector<Puzzle> one_fake_puzzles(Coin coins) {
    std::vector<Puzzle> puzzles;
    for (const bool planned : {false, true}) {
        for (const std::uint64_t spare : {0, 1}) {
            const Puzzle base{.coins = coins, .most_fakes = 1, .spare = spare, .planned = planned};
            const auto add = [&](std::uint64_t fakes, Direction direction, Goal goal) {
                Puzzle& puzzle = puzzles.emplace_back(base);
                puzzle.fakes = fakes;
                puzzle.direction = direction;
                puzzle.goal = goal;
            };
            add(1, spare == 0 ? Direction::heavier : Direction::lighter, Goal::both);
            add(0, Direction::heavier, Goal::both);
            add(1, Direction::unknown, Goal::both);
            add(1, Direction::unknown, Goal::coins);
            add(0, Direction::unknown, Goal::coins);
        }
    }
    return puzzles;
}

/// By the published table of the most coins that k weighings can handle.
std::uint64_t published_weighings(const Puzzle& puzzle) {
    const bool may_be_none = puzzle.fakes == 0;
    for (std::uint64_t k = 1, power = 3;; ++k, power *= 3) {
        std::uint64_t most = power - (may_be_none ? 1 : 0);
        if (puzzle.direction == Direction::unknown) {
            most = (power - 3) / 2 + puzzle.spare +
                   (puzzle.goal == Goal::coins && !may_be_none ? 1 : 0);
        } else if (may_be_none && puzzle.planned && puzzle.spare == 0 &&
                   puzzle.coins == power - 2) {
            continue;
        }
        if (puzzle.coins <= most) return k;
    }
}

TEST(Constructions, ReachThePublishedBoundsOnEveryCase) {
    parallel_for(replayed_up_to - 2, 0, [](std::size_t index) {
        for (const Puzzle& puzzle : one_fake_puzzles(index + 3)) {
            const Solution solution = solve(puzzle, {.jobs = 1});
            EXPECT_TRUE(solution.status == Status::optimal && solution.replayed) << puzzle.coins;
            EXPECT_EQ(solution.weighings, published_weighings(puzzle)) << puzzle.coins;
        }
    });
}

TEST(Constructions, FindOnlyTheDirectionInTwo) {
    for (Coin coins = 3; coins <= 45; ++coins) {
        const Puzzle puzzle{
            .coins = coins, .direction = Direction::unknown, .goal = Goal::direction};
        EXPECT_EQ(solve(puzzle).weighings, 2U);
    }
}

std::vector<Coin> sampled_coins(Coin coins) {
    Generator random(coins);
    std::vector<Coin> sample = {1, coins / 3, coins / 3 + 1};
    for (Coin back = 0; back < 12; back += 4) {
        sample.insert(sample.end(), {coins - back, 1 + random.next() % coins});
    }
    return sample;
}

void expect_rule_finds(const Puzzle& puzzle, const Solution& solution, const Fake& fake) {
    std::vector<Result> results;
    Log log;
    while (const auto weighing = solution.strategy->next(results)) {
        ASSERT_FALSE(illegality(puzzle, *weighing));
        log.push_back(
            {*weighing, results.emplace_back(shown_by(Scale::balance, *weighing, {fake}))});
    }
    EXPECT_LE(results.size(), solution.weighings);
    EXPECT_EQ(deduce(puzzle, log).answer, to_string(answer_of(puzzle, {fake}, 0)));
}

void expect_distinct_addresses(const Puzzle& puzzle) {
    const OneFakePlan plan(puzzle);
    EXPECT_FALSE(illegality(puzzle, plan.row(0)));
    std::map<Address, Coin> owners;
    for (const Coin coin : sampled_coins(puzzle.coins)) {
        Address address = plan.address(coin);
        EXPECT_EQ(address[0], shown_by(Scale::balance, plan.row(0), {{coin, Direction::heavier}}));
        EXPECT_EQ(owners.emplace(address, coin).first->second, coin);
        if (puzzle.direction != Direction::unknown) continue;
        for (Result& place : address) place = static_cast<Result>((4 - index_of(place)) % 3);
        EXPECT_EQ(owners.emplace(address, coin).first->second, coin);
    }
}

TEST(Constructions, HoldOnSampledCoinsOfAQuintillion) {
    for (const Puzzle& puzzle : one_fake_puzzles(1'000'000'000'000'000'000)) {
        const Solution solution = solve(puzzle);
        EXPECT_EQ(solution.weighings, published_weighings(puzzle));
        EXPECT_FALSE(solution.replayed);
        if (puzzle.planned) {
            expect_distinct_addresses(puzzle);
            continue;
        }
        for (const Coin coin : sampled_coins(puzzle.coins)) {
            const bool is_light = puzzle.direction == Direction::lighter ||
                                  (puzzle.direction == Direction::unknown && coin % 2 == 0);
            expect_rule_finds(puzzle, solution,
                              {coin, is_light ? Direction::lighter : Direction::heavier});
        }
    }
}

}  // namespace
}  // namespace coinwise::weigh
