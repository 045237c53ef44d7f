// The weighings that the search tries in a position, the most promising first.
#pragma once

#include <cstdint>
#include <functional>

#include "base/generator.hpp"
#include "weigh/solve/memo.hpp"

namespace coinwise::weigh {

enum class Breadth : std::uint8_t {
    all,     // every weighing, as the kernel lists them
    even,    // the same where they are few; else near-whole classes, and what a local search evens
             // out
    simple,  // random ones of whole classes, halves and leftovers, for where evenness is no guide
};

/// One sweep of the search down from a position.
struct Pass {
    Breadth breadth = Breadth::all;
    Effort& effort;
    std::uint64_t width = never;  // the most weighings that are followed in one position
    unsigned round = 0;           // each may look at four times as many as the last
    std::uint64_t number = 0;     // a position is not searched again under the same number, but 0
    Generator random{number};
};

struct Move {
    Load load;
    std::uint64_t bound = never;  // by counting, on the weighings at worst or over all cases
    Uint128 spread = 0;           // least where the branches are even
};

/// Visits moves that counting allows `within` so many weighings, until `visit` says false. Returns
/// whether it has visited all that there are.
bool for_each_move(const Memo& memo, const Entry& entry, std::uint64_t within, Pass& pass,
                   const std::function<bool(const Move&)>& visit);

}  // namespace coinwise::weigh
