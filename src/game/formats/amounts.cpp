#include "game/formats/amounts.hpp"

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

}  // namespace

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
