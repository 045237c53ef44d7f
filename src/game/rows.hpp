// The margin of several rows, any of them against a wall, in O(n log n).
//
// Fuse each row to a valley. Where the coin next to a wall is at least as large as its neighbour,
// whoever takes the neighbour hands it over, so nobody does until nothing else is left: such pairs
// fall to the player who is then to move. Every other coin can be had largest first.
#pragma once

#include <span>
#include <vector>

#include "game/position.hpp"

namespace coinwise::game {

struct FusedRow {
    std::vector<Worth> free;  // the coins that go largest first
    Worth forced = 0;         // the margin of whoever must open the pairs at the wall
};

FusedRow fuse_row(const Layout& layout, Row row);
FusedRow fuse_rows(const Layout& layout, std::span<const Row> rows);

/// The mover's margin when `rows` are what is left.
Worth rows_margin(const Layout& layout, std::span<const Row> rows);

/// Every opening of a layout that is not a ring, in O(n log n) for them all.
std::vector<Opening> rows_openings(const Layout& layout);

}  // namespace coinwise::game
