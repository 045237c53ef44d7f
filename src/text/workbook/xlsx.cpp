// Office Open XML, as in ECMA-376 part 1, chapter 18.
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "base/limits/workbook.hpp"
#include "base/text.hpp"
#include "text/workbook/formats.hpp"
#include "text/workbook/xlsx_dates.hpp"
#include "text/workbook/xml.hpp"

namespace coinwise::workbook {
namespace {

/// How one part names another.
struct Relation {
    std::string id;
    std::string kind;  // "worksheet", "styles"
    std::string part;
};

std::vector<Relation> relations_of(const WorkbookParts& parts, const std::string& part) {
    constexpr std::size_t longest_folder = 50;
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    auto xml = parts(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    if (!xml) return {};
    const XmlPart list(*xml);
    std::vector<Relation> relations;
    for (const XmlNode node : list.root().children("Relationship")) {
        const std::string type(node["Type"]);
        const std::string target(node["Target"]);
        if (target.empty() || folder.size() > longest_folder) refuse_damage();
        relations.push_back({std::string(node["Id"]), type.substr(type.rfind('/') + 1),
                             target.starts_with('/') ? target.substr(1) : folder + target});
    }
    return relations;
}

const Relation* relation_with(const std::vector<Relation>& relations, std::string Relation::* field,
                              std::string_view value) {
    const auto found = std::find_if(relations.begin(), relations.end(),
                                    [&](const Relation& one) { return one.*field == value; });
    return found == relations.end() ? nullptr : &*found;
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
    std::string text(item.child("t").text());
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

struct Worksheets {
    std::vector<std::string> shared_strings;
    NumberStyles styles;

    std::string value(XmlNode cell) const {
        const std::string_view type = cell["t"];
        const std::string stored = cell.child("v").text();
        if (type == "inlineStr" && cell.child("is")) return rich_text(cell.child("is"));
        if (type == "str" && cell.child("v")) return unescaped(stored);
        if (stored.empty()) return std::string(cell.child("f") ? not_calculated : "");
        if (type == "b") return is_true(stored) ? "TRUE" : "FALSE";
        if (type == "d") return iso_date(stored);
        if (type == "s") {
            const std::uint64_t index = stored_count(stored, 0);
            if (index >= shared_strings.size()) refuse_damage();
            return shared_strings[index];
        }
        if (!type.empty() && type != "n") return std::string(stored);
        return styles.text(stored, stored_count(cell["s"], 0));
    }

    void read(XmlNode sheet, GridWriter& grids) const {
        std::uint64_t line = 0;
        for (const XmlNode row : sheet.child("sheetData").children("row")) {
            line = stored_count(row["r"], line + 1);
            std::size_t column = 0;
            for (const XmlNode cell : row.children("c")) {
                if (!cell["r"].empty()) column = cell_at(cell["r"]).column;
                grids.add_cell(line, column++, value(cell));
            }
            if (is_true(row["hidden"])) grids.hide_row(line);
        }
        for (const XmlNode merged : sheet.child("mergeCells").children("mergeCell")) {
            const auto corners = split(merged["ref"], ":");
            if (corners.size() != 2) continue;
            const SheetText::Cell top = cell_at(corners[0]);
            if (cell_at(corners[1]).line > top.line) grids.mark_tall(top.line, top.column);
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
    Worksheets worksheets;
    if (const Relation* strings = relation_with(relations, &Relation::kind, "sharedStrings")) {
        const XmlPart table = required_part(parts, strings->part);
        for (const XmlNode item : table.root().children("si")) {
            worksheets.shared_strings.push_back(rich_text(item));
        }
    }
    if (const Relation* styles = relation_with(relations, &Relation::kind, "styles")) {
        worksheets.styles =
            NumberStyles(required_part(parts, styles->part).root(), book->counts_from_1904);
    }
    for (const Contents::Tab& tab : book->tabs) {
        const Relation* relation = relation_with(relations, &Relation::id, tab.id);
        if (relation == nullptr) refuse_damage();
        grids.start_sheet(tab.name, tab.hidden);
        if (relation->kind != "worksheet") continue;  // a chart
        worksheets.read(required_part(parts, relation->part).root(), grids);
    }
    return true;
}

}  // namespace coinwise::workbook
