// Many strategies at a glance: what `weigh check` says of a class's files.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "coinwise/weigh_classroom.hpp"
#include "text/document.hpp"

namespace coinwise::weigh {

/// In the order of SheetFormat.
inline constexpr std::string_view mark_sheet_formats = "html md csv";

std::string_view word_for(Grade grade);

/// A pupil whose file states an easier puzzle must not pass unnoticed. Empty if all agree.
std::string doubt_about_puzzles(std::span<const Mark> marks);

Document mark_sheet(std::span<const Mark> marks);
std::string saved_mark_sheet(std::span<const Mark> marks, std::string_view format);

}  // namespace coinwise::weigh
