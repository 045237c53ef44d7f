// The game solved the obvious way, and games to try it on. Nothing here uses the engine's ideas.
#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "game/layout.hpp"

namespace coinwise::game::tests {

using Numbers = std::vector<std::int64_t>;

/// table[i][j] is the mover's margin on the coins from i up to j.
inline std::vector<Numbers> margin_table(const Numbers& row) {
    std::vector<Numbers> table(row.size() + 1, Numbers(row.size() + 1));
    for (std::size_t i = row.size(); i-- > 0;) {
        for (std::size_t j = i + 1; j <= row.size(); ++j) {
            table[i][j] = std::max(row[i] - table[i + 1][j], row[j - 1] - table[i][j - 1]);
        }
    }
    return table;
}

inline std::int64_t table_margin(const Numbers& row) {
    return margin_table(row).front().back();
}

/// Tries every move in every position of any layout. A position is a mask of the coins taken.
class Minimax {
public:
    explicit Minimax(const Layout& layout) : layout_(layout), count_(layout.coins.size()) {}

    std::vector<std::size_t> moves(std::uint32_t taken) const {
        const auto gone = [&](std::size_t coin) { return (taken >> (coin % count_) & 1U) != 0; };
        std::vector<std::size_t> legal;
        for (const Row row : layout_.rows) {
            const bool open_left = !layout_.ring && row.wall != Wall::left;
            const bool open_right = !layout_.ring && row.wall != Wall::right;
            for (std::size_t coin = row.begin; coin < row.end; ++coin) {
                const bool from_left =
                    coin > row.begin || layout_.ring ? gone(coin + count_ - 1) : open_left;
                const bool from_right =
                    coin + 1 < row.end || layout_.ring ? gone(coin + 1) : open_right;
                const bool opens_ring = layout_.ring && taken == 0;
                if (!gone(coin) && (from_left || from_right || opens_ring)) legal.push_back(coin);
            }
        }
        return legal;
    }

    std::int64_t margin_after(std::uint32_t taken, std::size_t coin) {
        return static_cast<std::int64_t>(layout_.coins[coin]) - margin(taken | 1U << coin);
    }

    std::int64_t margin(std::uint32_t taken = 0) {
        if (const auto found = known_.find(taken); found != known_.end()) return found->second;
        Numbers margins;
        for (const std::size_t coin : moves(taken)) margins.push_back(margin_after(taken, coin));
        return known_[taken] =
                   margins.empty() ? 0 : *std::max_element(margins.begin(), margins.end());
    }

private:
    const Layout& layout_;
    std::size_t count_;
    std::map<std::uint32_t, std::int64_t> known_;
};

/// From 0 to `bound` - 1, whatever size RapidCheck has reached.
inline std::size_t any_below(std::size_t bound) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bound));
}

/// Rich in ties, zeros and negatives, and often a slope, a mountain or a valley under the noise.
inline Numbers any_coins(std::size_t least, std::size_t most) {
    const auto count = static_cast<std::int64_t>(least + any_below(most - least + 1));
    const std::int64_t noise = *rc::gen::element(2, 3, 5, 1000);
    const std::int64_t lowest = *rc::gen::element<std::int64_t>(0, -noise / 2);
    const std::int64_t slope = *rc::gen::element(0, 0, 0, 1, -1, 3);
    const auto turn = static_cast<std::int64_t>(any_below(count + 1));
    Numbers coins = *rc::gen::container<Numbers>(
        count, rc::gen::resize(100, rc::gen::inRange(lowest, lowest + noise)));
    for (std::int64_t i = 0; i < count; ++i) coins[i] += slope * magnitude(i - turn);
    return coins;
}

inline Layout row_of(const Numbers& coins) {
    return layout_of(Game::row(coins));
}

inline Layout ring_of(Layout row) {
    row.ring = true;
    return row;
}

inline Layout any_row_or_ring(std::size_t most) {
    Layout row = row_of(any_coins(1, most));
    return any_below(2) == 0 ? row : ring_of(row);
}

/// The coins cut into at most `most` rows, with or without walls.
inline Layout any_rows(const Numbers& coins, std::size_t most) {
    Layout layout = row_of(coins);
    layout.rows.clear();
    for (std::size_t begin = 0; begin < coins.size(); begin = layout.rows.back().end) {
        const bool last = layout.rows.size() + 1 == most;
        const std::size_t end = last ? coins.size() : begin + 1 + any_below(coins.size() - begin);
        layout.rows.push_back(
            {begin, end, *rc::gen::element(Wall::none, Wall::none, Wall::left, Wall::right)});
    }
    return layout;
}

/// Small enough for Minimax.
inline Layout any_layout() {
    return any_below(3) == 0 ? any_row_or_ring(12) : any_rows(any_coins(1, 13), 3);
}

/// For comparisons that RapidCheck can print.
inline std::int64_t narrow(Worth worth) {
    return static_cast<std::int64_t>(worth);
}

inline std::int64_t narrow(const Amount& amount) {
    return amount.to_int64();
}

}  // namespace coinwise::game::tests
