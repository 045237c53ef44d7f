#include "text/sheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "text/workbook/workbook.hpp"

namespace coinwise {
namespace {

/// Some programs export a web page, bare XML, DIF or SYLK, and may even call it .xls.
bool is_markup(std::string_view name, std::string_view text) {
    const std::string start = lower_case(trim(text).substr(0, 16));
    for (const std::string_view opening :
         {"<?xml ", "<!doctype html", "<html>", "<html ", "table\n0,1\n"}) {
        if (start.starts_with(opening)) return true;
    }
    if (text.starts_with("ID;P") && text.find("\nC;") != std::string_view::npos) return true;
    return start.starts_with('<') && lower_case(name).ends_with(".xls");
}

}  // namespace

const SheetText::Formatted* SheetText::formatted_at(Cell place) const {
    const auto found =
        std::partition_point(formatted.begin(), formatted.end(),
                             [&](const Formatted& one) { return one.place < place; });
    return found != formatted.end() && found->place == place ? &*found : nullptr;
}

std::optional<std::size_t> MergeFinder::at(const SheetText& sheet, SheetText::Cell cell) {
    for (; reached_ < sheet.merges.size() && sheet.merges[reached_].first.line <= cell.line;
         ++reached_) {
        const SheetText::Merge& merge = sheet.merges[reached_];
        latest_.erase(latest_.lower_bound(merge.first.column),
                      latest_.upper_bound(merge.last.column));
        latest_[merge.first.column] = reached_;
    }
    const auto after = latest_.upper_bound(cell.column);
    if (after == latest_.begin()) return std::nullopt;
    const std::size_t nearest = std::prev(after)->second;
    const SheetText::Cell last = sheet.merges[nearest].last;
    if (cell.line > last.line || cell.column > last.column) return std::nullopt;
    return nearest;
}

std::vector<SheetText> read_sheets(TextReader& text) {
    if (const auto archive = text.read_archive()) {
        return locating(text.name(), 0, [&] { return read_workbook(zipped_parts(*archive)); });
    }
    std::vector<SheetText> sheets(1);
    sheets[0].text = text.read_all();
    if (is_markup(text.name(), sheets[0].text)) {
        fail_at(
            text.name(), 0,
            "this is a web page or another kind of workbook; open it and save it as .xlsx or CSV");
    }
    return sheets;
}

}  // namespace coinwise
