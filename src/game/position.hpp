// The rules of the game and nothing else. Every best game is replayed here before it is shown.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/layout.hpp"

namespace coinwise::game {

/// Coins in the order in which they were taken.
using Moves = std::vector<std::size_t>;

/// Their positions, from 1.
std::vector<std::size_t> positions_of(Moves coins);

/// A legal first move, and the first player's margin after it.
struct Opening {
    std::size_t coin = 0;
    Worth margin = 0;
};

class Position {
public:
    /// `layout` must outlive the position.
    explicit Position(const Layout& layout, const Moves& moves = {});

    const Layout& layout() const { return *layout_; }
    const Moves& moves() const { return moves_; }

    /// What is left of each row, in the layout's places.
    const std::vector<Row>& rows() const { return rows_; }

    std::size_t coins_left() const { return layout_->coins.size() - moves_.size(); }
    bool is_over() const { return coins_left() == 0; }
    bool is_whole_ring() const { return layout_->ring && moves_.empty(); }

    /// 0 for the first player, 1 for the second.
    std::size_t mover() const { return moves_.size() % 2; }
    Worth total(std::size_t player) const { return totals_[player]; }
    Worth margin() const { return totals_[0] - totals_[1]; }

    /// The row that holds all the coins left, if there is one and it has no wall.
    std::optional<Row> lone_row() const;

    bool allows(std::size_t coin) const;

    /// From left to right.
    Moves legal_moves() const;

    /// Whether "left" and "right" name its moves.
    bool has_sides() const { return rows_.size() == 1 && !is_whole_ring(); }

    /// "coin 1 (L) or coin 4 (R)".
    std::string legal_moves_in_words() const;

    void require_unfinished() const;

    /// The coin at the position that a user gave. Throws Error unless it may be taken.
    std::size_t legal_coin(std::uint64_t position) const;

    /// Throws that Error, which names the legal moves.
    [[noreturn]] void refuse_move(const std::string& fault) const;

    /// Throws std::logic_error unless the move is allowed.
    void take(std::size_t coin);

    /// Undoes the latest move, which there must be.
    void take_back();

private:
    std::size_t row_of(std::size_t coin) const;
    bool is_left_end(Row row, std::size_t coin) const;
    bool is_right_end(Row row, std::size_t coin) const;

    const Layout* layout_;
    std::vector<Row> rows_;
    Moves moves_;
    std::array<Worth, 2> totals_{};
};

/// After the moves at those positions. Throws Error at the first that is illegal.
Position replayed(const Game& game, const std::vector<std::size_t>& positions);

const Position& position_of(const Match& match);

}  // namespace coinwise::game
