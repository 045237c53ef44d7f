// The rank method with every product worked out beforehand, so that a person only adds,
// subtracts and looks up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/exact.hpp"

namespace coinwise::draw::by_hand {

struct Worksheet {
    std::uint64_t k = 0;
    std::uint64_t n = 0;
    std::uint32_t sides = 2;
    BigInt outcomes;
    BigInt range;                // how many totals the first throws can give
    std::vector<BigInt> places;  // what each of those throws is worth

    /// The part of Pascal's triangle that is needed, the highest pick first. Cell j of a pick is
    /// for the number lowest_of(pick) + j. Empty for k = 1, where the choice is the total plus 1.
    std::vector<std::vector<BigInt>> picks;

    std::uint64_t lowest_of(std::size_t pick) const { return k - pick; }
};

/// 1 <= k <= n. Throws LimitError past limits::worksheet_cells.
Worksheet make_worksheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides);

struct Lookup {
    BigInt total;  // before it
    BigInt value;  // the largest cell that is no more than that
    std::uint64_t number = 0;
};

/// Each pick for a total below `outcomes`, from the sheet's own cells.
std::vector<Lookup> look_up(const Worksheet& sheet, BigInt total);

/// The figures as they are printed, which is all that their checker sees.
struct PrintedWorksheet {
    /// Each row opens with its label.
    using Rows = std::vector<std::vector<std::string>>;

    std::uint64_t k = 0;
    std::uint64_t n = 0;
    std::uint32_t sides = 2;
    std::string ways;
    std::string range;
    std::vector<std::string> multiples;  // of the ways, from 0, one for each side
    Rows throws;                         // a row a face; a coin's tails, worth 0, have none
    Rows picks;                          // a row a number; none for 1 of n and for n of n
};

/// Why the worksheet is not exactly fair. Empty if it is.
std::string fault_in(const PrintedWorksheet& sheet);

}  // namespace coinwise::draw::by_hand
