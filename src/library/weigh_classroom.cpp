// <coinwise/weigh_classroom.hpp>
#include "coinwise/weigh_classroom.hpp"

#include <ostream>

#include "library/weigh_values.hpp"
#include "weigh/explain/check_report.hpp"
#include "weigh/explain/mark_sheet.hpp"
#include "weigh/explain/proof_check_report.hpp"
#include "weigh/formats/problem_file.hpp"
#include "weigh/formats/strategy_file.hpp"
#include "weigh/levels.hpp"
#include "weigh/print/problem_sheet.hpp"

namespace coinwise::weigh {
namespace {

Mark mark_one(const HandIn& work, const MarkOptions& options) {
    Contents contents;
    const auto settle = [&](const PuzzleOptions& in_text) {
        return adopt_setup(in_text, options.puzzle, options.names, contents);
    };
    Mark result{.name = work.name};
    try {
        TextReader reader = reader_for(work.text, contents, work.name);
        const CheckedFile checked = check_file(reader, settle, options.within);
        result = checked.proof
                     ? proof_mark(checked.setup, *checked.proof, work.name)
                     : CheckReport(checked.setup, checked.terms, checked.finding).mark(work.name);
    } catch (const Error& error) {
        result.remark = error.what();
    }
    result.warnings = std::move(contents.warnings);
    return result;
}

}  // namespace

std::vector<Problem> graded_problems(unsigned level, unsigned count, std::uint64_t seed) {
    std::vector<Problem> problems;
    for (Puzzle& puzzle : pick_puzzles(level, count, seed)) problems.push_back({std::move(puzzle)});
    return problems;
}

std::vector<Problem> read_problems(std::string_view text, std::vector<std::string>* warnings) {
    Contents contents;
    TextReader reader = reader_for(text, contents);
    std::vector<Problem> problems = read_problem_file(reader, [](const std::string&) -> TextReader {
        throw Error("the line names a file of cases; put them in the problem's puzzle instead");
    });
    if (warnings != nullptr) {
        warnings->insert(warnings->end(), contents.warnings.begin(), contents.warnings.end());
    }
    return problems;
}

ProblemSheet problem_sheet(const std::vector<Problem>& problems, const SolveOptions& search) {
    const std::vector<SolvedProblem> solved = solve_problems(problems, search);
    ProblemSheet sheet{.html = problem_sheet_page(solved, "html"),
                       .markdown = problem_sheet_page(solved, "md"),
                       .warnings = doubts_about(solved)};
    for (const SolvedProblem& one : solved) {
        sheet.solutions.push_back(solution_of(one.setup.puzzle, one.solved));
    }
    return sheet;
}

std::vector<Mark> mark(const std::vector<HandIn>& work, const MarkOptions& options) {
    if (options.puzzle) make_setup(*options.puzzle, options.names);  // its fault is no pupil's
    std::vector<Mark> marks;
    marks.reserve(work.size());
    for (const HandIn& one : work) marks.push_back(mark_one(one, options));
    return marks;
}

void save(std::ostream& out, const std::vector<Mark>& marks, SheetFormat format) {
    out << saved_mark_sheet(marks, nth_word(mark_sheet_formats, static_cast<std::size_t>(format)));
}

}  // namespace coinwise::weigh
