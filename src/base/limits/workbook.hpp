// Limits of workbooks, whose few packed bytes can stand for any amount.
#pragma once

#include <cstdint>

namespace coinwise::limits {

/// Bytes of a workbook: packed, unpacked, and of its cells as text.
inline constexpr std::uint64_t workbook_bytes = 134'217'728;

/// XML elements and texts in one part of a workbook; a cell takes about three.
inline constexpr std::uint64_t workbook_nodes = 12'000'000;

/// Levels of nesting in a workbook's XML.
inline constexpr std::uint64_t workbook_depth = 100;

/// Sheets of a workbook.
inline constexpr std::uint64_t workbook_sheets = 1'000;

/// Tables in one sheet or text file.
inline constexpr std::uint64_t sheet_tables = 100'000;

}  // namespace coinwise::limits
