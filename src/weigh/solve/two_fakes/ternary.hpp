// Whole-number arithmetic on ternary digits, and random choices of such numbers.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "base/generator.hpp"
#include "base/numbers.hpp"

namespace coinwise::weigh::two_fakes {

using Size = std::uint64_t;  // of coins: at most 10^18, or three times that when padded
using Count = Int128;        // of cases: at most 3^77

constexpr Count three_to_the(unsigned exponent) {
    Count power = 1;
    for (; exponent > 0; --exponent) power *= 3;
    return power;
}

constexpr Count pairs_among(Size coins) {
    return static_cast<Count>(pairs_of(coins));
}

constexpr bool is_power_of_three(Size size) {
    return size > 0 && static_cast<Size>(three_to_the(40)) % size == 0;
}

/// The largest power of three that is at most `size`, or 1 for none.
constexpr Size leading_power(Size size) {
    Size power = 1;
    while (power <= size / 3) power *= 3;
    return power;
}

/// The least power of three that is at least `size`.
constexpr Size padded(Size size) {
    return size <= 1 ? 1 : 3 * leading_power(size - 1);
}

/// The largest power of three that divides `size`, which is not 0.
constexpr Size trailing_power(Size size) {
    Size power = 1;
    for (; size % 3 == 0; size /= 3) power *= 3;
    return power;
}

/// Logarithms are counted in this many parts of a ternary digit.
inline constexpr std::int64_t digit = 64;

/// About log3 of `count`, from its leading bits; 0 below 2.
constexpr std::int64_t digits_of(Count count) {
    if (count < 2) return 0;
    const auto high = static_cast<std::uint64_t>(count >> 64);
    const int bits = high > 0 ? 127 - std::countl_zero(high)
                              : 63 - std::countl_zero(static_cast<std::uint64_t>(count));
    const auto leading =
        static_cast<std::int64_t>((static_cast<Uint128>(count) << (127 - bits)) >> 119);
    return (std::int64_t{256} * (bits - 1) + leading) * digit * 631 / 256'000;
}

/// The search's choices, which a seed repeats.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_(seed) {}

    /// Near enough uniform on 0 to `most`.
    Size up_to(Size most) {
        return static_cast<Size>((Uint128{generator_.next()} * (most + 1)) >> 64U);
    }

    bool one_in(Size times) { return up_to(times - 1) == 0; }

    /// From 0 to `most`, with each number of bits as likely as another.
    Size of_any_length(Size most) { return up_to(most >> up_to(std::bit_width(most))); }

    template <typename Items>
    void shuffle(Items& items, std::size_t count) {
        for (; count > 1; --count) std::swap(items[count - 1], items[up_to(count - 1)]);
    }

private:
    Generator generator_;
};

}  // namespace coinwise::weigh::two_fakes
