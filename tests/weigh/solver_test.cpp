#include "weigh/solver.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "weigh/check/checker.hpp"
#include "weigh/construct/chain.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/print/save.hpp"
#include "weigh/random_puzzles.hpp"
#include "weigh/search/bounds.hpp"
#include "weigh/search/exhaustive.hpp"
#include "weigh/solve/stages.hpp"

namespace coinwise::weigh {
namespace {

State start_of(const Puzzle& puzzle) {
    return list_state(puzzle, Census(puzzle, {}));
}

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

    // The exact search must get there unaided too, even when it keeps forgetting.
    const Budget no_deadline;
    Effort effort(no_deadline, Effort::unlimited);
    Exhaustive forgetful(Rules(puzzle), 1'000);
    RC_ASSERT(forgetful.suffice(start_of(puzzle), fewest, effort));
    if (puzzle.cases.empty()) RC_ASSERT(check(puzzle, ChainPlan(puzzle)).valid);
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

RC_GTEST_PROP(Census, CountsWhatAWeighingLeaves, ()) {
    const Puzzle puzzle{.coins = pick(4, 12),
                        .fakes = pick(0, 3),
                        .most_fakes = 3,
                        .direction = static_cast<Direction>(pick(0, 2)),
                        .spare = 12};
    const Census census(puzzle, {{{{{1, 2}}, {{3, 4}}}, static_cast<Result>(pick(0, 2))}});
    std::vector<Share> shares;
    for (const Pan& coin_class : census.classes()) {
        const std::uint64_t left = pick(0, size_of(coin_class));
        shares.push_back({left, pick(0, size_of(coin_class) - left)});
    }
    const Weighing weighing = census.weighing(shares);
    std::array<std::uint64_t, 3> one_by_one{};
    census.for_each([&](const Census::Live& live) {
        return ++one_by_one[index_of(result_of(weighing, live.fakes))] > 0;
    });
    RC_ASSERT(!illegality(puzzle, weighing));
    RC_ASSERT(census.results(shares) == one_by_one);
}

// These change whenever the order or the pruning of the search does. Say why in the commit.
TEST(Exhaustive, VisitsKnownNumbersOfPositions) {
    const auto nodes = [](const Puzzle& puzzle, unsigned k, bool is_enough) {
        const Budget no_deadline;
        Effort effort(no_deadline, Effort::unlimited);
        Exhaustive search{Rules(puzzle)};
        EXPECT_EQ(search.suffice(start_of(puzzle), k, effort), is_enough);
        return search.nodes();
    };
    EXPECT_EQ(nodes({.coins = 12, .direction = Direction::unknown}, 3, true), 7U);
    EXPECT_EQ(nodes({.coins = 13, .fakes = 2}, 4, true), 12U);
    EXPECT_EQ(
        nodes({.coins = 9, .fakes = 2, .direction = Direction::unknown, .planned = true}, 4, false),
        3U);
    EXPECT_EQ(nodes({.coins = 5, .lies = 2, .planned = true}, 6, false), 28U);
}

TEST(Solver, SaysWhichProofItHas) {
    const auto kind = [](const Puzzle& puzzle) { return solve_from(puzzle, {}, {}).proof.kind; };
    using Kind = Proof::Kind;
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
    const weigh::Setup setup{{.coins = 220, .fakes = 2}, {}};
    const auto saved = [&](unsigned jobs) {
        std::ostringstream text;
        save_solution(text, setup, solve_from(setup.puzzle, {}, {.time_limit = {}, .jobs = jobs}),
                      {"txt"});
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
    const Solution huge = solve({.coins = 1'000, .fakes = 3}, {.stop = &stop});
    EXPECT_EQ(huge.weighings, 999U);
    EXPECT_FALSE(huge.replayed);

    // The largest count for 19 weighings.
    const Solution certified = solve({.coins = 48'213, .fakes = 2}, {.stop = &stop});
    EXPECT_TRUE(certified.status == Status::bounded && certified.certified);
    EXPECT_EQ(certified.weighings, 20U);
}

TEST(Solver, SolvesInPartsWhatItCannotList) {
    const Puzzle puzzle{.coins = 66, .fakes = 2};
    const Proposal proposal = solve_in_parts(puzzle, {}, {}, Budget(), 600);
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
