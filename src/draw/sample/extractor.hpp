// Fair bits from an unfair coin or die, throw by throw.
//
// Independent, alike throws make all M orders of the same faces equally likely. Elias (1972) splits
// them into one bin of 2^l orders for each binary digit l of M, and an order's place in its bin is
// l fair bits. Here the bins are built up as the throws come (Blume-Kohout, Croke and Gottesman),
// so that a bit once given is never taken back and a draw may stop whenever it likes.
//
// M is the sum, over the faces, of the M of the throws without one of that face. Do that addition
// in binary. Each 1 in column l is a bin whose orders have given every string of l bits once. Two
// such bins make a carry: one appends 0, the other 1, and together they are a bin of column l + 1.
#pragma once

#include <cstdint>
#include <map>
#include <vector>
#include "base/exact.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

class Extractor {
public:
    /// It starts afresh after this many throws, which keeps the numbers short.
    static constexpr std::uint32_t block = 1024;

    /// The bits that this throw adds, often none.
    std::vector<bool> add(std::uint32_t face);

private:
    std::map<std::uint32_t, std::uint32_t> counts_;  // by face
    std::uint32_t throws_ = 0;
    BigInt orders_ = 1;
    unsigned column_ = 0;  // also the number of bits given
};

/// The fair bits of `throws`, which must outlive the result. It reads no throw before it must.
Source fair_bits(Source& throws);

}  // namespace coinwise::draw
