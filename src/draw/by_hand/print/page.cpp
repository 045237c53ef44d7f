// Laying a sheet out: on a terminal, in Markdown, and on one page of A4 or Letter.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/print/parts.hpp"

namespace coinwise::draw::by_hand {
namespace {

// Inside 12 mm margins: the width of A4, and the height of Letter less a line to spare.
constexpr int page_width = 52'700;
constexpr int page_height = 71'200;
constexpr int pixel = 75;

constexpr std::string_view sheet_css = R"(
h1 { font-size: 1.6em; margin: 0; }
h2 { font-size: 1.1em; margin: .6em 0 0; }
p, ol, ul, table, svg { margin: .3em 0; }
ol, ul { padding-left: 1.6em; }
th, td { padding: .05em .4em; white-space: nowrap; border-color: #999; }
.rows { width: 100%; }
.rows td { vertical-align: top; }
.rows td:first-child, .lines td:nth-child(4n+1), .keyed td:first-child { font-weight: bold; }
.rows td:last-child { white-space: normal; }
.lines td { border-width: 0 1px; padding: .05em .6em; }
.lines { border-bottom: 1px solid #999; }
.lines td:nth-child(4n+1):not(:empty), .lines td:nth-child(4n+1):not(:empty) + td,
.lines td:nth-child(4n+1):not(:empty) + td + td { border-top-width: 1px; }
.boxes { width: 100%; }
.boxes td:empty { height: 1.9em; }
.pascal td:not(.r) { font-weight: bold; background: #eee; }
.pascal tr:nth-child(even) .r { background: #f6f6f6; }
)";

/// Gives the height of a block. The gap after it is the same for all.
struct PageRuler {
    int em;

    int line() const { return em * 6 / 5; }

    int width_of(std::string_view text) const {
        // text_width is generous, and takes these for letters; a table of choices is full of them.
        const auto thin = std::count_if(text.begin(), text.end(), [](char c) {
            return std::string_view("|/(){}\xA0").find(c) != std::string_view::npos;
        });
        return (text_width(text, em) - static_cast<int>(thin) * em * 27 / 100) / 100 * 96;
    }

    int wrapped(std::string_view text, int width) const {
        int lines = 1;
        int filled = 0;
        for (const std::string_view word : split(text)) {
            const int more = width_of(word) + em * 28 / 100;
            if (filled + more > width) {
                ++lines;
                filled = 0;
            }
            filled += more;
        }
        return lines * line();
    }

    int operator()(const Document::Heading& /*heading*/) const { return line() * 11 / 10 + em / 3; }
    int operator()(const Document::Paragraph& one) const {
        const auto breaks = static_cast<int>(std::count(one.text.begin(), one.text.end(), '\n'));
        return wrapped(one.text, page_width) + breaks * line();
    }
    int operator()(const Document::Listing& /*listing*/) const { return page_height; }
    int operator()(const Svg& picture) const { return picture.height() * pixel; }

    int operator()(const Document::List& list) const {
        int height = 0;
        for (const std::string& item : list.items) height += wrapped(item, page_width - 2 * em);
        return height;
    }

    int operator()(const Table& table) const {
        auto widths =
            mapped(table.header, [&](const auto& cell) { return width_of(cell) * 11 / 10; });
        for (const auto& row : table.rows) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                widths[i] = std::max(widths[i], width_of(row[i]));
            }
        }
        const int padding = (table.style == "lines" ? 12 : 8) * em / 10 + pixel;
        const int last_width = page_width - padding * static_cast<int>(widths.size()) -
                               std::accumulate(widths.begin(), widths.end() - 1, 0);
        const bool wraps = table.style == "rows";
        if (last_width < (wraps ? page_width / 2 : widths.back())) return page_height;

        const int rule = em / 10 + pixel;
        int height = line() + rule;
        for (const auto& row : table.rows) {
            const bool is_box = table.style.starts_with("boxes") && row.back().empty();
            if (table.style == "lines" && row.front().empty()) height -= pixel / 2;
            height += rule + std::max(wraps ? wrapped(row.back(), last_width) : line(),
                                      is_box ? 2 * em : 0);
        }
        return height;
    }
};

/// With the gap before each column.
std::size_t table_length(const Table& table) {
    const std::vector<std::size_t> widths = column_widths(table);
    return std::accumulate(widths.begin(), widths.end(), 2 * widths.size());
}

Table fold_into(const Table& table, std::size_t parts) {
    const std::size_t columns = table.header.size() + 1;  // with a blank one to part them
    Table folded{.style = table.style};
    std::size_t next = 0;
    for (std::size_t part = 0; part < parts && next < table.rows.size(); ++part) {
        if (part > 0) folded.header.emplace_back();
        folded.header.insert(folded.header.end(), table.header.begin(), table.header.end());
        folded.align += table.align;
        folded.align.resize((part + 1) * columns, 'r');
        const std::size_t end = (table.rows.size() * (part + 1) + parts - 1) / parts;
        for (std::size_t i = 0;
             next < table.rows.size() && (next < end || table.rows[next][0].empty()); ++i, ++next) {
            if (i == folded.rows.size()) folded.rows.emplace_back();
            auto& row = folded.rows[i];
            row.resize(part * columns);
            row.insert(row.end(), table.rows[next].begin(), table.rows[next].end());
        }
    }
    for (auto& row : folded.rows) row.resize(folded.header.size());
    return folded;
}

}  // namespace

bool fits_a_page(const Document& document, int type_size) {
    const PageRuler ruler{type_size * 10};
    int height = ruler.line() * 16 / 10;
    for (const Document::Block& block : document.blocks()) {
        height += std::visit(ruler, block) + ruler.em * 3 / 10;
        if (height > page_height) return false;
    }
    return true;
}

std::string sheet_style(const Document& document, int smallest) {
    constexpr int largest = 110;
    int size = smallest;
    while (size < largest && fits_a_page(document, size + 5)) size += 5;
    return fmt::format("body {{ font-size: {}.{}pt; line-height: 1.2; }}{}", size / 10, size % 10,
                       sheet_css);
}

std::size_t table_lines(const Document& document) {
    std::size_t lines = 0;
    for (const Document::Block& block : document.blocks()) {
        if (const auto* table = std::get_if<Table>(&block)) lines += table->rows.size();
    }
    return lines;
}

std::size_t line_length(Medium medium) {
    return medium == Medium::terminal ? 79 : 128;
}

Table fold_side_by_side(const Table& table, std::size_t width, std::size_t most_parts) {
    for (std::size_t parts = most_parts; parts > 1; --parts) {
        Table folded = fold_into(table, parts);
        if (table_length(folded) <= width) return folded;
    }
    return table;
}

}  // namespace coinwise::draw::by_hand
