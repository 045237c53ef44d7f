// What is to be drawn, which method serves it, and the draw itself.
#pragma once

#include <cstdint>
#include <vector>

#include "base/numbers.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

enum class Kind : std::uint8_t { unordered, ordered, with_replacement, groups };

struct Design {
    Kind kind = Kind::unordered;
    std::uint64_t entries = 0;
    std::uint64_t picks = 0;   // in one draw; every entry, for a shuffle or groups
    std::uint64_t groups = 0;  // for Kind::groups
    std::uint64_t times = 1;
    std::vector<Uint128> tickets;  // each entry's, in lowest terms; none for an unweighted draw
    bool biased = false;

    bool weighted() const { return !tickets.empty(); }
    Uint128 total_tickets() const;

    /// Entries that can be drawn: all but those of weight 0.
    std::uint64_t candidates() const;

    /// They differ by one at most, and the larger come first.
    std::vector<std::uint64_t> group_sizes() const;
};

/// Throws Error if the design is impossible or past a limit. All else here needs a valid design.
void validate(const Design& design);

enum class Method : std::uint8_t { rank, interval, pool };

/// The pool reads ahead, so it does not serve repeated draws whose throws are made `by_hand`.
Method method_for(const Design& design, bool by_hand);

struct Replacement {
    std::uint64_t absent = 0;
    std::uint64_t by = 0;
    std::uint64_t used_before = 0;  // throws
};

struct Selection {
    std::vector<std::uint64_t> picks;  // from 0, draw after draw; none while undecided
    std::uint64_t used = 0;
    std::uint64_t needs_more = 0;  // exact for fair throws by the rank method, else a lower bound

    std::vector<Replacement> replaced;

    bool decided() const { return needs_more == 0; }
};

Selection perform(const Design& design, Method method, Source& source);

}  // namespace coinwise::draw
