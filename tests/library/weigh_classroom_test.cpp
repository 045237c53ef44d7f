#include "coinwise/weigh_classroom.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace coinwise::weigh {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Grade> grades_of(const std::vector<Mark>& marks) {
    std::vector<Grade> grades;
    grades.reserve(marks.size());
    for (const Mark& one : marks) grades.push_back(one.grade);
    return grades;
}

TEST(ProblemSheet, KeepsTheAnswersForANewPage) {
    const ProblemSheet sheet = problem_sheet(read_problems("9\n10 --within 2\n--names 'A B&C'"));
    ASSERT_EQ(sheet.solutions.size(), 3U);
    EXPECT_EQ(sheet.solutions[0].weighings, 2U);
    EXPECT_EQ(sheet.solutions[1].status, Status::impossible);
    const std::size_t key = sheet.html.find("<h1>The key</h1>");
    EXPECT_THAT(sheet.html.substr(0, key),
                testing::AllOf(HasSubstr("called A and B&amp;C"),
                               testing::Not(testing::ContainsRegex("(is|are) enough|Impossible"))));
    EXPECT_THAT(sheet.html.substr(key), HasSubstr("2 weighings are enough"));
    EXPECT_THAT(sheet.markdown, HasSubstr("\n# The key\n"));
}

TEST(ProblemSheet, IsFixedByItsLevelAndSeed) {
    const auto page = [](std::uint64_t seed) {
        return problem_sheet(graded_problems(2, 4, seed)).markdown;
    };
    EXPECT_EQ(page(5), page(5));
    EXPECT_NE(page(5), page(6));
    EXPECT_THROW(graded_problems(4), Error);
    EXPECT_THROW(graded_problems(1, 51), LimitError);
    EXPECT_THROW(problem_sheet({}), Error);
}

TEST(Marking, GradesEachByItself) {
    const std::vector<HandIn> work = {{"thirds", "1-3 v 4-6\n1 4 7 v 2 5 8\n"},
                                      {"<odd>", "no idea\n"},
                                      {"pairs", "1 v 2\n3 v 4\n5 v 6\n7 v 8\n"},
                                      {"easier", "coins: 3\n1 v 2\n"}};
    const auto marks = mark(work, {.puzzle = Puzzle{.coins = 9}});
    EXPECT_THAT(grades_of(marks),
                ElementsAre(Grade::best, Grade::unreadable, Grade::wasteful, Grade::not_valid));
    EXPECT_EQ(marks[2].weighings, 4U);
    EXPECT_EQ(mark(work, {.puzzle = Puzzle{.coins = 9}, .within = 3})[2].grade, Grade::not_valid);
    EXPECT_EQ(mark(work)[3].grade, Grade::best);
    EXPECT_THROW(mark(work, {.puzzle = Puzzle{}}), Error);

    std::ostringstream page;
    save(page, marks, SheetFormat::html);
    EXPECT_THAT(page.str(), HasSubstr("<td>&lt;odd&gt;</td><td>unreadable</td>"));
}

TEST(Marking, ReadsAPupilsNameAndGivesEachMarkBack) {
    const auto marks = mark({{"a.txt", "Name: __Zoë <O'Neil>__\r\nClass: 8B\r\n\r\n1 v 2\r\n"},
                             {"b.txt", "NAME : Bo\nno idea\n"},
                             {"c.txt", "Name:\n1 v 3\n1 v 2\n"}},
                            {.puzzle = Puzzle{.coins = 3}});
    EXPECT_THAT(grades_of(marks), ElementsAre(Grade::best, Grade::unreadable, Grade::wasteful));
    std::ostringstream csv;
    save(csv, marks, SheetFormat::csv);
    EXPECT_THAT(csv.str(), testing::AllOf(testing::StartsWith("\uFEFFname,file,mark,"),
                                          HasSubstr("\nZoë <O'Neil>,a.txt,"),
                                          HasSubstr("\nBo,b.txt,"), HasSubstr("\nc.txt,c.txt,")));
    std::ostringstream slips;
    save_slips(slips, marks);
    EXPECT_THAT(slips.str(),
                testing::AllOf(HasSubstr("<td>Bo</td><td>Unreadable."),
                               HasSubstr("<td>c.txt</td><td>Valid, in 2 weighings. 1 weighing is"),
                               HasSubstr("Zoë &lt;O")));
}

TEST(Marking, HoldsEveryFileToTheTeachersPuzzleAlone) {
    const std::vector<HandIn> work = {
        {"goal", "goal: any\n1 v 2\n"},
        {"fakes", "fakes: 0\nnone\n"},
        {"cases", "case: 1+\ncase: 2+\n1 v 2\n"},
        {"spare", "spare: 1\n1 2 3 v 4 5 10\n1 4 7 v 2 5 8\n"},
        {"part", "part: 1 of 3\nrun: x\nwithin: 1\ngiven: 1-3 > 4-6\n1 v 2\n"},
        {"json", R"({"puzzle": {"coins": 3}, "plan": [{"left": [1], "right": [2]}]})"}};
    for (const MarkOptions& options :
         {MarkOptions{.puzzle = Puzzle{.coins = 9}}, MarkOptions{.settings = {{"coins", "9"}}}}) {
        for (const Mark& one : mark(work, options)) {
            EXPECT_EQ(one.grade, Grade::not_valid) << one.name;
            EXPECT_THAT(one.remark, HasSubstr("states another puzzle")) << one.name;
        }
        const Mark named =
            mark({{"own", "coins: 9\nnames: p q r s t u w x y\npqr v stu\npsw v qtx\n"}}, options)
                .at(0);
        EXPECT_EQ(named.grade, Grade::best);
        EXPECT_EQ(named.remark, "");
    }
}

TEST(Marking, LeavesUndecidedWhatItCouldNotFinish) {
    const std::atomic<bool> stop = true;
    EXPECT_THAT(grades_of(mark({{"tree", "1 v 2\n left: 1"}, {"plan", "1 v 2\n1 v 3"}},
                               {.puzzle = Puzzle{.coins = 3}, .stop = &stop})),
                ElementsAre(Grade::undecided, Grade::undecided));
}

TEST(Marking, GivesNoCreditForAPart) {
    const PartFile part =
        solve_part(split_into_parts({.coins = 20, .fakes = 2}, {.depth = 1}).front()).value();
    EXPECT_THAT(grades_of(mark({{part.name, part.text}})), ElementsAre(Grade::part));
    std::ostringstream bound;
    save_proof(bound, solve({.coins = 9}, {.within = 1}));
    EXPECT_THAT(grades_of(mark({{"bound", bound.str()}})), ElementsAre(Grade::part));
}

}  // namespace
}  // namespace coinwise::weigh
