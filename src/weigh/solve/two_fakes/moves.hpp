// Proposes weighings: it cuts the cores at their leading ternary digits, and solves for the rows.
#pragma once

#include <optional>

#include "weigh/solve/two_fakes/graph.hpp"

namespace coinwise::weigh::two_fakes {

/// One for each of a move's choices, so that a good move can be varied a little.
struct Seeds {
    std::uint64_t style = 0;
    PerClass<std::uint64_t> cuts{};
    std::array<std::uint64_t, 2> fills{};
};

/// A weighing after which no result has more than `room` cases, and whose pans `cleared` coins can
/// level; or, more often than not, none.
std::optional<Move> propose(const Graph& graph, Set usual_rows, Count room, Size cleared,
                            const Seeds& seeds);

// Once the cores are cut, each result's cases are linear in the numbers of rows that it gets. So
// filling a result exactly is a matter of solving a linear congruence, not of luck.

/// The least x with (step * x + start) mod modulus <= most, in the steps of Euclid's algorithm.
std::optional<Size> first_small_residue(Size step, Size start, Size modulus, Size most);

/// A number from `low` to `high` that ends in as many ternary zeros as any does.
Size roundest(Size low, Size high);

/// Rows of one class that a result may be given.
struct Supply {
    Size weight = 0;  // the cases that each brings; 0 if the class has no part in this
    Size most = 0;
    Size held = 0;  // rows that the result has anyway
};

/// How many to take of each supply, for at most `wanted` cases and at most `slack` fewer. It
/// favours amounts that leave few classes, with few ternary digits. It may miss a way that exists.
std::optional<PerClass<Size>> fill(const PerClass<Supply>& supplies, Count wanted, Count slack,
                                   Dice& dice);

}  // namespace coinwise::weigh::two_fakes
