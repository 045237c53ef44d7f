// Keeps a user's text plain text in every format that coinwise writes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace coinwise {

/// Valid UTF-8, with each damaged sequence replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

/// Safe on a terminal: control characters, but for \n and \t, are spelled out as in \u001B.
/// A mention that no front end has spelled comes out as it is typed on the command line.
std::string printable(std::string_view text);

/// For text and attribute values in HTML and SVG.
std::string escape_xml(std::string_view text);

/// For a paragraph or a table cell.
std::string escape_markdown(std::string_view text);

/// For the inside of a quoted Graphviz string.
std::string escape_dot(std::string_view text);

/// One cell, quoted if need be. Text that a spreadsheet would run as a formula gets a leading '.
std::string escape_csv(std::string_view text);

/// Columns on a terminal.
std::size_t display_width(std::string_view text);

/// `text` with <U+2060> in place of each character that could not be seen: an invisible one, a line
/// end, and any space but a single plain one between two words. With `only_ascii`, so too for each
/// character that another alphabet might mimic.
std::string unmistakable(std::string_view text, bool only_ascii = false);

}  // namespace coinwise
