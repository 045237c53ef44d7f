#include "game/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <ostream>
#include <utility>

#include "base/amount.hpp"
#include "base/generator.hpp"
#include "base/text.hpp"
#include "game/options.hpp"

namespace coinwise::game {
namespace {

template <class Coin>
constexpr std::size_t most_coins = sizeof(Coin) > 8 ? limits::wide_row_coins : limits::row_coins;

template <class Coin>
void require_room(std::size_t count) {
    if (count <= most_coins<Coin>) return;
    throw LimitError("the row is past the limit of " + counted(most_coins<Coin>, "coin") +
                     (sizeof(Coin) > 8 ? " of more than 18 digits" : "") + "; give fewer");
}

template <class Wide>
constexpr auto widen_to = [](const auto& coins) {
    require_room<Wide>(coins.size());
    std::vector<Wide> wide;
    wide.reserve(std::min(coins.capacity(), most_coins<Wide>));
    wide.assign(coins.begin(), coins.end());
    return wide;
};

template <class Coin>
void grow(std::vector<Coin>& coins, std::size_t needed) {
    if (needed <= coins.capacity()) return;
    require_room<Coin>(needed);
    coins.reserve(std::min(std::max(needed, 2 * coins.capacity()), most_coins<Coin>));
}

template <class Coin>
void store(Coin& slot, Worth coin) {
    slot = static_cast<Coin>(coin);
}

// In the order of enum Currency.
constexpr std::array<std::string_view, 6> currency_signs = {"", "¢", "$", "€", "£", "¥"};
constexpr std::array<std::string_view, 6> currency_names = {"",      "cents",  "dollars",
                                                            "euros", "pounds", "yen"};

Game plain_row(Coins coins, Unit unit = {}) {
    const Row row{0, coins.size()};
    if (row.empty()) throw Error("there are no coins; give at least one");
    return game_of({std::move(coins), {row}, unit});
}

}  // namespace

std::size_t Coins::size() const {
    return visit([](auto coins) { return coins.size(); });
}

Worth Coins::operator[](std::size_t index) const {
    return visit([&](auto coins) { return Worth{coins[index]}; });
}

void Coins::reserve(std::uint64_t count) {
    if (is_narrow()) std::get<0>(stored_).reserve(std::min(count, limits::row_coins));
}

void Coins::append(std::span<const std::int64_t> coins) {
    std::int64_t bits = 0;  // as long as the longest coin, and cheaper to find
    for (const std::int64_t coin : coins) bits |= coin < 0 ? ~coin : coin;
    make_room(coins.size(), bits);
    std::visit([&](auto& to) { to.insert(to.end(), coins.begin(), coins.end()); }, stored_);
}

void Coins::push_back(Worth coin) {
    make_room(1, magnitude(coin));
    std::visit([&](auto& coins) { store(coins.emplace_back(), coin); }, stored_);
}

void Coins::set(std::size_t index, Worth coin) {
    make_room(0, magnitude(coin));
    std::visit([&](auto& coins) { store(coins[index], coin); }, stored_);
}

void Coins::make_room(std::size_t more, Worth largest) {
    if (largest > std::numeric_limits<std::int64_t>::max()) {
        if (stored_.index() < 2) stored_ = std::visit(widen_to<Worth>, stored_);
    } else if (largest > std::numeric_limits<std::int32_t>::max() && is_narrow()) {
        stored_ = widen_to<std::int64_t>(std::get<0>(stored_));
    }
    std::visit([&](auto& coins) { grow(coins, coins.size() + more); }, stored_);
}

Currency currency_of(std::string_view sign) {
    if (sign.empty()) return Currency::none;
    const auto found = std::find(currency_signs.begin() + 2, currency_signs.end(), sign);
    if (found == currency_signs.end()) return Currency::none;
    return static_cast<Currency>(found - currency_signs.begin());
}

std::string_view name_of(Currency currency) {
    return currency_names[static_cast<std::size_t>(currency)];
}

Amount amount_of(Worth worth, Unit unit) {
    return {(worth < 0 ? "-" : "") + decimal_text(magnitude(worth), unit.places)};
}

Worth worth_of(const Amount& amount, Unit unit) {
    const std::string& text = amount.text;
    const std::size_t decimals = text.size() - 1 - std::min(text.find('.'), text.size() - 1);
    if (decimals > unit.places) throw Error(text + " is not an amount of this game");
    Worth digits = 0;
    for (const char c : text) digits = is_digit(c) ? 10 * digits + (c - '0') : digits;
    return amount.sign() * digits * power_of_ten(unit.places - decimals);
}

std::string as_money(Worth worth, Unit unit) {
    const std::string_view sign = currency_signs[static_cast<std::size_t>(unit.currency)];
    if (unit.currency <= Currency::cents) return amount_of(worth, unit).text.append(sign);
    return fmt::format("{}{}{}", worth < 0 ? "-" : "", sign,
                       decimal_text(magnitude(worth), unit.places, unit.places > 0 ? 2 : 0));
}

std::string as_money(const Amount& amount, Unit unit) {
    return unit.currency == Currency::none ? amount.text : as_money(worth_of(amount, unit), unit);
}

std::int64_t Amount::to_int64() const {
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc() || end != text.data() + text.size()) {
        throw Error(text + " is not a whole number that fits in 64 bits; use its text");
    }
    return value;
}

int Amount::sign() const {
    if (text.starts_with('-')) return -1;
    return text == "0" ? 0 : 1;
}

std::ostream& operator<<(std::ostream& out, const Amount& amount) {
    return out << amount.text;
}

std::vector<Worth> Layout::worths(Row row) const {
    std::vector<Worth> found(row.size());
    for (std::size_t i = 0; i < found.size(); ++i) found[i] = worth_at(row.begin + i);
    return found;
}

Game::Game(std::shared_ptr<Layout> layout) : layout_(std::move(layout)) {}

Game game_of(Layout layout) {
    return Game(std::make_shared<Layout>(std::move(layout)));
}

const Layout& layout_of(const Game& game) {
    return *game.layout_;
}

const Layout& values_of(const Game& values) {
    const Layout& layout = layout_of(values);
    if (!layout.is_plain_row()) throw Error(mention(option::values) + " must be one plain row");
    return layout;
}

Game Game::row(const std::vector<std::int64_t>& coins) {
    return plain_row(Coins(coins));
}

Game Game::random(std::size_t count, std::uint64_t seed, const Game& values) {
    require_within(count, limits::row_coins, "coins", "deal fewer");
    const Layout& kinds = values_of(values);
    const auto choices = static_cast<std::uint32_t>(values.size());
    Generator generator(child_seed(seed, count));
    Coins coins;
    coins.reserve(count);
    for (std::size_t i = 0; i < count; ++i) coins.push_back(kinds.coins[generator.below(choices)]);
    return plain_row(std::move(coins), kinds.unit);
}

Game Game::ring() const& {
    return Game(*this).ring();
}

Game Game::ring() && {
    if (layout_->ring) return *this;
    if (!layout_->is_plain_row()) {
        throw Error("a ring is one row with no wall; leave out " + mention(option::ring) +
                    ", or each / and wall");
    }
    // Coins that no other game shares need no copy.
    if (layout_.use_count() > 1) layout_ = std::make_shared<Layout>(*layout_);
    layout_->ring = true;
    return std::move(*this);
}

std::size_t Game::size() const {
    return layout_->coins.size();
}

Amount Game::coin(std::size_t position) const {
    if (position < 1 || position > size()) {
        throw Error(fmt::format("there is no coin at position {}; give 1 to {}", position, size()));
    }
    return amount_of(layout_->coins[position - 1], layout_->unit);
}

std::string_view Game::unit() const {
    return name_of(layout_->unit.currency);
}

}  // namespace coinwise::game
