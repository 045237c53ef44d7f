// What is known of each position, so that it is searched once however its coins are numbered.
// Hashes only choose what to try: a swap of coins is verified kind by kind, and a match ends in a
// comparison of the wholes.
#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "weigh/check/kernel/counts.hpp"
#include "weigh/model/effort.hpp"

namespace coinwise::weigh {

inline constexpr std::uint64_t never = UINT64_MAX / 4;

/// For each class, a hash of the part that one of its coins plays. No renumbering changes it.
using Colours = std::vector<std::uint64_t>;

struct Entry {
    Position position;
    std::uint64_t within = never;  // for an average, the weighings that it may still take
    Colours colours;

    // In weighings at worst, or over all cases if the average is minimised.
    std::uint64_t least = 0;
    std::uint64_t best = never;
    Load load;                // the first weighing of a strategy that takes `best`
    bool is_opening = false;  // no other load may be tried

    std::uint64_t fewest = 0;  // weighings at worst, by counting
    std::uint64_t cases = 0;
    std::uint64_t pass = 0;  // in which it was last searched,
    std::uint64_t aim = 0;   // and to what end
};

/// For each class, its number in another position.
using Renumbering = std::vector<std::uint32_t>;
inline constexpr std::uint32_t cleared = UINT32_MAX;

struct Remembered {
    Entry* entry = nullptr;  // null if all is settled
    Renumbering classes;
};

class Memo {
public:
    /// A likeness that is missed costs a search nothing but time, so among many classes it looks
    /// only briefly, unless it `misses_none`.
    Memo(Counts& counts, Minimise minimise, bool misses_none = false)
        : counts_(counts), minimise_(minimise), misses_none_(misses_none) {}

    Counts& counts() const { return counts_; }
    Minimise minimise() const { return minimise_; }
    std::uint64_t bytes() const { return bytes_; }

    /// Drops settled groups and classes that hold no fake, joins the classes that have become
    /// alike, and then finds or adds the position.
    Remembered find(Position position, Effort& effort, std::uint64_t within = never);

    /// Adds the position just as it is, for `find` never to return.
    Entry& add(Position position, std::uint64_t within);

private:
    Counts& counts_;
    Minimise minimise_;
    bool misses_none_;
    std::deque<Entry> entries_;
    std::unordered_map<std::uint64_t, std::vector<Entry*>> by_colour_;
    std::uint64_t bytes_ = 0;
};

}  // namespace coinwise::weigh
