// Text that stands before the coins: a column's heading, a row's name, or "piles =" from a program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace coinwise::game {

struct Title {
    enum class Form : std::uint8_t {
        label,       // "piles =", "Game 1:", "vector<int> a" before a brace
        first_cell,  // "Coins" in "Coins,10,5"
        line,        // "Value", or "Coin 1;Coin 2"
    };

    Form form = Form::label;
    std::string text;
    std::size_t cells = 1;
    bool is_usual = false;  // as "Value" is, so it says that coins follow

    /// Whether it may be a coin that was mistyped or written out, or may hold one.
    bool may_be_coin(bool among_named_coins) const;
};

/// The title that `line` opens with, if any. The line's first word is no coin.
std::optional<Title> title_of(std::string_view line);

}  // namespace coinwise::game
