#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/levels.hpp"
#include "weigh/print/problem_sheet.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option problems_operand{"problems", "FILE", "", "", "the file of problems"};
constexpr CountOption level_option{
    {"level", "N",
     "Pick problems: 1 is thirds; 2 has unknown direction, plans and spare coins; 3 has several "
     "fakes, lies and other scales"},
    1,
    highest_level};
constexpr CountOption count_option{
    {"count", "N", "How many problems to pick (8)"}, 1, limits::sheet_problems};
constexpr CountOption seed_option{{"seed", "N", "Pick other problems of the level (1)"}};

struct Lesson {
    std::vector<Problem> problems;
    std::string origin;
};

Lesson graded_lesson(const Request& request) {
    if (!request.operands().empty()) {
        throw Error("a file of problems and " + mention(level_option) +
                    " do not go together; keep one");
    }
    const std::uint64_t level = request.required(level_option);
    const std::uint64_t count = request[count_option].value_or(8);
    const std::uint64_t seed = request[seed_option].value_or(1);
    Lesson lesson{.origin = fmt::format("Level {}, count {}, seed {}.", level, count, seed)};
    for (Puzzle& puzzle : pick_puzzles(level, count, seed)) {
        lesson.problems.push_back({std::move(puzzle)});
    }
    return lesson;
}

Lesson lesson_asked_for(const Request& request, Host& host) {
    if (request.has(level_option)) return graded_lesson(request);
    if (request.operands().empty()) {
        throw Error("there are no problems; give a file of them, or " + mention(level_option, "1"));
    }
    for (const Option& of_level : {count_option, seed_option}) {
        if (request.has(of_level)) {
            throw Error(fmt::format("{} goes only with {}; leave it out", mention(of_level),
                                    mention(level_option)));
        }
    }
    return {read_problems(host.open(request.operand(problems_operand)), nullptr, opener_of(host))};
}

Exit run_sheet(const Request& request, Host& host) {
    const Lesson lesson = lesson_asked_for(request, host);
    const std::vector<SolvedProblem> sheet =
        solve_problems(lesson.problems, search_options(request, host));
    for (const std::string& doubt : doubts_about(sheet)) host.warn(doubt);
    host.save([&](std::string_view format, std::ostream& out) {
        out << problem_sheet_page(sheet, format, lesson.origin);
    });
    const auto json = [&] {
        Json::Array puzzles;
        for (const SolvedProblem& one : sheet) {
            puzzles.push_back(solution_json(one.solved).set("puzzle", puzzle_json(one.setup)));
        }
        return Json::object({{"puzzles", puzzles}});
    };
    const bool is_whole = std::all_of(sheet.begin(), sheet.end(), [](const SolvedProblem& one) {
        return is_decided(one.solved, one.problem.within);
    });
    return host.answer({.exit = is_whole ? Exit::yes : Exit::undecided,
                        .json = json,
                        .document = [&] { return sheet_summary(sheet); }});
}

}  // namespace

Command sheet_command() {
    return {
        "sheet",
        problems_operand,
        "Make a sheet of problems for a class, with a key",
        "FILE has a puzzle a line, written as for weigh solve. Or give a level in its place. The "
        "saved sheet has the key from a new page, with each strategy and its proof.",
        Options{level_option, count_option, seed_option, option::time_limit, option::jobs,
                option::encoding} +
            save_options("html md", "Write the sheet and its key as .html to print, or as .md"),
        {"--level 2 --count 8 --save sheet.html", "--level 1 --seed 7",
         "lesson.txt --save sheet.md"},
        run_sheet};
}

}  // namespace coinwise::weigh
