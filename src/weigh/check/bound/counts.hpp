// The counts that refute a position without trying a weighing. docs/weigh-proofs.md proves each.
// Each holds for any part of a position too, since more cases never make a puzzle easier.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/refuted.hpp"

namespace coinwise::weigh::bound {

/// Sums and products stop at the largest. A need that has stopped is too low, which is safe, and
/// a room that has stopped is never exceeded.
using Count = Uint128;
using Sizes = std::span<const std::uint64_t>;

Count sum(Count a, Count b);
Count product(Count a, Count b);
Count cases_of(const Fakes& fakes, Sizes sizes);

/// The strings of results of some weighings.
struct Strings {
    Count all = 1;
    std::array<Count, 2 * limits::lies + 1> near{};  // that differ from one in up to so many places
};

class Counts {
public:
    /// The puzzle must outlive it.
    explicit Counts(const Puzzle& puzzle);

    const Puzzle& puzzle() const { return key_.puzzle(); }
    const AnswerKey& key() const { return key_; }

    /// Kind::answers for the case at that place of the puzzle's list, and how many there are.
    std::uint32_t answers_at(std::size_t place) const { return sets_.empty() ? 0 : set_at_[place]; }
    std::size_t answer_sets() const { return sets_.size(); }

    /// Whether the cases of a kind have the same answers.
    bool kinds_agree() const { return naming_ == Naming::word || naming_ == Naming::words; }

    /// Whether the capacity rules out some weighing.
    bool has_small_pans() const;

    /// The most that an honest scale's pan can be light by, and heavy by, in fakes.
    std::array<std::uint64_t, 2> reach_of(const Group& group) const;

    const Strings& strings(std::uint64_t results, std::uint64_t weighings);

    bool is_settled(const Group& group, Sizes sizes) { return !overflows(group, sizes, 0); }

    /// Whether the group needs more endings than so many weighings have.
    bool overflows(const Group& group, Sizes sizes, std::uint64_t weighings);

    /// Whether any count shows that so many weighings are too few for all the groups.
    bool refute(std::span<const Group> groups, Sizes sizes, std::uint64_t weighings);

private:
    /// What an answer names: the case, its coins, a word, any of some words, or any one coin.
    enum class Naming : std::uint8_t { whole_case, coins, word, words, one_coin };

    /// The cases and the answers of a group, by the lies that they have left.
    struct Tally {
        std::array<Count, limits::lies + 1> cases{};
        std::array<Count, limits::lies + 1> answers{};  // sole ones, by their case with the most
        Count most_served = 0;                          // where there is a choice of answers
        int twin_lies = -1;                             // the most between two twins
    };

    Tally tally(const Group& group, Sizes sizes);
    bool has_sole_answer(const Kind& kind) const;
    Kind answer_to(const Kind& kind) const;
    Count most_served(const Group& group, Sizes sizes) const;
    std::uint64_t results_for(const Group& group) const;
    Count endings(const Tally& tally, const Strings& strings) const;

    // For a balance with small pans: in a tree, and in a plan.
    Count most_tilting(std::span<const Count> per_coin) const;
    bool too_few_leave(const Group& group, Sizes sizes, std::uint64_t weighings);
    bool too_few_tilts(std::span<const Group> groups, Sizes sizes, std::uint64_t weighings);

    AnswerKey key_;
    Naming naming_ = Naming::whole_case;
    std::vector<std::vector<std::uint32_t>> sets_;  // of listed answers, if any is shared
    std::vector<std::uint32_t> set_at_;
    std::map<std::array<std::uint64_t, 2>, Strings> strings_;
    Group answers_;
};

/// The arguments about one fake among coins that are all alike, for any number of them.
bool one_fake_refutes(const Puzzle& puzzle, const Position& position, std::uint64_t weighings);

}  // namespace coinwise::weigh::bound
