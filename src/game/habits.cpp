#include "game/habits.hpp"

#include <algorithm>

#include "base/limits/game.hpp"

namespace coinwise::game {
namespace {

std::size_t largest_on_offer(const Position& position) {
    const Coins& coins = position.layout().coins;
    const Moves legal = position.legal_moves();
    return *std::max_element(legal.begin(), legal.end(), [&](std::size_t one, std::size_t other) {
        return coins[one] < coins[other];
    });
}

enum class Habit : std::uint8_t {
    greed,         // the larger end, the left on a tie
    fresh_parity,  // the end of whichever of the odd and even coins are now richer, odd on a tie
};

/// Games on every part of a row that has `width` coins, with the creature of habit to move.
template <class Value>
class HabitTable {
public:
    HabitTable(const std::vector<Worth>& coins, Habit habit)
        : coins_(coins.begin(), coins.end()), habit_(habit), alt_before_(coins_.size() + 1) {
        for (std::size_t i = 0; i < coins_.size(); ++i) {
            alt_before_[i + 1] = alt_before_[i] + after_turns(i, coins_[i]);
        }
    }

    bool habit_takes_left(Row part) const {
        if (habit_ == Habit::greed) return coins_[part.begin] >= coins_[part.end - 1];
        return after_turns(part.begin, alt_before_[part.end] - alt_before_[part.begin]) >= 0;
    }

    /// The opponent's best margin on each part, by where it begins. `on_reply` hears whether the
    /// left coin is best in each smaller part where the opponent is to move.
    template <class OnReply>
    std::vector<Value> margins(std::size_t width, OnReply on_reply) const {
        std::vector<Value> best(coins_.size() + 1);
        for (std::size_t size = 1; size <= width; ++size) {
            const std::size_t parts = coins_.size() - size + 1;
            if ((width - size) % 2 == 0) {
                for (std::size_t i = 0; i < parts; ++i) {
                    const std::size_t left = habit_takes_left({i, i + size}) ? 1 : 0;
                    best[i] = best[i + left] - coins_[i + (1 - left) * (size - 1)];
                }
                continue;
            }
            for (std::size_t i = 0; i < parts; ++i) {
                const Value by_left = coins_[i] + best[i + 1];
                const Value by_right = coins_[i + size - 1] + best[i];
                on_reply(Row{i, i + size}, by_left >= by_right);
                best[i] = std::max(by_left, by_right);
            }
        }
        return best;
    }

    std::vector<Value> margins(std::size_t width) const {
        return margins(width, [](Row /*part*/, bool /*left*/) {});
    }

private:
    std::vector<Value> coins_;
    Habit habit_;
    std::vector<Value> alt_before_;
};

/// Calls `use` with a table for these places, in 64 bits if the coins allow it.
template <class Use>
auto with_habit_table(const Layout& layout, Row places, Habit habit, Use use) {
    if (layout.coins.is_narrow()) {
        return use(HabitTable<std::int64_t>(layout.worths(places), habit));
    }
    return use(HabitTable<Worth>(layout.worths(places), habit));
}

/// How many different things can be left of a row.
std::uint64_t remnants_of(const Layout& layout, Row row) {
    const std::uint64_t size = row.size();
    if (layout.ring) return size * size;
    return row.wall == Wall::none ? (size + 1) * (size + 2) / 2 : size + 1;
}

/// Which of them `rest` is.
std::uint64_t remnant_number(const Layout& layout, Row row, Row rest) {
    if (layout.ring) return (rest.begin - 1) * row.size() + rest.size();
    const std::uint64_t taken = row.size() - rest.size();
    return row.wall == Wall::none ? taken * (taken + 1) / 2 + (rest.begin - row.begin) : taken;
}

/// For a position after the first move.
std::uint64_t key_of(const Position& position, Routine opponent) {
    const Layout& layout = position.layout();
    std::uint64_t key = 0;
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        key = key * remnants_of(layout, layout.rows[row]) +
              remnant_number(layout, layout.rows[row], position.rows()[row]);
    }
    return key * Routine::memories + opponent.memory();
}

}  // namespace

std::size_t Routine::move(const Position& position) {
    if (player_ == Player::greedy) return largest_on_offer(position);
    const Layout& layout = position.layout();
    // An even ring may as well be cut open where it was written down.
    const auto row = position.is_whole_ring() ? layout.rows[0] : position.lone_row();
    if (!row || row->size() % 2 == 1) return largest_on_offer(position);
    if (!remainder_) {
        const ParitySums sums = parity_sums<Worth>(layout.worths(*row));
        remainder_ = (row->begin + (sums.odd >= sums.even ? 0 : 1)) % 2;
    }
    // A ring's first move renumbers its places by a whole turn at most, which is an even number.
    return layout.coin_at(row->begin % 2 == *remainder_ ? row->begin : row->end - 1);
}

SimpleStrategies simple_strategies(const Game& row) {
    const Layout& layout = layout_of(row);
    if (!layout.is_plain_row()) throw Error("simple strategies are for one row with no wall");
    require_within(row.size(), limits::greedy_coins, "coins for a simple strategy", "give fewer");
    const auto secured_by = [&](Habit habit) {
        return with_habit_table(layout, layout.rows[0], habit, [&](const auto& table) {
            return amount_of(-Worth{table.margins(row.size())[0]}, layout.unit);
        });
    };
    if (row.size() % 2 == 1) return {secured_by(Habit::greed)};
    const ParitySums sums = layout.coins.visit([](auto coins) { return parity_sums(coins); });
    return {secured_by(Habit::greed), amount_of(magnitude(sums.odd - sums.even), layout.unit),
            secured_by(Habit::fresh_parity)};
}

std::vector<Opening> openings_against_greed(const Layout& layout) {
    return with_habit_table(layout, {0, layout.places()}, Habit::greed, [&](const auto& table) {
        const auto rest = table.margins(layout.coins.size() - 1);
        std::vector<Opening> openings;
        for (const std::size_t coin : Position(layout).legal_moves()) {
            const bool right_end = !layout.ring && coin > 0;
            openings.push_back({coin, layout.coins[coin] + rest[right_end ? 0 : coin + 1]});
        }
        return openings;
    });
}

void play_out_against_greed(Position& position) {
    const Layout& layout = position.layout();
    const Row whole = position.rows()[0];
    with_habit_table(layout, whole, Habit::greed, [&](const auto& table) {
        std::vector<std::vector<bool>> reply_left(whole.size());  // by size, then by beginning
        table.margins(whole.size(),
                      [&](Row part, bool left) { reply_left[part.size()].push_back(left); });
        while (!position.is_over()) {
            const Row rest = position.rows()[0];
            const Row part{rest.begin - whole.begin, rest.end - whole.begin};
            const bool left = position.mover() == 1 ? table.habit_takes_left(part)
                                                    : reply_left[part.size()][part.begin];
            position.take(layout.coin_at(left ? rest.begin : rest.end - 1));
        }
    });
}

bool Foresight::reaches(const Layout& layout) {
    std::uint64_t positions = 1;
    for (const Row row : layout.rows) {
        const std::uint64_t remnants = remnants_of(layout, row);
        if (remnants > limits::foreseen_positions / positions) return false;
        positions *= remnants;
    }
    return true;
}

Opening Foresight::best_move(Position& position, Routine opponent) {
    std::optional<Opening> best;
    for (const std::size_t coin : position.legal_moves()) {
        const Worth gain = gain_by(coin, position, opponent);
        if (!best || gain > best->margin) best = Opening{coin, gain};
    }
    return best.value();
}

Worth Foresight::gain_by(std::size_t coin, Position& position, Routine opponent) {
    const Coins& coins = position.layout().coins;
    Worth gain = coins[coin];
    position.take(coin);
    if (!position.is_over()) {
        const std::size_t reply = opponent.move(position);
        gain -= coins[reply];
        position.take(reply);
        if (!position.is_over()) {
            const std::uint64_t key = key_of(position, opponent);
            if (!gains_.contains(key)) gains_.emplace(key, best_move(position, opponent).margin);
            gain += gains_.at(key);
        }
        position.take_back();
    }
    position.take_back();
    return gain;
}

}  // namespace coinwise::game
