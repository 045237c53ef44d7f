#include "weigh/print/printing.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "base/text.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/levels.hpp"
#include "weigh/print/pictures.hpp"
#include "weigh/print/problem_sheet.hpp"

namespace coinwise::weigh {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each whole number that follows `lead`.
std::vector<int> numbers_after(std::string_view lead, const std::string& text) {
    std::vector<int> numbers;
    for (std::size_t at = 0; (at = text.find(lead, at)) != std::string::npos;) {
        numbers.push_back(std::stoi(text.substr(at += lead.size(), 8)));
    }
    return numbers;
}

/// In points, as a browser prints it within the 186 mm that A4 leaves.
double smallest_print(const std::string& html) {
    const int most_height = numbers_after("max-height: ", html).at(0);
    EXPECT_LE(most_height, 800);
    double smallest = 11;
    for (std::size_t at = 0; (at = html.find("<svg", at + 1)) != std::string::npos;) {
        const std::string svg = html.substr(at, html.find("</svg>", at) - at);
        const double scale = std::min({1.0, 703.0 / numbers_after(" width=\"", svg).at(0),
                                       1.0 * most_height / numbers_after(" height=\"", svg).at(0)});
        for (const int pixels : numbers_after("font-size=\"", svg)) {
            smallest = std::min(smallest, pixels * scale * 0.75);
        }
    }
    return smallest;
}

std::string page_for(const Puzzle& puzzle, Shown shown, std::string_view format = "html") {
    return solution_page(make_setup(puzzle, {}), find_solution(puzzle, {}), format, shown);
}

/// The answers in a picture, which are bold, in order.
std::multiset<std::string> answers_drawn(const std::string& svg) {
    const std::string lead = R"("middle" font-weight="bold">)";
    std::multiset<std::string> answers;
    for (std::size_t at = 0; (at = svg.find(lead, at)) != std::string::npos;) {
        at += lead.size();
        answers.insert(svg.substr(at, svg.find('<', at) - at));
    }
    return answers;
}

std::vector<Puzzle> large_puzzles() {
    return {{.coins = 39, .direction = Direction::unknown},
            {.coins = 14, .fakes = 2},
            {.coins = 30, .pan_capacity = 1},
            {.coins = 4, .lies = 1},
            {.coins = 70, .scale = Scale::yes_no},
            {.coins = 400, .planned = true}};
}

TEST(Printing, NothingIsBelowEightPoints) {
    for (const Puzzle& puzzle : large_puzzles()) {
        for (const Shown shown : {Shown::everything, Shown::nothing}) {
            const std::string html = page_for(puzzle, shown);
            EXPECT_GT(numbers_after("viewBox=\"0 0 ", html).size(), 1U) << describe(puzzle);
            EXPECT_GE(smallest_print(html), 8) << describe(puzzle);
        }
    }
}

TEST(Printing, ThePagesHoldTheWholeTreeAndEachPartIsReachedOnce) {
    for (const Puzzle& puzzle : large_puzzles()) {
        const weigh::Setup setup = make_setup(puzzle, {});
        const Solution solved = find_solution(puzzle, {});
        const std::string html = solution_page(setup, solved, "html", Shown::everything);
        EXPECT_EQ(
            answers_drawn(html),
            answers_drawn(strategy_picture(setup, *solved.strategy, Shown::everything).str()));
        if (puzzle.planned) continue;
        std::vector<int> reached = numbers_after(">go to part ", html);
        reached.insert(reached.begin(), 1);
        EXPECT_EQ(reached, numbers_after("bold\">Part ", html));
    }
}

TEST(Printing, AStepTooLargeForAPageMakesATable) {
    EXPECT_THAT(page_for({.coins = 50, .scale = Scale::digital, .bag_size = 50}, Shown::everything),
                testing::AllOf(HasSubstr("<table>"), Not(HasSubstr("<svg"))));
}

TEST(Printing, AHandoutStatesNoNumberOfWeighings) {
    for (const bool planned : {false, true}) {
        const Puzzle puzzle{.coins = 12, .direction = Direction::unknown, .planned = planned};
        const auto strategy = find_solution(puzzle, {}).strategy;
        for (const std::string& handout :
             {page_for(puzzle, Shown::nothing), page_for(puzzle, Shown::nothing, "md"),
              strategy_picture(make_setup(puzzle, {}), *strategy, Shown::nothing).str()}) {
            EXPECT_THAT(handout, Not(testing::ContainsRegex("[0-9] (planned )?weighing|cases")));
        }
    }
}

std::vector<std::string> suspects_for(const Puzzle& puzzle) {
    return suspects_left(make_setup(puzzle, {}), outline_of(puzzle, *solve(puzzle).strategy));
}

TEST(SuspectsLeft, AreNamedByKind) {
    EXPECT_THAT(suspects_for({.coins = 12, .direction = Direction::unknown}),
                testing::IsSupersetOf({"24 cases: 1-12 heavy or light",
                                       "8 cases: 1 2 3 4 heavy; 5 6 7 8 light", "1+, 2+, 6-"}));
    EXPECT_EQ(suspects_for({.coins = 8, .fakes = 0, .most_fakes = 1}).front(),
              "9 cases: 1-8; no fake");
    EXPECT_EQ(suspects_for({.coins = 3, .fakes = 2}).front(), "1\u00A02, 1\u00A03, 2\u00A03");
    EXPECT_EQ(suspects_for({.coins = 9, .fakes = 2}).front(), "36 cases: among 1-9");
    EXPECT_EQ(suspects_for({.coins = 3, .lies = 1}).at(1), "1; after 1 lie: 2, 3");
}

TEST(SuspectsLeft, AreAsManyAsDeduceFinds) {
    for (const Puzzle& puzzle : {Puzzle{.coins = 9, .fakes = 2},
                                 {.coins = 5, .lies = 1},
                                 {.coins = 6, .fakes = 2, .scale = Scale::digital},
                                 {.coins = 1'500, .fakes = 2, .goal = Goal::one_genuine}}) {
        const Outline outline = outline_of(puzzle, *solve(puzzle).strategy);
        const std::vector<std::string> phrases = suspects_left(make_setup(puzzle, {}), outline);
        Log path;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            path.resize(outline[i].depth);
            if (!path.empty()) path.back().result = outline[i].after;
            const std::uint64_t count = standing_after(puzzle, path).count;
            if (count > 3) {
                EXPECT_THAT(phrases[i], testing::StartsWith(counted(count, "case")));
            } else if (count > 1) {
                EXPECT_EQ(split(phrases[i], ",;").size(), count) << phrases[i];
            }
            path.push_back({outline[i].weighing});
        }
    }
}

TEST(Levels, EveryPuzzleIsSolvedWithAProofThatAPupilCanFollow) {
    for (unsigned level = 1; level <= highest_level; ++level) {
        for (const std::vector<Puzzle>& kind : puzzles_of_level(level)) {
            // The long kinds follow one rule.
            const std::size_t stride = kind.size() > 100 ? kind.size() / 5 : 1;
            for (std::size_t i = 0; i < kind.size(); i += stride) {
                const auto sheet = solve_problems({{kind[i]}}, {});
                const Solution& solved = sheet.front().solved;
                SCOPED_TRACE(describe(kind[i]));
                EXPECT_EQ(solved.status, Status::optimal);
                EXPECT_THAT(solved.proof.kind,
                            testing::AnyOf(ProofKind::counting, ProofKind::first_weighing,
                                           ProofKind::repetition));
                EXPECT_THAT(problem_sheet_page(sheet, "md"), Not(HasSubstr("too large")));
            }
        }
    }
}

RC_GTEST_PROP(Levels, GiveAsManyDifferentPuzzlesAsAsked, (std::uint64_t seed)) {
    const std::uint64_t count = seed % 4 == 0 ? limits::sheet_problems : 1 + seed % 13;
    std::set<std::string> different;
    for (const Puzzle& puzzle : pick_puzzles(1 + seed % highest_level, count, seed)) {
        different.insert(describe(puzzle));
    }
    RC_ASSERT(different.size() == count);
}

}  // namespace
}  // namespace coinwise::weigh
