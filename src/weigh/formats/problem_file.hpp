// A teacher's list of problems: one a line, written as for `weigh solve`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coinwise/weigh_classroom.hpp"
#include "text/text_reader.hpp"

namespace coinwise::weigh {

using CasesOpener = std::function<TextReader(const std::string& name)>;

/// `open_cases` opens a file of cases that a line names.
std::vector<Problem> read_problem_file(TextReader& text, const CasesOpener& open_cases);

}  // namespace coinwise::weigh
