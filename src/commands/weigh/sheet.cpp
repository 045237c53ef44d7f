#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option problems_operand{"problems", "FILE", "", "", "the file of problems"};
constexpr CountOption level_option{
    {"level", "N",
     "Pick problems: 1 is thirds; 2 has unknown direction, plans and spare coins; 3 has several "
     "fakes, lies and other scales"},
    1,
    3};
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
    const auto level = static_cast<unsigned>(request.required(level_option));
    const auto count = static_cast<unsigned>(request[count_option].value_or(8));
    const std::uint64_t seed = request[seed_option].value_or(1);
    return {graded_problems(level, count, seed),
            fmt::format("Level {}, count {}, seed {}.", level, count, seed)};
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
    const std::vector<Problem>& problems = lesson.problems;
    const std::vector<Solution> solutions = solve_problems(problems, search_options(request, host));
    for (const std::string& doubt : doubts_about(solutions)) host.warn(doubt);
    host.save([&](std::string_view format, std::ostream& out) {
        save_sheet(out, problems, solutions, format_named<SheetFormat>(format, sheet_formats),
                   lesson.origin);
    });
    const auto json = [&] {
        Json::Array puzzles;
        for (std::size_t i = 0; i < problems.size(); ++i) {
            const Setup setup = setup_of({problems[i].puzzle, problems[i].names});
            puzzles.push_back(solution_json(solutions[i]).set("puzzle", puzzle_json(setup)));
        }
        return Json::object({{"puzzles", puzzles}});
    };
    const bool is_whole = std::all_of(solutions.begin(), solutions.end(), is_decided);
    return host.answer({.exit = is_whole ? Exit::yes : Exit::undecided,
                        .json = json,
                        .document = [&] { return sheet_summary(problems, solutions); }});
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
