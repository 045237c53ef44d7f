// The options of the game verbs.
#pragma once

#include "base/limits/game.hpp"
#include "base/option.hpp"
#include "coinwise/game.hpp"

namespace coinwise::game::option {

using namespace coinwise::option;

inline constexpr Option coins{.name = "coins", .value = "[COIN...]"};
inline constexpr Option file{"file", "FILE", "Read the coins from a file; - is standard input"};
inline constexpr ChoiceOption<Commas> commas{
    {"commas", "MEANING", "What the comma in 1,500 is: list, decimal or thousands",
     "list decimal thousands"}};
inline constexpr ChoiceOption<Spaces> spaces{
    {"spaces", "MEANING", "What the space in 1 500 is: list or thousands", "list thousands"}};
inline constexpr ChoiceOption<InputLayout> layout{
    {"layout", "KIND",
     "How the input holds games: row (all is one), lines (one a line), counted (each after its "
     "count) or cases (the same, after the number of games)",
     "row lines counted cases"}};
inline constexpr Option ring{"ring", "",
                             "The coins lie in a ring, and the first move takes any of them"};
inline constexpr CountOption random{{"random", "N", "Deal N random coins"}, 1, limits::row_coins};
inline constexpr Option values{"values", "LIST", "What a random coin may be (1,5,10,25)"};
inline constexpr CountOption seed{{"seed", "N", "Deal the same coins as another time"}};

inline constexpr Option best_game{"best-game", "", "List every move of a best game"};
inline constexpr Option openings{"openings", "", "List what each first move leads to"};
inline constexpr Option table{"table", "",
                              "Show the textbook table: the margin on every part of the row"};
inline constexpr CountOption games{
    {"games", "N", "Play this many random games of each length"}, 1, limits::odds_dealt_coins};

inline constexpr std::string_view players = "optimal parity greedy";
inline constexpr ChoiceOption<Player> against{
    {"against", "PLAYER", "Your opponent: optimal (the default), parity or greedy", players}};
inline constexpr ChoiceOption<Player> first{
    {"first", "PLAYER", "Who moves first: optimal (the default), parity or greedy", players}};
inline constexpr ChoiceOption<Player> second{{"second", "PLAYER", "Who moves second", players}};
inline constexpr ChoiceOption<std::size_t> seat{
    {"as", "SEAT", "Move first (the default) or second", "first second"}};
inline constexpr Option moves{"moves", "LIST", "The moves of both players, in turn"};

}  // namespace coinwise::game::option

namespace coinwise::game {

template <class Enum>
DoubtError::Setting setting(const ChoiceOption<Enum>& option, Enum choice) {
    return {std::string(option.name), std::string(option.word(choice))};
}

}  // namespace coinwise::game
