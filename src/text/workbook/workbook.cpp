#include "text/workbook/workbook.hpp"

#include <fmt/format.h>

#include <sstream>

#include "base/limits/draw.hpp"
#include "base/limits/workbook.hpp"
#include "base/numbers.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace coinwise {

WorkbookParts zipped_parts(std::string_view archive) {
    return [archive, room = limits::workbook_bytes](
               const std::string& name) mutable -> std::optional<std::string> {
        using Status = Unzipped::Status;
        Unzipped part = unzip(archive, name, room);
        // Some archivers for Windows write its own mark between folders.
        if (part.status == Status::missing) {
            part = unzip(archive, replace_all(name, "/", "\\"), room);
        }
        if (part.status == Status::missing) return std::nullopt;
        if (part.status == Status::damaged) workbook::refuse_damage();
        if (part.status == Status::too_large) {
            workbook::refuse_size(limits::workbook_bytes, "bytes unpacked");
        }
        room -= part.bytes.size();
        return std::move(part.bytes);
    };
}

std::vector<SheetText> read_workbook(const WorkbookParts& parts) {
    workbook::GridWriter grids;
    if (!read_xlsx(parts, grids) && !read_ods(parts, grids)) {
        throw Error(
            "this is a document or an archive, not a workbook that can be read; save the list as "
            ".xlsx, .ods, CSV or plain text");
    }
    return grids.take_sheets();
}

namespace workbook {
namespace {

/// With \r for each line break, and a space for any other control character.
std::string cell_text(std::string_view value) {
    std::string text;
    char previous = 0;
    for (const char c : value) {
        if (c != '\n') text += c == '\r' || static_cast<unsigned char>(c) >= ' ' ? c : ' ';
        if (c == '\n' && previous != '\r') text += '\r';
        previous = c;
    }
    return std::string(trim(text));
}

}  // namespace

void refuse_damage() {
    throw Error(
        "this workbook is damaged, cut off or locked by a password; open it and save it again, or "
        "export it as CSV");
}

void refuse_size(std::uint64_t limit, std::string_view of_what) {
    throw LimitError(fmt::format("this workbook is past the limit of {} {}; export the list as CSV",
                                 with_commas(limit), of_what));
}

double stored_number(std::string_view text) {
    if (const auto count = to_count(text)) return static_cast<double>(*count);
    std::istringstream stream{std::string(trim(text))};
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof()) refuse_damage();
    return number;
}

std::uint64_t stored_count(std::string_view text, std::uint64_t otherwise) {
    if (text.empty()) return otherwise;
    const auto count = to_count(trim(text));
    if (!count || *count > UINT32_MAX) refuse_damage();
    return *count;
}

void GridWriter::start_sheet(std::string_view name, bool hidden) {
    if (sheets_.size() == limits::workbook_sheets) refuse_size(limits::workbook_sheets, "sheets");
    sheets_.push_back({.name = cell_text(name), .is_grid = true, .hidden = hidden});
    end_ = {.line = 1};
    merges_ = {};
}

void GridWriter::spend(std::uint64_t bytes) {
    bytes_ += bytes;
    if (bytes_ > limits::workbook_bytes) refuse_size(limits::workbook_bytes, "bytes of cells");
}

void GridWriter::add_merge(const SheetText::Merge& merge) {
    if (merge.last.line < merge.first.line || merge.last.column < merge.first.column) {
        refuse_damage();
    }
    spend(sizeof(merge));
    sheets_.back().merges.push_back(merge);
}

void GridWriter::add_cell(std::uint64_t row, std::uint64_t column, const CellValue& value) {
    spend(value.shown.size() + value.stored.size() + value.format.size());
    const std::string cell = cell_text(value.shown);
    if (cell.empty()) return;
    if (row > limits::list_rows) refuse_size(limits::list_rows, "rows");
    if (column >= limits::list_columns) refuse_size(limits::list_columns, "columns");
    SheetText& sheet = sheets_.back();
    const SheetText::Cell place{row, static_cast<std::size_t>(column)};
    if (row < end_.line || (place <= end_ && !sheet.text.empty())) refuse_damage();
    if (const auto merge = merges_.at(sheet, place)) {
        if (sheet.merges[*merge].first != place) return;  // the merge hides it
        sheet.merges[*merge].text = replace_all(cell, "\r", " ");
    }
    const std::uint64_t tabs = row == end_.line ? column - end_.column : column;
    spend(row - end_.line + tabs);
    sheet.text.append(row - end_.line, '\n').append(tabs, '\t');
    const bool needs_quotes = cell.starts_with('"') || cell.starts_with("=\"");
    sheet.text += needs_quotes ? '"' + replace_all(cell, "\"", "\"\"") + '"' : cell;
    if (!value.format.empty() || (!value.stored.empty() && value.stored != cell)) {
        spend(sizeof(SheetText::Formatted));
        sheet.formatted.push_back({place, cell_text(value.stored), cell_text(value.format)});
    }
    end_ = place;
}

void GridWriter::hide_row(std::uint64_t row) {
    SheetText& sheet = sheets_.back();
    if (end_.line == row && !sheet.text.empty()) sheet.hidden_lines.push_back(row);
}

}  // namespace workbook
}  // namespace coinwise
