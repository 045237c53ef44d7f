#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <utility>

namespace coinwise {
namespace {

constexpr std::array<std::string_view, 7> wide_spaces = {"\u00A0", "\u2007", "\u2009", "\u200B",
                                                         "\u202F", "\u3000", "\uFEFF"};

/// The length of the space character that `touches` finds at an end of the text, or 0.
template <class Touches>
std::size_t space_length(char end, Touches touches) {
    if (end == ' ' || (end >= '\t' && end <= '\r')) return 1;
    if (static_cast<unsigned char>(end) < 0x80) return 0;
    const auto found = std::find_if(wide_spaces.begin(), wide_spaces.end(), touches);
    return found == wide_spaces.end() ? 0 : found->size();
}

}  // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

std::string_view trim(std::string_view text) {
    const auto leads = [&](std::string_view space) { return text.starts_with(space); };
    const auto trails = [&](std::string_view space) { return text.ends_with(space); };
    for (std::size_t cut = 1; cut > 0 && !text.empty();) {
        cut = space_length(text.front(), leads);
        text.remove_prefix(cut);
    }
    for (std::size_t cut = 1; cut > 0 && !text.empty();) {
        cut = space_length(text.back(), trails);
        text.remove_suffix(cut);
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        // The member of that name would call memchr for every character.
        const std::size_t end = std::find_first_of(text.begin() + start, text.end(),
                                                   separators.begin(), separators.end()) -
                                text.begin();
        if (end > start) pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

bool is_among(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const std::size_t end = std::min(words.find(' '), words.size());
        if (words.substr(0, end) == word) return true;
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return false;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    return boost::algorithm::join(items, separator);
}

std::string in_words(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) return join(items, "");
    return join({items.begin(), items.end() - 1}, ", ") + " " + std::string(conjunction) + " " +
           items.back();
}

std::string in_quotes(std::string_view text) {
    std::size_t shown = 60;
    if (text.size() <= shown) return "\"" + std::string(text) + "\"";
    while (shown > 0 && (text[shown] & 0xC0) == 0x80) --shown;  // not inside a character
    return "\"" + std::string(text.substr(0, shown)) + "...\"";
}

std::string with_commas(std::uint64_t number) {
    return with_commas(std::to_string(number));
}

std::string with_commas(std::string_view digits) {
    std::string grouped;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && is_digit(digits[i - 1]) && (digits.size() - i) % 3 == 0) grouped += ',';
        grouped += digits[i];
    }
    return grouped;
}

std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural) {
    const std::string figure = with_commas(number) + " ";
    if (number == 1) return figure + std::string(singular);
    return figure + (plural.empty() ? std::string(singular) + "s" : std::string(plural));
}

std::string plain_punctuation(std::string_view text) {
    using Change = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Change, 14> changes = {{{"\u00A0", " "},
                                                        {"\u2007", " "},
                                                        {"\u2009", " "},
                                                        {"\u202F", " "},
                                                        {"\u3000", " "},
                                                        {"\u200B", ""},
                                                        {"\uFEFF", ""},
                                                        {"\u2010", "-"},
                                                        {"\u2011", "-"},
                                                        {"\u2013", "-"},
                                                        {"\u2014", "-"},
                                                        {"\u2212", "-"},
                                                        {"\u2192", "->"},
                                                        {"\u2026", "..."}}};
    if (is_ascii(text)) return std::string(text);
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        auto change = changes.end();
        if (static_cast<unsigned char>(text.front()) >= 0xC0) {
            change = std::find_if(changes.begin(), changes.end(),
                                  [&](const Change& one) { return text.starts_with(one.first); });
        }
        if (change == changes.end()) {
            plain += text.front();
            text.remove_prefix(1);
        } else {
            plain += change->second;
            text.remove_prefix(change->first.size());
        }
    }
    return plain;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

}  // namespace coinwise
