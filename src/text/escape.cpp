#include "text/escape.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <iterator>

#include "base/errors.hpp"
#include "base/ranges.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace coinwise {
namespace {

constexpr bool between(char32_t c, char32_t first, char32_t last) {
    return c >= first && c <= last;
}

/// Controls, the marks that reverse the direction of what follows, and what XML forbids.
constexpr bool is_unprintable(char32_t c) {
    return (c < 0x20 && c != '\n' && c != '\t') || between(c, 0x7F, 0x9F) ||
           between(c, 0x202A, 0x202E) || between(c, 0x2066, 0x2069) || between(c, 0xFFFE, 0xFFFF);
}

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    const std::string valid = valid_utf8(text);
    for (auto at = valid.begin(); at != valid.end();) visit(char32_t{utf8::unchecked::next(at)});
}

/// The printable form of `text`, with each byte replaced by what `replace` gives for it.
template <class Replace>
std::string escaped(std::string_view text, Replace replace) {
    std::string out;
    for (const char c : printable(text)) out += replace(c);
    return out;
}

bool can_be_seen(char32_t code, const std::string& character) {
    // The separators of lines and paragraphs, Ogham's space, and the empty Braille cell.
    const bool is_blank = code == 0x2028 || code == 0x2029 || code == 0x1680 || code == 0x2800;
    return !is_blank && printable(character) == character && !trim(fold(character)).empty();
}

/// A spreadsheet may pass over space and what cannot be seen, and takes a full-width sign for its
/// plain form.
bool could_be_formula(const std::string& cell) {
    if (cell.empty() || (cell[0] >= 'A' && cell[0] <= 'z') || is_digit(cell[0])) return false;
    if (cell[0] == '-') return cell.find_first_not_of("0123456789./", 1) != std::string::npos;
    return cell[0] == '\t' || cell[0] == '\n' || trim(fold(cell)).find_first_of("=+-@") == 0;
}

}  // namespace

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (true) {
        const auto sound =
            static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
        valid += text.substr(0, sound);
        if (sound == text.size()) return valid;
        valid += "\uFFFD";
        text.remove_prefix(sound + 1);
    }
}

std::string printable(std::string_view text) {
    const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; };
    if (all_of(text, is_plain)) return std::string(text);
    std::string out;
    for_each_character(spelled(text, as_typed), [&](char32_t c) {
        if (is_unprintable(c)) {
            out += fmt::format("\\u{:04X}", static_cast<unsigned>(c));
        } else {
            utf8::append(c, std::back_inserter(out));
        }
    });
    return out;
}

std::string escape_xml(std::string_view text) {
    return escaped(text, [](char c) -> std::string {
        switch (c) {
            case '&': return "&amp;";
            case '<': return "&lt;";
            case '>': return "&gt;";
            case '"': return "&quot;";
            case '\'': return "&#39;";
            default: return {c};
        }
    });
}

std::string escape_markdown(std::string_view text) {
    std::string out = escaped(text, [](char c) -> std::string {
        if (c == '\n') return "<br>";
        if (c == '<') return "&lt;";
        if (c == '&') return "&amp;";
        if (std::string_view("\\`*_[]>|~#$").find(c) != std::string_view::npos) return {'\\', c};
        return {c};
    });
    // "- x" and "1. x" would open a list.
    const std::size_t mark = out.find_first_not_of("0123456789");
    const std::string_view openers = mark == 0 ? "-+" : ".)";
    if (mark < out.size() && contains(openers, out[mark]) && out[mark + 1] == ' ') {
        out.insert(mark, "\\");
    }
    return out;
}

std::string escape_dot(std::string_view text) {
    return escaped(text, [](char c) -> std::string {
        if (c == '\n') return "\\n";
        if (c == '&') return "&amp;";
        if (c == '"' || c == '\\') return {'\\', c};
        return {c};
    });
}

std::string escape_csv(std::string_view text) {
    std::string cell = escaped(text, [](char c) { return std::string(c == '"' ? 2 : 1, c); });
    if (could_be_formula(cell)) cell.insert(0, "'");
    const bool needs_quotes = cell.find_first_of(",;\"\t\n") != std::string::npos;
    return needs_quotes || trim(cell) != cell ? "\"" + cell + "\"" : cell;
}

std::size_t display_width(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
    if (all_of(text, is_plain)) return text.size();
    std::size_t width = 0;
    for_each_character(text, [&](char32_t c) { width += character_width(c); });
    return width;
}

std::string unmistakable(std::string_view text, bool only_ascii) {
    const std::string valid = valid_utf8(text);
    std::string shown;
    for (auto at = valid.begin(); at != valid.end();) {
        const auto start = at;
        const char32_t code = utf8::unchecked::next(at);
        const std::string character(start, at);
        bool is_plain =
            code > ' ' && code <= '~' && valid.compare(start - valid.begin(), 3, "<U+") != 0;
        if (code == ' ') is_plain = start != valid.begin() && at != valid.end() && start[-1] != ' ';
        if (code > '~') is_plain = !only_ascii && can_be_seen(code, character);
        shown += is_plain ? character : fmt::format("<U+{:04X}>", static_cast<unsigned>(code));
    }
    return shown;
}

}  // namespace coinwise
