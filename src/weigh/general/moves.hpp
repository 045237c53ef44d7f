// The tests worth trying in a position. Where they are few enough it lists them all. Otherwise it
// offers those that leave each class nearly whole, and some that a local search has evened out.
#pragma once

#include <cstdint>
#include <vector>

#include "base/numbers.hpp"
#include "weigh/general/divider.hpp"

namespace coinwise::weigh::general {

inline constexpr std::uint64_t never = UINT64_MAX / 4;

struct Move {
    Test test;
    std::uint64_t bound = never;  // by counting, on the weighings at worst or over all cases
    Uint128 spread = 0;           // least where the branches are even
};

struct Moves {
    std::vector<Move> best_first;
    bool is_complete =
        true;  // any other test takes too long, tells nothing, or mirrors one of these
};

struct Wish {
    Minimise minimise = Minimise::worst;
    std::uint64_t within = 0;  // weighings, this one included
    std::uint64_t fewest = 1;  // that the position is known to take
    unsigned round = 0;        // each may take four times the work of the last
};

/// Its bound is `never` if it tells nothing, or leaves too much for the weighings allowed.
Move rated(Divider& divider, const Position& position, Test test, const Wish& wish);

Moves moves_in(Divider& divider, const Position& position, const Wish& wish);

}  // namespace coinwise::weigh::general
