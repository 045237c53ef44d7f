#include "draw/files/seed.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "base/system.hpp"
#include "base/text.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace coinwise::draw {
namespace {

DoubtError::Choice other_seed(std::string meaning, std::string seed) {
    return {std::move(meaning), {{std::string(option::seed.name), std::move(seed)}}};
}

/// "1,234,567", with or without decimals.
bool has_thousands(std::string_view word) {
    const std::string_view whole = word.substr(0, word.find('.'));
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if ((whole.size() - i) % 4 == 0 ? whole[i] != ',' : !is_digit(whole[i])) return false;
    }
    return whole.size() > 4 && whole[0] != '0' && whole[0] != ',' && word.rfind(',') < whole.size();
}

/// `word` as one number, if its commas could be part of one. Beside other words, "12,5" may be.
std::optional<std::string> as_one_number(std::string word, bool is_alone) {
    if (has_thousands(word)) return replace_all(word, ",", "");
    const std::size_t comma = word.find(',');
    if (comma == std::string::npos || !is_digits(word.substr(comma + 1))) return std::nullopt;
    std::string whole = word.substr(0, comma);
    const bool has_points = has_thousands(replace_all(whole, ".", ","));
    if (!has_points && (!is_digits(whole) || (is_alone && whole != "0"))) return std::nullopt;
    return replace_all(whole, ".", "") + "." + word.substr(comma + 1);
}

/// A comma parts numbers, but not those of a published amount such as 34,567.89.
std::string agreed_numbers(const std::string& typed, bool as_written) {
    std::string settled = typed;
    std::string joined = typed;
    std::vector<std::string> doubts;
    const auto replace = [&](std::string& seed, std::string_view word, const std::string& number) {
        const std::size_t from_end = typed.data() + typed.size() - word.data();
        seed.replace(seed.size() - from_end, word.size(), number);
    };
    for (const std::string_view source :
         split(as_written ? "" : std::string_view(typed), "/\r\n")) {
        const std::vector<std::string_view> words = split(source, " \t;");
        for (std::string_view word : words) {
            if (word.ends_with(',')) word.remove_suffix(1);
            const auto number = as_one_number(std::string(word), words.size() == 1);
            if (!number) continue;
            replace(joined, word, *number);
            if (has_thousands(word) && word.find('.') < word.size() - 1) {
                replace(settled, word, *number);
            } else {
                doubts.push_back(in_quotes(word));
            }
        }
    }
    if (doubts.empty()) return settled;
    throw DoubtError(
        fmt::format("in the seed, {} could be one number or several", in_words(doubts)),
        {other_seed("read one", joined),
         other_seed("several", replace_all(replace_all(settled, ", ", " "), ",", " "))});
}

/// Every character counts, so a seed that only looks like the agreed one gives another result.
std::string agreed_text(const std::string& typed, bool as_written) {
    std::string plain;
    bool has_accent_apart = false;
    for (auto at = typed.begin(); at != typed.end();) {
        const auto start = at;
        const char32_t code = utf8::unchecked::next(at);
        const std::string character(start, at);
        const std::string folded = code < 0x80 ? character : fold(character);
        const bool has_twin = folded.size() <= 1;  // in ASCII, or in nothing at all
        has_accent_apart = has_accent_apart || (!has_twin && character_width(code) == 0);
        const std::string& shown = has_twin ? folded : character;
        plain += code < ' ' || code == 0x7F ? " " : shown;
    }
    plain = std::string(trim(plain));
    if (as_written || (plain == typed && !has_accent_apart)) return typed;
    std::vector<DoubtError::Choice> choices;
    if (plain != typed && !plain.empty()) choices.push_back(other_seed("make it plain", plain));
    choices.push_back({"keep it", {{"as-written"}}});
    throw DoubtError(fmt::format("the seed is \"{}\", and one that only looks the same gives "
                                 "another result",
                                 unmistakable(typed, true)),
                     std::move(choices));
}

}  // namespace

Chance published_chance(const DrawRequest& request, const std::string& typed) {
    if (!request.has_beacon()) return public_chance(request, typed, "");
    TextReader text(mention(option::seed), typed);
    if (!looks_like_json(text)) {
        const std::string digits = plain_seed(typed);
        const std::string randomness = beacon_randomness(digits);
        return randomness.empty() ? public_chance(request, digits, "")
                                  : public_chance(request, randomness, digits);
    }
    const Json root = parse_json(text);
    const JsonField reply(root, text.name());
    const std::uint64_t round = request.options.announced->round;
    if (const std::uint64_t given = reply["round"].count(0, UINT64_MAX); given != round) {
        throw Error(
            fmt::format("this is the reply for round {}, and round {} was announced; give "
                        "that of {}",
                        given, round, beacon_url(round)));
    }
    const std::string signature = plain_seed(reply["signature"].text());
    const auto stated = reply.find("randomness");
    return public_chance(request, stated ? stated->text() : to_hex(sha256(from_hex(signature))),
                         signature);
}

std::string agreed_seed(HashMethod method, const std::string& typed, bool as_written) {
    const std::string what = mention(option::seed);
    if (typed.empty()) throw Error(what + " is empty; give the text that was agreed on");
    if (valid_utf8(typed) != typed) throw Error(what + " is not UTF-8 text; retype it");
    return method == HashMethod::rfc3797 ? agreed_numbers(typed, as_written)
                                         : agreed_text(typed, as_written);
}

}  // namespace coinwise::draw
