// Text and workbooks alike come to their readers as sheets of text.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/text_reader.hpp"

namespace coinwise {

/// A workbook's sheet is a grid: its text has a line for each row, tabs between the cells, quotes
/// as in CSV, and \r for a line break within a cell. Rows stop at their last filled cell.
struct SheetText {
    struct Cell {
        std::uint64_t line = 0;
        std::size_t column = 0;

        auto operator<=>(const Cell&) const = default;
    };

    /// Its text stands in its first cell, and the others are blank.
    struct Merge {
        Cell first;
        Cell last;
        std::string text;
    };

    /// A cell that shows something other than its value.
    struct Formatted {
        Cell place;
        std::string stored;          // a number to 15 digits, or a date as 2026-02-01
        std::string unshown_format;  // if it could not be applied, the cell holds `stored`
    };

    std::string name;
    std::string text;
    bool is_grid = false;
    bool hidden = false;
    std::vector<std::uint64_t> hidden_lines;  // ascending; only those that hold something
    std::vector<Merge> merges;                // in reading order, as is the next
    std::vector<Formatted> formatted;

    /// Null if that cell shows just its value.
    const Formatted* formatted_at(Cell place) const;
};

/// Finds the merge that covers a cell. Ask row by row, from the top.
class MergeFinder {
public:
    /// Its place in `sheet.merges`.
    std::optional<std::size_t> at(const SheetText& sheet, SheetText::Cell cell);

private:
    std::size_t reached_ = 0;
    std::map<std::size_t, std::size_t> latest_;  // by first column
};

/// The sheets of an .xlsx or .ods workbook, or all of a text as one.
std::vector<SheetText> read_sheets(TextReader& text);

}  // namespace coinwise
