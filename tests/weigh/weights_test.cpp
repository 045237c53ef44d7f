// Known weights and claims. The properties of the other files draw such puzzles too.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "base/text.hpp"
#include "weigh/bounds.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/random_puzzles.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

Puzzle stated(const Settings& settings) {
    return puzzle_from(settings).puzzle;
}

std::string refusal_of(const Settings& settings) {
    try {
        stated(settings);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

RC_GTEST_PROP(Weights, SolveAsTheTwinDoesWithAProofThatChecks, ()) {
    const Puzzle puzzle = random_weights_or_claim();
    naive::Solver oracle(puzzle);
    const Solution solution = solve(puzzle, {.jobs = 1});
    RC_ASSERT(solution.bound_checked);
    std::ostringstream proof;
    save_proof(proof, solution);
    RC_ASSERT(check_proof(proof.str()).reason.empty());
    if (!oracle.is_solvable(oracle.start())) {
        RC_ASSERT(solution.proof.kind == ProofKind::inseparable);
        return;
    }
    const unsigned fewest = oracle.fewest({oracle.start()});
    RC_ASSERT(solution.status == Status::optimal && solution.weighings == fewest);
    RC_ASSERT(!is_true(puzzle, {fewest + 1}));
}

RC_GTEST_PROP(Weights, HaveTheTwinsFewestOnAverage, ()) {
    Puzzle puzzle = random_weights_puzzle();
    puzzle.lies = 0;
    puzzle.planned = false;
    naive::Solver oracle(puzzle);
    RC_PRE(oracle.cases().size() > 1 && oracle.cases().size() <= 12 &&
           oracle.is_solvable(oracle.start()));
    const Solution solution = solve(puzzle, {.within = 5, .minimise = Minimise::average});
    RC_ASSERT(solution.average.value().weighings == oracle.fewest_in_all(oracle.start(), 5));
}

RC_GTEST_PROP(Weights, AreAlwaysSettledOneAgainstOne, ()) {
    Puzzle puzzle{.coins = pick(1, 6), .goal = static_cast<Goal>(pick(7, 9))};
    puzzle.weights = random_weights(puzzle.coins);
    if (puzzle.goal == Goal::sort && pick(0, 1) == 0) puzzle.claim = case_of(puzzle.weights);
    Task task(puzzle, {}, {});
    Solution best;
    by_comparing(task, best);
    RC_ASSERT(check(puzzle, *best.strategy).valid);
    RC_ASSERT(puzzle.goal == Goal::sort || best.weighings < puzzle.coins);
}

TEST(Weights, MeetThePublishedResults) {
    const auto fewest = [](const Settings& settings) {
        const Solution solution = solve(stated(settings), {.time_limit = {}});
        return solution.status == Status::optimal && solution.bound_checked ? solution.weighings
                                                                            : std::nullopt;
    };
    EXPECT_EQ(fewest({{"weights", "1..5"}, {"pan-capacity", "1"}}), 7U);
    EXPECT_EQ(fewest({{"weights", "1..5"}, {"pan-capacity", "1"}, {"goal", "heaviest"}}), 4U);
    EXPECT_EQ(fewest({{"weights", "1..6"}, {"claim", "1..6"}}), 2U);
    EXPECT_EQ(fewest({{"coins", "6"}, {"fakes", "0..6"}, {"claim", "1 2 3"}}), 2U);
}

TEST(Weights, AreExact) {
    const auto shown = [](const std::string& weights) {
        const Puzzle puzzle = stated({{"weights", weights}});
        const Log log = {{{{{1, 2}}, {{3, 3}}}, Result::balance}};
        return standing_after(puzzle, log).count;
    };
    EXPECT_EQ(shown("0.1 0.2 0.3"), 2U);
    EXPECT_EQ(shown("1 9007199254740992 9007199254740993"), 2U);
    EXPECT_EQ(shown("2 9007199254740992 9007199254740993"), 0U);
    EXPECT_EQ(Weight(250, 2), Weight(25, 1));
}

TEST(Weights, AreReadHoweverTheyAreTyped) {
    for (const char* text : {"1 2 2.5 2.5", "1, 2, 2.50, 2.5", "1,2,2.5,2.5", "1..2 2.5x2",
                             "(1; 2; 2.5 × 2)", "1 2 and 2.5 x 2."}) {
        EXPECT_EQ(to_string(case_of(stated({{"weights", text}}).weights)), "1 2 2.5 2.5") << text;
    }
    for (const auto& [text, cause] :
         std::map<std::string, std::string>{{"1 0 3", "\"0\" is not a weight"},
                                            {"1 -2", "\"-2\" is not a weight"},
                                            {"1,5 2,5", "could be one weight or several"},
                                            {"1,000", "could be one weight or several"},
                                            {"1x101", "limit of 100"},
                                            {"1e15 0.01", "limit of 16 digits"},
                                            {"1..13", "cases, past the limit"}}) {
        EXPECT_THAT(refusal_of({{"weights", text}}), testing::HasSubstr(cause));
    }
}

TEST(Weights, AreRefusedByNameWithWhatMakesNoSense) {
    for (const auto& [name, value] : Settings{{"fakes", "1"},
                                              {"direction", "lighter"},
                                              {"scale", "digital"},
                                              {"spare", "1"},
                                              {"adjacent", "yes"},
                                              {"goal", "any"},
                                              {"claim", "1 2 4"}}) {
        EXPECT_THAT(refusal_of({{"weights", "1 2 3"}, {name, value}}), testing::HasSubstr(name));
    }
    EXPECT_THAT(refusal_of({{"weights", "1 2 3"}, {"coins", "4"}}),
                testing::HasSubstr("3 weights"));
    EXPECT_THAT(refusal_of({{"coins", "3"}, {"goal", "sort"}}), testing::HasSubstr("weights"));
    EXPECT_THAT(refusal_of({{"coins", "3"}, {"goal", "any"}, {"claim", "1"}}),
                testing::HasSubstr("whole case"));
    EXPECT_THROW(solve({.coins = 2, .weights = {1, 0}}), Error);
    EXPECT_THROW(solve({.coins = 2, .weights = {1, Weight(1, 40)}}), Error);
}

TEST(Weights, AllowUnequalPansOnlyIfEveryCaseHasThem) {
    const std::string head = "coins: 3\ncase: weights 1 1 2\ncase: weights 1 1 3\n";
    EXPECT_TRUE(read_strategy(head + "1 2 v 3").verdict.valid);
    EXPECT_EQ(read_strategy(head + "case: 1+\n1 2 v 3").verdict.fault, Fault::illegal);
    EXPECT_EQ(solve(read_puzzle(head + "case: 1+").puzzle).status, Status::impossible);
    EXPECT_EQ(
        solve(read_puzzle("coins: 3\ncase: weights 1 1 3\ncase: weights 1 1 4").puzzle).status,
        Status::impossible);
}

TEST(Claim, IsExplainedByWhatEachResultMakesCertain) {
    const weigh::Setup setup = setup_of(puzzle_from({{"weights", "1 2 3"}, {"claim", "2 1 3"}}));
    const ListedPlan plan({{{{1, 2}}, {{3, 3}}}, {{{1, 1}}, {{2, 2}}}});
    std::string text = replace_all(to_text(claim_document(setup, plan)), "\n     ", " ");
    EXPECT_THAT(text, testing::HasSubstr("the pans balance (2 + 1 against 3). 2 of the 6 cases"));
    EXPECT_THAT(text,
                testing::HasSubstr("coin 3 weighs 3; coins 1 and 2 weigh 1 and 2 in some order"));
    EXPECT_THAT(text, testing::HasSubstr("So coin 2 weighs 1; coin 1 weighs 2."));
}

}  // namespace
}  // namespace coinwise::weigh
