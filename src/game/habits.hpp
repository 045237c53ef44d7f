// Players who follow a rule and never look ahead, and the most that can be taken from them. Fusion
// assumes an opponent who punishes a risk. These do not, so the best move against them may be one
// that a perfect player would refute.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "game/position.hpp"

namespace coinwise::game {

constexpr bool follows_routine(Player player) {
    return player == Player::greedy || player == Player::parity;
}

/// The greedy or the parity player.
class Routine {
public:
    /// How many values `memory` has.
    static constexpr std::size_t memories = 3;

    explicit Routine(Player player) : player_(player) {}

    /// Must be asked for each of the player's moves in turn, since parity keeps to its first
    /// choice.
    std::size_t move(const Position& position);

    /// All that its moves depend on, besides the position.
    std::size_t memory() const { return remainder_.value_or(2); }

private:
    Player player_;
    std::optional<std::size_t> remainder_;  // parity takes the places that leave this when halved
};

/// Every opening of a plain row or ring when the second player is greedy, in O(n²).
std::vector<Opening> openings_against_greed(const Layout& layout);

/// Plays such a game to its end, from just after the opening.
void play_out_against_greed(Position& position);

/// Best play on any layout against a routine, by trying every position.
class Foresight {
public:
    /// Whether the layout has few enough positions.
    static bool reaches(const Layout& layout);

    /// The leftmost of the best moves, with what the mover gains on the opponent from now to the
    /// end. The game must not be over. `position` is put back as it was.
    Opening best_move(Position& position, Routine opponent);

    /// The same gain, if the mover takes that coin now.
    Worth gain_by(std::size_t coin, Position& position, Routine opponent);

private:
    std::unordered_map<std::uint64_t, Worth> gains_;  // of the positions of one layout
};

}  // namespace coinwise::game
