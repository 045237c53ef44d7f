// The conformance test: every scale, goal and kind of fake against the naive solver.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "coinwise/weigh_play.hpp"
#include "support/errors.hpp"
#include "weigh/random_puzzles.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

/// Follows a strategy by its public face alone. Returns the weighings that it makes at worst.
unsigned naive_replay(const naive::Solver& oracle, const Strategy& strategy,
                      const naive::Solver::State& state, std::vector<Result> results = {}) {
    if (oracle.is_settled(state)) return 0;
    const std::optional<Weighing> weighing = strategy.next(results);
    RC_ASSERT(weighing.has_value());
    Weighing singly = *weighing;
    if (singly.right.empty()) {
        singly.left.clear();
        for (const Run& run : weighing->left) {
            for (Coin coin = run.first; coin <= run.last; ++coin) {
                singly.left.push_back({coin, coin});
            }
        }
    }
    unsigned deepest = 0;
    results.emplace_back();
    for (const Result result : oracle.results(singly)) {
        results.back() = result;
        deepest = std::max(
            deepest, naive_replay(oracle, strategy, oracle.after(state, singly, result), results));
    }
    return deepest + 1;
}

Solution by_even_search(const Puzzle& puzzle) {
    Task task(puzzle, {}, {});
    Solution best;
    by_counting(task, best);
    const Turn turn = start_even_search(task);
    for (unsigned round = 0; !task.is_met(best); ++round) turn(best, round);
    return best;
}

RC_GTEST_PROP(Scales, SolveAsTheNaiveSolverDoes, ()) {
    const Puzzle puzzle = random_wide_puzzle();
    naive::Solver oracle(puzzle);
    RC_ASSERT(count_cases(puzzle) == oracle.cases().size());
    const Solution solution = solve(puzzle);
    if (!oracle.is_solvable(oracle.start())) {
        RC_ASSERT(solution.proof.kind == ProofKind::inseparable);
        return;
    }
    const unsigned fewest = oracle.fewest({oracle.start()});
    RC_ASSERT(solution.status == Status::optimal && solution.replayed);
    RC_ASSERT(*solution.weighings == fewest);
    RC_ASSERT(naive_replay(oracle, *solution.strategy, oracle.start()) == fewest);
    RC_ASSERT(solve(puzzle, {.within = fewest}).weighings == fewest);
    if (fewest > 0) RC_ASSERT(solve(puzzle, {.within = fewest - 1}).status == Status::impossible);
}

RC_GTEST_PROP(Scales, AverageAsTheNaiveSolverDoes, ()) {
    Puzzle puzzle = random_wide_puzzle();
    puzzle.planned = false;
    puzzle.lies = 0;
    naive::Solver oracle(puzzle);
    RC_PRE(!oracle.weighings().empty() && oracle.is_solvable(oracle.start()));
    SolveOptions options{.minimise = Minimise::average};
    if (pick(0, 1) == 0) options.within = pick(1, 3);
    if (pick(0, 3) == 0) options.opening = random_weighing(oracle);
    const auto most = static_cast<unsigned>(options.within.value_or(8));
    const auto fewest = options.opening
                            ? oracle.in_all_after(oracle.start(), *options.opening, most)
                            : oracle.fewest_in_all(oracle.start(), most);
    const Solution solution = solve(puzzle, options);
    RC_ASSERT(solution.status == (fewest ? Status::optimal : Status::impossible));
    if (!fewest) return;
    RC_ASSERT(solution.average == (Average{*fewest, oracle.cases().size()}));
    RC_ASSERT(*solution.weighings <= most);
}

RC_GTEST_PROP(Scales, RefuteAClaimExactlyWhereItIsAGuess, ()) {
    Puzzle puzzle = random_wide_puzzle();
    puzzle.cases.clear();
    puzzle.goal = pick(0, 1) == 0 ? Goal::one_fake : Goal::one_genuine;
    const naive::Solver oracle(puzzle);
    RC_PRE(!oracle.weighings().empty());
    const Weighing& weighing = random_weighing(oracle);
    const Result result = random_result(oracle, weighing);
    const auto right = oracle.answers(oracle.after(oracle.start(), weighing, result));
    RC_PRE(right.has_value());
    const Coin coin = pick(1, puzzle.coins);
    puzzle.planned = false;
    Challenge game(puzzle);
    RC_PRE(game.record({weighing, result}));
    RC_ASSERT((game.judge({{{coin, Direction::unknown}}}).call == Call::proved) ==
              right->contains(std::to_string(coin)));
}

// Larger than the naive solver can do, so that classes part and join again.
RC_GTEST_PROP(Search, AgreesWithTheRulesAndTheFinders, ()) {
    const Puzzle puzzle{.coins = pick(5, 7),
                        .fakes = pick(1, 2),
                        .direction = static_cast<Direction>(pick(0, 2)),
                        .goal = static_cast<Goal>(pick(0, 2)),
                        .spare = pick(0, 1)};
    const Solution proposal = by_even_search(puzzle);
    RC_ASSERT(proposal.meets_bound() && proposal.weighings == solve(puzzle).weighings);
}

TEST(OnePanRules, AreReplayedAndMeetTheSearch) {
    for (std::uint64_t variant = 0; variant < 24; ++variant) {
        for (std::uint64_t coins = 1; coins <= 18; ++coins) {
            const Puzzle puzzle{
                .coins = coins,
                .fakes = variant % 2,
                .most_fakes = 1,
                .direction = variant / 2 % 3 == 0 ? Direction::lighter : Direction::unknown,
                .goal = variant / 2 % 3 == 1 ? Goal::coins : Goal::both,
                .planned = variant / 6 % 2 == 1,
                .scale = Scale::digital,
                .bag_size = 1 + 2 * (variant / 12)};
            const Solution solution = solve(puzzle);
            EXPECT_TRUE(solution.status == Status::optimal && solution.replayed);
            if (coins > 5) continue;
            EXPECT_EQ(by_even_search(puzzle).weighings, solution.weighings);
        }
    }
}

TEST(OnePanRules, FindAnyOfAQuintillion) {
    const Puzzle puzzle{.coins = limits::balance_coins,
                        .direction = Direction::unknown,
                        .scale = Scale::digital,
                        .bag_size = 9};
    const Solution solution = solve(puzzle);
    EXPECT_EQ(solution.weighings, 19U);
    for (const Coin coin : {Coin{1}, Coin{123'456'789'012'345'678}, puzzle.coins}) {
        const Case fakes = {{coin, Direction::lighter}};
        std::vector<Result> results;
        Log log;
        while (const auto weighing = solution.strategy->next(results)) {
            log.push_back(
                {*weighing, results.emplace_back(shown_by(puzzle.scale, *weighing, fakes))});
        }
        EXPECT_LE(log.size(), 19U);
        EXPECT_EQ(deduce(puzzle, log).answer, to_string(fakes));
    }
}

TEST(Scales, GiveTheKnownAverages) {
    const auto average = [](const Puzzle& puzzle) {
        return to_string(solve(puzzle, {.minimise = Minimise::average}).average.value());
    };
    EXPECT_EQ(average({.coins = 20}), "57/20");
    EXPECT_EQ(average({.coins = 100}), "429/100");
    EXPECT_EQ(average({.coins = 13, .direction = Direction::unknown}), "40/13");
}

TEST(Scales, TakeAgreementInPairsForNoAgreement) {
    Puzzle puzzle{.coins = 3, .spare = 2};
    for (Coin coin = 1; coin <= 3; ++coin) {
        for (const Coin label : {coin, coin % 3 + 1}) {
            puzzle.cases.push_back({{{coin, Direction::heavier}}, "team " + std::to_string(label)});
        }
    }
    EXPECT_EQ(solve(puzzle).weighings, 1U);
    EXPECT_EQ(check(puzzle, ListedPlan({{{{4, 4}}, {{5, 5}}}})).cases.size(), 3U);
}

TEST(Scales, HaveAStrategyEvenIfStoppedAtOnce) {
    const std::atomic<bool> stop = true;
    const Puzzle puzzle{.coins = 40, .fakes = 2, .direction = Direction::mixed};
    const Solution solution = solve(puzzle, {.stop = &stop});
    EXPECT_EQ(solution.status, Status::bounded);
    EXPECT_EQ(solution.lower_bound, 8U);
    EXPECT_TRUE(check(puzzle, *solution.strategy).valid);
}

TEST(Scales, RefuseByNameWhatHasNoMeaning) {
    const auto refusal = [](const Puzzle& puzzle, const SolveOptions& options = {}) {
        return tests::error_of([&] { solve(puzzle, options); });
    };
    using testing::ContainsRegex;
    EXPECT_THAT(refusal({.coins = 4, .bag_size = 2}), ContainsRegex("bag.size.*digital"));
    EXPECT_THAT(refusal({.coins = 4, .direction = Direction::unknown, .scale = Scale::yes_no}),
                ContainsRegex("unknown.*yes-no"));
    EXPECT_THAT(refusal({.coins = 4, .direction = Direction::opposite}),
                ContainsRegex("opposite.*even"));
    EXPECT_THAT(refusal({.coins = 4, .direction = Direction::mixed, .goal = Goal::direction}),
                ContainsRegex("goal.*mixed"));
    EXPECT_THAT(refusal({.coins = 4, .spare = 1, .scale = Scale::digital}),
                ContainsRegex("spare.*digital"));
    EXPECT_THAT(refusal({.coins = 4, .lies = 1}, {.minimise = Minimise::average}),
                ContainsRegex("average.*lies"));
}

}  // namespace
}  // namespace coinwise::weigh
