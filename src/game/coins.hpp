// Exact amounts. A coin is a whole number of the game's smallest unit, and a list of coins is kept
// in the narrowest integer that holds them all: ordinary rows take four bytes a coin.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/numbers.hpp"

namespace coinwise::game {

/// Any coin, total or margin. The limits on digits and coins keep every one of them in range.
using Worth = Int128;

/// A type that holds every sum of coins that are stored as `Coin`.
template <class Coin>
using SumOf = std::conditional_t<sizeof(Coin) <= 4, std::int64_t, Worth>;

template <class Value>
constexpr Value magnitude(Value value) {
    return value < 0 ? -value : value;
}

/// `value` after `turns` changes of the player to move.
template <class Value>
constexpr Value after_turns(std::size_t turns, Value value) {
    return turns % 2 == 0 ? value : -value;
}

constexpr Worth power_of_ten(std::uint64_t exponent) {
    Worth power = 1;
    for (; exponent > 0; --exponent) power *= 10;
    return power;
}

/// The totals of the odd-numbered and the even-numbered coins, counting from 1.
struct ParitySums {
    Worth odd = 0;
    Worth even = 0;
};

template <class Coin>
ParitySums parity_sums(std::span<const Coin> coins) {
    SumOf<Coin> odd = coins.size() % 2 == 1 ? coins.back() : 0;
    SumOf<Coin> even = 0;
    for (std::size_t pair = 0; pair < coins.size() / 2; ++pair) {
        odd += coins[2 * pair];
        even += coins[2 * pair + 1];
    }
    return {odd, even};
}

class Coins {
public:
    Coins() = default;
    explicit Coins(std::span<const std::int64_t> coins) { append(coins); }

    /// Calls `use` with a std::span of the coins as they are stored.
    template <class Use>
    auto visit(Use use) const {
        return std::visit([&](const auto& coins) { return use(std::span(coins)); }, stored_);
    }

    std::size_t size() const;
    Worth operator[](std::size_t index) const;

    /// Whether every coin fits in 32 bits.
    bool is_narrow() const { return stored_.index() == 0; }

    /// Saves moving a long row as it grows. A guess that is too high costs only address space.
    void reserve(std::uint64_t count);

    // These throw LimitError when there would be too many coins.
    void append(std::span<const std::int64_t> coins);
    void push_back(Worth coin);
    void set(std::size_t index, Worth coin);

private:
    void make_room(std::size_t more, Worth largest);

    std::variant<std::vector<std::int32_t>, std::vector<std::int64_t>, std::vector<Worth>> stored_;
};

}  // namespace coinwise::game
