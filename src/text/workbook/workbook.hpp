// Workbooks in the formats of Excel (.xlsx) and OpenDocument (.ods): zip archives of XML parts.
// Each cell gives what a spreadsheet shows in it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/sheet.hpp"

namespace coinwise {

/// The part of that name, if there is one.
using WorkbookParts = std::function<std::optional<std::string>(const std::string& name)>;

/// `archive` must outlive the result, which throws Error on damage and past the limit.
WorkbookParts zipped_parts(std::string_view archive);

std::vector<SheetText> read_workbook(const WorkbookParts& parts);

namespace workbook {

[[noreturn]] void refuse_damage();
[[noreturn]] void refuse_size(std::uint64_t limit, std::string_view of_what);

double stored_number(std::string_view text);

/// A count in an attribute, or `otherwise` if there is none.
std::uint64_t stored_count(std::string_view text, std::uint64_t otherwise);

/// Stands for a formula that was saved without its result. It reads as a spreadsheet's error.
inline constexpr std::string_view not_calculated = "#NOT_CALCULATED!";

struct CellValue {
    std::string shown;
    std::string stored;  // empty if it is the same
    std::string format;  // one that could not be applied
};

/// Makes the text of each sheet. Rows count from 1 and columns from 0, and all comes in reading
/// order: a merge before its cells, and a row's cells before it is hidden.
class GridWriter {
public:
    void start_sheet(std::string_view name, bool hidden);
    void add_merge(const SheetText::Merge& merge);
    void add_cell(std::uint64_t row, std::uint64_t column, const CellValue& value);
    void hide_row(std::uint64_t row);

    /// Counts bytes against the limit, before they are made.
    void spend(std::uint64_t bytes);

    std::vector<SheetText> take_sheets() { return std::move(sheets_); }

private:
    std::vector<SheetText> sheets_;
    SheetText::Cell end_;  // where the latest sheet's text has reached
    MergeFinder merges_;
    std::uint64_t bytes_ = 0;
};

/// Each returns false, having written nothing, if the parts are not of its format.
bool read_xlsx(const WorkbookParts& parts, GridWriter& grids);
bool read_ods(const WorkbookParts& parts, GridWriter& grids);

}  // namespace workbook
}  // namespace coinwise
