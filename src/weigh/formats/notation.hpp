// How people write coins, pans, weighings, results and answers. Reading throws Error with the
// cause and the mend; whoever knows the line adds that.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/weigh_files.hpp"
#include "weigh/formats/wording.hpp"

namespace coinwise::weigh {

/// The coins that are fakes in any of those cases, or that are so in one `way`.
Pan coins_in(std::span<const Case> cases, std::optional<Direction> way = {});

class Notation {
public:
    /// Coins go by number or capital letter.
    Notation() = default;

    /// Coins go by these names, in order. Spare coins past them are spare1, spare2 and so on.
    explicit Notation(std::vector<std::string> names);

    /// The same for a puzzle, whose scale, goal, labels and number of coins it learns.
    Notation(std::vector<std::string> names, const Puzzle& puzzle);

    const std::vector<std::string>& names() const { return names_; }

    Scale scale() const { return scale_; }
    bool has_two_pans() const { return has_two_pans_; }

    /// "1 2 v 3 4"; on one pan "test 1 2" or "take 1 from 3, 2 from 4", where the verb is optional.
    Weighing weighing(std::string_view text) const;

    /// Whether the text has two sides or, for one pan, a verb, and so is meant as a weighing.
    bool is_weighing(std::string_view text) const;

    /// A line of a log: "1 2 > 3 4" or "1 2 v 3 4: left".
    Observation observation(std::string_view text) const;

    /// A case, with Direction::unknown where no sign is given; or the weights of the coins.
    Case fakes(std::string_view text) const;

    Answer answer(std::string_view text) const;
    bool is_label(std::string_view text) const { return labels_.contains(text); }

    std::string text(Coin coin) const;
    std::string text(const Pan& pan) const;
    std::string text(const Weighing& weighing) const;

    /// The same as `text`, but for coins from bags: "1 from 1, 2 from 2 3".
    std::string load_text(const Pan& pan) const;

    std::string text(const Observation& observation) const;
    std::string text(const Case& fakes) const;
    std::string text(const Answer& answer) const;

    /// For a sentence: "3", "3 and 4", "1 and 5 to 9"; and the same after "coin" or "bags".
    std::string listed(const Pan& coins) const;
    std::string subject(const Pan& coins) const;

    /// "coin 3 is heavy", for that `state`.
    std::string clause(const Pan& coins, std::string_view state) const;

    /// As a clause: "coin 3 is heavy", "coins 1 and 5 are light", "no coin is fake".
    std::string prose(const Case& fakes) const;
    std::string prose(const Answer& answer) const;

private:
    std::optional<Coin> coin(std::string_view word) const;
    std::optional<Run> range(std::string_view word) const;
    bool is_word(std::string_view word, std::string_view words) const;
    bool add_digits(std::string_view word, Pan& pan) const;
    std::string ungrouped(std::string_view text) const;
    std::vector<std::string_view> answer_words(std::string_view text) const;
    std::string_view bare(std::string_view text) const;
    void add_coins(std::string_view word, Pan& pan) const;
    void add_fakes(std::string_view word, Direction direction, Case& found) const;
    void add_signed_fakes(std::string_view word, Case& found) const;
    Pan pan(std::string_view text) const;
    Weighing one_pan(std::string_view text) const;
    Answer named_coins(std::string_view text, std::string_view fillers,
                       std::string_view wanted) const;
    std::optional<Answer> goal_answer(std::string_view text) const;
    std::optional<std::string_view> separator(std::string_view text) const;

    std::vector<std::string> names_;
    std::map<std::string, Coin, std::less<>> coins_;
    std::map<std::string, Coin, std::less<>> coins_in_lower_case_;  // 0 where that is ambiguous
    std::set<std::string, std::less<>> labels_;
    Coin last_coin_ = 0;  // 0 until the puzzle is known
    Scale scale_ = Scale::balance;
    Goal goal_ = Goal::both;
    bool has_two_pans_ = true;
    bool has_bags_ = false;
    bool has_weights_ = false;
    bool has_claim_ = false;
    bool has_several_fakes_ = false;
    bool signs_go_without_saying_ = false;
};

}  // namespace coinwise::weigh
