#include "game/files/amounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/amount.hpp"
#include "base/limits/game.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::game {
namespace {

// In the order of enum Currency.
constexpr std::array<std::string_view, 6> currency_signs = {"", "¢", "$", "€", "£", "¥"};
constexpr std::array<std::string_view, 6> currency_names = {"",      "cents",  "dollars",
                                                            "euros", "pounds", "yen"};

constexpr std::array<std::pair<std::string_view, int>, 4> coin_names = {
    {{"penny", 1}, {"nickel", 5}, {"dime", 10}, {"quarter", 25}}};

std::optional<WrittenCoin> named_coin(std::string_view word) {
    const std::string name = lower_case(word);
    for (const auto& [known, cents] : coin_names) {
        if (name == known) return WrittenCoin{cents, {0, Currency::cents}};
    }
    return std::nullopt;
}

}  // namespace

std::optional<WrittenCoin> parse_coin(std::string_view word, char decimal_mark) {
    const auto amount = read_amount(word, decimal_mark);
    if (!amount) return named_coin(word);
    // "1." is more likely to number a list than to be a coin.
    if (amount->unit == "%" || word.ends_with('.')) return std::nullopt;
    const std::int64_t places = amount->size.places();
    const auto units = amount->size.in_units(places, limits::coin_digits);
    if (!units) {
        throw LimitError(fmt::format("{} is past the limit of {} digits; give a shorter amount",
                                     in_quotes(word), limits::coin_digits));
    }
    const auto size = static_cast<Worth>(*units);
    const Currency currency = amount->unit == "¢" ? Currency::cents : currency_of(amount->unit);
    return WrittenCoin{amount->negative ? -size : size, {static_cast<unsigned>(places), currency}};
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

std::string as_decimal(Worth worth, Unit unit) {
    return (worth < 0 ? "-" : "") + decimal_text(magnitude(worth), unit.places);
}

std::string as_money(Worth worth, Unit unit) {
    const std::string_view sign = currency_signs[static_cast<std::size_t>(unit.currency)];
    if (unit.currency <= Currency::cents) return as_decimal(worth, unit).append(sign);
    return fmt::format("{}{}{}", worth < 0 ? "-" : "", sign,
                       decimal_text(magnitude(worth), unit.places, unit.places > 0 ? 2 : 0));
}

}  // namespace coinwise::game
