// Reading cases and answers.
#include <fmt/format.h>

#include <algorithm>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/model/pans.hpp"

namespace coinwise::weigh {
namespace {

std::optional<Direction> direction_named(std::string_view word) {
    if (is_any_of(word, {"+", "heavy", "heavier"})) return Direction::heavier;
    if (is_any_of(word, {"-", "light", "lighter"})) return Direction::lighter;
    return std::nullopt;
}

[[noreturn]] void refuse_amounts(std::string_view text) {
    throw Error(
        fmt::format("{} names a coin twice or gives it an amount; fakes that are off by "
                    "different amounts are not supported, so write a case as in 1+ 5-",
                    in_quotes(text)));
}

}  // namespace

void Notation::add_fakes(std::string_view word, Direction direction, Case& found) const {
    Pan coins;
    add_coins(word, coins);
    require_within(found.size() + std::min(size_of(coins), limits::balance_coins), limits::fakes,
                   "fakes");
    for (const Run& run : coins) {
        for (Coin step = 0; step <= run.last - run.first; ++step) {
            found.push_back({run.first + step, direction});
        }
    }
}

// One or more coins, each with its sign: "3+", "1+5-".
void Notation::add_signed_fakes(std::string_view word, Case& found) const {
    for (std::string_view rest = word; !rest.empty();) {
        const bool is_last = coin(rest.substr(0, rest.size() - 1)).has_value();
        const std::size_t sign = is_last ? rest.size() - 1 : rest.find_first_of("+-");
        if (sign == 0 || sign == std::string_view::npos) refuse_amounts(word);
        add_fakes(rest.substr(0, sign), *direction_named(rest.substr(sign, 1)), found);
        rest.remove_prefix(sign + 1);
    }
}

Case Notation::fakes(std::string_view text) const {
    if (text.ends_with('.') && !coin(text.substr(text.find_last_of(gaps) + 1))) {
        text.remove_suffix(1);
    }
    if (is_any_of(lower_case(text), {"none", "no fake", "no fakes", "no coin is fake",
                                     "none is fake", "all genuine", "all are genuine"})) {
        return {};
    }
    Case found;
    for (const std::string_view word : split(text, " \t,;:=()[]{}")) {
        const std::string lower = coins_.contains(word) ? "" : lower_case(word);
        if (const auto direction = direction_named(lower); direction && !found.empty()) {
            for (Fake& fake : found) {
                if (fake.direction == Direction::unknown) fake.direction = *direction;
            }
        } else if (word.ends_with('+') || word.ends_with('-')) {
            add_signed_fakes(word, found);
        } else if (word.find('+') != std::string_view::npos) {
            refuse_amounts(word);
        } else if (word.size() > 1 && is_digits(word.substr(0, word.size() - 1)) &&
                   is_any_of(lower.substr(std::min(word.size() - 1, lower.size())), {"h", "l"}) &&
                   names_.empty()) {
            add_fakes(word.substr(0, word.size() - 1),
                      lower.back() == 'h' ? Direction::heavier : Direction::lighter, found);
        } else if (!is_any_of(lower, {"coin", "coins", "is", "are", "and"}) &&
                   !is_word(word,
                            {"fake", "fakes", "counterfeit", "bag", "bags", "false", "odd", "the",
                             "it", "it's", "must", "be", "answer", "so", "then", "&"})) {
            add_fakes(word, Direction::unknown, found);
        }
    }
    if (found.empty()) throw Error(in_quotes(text) + " names no coin; write 3+, 1+ 5- or none");
    std::sort(found.begin(), found.end(), [](Fake a, Fake b) { return a.coin < b.coin; });
    const auto same_coin = [](Fake a, Fake b) { return a.coin == b.coin; };
    if (std::adjacent_find(found.begin(), found.end(), same_coin) != found.end()) {
        refuse_amounts(text);
    }
    return found;
}

// For the goals whose answers are no list of the fakes.
std::optional<Answer> Notation::goal_answer(std::string_view text) const {
    if (goal_ != Goal::count && goal_ != Goal::any && goal_ != Goal::one_genuine) {
        return std::nullopt;
    }
    if (text.ends_with('.') && !coin(text)) text.remove_suffix(1);
    const std::string lower = lower_case(text);
    std::vector<std::string_view> words = split(text);
    if (goal_ == Goal::any) {
        if (is_any_of(lower, {"yes", "no"})) return Answer{.word = lower};
        return std::nullopt;
    }
    if (goal_ == Goal::count) {
        std::erase_if(words, [&](std::string_view word) {
            return is_word(word, {"fake", "fakes", "is", "are"});
        });
        // "2" and "2 fakes" are counts, but "2 is fake" names a coin.
        const bool names_a_coin = lower.find(" is ") != std::string::npos;
        const auto count = words.size() == 1 && !names_a_coin ? to_count(words[0]) : std::nullopt;
        return count ? std::optional(Answer{.word = std::to_string(*count)}) : std::nullopt;
    }
    if (is_any_of(lower, {"none", "all fake", "all are fake"})) return Answer();
    Answer genuine;
    for (const std::string_view word : split(text, gaps)) {
        if (is_word(word,
                    {"coin", "coins", "bag", "is", "are", "and", "genuine", "true", "real"})) {
            continue;
        }
        if (word.ends_with('+') || word.ends_with('-') ||
            is_word(word, {"fake", "heavy", "light"})) {
            throw Error(in_quotes(text) +
                        " names a fake; name a genuine coin, as in 5, or say none");
        }
        add_fakes(word, Direction::unknown, genuine.fakes);
    }
    if (genuine.fakes.empty()) throw Error(in_quotes(text) + " names no coin; write 5 or none");
    return genuine;
}

Answer Notation::answer(std::string_view text) const {
    if (is_label(text)) return {.word = std::string(text)};
    if (auto said = goal_answer(text)) return std::move(*said);
    const auto direction = coins_.contains(text) ? std::nullopt : direction_named(lower_case(text));
    if (direction) return {.word = direction == Direction::heavier ? "heavier" : "lighter"};
    try {
        return {fakes(text)};
    } catch (const Error&) {
        if (labels_.empty()) throw;
        throw Error(fmt::format("{} is no weighing, case or label; copy a label as it is listed",
                                in_quotes(text)));
    }
}

}  // namespace coinwise::weigh
