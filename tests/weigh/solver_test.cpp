#include "weigh/solve/solver.hpp"
#include "weigh/solve/find/state.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "coinwise/weigh_files.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/random_puzzles.hpp"
#include "weigh/solve/argument.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

RC_GTEST_PROP(Solver, AgreesWithTheNaiveSolver, ()) {
    const Puzzle puzzle = random_puzzle();
    naive::Solver oracle(puzzle);
    const Solution solution = solve(puzzle);
    if (!oracle.is_solvable(oracle.start())) {
        RC_ASSERT(solution.status == Status::impossible);
        return;
    }
    const unsigned fewest = oracle.fewest({oracle.start()});
    RC_ASSERT(solution.status == Status::optimal && solution.replayed);
    RC_ASSERT(*solution.weighings == fewest);
    RC_ASSERT(solve(puzzle, {.within = fewest}).status == Status::optimal);
    if (fewest > 0) RC_ASSERT(solve(puzzle, {.within = fewest - 1}).status == Status::impossible);
}

RC_GTEST_PROP(Solver, PricesAnOpeningAsTheNaiveSolverDoes, (bool is_wide)) {
    const Puzzle puzzle = is_wide ? random_wide_puzzle() : random_puzzle();
    naive::Solver oracle(puzzle);
    RC_PRE(!oracle.weighings().empty() && oracle.is_solvable(oracle.start()));
    const Weighing& opening = random_weighing(oracle);
    const Solution solution = solve(puzzle, {.opening = opening});
    RC_ASSERT(solution.status == Status::optimal);
    RC_ASSERT(*solution.weighings ==
              1 + oracle.fewest(oracle.open_branches({oracle.start()}, opening)));
    RC_ASSERT(solution.strategy->next({}) == opening);
    RC_ASSERT(check(puzzle, *solution.strategy).weighings == *solution.weighings);
}

RC_GTEST_PROP(Dealer, CountsWhatAWeighingLeaves, ()) {
    const Puzzle puzzle{.coins = pick(4, 9),
                        .fakes = pick(0, 3),
                        .most_fakes = 4,
                        .direction = static_cast<Direction>(pick(0, 4)),
                        .spare = 9};
    const Remaining remaining(puzzle, {{{{{1, 2}}, {{3, 4}}}, static_cast<Result>(pick(0, 2))}});
    const auto& [position, classes] = remaining.suspects();
    Load load;
    for (std::uint32_t index = 0; index < classes.size(); ++index) {
        const std::uint64_t left = pick(0, position.sizes[index]);
        const std::uint64_t right = pick(0, position.sizes[index] - left);
        load.insert(load.end(), {{index, 1, left},
                                 {index, -1, right},
                                 {index, 0, position.sizes[index] - left - right}});
    }
    const Weighing weighing = weighing_of(puzzle, first_coins(classes, load));
    RC_ASSERT(!illegality(puzzle, weighing));
    std::array<std::uint64_t, 3> one_by_one{};
    remaining.for_each([&](const Case& fakes, std::size_t /*place*/) {
        return ++one_by_one[index_of(shown_by(puzzle.scale, weighing, fakes))] > 0;
    });
    const AnswerKey key(puzzle);
    Dealer dealer(key);
    dealer.deal(remaining.kinds(), load);
    for (const Result result : all_results) {
        RC_ASSERT(
            capped(demand_of(remaining.counts(), dealer.fitting(result), dealer.sizes()).cases) ==
            one_by_one[index_of(result)]);
    }
}

RC_GTEST_PROP(Solver, HasAStopgapThatWorks, ()) {
    const Puzzle puzzle = any_random_puzzle();
    Task task(puzzle, {}, {});
    RC_PRE(task.remaining().inseparable().empty() && task.cases() > 1);
    Solution best;
    RC_PRE(suits_finders(puzzle) || suits_even_splits(task, best));
    by_stopgap(task, best);
    RC_ASSERT(best.strategy != nullptr);
    RC_ASSERT(check(puzzle, *best.strategy).valid);
}

TEST(Solver, SaysWhichProofItHas) {
    const auto kind = [](const Puzzle& puzzle) { return find_solution(puzzle, {}).proof.kind; };
    using Kind = ProofKind;
    EXPECT_EQ(kind({.coins = 9}), Kind::counting);
    EXPECT_EQ(kind({.coins = 4, .fakes = 2, .direction = Direction::unknown}), Kind::inseparable);
    EXPECT_EQ(kind({.coins = 13, .direction = Direction::unknown}), Kind::first_weighing);
    EXPECT_EQ(kind({.coins = 22, .lies = 1}), Kind::first_weighing);
    EXPECT_EQ(kind({.coins = 2, .lies = 8}), Kind::repetition);
    EXPECT_EQ(kind({.coins = 20, .pan_capacity = 2}), Kind::capacity);
    EXPECT_EQ(kind({.coins = 7, .fakes = 0, .most_fakes = 1, .planned = true}), Kind::parity);
    EXPECT_EQ(kind({.coins = 5, .lies = 2, .planned = true}), Kind::exhaustive);
}

TEST(Solver, GivesTheSameTreeForAnyJobs) {
    const auto saved = [&](unsigned jobs) {
        std::ostringstream text;
        save(text, solve({.coins = 220, .fakes = 2}, {.time_limit = {}, .jobs = jobs}));
        return text.str();
    };
    EXPECT_TRUE(saved(1) == saved(3));
}

TEST(Solver, HasAStrategyEvenIfStoppedAtOnce) {
    const std::atomic<bool> stop = true;
    for (const bool planned : {false, true}) {
        const Puzzle puzzle{.coins = 30, .fakes = 2, .planned = planned};
        const Solution solution = solve(puzzle, {.stop = &stop});
        EXPECT_EQ(solution.status, Status::bounded);
        EXPECT_EQ(solution.lower_bound, 6U);
        EXPECT_TRUE(check(puzzle, *solution.strategy).valid);
    }
    const Solution certified = solve({.coins = 1'000, .fakes = 3}, {.stop = &stop});
    EXPECT_TRUE(certified.certified && certified.weighings == 18U);

    // To find both fakes is to count them.
    const Solution more =
        solve({.coins = 500, .fakes = 1, .most_fakes = 2, .goal = Goal::count}, {.stop = &stop});
    EXPECT_TRUE(more.certified && more.weighings == 11U);
}

TEST(Solver, GivesTheBoundAloneWhereItKnowsNoStrategy) {
    const std::atomic<bool> stop = true;
    const Solution solution =
        solve({.coins = 2'000, .fakes = 2, .direction = Direction::opposite}, {.stop = &stop});
    EXPECT_TRUE(solution.status == Status::bounded && solution.bound_checked);
    EXPECT_EQ(solution.lower_bound, 14U);
    EXPECT_FALSE(solution.strategy || solution.weighings);
}

TEST(Solver, ReplaysTwoFakesWhereThatIsQuickOrAsked) {
    const auto is_replayed = [](Coin coins, std::optional<bool> replay) {
        const Solution solution = solve({.coins = coins, .fakes = 2}, {.replay = replay});
        EXPECT_TRUE(solution.status == Status::optimal &&
                    (solution.replayed || solution.certified));
        return solution.replayed;
    };
    EXPECT_TRUE(is_replayed(447, {}));  // 99,681 cases
    EXPECT_FALSE(is_replayed(448, {}));
    EXPECT_TRUE(is_replayed(448, true));
    EXPECT_FALSE(is_replayed(20, false));
    EXPECT_THROW(is_replayed(30'000, true), LimitError);
    EXPECT_TRUE(solve({.coins = 100'001}, {.replay = true}).replayed);
}

TEST(Solver, SolvesInPartsWhatItCannotList) {
    const Puzzle puzzle{.coins = 66, .fakes = 2};
    Task task(puzzle, {}, {});
    Solution proposal;
    by_counting(task, proposal);
    for (unsigned round = 0; !task.is_met(proposal); ++round) {
        start_in_parts(task, 600)(proposal, round);
    }
    EXPECT_TRUE(proposal.meets_bound() && proposal.replayed);
    EXPECT_EQ(proposal.weighings, 7U);
    const Verdict verdict = check(puzzle, *proposal.strategy);  // each part is grown again
    EXPECT_TRUE(verdict.valid);
    EXPECT_EQ(verdict.weighings, 7U);
}

TEST(Solver, RefusesWhatMakesNoSense) {
    EXPECT_THROW(solve({}), Error);
    EXPECT_THROW(solve({.coins = 3, .fakes = 4}), Error);
    EXPECT_THROW(solve({.coins = 3, .cases = {{{{4, Direction::heavier}}, ""}}}), Error);
    EXPECT_THROW(solve({.coins = 3}, {.opening = Weighing{{{1, 2}}, {{3, 3}}}}), Error);
    EXPECT_THROW(solve({.coins = 1'000, .fakes = 500}), LimitError);
}

}  // namespace
}  // namespace coinwise::weigh
