// How a list is read, row by row, for a form that lets people see it and mend it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/lists/list.hpp"

namespace coinwise::draw {

struct ListPreview {
    struct Table {
        std::string sheet;
        std::size_t number = 0;  // from 1; 0 for the only table of its sheet
        std::uint64_t line = 0;
        std::vector<std::string> top;  // the cells on that line: its header, if it has one
        bool is_shown = false;
        bool is_headed = false;  // a cell of `top` is a usual heading
    };

    enum class Role : std::uint8_t {
        title,
        header,
        entry,
        doubtful,  // it may be no entry
        skipped,
        left_out,  // by a test, an exclusion or a merger
    };

    struct Row {
        std::uint64_t line = 0;
        std::vector<std::string> cells;
        Role role = Role::entry;
        std::string doubt;  // an entry may have one too, such as that it repeats another
    };

    std::vector<std::string> sheets;   // of a workbook, the hidden ones too
    std::vector<Table> tables;         // none for a list with an entry a line
    std::vector<std::string> names;    // what a column of the shown table may be called
    std::vector<std::string> columns;  // those that the entries were read from
    std::vector<Row> rows;             // the first, the last, and those with a doubt or skipped
    std::uint64_t row_count = 0;
    std::uint64_t entry_count = 0;
    std::string skip_lines;  // what to give that option, to leave out the doubtful rows too
};

/// Where `options` settle on no table or column, likely ones are shown. With `as_table`, so too for
/// a text that they would read line by line.
ListPreview preview_list(TextReader& text, const ListOptions& options, bool as_table);

}  // namespace coinwise::draw
