#include <algorithm>
#include <ostream>

#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/check_report.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/mark_sheet.hpp"
#include "weigh/explain/proof_check_report.hpp"
#include "weigh/formats/strategy_file.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option strategy_operand{"strategy", "FILE...", "", "", "the strategy file"};
constexpr Option marks_option{"marks", "", "Give a mark sheet, even for one file"};

Json counterexample_figures(const Setup& setup, const Verdict& finding) {
    Json::Array cases;
    for (const Case& fakes : finding.cases) cases.emplace_back(setup.notation.prose(fakes));
    return Json::object(
        {{"cases", cases}, {"scales", scales_json(setup, finding.path, finding.cases)}});
}

Exit check_one(const Request& request, Host& host) {
    const std::string path = request.operand(strategy_operand);
    TextReader text = host.open_text(path);
    const auto settle = [&](PuzzleOptions in_file) {
        return setup_from_file(request, host, std::move(in_file), path);
    };
    const CheckedFile checked = check_file(text, settle, request[option::within]);
    if (const auto& proof = checked.proof) {
        return host.answer({.exit = proof->verdict.valid ? Exit::yes : Exit::no,
                            .json = [&] { return proof_check_json(checked.setup, *proof); },
                            .document = [&] { return proof_check_report(checked.setup, *proof); },
                            .figures = [&] { return counterexample_figures(checked.setup, {}); }});
    }
    const CheckReport report(checked.setup, checked.terms, checked.finding);
    return host.answer(
        {.exit = checked.finding.valid ? Exit::yes : Exit::no,
         .json = [&] { return report.json(); },
         .document = [&] { return report.document(); },
         .figures = [&] { return counterexample_figures(checked.setup, checked.finding); }});
}

Exit check_many(const Request& request, Host& host) {
    const PuzzleOptions asked = asked_options(request, host);
    const auto within = request[option::within];
    std::vector<Mark> marks;
    Json::Array files;
    Exit exit = Exit::yes;
    for (const std::string& path : request.operands()) {
        std::string name = path;
        const auto settle = [&](PuzzleOptions in_file) {
            return setup_from_file(asked, host, std::move(in_file), path);
        };
        try {
            TextReader text = host.open_text(path);
            name = text.name();
            host.progress("checking " + name);
            const CheckedFile checked = check_file(text, settle, within);
            if (checked.proof) {
                marks.push_back(proof_mark(checked.setup, *checked.proof, name));
                files.push_back(proof_check_json(checked.setup, *checked.proof));
            } else {
                const CheckReport report(checked.setup, checked.terms, checked.finding);
                marks.push_back(report.mark(name));
                files.push_back(report.json());
            }
            if (marks.back().grade == Grade::not_valid) exit = std::max(exit, Exit::no);
        } catch (const HostError&) {
            throw;  // such as a mark sheet that would replace a pupil's file
        } catch (const Error& error) {
            marks.push_back({.name = name, .remark = message_of(error)});
            files.push_back(Json::object({{"error", message_of(error)}}));
            exit = Exit::bad_input;
        }
        files.back().set("file", name).set("mark", word_for(marks.back().grade));
    }
    if (const std::string doubt = doubt_about_puzzles(marks); !doubt.empty()) host.warn(doubt);
    host.save([&](std::string_view format, std::ostream& out) {
        out << saved_mark_sheet(marks, format);
    });
    return host.answer({.exit = exit,
                        .json = [&] { return Json::object({{"files", files}}); },
                        .document = [&] { return mark_sheet(marks); }});
}

Exit run_check(const Request& request, Host& host) {
    const std::size_t files = request.operands().size();
    const bool wants_marks = request.has(marks_option) || request.saves();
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
        "--save-proof. It may open with puzzle options such as \"coins: 9\". An option on the "
        "command line wins. Several files give a mark sheet.",
        puzzle_options() +
            Options{option::within.with_help("Fail it if it can take more than K weighings"),
                    marks_option} +
            save_options(mark_sheet_formats, "Write the mark sheet as .html, .md or .csv"),
        {"mine.txt --coins 8 --within 2", "twelve.json", "plan.txt --names \"A B C D\" --lies 1",
         "class/*.txt --coins 9 --save marks.csv"},
        run_check};
}

}  // namespace coinwise::weigh
