// Decoding, JSON, escaping, and the short texts that are typed on a command line.
#include <algorithm>

#include "base/bytes.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "coinwise/error.hpp"
#include "draw/formats/typed.hpp"
#include "draw/sample/hash_methods.hpp"
#include "fuzz/targets/targets.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"
#include "text/text_reader.hpp"

namespace coinwise::fuzz {
namespace {

void escape_every_way(std::string_view text) {
    expect(escape_xml(text).find_first_of("<>\"'") == std::string::npos, "XML has no markup");
    const std::string markdown = escape_markdown(text);
    expect(std::count(markdown.begin(), markdown.end(), '<') ==
               std::count(text.begin(), text.end(), '\n'),
           "Markdown has no tag but its line breaks");
    expect(escape_dot(text).find('\n') == std::string::npos, "a DOT string keeps to its line");
    expect(escape_csv(text).find_first_of("=+@") != 0, "no cell is a formula");
    show(Document().paragraph(in_quotes(text)).listing(plain_punctuation(text)));
    show(Json(text));
}

void read_throws(draw::Throws throws, std::string_view typed) {
    draw::Throws again = throws;
    throws.add(typed);
    again.add(throws.text());
    expect(again.digits == throws.digits, "throws read back as they were written");
}

void read_arguments(std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    const ChoiceOption<int> seat{{"as", "SEAT", "", "first second"}};
    const Request request = cli::read_arguments(
        "verb", Options{{"ring"}, seat, option::jobs} + save_options("txt json", ""),
        std::vector<std::string>(words.begin(), words.end()));
    request[seat];
    request[option::jobs];
    request.operand(Option{"operand"});
}

}  // namespace

void encodings(std::string_view input) {
    escape_every_way(input);
    const std::string text = file_of(input).read_all();
    expect(valid_utf8(text) == text, "text comes out as UTF-8");
    expect(text.find_first_of({'\r', '\0'}) == std::string::npos, "lines end in \\n alone");

    // It is slow, and a byte order mark counts only at the start.
    if (input.size() % 16 == 1 && input.front() == ' ' && input.find('\0') == std::string::npos) {
        const std::string padded = across_pieces(input);
        expect(file_of(padded).read_all().substr(padded.size() - input.size()) == text,
               "the end of a piece changes nothing");
    }
    TextReader json = file_of(input);
    show(parse_json(json));
}

void typed_words(std::string_view input) {
    const std::string_view kind = take_until(' ', input);
    if (kind == "range") {
        const CountRange range = parse_range(input, "the range", 1, 1'000'000'000'000'000'000);
        expect(range.first >= 1 && range.first <= range.last, "a range runs upwards");
    } else if (kind == "flips") {
        read_throws({}, input);
    } else if (kind == "die") {
        const auto sides = parse_count(take_until(' ', input), "the die", 2, 1'000'000);
        read_throws({static_cast<std::uint32_t>(sides)}, input);
    } else if (kind == "seed") {
        const std::string key = draw::rfc3797_key(
            draw::agreed_seed(draw::HashMethod::rfc3797, std::string(input), false));
        expect(draw::rfc3797_key(key) == key, "a key stands for itself");
    } else if (kind == "hex") {
        expect(to_hex(from_hex(input)) == lower_case(input), "hexadecimal reads back");
    } else if (kind == "bytes") {
        draw::refuse_text_as_bytes("file", input);
    } else {
        read_arguments(input);
    }
}

}  // namespace coinwise::fuzz
