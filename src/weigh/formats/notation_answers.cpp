// Cases and answers: reading them, then writing.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/model/values.hpp"

namespace coinwise::weigh {
namespace {

std::optional<Direction> direction_named(std::string_view word) {
    if (is_among(word, "+ heavy heavier heaviest overweight")) return Direction::heavier;
    if (is_among(word, "- light lighter lightest underweight")) return Direction::lighter;
    return std::nullopt;
}

[[noreturn]] void refuse_amounts(std::string_view text) {
    throw Error(fmt::format(
        "{} names a coin twice or gives it an amount; write a case as in 1+ 5-, or by every "
        "coin's weight as in weights 10 12 9",
        in_quotes(text)));
}

// Refuses `text`, which they were read from, unless it names some coins, each once.
Case in_order_of_coins(Case found, std::string_view text) {
    if (found.empty()) throw Error(in_quotes(text) + " names no coin; write 3+, 1+ 5- or none");
    std::sort(found.begin(), found.end(), [](Fake a, Fake b) { return a.coin < b.coin; });
    const auto same_coin = [](Fake a, Fake b) { return a.coin == b.coin; };
    if (std::adjacent_find(found.begin(), found.end(), same_coin) != found.end()) {
        refuse_amounts(text);
    }
    return found;
}

}  // namespace

Pan coins_in(std::span<const Case> cases, std::optional<Direction> way) {
    std::vector<Coin> coins;
    for (const Case& fakes : cases) {
        for (const Fake& fake : fakes) {
            if (fake.direction == way.value_or(fake.direction)) coins.push_back(fake.coin);
        }
    }
    std::sort(coins.begin(), coins.end());
    Pan runs;
    for (const Coin coin : coins) {
        if (runs.empty() || runs.back().last < coin) append(runs, {coin, coin});
    }
    return runs;
}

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

// Those that say something: of "the odd one is 3, too heavy", the "3" and the "heavy".
std::vector<std::string_view> Notation::answer_words(std::string_view text) const {
    if (text.ends_with('!') || text.ends_with('.')) {
        if (!coin(text.substr(text.find_last_of(gaps) + 1))) text.remove_suffix(1);
    }
    std::vector<std::string_view> words;
    bool follows_adjective = false;  // so that "coin one" is not passed over
    for (const std::string_view word : split(text, " \t,;:=()[]{}")) {
        if (is_digit(word.front())) {
            words.push_back(word);
            continue;
        }
        const std::string lower = coins_.contains(word) ? "" : lower_case(word);
        const bool is_filler =
            is_among(lower, "coin coins is are and") ||
            (follows_adjective && is_among(lower, "one ones")) ||
            is_word(word,
                    "fake fakes counterfeit bag bags false odd the a it it's it’s they must be "
                    "answer so then & too slightly bit number");
        follows_adjective = direction_named(lower) || is_among(lower, "odd fake false counterfeit");
        if (!is_filler) words.push_back(word);
    }
    // "Heavier than the others" says no more than "heavier".
    if (words.size() > 2 && is_word(words.end()[-2], "than") &&
        is_word(words.back(), "others rest normal")) {
        words.resize(words.size() - 2);
    }
    return words;
}

Case Notation::fakes(std::string_view text) const {
    std::string lower = lower_case(text);
    if (lower.ends_with('.') && !coin(text)) lower.pop_back();
    constexpr std::array nothing = {
        "none",         "no fake",          "no fakes",    "no coin is fake",
        "none is fake", "there is no fake", "all genuine", "all are genuine"};
    if (contains(nothing, lower)) return {};
    const bool has_sign = text.find_first_of("+-") != std::string_view::npos;
    if (opens_with_weights(text) || (has_weights_ && !has_sign)) return case_of(read_weights(text));

    const std::string plain = ungrouped(text);
    const auto is_unsigned = [](Fake fake) { return fake.direction == Direction::unknown; };
    Case found;
    Direction announced = Direction::unknown;  // as in "heavy: 1, light: 5"
    for (const std::string_view word : answer_words(plain)) {
        lower = coins_.contains(word) ? "" : lower_case(word);
        const std::string_view stem = word.substr(0, word.size() - 1);
        if (const auto direction = direction_named(lower)) {
            announced = any_of(found, is_unsigned) ? Direction::unknown : *direction;
            for (Fake& fake : found) {
                if (is_unsigned(fake)) fake.direction = *direction;
            }
        } else if (word.ends_with('+') || word.ends_with('-')) {
            add_signed_fakes(word, found);
        } else if (word.find('+') != std::string_view::npos) {
            refuse_amounts(word);
        } else if (names_.empty() && is_digits(stem) &&
                   is_among(lower.substr(stem.size()), "h l")) {
            add_fakes(stem, lower.back() == 'h' ? Direction::heavier : Direction::lighter, found);
        } else {
            add_fakes(word, announced, found);
        }
    }
    return in_order_of_coins(std::move(found), text);
}

// The coins of an answer that has no signs. It is to name a coin that is `wanted`.
Answer Notation::named_coins(std::string_view text, std::string_view fillers,
                             std::string_view wanted) const {
    Answer named;
    const std::string plain = ungrouped(text);
    for (const std::string_view word : split(plain, gaps)) {
        if (is_word(word, "coin coins bag is are and the") || is_word(word, fillers)) continue;
        if (word.ends_with('+') || word.ends_with('-') ||
            is_word(word, "fake heavy light heaviest lightest")) {
            throw Error(fmt::format("{} answers another question; name a coin that is {}, as in 5",
                                    in_quotes(text), wanted));
        }
        add_fakes(word, Direction::unknown, named.fakes);
    }
    if (named.fakes.empty()) throw Error(in_quotes(text) + " names no coin; write one, as in 5");
    return named;
}

// For the goals whose answers are no list of the fakes.
std::optional<Answer> Notation::goal_answer(std::string_view text) const {
    if (!has_claim_ && (goal_ <= Goal::both || goal_ == Goal::one_fake || goal_ == Goal::sort)) {
        return std::nullopt;
    }
    if (text.ends_with('.') && !coin(text)) text.remove_suffix(1);
    const std::string lower = lower_case(text);
    std::vector<std::string_view> words = split(text);
    if (goal_ == Goal::any || has_claim_) {
        if (is_among(lower, "yes no")) return Answer{.word = lower};
        if (has_claim_ && is_among(lower, "proved proven true")) return Answer{.word = "yes"};
        if (has_claim_ && lower == "false") return Answer{.word = "no"};
        return std::nullopt;
    }
    if (goal_ == Goal::count) {
        std::erase_if(words,
                      [&](std::string_view word) { return is_word(word, "fake fakes is are"); });
        // "2" and "2 fakes" are counts, but "2 is fake" names a coin.
        const bool names_a_coin = lower.find(" is ") != std::string::npos;
        const auto count = words.size() == 1 && !names_a_coin ? to_count(words[0]) : std::nullopt;
        return count ? std::optional(Answer{.word = std::to_string(*count)}) : std::nullopt;
    }
    if (goal_ == Goal::heaviest) return named_coins(text, "heavy heaviest", "heaviest");
    if (goal_ == Goal::lightest) return named_coins(text, "light lightest", "lightest");
    if (lower == "none" || lower == "all fake" || lower == "all are fake") return Answer();
    return named_coins(text, "genuine true real good", "genuine");
}

Answer Notation::answer(std::string_view text) const {
    if (is_label(text)) return {.word = std::string(text)};
    if (auto said = goal_answer(text)) return std::move(*said);
    if (const auto words = answer_words(text); words.size() == 1 && !coins_.contains(words[0])) {
        if (const auto direction = direction_named(lower_case(words[0]))) {
            return {.word = direction == Direction::heavier ? "heavier" : "lighter"};
        }
    }
    try {
        return {fakes(text)};
    } catch (const Error&) {
        if (labels_.empty()) throw;
        throw Error(fmt::format("{} is no weighing, case or label; copy a label as it is listed",
                                in_quotes(text)));
    }
}

std::string Notation::text(const Case& fakes) const {
    if (has_weights(fakes)) return to_string(fakes);
    std::string out;
    for (const Fake& fake : fakes) {
        out.append(out.empty() ? "" : " ").append(text(fake.coin));
        if (signs_go_without_saying_ || fake.direction == Direction::unknown) continue;
        out += fake.direction == Direction::heavier ? '+' : '-';
    }
    return out.empty() ? "none" : out;
}

std::string Notation::text(const Answer& answer) const {
    return answer.word.empty() ? text(answer.fakes) : answer.word;
}

std::string Notation::listed(const Pan& coins) const {
    const std::string line = text(coins);
    std::vector<std::string> items;
    for (const std::string_view word : split(line)) {
        items.emplace_back(word);
        if (!coins_.contains(word)) items.back() = replace_all(items.back(), "-", " to ");
    }
    return in_words(items);
}

std::string Notation::subject(const Pan& coins) const {
    return fmt::format("{}{} {}", has_bags_ ? "bag" : "coin", size_of(coins) == 1 ? "" : "s",
                       listed(coins));
}

std::string Notation::clause(const Pan& coins, std::string_view state) const {
    return fmt::format("{} {} {}", subject(coins), size_of(coins) == 1 ? "is" : "are", state);
}

std::string Notation::prose(const Case& fakes) const {
    if (has_weights(fakes)) {
        const auto weights = mapped(fakes, [](const Fake& fake) { return to_string(fake.weight); });
        return (fakes.size() == 1 ? subject({{1, 1}}) + " weighs " : "the coins weigh ") +
               in_words(weights);
    }
    constexpr std::array<std::string_view, 3> states = {"heavy", "light", "fake"};
    std::vector<std::string> clauses;
    for (const Direction direction : {Direction::heavier, Direction::lighter, Direction::unknown}) {
        const Pan coins = coins_in({&fakes, 1}, direction);
        if (coins.empty()) continue;
        clauses.push_back(clause(coins, instrument_of(scale_).tells_direction
                                            ? states[static_cast<std::size_t>(direction)]
                                            : "fake"));
    }
    return clauses.empty() ? "no coin is fake" : in_words(clauses);
}

std::string Notation::prose(const Answer& answer) const {
    if (answer.word.empty() && (goal_ == Goal::one_genuine || goal_ >= Goal::heaviest)) {
        const Pan coins = coins_in({&answer.fakes, 1});
        if (goal_ == Goal::heaviest) return clause(coins, "of the greatest weight");
        if (goal_ == Goal::lightest) return clause(coins, "of the least weight");
        return coins.empty() ? "every coin is fake" : clause(coins, "genuine");
    }
    if (answer.word.empty()) return prose(answer.fakes);
    if (has_claim_ && is_among(answer.word, "yes no")) {
        return answer.word == "yes" ? "the claim is true" : "the claim is false";
    }
    if (goal_ == Goal::any && is_among(answer.word, "yes no")) {
        return answer.word == "yes" ? "there is a fake" : prose(Case());
    }
    if (goal_ == Goal::count && is_digits(answer.word)) {
        if (answer.word == "0") return prose(Case());
        return answer.word == "1" ? "there is 1 fake" : "there are " + answer.word + " fakes";
    }
    if (is_label(answer.word)) return "the answer is \"" + answer.word + "\"";
    return (has_several_fakes_ ? "the fakes are " : "the fake is ") + answer.word;
}

}  // namespace coinwise::weigh
