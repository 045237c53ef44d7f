// Coins, pans, weighings and the lines of a log: reading them, then writing.
#include "weigh/formats/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/model/values.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::string_view gaps_and_brackets = " \t,;()[]{}";
constexpr std::string_view gaps_in_a_pan = " \t,;()[]{}+";

/// How surely a word separates the pans: "V" and "VS" could also be coins.
int separator_rank(std::string_view word) {
    if (word.front() != 'v' && word.front() != 'V' && word.size() != 7) return 0;
    const auto is_long = [](std::string_view text) {
        return is_among(text, "vs vs. v. versus against");
    };
    if (is_long(word)) return 4;
    if (word == "v") return 3;
    if (is_long(lower_case(word))) return 2;
    return word == "V" ? 1 : 0;
}

std::string_view before(std::string_view text, std::string_view part) {
    return text.substr(0, part.data() - text.data());
}

std::string_view after(std::string_view text, std::string_view part) {
    return text.substr(part.data() - text.data() + part.size());
}

/// "1-1 500" is no range of one coin, followed by another.
void refuse_spaced_thousands(std::string_view word, std::string_view next) {
    if (next.size() != 3 || word.size() > 8 || !is_digits(next)) return;
    const std::vector<std::string_view> ends = split(word, "-.");
    if (ends.size() != 2 || ends[0] != ends[1] || !is_digits(ends[0])) return;
    throw Error(fmt::format("\"{0} {1}\" could be one range or two coins; write {0}{1}, or {2} {1}",
                            word, next, ends[0]));
}

void validate_name(const std::string& name) {
    const bool reserved =
        name.empty() || separator_rank(name) == 4 ||
        is_among(lower_case(name), "none impossible heavier lighter") ||
        (name.starts_with("spare") && is_digits(name.substr(5))) || name == "*" ||
        (name.ends_with('.') && name.find_first_not_of("0123456789.") == std::string::npos);
    if (reserved || name.find_first_of(" \t\n,;()[]{}#:<>=+") != std::string::npos ||
        name.ends_with('-')) {
        throw Error(
            fmt::format("{} cannot name a coin, since it has a meaning in a strategy; "
                        "use letters and digits",
                        in_quotes(name)));
    }
}

std::string_view first_word(std::string_view text) {
    return text.substr(0, text.find_first_of(" \t:([{"));
}

bool starts_with_verb(std::string_view text) {
    const std::string_view word = first_word(text);
    return word.size() <= 5 && is_among(lower_case(word), "test take weigh pool");
}

Observation one_pan_observation(const Notation& notation, std::string_view text) {
    const ScaleWords& words = words_of(notation.scale());
    for (const std::string_view mark : {"->", "=>", "=", ":"}) {
        const std::size_t at = text.rfind(mark);
        if (at == std::string_view::npos) continue;
        const std::string_view said = trim(text.substr(at + mark.size()));
        if (const auto result = words.result_named(said)) {
            return {notation.weighing(text.substr(0, at)), *result};
        }
        throw Error(fmt::format("{} is not a result; give {}", in_quotes(said), words.results));
    }
    throw Error(fmt::format("{} has no result; write as in {}: {}", in_quotes(text), words.example,
                            words.example_result));
}

}  // namespace

Notation::Notation(std::vector<std::string> names) : names_(std::move(names)) {
    for (const std::string& name : names_) {
        validate_name(name);
        const Coin number = coins_.size() + 1;
        if (!coins_.emplace(name, number).second) {
            throw Error(fmt::format("two coins are named {}; rename one", in_quotes(name)));
        }
        const auto [entry, is_new] = coins_in_lower_case_.emplace(lower_case(name), number);
        if (!is_new) entry->second = 0;
    }
}

Notation::Notation(std::vector<std::string> names, const Puzzle& puzzle)
    : Notation(std::move(names)) {
    last_coin_ = puzzle.coins + puzzle.spare;
    scale_ = puzzle.scale;
    has_two_pans_ = weigh::has_two_pans(puzzle);
    goal_ = puzzle.cases.empty() ? puzzle.goal : Goal::both;
    has_bags_ = puzzle.bag_size > 1;
    has_weights_ = has_weights(puzzle);
    has_claim_ = puzzle.claim.has_value();
    has_several_fakes_ = puzzle.fakes > 1;
    signs_go_without_saying_ = !instrument_of(scale_).tells_direction ||
                               (puzzle.cases.empty() && puzzle.direction < Direction::unknown);
    for (const std::string& name : names_) {
        if (!has_two_pans_ && is_among(lower_case(name), "test take weigh pool from and")) {
            throw Error(in_quotes(name) +
                        " cannot name a coin, since it has a meaning in a strategy; rename it");
        }
    }
    for (const ListedCase& listed : puzzle.cases) {
        if (!listed.label.empty() && !has_claim_) labels_.insert(listed.label);
    }
}

std::optional<Coin> Notation::coin(std::string_view word) const {
    if (names_.empty()) {
        if (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z') return word[0] - 'A' + 1;
        return to_count(word);
    }
    if (const auto found = coins_.find(word); found != coins_.end()) return found->second;
    const std::string lower = lower_case(word);
    if (const auto found = coins_in_lower_case_.find(lower);
        found != coins_in_lower_case_.end() && found->second != 0) {
        return found->second;
    }
    const auto spare = lower.starts_with("spare") ? to_count(lower.substr(5)) : std::nullopt;
    if (spare > 0U && spare <= limits::balance_coins) return names_.size() + *spare;
    // A number is a spare coin, unless it could be one-digit names run together.
    const auto number = to_count(word);
    if (number > names_.size() && !coins_.contains(word.substr(0, 1))) return number;
    return std::nullopt;
}

std::optional<Run> Notation::range(std::string_view word) const {
    for (const std::string_view mark : {"...", "..", "-"}) {
        const std::size_t at = word.find(mark);
        if (at == std::string_view::npos) continue;
        const auto first = coin(word.substr(0, at));
        const auto last = coin(word.substr(at + mark.size()));
        if (!first || !last) continue;
        if (*first > *last) {
            throw Error(
                fmt::format("{} runs backwards; put the first coin first", in_quotes(word)));
        }
        return Run{*first, *last};
    }
    return std::nullopt;
}

// Whether `word` is one of `words`, in any case, and not a way to write coins of this puzzle.
bool Notation::is_word(std::string_view word, std::string_view words) const {
    if (is_digit(word.front()) || !is_among(lower_case(word), words) || coin(word)) return false;
    const auto is_coin = [&](const char& letter) {
        const auto number = coin({&letter, 1});
        return number && (last_coin_ == 0 || *number <= last_coin_);
    };
    return !all_of(word, is_coin);
}

// "147", where no coin has a number of two digits.
bool Notation::add_digits(std::string_view word, Pan& pan) const {
    if (last_coin_ > 9 || word.size() < 2 || !names_.empty()) return false;
    const auto is_coin = [&](char digit) {
        return digit > '0' && static_cast<Coin>(digit - '0') <= last_coin_ &&
               word.find(digit) == word.rfind(digit);
    };
    if (!all_of(word, is_coin)) return false;
    for (const char digit : word) add_coins({&digit, 1}, pan);
    return true;
}

std::string Notation::ungrouped(std::string_view text) const {
    const bool may_be_grouped =
        last_coin_ > 0 && names_.empty() && text.find(',') != std::string_view::npos;
    return may_be_grouped ? without_thousands(text, last_coin_) : std::string(text);
}

// Without a label and "then weigh" in front, or a full stop behind.
std::string_view Notation::bare(std::string_view text) const {
    text = without_ordinal(trim(text));
    // "(2) 1 4 v 2 5", but not "(1) v (2)" or "(1) (2) v (3) (4)".
    if (const std::size_t close = text.starts_with('(') ? text.find(") ") : std::string_view::npos;
        close < 4 && is_digits(text.substr(1, close - 1)) &&
        text.find('(', 1) == std::string_view::npos && !trim(text.substr(close + 1)).empty() &&
        separator_rank(split(text.substr(close + 1)).front()) == 0) {
        text = trim(text.substr(close + 1));
    }
    for (std::size_t end = text.find_first_of(" \t,:([{");
         end != std::string_view::npos && end > 0 &&
         is_word(text.substr(0, end), "weigh compare put place try then next now first finally");
         end = text.find_first_of(" \t,:([{")) {
        text = trim(text.substr(text[end] == ',' || text[end] == ':' ? end + 1 : end));
    }
    const std::string_view last = text.substr(text.find_last_of(gaps) + 1);
    if (last.ends_with(':') || (last.ends_with('.') && !coin(last))) text.remove_suffix(1);
    return text;
}

void Notation::add_coins(std::string_view word, Pan& pan) const {
    if (add_digits(word, pan)) return;
    if (const auto one = coin(word)) return append(pan, {*one, *one});
    if (const auto run = range(word)) return append(pan, *run);
    for (std::size_t at = 0, length = 0; at < word.size(); at += length) {
        for (length = 1; at + length < word.size() && (word[at + length] & 0xC0) == 0x80;) ++length;
        const std::string_view letter = word.substr(at, length);
        const auto one =
            coins_.contains(letter) || !is_digit(letter[0]) ? coin(letter) : std::nullopt;
        if (!one) {
            throw Error(fmt::format(
                "{} is not a coin; {}", in_quotes(word),
                names_.empty()
                    ? fmt::format("write {}, or an answer such as 3", words_of(scale_).example)
                    : "the names are " + in_quotes(join(names_, " "))));
        }
        append(pan, {*one, *one});
    }
}

Pan Notation::pan(std::string_view text) const {
    const std::vector<std::string_view> words = split(text, gaps_in_a_pan);
    Pan coins;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i + 2 < words.size() &&
            (is_among(words[i + 1], "- .. ...") || is_word(words[i + 1], "to"))) {
            add_coins(fmt::format("{}..{}", words[i], words[i + 2]), coins);
            i += 2;
        } else if (!is_word(words[i], "coin coins bag bags and &")) {
            add_coins(words[i], coins);
            if (i + 1 < words.size()) refuse_spaced_thousands(words[i], words[i + 1]);
        }
    }
    if (coins.empty()) {
        throw Error(fmt::format("a pan is empty; put coins on {}, as in {}",
                                has_two_pans_ ? "both sides" : "it", words_of(scale_).example));
    }
    return coins;
}

std::optional<std::string_view> Notation::separator(std::string_view text) const {
    const std::vector<std::string_view> words = split(text, gaps_and_brackets);
    std::optional<std::string_view> best;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        if (separator_rank(words[i]) > (best ? separator_rank(*best) : 0)) best = words[i];
    }
    // A label of a listed case may hold these, so they count only once the labels are known.
    for (std::size_t i = 1; last_coin_ > 0 && !best && i + 1 < words.size(); ++i) {
        if (is_word(words[i], "with | / v/s")) best = words[i];
    }
    if (best || !names_.empty()) return best;
    const std::size_t squeezed = text.find('v');  // as in 1v2
    if (squeezed == std::string_view::npos ||
        text.find_first_of("abcdefghijklmnopqrtuwxyz") != std::string_view::npos) {
        return std::nullopt;
    }
    return text.substr(squeezed, text.substr(squeezed).starts_with("vs") ? 2 : 1);
}

bool Notation::is_weighing(std::string_view text) const {
    if (!has_two_pans_) {
        const std::string_view rest = without_ordinal(text);
        return !is_label(text) && any_of(std::array{text, rest, bare(rest)}, starts_with_verb);
    }
    return text.find_first_of("vVaAwW|/") != std::string_view::npos && !is_label(text) &&
           separator(bare(text));
}

Weighing Notation::weighing(std::string_view text) const {
    const std::string plain = ungrouped(text);
    if (!has_two_pans_) return one_pan(plain);
    text = bare(plain);
    const auto middle = separator(text);
    if (!middle) {
        throw Error(fmt::format("{} is not a weighing; write two pans around v, as in 1 2 v 3 4",
                                in_quotes(text)));
    }
    const auto words = split(after(text, *middle), gaps_and_brackets);
    if (words.size() > 1 && std::find(words.begin(), words.end() - 1, *middle) != words.end() - 1) {
        throw Error(
            fmt::format("{} has {} twice; give one weighing a line, with vs between its pans",
                        in_quotes(text), in_quotes(*middle)));
    }
    return {pan(before(text, *middle)), pan(after(text, *middle))};
}

Observation Notation::observation(std::string_view text) const {
    if (!has_two_pans_) return one_pan_observation(*this, text);
    const std::string plain = ungrouped(text);
    text = bare(plain);
    for (const std::string_view mark : {":", "->", "=>", " - ", ",", "(", "="}) {
        const std::size_t at = text.rfind(mark);
        if (at == std::string_view::npos) continue;
        const std::string_view said = trim(text.substr(at + mark.size()));
        const auto result = words_of(scale_).result_named(said);
        // In "A, C v D, B" the B is a coin.
        const bool is_plain =
            mark == ":" || (is_weighing(text.substr(0, at)) &&
                            (mark.ends_with('>') || (said.size() > 3 && !coin(said))));
        if (result && is_plain) return {weighing(text.substr(0, at)), *result};
        if (mark == ":") {
            throw Error(in_quotes(said) + " is not a result; give left, right or balance");
        }
    }
    const std::size_t sign = text.find_first_of("<=>");
    if (sign == std::string_view::npos) {
        throw Error(
            fmt::format("{} has no result; write 1 2 > 3 4, or 1 2 v 3 4: left", in_quotes(text)));
    }
    return {{pan(text.substr(0, sign)), pan(text.substr(sign + 1))},
            *words_of(scale_).result_named(text.substr(sign, 1))};
}

Weighing Notation::one_pan(std::string_view text) const {
    text = bare(text);
    if (starts_with_verb(text)) text = trim(text.substr(first_word(text).size()));
    if (const auto middle = separator(text);
        middle && !coins_in_lower_case_.contains(lower_case(*middle))) {
        throw Error(fmt::format("{} has two pans, and this scale has one; write the coins as in {}",
                                in_quotes(text), words_of(scale_).example));
    }
    const auto is_from = [&](std::string_view word) { return is_word(word, "from of"); };
    const std::vector<std::string_view> words = split(text, gaps);
    if (!any_of(words, is_from)) return {pan(text)};

    Pan taken;
    const std::string list = replace_all(std::string(text), " and ", ",");
    for (const std::string_view piece : split(list, ",;")) {
        const std::vector<std::string_view> parts = split(piece);
        if (parts.empty()) continue;
        const auto from = std::find_if(parts.begin(), parts.end(), is_from);
        const bool is_plain =
            from == parts.begin() + 1 ||
            (from - parts.begin() == 2 && parts.size() > 2 && is_word(parts[1], "coin coins each"));
        if (from == parts.end() || !is_plain) {
            throw Error(in_quotes(trim(piece)) +
                        " does not say how many from which bag; write as in 1 from 1, 2 from 2 3");
        }
        const std::uint64_t each =
            parse_count(parts[0], "the number of coins from a bag", 0, limits::bag_size);
        const Pan bags = pan(piece.substr(from->data() + from->size() - piece.data()));
        require_within(taken.size() + each * bags.size(), limits::listed_coins,
                       "runs of coins in one weighing");
        for (std::uint64_t layer = 0; layer < each; ++layer) pour(bags, taken);
    }
    return {taken};
}

std::string Notation::load_text(const Pan& pan) const {
    std::map<std::uint64_t, Pan> by_count;
    for (const Portion& portion : portions_of(pan)) append(by_count[portion.each], portion.bags);
    if (by_count.empty()) return "";
    if (by_count.rbegin()->first == 1 && !has_bags_) return text(by_count[1]);
    const auto piece = [&](const auto& of) {
        return fmt::format("{} from {}", of.first, text(of.second));
    };
    return join(mapped(by_count, piece), ", ");
}

std::string Notation::text(Coin coin) const {
    if (names_.empty() || coin == 0) return std::to_string(coin);
    if (coin > names_.size()) return fmt::format("spare{}", coin - names_.size());
    return names_[static_cast<std::size_t>(coin - 1)];
}

std::string Notation::text(const Pan& pan) const {
    std::string out;
    const auto add = [&](const std::string& word) {
        out.append(out.empty() ? "" : " ").append(word);
    };
    for (Run run : pan) {
        // Names are spelled out, since their order may not be plain to see.
        for (; run.first <= run.last && (run.first <= names_.size() || run.last - run.first < 4);
             ++run.first) {
            add(text(run.first));
            if (run.first == UINT64_MAX) return out;
        }
        if (run.first <= run.last) add(text(run.first) + "-" + text(run.last));
    }
    return out;
}

std::string Notation::text(const Weighing& weighing) const {
    if (weighing.right.empty() && (!weighing.left.empty() || !has_two_pans_)) {
        return std::string(has_two_pans_ ? "take" : words_of(scale_).verb) + " " +
               (weighing.left.empty() ? "0 from " + text(Coin{1}) : load_text(weighing.left));
    }
    return text(weighing.left) + (coins_.contains("v") ? " vs " : " v ") + text(weighing.right);
}

std::string Notation::text(const Observation& observation) const {
    if (!has_two_pans_) {
        return text(observation.weighing) + ": " + to_string(observation.result);
    }
    return fmt::format("{} {} {}", text(observation.weighing.left),
                       "><="[index_of(observation.result)], text(observation.weighing.right));
}

}  // namespace coinwise::weigh
