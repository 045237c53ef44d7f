// The rules of a match as who may give to whom, its methods, and the choice among them.
#pragma once

#include <cstdint>
#include <vector>
#include "draw/rules/rules.hpp"
#include "draw/rules/tries.hpp"

namespace coinwise::draw {

inline constexpr std::uint32_t nobody = UINT32_MAX;

class Bars {
public:
    Bars(std::uint32_t entries, const Rules& rules);

    std::uint32_t entries() const { return static_cast<std::uint32_t>(never_.size()); }
    bool one_circle() const { return one_circle_; }

    bool allow(std::uint32_t giver, std::uint32_t receiver) const;

    /// Whom a rule has that entry give to, and who gives to it. Else `nobody`.
    std::uint32_t fixed_receiver(std::uint32_t giver) const { return fixed_receiver_[giver]; }
    std::uint32_t fixed_giver(std::uint32_t receiver) const { return fixed_giver_[receiver]; }

    /// Every entry is in one, and nobody may give within their own. The largest sets come first.
    std::vector<EntrySet> households() const;

    /// Whether all that is barred is to give within one of these.
    bool amount_to(const std::vector<EntrySet>& households) const;

private:
    std::vector<EntrySet> sets_;                       // nobody gives within one
    std::vector<std::vector<std::uint32_t>> sets_of_;  // by entry, ascending
    std::vector<EntrySet> never_;                      // by giver
    std::vector<std::uint32_t> fixed_receiver_;
    std::vector<std::uint32_t> fixed_giver_;
    bool one_circle_ = false;
};

Prospect prospect_of(const Bars& bars);

/// Up to this many entries, a match is counted under any rules. 20! is below 2^64.
inline constexpr std::uint32_t few_matched_entries = 20;

/// The method that serves. Two entries at least, here and below.
Proposal propose_match(const Bars& bars);

/// Counts over the sets of receivers still free. For few_matched_entries at most.
Proposal match_by_subsets(const Bars& bars);

/// Counts the matches in which nobody gives within a household, and rejects for any other rule.
Proposal match_by_households(const Bars& bars, std::vector<EntrySet> households);

/// Makes the fixed gifts, then gives to one free receiver after another, and rejects at the first
/// that is barred.
Proposal match_by_shuffling(const Bars& bars);

/// Not exactly uniform. Throws DrawStalled, as a try may.
Proposal match_by_swaps(const Bars& bars);
inline constexpr std::string_view match_swaps_name = "match-swaps";

}  // namespace coinwise::draw
