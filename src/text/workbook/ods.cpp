// OpenDocument spreadsheets, as in ODF 1.3 part 3, chapter 9.
#include <algorithm>
#include <cmath>
#include <set>

#include "base/limits/workbook.hpp"
#include "base/text.hpp"
#include "text/workbook/formats.hpp"
#include "text/workbook/xml.hpp"

namespace coinwise::workbook {
namespace {

void append_paragraph(XmlNode paragraph, std::string& text) {
    constexpr std::uint64_t most_spaces = 20;  // more would let a few bytes fill the memory
    for (const XmlNode node : paragraph.children()) {
        const std::string_view name = node.name();
        if (name.empty()) text += node.text();
        if (name == "s") text.append(std::min(stored_count(node["c"], 1), most_spaces), ' ');
        if (name == "tab") text += ' ';
        if (name == "line-break") text += '\n';
        if (name != "annotation" && name != "ruby-text") append_paragraph(node, text);
    }
}

std::string shown_text(XmlNode cell) {
    std::string text;
    for (const XmlNode paragraph : cell.children("p")) {
        if (!text.empty()) text += '\n';
        append_paragraph(paragraph, text);
    }
    return text;
}

/// PT09H30M00S as 09:30:00. Any other form of duration stays as it is shown.
std::string duration_text(XmlNode cell) {
    const auto parts = split(cell["time-value"], "PTHMS");
    if (parts.size() != 3 || !is_digits(parts[0])) return shown_text(cell);
    const double seconds = std::clamp(stored_number(parts[2]), 0.0, 60.0);
    return clock_time(stored_count(parts[0], 0) * 3600 + stored_count(parts[1], 0) * 60 +
                      std::llround(seconds));
}

std::string ods_value(XmlNode cell) {
    const std::string_view type = cell["value-type"];
    if (cell.has("value-type", "error")) {
        const std::string shown = shown_text(cell);
        return shown.starts_with('#') ? shown : "#VALUE!";
    }
    if (type == "float" || type == "percentage" || type == "currency") {
        return shortest_number(cell["value"]);
    }
    if (type == "boolean") return cell["boolean-value"] == "true" ? "TRUE" : "FALSE";
    if (type == "date") return iso_date(cell["date-value"]);
    if (type == "time") return duration_text(cell);
    if (!cell["string-value"].empty()) return std::string(cell["string-value"]);
    if (type.empty() && !cell["formula"].empty() && !cell.child("p")) {
        return std::string(not_calculated);
    }
    return shown_text(cell);
}

/// A row or cell may stand for a million like it, so empty ones are only counted.
class OdsRows {
public:
    explicit OdsRows(GridWriter& grids) : grids_(grids) {}

    void read(XmlNode group) {
        for (const XmlNode node : group.children()) {
            const std::string_view name = node.name();
            if (name == "table-row") read_row(node);
            if (name == "table-header-rows" || name == "table-row-group" || name == "table-rows") {
                read(node);
            }
        }
    }

private:
    struct Run {
        std::uint64_t column;
        std::uint64_t count;
        std::string value;
    };

    std::vector<Run> filled_runs(XmlNode row) {
        std::vector<Run> runs;
        std::uint64_t column = 0;
        for (const XmlNode cell : row.children()) {
            if (!cell.name().ends_with("table-cell")) continue;
            const std::uint64_t count = stored_count(cell["number-columns-repeated"], 1);
            std::string value = cell.name() == "table-cell" ? ods_value(cell) : "";
            if (count > 0 && !trim(value).empty()) {
                runs.push_back({column, count, std::move(value)});
            }
            if (stored_count(cell["number-rows-spanned"], 1) > 1) grids_.mark_tall(line_, column);
            column += count;
        }
        return runs;
    }

    void read_row(XmlNode row) {
        const std::vector<Run> runs = filled_runs(row);
        const bool hidden = row["visibility"] == "collapse" || row["visibility"] == "filter";
        const std::uint64_t end = line_ + stored_count(row["number-rows-repeated"], 1);
        std::uint64_t row_bytes = 0;
        for (const Run& run : runs) row_bytes += run.count * (run.value.size() + 1);
        if (row_bytes > 0 && end - line_ > limits::workbook_bytes / row_bytes) {
            refuse_size(limits::workbook_bytes, "bytes of cells");
        }
        for (; line_ < end && !runs.empty(); ++line_) {
            for (const Run& run : runs) {
                for (std::uint64_t i = 0; i < run.count; ++i) {
                    grids_.add_cell(line_, run.column + i, run.value);
                }
            }
            if (hidden) grids_.hide_row(line_);
        }
        line_ = end;
    }

    GridWriter& grids_;
    std::uint64_t line_ = 1;
};

}  // namespace

bool read_ods(const WorkbookParts& parts, GridWriter& grids) {
    auto xml = parts("content.xml");
    if (!xml) return false;
    const XmlPart content(*xml);
    const XmlNode book = content.root().child("body").child("spreadsheet");
    if (!book) return false;

    std::set<std::string_view> hiding_styles;
    for (const XmlNode style : content.root().child("automatic-styles").children("style")) {
        if (style.child("table-properties")["display"] == "false") {
            hiding_styles.insert(style["name"]);
        }
    }
    for (const XmlNode table : book.children("table")) {
        grids.start_sheet(table["name"], hiding_styles.contains(table["style-name"]));
        OdsRows(grids).read(table);
    }
    return true;
}

}  // namespace coinwise::workbook
