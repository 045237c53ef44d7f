// OpenDocument spreadsheets, as in ODF 1.3 part 3, chapter 9. A cell holds its value, and beside
// it the text that was shown.
#include <algorithm>
#include <cmath>
#include <set>

#include "base/limits/workbook.hpp"
#include "base/text.hpp"
#include "text/workbook/number_format.hpp"
#include "text/workbook/workbook.hpp"
#include "text/workbook/xml.hpp"

namespace coinwise::workbook {
namespace {

/// The value of a cell that is no text; empty if it is one, or a duration of a rare form.
std::string typed_value(XmlNode cell) {
    const std::string_view type = cell["value-type"];
    if (type == "float" || type == "percentage" || type == "currency") {
        return general_number(stored_number(cell["value"]));
    }
    if (type == "boolean") return cell["boolean-value"] == "true" ? "TRUE" : "FALSE";
    if (type == "date") return iso_date(cell["date-value"]);
    const auto parts = split(cell["time-value"], "PTHMS");
    if (type != "time" || parts.size() != 3 || !is_digits(parts[0])) return "";
    return clock_time(stored_count(parts[0], 0) * 3600 + stored_count(parts[1], 0) * 60 +
                      std::llround(std::clamp(stored_number(parts[2]), 0.0, 60.0)));
}

/// A row or cell may stand for a million like it, so empty ones are only counted.
class OdsRows {
public:
    OdsRows(GridWriter& grids, const std::set<std::string_view>& number_styles)
        : grids_(grids), number_styles_(number_styles) {}

    void read(XmlNode group, bool is_folded) {
        for (const XmlNode node : group.children()) {
            const std::string_view name = node.name();
            if (name == "table-row") read_row(node, is_folded);
            if (name == "table-header-rows" || name == "table-row-group" || name == "table-rows") {
                read(node, is_folded || node["display"] == "false");
            }
        }
    }

private:
    struct Run {
        XmlNode cell;
        std::uint64_t column;
        std::uint64_t count;
        CellValue value;
    };

    /// Of a cell, a list, a paragraph or a span. Comments and drawings are not the cell's text.
    void append_text(XmlNode within, bool in_paragraph, std::string& text) {
        for (const XmlNode node : within.children()) {
            const std::string_view name = node.name();
            const std::uint64_t spaces = name == "s" ? stored_count(node["c"], 1) : 0;
            grids_.spend(spaces);
            text.append(spaces, ' ');
            if (name.empty() && in_paragraph) text += replace_all(node.text(), "\n", " ");
            if (name == "tab") text += ' ';
            const bool is_paragraph = name == "p" || name == "h";
            if (name == "line-break" || (is_paragraph && !text.empty())) text += '\n';
            const bool is_aside =
                name == "annotation" || name == "ruby-text" || name == "note" || name == "frame";
            if (is_paragraph || name.starts_with("list") || (in_paragraph && !is_aside)) {
                append_text(node, in_paragraph || is_paragraph, text);
            }
        }
    }

    CellValue value_of(XmlNode cell) {
        std::string shown;
        append_text(cell, false, shown);
        if (cell.has("value-type", "error")) return {shown.starts_with('#') ? shown : "#VALUE!"};
        const std::string stored = typed_value(cell);
        if (!shown.empty() || cell.child("p")) return {shown, stored};
        if (!stored.empty()) {
            const std::string_view style = cell["style-name"];
            return {stored, stored, std::string(number_styles_.contains(style) ? style : "")};
        }
        const bool is_pending = cell["value-type"].empty() && !cell["formula"].empty();
        return {std::string(is_pending ? not_calculated : cell["string-value"])};
    }

    std::vector<Run> filled_runs(XmlNode row) {
        std::vector<Run> runs;
        std::uint64_t column = 0;
        for (const XmlNode cell : row.children()) {
            if (!cell.name().ends_with("table-cell")) continue;
            const std::uint64_t count = stored_count(cell["number-columns-repeated"], 1);
            CellValue value = cell.name() == "table-cell" ? value_of(cell) : CellValue{};
            if (count > 0 && !trim(value.shown).empty()) {
                runs.push_back({cell, column, count, std::move(value)});
            }
            column += count;
        }
        return runs;
    }

    void read_row(XmlNode row, bool is_folded) {
        const std::vector<Run> runs = filled_runs(row);
        const bool hidden =
            is_folded || row["visibility"] == "collapse" || row["visibility"] == "filter";
        const std::uint64_t end = line_ + stored_count(row["number-rows-repeated"], 1);
        std::uint64_t row_bytes = 0;
        for (const Run& run : runs) row_bytes += run.count * (run.value.shown.size() + 1);
        if (row_bytes > 0 && end - line_ > limits::workbook_bytes / row_bytes) {
            refuse_size(limits::workbook_bytes, "bytes of cells");
        }
        for (; line_ < end && !runs.empty(); ++line_) {
            for (const Run& run : runs) {
                const std::uint64_t down = stored_count(run.cell["number-rows-spanned"], 1);
                const std::uint64_t across = stored_count(run.cell["number-columns-spanned"], 1);
                const auto first = static_cast<std::size_t>(run.column);
                const auto last = static_cast<std::size_t>(run.column + across - 1);
                if (down * across > 1) grids_.add_merge({{line_, first}, {line_ + down - 1, last}});
                for (std::uint64_t i = 0; i < run.count; ++i) {
                    grids_.add_cell(line_, run.column + i, run.value);
                }
            }
            if (hidden) grids_.hide_row(line_);
        }
        line_ = end;
    }

    GridWriter& grids_;
    const std::set<std::string_view>& number_styles_;
    std::uint64_t line_ = 1;
};

}  // namespace

bool read_ods(const WorkbookParts& parts, GridWriter& grids) {
    const auto xml = parts("content.xml");
    if (!xml) return false;
    const XmlPart content(*xml);
    const XmlNode book = content.root().child("body").child("spreadsheet");
    if (!book) return false;

    std::set<std::string_view> hiding_styles;
    std::set<std::string_view> number_styles;
    for (const XmlNode style : content.root().child("automatic-styles").children("style")) {
        if (style.child("table-properties")["display"] == "false") {
            hiding_styles.insert(style["name"]);
        }
        if (!style["data-style-name"].empty()) number_styles.insert(style["name"]);
    }
    for (const XmlNode table : book.children("table")) {
        grids.start_sheet(table["name"], hiding_styles.contains(table["style-name"]));
        OdsRows(grids, number_styles).read(table, false);
    }
    return true;
}

}  // namespace coinwise::workbook
