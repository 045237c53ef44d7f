// The margin of a row in O(n), by Idziaszek's fusion rule.
//
// Where x, M, y lie side by side with M >= x and M >= y, whoever takes x or y does so to get the
// other: the opponent takes M in between. So the three play as one coin worth x - M + y. When no
// such peak is left the row falls and then rises, and in that valley the larger end is best.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "game/layout.hpp"

namespace coinwise::game {

template <class Value>
constexpr bool is_peak(Value before, Value middle, Value after) {
    return middle >= before && middle >= after;
}

/// A row with every peak fused, built from the left in amortised O(1) a coin.
template <class Value>
class Valley {
public:
    void clear() { coins_.clear(); }
    void reserve(std::size_t count) { coins_.reserve(count); }

    void push(Value coin) {
        while (coins_.size() >= 2 && is_peak(coins_.end()[-2], coins_.back(), coin)) {
            coin += coins_.end()[-2] - coins_.back();
            coins_.pop_back();
            coins_.pop_back();
        }
        coins_.push_back(coin);
    }

    /// For the player to move.
    Value margin() const {
        Value margin = 0;
        std::size_t begin = 0;
        std::size_t end = coins_.size();
        for (std::size_t turn = 0; turn < coins_.size(); ++turn) {
            const bool left = coins_[begin] >= coins_[end - 1];
            margin += after_turns(turn, left ? coins_[begin++] : coins_[--end]);
        }
        return margin;
    }

    /// Whether the left coin of the unfused row is a best move. If not, the right one is.
    bool left_is_best() const { return coins_.front() >= coins_.back(); }

    const std::vector<Value>& coins() const { return coins_; }

private:
    std::vector<Value> coins_;
};

// Fusing mispredicts a branch at nearly every coin of a random row, but most coins need no fusing.
// Follow the running total a0 - a1 + a2 - ...: a fusion deletes two of its points, and the points
// that outlast all fusions are records. They are the lowest after an added coin, the highest after
// a subtracted one, and so on outwards from those two. A stretch with no record can be skipped.
namespace skipping {

template <class Value>
struct Stretch {
    std::pair<Value, std::size_t> low;   // the lowest point; the stretch's number breaks ties
    std::pair<Value, std::size_t> high;  // the same for the highest point, negated
    Value change = 0;
    bool has_record = false;
};

/// One pass without a branch. `length` is even, and at least one coin is left over at the end.
template <class Value, class Coin>
std::vector<Stretch<Value>> survey(std::span<const Coin> row, std::size_t length) {
    std::vector<Stretch<Value>> stretches;
    Value total = 0;
    for (std::size_t start = 0; start + length < row.size(); start += length) {
        const Value before = total;
        Value low = total + row[start];
        Value high = low - row[start + 1];
        for (std::size_t i = start; i < start + length; i += 2) {
            low = std::min(low, total += row[i]);
            high = std::max(high, total -= row[i + 1]);
        }
        stretches.push_back({{low, start}, {-high, start}, total - before});
    }
    return stretches;
}

/// Marks the lowest and the highest stretch, then does the same beyond the later of the two.
template <class Value>
void mark_records(std::vector<Stretch<Value>>& stretches) {
    const std::size_t count = stretches.size();
    std::vector<std::pair<std::size_t, std::size_t>> records_from(count);
    for (std::size_t i = count, low = count - 1, high = count - 1; i-- > 0;) {
        if (stretches[i].low < stretches[low].low) low = i;
        if (stretches[i].high < stretches[high].high) high = i;
        records_from[i] = {low, high};
    }
    for (std::size_t i = 0; i < count;) {
        const auto [low, high] = records_from[i];
        stretches[low].has_record = stretches[high].has_record = true;
        i = std::max(low, high) + 1;
    }
}

}  // namespace skipping

/// The valley that pushing each coin would give. `stretch` is any even length; it sets only speed.
template <class Coin, class Value = SumOf<Coin>>
Valley<Value> fuse(std::span<const Coin> row, std::size_t stretch = 1024) {
    auto stretches = skipping::survey<Value>(row, stretch);
    for (int direction = 0; direction < 2; ++direction) {
        skipping::mark_records(stretches);
        std::reverse(stretches.begin(), stretches.end());
    }
    const auto kept = std::count_if(stretches.begin(), stretches.end(),
                                    [](const auto& one) { return one.has_record; });
    Valley<Value> valley;
    valley.reserve(std::min(row.size(), (static_cast<std::size_t>(kept) + 1) * stretch));

    Value skipped = 0;
    const auto push_all = [&](std::span<const Coin> coins) {
        for (const Coin coin : coins) valley.push(std::exchange(skipped, 0) + coin);
    };
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        if (stretches[i].has_record) {
            push_all(row.subspan(i * stretch, stretch));
        } else {
            skipped += stretches[i].change;
        }
    }
    push_all(row.subspan(stretches.size() * stretch));
    return valley;
}

/// Whether `fuse` can work in 64 bits, which halves the memory for a long valley of large coins.
/// Every fused coin is a difference of two running totals, and no sum needs more than three.
template <class Coin>
bool fuses_in_64_bits(std::span<const Coin> row) {
    Worth total = 0;
    for (const Coin coin : row) {
        total = coin - total;
        if (magnitude(total) >= Worth{1} << 60U) return false;
    }
    return true;
}

}  // namespace coinwise::game
