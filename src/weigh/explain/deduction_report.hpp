// What `weigh deduce` says.
#pragma once

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/play/deduce.hpp"

namespace coinwise::weigh {

/// "3 cases are left: 1, 2 and 3."
std::string cases_left(const Setup& setup, const Deduced& deduced);

/// What to weigh next in a state that is still open, and how many more weighings it takes.
std::string advice(const Setup& setup, const Deduced& deduced);

Document deduction_report(const Setup& setup, const NumberedLog& log, const Deduced& deduced);
Json deduction_json(const Setup& setup, const NumberedLog& log, const Deduced& deduced);

}  // namespace coinwise::weigh
