// Integers of fixed width, and the one place where typed counts become them: always decimal, never
// wrapped or rounded.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace coinwise {

// g++, clang and emscripten all have these, but the standard does not.
__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

/// Stops at the largest 64-bit number.
constexpr std::uint64_t capped(Uint128 number) {
    return number < UINT64_MAX ? static_cast<std::uint64_t>(number) : UINT64_MAX;
}

/// The ways to choose two of so many.
constexpr Uint128 pairs_of(std::uint64_t count) {
    return Uint128{count} * (count - 1) / 2;
}

/// The value of a run of digits. Empty for any other text, and past 64 bits.
std::optional<std::uint64_t> to_count(std::string_view text);

/// A whole number from `least` to `most`, as 12000 or 12,000. Errors call it `what`: "--spare",
/// "the number of coins".
std::uint64_t parse_count(std::string_view text, std::string_view what, std::uint64_t least,
                          std::uint64_t most);

struct CountRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    bool operator==(const CountRange&) const = default;
};

/// "3..5", "3 to 5" or "3, 4, 5"; or a single number as a range of one.
CountRange parse_range(std::string_view text, std::string_view what, std::uint64_t least,
                       std::uint64_t most);

/// Throws LimitError if `amount` of `what` ("cases", "coins in a ring") is more than `limit`.
void require_within(std::uint64_t amount, std::uint64_t limit, std::string_view what,
                    std::string_view mend = {});

/// The number of ways to choose k of n, or the largest 64-bit number if it is more.
std::uint64_t capped_binomial(std::uint64_t n, std::uint64_t k);

}  // namespace coinwise
