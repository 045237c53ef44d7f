// Perfect play on any layout: take the open end with the highest index.
#pragma once

#include <cstddef>
#include <vector>

#include "game/indices.hpp"
#include "game/position.hpp"

namespace coinwise::game {

class Expert {
public:
    /// O(n).
    explicit Expert(Game game);

    /// O(1) for each row, except at the opening of a ring. The game must not be over.
    std::size_t best_move(const Position& position) const;

    /// Plays both sides to the end, in O(log rows) a move.
    void play_out(Position& position) const;

    const Indices<Worth>& indices() const { return indices_; }

private:
    /// The best move that one row has, and how it ranks among the other rows' best.
    struct Offer {
        Worth priority = 0;
        std::size_t coin = 0;
        std::size_t row = 0;

        bool operator<(const Offer& other) const;
    };

    Offer offer(const Position& position, std::size_t row) const;
    std::vector<Offer> offers(const Position& position) const;

    Game game_;
    Indices<Worth> indices_;
    std::vector<Worth> alt_before_;  // a0 - a1 + a2 - ... up to each coin, for several rows
};

}  // namespace coinwise::game
