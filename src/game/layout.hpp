// The coins on the table before the first move. Each is a whole number of the game's smallest unit,
// and they are kept in the narrowest integer that holds them all: ordinary rows take 4 bytes a
// coin.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/numbers.hpp"
#include "coinwise/game.hpp"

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

enum class Currency : std::uint8_t { none, cents, dollars, euros, pounds, yen };

/// What a Worth of 1 stands for: 10^-places of the currency.
struct Unit {
    unsigned places = 0;
    Currency currency = Currency::none;
};

/// The currency that "$", "€", "£" or "¥" stands for; none for any other word.
Currency currency_of(std::string_view sign);

/// "dollars"; empty for none.
std::string_view name_of(Currency currency);

// Exact both ways, for the amounts of a game in that unit.
Amount amount_of(Worth worth, Unit unit);
Worth worth_of(const Amount& amount, Unit unit);

/// For people: "9", "-$0.50", "25¢".
std::string as_money(Worth worth, Unit unit);
std::string as_money(const Amount& amount, Unit unit);

enum class Wall : std::uint8_t { none, left, right };

/// The coins from `begin` up to, but not including, `end`.
struct Row {
    std::size_t begin = 0;
    std::size_t end = 0;
    Wall wall = Wall::none;

    std::size_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
};

/// What a Game holds. Inside the engine, coins are numbered from 0.
struct Layout {
    Coins coins;
    std::vector<Row> rows;  // none is empty, and together they are all the coins in order
    Unit unit;
    bool ring = false;

    /// One row with two open ends.
    bool is_plain_row() const { return !ring && rows.size() == 1 && rows[0].wall == Wall::none; }

    /// A ring is thought of as written out twice, so that what is left of it is always a row.
    std::size_t places() const { return coins.size() * (ring ? 2 : 1); }
    std::size_t coin_at(std::size_t place) const { return place % coins.size(); }
    Worth worth_at(std::size_t place) const { return coins[coin_at(place)]; }

    /// The worth at each of the places of `row`.
    std::vector<Worth> worths(Row row) const;
};

Game game_of(Layout layout);
const Layout& layout_of(const Game& game);

/// The coins that a random one may be. Throws Error unless they are one plain row.
const Layout& values_of(const Game& values);

}  // namespace coinwise::game
