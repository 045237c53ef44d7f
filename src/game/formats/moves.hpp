// Moves as people type them: a coin's position from 1, or in a single row L or R.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/position.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {

/// The legal moves in words: "coin 1 (L) or coin 4 (R)".
std::string legal_moves_in_words(const Position& position);

/// The coin that `word` names. Throws Error, with the legal moves, unless it is one of them.
std::size_t parse_move(std::string_view word, const Position& position);

/// Plays "1,2,4,3" or "LLRL", to the end of the game or not.
Position read_moves(TextReader& text, const Layout& layout);

}  // namespace coinwise::game
