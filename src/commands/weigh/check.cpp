#include <algorithm>

#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option strategy_operand{"strategy", "FILE...", "", "", "the strategy file"};
constexpr Option marks_option{"marks", "", "Give a mark sheet, even for one file"};
constexpr Option mark_slips_option{.name = "slips",
                                   .value = "FILE",
                                   .help = "Write each pupil's mark on a slip to cut off, as .html",
                                   .is_output = true};

Exit exit_for(const Verdict& verdict) {
    if (verdict.fault == Fault::out_of_time) return Exit::undecided;
    return verdict.valid ? Exit::yes : Exit::no;
}

Json counterexample_figures(const Setup& setup, const Verdict& verdict) {
    return Json::object({{"cases", clauses_for(setup.notation, verdict.cases)},
                         {"scales", scales_json(setup, verdict.path, verdict.cases)}});
}

Exit check_one(const Request& request, Host& host) {
    const Appraisal found =
        check_file(host.open(request.operand(strategy_operand)), read_options(request, host));
    return host.answer(
        {.exit = exit_for(found.verdict),
         .json = [&] { return check_json(found); },
         .document = [&] { return check_report(found); },
         .figures = [&] { return counterexample_figures(setup_of(found), found.verdict); }});
}

Json slip_figures(const std::vector<Mark>& marks) {
    Json::Array slips;
    for (const Mark& mark : marks) {
        slips.push_back(Json::object({{"name", author_of(mark)}, {"text", feedback_on(mark)}}));
    }
    return Json::object({{"slips", slips}});
}

Exit check_many(const Request& request, Host& host) {
    MarkOptions options = read_options(request, host);
    options.open = [&](const std::string& path) {
        Input input = host.open(path);
        host.progress("checking " + input.name);
        return input;
    };
    const std::vector<Mark> marks = mark_files(request.operands(), options);
    Exit exit = Exit::yes;
    for (const Mark& mark : marks) {
        exit = std::max(exit, mark.appraisal ? exit_for(mark.appraisal->verdict) : Exit::bad_input);
    }
    host.save([&](std::string_view format, std::ostream& out) {
        save(out, marks, format_named<SheetFormat>(format, sheet_formats));
    });
    if (request.has(mark_slips_option)) {
        host.save_as(mark_slips_option, [&](std::ostream& out) { save_slips(out, marks); });
    }
    return host.answer({.exit = exit,
                        .json = [&] { return marks_json(marks); },
                        .document = [&] { return mark_sheet(marks); },
                        .figures = [&] { return slip_figures(marks); }});
}

Exit run_check(const Request& request, Host& host) {
    const std::size_t files = request.operands().size();
    const bool wants_marks =
        request.has(marks_option) || request.has(mark_slips_option) || request.saves();
    return files > (wants_marks ? 0U : 1U) ? check_many(request, host) : check_one(request, host);
}

}  // namespace

Command check_command() {
    return {
        "check",
        strategy_operand,
        "Try your own strategy on every case, or mark a class's",
        "FILE is a plan, with one weighing such as \"1 2 3 v 4 5 6\" a line; or a tree, whose "
        "indented branches start with left:, right: or balance:; or saved JSON; or a proof from "
        "--save-proof. It may open with puzzle options such as \"coins: 9\". With --coins or "
        "--names, a strategy is judged for the command line's puzzle alone. Several files give a "
        "mark sheet.",
        puzzle_options() +
            Options{option::within.with_help("Fail it if it can take more than K weighings"),
                    option::time_limit.with_help(
                        "Give up on a file after this long (60); 0 for no limit"),
                    marks_option} +
            save_options(sheet_formats, "Write the mark sheet as .html, .md or .csv") +
            Options{mark_slips_option},
        {"mine.txt --coins 8 --within 2", "twelve.json", "plan.txt --names \"A B C D\" --lies 1",
         "class/*.txt --coins 9 --save marks.csv"},
        run_check};
}

}  // namespace coinwise::weigh
