// The phrases and the drawing of the table that all the game's reports share.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "game/explain/reports.hpp"
#include "game/position.hpp"

namespace coinwise::game {

inline constexpr std::array<std::string_view, 2> seat_names = {"first", "second"};

/// In the order of enum Player.
inline constexpr std::array<std::string_view, 4> player_names = {"optimal", "parity", "greedy",
                                                                 "person"};

constexpr std::string_view name_of(Player player) {
    return player_names[static_cast<std::size_t>(player)];
}

inline Json exact(const Amount& amount) {
    return Json::exact(amount.text);
}

/// "wins by 9", "ties" or "loses by 3".
std::string outcome(const Amount& margin, Unit unit);

/// "a win by 9", "a tie" or "a loss by 3", for the player in `seat`.
std::string an_outcome(const Amount& margin, Unit unit, std::size_t seat = 0);

/// "The second player wins by 3: 5 to 2", with no full stop.
std::string verdict(const Amount& first, const Amount& second, Unit unit);

/// "coin 4 (worth 5)".
std::string coin_in_words(const Layout& layout, std::size_t position);

/// "a row of 4 coins", "a ring of 15 coins", "3 rows with 6 coins".
std::string layout_in_words(const Layout& layout);

/// Rows of figures that each open with a label, in as many bands as a terminal needs. A band leaves
/// out a row that has no figure in it.
std::string bands(Table table);

/// The coins that are left, under their positions. The middle of a very long row is left out.
std::string board(const Position& position);

/// For the page: each coin with its label and its size beside the others, and the rows.
Json table_json(const Layout& layout);

/// Why a margin is what it is, told so that a reader can do the same by hand. Each is empty where
/// it does not apply, or the game is too long to follow.
Document explain_margin(const Layout& layout, const Solution& solution);
Document compare_strategies(const Game& game, const Solution& solution);
Document explain_indices(const Game& game);

}  // namespace coinwise::game
