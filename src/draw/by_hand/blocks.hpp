// A block is a set of choices that some throws pick among with no waste: the line of one row.
//
//   take 9, then (1 | 2), then (3 | 4)        4 choices from 2 flips
#pragma once

#include <optional>

#include "draw/by_hand/procedure.hpp"

namespace coinwise::draw::by_hand {

struct Block {
    Numbers taken;

    /// Independent of each other. The alternatives of one fork hold equally many choices, and take
    /// equally many numbers.
    std::vector<std::vector<Block>> forks;

    /// Makes this the product of itself and a block on other numbers.
    Block& operator*=(const Block& other);
};

std::uint64_t choices_in(const Block& block);

/// The same choices, easier to read: ((3 | 4) | (1 | 2)) becomes (1 | 2 | 3 | 4), and such plain
/// picks come after the forks that must be looked up.
Block tidied(Block block);

/// Blocks that hold every choice once, each of them a power of `sides` many. Empty if none of
/// the ways tried needs `most_blocks` or fewer. 1 <= k <= n, and the choices number thousands at
/// most, since all are built.
std::vector<Block> cover_choices(std::uint32_t k, std::uint32_t n, std::uint32_t sides,
                                 std::uint64_t most_blocks);

/// The choices in dictionary order, `sides` to a block, and the rest singly. A die has too many
/// faces for cover_choices to find much, and a plain list is easier to read.
std::vector<Block> list_in_blocks(std::uint32_t k, std::uint32_t n, std::uint32_t sides);

/// The text of the `blank` procedure with a row for each of the `blocks`, which hold every outcome
/// of a try once. With no `rounds`, the throws left over start again, as early as they can. Each
/// round sends as many of those as it fairly can straight into a row, as carried throws; it adds no
/// row. Empty if there are no blocks, no throws left for that many rounds, or if the restarts would
/// be more than a sheet could hold.
std::optional<std::string> write_table(const Procedure& blank, const std::vector<Block>& blocks,
                                       std::size_t rounds);

}  // namespace coinwise::draw::by_hand
