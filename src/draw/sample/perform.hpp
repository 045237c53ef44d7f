// Making a draw: what every exact method does with its source.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>
#include "draw/sample/design.hpp"

namespace coinwise::draw {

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
    bool by_swaps = false;  // so it is not exactly uniform

    bool decided() const { return needs_more == 0; }
};

Selection perform(const Design& design, Method method, Source& source);

/// Runs `draw` on the throws or, if they are biased, on their fair bits. It may throw OutOfThrows.
Selection select(bool biased, Source& source,
                 const std::function<std::vector<std::uint64_t>(Source& fair)>& draw);

/// Every exact method can be kept going for ever by some string of throws, such as the bytes of
/// /dev/zero. Honest throws never get far along one, so a long run means a broken source.
void require_progress(std::uint64_t fruitless_throws);

/// Fair throws from a fixed seed, for estimates and rehearsals.
Source trial_throws(std::uint32_t faces);

/// The fewest throws still to come, and one at least, if those after the first `start` of the
/// source are to hold that many bits.
std::uint64_t still_to_come(double bits, std::uint64_t start, const Source& source);

}  // namespace coinwise::draw
