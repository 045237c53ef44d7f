// The header of one table, and the columns that the options name in it.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "draw/lists/likeness.hpp"
#include "draw/lists/tables.hpp"
#include "draw/lists/words.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

bool has_number(const CsvRow& row) {
    return any_of(row.cells, is_digits);
}

std::string shown_columns(const CsvRow& row) {
    return some_quoted(row.cells, 20);
}

Remedy skipping_above(std::uint64_t header, const std::vector<CsvRow>& rows) {
    Lines lines;
    for (const CsvRow& row : rows) {
        if (row.line < header) lines.push_back(row.line);
    }
    return skipping(fmt::format("take line {} for the header", header), lines);
}

class HeaderSearch {
public:
    HeaderSearch(std::string_view file, const ListOptions& options, bool is_grid, Doubts& doubts)
        : file_(file), options_(options), is_grid_(is_grid), doubts_(doubts) {}

    TableLayout by_names(const std::vector<TableTop>& tops) const {
        refuse_numbers(tops.front().fullest());
        const TableTop* best = nullptr;
        const CsvRow* header = nullptr;
        for (const TableTop& top : tops) {
            const CsvRow* row =
                first_where(top.rows, [&](const CsvRow& one) { return has_columns(one, names_); });
            if (row == nullptr) continue;
            // The highest such row, cut by the separator that finds the most columns in it.
            if (header == nullptr || std::tuple(row->line, header->cells.size()) <
                                         std::tuple(header->line, row->cells.size())) {
                best = &top;
                header = row;
            }
        }
        if (header == nullptr) refuse_names(tops.front().likely_header());
        doubt_entry_as_header(best->fullest(), *header, best->rows);
        for (const TableTop& top : tops) doubt_fuller_header(top, *header);
        TableLayout layout{.header = *header, .width = header->cells.size()};
        layout.is_header_in_doubt = doubts_.any();
        layout.separator = layout.width > 1 || is_grid_ ? best->separator : '\n';
        place_columns(layout, [&](const std::string& name) { return only_column(*header, name); });
        return layout;
    }

    TableLayout by_numbers(const TableTop& top) const {
        const bool is_regular = is_grid_ || 2 * top.fit() > top.rows.size();
        const CsvRow& first = top.rows.front();
        const CsvRow& widest = *std::max_element(
            top.rows.begin(), top.rows.end(),
            [](const CsvRow& a, const CsvRow& b) { return a.cells.size() < b.cells.size(); });
        const CsvRow& usual = is_grid_ ? widest : top.fullest();
        const CsvRow& model = is_regular && usual.cells.size() > first.cells.size() ? usual : first;
        TableLayout layout{.separator = top.separator, .width = model.cells.size()};
        layout.header.line = first.line - 1;
        std::size_t highest = 0;
        place_columns(layout, [&](const std::string& typed) {
            const std::size_t column = numbered_column(model, typed);
            highest = std::max(highest, column);
            return column;
        });
        if (is_grid_ || highest > 0) return layout;
        if (top.cut_rows() == 0 || top.cut_rows() == top.rows.size()) return layout;
        // One "Ann; Bob" among plain names does not make a table, nor one "Cher" a list.
        const bool is_one_column = 2 * top.cut_rows() <= top.rows.size();
        const bool has_data = is_datum(kind_of(widest.cell(1)));
        if (is_one_column && has_data) {
            doubts_.add(widest.line, "this line may have several cells, though most have one");
        } else if (!is_one_column && !has_data && top.separator == ',') {
            doubts_.add(
                widest.line,
                in_quotes(widest.cell(0)) +
                    " may be an entry that is cut short at a comma, since some lines have none");
        }
        if (is_one_column) {
            layout.separator = '\n';
            layout.width = 1;
        }
        return layout;
    }

private:
    template <class Find>
    void place_columns(TableLayout& layout, Find find) const {
        layout.name_columns = mapped(options_.columns, find);
        if (options_.weights) layout.weight_column = find(*options_.weights);
        layout.attribute_columns = mapped(options_.attributes, find);
        for (const std::string& typed : options_.where) {
            RowTest& test = layout.tests.emplace_back(typed);
            test.column = find(test.heading);
        }
    }

    std::size_t numbered_column(const CsvRow& row, const std::string& typed) const {
        const auto number = to_count(trim(typed));
        if (!number || *number == 0 || *number > row.cells.size()) {
            fail_at(file_, row.line,
                    fmt::format("there is no column {}; with {} give a number from 1 to {}, as "
                                "this row holds {}",
                                in_quotes(typed), mention(option::no_header), row.cells.size(),
                                shown_columns(row)));
        }
        return static_cast<std::size_t>(*number - 1);
    }

    /// "2" would find the first entry that holds a 2, and take that row for the header.
    void refuse_numbers(const CsvRow& first) const {
        for (const std::string& name : names_) {
            const auto number = to_count(trim(name));
            if (!number || *number > first.cells.size()) continue;
            if (has_heading(first) && !columns_named(first, name).empty()) continue;
            fail_at(
                file_, first.line,
                fmt::format("a column goes by its heading, not by the number {}; this row holds "
                            "{}, so name one of those, or give {} and a column's number",
                            *number, shown_columns(first), mention(option::no_header)));
        }
    }

    /// Only titles may stand above the header.
    void doubt_entry_as_header(const CsvRow& first, const CsvRow& found,
                               const std::vector<CsvRow>& rows) const {
        if (first.line >= found.line || first.filled_cells() < 2 || has_heading(found)) return;
        if (!has_heading(first) && (has_number(first) || !has_number(found))) return;
        doubts_.add(first.line,
                    fmt::format("this looks like the header, with {}, but {} stands in line {}",
                                shown_columns(first), in_quotes(names_.front()), found.line),
                    {skipping_above(found.line, rows)});
    }

    /// A title may happen to be the column's name, with the true header below it.
    void doubt_fuller_header(const TableTop& top, const CsvRow& header) const {
        constexpr std::uint64_t longest_title = 10;
        for (const CsvRow& row : top.rows) {
            if (row.line <= header.line || row.line > header.line + longest_title ||
                row.filled_cells() <= header.filled_cells() ||
                columns_named(row, names_.front()).empty()) {
                continue;
            }
            if (!doubts_.about(header.line).empty()) return;
            doubts_.add(header.line,
                        fmt::format("both this line and line {} could be the header with {}",
                                    row.line, in_quotes(names_.front())),
                        {skipping_above(row.line, top.rows)});
        }
    }

    std::size_t only_column(const CsvRow& header, std::string_view name) const {
        const std::vector<std::size_t> columns = columns_named(header, name);
        if (columns.empty()) refuse_name(header, name);
        if (columns.size() > 1) {
            std::vector<std::uint64_t> lines = options_.skip_lines;
            for (std::uint64_t line = 1; line <= header.line; ++line) lines.push_back(line);
            fail_at(file_, header.line,
                    fmt::format("columns {} and {} are both headed {}; give {} {} and go by the "
                                "columns' numbers",
                                columns[0] + 1, columns[1] + 1, in_quotes(name),
                                mention(option::no_header),
                                mention(option::skip_lines, typed_lines(std::move(lines)))));
        }
        return columns.front();
    }

    [[noreturn]] void refuse_names(const CsvRow& header) const {
        const auto missing = std::find_if(names_.begin(), names_.end() - 1, [&](const auto& name) {
            return columns_named(header, name).empty();
        });
        refuse_name(header, *missing);
    }

    [[noreturn]] void refuse_name(const CsvRow& header, std::string_view missing) const {
        fail_at(file_, header.line,
                fmt::format("no column is headed {}; this row holds {}, so name one of those, or "
                            "give {} and a column's number",
                            in_quotes(missing), shown_columns(header), mention(option::no_header)));
    }

    std::string_view file_;
    const ListOptions& options_;
    Names names_ = key_columns(options_);
    bool is_grid_;
    Doubts& doubts_;
};

}  // namespace

std::vector<std::size_t> columns_named(const CsvRow& row, std::string_view name) {
    const std::string key = likeness_key(name);
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < row.cells.size() && !key.empty(); ++i) {
        if (likeness_key(row.cells[i]) == key) columns.push_back(i);
    }
    return columns;
}

bool has_columns(const CsvRow& row, const Names& names) {
    return !names.empty() && !any_of(names, [&](const std::string& name) {
        return columns_named(row, name).empty();
    });
}

Names key_columns(const ListOptions& options) {
    Names names = options.columns;
    if (options.weights) names.push_back(*options.weights);
    return names;
}

std::vector<std::size_t> person_columns(const CsvRow& header) {
    constexpr std::size_t most = 4;
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < header.cells.size() && columns.size() < most; ++i) {
        const std::string heading = lower_case(header.cells[i]);
        const bool is_other = heading.find("mail") != std::string::npos || heading == "timestamp" ||
                              heading == "tickets";
        if (may_be_heading(heading) && !is_other) columns.push_back(i);
    }
    return columns;
}

bool has_heading(const CsvRow& row) {
    return any_of(row.cells, reads_as_heading);
}

RowTest::RowTest(std::string_view typed) {
    const std::size_t sign = typed.find('=');
    std::string_view name = trim(typed.substr(0, sign));
    equal = !name.ends_with('!');
    if (!equal) name = trim(name.substr(0, name.size() - 1));
    if (sign == std::string_view::npos || name.empty()) {
        throw Error(fmt::format("{} is {}; write COLUMN=VALUE or COLUMN!=VALUE{}",
                                mention(option::where), in_quotes(typed), blame(option::where)));
    }
    heading = name;
    value = trim(typed.substr(sign + 1));
}

std::string TableLayout::column_name(std::size_t column) const {
    const std::string_view heading = header.cell(column);
    return heading.empty() ? std::to_string(column + 1) : std::string(heading);
}

Remedies naming_a_column(const CsvRow& top) {
    std::vector<std::size_t> columns = person_columns(top);
    const auto is_worded = [](const std::string& cell) { return kind_of(cell) == CellKind::words; };
    const std::size_t worded =
        std::find_if(top.cells.begin(), top.cells.end(), is_worded) - top.cells.begin();
    if (columns.size() != 2) {
        columns = {columns.empty() ? worded % top.cells.size() : columns.front()};
    }
    const Names headings = mapped(columns, [&](std::size_t column) { return top.cells[column]; });
    Remedy by_heading{"take the entries under " + some_quoted(headings, 2)};
    for (const std::string& heading : headings) {
        by_heading.settings.push_back(setting(option::column, heading));
    }
    if (has_heading(top) || may_be_heading(headings.front())) return {by_heading};
    Remedy by_number =
        remedy("take " + in_quotes(headings.front()) + " for the first entry", option::no_header);
    by_number.settings.push_back(setting(option::column, std::to_string(columns.front() + 1)));
    return has_number(top) ? Remedies{by_number, by_heading} : Remedies{by_heading, by_number};
}

std::optional<TableLayout> find_layout(const TableSpan& table, std::string_view file,
                                       const ListOptions& options, Doubts& doubts) {
    const std::vector<TableTop> tops = table_tops(table, options);
    if (tops.empty()) refuse_empty_list(file);
    if (options.columns.empty()) {
        const CsvRow& top =
            options.no_header ? tops.front().rows.front() : tops.front().likely_header();
        Remedies remedies = naming_a_column(top);
        if (options.no_header) remedies = {remedy("take the first", option::column, "1")};
        doubts.add_unreadable(
            top.line,
            fmt::format("this row holds {}, and {} must say which column has the entries",
                        shown_columns(top), mention(option::column)),
            remedies);
        return std::nullopt;
    }
    const HeaderSearch search(file, options, table.sheet->is_grid, doubts);
    TableLayout layout =
        options.no_header ? search.by_numbers(tops.front()) : search.by_names(tops);
    layout.sheet = table.sheet;
    const std::vector<std::size_t>& names = layout.name_columns;
    const auto numbers = options.tickets ? layout.attribute_columns.back() : layout.weight_column;
    if (contains(names, numbers)) {
        fail_at(file, 0,
                mention(option::column) + " and " +
                    mention(options.tickets ? option::tickets : option::weights) +
                    " name the same column; name two different ones");
    }
    if (options.table || !options.as_written) layout.end_line = table.end_line;
    if (!options.table && table.end_line != UINT64_MAX) {
        const CsvRow next =
            table_tops({table.sheet, 0, table.end_line}, options).front().rows.front();
        Remedies remedies = {
            remedy("read only the one above", option::table, std::to_string(table.number)),
            skipping("read on below that line", {next.line})};
        if (next.cells.size() == layout.width) std::swap(remedies[0], remedies[1]);
        doubts.add(next.line, "another table seems to start here", remedies);
    }
    return layout;
}

}  // namespace coinwise::draw
