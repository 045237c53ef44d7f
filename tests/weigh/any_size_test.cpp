// What the methods for several fakes and for lies reach, held against formulas worked out here.
#include <gtest/gtest.h>

#include <map>

#include "base/exact.hpp"
#include "base/generator.hpp"
#include "coinwise/weigh_play.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/solve/remaining.hpp"
#include "weigh/solve/rules/splitting.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

constexpr Coin quintillion = 1'000'000'000'000'000'000;

std::uint64_t digits_for(const BigInt& cases, unsigned results) {
    std::uint64_t digits = 0;
    for (BigInt room = 1; room < cases; room *= results) ++digits;
    return digits;
}

TEST(AnySize, BlocksMeetTheExactBoundPast128Bits) {
    for (const Puzzle& puzzle :
         {Puzzle{.coins = quintillion, .fakes = 3}, Puzzle{.coins = quintillion, .fakes = 4}}) {
        const Solution solution = solve(puzzle, {.time_limit = {}});
        EXPECT_TRUE(solution.certified && solution.bound_checked);
        EXPECT_EQ(solution.weighings, digits_for(binomial(puzzle.coins, puzzle.fakes), 3));
        EXPECT_EQ(solution.status, Status::optimal);
        EXPECT_EQ(standing_after(puzzle, {}).exact_count,
                  binomial(puzzle.coins, puzzle.fakes).str());
    }
}

TEST(AnySize, TheKernelRefutesJustWhatAVastCountDoes) {
    for (const unsigned k : {70U, 80U, 81U, 100U, 140U}) {
        Coin most = 4;
        for (Coin step = Coin{1} << 59U; step > 0; step /= 2) {
            if (digits_for(binomial(most + step, 4), 3) <= k) most += step;
        }
        for (const Coin coins : {most, most + 1}) {
            const Puzzle puzzle{.coins = coins, .fakes = 4};
            const Remaining all(puzzle, {});
            EXPECT_EQ(all.counts().refute(all.suspects().position, k), coins > most) << k;
            EXPECT_EQ(plain_bound(puzzle, {}).lower_bound(), k + coins - most);
        }
    }
}

/// Pelc's formula.
std::uint64_t questions_with_one_lie(Coin coins) {
    unsigned k = 1;
    while (Uint128{coins} * (k + 1) + Uint128{coins % 2} * (k - 1) > Uint128{1} << k) ++k;
    return k;
}

TEST(AnySize, OneLieOnATestIsExactAroundEveryLimit) {
    for (unsigned k = 6; k <= 65; ++k) {
        const auto most = static_cast<Coin>((Uint128{1} << k) / (k + 1));
        for (const Coin coins : {most - 1, most, most + 1}) {
            const Solution solution =
                solve({.coins = coins, .lies = 1, .scale = Scale::yes_no}, {.replay = false});
            EXPECT_TRUE(solution.status == Status::optimal && solution.bound_checked) << coins;
            EXPECT_EQ(solution.weighings, questions_with_one_lie(coins)) << coins;
        }
    }
}

TEST(AnySize, TheSplittingRuleSurvivesAReplayAndKeepsHwangsBound) {
    for (std::uint64_t fakes = 3; fakes <= 6; ++fakes) {
        for (Coin coins = fakes + 1; coins <= 21 - fakes; ++coins) {
            const Puzzle puzzle{.coins = coins,
                                .fakes = coins % 3 == 0 ? fakes - 3 : fakes,
                                .most_fakes = fakes,
                                .scale = Scale::yes_no};
            const SplittingRule rule(puzzle);
            const Verdict verdict = examine(puzzle, rule, {}, 1);
            EXPECT_TRUE(verdict.valid && verdict.weighings <= rule.length()) << coins;
        }
    }
    Generator random(1);
    for (int round = 0; round < 100; ++round) {
        const std::uint64_t fakes = 3 + random.below(8);
        const Coin coins = fakes + 1 + (random.next() % quintillion >> random.below(60));
        EXPECT_LT(SplittingRule({.coins = coins, .fakes = fakes, .scale = Scale::yes_no}).length(),
                  digits_for(binomial(coins, fakes), 2) + fakes);
    }
}

TEST(AnySize, LiesAreOutlastedAtTheBoundWhateverTheFakeIs) {
    for (const Puzzle& puzzle :
         {Puzzle{.coins = 1'000'000, .direction = Direction::unknown, .lies = 1},
          Puzzle{.coins = 10'000, .direction = Direction::unknown, .lies = 2},
          Puzzle{.coins = quintillion, .fakes = 0, .most_fakes = 1, .lies = 2},
          Puzzle{.coins = quintillion, .lies = 8}}) {
        const Solution solution = solve(puzzle, {.time_limit = {}});
        EXPECT_TRUE(solution.status == Status::optimal && solution.certified) << puzzle.lies;
    }
}

/// The cases of so many heavy fakes, each counted for every way to lie in k weighings.
BigInt volume_of(const Puzzle& puzzle, std::uint64_t k) {
    BigInt ways = 0;
    for (unsigned lies = 0; lies <= puzzle.lies; ++lies) ways += binomial(k, lies) << lies;
    return ways * binomial(puzzle.coins, puzzle.fakes);
}

TEST(AnySize, PastEverySearchTheBoundStandsAlone) {
    for (const Puzzle& puzzle : {Puzzle{.coins = quintillion, .fakes = 9},
                                 Puzzle{.coins = quintillion, .fakes = 2, .lies = 3},
                                 Puzzle{.coins = quintillion, .fakes = 5, .lies = 8},
                                 Puzzle{.coins = 100'000, .fakes = 2, .planned = true}}) {
        std::uint64_t k = 0;
        while (volume_of(puzzle, k) > pow(BigInt(3), static_cast<unsigned>(k))) ++k;
        const Solution solution = solve(puzzle, {.time_limit = {}});
        EXPECT_TRUE(solution.status == Status::bounded && solution.bound_checked);
        EXPECT_FALSE(solution.strategy || solution.record->past_limit.empty());
        EXPECT_EQ(solution.lower_bound, k);
        const Remaining all(puzzle, {});
        EXPECT_FALSE(all.counts().refute(all.suspects().position, k));
    }
}

TEST(AnySize, TenDifferentWeightsGetTheirBoundAlone) {
    Puzzle puzzle{.coins = 10};
    for (unsigned grams = 1; grams <= 10; ++grams) puzzle.weights.emplace_back(grams);
    const Solution solution = solve(puzzle, {.time_limit = {}});
    EXPECT_TRUE(solution.bound_checked && !solution.strategy);
    EXPECT_EQ(solution.lower_bound, digits_for(3'628'800, 3));
}

TEST(AnySize, AChoiceOfAnswersIsCountedExactlyPast128Bits) {
    for (const Coin coins : {5 * power_of_three(30), 5 * power_of_three(30) + 1}) {
        const Puzzle puzzle{.coins = coins, .fakes = 5, .goal = Goal::one_fake};
        const Remaining all(puzzle, {});
        EXPECT_EQ(all.counts().refute(all.suspects().position, 30), coins % 5 == 1);
    }
    const Puzzle genuine{.coins = quintillion, .fakes = 5, .goal = Goal::one_genuine};
    const Log cleared = {{{{{1, 1}}, {{2, 2}}}, Result::right}};
    EXPECT_EQ(plain_bound(genuine, {}).lower_bound(), 1U);
    EXPECT_EQ(standing_after(genuine, cleared).answer, "1");
    EXPECT_FALSE(standing_after(genuine, {{cleared[0].weighing, Result::balance}}).found);
}

TEST(AnySize, AVastBoundAfterAnOpeningIsExactAndChecked) {
    const Weighing opening{{{1, 1}}, {{2, 2}}};
    for (const bool planned : {false, true}) {
        const Solution solution = solve({.coins = quintillion, .fakes = 3, .planned = planned},
                                        {.within = 7, .opening = opening});
        EXPECT_TRUE(solution.bound_checked);
        EXPECT_EQ(solution.lower_bound, 1 + digits_for(binomial(quintillion - 2, 3), 3));
    }
}

TEST(AnySize, NoArgumentPrintsAFigureThatHasStopped) {
    for (const Puzzle& puzzle :
         {Puzzle{.coins = 10'000'000, .fakes = 3, .pan_capacity = 100'000},
          Puzzle{.coins = quintillion, .fakes = 2, .goal = Goal::one_fake, .lies = 2},
          Puzzle{.coins = quintillion, .fakes = 2, .lies = 1}}) {
        const std::string text = solve(puzzle, {.within = 3}).proof.text;
        EXPECT_EQ(text.find("18,446,744"), std::string::npos) << text;
        EXPECT_EQ(text.find("340,282,366"), std::string::npos) << text;
    }
}

Puzzle with_lesser_goal(Generator& random) {
    Puzzle puzzle{.coins = 8 + random.below(20),
                  .fakes = random.below(4),
                  .goal = std::array{Goal::direction, Goal::count, Goal::any, Goal::one_fake,
                                     Goal::one_genuine}[random.below(5)],
                  .lies = random.below(5) / 4,
                  .planned = random.below(5) == 0,
                  .scale = static_cast<Scale>(random.below(4) % 3)};
    puzzle.most_fakes = std::max<std::uint64_t>(puzzle.fakes, 1 + random.below(3));
    puzzle.adjacent = random.below(6) == 0;
    if (puzzle.scale == Scale::yes_no) {
        if (puzzle.goal == Goal::direction) puzzle.goal = Goal::one_fake;
    } else {
        puzzle.direction =
            std::array{Direction::heavier, Direction::lighter, Direction::unknown,
                       Direction::mixed}[random.below(puzzle.goal == Goal::direction ? 3 : 4)];
    }
    return puzzle;
}

TEST(AnySize, TheRulesForLesserGoalsSurviveAReplay) {
    Generator random(4);
    std::map<Rule, int> replayed;
    for (int round = 0; round < 500; ++round) {
        const Puzzle puzzle = with_lesser_goal(random);
        if (count_cases(puzzle) > 4'000 || names_the_one_fake(puzzle)) continue;
        Task task(puzzle, {}, {});
        task.replays_rules = false;
        Solution found;
        by_lesser_goal_rule(task, found);
        if (!found.strategy) continue;
        const Verdict verdict = examine(puzzle, *found.strategy, {}, 1);
        EXPECT_TRUE(verdict.valid && verdict.weighings <= found.weighings) << round;
        ++replayed[found.strategy->rule()];
    }
    EXPECT_GT(replayed[Rule::halving], 40);
    EXPECT_GT(replayed[Rule::parts], 80);
}

TEST(AnySize, LesserGoalsTakeNoMoreThanTheirRulesSay) {
    const auto weighings = [](const Puzzle& puzzle) { return solve(puzzle).weighings; };
    EXPECT_EQ(weighings({.coins = quintillion, .fakes = 9, .goal = Goal::one_fake}), 60U);
    EXPECT_EQ(weighings({.coins = quintillion, .goal = Goal::one_fake}), 38U);
    EXPECT_EQ(weighings({.coins = quintillion, .fakes = 20, .goal = Goal::one_genuine}), 5U);
    EXPECT_EQ(weighings({.coins = quintillion,
                         .fakes = 3,
                         .direction = Direction::unknown,
                         .goal = Goal::direction}),
              7U);
    EXPECT_EQ(weighings({.coins = quintillion, .fakes = 0, .most_fakes = 2, .goal = Goal::count}),
              75U);
}

// To make a plan for an honest scale 2e + 1 times would take 27 and 63.
TEST(AnySize, APlanAgainstLiesIsFarShorterThanRepeating) {
    EXPECT_LE(solve({.coins = 800, .lies = 1, .planned = true}, {.within = 13, .time_limit = {}})
                  .weighings.value(),
              13U);
    EXPECT_LE(solve({.coins = 200, .direction = Direction::unknown, .lies = 4, .planned = true},
                    {.within = 32, .time_limit = {}})
                  .weighings.value(),
              32U);
}

TEST(AnySize, TheGuideFindsTheFakes) {
    const Case secret = {{1}, {77'777}, {123'456'789}, {999'999'999}, {1'000'000'000}};
    for (const Puzzle& puzzle : {Puzzle{.coins = 1'000'000'000, .fakes = 3},
                                 Puzzle{.coins = 1'000'000'000, .fakes = 5, .scale = Scale::yes_no},
                                 Puzzle{.coins = 1'000'000'000, .lies = 2}}) {
        const Case fakes(secret.end() - static_cast<std::ptrdiff_t>(puzzle.fakes), secret.end());
        Guide guide(puzzle, {.within = 200});
        guide.play_out(fakes);
        EXPECT_EQ(guide.standing().found.value().fakes, fakes);
        EXPECT_LE(guide.log().size(), guide.solution().weighings);
    }
}

// Classes are joined only where the kinds are many, so the tests here are chosen to make many.
TEST(AnySize, JoiningClassesKeepsTheCases) {
    Generator random(2);
    const Puzzle puzzle{.coins = 400, .fakes = 5, .scale = Scale::yes_no};
    for (int round = 0; round < 20; ++round) {
        Log log;
        for (Coin last = 400; log.size() < 7; last -= random.below(50)) {
            const Coin first = random.below(3) == 0 ? 1 + random.below(90) : 1;
            log.push_back({{{{first, last}}}, random.below(9) > 0 ? Result::yes : Result::no});
        }
        const Remaining joined(puzzle, log);
        const Position apart = suspects_after(joined.counts(), log, {}).position;
        Count cases = 0;
        for (const CaseKind& kind : apart.groups[0]) cases += cases_of(kind.fakes, apart.sizes);
        EXPECT_TRUE(joined.count() == cases) << round;
    }
}

TEST(AnySize, EvenSplitsComeNearTheBound) {
    for (const Puzzle& puzzle :
         {Puzzle{.coins = 60, .fakes = 2, .direction = Direction::opposite},
          Puzzle{.coins = 40, .fakes = 2, .direction = Direction::mixed},
          Puzzle{.coins = 500, .fakes = 2, .adjacent = true},
          Puzzle{.coins = 60, .fakes = 2, .scale = Scale::digital},
          Puzzle{.coins = 20, .fakes = 2, .lies = 1, .scale = Scale::yes_no}}) {
        const std::uint64_t near = plain_bound(puzzle, {}).lower_bound() + 3;
        const Solution solution = solve(puzzle, {.within = near, .time_limit = {}});
        EXPECT_TRUE(solution.replayed && solution.weighings <= near) << puzzle.coins;
    }
}

}  // namespace
}  // namespace coinwise::weigh
