// A list row by row, with the part that each plays.
#include <algorithm>

#include "base/text.hpp"
#include "draw/lists/reading.hpp"

namespace coinwise::draw {
namespace {

using Role = ListPreview::Role;

/// Counts a row, and keeps it if it is worth showing: the first, the last, and the odd ones.
void add_row(ListPreview::Row row, ListPreview& preview) {
    constexpr std::size_t first_rows = 200;
    constexpr std::size_t last_rows = 10;
    constexpr std::size_t most_rows = 500;
    if (row.role == Role::entry) ++preview.entry_count;
    ++preview.row_count;
    std::vector<ListPreview::Row>& rows = preview.rows;
    rows.push_back(std::move(row));
    if (rows.size() <= first_rows + last_rows) return;
    const auto passed = rows.end() - last_rows - 1;
    const bool is_notable = passed->role == Role::skipped || !passed->doubt.empty();
    if (!is_notable || rows.size() > most_rows) rows.erase(passed);
}

Role role_of(std::uint64_t line, const CsvRow& header, const Lines& doubtful,
             const ListReading& reading) {
    if (reading.skips(line)) return Role::skipped;
    if (line == header.line && !header.cells.empty()) return Role::header;
    if (line <= header.line) return Role::title;
    if (std::binary_search(doubtful.begin(), doubtful.end(), line)) return Role::doubtful;
    return reading.entry_on(line) ? Role::entry : Role::left_out;
}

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

/// Makes `options` name a column that it has.
TableSpan likely_table(std::vector<TableSpan> tables, ListOptions& options, ListPreview& preview) {
    const bool has_columns = keep_suitable(tables, options) && !options.columns.empty();
    if (!has_columns && !options.no_header) {
        std::stable_partition(tables.begin(), tables.end(),
                              [](const TableSpan& one) { return has_heading(one.header); });
    }
    if (!options.no_header) preview.names = column_names(tables.front(), options);
    if (!has_columns) options.columns = {preview.names.empty() ? "1" : preview.names.front()};
    preview.columns = options.columns;
    return tables.front();
}

void list_tables(const std::vector<SheetText>& sheets, const TableSpan& shown,
                 const ListReading& reading, ListPreview& preview) {
    constexpr std::size_t most_listed = 100;
    Sheets listed;
    for (const SheetText& sheet : sheets) {
        if (!sheet.hidden || &sheet == shown.sheet) listed.push_back(&sheet);
    }
    for (const TableSpan& one : all_tables(listed, reading.entries.file, reading.options)) {
        const std::uint64_t line = shown.header.line;
        const bool is_shown =
            one.sheet == shown.sheet && one.first_line <= line && line < one.end_line;
        if (!is_shown && preview.tables.size() >= most_listed) continue;
        preview.tables.push_back({one.sheet->name, one.number, one.header.line, one.header.cells,
                                  is_shown, has_heading(one.header)});
    }
}

ListPreview preview_of(const std::vector<SheetText>& sheets, const std::string& file,
                       const ListOptions& options, bool as_table) {
    ListPreview preview{.sheets = sheet_names(sheets)};
    ListReading reading(file, options);
    const Sheets wanted = wanted_sheets(sheets, file, options);
    Lines doubtful;
    const auto show = [&](std::uint64_t line, Names cells, const CsvRow& header) {
        add_row({line, std::move(cells), role_of(line, header, doubtful, reading),
                 reading.doubts.about(line)},
                preview);
    };
    std::string room;
    if (const auto lines = as_table ? std::nullopt : plain_text_of(wanted, reading, room)) {
        read_plain_list(*wanted.front(), *lines, reading);
        doubtful = reading.doubts.rows();
        for_each_line(*lines, [&](std::string_view content, std::uint64_t line) {
            show(line, {std::string(content)}, {});
        });
    } else {
        const TableSpan table =
            likely_table(numbered_tables(wanted, file, reading.options), reading.options, preview);
        list_tables(sheets, table, reading, preview);
        const TableLayout layout = *find_layout(table, file, reading.options, reading.doubts);
        read_table(layout, reading);
        doubtful = reading.doubts.rows();
        const std::uint64_t first_line = table.number > 1 ? table.first_line : 1;
        CsvReader reader(table.sheet->text, layout.separator);
        for (CsvRow row; reader.next(row) && row.line < layout.end_line;) {
            if (row.line < first_line || row.extent() == 0) continue;
            row.cells.resize(std::max(row.cells.size(), layout.width));
            show(row.line, std::move(row.cells), layout.header);
        }
    }
    doubtful.insert(doubtful.end(), options.skip_lines.begin(), options.skip_lines.end());
    preview.skip_lines = typed_lines(std::move(doubtful));
    return preview;
}

}  // namespace

ListPreview preview_list(Input list, const ListOptions& options, bool as_table) {
    TextReader text(std::move(list));
    const std::vector<SheetText> sheets = read_sheets(text);
    if (sheets.size() == 1 && trim(sheets.front().text).empty()) return {};
    try {
        return preview_of(sheets, text.name(), options, as_table);
    } catch (const LimitError&) {
        throw;
    } catch (const Error&) {
        // The draw itself says what is wrong with the other options, which the rows help to mend.
        const ListOptions fewer{.no_header = options.no_header,
                                .skip_lines = options.skip_lines,
                                .table = options.table,
                                .sheet = options.sheet,
                                .as_written = options.as_written,
                                .visible = options.visible};
        return preview_of(sheets, text.name(), fewer, true);
    }
}

}  // namespace coinwise::draw
