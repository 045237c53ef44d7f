#include "weigh/formats/wording.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/model/pans.hpp"

namespace coinwise::weigh {
namespace {

/// No result or label is longer, while a pan may run to megabytes.
constexpr std::size_t longest_phrase = 80;

std::optional<Result> side_named(std::string_view word) {
    if (is_any_of(word, {"left", "l", "lhs"})) return Result::left;
    if (is_any_of(word, {"right", "r", "rhs"})) return Result::right;
    return std::nullopt;
}

/// What is said of the pan that is named: `left` if it goes down, `right` if up.
std::optional<Result> motion_named(std::string_view word) {
    if (is_any_of(word, {">", "heavy", "heavier", "down", "sinks", "drops", "falls", "more"})) {
        return Result::left;
    }
    if (is_any_of(word, {"<", "light", "lighter", "up", "rises", "less"})) return Result::right;
    if (is_any_of(word, {"=", "b", "balance", "balances", "balanced", "even", "equal", "equals",
                         "level", "same"})) {
        return Result::balance;
    }
    return std::nullopt;
}

bool is_padding(std::string_view word) {
    return is_any_of(word,
                     {"if",    "when",   "else", "the",   "pan",  "pans", "side",  "sides", "hand",
                      "scale", "scales", "it",   "they",  "both", "is",   "are",   "goes",  "stays",
                      "weigh", "weighs", "tips", "tilts", "to",   "than", "result"});
}

/// A side, a motion, or both, and then perhaps the other side.
std::optional<Result> tilt_named(std::vector<std::string_view> words) {
    if (words.size() == 3 && side_named(words[0]) &&
        side_named(words[2]) == mirrored(*side_named(words[0]))) {
        words.pop_back();
    }
    if (words.size() == 1) {
        if (const auto side = side_named(words[0])) return side;
        const auto motion = motion_named(words[0]);
        // "heavier" alone does not say which pan is.
        return motion == Result::balance || words[0].size() == 1 ? motion : std::nullopt;
    }
    if (words.size() != 2) return std::nullopt;
    if (!side_named(words[0]) && words[0].size() > 2) std::swap(words[0], words[1]);
    const auto side = side_named(words[0]);
    const auto motion = motion_named(words[1]);
    if (!side || !motion) return std::nullopt;
    return side == Result::left ? *motion : mirrored(*motion);
}

std::optional<Result> one_pan_result_named(std::string_view text, Scale scale) {
    const std::string lower = lower_case(trim(text));
    std::vector<std::string_view> words = split(lower, " \t()[]=");
    std::erase_if(words, [](std::string_view word) {
        return is_padding(word) || is_any_of(word, {"reading", "reads", "shows", "says"});
    });
    if (words.size() != 1) return std::nullopt;
    std::string_view word = words[0];
    if (word.ends_with('.')) word.remove_suffix(1);
    if (scale == Scale::yes_no) {
        if (is_any_of(word, {"yes", "y", "positive", "+"})) return Result::yes;
        return is_any_of(word, {"no", "n", "negative", "-"}) ? std::optional(Result::no)
                                                             : std::nullopt;
    }
    const bool is_negative = word.starts_with('-');
    const auto size = to_count(word.substr(is_negative || word.starts_with('+') ? 1 : 0));
    if (!size || *size >= 1'000'000'000) return std::nullopt;
    return reading(static_cast<std::int32_t>(*size) * (is_negative ? -1 : 1));
}

bool is_ordinal(std::string_view word) {
    if (word.size() > 2 && is_any_of(word.substr(word.size() - 2), {"st", "nd", "rd", "th"}) &&
        is_digits(word.substr(0, word.size() - 2))) {
        return true;
    }
    return is_digits(word) || is_any_of(word, {"first", "second", "third", "fourth", "fifth",
                                               "last", "one", "two", "three", "four", "five"});
}

/// "weighing 2", "2nd weighing", "step2", "w2", "weighing".
bool is_ordinal_phrase(std::string_view phrase) {
    const auto is_noun = [](std::string_view word) {
        return is_any_of(
            word, {"weighing", "weigh", "w", "step", "round", "test", "try", "trial", "turn"});
    };
    const std::vector<std::string_view> words = split(phrase);
    if (words.size() == 2) {
        return (is_noun(words[0]) && is_ordinal(words[1])) ||
               (is_ordinal(words[0]) && is_noun(words[1]));
    }
    if (words.size() != 1) return false;
    const std::string_view stem = words[0].substr(0, words[0].find_last_not_of("0123456789") + 1);
    return is_ordinal(words[0]) || is_noun(stem);
}

}  // namespace

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string_view result_choices(Scale scale) {
    if (scale == Scale::balance) return "left, right or balance";
    return scale == Scale::yes_no ? "yes or no" : "a reading such as 2 or -1";
}

std::string_view weighing_example(Scale scale) {
    if (scale == Scale::balance) return "1 2 v 3 4";
    return scale == Scale::yes_no ? "test 1 2" : "take 1 2";
}

std::optional<Result> result_named(std::string_view text, Scale scale) {
    if (scale != Scale::balance) return one_pan_result_named(text, scale);
    // A saved tree has millions of these.
    if (text == "balance") return Result::balance;
    if (const auto side = side_named(text)) return side;
    if (text.size() > longest_phrase) return std::nullopt;

    std::string lower = lower_case(trim(text));
    for (const std::string_view sign : {"<", ">"}) {
        lower = replace_all(lower, sign, " " + std::string(sign) + " ");
    }
    lower = replace_all(replace_all(lower, "==", "="), "=", " = ");
    std::vector<std::string_view> words = split(lower, " \t-_.,()[]");
    std::erase_if(words, is_padding);
    return tilt_named(std::move(words));
}

std::string_view without_ordinal(std::string_view text) {
    const std::string_view head = text.substr(0, longest_phrase);
    const std::size_t end = head.find_first_of(":).-,");
    if (end == std::string_view::npos || end == 0) return text;
    const char mark = text[end];
    const std::string_view rest = trim(text.substr(end + 1));
    if (rest.empty() ||
        (is_digit(text[0]) && is_digits(head.substr(0, end)) && mark != ':' && mark != ')')) {
        return text;
    }

    const std::string phrase = lower_case(trim(head.substr(0, end)));
    if (mark == ')' && phrase.size() == 1) return rest;
    if (mark == ':' || mark == ')') return is_ordinal_phrase(phrase) ? rest : text;
    // "weigh 1-3 v 4-6", "weigh 1, 2 v 3, 4" and "W1, W2 v W3, W4" have no label.
    const bool is_plain = phrase.find("weighing") != std::string::npos ||
                          phrase.starts_with("step ") || phrase.starts_with("round ");
    return is_plain && mark != ',' && text[end + 1] == ' ' && is_ordinal_phrase(phrase) ? rest
                                                                                        : text;
}

std::optional<BranchLine> branch_line(std::string_view text, Scale scale) {
    for (const std::string_view mark : {":", "->", "=>", " then ", ",", " - "}) {
        const std::size_t at = text.substr(0, longest_phrase).find(mark);
        if (at == std::string_view::npos) continue;
        const std::string_view head = trim(text.substr(0, at));
        // "B, C v D, E" and "B - D v E - G" are weighings.
        if ((mark == "," || mark == " - ") && !lower_case(head).starts_with("if ")) continue;
        if (const auto result = result_named(head, scale)) {
            return {{*result, trim(text.substr(at + mark.size()))}};
        }
    }
    return std::nullopt;
}

}  // namespace coinwise::weigh
