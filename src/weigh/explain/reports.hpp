// What each verb says of the library's answer: a document to read, and the same as JSON.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "coinwise/weigh_classroom.hpp"
#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

// check_report.cpp

/// The verdict, a counterexample, and where the strategy first went wrong.
Document check_report(const Appraisal& appraisal);
Json check_json(const Appraisal& appraisal);

/// Why it has no better grade, in a sentence or two.
std::string remark_on(const Appraisal& appraisal);

/// In the order of SheetFormat.
inline constexpr std::string_view mark_sheet_formats = "html md csv";

Document mark_sheet(std::span<const Mark> marks);
Json marks_json(std::span<const Mark> marks);

// deduction_report.cpp

inline constexpr std::size_t most_named_cases = 30;

/// "3 cases are left: 1, 2, 3." Requires that so many are listed.
std::string cases_left(const Setup& setup, const Standing& standing);

/// What to weigh next while it is still open, and how many more weighings it takes.
std::string what_to_weigh(const Setup& setup, const Deduction& deduction);

Document deduction_report(const Contents& log, const Deduction& deduction);
Json deduction_json(const Contents& log, const Deduction& deduction);

}  // namespace coinwise::weigh
