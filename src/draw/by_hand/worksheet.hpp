// The rank method with every product worked out beforehand, so that a person only adds,
// subtracts and looks up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coinwise::draw::by_hand {

/// The figures as they are printed, which is all that their checker sees.
struct Worksheet {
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

/// 1 <= k <= n. Throws LimitError past limits::worksheet_cells.
Worksheet make_worksheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides);

/// Why the worksheet is not exactly fair. Empty if it is.
std::string fault_in(const Worksheet& sheet);

}  // namespace coinwise::draw::by_hand
