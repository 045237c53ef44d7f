#include "text/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/escape.hpp"

namespace coinwise {
namespace {

bool is_to_the_right(const Table& table, std::size_t column) {
    return column < table.align.size() && table.align[column] == 'r';
}

// On an 80-column terminal

constexpr std::size_t terminal_width = 79;

/// Wrapped text whose first line follows `lead`, and whose other lines align under it.
std::string hanging(const std::string& lead, std::string_view text) {
    return lead +
           join(wrap(printable(text), terminal_width - lead.size()),
                "\n" + std::string(lead.size(), ' ')) +
           "\n";
}

std::string on_one_line(std::string_view cell) {
    std::string line = printable(cell);
    std::replace_if(line.begin(), line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
    return line;
}

std::string indented(std::string_view lines) {
    std::string out;
    while (!lines.empty()) {
        const std::size_t length = lines.find('\n') + 1;
        out.append(length > 1 ? "  " : "").append(lines.substr(0, length));
        lines.remove_prefix(length);
    }
    return out;
}

struct TextRenderer {
    std::string operator()(const Document::Heading& heading) const {
        return hanging("", heading.text);
    }

    std::string operator()(const Document::Paragraph& paragraph) const {
        return hanging("", paragraph.text);
    }

    std::string operator()(const Document::Listing& listing) const {
        return indented(printable(listing.text));
    }

    std::string operator()(const Document::List& list) const {
        std::string out;
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            out += hanging(list.numbered ? "  " + std::to_string(i + 1) + ". " : "  - ",
                           list.items[i]);
        }
        return out;
    }

    std::string operator()(const Table& table) const { return indented(aligned(table)); }

    std::string operator()(const Svg& /*picture*/) const { return {}; }
};

// As GitHub-flavoured Markdown

std::string markdown_row(const std::vector<std::string>& cells, std::size_t columns) {
    std::string row = "|";
    for (std::size_t i = 0; i < columns; ++i) {
        row += " " + (i < cells.size() ? escape_markdown(cells[i]) : "") + " |";
    }
    return row + "\n";
}

struct MarkdownRenderer {
    std::string operator()(const Document::Heading& heading) const {
        const std::string line = std::string(static_cast<std::size_t>(heading.rank) + 1, '#') +
                                 " " + escape_markdown(heading.text) + "\n";
        return (heading.rank == Document::Rank::page
                    ? "<div style=\"break-before: page\"></div>\n\n"
                    : "") +
               line;
    }

    std::string operator()(const Document::Paragraph& paragraph) const {
        return escape_markdown(paragraph.text) + "\n";
    }

    std::string operator()(const Document::Listing& listing) const {
        std::string fence = "```";
        while (listing.text.find(fence) != std::string::npos) fence += fence;
        return fence + "\n" + printable(listing.text) + fence + "\n";
    }

    std::string operator()(const Document::List& list) const {
        std::string out;
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            out += list.numbered ? std::to_string(i + 1) + ". " : "- ";
            out += escape_markdown(list.items[i]) + "\n";
        }
        return out;
    }

    std::string operator()(const Table& table) const {
        std::size_t columns = table.header.size();
        for (const auto& row : table.rows) columns = std::max(columns, row.size());
        std::string out = markdown_row(table.header, columns) + "|";
        for (std::size_t i = 0; i < columns; ++i) {
            out += is_to_the_right(table, i) ? "--:|" : "---|";
        }
        out += "\n";
        for (const auto& row : table.rows) out += markdown_row(row, columns);
        return out;
    }

    std::string operator()(const Svg& /*picture*/) const { return {}; }
};

// As one self-contained page that prints well in black and white

constexpr std::string_view common_style = R"(
@page { margin: 12mm; }
body { font: 11pt/1.4 Helvetica, Arial, "Liberation Sans", sans-serif; color: #000;
       background: #fff; max-width: 186mm; margin: 1.5em auto; padding: 0 1em; }
h1 { font-size: 1.6em; margin: 0 0 .4em; }
* + h1 { margin-top: 2em; break-before: page; }
h2, h3 { font-size: 1.15em; margin: .9em 0 .25em; break-after: avoid; }
h3 { font-size: 1em; }
p, ol, ul, pre, table { margin: .45em 0; }
p, li, td { white-space: pre-line; overflow-wrap: break-word; }
pre { font: .9em/1.3 "DejaVu Sans Mono", Consolas, monospace; white-space: pre-wrap; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { border: 1px solid #777; padding: .15em .55em; text-align: left; }
th { background: #eee; }
tr, svg { break-inside: avoid; }
.r { text-align: right; }
svg { display: block; max-width: 100%; height: auto; margin: .5em auto; }
@media print { body { margin: 0 auto; padding: 0; } * + h1 { margin-top: 0; } }
)";

std::string element(std::string_view tag, std::string_view text) {
    return fmt::format("<{0}>{1}</{0}>\n", tag, escape_xml(text));
}

std::string html_row(std::string_view tag, const std::vector<std::string>& cells,
                     const Table& table) {
    std::string row = "<tr>";
    for (std::size_t i = 0; i < cells.size(); ++i) {
        row += fmt::format("<{0}{1}>{2}</{0}>", tag,
                           is_to_the_right(table, i) ? R"( class="r")" : "", escape_xml(cells[i]));
    }
    return row + "</tr>\n";
}

struct HtmlRenderer {
    std::string operator()(const Document::Heading& block) const {
        return element(fmt::format("h{}", static_cast<int>(block.rank) + 1), block.text);
    }

    std::string operator()(const Document::Paragraph& block) const {
        return element("p", block.text);
    }

    std::string operator()(const Document::Listing& block) const {
        return element("pre", block.text);
    }

    std::string operator()(const Document::List& list) const {
        std::string items;
        for (const std::string& item : list.items) items += element("li", item);
        return fmt::format("<{0}>\n{1}</{0}>\n", list.numbered ? "ol" : "ul", items);
    }

    std::string operator()(const Table& table) const {
        std::string out = table.style.empty()
                              ? "<table>\n"
                              : fmt::format("<table class=\"{}\">\n", escape_xml(table.style));
        if (!table.header.empty()) {
            out += "<thead>" + html_row("th", table.header, table) + "</thead>\n";
        }
        for (const auto& row : table.rows) out += html_row("td", row, table);
        return out + "</table>\n";
    }

    std::string operator()(const Svg& picture) const { return picture.str(); }
};

// As JSON

struct BlockWriter {
    const Spelling& spell;

    Json words(std::string_view kind, const std::string& text) const {
        return Json::object({{"kind", kind}, {"text", spelled(text, spell)}});
    }

    Json texts(const std::vector<std::string>& cells) const {
        return mapped(cells, [&](const std::string& cell) { return Json(spelled(cell, spell)); });
    }

    Json operator()(const Document::Heading& block) const { return words("heading", block.text); }
    Json operator()(const Document::Paragraph& block) const {
        return words("paragraph", block.text);
    }
    Json operator()(const Document::Listing& block) const { return words("listing", block.text); }
    Json operator()(const Svg& picture) const { return words("picture", picture.str()); }

    Json operator()(const Document::List& list) const {
        return Json::object(
            {{"kind", "list"}, {"numbered", list.numbered}, {"items", texts(list.items)}});
    }

    Json operator()(const Table& table) const {
        return Json::object({{"kind", "table"}, {"header", table.header}, {"align", table.align}})
            .set("rows", mapped(table.rows, [&](const auto& row) { return texts(row); }));
    }
};

}  // namespace

Document& Document::add(Block block) {
    blocks_.push_back(std::move(block));
    return *this;
}

Document& Document::listing(std::string text) {
    if (!text.ends_with('\n')) text += '\n';
    return add(Listing{std::move(text)});
}

Document& Document::append(const Document& more) {
    blocks_.insert(blocks_.end(), more.blocks_.begin(), more.blocks_.end());
    return *this;
}

Document& Document::section(std::string title, Document body) {
    heading(std::move(title));
    for (Block& block : body.blocks_) {
        if (auto* inner = std::get_if<Heading>(&block)) inner->rank = Rank::subsection;
        add(std::move(block));
    }
    return *this;
}

std::vector<std::size_t> column_widths(const Table& table) {
    std::vector<std::size_t> widths = mapped(table.header, display_width);
    for (const auto& row : table.rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], display_width(row[i]));
        }
    }
    return widths;
}

std::string aligned(Table table) {
    if (!table.header.empty()) {
        table.rows.insert(table.rows.begin(), std::exchange(table.header, {}));
    }
    for (auto& row : table.rows) std::transform(row.begin(), row.end(), row.begin(), on_one_line);
    const std::vector<std::size_t> widths = column_widths(table);
    std::string out;
    for (const auto& row : table.rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string gap(widths[i] - display_width(row[i]), ' ');
            line += (is_to_the_right(table, i) ? gap + row[i] : row[i] + gap) + "  ";
        }
        out += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return out;
}

std::vector<Table> cut_into_bands(const Table& table, std::size_t width) {
    const auto lengths = mapped(column_widths(table), [](std::size_t one) { return one + 2; });
    std::vector<Table> bands;
    for (std::size_t first = 1, end = 1; first < lengths.size(); first = end) {
        std::size_t filled = lengths[0] + lengths[end++];
        while (end < lengths.size() && filled + lengths[end] <= width) filled += lengths[end++];
        const auto cut = [&]<class Cells>(const Cells& cells) {
            Cells kept(cells.begin() + first - 1, cells.begin() + end);
            kept.front() = cells.front();
            return kept;
        };
        bands.push_back(
            {cut(table.header), mapped(table.rows, cut), cut(table.align), table.style});
    }
    return bands;
}

std::string to_csv(const Table& table) {
    std::string out =
        table.header.empty() ? "" : join(mapped(table.header, escape_csv), ",") + "\n";
    for (const auto& row : table.rows) out += join(mapped(row, escape_csv), ",") + "\n";
    // Without its mark, Excel takes UTF-8 for the local encoding.
    return is_ascii(out) ? out : "\uFEFF" + out;
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (const std::string_view forced_line : split(text, "\n")) {
        std::size_t column = 0;
        lines.emplace_back();
        for (const std::string_view word : split(forced_line, " ")) {
            const std::size_t length = display_width(word);
            if (column > 0 && column + 1 + length > width) {
                lines.emplace_back();
                column = 0;
            }
            lines.back().append(column > 0 ? " " : "").append(word);
            column += length + (column > 0 ? 1 : 0);
        }
    }
    return lines;
}

std::string to_text(const Document& document) {
    std::string out;
    bool after_heading = false;
    for (const Document::Block& block : document.blocks()) {
        const std::string text = std::visit(TextRenderer(), block);
        if (text.empty()) continue;
        if (!out.empty() && !after_heading) out += '\n';
        out += text;
        after_heading = std::holds_alternative<Document::Heading>(block);
    }
    return out;
}

std::string to_markdown(const Document& document, std::string_view title) {
    std::string out = "# " + escape_markdown(title) + "\n";
    for (const Document::Block& block : document.blocks()) {
        const std::string text = std::visit(MarkdownRenderer(), block);
        if (!text.empty()) out += "\n" + text;
    }
    return out;
}

std::string to_html(const Document& document, std::string_view title, std::string_view css) {
    std::string body;
    for (const Document::Block& block : document.blocks()) {
        body += std::visit(HtmlRenderer(), block);
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}{2}</style>
</head>
<body>
<h1>{0}</h1>
{3}</body>
</html>
)",
                       escape_xml(title), common_style, css, body);
}

Json blocks_json(const Document& document, const Spelling& spell) {
    return mapped(document.blocks(),
                  [&](const auto& block) { return std::visit(BlockWriter{spell}, block); });
}

}  // namespace coinwise
