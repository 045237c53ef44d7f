#include "weigh/formats/wording.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

#include "base/amount.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// No result or label is longer, while a pan may run to megabytes.
constexpr std::size_t longest_phrase = 80;

std::optional<Result> side_named(std::string_view word) {
    if (is_among(word, "left l lhs")) return Result::left;
    if (is_among(word, "right r rhs")) return Result::right;
    return std::nullopt;
}

/// What is said of the pan that is named: `left` if it goes down, `right` if up.
std::optional<Result> motion_named(std::string_view word) {
    if (is_among(word, "> heavy heavier down sinks drops falls more")) {
        return Result::left;
    }
    if (is_among(word, "< light lighter up rises less")) return Result::right;
    if (is_among(word, "= b balance balances balanced even equal equals level same")) {
        return Result::balance;
    }
    return std::nullopt;
}

bool is_padding(std::string_view word) {
    return is_among(word,
                    "if when else the pan pans side sides hand scale scales it they both is are "
                    "goes stays weigh weighs tips tilts to than result");
}

/// Three words, such as "left or right" and "right heavier left".
bool names_both_sides(const std::vector<std::string_view>& words) {
    return words.size() == 3 && side_named(words[0]) &&
           side_named(words[2]) == mirrored(*side_named(words[0]));
}

/// A side, a motion, or both, and then perhaps the other side.
std::optional<Result> tilt_named(std::vector<std::string_view> words) {
    if (names_both_sides(words)) words.pop_back();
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

std::optional<Result> balance_result(std::string_view text) {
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

/// The one word that says what a scale with one pan shows; empty if there is no such.
std::string shown_word(std::string_view text) {
    const std::string lower = lower_case(trim(text));
    std::vector<std::string_view> words = split(lower, " \t()[]=");
    std::erase_if(words, [](std::string_view word) {
        return is_padding(word) || is_among(word, "reading reads shows says");
    });
    if (words.size() != 1) return "";
    return std::string(words[0].substr(0, words[0].size() - (words[0].ends_with('.') ? 1 : 0)));
}

std::optional<Result> test_result(std::string_view text) {
    const std::string word = shown_word(text);
    if (is_among(word, "yes y positive +")) return Result::yes;
    return is_among(word, "no n negative -") ? std::optional(Result::no) : std::nullopt;
}

std::optional<Result> digital_result(std::string_view text) {
    const std::string word = shown_word(text);
    const bool is_negative = word.starts_with('-');
    const auto size = to_count(word.substr(is_negative || word.starts_with('+') ? 1 : 0));
    if (!size || *size >= 1'000'000'000) return std::nullopt;
    return reading(static_cast<std::int32_t>(*size) * (is_negative ? -1 : 1));
}

/// In the order of Scale.
constexpr std::array<ScaleWords, instruments.size()> scale_words = {{
    {.step = "weighing",
     .outcome = "result",
     .example = "1 2 v 3 4",
     .example_result = "left",
     .results = "left, right or balance",
     .branches = "left:, right: or balance:",
     .holds = "A pan holds",
     .question = "Which pan goes down?",
     .key = R"("left" and "right" say which pan goes down.)",
     .letters_key = "L and R say which pan goes down, and = is a balance.",
     .result_named = balance_result},
    {.step = "test",
     .outcome = "result",
     .verb = "test",
     .example = "test 1 2",
     .example_result = "yes",
     .results = "yes or no",
     .branches = "yes: or no:",
     .description = "A test says whether there is a fake among the coins that you choose.",
     .holds = "Each test takes",
     .question = "Is a fake among them?",
     .key = R"("yes" means that a fake is among the coins tested.)",
     .letters_key = "Y is yes, and N is no.",
     .result_named = test_result},
    {.step = "weighing",
     .outcome = "reading",
     .verb = "take",
     .example = "take 1 2",
     .example_result = "1",
     .results = "a reading such as 2 or -1",
     .branches = "a reading such as 2:",
     .description = "The scale has one pan, and shows how far its load is over or under the "
                    "true weight, counted in fakes.",
     .holds = "A pan holds",
     .question = "By how many fakes is it over?",
     .key = "A reading is the number of fake coins on the pan.",
     .signed_key = "A reading is the heavy coins on the pan, less the light ones.",
     .result_named = digital_result},
}};

bool is_ordinal(std::string_view word) {
    const bool has_suffix =
        word.size() > 2 && is_among(word.substr(word.size() - 2), "st nd rd th");
    return is_digits(word.substr(0, word.size() - (has_suffix ? 2 : 0))) ||
           is_among(word, "first second third fourth fifth last one two three four five");
}

/// "weighing 2", "2nd weighing", "step2", "w2", "weighing".
bool is_ordinal_phrase(std::string_view phrase) {
    const auto is_noun = [](std::string_view word) {
        return is_among(word, "weighing weigh w step round test try trial turn");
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

/// "not equal", "they don't balance", "it tilts", "left or right".
bool says_unequal(std::string_view text) {
    std::string lower = replace_all(replace_all(lower_case(text), "’", "'"), "n't", " not");
    lower = replace_all(std::move(lower), "≠", "!=");
    std::vector<std::string_view> words = split(lower, " \t-_.,()[]");
    const auto is_tilt = [](std::string_view word) {
        return is_among(word,
                        "tilt tilts tilted tip tips unequal unbalanced uneven imbalance "
                        "imbalanced different differ != <>");
    };
    std::erase_if(words, [&](std::string_view word) {
        return is_among(word, "do does in") || (is_padding(word) && !is_tilt(word));
    });
    if (words.size() == 1) return is_tilt(words[0]);
    if (words.size() == 2) {
        return is_among(words[0], "not no") && motion_named(words[1]) == Result::balance;
    }
    return names_both_sides(words) && words[1] == "or";
}

/// Digits with commas as in "1,500", and what its place in a range says of those.
struct Grouped {
    std::string_view text;
    std::uint64_t value = 0;
    bool can_be_list = true;
    bool can_be_number = true;
};

Grouped grouped_in(std::string_view text, std::string_view run, std::uint64_t value) {
    constexpr std::string_view digits = "0123456789";
    const auto is_range_mark = [](std::string_view mark) {
        return is_among(trim(mark), "- .. ... to");
    };
    const std::vector<std::string_view> groups = split(run, ",");
    Grouped grouped{run, value, run.find(",0") == std::string_view::npos};

    const std::string_view before = text.substr(0, run.data() - text.data());
    if (const std::size_t end = before.find_last_of(digits) + 1;
        is_range_mark(before.substr(end))) {
        const std::string_view head = before.substr(0, end);
        if (to_count(head.substr(head.find_last_not_of(digits) + 1)) >= to_count(groups.front())) {
            grouped.can_be_list = false;
        }
    }
    const std::string_view after = text.substr(before.size() + run.size());
    const std::size_t start = after.find_first_of(digits);
    if (start == std::string_view::npos || !is_range_mark(after.substr(0, start))) return grouped;
    const std::string_view end =
        after.substr(start, after.find_first_not_of("0123456789,", start) - start);
    if (to_count(groups.back()) >= to_count(end.substr(0, end.find(',')))) {
        grouped.can_be_list = false;
    }
    grouped.can_be_number = value < to_count(replace_all(std::string(end), ",", ""));
    return grouped;
}

Weight weight_from(std::string_view word) {
    const auto amount = read_amount(word, '.');
    if (!amount || !amount->unit.empty() || amount->negative || amount->size == Decimal()) {
        throw Error(in_quotes(word) + " is not a weight; give a number above 0, as in 3 or 2.5");
    }
    const auto digits = amount->size.in_units(amount->size.places(), limits::known_weight_digits);
    if (!digits) {
        throw LimitError(fmt::format("the weight {} is past the limit of {} digits; round it",
                                     in_quotes(word), limits::known_weight_digits));
    }
    return {static_cast<std::uint64_t>(*digits), static_cast<unsigned>(amount->size.places())};
}

/// One word of a list: "3", "1..7" or "10x6".
void add_weights(std::string_view word, std::vector<Weight>& weights) {
    const auto require_room = [&](std::uint64_t more) {
        require_within(weights.size() + more, limits::fakes, "coins of known weights");
    };
    if (word.find("..") != std::string_view::npos) {
        const CountRange range = parse_range(word, "a range of weights", 1, limits::balance_coins);
        require_room(range.last - range.first + 1);
        for (std::uint64_t one = range.first; one <= range.last; ++one) weights.emplace_back(one);
        return;
    }
    const std::size_t times = word.find('x');
    const std::uint64_t coins =
        times == std::string_view::npos
            ? 1
            : parse_count(word.substr(times + 1), "the count after an x", 1, limits::balance_coins);
    require_room(coins);
    weights.insert(weights.end(), coins, weight_from(word.substr(0, times)));
}

}  // namespace

bool opens_with_weights(std::string_view text) {
    const std::vector<std::string_view> words = split(text.substr(0, longest_phrase));
    return !words.empty() && lower_case(words[0]) == "weights";
}

std::vector<Weight> read_weights(std::string_view text) {
    std::string plain = lower_case(trim(text));
    if (opens_with_weights(plain)) plain.erase(0, plain.find('s') + 1);
    for (const char* times : {"×", "*", " x", "x "}) plain = replace_all(plain, times, "x");
    if (plain.ends_with('.')) plain.pop_back();
    std::vector<std::string_view> words = split(plain, " \t;()[]");
    std::erase(words, "and");
    std::vector<Weight> weights;
    for (const std::string_view word : words) {
        const std::vector<std::string_view> parts = split(word, ",");
        const bool has_thousands = word.find(",00") != std::string_view::npos;
        if (parts.size() > 1 && (words.size() > 1 || has_thousands)) {
            throw Error(in_quotes(word) +
                        " could be one weight or several; write decimals with a point, and put "
                        "spaces between weights");
        }
        for (const std::string_view part : parts) add_weights(part, weights);
    }
    if (weights.empty()) throw Error("there are no weights; give one for each coin, as in 1 2 3");
    return weights;
}

std::string without_thousands(std::string_view text, Coin last_coin) {
    std::vector<Grouped> numbers;
    for (std::size_t at = text.find_first_of("123456789"); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789,", at);
        std::string_view run = text.substr(at, end - at);
        if (run.ends_with(',')) run.remove_suffix(1);
        if (run.find(',') != std::string_view::npos) {
            const auto value = to_count(replace_all(std::string(run), ",", ""));
            if (value && with_commas(*value) == run) {
                numbers.push_back(grouped_in(text, run, *value));
            }
        }
        at = text.find_first_of("123456789", end);
    }
    // One that can only be a number shows how the others are meant.
    const bool has_thousands = !all_of(numbers, &Grouped::can_be_list);
    std::string plain;
    std::size_t done = 0;
    for (const Grouped& one : numbers) {
        if (one.can_be_list && (!one.can_be_number || one.value > last_coin)) continue;
        if (!has_thousands) {
            throw Error(fmt::format("{} could be one coin or several; write {}, or {}",
                                    in_quotes(one.text), one.value,
                                    replace_all(std::string(one.text), ",", " ")));
        }
        const std::size_t at = one.text.data() - text.data();
        plain.append(text.substr(done, at - done)).append(std::to_string(one.value));
        done = at + one.text.size();
    }
    return plain.append(text.substr(done));
}

const ScaleWords& words_of(Scale scale) {
    return scale_words.at(static_cast<std::size_t>(scale));
}

std::string_view without_bullet(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    if (end == std::string_view::npos || end + 1 >= text.size()) return text;
    const std::string_view marks = end == 0 ? "-*" : ".)";
    const bool is_bullet = marks.find(text[end]) != std::string_view::npos &&
                           (text[end + 1] == ' ' || text[end + 1] == '\t');
    return is_bullet ? trim(text.substr(end + 1)) : text;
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
        const std::string_view rest = trim(text.substr(at + mark.size()));
        const auto is_the_rest = [&] { return is_among(lower_case(head), "else otherwise"); };
        // "B, C v D, E" and "B - D v E - G" are weighings.
        if ((mark == "," || mark == " - ") && !lower_case(head).starts_with("if ") &&
            !is_the_rest()) {
            continue;
        }
        if (const auto result = words_of(scale).result_named(head)) {
            return BranchLine{{*result}, rest};
        }
        if (!instrument_of(scale).reads_numbers && is_the_rest()) return BranchLine{{}, rest};
        if (instrument_of(scale).has_two_pans && says_unequal(head)) {
            return BranchLine{{Result::left, Result::right}, rest};
        }
    }
    return std::nullopt;
}

}  // namespace coinwise::weigh
