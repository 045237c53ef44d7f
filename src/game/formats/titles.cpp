#include "game/formats/titles.hpp"

#include <algorithm>
#include <vector>

#include "base/amount.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {
namespace {

/// Any character beyond ASCII counts, but for the signs and punctuation among them.
bool opens_with_letter(std::string_view text) {
    if (text.empty()) return false;
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead >= 0x80) return lead > 0xC2 && lead != 0xE2 && lead != 0xEF;
    return (lead | 0x20U) >= 'a' && (lead | 0x20U) <= 'z';
}

std::string_view without_padding(std::string_view text) {
    const std::size_t begin = std::min(text.find_first_not_of(" \""), text.size());
    return trim(text.substr(begin, text.find_last_not_of(" \"") + 1 - begin));
}

bool is_any_of(std::string_view word, std::string_view words) {
    return is_among(lower_case(word), words);
}

/// Whether they differ in one place only, by a letter or, in a longer name, by two.
bool is_slip_for(std::string_view word, std::string_view name) {
    const std::size_t most = name.size() > 4 ? 2 : 1;
    const std::size_t alike =
        std::mismatch(word.begin(), word.end(), name.begin(), name.end()).first - word.begin();
    word.remove_prefix(alike);
    name.remove_prefix(alike);
    const auto [in_word, in_name] =
        std::mismatch(word.rbegin(), word.rend(), name.rbegin(), name.rend());
    return static_cast<std::size_t>(std::max(word.rend() - in_word, name.rend() - in_name)) <= most;
}

/// "quater", "ten" and "l0".
bool is_like_coin(std::string_view word) {
    const std::string lower = lower_case(word);
    const std::vector<std::string_view> names = split("penny nickel dime quarter wall");
    return word.find_first_not_of("0123456789.OoIl") == std::string_view::npos ||
           is_among(
               lower,
               "zero one two three four five six seven eight nine ten eleven twelve fifteen "
               "twenty twenty-five fifty hundred half half-dollar dollar pennies loonie toonie") ||
           any_of(names, [&](std::string_view name) { return is_slip_for(lower, name); });
}

/// Words with at most one whole number among them, as in "Game 1". What stands for a coin is no
/// name, even if the coin is missing.
bool is_name(std::string_view text) {
    if (!opens_with_letter(text)) return false;
    const std::vector<std::string_view> words = split(text, " \t,;");
    std::size_t numbers = 0;
    for (const std::string_view word : words) {
        if (!read_amount(word, '.')) continue;
        if (!is_digits(word)) return false;
        ++numbers;
    }
    return numbers <= 1 && !is_any_of(words[0],
                                      "penny nickel dime quarter wall nan inf infinity na n/a "
                                      "null none true false tbd unknown missing");
}

bool is_usual_heading(std::string_view text) {
    constexpr std::string_view usual =
        "coin coins value values worth amount amounts row stone stones pile piles card cards "
        "number numbers nums points score scores price denomination money name type";
    const std::vector<std::string_view> words = split(text, " _()\"");
    return !any_of(text, is_digit) &&
           any_of(words, [&](std::string_view word) { return is_any_of(word, usual); });
}

/// Up to the first = or : that no further name follows, or else up to a brace.
std::optional<Title> label_of(std::string_view line) {
    for (std::size_t end = line.find_first_of("=:{"); end != std::string_view::npos;
         end = line.find_first_of("=:{", end + 1)) {
        if (!is_name(line.substr(0, end))) break;
        if (line[end] == '{') return Title{.text = std::string(line.substr(0, end))};
        const std::string_view rest = without_padding(line.substr(end + 1));
        if (!is_name(rest.substr(0, rest.find_first_of(" ,;\t\"")))) {
            return Title{.text = std::string(line.substr(0, end + 1))};
        }
    }
    return std::nullopt;
}

}  // namespace

bool Title::may_be_coin(bool among_named_coins) const {
    if (is_usual) return false;
    const std::vector<std::string_view> words = split(text, " \t,;:=\"");
    if (is_like_coin(words.front())) return true;
    if (form == Form::label || cells > 1) return false;
    if (is_any_of(words.front(), "game row round case test example")) return false;
    const bool may_be_english = is_ascii(text);
    return (among_named_coins && may_be_english) || is_digits(words.back());
}

std::optional<Title> title_of(std::string_view line) {
    line = without_comment(line);
    if (auto label = label_of(line)) return label;

    std::vector<std::string_view> cells;
    for (const std::string_view cell : split(line, ",;\t")) {
        if (!without_padding(cell).empty()) cells.push_back(without_padding(cell));
    }
    if (cells.empty() || !is_name(cells[0])) return std::nullopt;
    const bool is_usual = is_usual_heading(cells[0]);
    if (all_of(cells, is_name)) {
        return Title{Title::Form::line, std::string(line), cells.size(), is_usual};
    }
    // "array([10, 5" and "Coins 10, 5" have a coin in their first cell.
    if (cells[0].find('[') != std::string_view::npos && cells[0].back() != ']') return std::nullopt;
    if (read_amount(split(cells[0]).back(), '.') && !is_any_of(split(cells[0])[0], "game row")) {
        return std::nullopt;
    }
    const std::string_view first = line.substr(0, line.find_first_of(",;\t"));
    return Title{Title::Form::first_cell, std::string(first), 1, is_usual};
}

}  // namespace coinwise::game
