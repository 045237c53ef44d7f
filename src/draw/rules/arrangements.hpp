// The results that rules allow, and draws from them: exactly uniform ones, or else by swaps.
// docs/draw-methods.md defines the methods.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/limits/draw.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/rules/rules.hpp"
#include "draw/rules/tries.hpp"

namespace coinwise::draw {

/// It is proved that no result keeps the rules.
class RulesConflict : public Error {
public:
    using Error::Error;

    /// The places in Rules, ascending, of some that cannot hold together. Without any one of them
    /// the proof fails. Empty for a match of one entry.
    std::vector<std::size_t> rules;

    /// The entries that show it, ascending, if a few do.
    std::vector<std::uint32_t> entries;
};

class Arrangements {
public:
    /// The numbered groups of a valid design or, if it has none, the matches in which each entry
    /// gives to one other and receives from one. Each rule must be sound for that kind of draw.
    /// Throws RulesConflict or LimitError.
    Arrangements(const Design& design, Rules rules, RulesMethod method);

    /// Nothing where they cannot be counted.
    std::optional<BigInt> count() const {
        return proposal_.counted ? std::optional(proposal_.size) : std::nullopt;
    }

    /// The method's name, without the "biased-" of a draw from biased throws.
    std::string_view method(bool by_swaps = false) const;

    /// Whether a draw from made-up throws finishes, with its rejected tries within so many steps.
    bool finishes_within(std::uint64_t most_steps) const;

    /// The picks of a match are each giver's receiver. Those of groups are the members, group after
    /// group and ascending. Past `most_steps` swaps take over, if they may. Throws DrawStalled.
    Selection draw(std::uint64_t times, bool biased, Source& source,
                   std::uint64_t most_steps = limits::rejected_steps) const;

private:
    bool is_match() const { return sizes_.empty(); }
    void append(const Assignment& result, std::vector<std::uint64_t>& picks) const;

    std::uint32_t entries_;
    std::vector<std::uint64_t> sizes_;
    Rules rules_;
    RulesMethod method_;
    Proposal proposal_;
};

}  // namespace coinwise::draw
