// An explanation, written once and shown as terminal text, Markdown or a printable HTML page.
// Everything put into a document is plain text; the renderers escape it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "text/json.hpp"
#include "text/svg.hpp"

namespace coinwise {

struct Table {
    std::vector<std::string> header;  // may be empty
    std::vector<std::vector<std::string>> rows;
    std::string align;  // 'l' or 'r' for each column; left where it runs out
    std::string style;  // a class for the HTML table
};

/// Of each column on a terminal.
std::vector<std::size_t> column_widths(const Table& table);

/// Its lines, with two spaces between the columns.
std::string aligned(Table table);

/// A table that is wider than a terminal's `width`, as several that each repeat its first column.
/// It has a header, and all its rows are as long.
std::vector<Table> cut_into_bands(const Table& table, std::size_t width);

class Document {
public:
    enum class Rank : std::uint8_t { page, section, subsection };  // a page's heading starts one

    struct Heading {
        std::string text;
        Rank rank = Rank::section;
    };
    struct Paragraph {
        std::string text;
    };
    struct Listing {
        std::string text;
    };
    struct List {
        std::vector<std::string> items;
        bool numbered = false;
    };
    using Block = std::variant<Heading, Paragraph, Listing, List, Table, Svg>;

    Document& heading(std::string text, Rank rank = Rank::section) {
        return add(Heading{std::move(text), rank});
    }

    /// Wrapped to the width of a terminal. A \n forces a break.
    Document& paragraph(std::string text) { return add(Paragraph{std::move(text)}); }

    /// Lines kept as they are, in a fixed-width font.
    Document& listing(std::string text);

    Document& bullets(std::vector<std::string> items) { return add(List{std::move(items), false}); }
    Document& steps(std::vector<std::string> items) { return add(List{std::move(items), true}); }
    Document& table(Table table) { return add(std::move(table)); }

    /// Shown in HTML only.
    Document& picture(Svg picture) { return add(std::move(picture)); }

    Document& append(const Document& more);

    /// A heading, and `body` with its own headings ranked below that.
    Document& section(std::string title, Document body);

    const std::vector<Block>& blocks() const { return blocks_; }

private:
    Document& add(Block block);

    std::vector<Block> blocks_;
};

std::string to_text(const Document& document);
std::string to_markdown(const Document& document, std::string_view title);

/// A whole page that needs no other file. `css` is added to the common style.
std::string to_html(const Document& document, std::string_view title, std::string_view css = {});

std::string to_csv(const Table& table);

/// `text` broken at spaces into lines of at most `width` columns, where its words allow.
std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// For the page to draw.
Json blocks_json(const Document& document, const Spelling& spell = as_typed);

}  // namespace coinwise
