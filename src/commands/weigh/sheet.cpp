#include <fmt/format.h>

#include <ostream>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option problems_operand{"problems", "FILE", "", "", "the file of problems"};
constexpr CountOption level_option{
    {"level", "N",
     "Pick problems: 1 is thirds; 2 has unknown direction, plans and known weights; 3 has several "
     "fakes, lies, other scales and claims"},
    1,
    3};
constexpr CountOption count_option{
    {"count", "N", "How many problems to pick (8)"}, 1, limits::sheet_problems};
constexpr CountOption seed_option{{"seed", "N", "Pick other problems of the level (1)"}};
constexpr Option title_option{"title", "TEXT", "The sheet's heading"};
constexpr Option no_key_option{"no-key", "", "Show and save the problems alone"};
constexpr Option save_key_option{.name = "save-key",
                                 .value = "FILE",
                                 .help = "Write the key apart from the sheet, as .html or .md",
                                 .is_output = true};

struct Lesson {
    std::vector<Problem> problems;
    std::string origin;
};

Lesson lesson_asked_for(const Request& request, Host& host) {
    if (const auto level = request[level_option]) {
        if (!request.operands().empty()) {
            throw Error("a file of problems and " + mention(level_option) +
                        " do not go together; keep one");
        }
        const auto count = static_cast<unsigned>(request[count_option].value_or(8));
        const std::uint64_t seed = request[seed_option].value_or(1);
        return {graded_problems(static_cast<unsigned>(*level), count, seed),
                fmt::format("Level {}, count {}, seed {}.", *level, count, seed)};
    }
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

SheetFormat format_of_key(const std::string& path) {
    const std::string name = lower_case(path);
    if (name.ends_with(".md")) return SheetFormat::md;
    if (name.ends_with(".html") || path == "-") return SheetFormat::html;
    throw Error(path + ": cannot save in this format; end the name in .html or .md");
}

Exit run_sheet(const Request& request, Host& host) {
    using Pages = SheetOptions::Pages;
    const auto key_path = request[save_key_option];
    const SheetFormat key_format = format_of_key(key_path.value_or("-"));
    const Lesson lesson = lesson_asked_for(request, host);
    const std::vector<Problem>& problems = lesson.problems;
    const std::vector<Solution> solutions = solve_problems(problems, search_options(request, host));
    for (const std::string& doubt : doubts_about(solutions)) host.warn(doubt);
    const bool hides_key = request.has(no_key_option);
    SheetOptions sheet{hides_key || key_path ? Pages::problems : Pages::both,
                       request[title_option].value_or(""), lesson.origin};
    host.save([&](std::string_view format, std::ostream& out) {
        save_sheet(out, problems, solutions, format_named<SheetFormat>(format, sheet_formats),
                   sheet);
    });
    if (key_path) {
        sheet.pages = Pages::key;
        host.save_as(save_key_option, [&](std::ostream& out) {
            save_sheet(out, problems, solutions, key_format, sheet);
        });
    }
    const auto document = [&] {
        Document summary = Document().heading("Problems").steps(mapped(problems, question_of));
        return hides_key ? summary : summary.heading("Answers").steps(mapped(solutions, answer_to));
    };
    const auto json = [&] {
        Json::Array puzzles;
        for (std::size_t i = 0; i < problems.size(); ++i) {
            const Setup setup = setup_of({problems[i].puzzle, problems[i].names});
            puzzles.push_back(solution_json(solutions[i]).set("puzzle", puzzle_json(setup)));
        }
        return Json::object({{"puzzles", puzzles}});
    };
    const bool is_whole = all_of(solutions, is_decided);
    return host.answer(
        {.exit = is_whole ? Exit::yes : Exit::undecided, .json = json, .document = document});
}

}  // namespace

Command sheet_command() {
    return {
        "sheet",
        problems_operand,
        "Make a sheet of problems for a class, with a key",
        "FILE has a puzzle a line, written as for weigh solve. Or give a level in its place. The "
        "saved sheet has the key from a new page, with each strategy and its proof.",
        Options{level_option, count_option, seed_option, title_option, option::time_limit,
                option::jobs, option::encoding} +
            save_options("html md", "Write the sheet and its key as .html to print, or as .md") +
            Options{no_key_option, save_key_option},
        {"--level 2 --count 8 --save sheet.html", "--level 1 --seed 7",
         "lesson.txt --title \"Year 8\" --save sheet.md --save-key key.md"},
        run_sheet};
}

}  // namespace coinwise::weigh
