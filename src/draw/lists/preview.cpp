// A list row by row, with the part that each plays.
#include <algorithm>

#include "base/text.hpp"
#include "draw/lists/reading.hpp"

namespace coinwise::draw {
namespace {

using Role = ListPreview::Role;

/// Gives each row its role, and keeps those that are worth showing.
class PreviewRows {
public:
    PreviewRows(const ListReading& reading, ListPreview& preview)
        : reading_(reading), preview_(preview), to_skip_(reading.doubts.rows()) {
        Lines lines = reading.options.skip_lines;
        lines.insert(lines.end(), to_skip_.begin(), to_skip_.end());
        preview_.skip_lines = typed_lines(std::move(lines));
    }

    void add(std::uint64_t line, std::vector<std::string> cells, const CsvRow& header) {
        ListPreview::Row row{line, std::move(cells), role_of(line, header),
                             reading_.doubts.about(line)};
        if (row.role == Role::entry) ++preview_.entry_count;
        ++preview_.row_count;
        std::vector<ListPreview::Row>& rows = preview_.rows;
        rows.push_back(std::move(row));
        if (rows.size() <= first_rows + last_rows) return;
        const auto passed = rows.end() - last_rows - 1;
        const bool is_notable = passed->role == Role::skipped || !passed->doubt.empty();
        if (!is_notable || rows.size() > most_rows) rows.erase(passed);
    }

private:
    static constexpr std::size_t first_rows = 200;
    static constexpr std::size_t last_rows = 10;
    static constexpr std::size_t most_rows = 500;

    Role role_of(std::uint64_t line, const CsvRow& header) const {
        const std::vector<std::uint64_t>& skipped = reading_.options.skip_lines;
        if (std::binary_search(skipped.begin(), skipped.end(), line)) return Role::skipped;
        if (line == header.line && !header.cells.empty()) return Role::header;
        if (line <= header.line) return Role::title;
        if (std::binary_search(to_skip_.begin(), to_skip_.end(), line)) return Role::doubtful;
        return reading_.entry_on(line) ? Role::entry : Role::left_out;
    }

    const ListReading& reading_;
    ListPreview& preview_;
    std::vector<std::uint64_t> to_skip_;
};

/// A lone cell above the header may be a title, or may head a column of "Smith, Jo".
std::vector<std::string> column_names(const TableSpan& table, const ListOptions& options) {
    const std::vector<TableTop> tops = table_tops(table, options);
    if (tops.empty()) return {};
    const CsvRow& header = tops.front().likely_header();
    std::vector<std::string> names = header.cells;
    for (const CsvRow* row = tops.front().rows.data(); row != &header; ++row) {
        if (row->cells.size() == 1 && table.number == 0) names.push_back(row->cells.front());
    }
    std::erase(names, "");
    return names;
}

class Previewer {
public:
    Previewer(const std::vector<SheetText>& sheets, std::string file)
        : sheets_(sheets), file_(std::move(file)) {}

    ListPreview with(const ListOptions& options, bool as_table) {
        preview_ = {.sheets = sheet_names(sheets_)};
        ListReading reading(file_, options);
        const auto wanted = wanted_sheets(sheets_, file_, options);
        std::string room;
        if (const auto lines = as_table ? std::nullopt : plain_text_of(wanted, reading, room)) {
            show_lines(*wanted.front(), *lines, reading);
        } else {
            const TableSpan table = likely_table(wanted, reading.options);
            list_tables(table, reading.options);
            show_table(table, reading);
        }
        return std::move(preview_);
    }

private:
    void show_lines(const SheetText& sheet, std::string_view text, ListReading& reading) {
        read_plain_list(sheet, text, reading);
        PreviewRows rows(reading, preview_);
        for_each_line(text, [&](std::string_view content, std::uint64_t line) {
            rows.add(line, {std::string(content)}, {});
        });
    }

    /// Makes `options` name a column that it has.
    TableSpan likely_table(const Sheets& wanted, ListOptions& options) {
        std::vector<TableSpan> tables = numbered_tables(wanted, file_, options);
        const bool has_columns = keep_suitable(tables, options) && !options.columns.empty();
        if (!has_columns && !options.no_header) {
            std::stable_partition(tables.begin(), tables.end(),
                                  [](const TableSpan& one) { return has_heading(one.header); });
        }
        if (!options.no_header) preview_.names = column_names(tables.front(), options);
        if (!has_columns) options.columns = {preview_.names.empty() ? "1" : preview_.names.front()};
        preview_.columns = options.columns;
        return tables.front();
    }

    void list_tables(const TableSpan& shown, const ListOptions& options) {
        constexpr std::size_t most_listed = 100;
        Sheets listed;
        for (const SheetText& sheet : sheets_) {
            if (!sheet.hidden || &sheet == shown.sheet) listed.push_back(&sheet);
        }
        for (const TableSpan& one : all_tables(listed, file_, options)) {
            const std::uint64_t line = shown.header.line;
            const bool is_shown =
                one.sheet == shown.sheet && one.first_line <= line && line < one.end_line;
            if (!is_shown && preview_.tables.size() >= most_listed) continue;
            preview_.tables.push_back({one.sheet->name, one.number, one.header.line,
                                       one.header.cells, is_shown, has_heading(one.header)});
        }
    }

    void show_table(const TableSpan& table, ListReading& reading) {
        const TableLayout layout = *find_layout(table, file_, reading.options, reading.doubts);
        read_table(layout, reading);
        PreviewRows rows(reading, preview_);
        const std::uint64_t first_line = table.number > 1 ? table.first_line : 1;
        CsvReader reader(table.sheet->text, layout.separator);
        for (CsvRow row; reader.next(row) && row.line < layout.end_line;) {
            if (row.line < first_line || row.extent() == 0) continue;
            row.cells.resize(std::max(row.cells.size(), layout.width));
            rows.add(row.line, std::move(row.cells), layout.header);
        }
    }

    const std::vector<SheetText>& sheets_;
    std::string file_;
    ListPreview preview_;
};

}  // namespace

ListPreview preview_list(Input list, const ListOptions& options, bool as_table) {
    TextReader text(std::move(list));
    const std::vector<SheetText> sheets = read_sheets(text);
    if (sheets.size() == 1 && trim(sheets.front().text).empty()) return {};
    Previewer previewer(sheets, text.name());
    try {
        return previewer.with(options, as_table);
    } catch (const LimitError&) {
        throw;
    } catch (const Error&) {
        // The draw itself says what is wrong with the other options, which the rows help to mend.
        return previewer.with({.no_header = options.no_header,
                               .skip_lines = options.skip_lines,
                               .table = options.table,
                               .sheet = options.sheet,
                               .as_written = options.as_written,
                               .visible = options.visible},
                              true);
    }
}

}  // namespace coinwise::draw
