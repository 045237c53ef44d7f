// <coinwise/weigh_classroom.hpp>
#include "coinwise/weigh_classroom.hpp"

#include <ostream>

#include "weigh/explain/proof_check_report.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/levels.hpp"
#include "weigh/print/problem_sheet.hpp"

namespace coinwise::weigh {

std::vector<Problem> graded_problems(unsigned level, unsigned count, std::uint64_t seed) {
    std::vector<Problem> problems;
    for (Puzzle& puzzle : pick_puzzles(level, count, seed)) problems.push_back({std::move(puzzle)});
    return problems;
}

ProblemSheet problem_sheet(const std::vector<Problem>& problems, const SolveOptions& search) {
    const std::vector<SolvedProblem> solved = solve_problems(problems, search);
    ProblemSheet sheet{.html = problem_sheet_page(solved, "html"),
                       .markdown = problem_sheet_page(solved, "md"),
                       .warnings = doubts_about(solved)};
    for (const SolvedProblem& one : solved) {
        sheet.solutions.push_back(one.solved);
    }
    return sheet;
}

}  // namespace coinwise::weigh
