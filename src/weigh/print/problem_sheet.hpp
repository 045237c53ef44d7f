// Problems for a class and, from a new page, their key.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coinwise/weigh_classroom.hpp"
#include "text/document.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

struct SolvedProblem {
    Problem problem;
    Setup setup;
    Solution solved;
};

/// `search` gives each its time limit, threads and so on. An Error names the problem.
std::vector<SolvedProblem> solve_problems(const std::vector<Problem>& problems,
                                          const SolveOptions& search);

/// A sentence for each problem whose key a pupil could not check.
std::vector<std::string> doubts_about(const std::vector<SolvedProblem>& sheet);

/// The problems and their bare answers, for a screen.
Document sheet_summary(const std::vector<SolvedProblem>& sheet);

/// `format` is "html" or "md". `origin`, if any, tells in the key how to make the sheet again.
std::string problem_sheet_page(const std::vector<SolvedProblem>& sheet, std::string_view format,
                               const std::string& origin = {});

}  // namespace coinwise::weigh
