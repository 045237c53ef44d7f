// Limits of the game family.
#pragma once

#include <cstdint>

namespace coinwise::limits {

/// Digits of a coin, written with as many decimals as the finest coin beside it.
inline constexpr std::uint64_t coin_digits = 27;

/// Coins in a row.
inline constexpr std::uint64_t row_coins = 120'000'000;

/// Coins in a row, where one has more than 18 digits.
inline constexpr std::uint64_t wide_row_coins = 20'000'000;

/// Coins in a ring, in several rows, beside a wall, or in a best game.
inline constexpr std::uint64_t layout_coins = 10'000'000;

/// Coins in a ring, where one has more than 9 digits.
inline constexpr std::uint64_t wide_ring_coins = 5'000'000;

/// Rows in one game.
inline constexpr std::uint64_t layout_rows = 1'000'000;

/// Games in one input.
inline constexpr std::uint64_t input_games = 100'000;

/// Coins in an input that holds several games.
inline constexpr std::uint64_t input_coins = 10'000'000;

/// Games of one input that are shown in full.
inline constexpr std::uint64_t detailed_games = 1'000;

/// Coins in a row whose textbook table is shown.
inline constexpr std::uint64_t tabled_coins = 200;

/// Coins over all the textbook tables of one input.
inline constexpr std::uint64_t all_tabled_coins = 20'000;

/// Openings that are listed.
inline constexpr std::uint64_t listed_openings = 2'000'000;

/// Coins in a game that is solved against the greedy player.
inline constexpr std::uint64_t greedy_coins = 30'000;

/// Coins in a review of a row or ring.
inline constexpr std::uint64_t reviewed_coins = 1'000'000;

/// Coins in a game that is played, and in a review of several rows or a walled one.
inline constexpr std::uint64_t played_coins = 10'000;

/// Coins to play with on the page, where each is a button.
inline constexpr std::uint64_t button_coins = 400;

/// Positions of a game in which hints and the review foresee a greedy or parity player.
inline constexpr std::uint64_t foreseen_positions = 1'000'000;

/// Coins in a picture of a game.
inline constexpr std::uint64_t pictured_game_coins = 400;

/// Coins in each random game that odds are found for.
inline constexpr std::uint64_t odds_coins = 1'000'000;

/// Lengths in a range of odds.
inline constexpr std::uint64_t odds_lengths = 1'000;

/// Coins dealt for odds, over all games and lengths.
inline constexpr std::uint64_t odds_dealt_coins = 100'000'000'000;

}  // namespace coinwise::limits
