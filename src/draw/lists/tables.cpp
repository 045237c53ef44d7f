#include "draw/lists/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits/workbook.hpp"
#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/words.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

/// How far down a table its header may stand, and how many rows show its separator.
constexpr std::size_t top_rows = 100;

/// Excel's way of naming the separator on the first line.
std::optional<char> declared_separator(std::string_view text) {
    std::string_view line = text.substr(0, text.find('\n'));
    if (line.starts_with('"')) line.remove_prefix(1);
    if (line.size() < 5 || lower_case(line.substr(0, 4)) != "sep=") return std::nullopt;
    // Half a character would cut others in two.
    return (line[4] & 0x80) == 0 ? std::optional(line[4]) : std::nullopt;
}

bool fits_better(const TableTop& top, const TableTop& other) {
    // The tables of one report differ in width, while all its dates hold the same commas.
    if (other.separator == '\t' && other.fit() > 1 && other.cut_rows() > top.cut_rows()) {
        return false;
    }
    return top.fit() > other.fit();
}

/// Whether `row` has words in a column where `data` has a figure or an address.
bool heads(const CsvRow& row, const CsvRow& data) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (kind_of(row.cells[i]) == CellKind::words && is_datum(kind_of(data.cell(i)))) {
            return true;
        }
    }
    return false;
}

CsvRow next_filled(CsvReader reader) {
    for (CsvRow row; reader.next(row);) {
        if (row.extent() > 0) return row;
    }
    return {};
}

void start_table(std::vector<TableSpan>& tables, std::uint64_t line) {
    require_within(tables.size() + 1, limits::sheet_tables, "tables in one sheet or file");
    if (!tables.empty()) tables.back().end_line = line;
    tables.push_back({.first_line = line});
}

/// A report may hold several tables, one below another. Blank rows alone do not part them, since
/// people leave those within a table too: the row that follows must look like a new header.
class TableSplitter {
public:
    TableSplitter(CsvReader reader, const std::vector<std::string>& wanted)
        : reader_(reader), wanted_(wanted) {}

    std::vector<TableSpan> split() {
        for (CsvRow row; reader_.next(row);) {
            const std::size_t filled = row.filled_cells();
            if (filled == 0) {
                // A lone cell just below a table is one of its rows, and not the next one's title.
                if (!std::exchange(after_gap_, true)) titles_ = 0;
                continue;
            }
            if (tables_.empty() || opens_table(row)) {
                start_table(tables_, titles_ > 0 ? title_line_ : row.line);
                rows_ = wide_rows_ = titles_ = 0;
                data_ = {};
            }
            take(row, filled);
        }
        return std::move(tables_);
    }

private:
    static constexpr std::size_t most_titles = 3;

    bool is_one_column() const {
        return !tables_.empty() && tables_.back().has_columns &&
               tables_.back().header.filled_cells() == 1;
    }

    void take(CsvRow& row, std::size_t filled) {
        TableSpan& table = tables_.back();
        if (!table.has_columns && rows_ < top_rows) {
            table.has_columns = has_columns(row, wanted_);
            if (table.has_columns || (filled > table.header.filled_cells() &&
                                      (has_heading(row) || table.header.filled_cells() < 2 ||
                                       !has_heading(table.header)))) {
                table.header = row;
            }
        }
        ++rows_;
        if (filled > 1 || is_one_column()) {
            ++wide_rows_;
            titles_ = 0;
            after_gap_ = false;
            std::swap(data_, row);
        } else if (titles_++ == 0) {
            title_line_ = row.line;
        }
    }

    bool opens_table(const CsvRow& row) const {
        const bool is_titled = titles_ > 0 && titles_ <= most_titles;
        if (wide_rows_ < 2 || (!after_gap_ && !is_titled)) return false;
        const TableSpan& table = tables_.back();
        const bool is_wanted = has_columns(row, wanted_);
        if (is_wanted && table.has_columns) return true;
        if (is_one_column() && !has_heading(row)) return false;  // "Lee, Sam" is one cell there
        if (row.filled_cells() < 2 && !is_wanted) return false;
        const auto holds_datum = [](const std::string& cell) { return is_datum(kind_of(cell)); };
        if (!is_wanted && any_of(row.cells, holds_datum)) {
            return false;
        }

        const CsvRow next = next_filled(reader_);
        const int signs = int{is_titled} + int{is_wanted || has_headings(row, next)} +
                          int{has_other_width(row, next)} + int{heads(row, next)};
        return signs >= (after_gap_ ? 2 : 3);
    }

    /// "Student" is no heading where the rows round it have a role in that column too.
    bool has_headings(const CsvRow& row, const CsvRow& next) const {
        const std::vector<std::string>& above = tables_.back().header.cells;
        for (std::size_t i = 0; i < std::min(row.cells.size(), top_rows); ++i) {
            const std::string& cell = row.cells[i];
            if (cell.empty() || cell == next.cell(i) || cell == data_.cell(i)) continue;
            if (may_be_heading(cell) || contains(above, cell)) {
                return true;
            }
        }
        return false;
    }

    bool has_other_width(const CsvRow& row, const CsvRow& next) const {
        const std::size_t width = tables_.back().header.extent();
        return row.extent() > width || (row.extent() < width && next.extent() == row.extent() &&
                                        data_.extent() > row.extent());
    }

    CsvReader reader_;
    const std::vector<std::string>& wanted_;
    std::vector<TableSpan> tables_;
    std::size_t rows_ = 0;       // of the latest table
    std::size_t wide_rows_ = 0;  // those that could not be titles
    CsvRow data_;                // the latest of those

    // What has come since `data_`.
    std::size_t titles_ = 0;
    std::uint64_t title_line_ = 0;
    bool after_gap_ = false;
};

/// Without headers, only blank rows can part tables.
std::vector<TableSpan> blocks_of_rows(CsvReader reader) {
    std::vector<TableSpan> tables;
    bool after_gap = true;
    for (CsvRow row; reader.next(row); after_gap = row.extent() == 0) {
        if (!after_gap || row.extent() == 0) continue;
        start_table(tables, row.line);
        tables.back().header = row;
    }
    return tables;
}

/// By the first separator that finds the wanted columns, or else by the one that fits best.
std::vector<TableSpan> tables_of(const SheetText& sheet, const ListOptions& options) {
    std::vector<TableSpan> by_best_fit;
    for (const TableTop& top : table_tops({&sheet}, options)) {
        const CsvReader reader(sheet.text, top.separator, options.skip_lines);
        if (options.no_header) {
            return options.table ? blocks_of_rows(reader)
                                 : std::vector<TableSpan>{{.header = top.rows.front()}};
        }
        const Names wanted = key_columns(options);
        std::vector<TableSpan> tables = TableSplitter(reader, wanted).split();
        if (options.columns.empty() || any_of(tables, [](auto& one) { return one.has_columns; })) {
            return tables;
        }
        if (by_best_fit.empty()) by_best_fit = std::move(tables);
    }
    return by_best_fit;
}

/// A way to pick each of the first few.
Remedies picking(const std::vector<TableSpan>& tables, bool names_sheets) {
    constexpr std::size_t most_offered = 10;
    Remedies picks;
    for (const TableSpan& table : tables) {
        if (picks.size() == most_offered) break;
        Remedy& pick = picks.emplace_back();
        pick.meaning = fmt::format("read the one at line {} ({})", table.header.line,
                                   some_quoted(table.header.cells, 6));
        if (names_sheets) pick.settings.push_back(setting(option::sheet, table.sheet->name));
        if (table.number > 0 || !names_sheets) {
            const std::size_t number = std::max<std::size_t>(table.number, 1);
            pick.settings.push_back(setting(option::table, std::to_string(number)));
        }
    }
    return picks;
}

/// Where one table is broken by its own header, the lines that break it.
Lines repeated_headers(const std::vector<TableSpan>& tables) {
    Lines lines;
    for (std::size_t i = 1; i < tables.size(); ++i) {
        const TableSpan& table = tables[i];
        const TableSpan& above = tables[i - 1];
        if (table.sheet != above.sheet || table.first_line != above.end_line ||
            table.header.cells != above.header.cells) {
            return {};
        }
        for (auto line = table.first_line; line <= table.header.line; ++line) lines.push_back(line);
    }
    return lines;
}

/// "line 6 ("Name" and "Role") and line 11 (...)"
std::string headers_of(const std::vector<TableSpan>& tables) {
    constexpr std::size_t most_shown = 10;
    Names phrases;
    for (std::size_t i = 0; i < std::min(tables.size(), most_shown); ++i) {
        phrases.push_back(fmt::format("{}{}line {} ({})", tables[i].sheet->name,
                                      tables[i].sheet->is_grid ? ", " : "", tables[i].header.line,
                                      some_quoted(tables[i].header.cells, 6)));
    }
    return in_words(phrases);
}

}  // namespace

void refuse_empty_list(std::string_view file) {
    fail_at(file, 0, "the list is empty; give it at least one entry");
}

Names sheet_names(const std::vector<SheetText>& sheets) {
    Names names;
    for (const SheetText& sheet : sheets) {
        if (sheet.is_grid) names.push_back(sheet.name);
    }
    return names;
}

Sheets wanted_sheets(const std::vector<SheetText>& sheets, std::string_view file,
                     const ListOptions& options) {
    if (options.sheet && !sheets.empty() && !sheets.front().is_grid) {
        fail_at(file, 0, "this is no workbook; leave out " + mention(option::sheet));
    }
    Sheets wanted;
    for (const SheetText& sheet : sheets) {
        if (sheet.name == options.sheet) return {&sheet};
        const bool is_wanted = options.sheet
                                   ? likeness_key(sheet.name) == likeness_key(*options.sheet)
                                   : !sheet.hidden && !sheet.text.empty();
        if (is_wanted) wanted.push_back(&sheet);
    }
    if (wanted.empty() && options.sheet) {
        fail_at(file, 0,
                fmt::format("no sheet is called {}; give {} one of {}", in_quotes(*options.sheet),
                            mention(option::sheet), some_quoted(sheet_names(sheets), 20)));
    }
    if (wanted.empty()) refuse_empty_list(file);
    return wanted;
}

const CsvRow& TableTop::fullest() const {
    return *std::max_element(rows.begin(), rows.end(), [](const CsvRow& a, const CsvRow& b) {
        return a.filled_cells() < b.filled_cells();
    });
}

const CsvRow& TableTop::likely_header() const {
    const CsvRow& row = fullest();
    if (has_heading(row)) return row;
    // A few names with commas, among many without, do not make a table of several columns.
    const auto is_whole = [](const CsvRow& one) { return one.cells.size() == 1; };
    const bool is_one_column = is_whole(rows.front()) && 2 * cut_rows() <= rows.size() &&
                               std::any_of(&row, rows.data() + rows.size(), is_whole);
    const CsvRow* headed = std::find_if(rows.data(), &row, has_heading);
    return headed == &row && is_one_column ? rows.front() : *headed;
}

std::size_t TableTop::fit() const {
    const std::size_t width = fullest().cells.size();
    return std::count_if(rows.begin(), rows.end(), [&](const CsvRow& row) {
        return width > 1 && row.cells.size() == width && !row.open_quote;
    });
}

std::size_t TableTop::cut_rows() const {
    return std::count_if(rows.begin(), rows.end(),
                         [](const CsvRow& row) { return row.cells.size() > 1; });
}

std::vector<TableTop> table_tops(const TableSpan& span, const ListOptions& options) {
    const SheetText& sheet = *span.sheet;
    const auto declared = sheet.is_grid ? std::nullopt : declared_separator(sheet.text);
    std::string separators = sheet.is_grid ? "\t" : "\t;,|";
    if (declared) separators = {*declared};
    const std::uint64_t first_line = std::max<std::uint64_t>(span.first_line, declared ? 2 : 1);
    std::vector<TableTop> tops;
    for (const char separator : separators) {
        TableTop top{.separator = separator};
        CsvReader reader(sheet.text, separator, options.skip_lines);
        for (CsvRow row;
             top.rows.size() < top_rows && reader.next(row) && row.line < span.end_line;) {
            if (row.extent() > 0 && row.line >= first_line) top.rows.push_back(row);
        }
        if (top.rows.empty()) continue;
        const auto worse = std::find_if(tops.begin(), tops.end(), [&](const TableTop& other) {
            return fits_better(top, other);
        });
        tops.insert(worse, std::move(top));
    }
    return tops;
}

std::vector<TableSpan> all_tables(const Sheets& sheets, std::string_view file,
                                  const ListOptions& options) {
    std::vector<TableSpan> all;
    for (const SheetText* sheet : sheets) {
        std::vector<TableSpan> tables =
            locating(file, 0, [&] { return tables_of(*sheet, options); });
        for (std::size_t i = 0; i < tables.size(); ++i) {
            tables[i].sheet = sheet;
            tables[i].number = tables.size() > 1 ? i + 1 : 0;
            all.push_back(std::move(tables[i]));
        }
    }
    if (all.empty()) refuse_empty_list(file);
    return all;
}

std::vector<TableSpan> numbered_tables(const Sheets& sheets, std::string_view file,
                                       const ListOptions& options) {
    std::vector<TableSpan> all = all_tables(sheets, file, options);
    if (!options.table) return all;
    const auto is_other = [&](const TableSpan& one) {
        return std::max<std::size_t>(one.number, 1) != *options.table;
    };
    if (all_of(all, is_other)) {
        fail_at(file, 0,
                fmt::format("there is no table {}; give {} the number of one of those at {}",
                            *options.table, mention(option::table), headers_of(all)));
    }
    std::erase_if(all, is_other);
    return all;
}

bool keep_suitable(std::vector<TableSpan>& tables, const ListOptions& options) {
    const auto keep_with = [&](const std::vector<std::string>& names) {
        const auto lacks = [&](const TableSpan& one) { return !has_columns(one.header, names); };
        if (all_of(tables, lacks)) return false;
        std::erase_if(tables, lacks);
        return true;
    };
    if (options.no_header) return true;
    std::vector<std::string> others = options.attributes;
    for (const std::string& typed : options.where) others.push_back(RowTest(typed).heading);
    if (!keep_with(key_columns(options))) return false;
    keep_with(others);
    return true;
}

std::optional<TableSpan> choose_table(const Sheets& sheets, std::string_view file,
                                      const ListOptions& options, Doubts& doubts) {
    std::vector<TableSpan> tables = numbered_tables(sheets, file, options);
    const bool are_suitable = keep_suitable(tables, options);
    if (tables.size() == 1) return tables.front();
    if (!are_suitable && !options.columns.empty()) {
        fail_at(file, 0,
                fmt::format("no table has {}; give {} a heading of {}",
                            some_quoted(key_columns(options), 10), mention(option::column),
                            headers_of(tables)));
    }
    Remedies remedies = picking(tables, sheets.size() > 1);
    if (const Lines lines = repeated_headers(tables); !lines.empty()) {
        remedies.insert(remedies.begin(), skipping("read them as one", lines));
        if (options.as_written) return tables.front();
    }
    doubts.add_unreadable(0, with_commas(tables.size()) + " tables could be meant", remedies);
    return std::nullopt;
}

}  // namespace coinwise::draw
