// The counts that refute a position without trying a weighing. docs/weigh-proofs.md proves each.
// Each holds for any part of a position too, since more cases never make a puzzle easier.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "base/limits/weigh.hpp"
#include "weigh/check/kernel/position.hpp"
#include "weigh/model/puzzle.hpp"

namespace coinwise::weigh {

/// The strings of results of some weighings.
struct Strings {
    Count all = 1;
    std::array<Count, 2 * limits::lies + 1> near{};  // that differ from one in up to so many places
};

inline constexpr Strings no_weighings = [] {
    Strings strings;
    strings.near.fill(1);
    return strings;
}();

/// The cases and the answers of a group, by the lies that they have left.
struct Tally {
    std::array<Count, limits::lies + 1> cases{};
    std::array<Count, limits::lies + 1> answers{};  // sole ones, by their case with the most
    std::uint64_t results = 0;                      // that one weighing can have
    Count most_served = 0;                          // where there is a choice of answers
    int twin_lies = -1;                             // the most between two twins
};

/// The answers that are some case's only one, each with the most lies that such a case has left.
struct SoleAnswers {
    Group kinds;
    int twin_lies = -1;  // the most between two cases of one answer
};

/// A count by which some weighings are too few.
struct Shortfall {
    ProofKind kind = ProofKind::counting;
    std::size_t group = 0;
    Count need = 0;
    Count room = 0;
};

class Counts {
public:
    /// The puzzle must be valid, and outlive it.
    explicit Counts(const Puzzle& puzzle);

    const Puzzle& puzzle() const { return key_.puzzle(); }
    const AnswerKey& key() const { return key_; }

    /// CaseKind::answers for the case at that place of the puzzle's list, and how many there are.
    std::uint32_t answers_at(std::size_t place) const { return sets_.empty() ? 0 : set_at_[place]; }
    std::size_t answer_sets() const {
        return std::max<std::size_t>(sets_.size(), puzzle().claim ? 2 : 1);
    }

    /// Whether each case has an answer of its own.
    bool cases_are_answers() const { return naming_ == Naming::whole_case; }

    /// Whether the cases of a kind have the same answers.
    bool kinds_agree() const { return naming_ == Naming::word || naming_ == Naming::words; }

    /// The most that an honest scale's pan can be light by, and heavy by, in fakes.
    std::array<std::uint64_t, 2> reach_of(std::span<const Group> groups) const;

    /// How many results one weighing can have, for the cases of all these groups.
    std::uint64_t results_for(std::span<const Group> groups) const;

    const Strings& strings(std::uint64_t results, std::uint64_t weighings);
    Tally tally(const Group& group, Sizes sizes);

    /// Valid until the next call.
    const SoleAnswers& sole_answers(const Group& group);

    /// How many of those strings the cases need.
    Count endings(const Tally& tally, const Strings& strings) const;

    /// Whether the group needs more endings than so many weighings have. With none: is unsettled.
    bool overflows(const Group& group, Sizes sizes, std::uint64_t weighings);

    /// Any count but those for one fake, in 128 bits.
    std::optional<Shortfall> shortfall(const Position& position, std::uint64_t weighings);

    /// Whether one of the counts that depend on how a position is written shows it: those for small
    /// pans and for one fake. They may hold of a listed position, though not of what was left.
    bool refute_as_written(const Position& position, std::uint64_t weighings) {
        return shortfall_of_pans(position, weighings) || one_fake_refutes(position, weighings);
    }

    /// Whether any count shows that so many weighings are too few.
    bool refute(const Position& position, std::uint64_t weighings) {
        return shortfall(position, weighings) || one_fake_refutes(position, weighings) ||
               shortfall_of_heaps(position, weighings) || vast_count_refutes(position, weighings);
    }

    /// For one fake and lies, among coins that are all alike.
    std::optional<Shortfall> shortfall_of_heaps(const Position& position, std::uint64_t weighings);

private:
    /// What an answer names: the case, its coins, a word, any of some words, or any one coin.
    enum class Naming : std::uint8_t { whole_case, coins, word, words, one_coin };

    bool is_sought(char32_t fake) const { return key_.is_sought(value_of(fake)); }
    const std::vector<Count>& fakes_per_coin(const Group& group, Sizes sizes);
    bool has_sole_answer(const CaseKind& kind) const;
    CaseKind answer_to(const CaseKind& kind) const;
    Count most_served(const Group& group, Sizes sizes, Count cases);
    std::optional<Shortfall> shortfall_of_pans(const Position& position, std::uint64_t weighings);
    bool one_fake_refutes(const Position& position, std::uint64_t weighings);
    bool vast_count_refutes(const Position& position, std::uint64_t weighings);

    AnswerKey key_;
    const Instrument& instrument_;
    Naming naming_ = Naming::whole_case;
    std::vector<std::vector<std::uint32_t>> sets_;  // of listed answers, if any is shared
    std::vector<std::uint32_t> set_at_;
    bool counts_pans_;  // they are small, and tilt only if they hold a fake
    std::map<std::uint64_t, std::deque<Strings>> strings_;  // by results, then by weighings

    // Kept so that their memory is reused.
    SoleAnswers sole_;
    std::vector<Count> per_coin_;
};

}  // namespace coinwise::weigh
