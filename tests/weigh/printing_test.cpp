#include "weigh/print/printing.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>
#include <sstream>

#include "base/text.hpp"
#include "coinwise/weigh_classroom.hpp"
#include "weigh/explain/outline.hpp"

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

std::string saved_page(const Solution& solution, const SaveOptions& options) {
    std::ostringstream out;
    save(out, solution, options);
    return out.str();
}

std::string page_for(const Puzzle& puzzle, Shown shown, Format format = Format::html) {
    return saved_page(solve(puzzle), {format, shown != Shown::everything});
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
        const Solution solved = solve(puzzle);
        const std::string html = saved_page(solved, {Format::html});
        EXPECT_EQ(answers_drawn(html), answers_drawn(saved_page(solved, {Format::svg})));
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
        for (const std::string& handout :
             {page_for(puzzle, Shown::nothing), page_for(puzzle, Shown::nothing, Format::md),
              page_for(puzzle, Shown::nothing, Format::svg)}) {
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
            if (count > (puzzle.coins > 1'000 ? 1 : 3)) {  // so many cases are only counted
                EXPECT_THAT(phrases[i], testing::StartsWith(counted(count, "case")));
            } else if (count > 1) {
                EXPECT_EQ(split(phrases[i], ",;").size(), count) << phrases[i];
            }
            path.push_back({outline[i].weighing});
        }
    }
}

TEST(Levels, EveryPuzzleIsSolvedWithAProofThatAPupilCanFollow) {
    std::set<std::string> seen;
    for (unsigned level = 1; level <= 3; ++level) {
        // Enough sheets to meet every puzzle of the short kinds. The long kinds follow one rule.
        for (std::uint64_t seed = 1; seed <= (level == 1 ? 2 : 12); ++seed) {
            for (const Problem& problem : graded_problems(level, limits::sheet_problems, seed)) {
                if (!seen.insert(describe(problem.puzzle)).second) continue;
                SCOPED_TRACE(describe(problem.puzzle));
                const ProblemSheet sheet = problem_sheet({problem});
                EXPECT_NE(sheet.solutions[0].status, Status::bounded);
                EXPECT_THAT(sheet.warnings, testing::IsEmpty());
                EXPECT_THAT(sheet.markdown, Not(HasSubstr("exhaustive search")));
                EXPECT_THAT(sheet.markdown, Not(HasSubstr("too large")));
            }
        }
    }
}

TEST(Levels, AskMoreThanOneQuestion) {
    const auto some = [](unsigned level, auto has) {
        const std::vector<Problem> sheet = graded_problems(level, 10);
        return std::any_of(sheet.begin(), sheet.end(), has);
    };
    EXPECT_TRUE(some(1, [](const Problem& one) { return one.within.has_value(); }));
    EXPECT_TRUE(some(1, [](const Problem& one) { return one.opening.has_value(); }));
    EXPECT_TRUE(some(1, [](const Problem& one) { return one.puzzle.pan_capacity.has_value(); }));
    EXPECT_TRUE(some(2, [](const Problem& one) { return !one.puzzle.weights.empty(); }));
    EXPECT_TRUE(some(3, [](const Problem& one) { return one.puzzle.claim.has_value(); }));
}

RC_GTEST_PROP(Levels, GiveAsManyDifferentPuzzlesAsAsked, (std::uint64_t seed)) {
    const auto count =
        static_cast<unsigned>(seed % 4 == 0 ? limits::sheet_problems : 1 + seed % 13);
    std::set<std::string> different;
    for (const Problem& problem :
         graded_problems(static_cast<unsigned>(1 + seed % 3), count, seed)) {
        different.insert(describe(problem.puzzle));
    }
    RC_ASSERT(different.size() == count);
}

}  // namespace
}  // namespace coinwise::weigh
