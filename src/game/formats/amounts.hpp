// Amounts as text, both ways, with no floating point in between.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/layout.hpp"

namespace coinwise::game {

/// The currency that "$", "€", "£" or "¥" stands for; none for any other word.
Currency currency_of(std::string_view sign);

/// "dollars"; empty for none.
std::string_view name_of(Currency currency);

/// For programs: "9", "-0.5".
std::string as_decimal(Worth worth, Unit unit);

/// For people: "9", "-$0.50", "25¢".
std::string as_money(Worth worth, Unit unit);

}  // namespace coinwise::game
