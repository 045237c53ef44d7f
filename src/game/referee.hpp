// The margin of one short game after another between built-in players, as Match would play them
// but without its bookkeeping: odds need millions of games.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "game/indices.hpp"
#include "game/valley.hpp"
#include "game/window.hpp"

namespace coinwise::game {

template <class Coin>
class Referee {
public:
    using Value = SumOf<Coin>;

    Referee(std::size_t count, bool ring, std::array<Player, 2> players)
        : count_(count),
          ring_(ring),
          players_(players),
          places_(ring ? 2 * count : count),
          indices_(optimal_players() == 1 ? places_.size() : 0) {}

    /// Where the next game's coins go.
    std::span<Coin> coins() { return std::span(places_).first(count_); }

    /// The first player's.
    Value margin() {
        if (ring_) std::copy_n(places_.data(), count_, places_.data() + count_);
        if (optimal_players() == 2) return ring_ ? best_ring_opening().second : best_row_margin();
        if (optimal_players() == 1) {
            indices_.fill({0, places_.size()}, [&](std::size_t place) { return places_[place]; });
        }
        if (!ring_ || keeps_parity(0, count_)) return play({0, count_}, 0);
        const std::size_t opening =
            players_[0] == Player::optimal ? best_ring_opening().first : largest(coins());
        return places_[opening] + play({opening + 1, opening + count_}, 1);
    }

private:
    template <class Number>
    static std::size_t largest(std::span<Number> numbers) {
        return std::max_element(numbers.begin(), numbers.end()) - numbers.begin();
    }

    auto optimal_players() const {
        return std::count(players_.begin(), players_.end(), Player::optimal);
    }

    bool keeps_parity(std::size_t turn, std::size_t coins_left) const {
        return players_[turn % 2] == Player::parity && coins_left % 2 == 0;
    }

    Value best_row_margin() {
        valley_.clear();
        for (const Coin coin : places_) valley_.push(coin);
        return valley_.margin();
    }

    std::pair<std::size_t, Value> best_ring_opening() const {
        const std::vector<Value> margins = ring_margins<Coin>(places_);
        const std::size_t best = largest(std::span(margins));
        return {best, margins[best]};
    }

    Value play(Row rest, std::size_t turn) const {
        Value margin = 0;
        for (; !rest.empty(); ++turn) {
            if (keeps_parity(turn, rest.size())) {  // and so gets the richer half, come what may
                const auto sums = parity_sums(std::span(places_).subspan(rest.begin, rest.size()));
                return margin +
                       after_turns(turn, static_cast<Value>(magnitude(sums.odd - sums.even)));
            }
            const bool left = players_[turn % 2] == Player::optimal
                                  ? indices_.takes_left(rest)
                                  : places_[rest.begin] >= places_[rest.end - 1];
            margin += after_turns(turn, Value{places_[left ? rest.begin++ : --rest.end]});
        }
        return margin;
    }

    std::size_t count_;
    bool ring_;
    std::array<Player, 2> players_;
    std::vector<Coin> places_;
    Indices<Value> indices_;
    Valley<Value> valley_;
};

}  // namespace coinwise::game
