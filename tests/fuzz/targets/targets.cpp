#include "fuzz/targets/targets.hpp"

#include <stdexcept>

#include "coinwise/error.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace coinwise::fuzz {

bool accepts(const Target& target, std::string_view input) {
    try {
        target.feed(input);
    } catch (const Error&) {
        return false;
    }
    return true;
}

void expect(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("this does not hold: " + std::string(promise));
}

void show(const Document& document) {
    const std::string html = to_html(document, "");
    const std::string markdown = to_markdown(document, "");
    expect(html.find("<script") == std::string::npos, "no text becomes a tag");
    for (const std::string& page : {to_text(document), markdown, html}) {
        expect(printable(page) == page, "no control character is written");
    }
}

void show(const Json& json) {
    const std::string written = json.dump();
    expect(printable(written) == written, "JSON spells out every control character");
    TextReader text = file_of(written);
    try {
        expect(parse_json(text).dump() == written, "JSON reads back the same");
    } catch (const Error& error) {
        expect(false, std::string("JSON reads back: ") + error.what());
    }
}

TextReader file_of(std::string_view bytes) {
    return {"file", std::string(bytes)};
}

std::string_view take_until(char mark, std::string_view& input) {
    const std::string_view taken = input.substr(0, input.find(mark));
    input.remove_prefix(std::min(taken.size() + 1, input.size()));
    return taken;
}

std::string across_pieces(std::string_view text) {
    const std::size_t inside = std::min(text.size() / 2, TextReader::piece_bytes);
    return std::string(TextReader::piece_bytes - inside, ' ').append(text);
}

}  // namespace coinwise::fuzz
