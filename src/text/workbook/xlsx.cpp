// Office Open XML, as in ECMA-376 part 1, chapter 18.
#include <utf8.h>

#include <charconv>
#include <iterator>
#include <map>

#include "base/limits/workbook.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/workbook/number_format.hpp"
#include "text/workbook/workbook.hpp"
#include "text/workbook/xml.hpp"

namespace coinwise::workbook {
namespace {

/// How one part names another.
struct Relation {
    std::string id;
    std::string kind;  // "worksheet", "styles"
    std::string part;
};

/// The part that `target`, a relative address, names from within `folder`.
std::string part_at(const std::string& folder, std::string_view target) {
    std::string path = replace_all(replace_all(std::string(target), "\\", "/"), "%20", " ");
    if (!path.starts_with('/')) path.insert(0, folder);
    std::vector<std::string> steps;
    for (const std::string_view step : split(path, "/")) {
        if (step == ".." && !steps.empty()) steps.pop_back();
        if (step != "." && step != "..") steps.emplace_back(step);
    }
    return join(steps, "/");
}

std::vector<Relation> relations_of(const WorkbookParts& parts, const std::string& part) {
    constexpr std::size_t longest_folder = 50;
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    auto xml = parts(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    if (!xml) return {};
    const XmlPart list(*xml);
    std::vector<Relation> relations;
    for (const XmlNode node : list.root().children("Relationship")) {
        const std::string type(node["Type"]);
        if (folder.size() > longest_folder) refuse_damage();
        relations.push_back({std::string(node["Id"]), type.substr(type.rfind('/') + 1),
                             part_at(folder, node["Target"])});
    }
    return relations;
}

const Relation* relation_with(const std::vector<Relation>& relations, std::string Relation::* field,
                              std::string_view value) {
    return first_where(relations, [&](const Relation& one) { return one.*field == value; });
}

XmlPart required_part(const WorkbookParts& parts, const std::string& name) {
    auto xml = parts(name);
    if (!xml) refuse_damage();
    return XmlPart(*xml);
}

/// Undoes _x000D_, which stands for a unit of UTF-16.
std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        std::u16string units;
        for (; text.size() >= 7 && text.starts_with("_x") && text[6] == '_';
             text.remove_prefix(7)) {
            std::uint16_t unit = 0;
            if (std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6]) break;
            units += static_cast<char16_t>(unit);
        }
        try {
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(plain));
        } catch (const utf8::exception&) {
            refuse_damage();
        }
        const std::string_view literal = text.substr(0, text.find('_', 1));
        plain += literal;
        text.remove_prefix(literal.size());
    }
    return plain;
}

/// Its runs, without the phonetic guides that Japanese names carry.
std::string rich_text(XmlNode item) {
    std::string text = item.child("t").text();
    for (const XmlNode run : item.children("r")) text += run.child("t").text();
    return unescaped(text);
}

/// "C7" is line 7, column 2.
SheetText::Cell cell_at(std::string_view reference) {
    const std::size_t letters = reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters == 0 || letters > 3) refuse_damage();
    std::size_t column = 0;
    for (const char letter : reference.substr(0, letters)) column = column * 26 + letter - 'A' + 1;
    return {stored_count(reference.substr(letters), 0), column - 1};
}

bool is_true(std::string_view flag) {
    return flag == "1" || flag == "true";
}

/// What is kept of the main part, so that only one part's nodes are ever in memory.
struct Contents {
    struct Tab {
        std::string name;
        std::string id;
        bool hidden = false;
    };

    std::vector<Tab> tabs;
    bool counts_from_1904 = false;
};

std::optional<Contents> contents_of(XmlNode book) {
    if (book.name() != "workbook") return std::nullopt;
    Contents contents{.counts_from_1904 = is_true(book.child("workbookPr")["date1904"])};
    for (const XmlNode sheet : book.child("sheets").children("sheet")) {
        const bool hidden = sheet["state"] == "hidden" || sheet["state"] == "veryHidden";
        contents.tabs.push_back({unescaped(sheet["name"]), std::string(sheet["id"]), hidden});
        if (contents.tabs.size() > limits::workbook_sheets) break;
    }
    return contents;
}

/// The format of each style of cell.
std::vector<NumberFormat> formats_in(XmlNode style_sheet) {
    constexpr std::size_t most_styles = 65'536;
    std::map<std::uint64_t, std::string_view> codes;
    for (const XmlNode format : style_sheet.child("numFmts").children("numFmt")) {
        codes[stored_count(format["numFmtId"], 0)] = format["formatCode"];
    }
    std::vector<NumberFormat> formats;
    for (const XmlNode style : style_sheet.child("cellXfs").children("xf")) {
        if (formats.size() == most_styles) refuse_damage();
        const std::uint64_t id = stored_count(style["numFmtId"], 0);
        formats.push_back(codes[id].empty() ? NumberFormat::built_in(id) : NumberFormat(codes[id]));
    }
    return formats;
}

void read_merges(XmlNode sheet, GridWriter& grids) {
    std::map<SheetText::Cell, SheetText::Cell> corners;
    for (const XmlNode merge : sheet.child("mergeCells").children("mergeCell")) {
        const auto ends = split(merge["ref"], ":");
        if (ends.size() == 2) corners[cell_at(ends[0])] = cell_at(ends[1]);
    }
    for (const auto& [first, last] : corners) grids.add_merge({first, last});
}

struct Worksheets {
    bool counts_from_1904 = false;
    std::vector<std::string> shared_strings;
    std::vector<NumberFormat> formats;
    NumberFormat general{"General"};

    CellValue value(XmlNode cell) const {
        const std::string_view type = cell["t"];
        const std::string stored = cell.child("v").text();
        const std::uint64_t style = stored_count(cell["s"], 0);
        const NumberFormat& format = style < formats.size() ? formats[style] : general;
        if (cell.child("is")) return format.of_text(rich_text(cell.child("is")));
        if (type == "str" && cell.child("v")) return format.of_text(unescaped(stored));
        if (stored.empty()) return {std::string(cell.child("f") ? not_calculated : "")};
        if (type == "b") return {is_true(stored) ? "TRUE" : "FALSE"};
        if (type == "d") return {iso_date(stored)};
        if (type == "s") {
            const std::uint64_t index = stored_count(stored, 0);
            if (index >= shared_strings.size()) refuse_damage();
            return format.of_text(shared_strings[index]);
        }
        if (!type.empty() && type != "n") return {stored};
        return format.of_number(stored_number(stored), counts_from_1904);
    }

    void read(XmlNode sheet, GridWriter& grids) const {
        read_merges(sheet, grids);
        std::uint64_t line = 0;
        for (const XmlNode row : sheet.child("sheetData").children("row")) {
            line = stored_count(row["r"], line + 1);
            std::size_t column = 0;
            for (const XmlNode cell : row.children("c")) {
                if (!cell["r"].empty()) column = cell_at(cell["r"]).column;
                grids.add_cell(line, column++, value(cell));
            }
            const bool is_flat = !row["ht"].empty() && stored_number(row["ht"]) == 0;
            if (is_true(row["hidden"]) || (is_flat && is_true(row["customHeight"]))) {
                grids.hide_row(line);
            }
        }
    }
};

}  // namespace

bool read_xlsx(const WorkbookParts& parts, GridWriter& grids) {
    const std::vector<Relation> package = relations_of(parts, "");
    const Relation* document = relation_with(package, &Relation::kind, "officeDocument");
    if (document == nullptr || !document->part.ends_with(".xml")) return false;
    const std::optional<Contents> book = contents_of(required_part(parts, document->part).root());
    if (!book) return false;

    const std::vector<Relation> relations = relations_of(parts, document->part);
    Worksheets worksheets{.counts_from_1904 = book->counts_from_1904};
    if (const Relation* strings = relation_with(relations, &Relation::kind, "sharedStrings")) {
        const XmlPart table = required_part(parts, strings->part);
        worksheets.shared_strings = mapped(table.root().children("si"), rich_text);
    }
    if (const Relation* styles = relation_with(relations, &Relation::kind, "styles")) {
        worksheets.formats = formats_in(required_part(parts, styles->part).root());
    }
    for (const Contents::Tab& tab : book->tabs) {
        if (tab.id.empty()) continue;  // a module of macros
        const Relation* relation = relation_with(relations, &Relation::id, tab.id);
        if (relation == nullptr) refuse_damage();
        grids.start_sheet(tab.name, tab.hidden);
        if (relation->kind != "worksheet") continue;  // a chart
        worksheets.read(required_part(parts, relation->part).root(), grids);
    }
    return true;
}

}  // namespace coinwise::workbook
