// Finding the table that is meant: its sheet, its place among others there, its separator, its
// header below any title, and the wanted columns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/lists/doubts.hpp"
#include "text/csv.hpp"
#include "text/sheet.hpp"

namespace coinwise::draw {

using Sheets = std::vector<const SheetText*>;

[[noreturn]] void refuse_empty_list(std::string_view file);

/// None unless they are a workbook's.
Names sheet_names(const std::vector<SheetText>& sheets);

/// The sheet that `options` name, or else those that are filled and not hidden. At least one.
Sheets wanted_sheets(const std::vector<SheetText>& sheets, std::string_view file,
                     const ListOptions& options);

std::vector<std::size_t> columns_named(const CsvRow& row, std::string_view name);

/// False if there are no `names`.
bool has_columns(const CsvRow& row, const Names& names);

/// The names by which the header is known: those of the entries and the weights.
Names key_columns(const ListOptions& options);

/// The first few that are headed as people's names are.
std::vector<std::size_t> person_columns(const CsvRow& header);

bool has_heading(const CsvRow& row);

/// One test of the option `where`.
struct RowTest {
    /// Throws Error unless `typed` is COLUMN=VALUE or COLUMN!=VALUE.
    explicit RowTest(std::string_view typed);

    std::string heading;
    std::string value;
    bool equal = true;
    std::size_t column = 0;  // once the header is found
};

struct TableSpan {
    const SheetText* sheet = nullptr;
    std::size_t number = 0;        // from 1; 0 for the only table of its sheet
    std::uint64_t first_line = 1;  // of its title, if it has one
    std::uint64_t end_line = UINT64_MAX;
    CsvRow header;  // the first row with the wanted columns, or else the likeliest
    bool has_columns = false;
};

/// The top of a table, as one separator would cut it.
struct TableTop {
    char separator = ',';
    std::vector<CsvRow> rows;  // at least one, and none blank

    /// The first of the fullest rows: the header, if there is one.
    const CsvRow& fullest() const;

    /// The same, unless only a row above it has a heading.
    const CsvRow& likely_header() const;

    /// How many rows it cuts like the fullest.
    std::size_t fit() const;

    /// How many rows it cuts at all.
    std::size_t cut_rows() const;
};

/// One for each separator that might be meant, the best fit first. None if the span is blank.
std::vector<TableTop> table_tops(const TableSpan& span, const ListOptions& options);

/// At least one, as is also true of the next.
std::vector<TableSpan> all_tables(const Sheets& sheets, std::string_view file,
                                  const ListOptions& options);

/// Those that have the number that `options` give, if they give one.
std::vector<TableSpan> numbered_tables(const Sheets& sheets, std::string_view file,
                                       const ListOptions& options);

/// Keeps those that have the named columns. If none has, it keeps all and returns false.
bool keep_suitable(std::vector<TableSpan>& tables, const ListOptions& options);

/// The only table that suits the options. Nothing, and a doubt, if there are several.
std::optional<TableSpan> choose_table(const Sheets& sheets, std::string_view file,
                                      const ListOptions& options, Doubts& doubts);

struct TableLayout {
    const SheetText* sheet = nullptr;
    char separator = ',';  // '\n' where there is only one column
    CsvRow header;         // entries stand below its line; it has no cells if there is no header
    std::uint64_t end_line = UINT64_MAX;
    std::size_t width = 0;
    bool is_header_in_doubt = false;  // then the rows are not worth judging

    std::vector<std::size_t> name_columns;
    std::optional<std::size_t> weight_column;
    std::vector<std::size_t> attribute_columns;
    std::vector<RowTest> tests;

    /// From the top of the sheet.
    CsvReader reader(const ListOptions& options) const {
        return {sheet->text, separator, options.skip_lines};
    }

    /// Its heading, or else its number.
    std::string column_name(std::size_t column) const;
};

/// Nothing, and a doubt, if `options` name no column. Throws Error if they name one that is not
/// there.
std::optional<TableLayout> find_layout(const TableSpan& table, std::string_view file,
                                       const ListOptions& options, Doubts& doubts);

/// The ways to read a table that opens with `top`, whose columns have not been named.
Remedies naming_a_column(const CsvRow& top);

}  // namespace coinwise::draw
