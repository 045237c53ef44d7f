#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "weigh/formats/notation.hpp"
#include "weigh/model/pans.hpp"

namespace coinwise::weigh {

void Notation::suit(const Puzzle& puzzle) {
    last_coin_ = puzzle.coins + puzzle.spare;
    scale_ = puzzle.scale;
    goal_ = puzzle.cases.empty() ? puzzle.goal : Goal::both;
    has_bags_ = puzzle.bag_size > 1;
    signs_go_without_saying_ =
        scale_ == Scale::yes_no || (puzzle.cases.empty() && puzzle.direction < Direction::unknown);
    for (const std::string& name : names_) {
        if (scale_ != Scale::balance &&
            is_among(lower_case(name), "test take weigh pool from and")) {
            throw Error(in_quotes(name) +
                        " cannot name a coin, since it has a meaning in a strategy; rename it");
        }
    }
    for (const ListedCase& listed : puzzle.cases) {
        if (!listed.label.empty()) labels_.insert(listed.label);
    }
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
    if (weighing.right.empty() && (!weighing.left.empty() || scale_ != Scale::balance)) {
        return (scale_ == Scale::yes_no ? "test " : "take ") +
               (weighing.left.empty() ? "0 from " + text(Coin{1}) : load_text(weighing.left));
    }
    return text(weighing.left) + (coins_.contains("v") ? " vs " : " v ") + text(weighing.right);
}

std::string Notation::text(const Observation& observation) const {
    if (scale_ != Scale::balance) {
        return text(observation.weighing) + ": " + to_string(observation.result);
    }
    return fmt::format("{} {} {}", text(observation.weighing.left),
                       "><="[index_of(observation.result)], text(observation.weighing.right));
}

std::string Notation::text(const Case& fakes) const {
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

std::string Notation::clause(const std::vector<std::string>& coins, std::string_view state) const {
    const bool one = coins.size() == 1;
    return fmt::format("{}{} {} {} {}", has_bags_ ? "bag" : "coin", one ? "" : "s", in_words(coins),
                       one ? "is" : "are", state);
}

std::string Notation::prose(const Case& fakes) const {
    constexpr std::array<std::string_view, 3> states = {"heavy", "light", "fake"};
    std::vector<std::string> clauses;
    for (const Direction direction : {Direction::heavier, Direction::lighter, Direction::unknown}) {
        std::vector<std::string> coins;
        for (const Fake& fake : fakes) {
            if (fake.direction == direction) coins.push_back(text(fake.coin));
        }
        if (coins.empty()) continue;
        clauses.push_back(clause(
            coins, scale_ == Scale::yes_no ? "fake" : states[static_cast<std::size_t>(direction)]));
    }
    return clauses.empty() ? "no coin is fake" : in_words(clauses);
}

std::string Notation::prose(const Answer& answer) const {
    if (answer.word.empty() && goal_ == Goal::one_genuine) {
        std::vector<std::string> coins;
        for (const Fake& named : answer.fakes) coins.push_back(text(named.coin));
        return coins.empty() ? "every coin is fake" : clause(coins, "genuine");
    }
    if (answer.word.empty()) return prose(answer.fakes);
    if (goal_ == Goal::any && is_among(answer.word, "yes no")) {
        return answer.word == "yes" ? "there is a fake" : prose(Case());
    }
    if (goal_ == Goal::count && is_digits(answer.word)) {
        return answer.word == "1" ? "there is 1 fake" : "there are " + answer.word + " fakes";
    }
    return is_label(answer.word) ? "the answer is \"" + answer.word + "\""
                                 : "the fake is " + answer.word;
}

}  // namespace coinwise::weigh
