// Where a draw's randomness comes from, and that randomness as text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

/// T is 0, H is 1, and a die's face f is f - 1.
using ThrowDigits = std::vector<std::uint32_t>;

enum class Origin : std::uint8_t { flips, rolls, bytes, system, seed, public_seed };

struct Chance {
    Origin origin = Origin::system;
    std::uint32_t faces = 2;
    ThrowDigits throws;  // flips or rolls
    std::string bytes;   // of a file, the system or a public seed: those read so far
    ByteSource more_bytes;
    Source* more_throws = nullptr;
    std::string seed;           // as typed for a hash method, and plain if it is public
    std::string signature;      // of a beacon's seed, if that was given
    bool is_checked = false;    // the signature was verified
    std::uint64_t settled = 0;  // throws that an earlier receipt holds

    bool is_seed() const { return origin == Origin::seed || origin == Origin::public_seed; }
    bool by_hand() const { return origin == Origin::flips || origin == Origin::rolls; }

    /// "flip", "roll" or "bit".
    std::string_view unit() const;

    /// Flips or rolls as they would be typed, and bytes in hexadecimal: the first `count` throws.
    /// Typed ones may start `from` a later throw.
    std::string text(std::uint64_t count, std::uint64_t from = 0) const;

    /// The reverse of text(), for typed throws. Errors name the throw that is wrong.
    ThrowDigits read(std::string_view typed) const;
};

}  // namespace coinwise::draw
