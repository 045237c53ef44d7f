// The margin of a part of a row, kept up to date as the part slides or shrinks.
//
// From each end of the window runs a chain of blocks with falling indices. Best play
// takes whole blocks in order of index, the left on a tie, for as long as they fit in the window.
// Call those active. What they leave in the middle goes to the two players in turn, so
//
//     margin = alt(active indices, highest first) ± alt(middle),   alt(s) = s0 - s1 + s2 - ...
//
// As an end moves one way, each block joins and leaves its chain once, at the cost of one search.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/layout.hpp"

namespace coinwise::game {

/// The blocks (indices.hpp) that run inwards from one end of a window, as that end moves.
///
/// Number the coins from the far end of the row, and let alt(r) = a[r] - a[r - 1] + a[r - 2] - ...
/// Blocks have odd lengths, so the block from r down to q + 1 is worth alt(r) + alt(q). A chain is
/// therefore only a stack of marks where blocks meet, and a fusion removes two marks.
///
/// Block k lies between marks k - 1 and k. Indices rise with k, and the end is on top.
template <class Value>
class Chain {
public:
    struct Mark {
        Value alt;
        std::uint32_t reach;  // how many coins lie from here to the far end
    };

    /// The end can retreat over the last `retreat` of the `places` coins, and no others.
    Chain(std::size_t places, std::size_t retreat) : settled_(places - retreat) {
        marks_.reserve(places + 1);
        fused_.reserve(retreat == 0 ? 0 : places);
        marks_.push_back({0, 0});
    }

    std::size_t top() const { return marks_.size() - 1; }
    std::size_t reach() const { return marks_.back().reach; }
    const Mark& mark(std::size_t k) const { return marks_[k]; }
    Value index(std::size_t block) const { return marks_[block].alt + marks_[block - 1].alt; }

    /// Moves out over one more coin. `leaving` and `joined` are called while the block is on top.
    template <class Leaving, class Joined>
    void advance(Value coin, Leaving leaving, Joined joined) {
        const Mark end{coin - marks_.back().alt, marks_.back().reach + 1};
        while (marks_.size() >= 2 && marks_.end()[-2].alt >= end.alt) {
            for (int twice = 0; twice < 2; ++twice) {
                if (end.reach > settled_) fused_.push_back(marks_.back());
                pop(leaving);
            }
        }
        push(end, joined);
    }

    /// Undoes the last advance.
    template <class Leaving, class Joined>
    void retreat(Leaving leaving, Joined joined) {
        const std::size_t goal = reach() - 1;
        pop(leaving);
        while (marks_.empty() || reach() < goal) {
            push(fused_.back(), joined);
            fused_.pop_back();
        }
    }

    /// The last block after `least` whose index is at most `bound`, or `least` if there is none.
    /// Searches outwards from the last answer in doubling steps, as the next is usually near.
    std::size_t last_at_most(Value bound, std::size_t least) {
        std::size_t low = std::clamp(finger_, least, top());
        std::size_t high = low;
        for (std::size_t step = 1; low > least && index(low) > bound; step *= 2) {
            high = low - 1;
            low -= std::min(step, low - least);
        }
        for (std::size_t step = 1; high < top() && index(high + 1) <= bound; step *= 2) {
            low = high + 1;
            high += std::min(step, top() - high);
        }
        while (low < high) {
            const std::size_t middle = high - (high - low) / 2;
            if (index(middle) <= bound) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return finger_ = low;
    }

private:
    // Below mark 0 lies the part whose index is -∞, which is no block.
    template <class Leaving>
    void pop(Leaving leaving) {
        if (marks_.size() >= 2) leaving();
        marks_.pop_back();
    }

    template <class Joined>
    void push(Mark mark, Joined joined) {
        marks_.push_back(mark);
        if (marks_.size() >= 2) joined();
    }

    std::vector<Mark> marks_;
    std::vector<Mark> fused_;  // the marks that a retreat puts back
    std::size_t settled_;
    std::size_t finger_ = 0;
};

template <class Coin, class Value = SumOf<Coin>>
class Window {
public:
    /// A window that can move anywhere on `row`, which must outlive it.
    explicit Window(std::span<const Coin> row) : Window(row, row.size(), row.size(), row.size()) {}

    /// One that starts on the first `width` coins and at most slides to the last, in less memory.
    Window(std::span<const Coin> row, std::size_t width)
        : Window(row, width, row.size() - width, 0) {}

    /// The mover's margin on `part`. The cost is the distance that the ends move.
    Value margin(Row part) {
        if (part.empty()) return 0;
        move(left_, right_, row_.size() - part.begin, row_.rbegin());
        move(right_, left_, part.end, row_.begin());
        while (active_count() > 0 && (covered() > part.size() || out_of_order())) {
            End& end = left_is_last_active() ? left_ : right_;
            ++end.inactive;
            active_alt_ -= after_turns(active_count(), end.best_inactive());
        }
        while (left_.inactive + right_.inactive > 0) {
            End& end = left_is_best_inactive() ? left_ : right_;
            if (end.covered_from(end.inactive - 1) + other(end).covered() > part.size()) break;
            active_alt_ += after_turns(active_count(), end.best_inactive());
            --end.inactive;
        }
        return active_alt_ + after_turns(active_count(), middle_alt());
    }

private:
    /// Blocks 1 to `inactive` lie further in, and the rest are active.
    struct End {
        Chain<Value> chain;
        std::size_t inactive = 0;

        std::size_t active() const { return chain.top() - inactive; }
        std::size_t covered_from(std::size_t k) const {
            return chain.reach() - chain.mark(k).reach;
        }
        std::size_t covered() const { return covered_from(inactive); }
        Value last_active() const { return chain.index(inactive + 1); }
        Value best_inactive() const { return chain.index(inactive); }
    };

    Window(std::span<const Coin> row, std::size_t width, std::size_t left_retreat,
           std::size_t right_retreat)
        : row_(row), left_{{row.size(), left_retreat}}, right_{{row.size(), right_retreat}} {
        const auto unseen = [] {};
        for (std::size_t i = row.size(); i-- > 0;) left_.chain.advance(row[i], unseen, unseen);
        for (const Coin coin : row.first(width)) right_.chain.advance(coin, unseen, unseen);
        left_.inactive = left_.chain.top();
        right_.inactive = right_.chain.top();
        row_alt_ = left_.chain.mark(left_.inactive).alt;
    }

    /// `coins` runs from the far end of the row towards `end`.
    template <class Coins>
    void move(End& end, End& opposite, std::size_t reach, const Coins& coins) {
        const auto joined = [&] { toggle(end.chain.index(end.chain.top()), opposite); };
        const auto leaving = [&] {
            if (end.active() > 0) return joined();
            --end.inactive;
        };
        while (end.chain.reach() > reach) end.chain.retreat(leaving, joined);
        while (end.chain.reach() < reach) {
            end.chain.advance(coins[end.chain.reach()], leaving, joined);
        }
    }

    /// Adds or removes the top index of one chain. Only the opposite chain has higher ones. Their
    /// share of the sum stays and the rest changes sign, which is the same step both ways.
    void toggle(Value index, End& opposite) {
        Chain<Value>& chain = opposite.chain;
        const std::size_t below = chain.last_at_most(index, opposite.inactive);
        const std::size_t higher = chain.top() - below;
        const Value share =
            chain.mark(chain.top()).alt - after_turns(higher, chain.mark(below).alt);
        active_alt_ = 2 * share - active_alt_ + after_turns(higher, index);
    }

    /// The coins up to the middle's end, and those from its start, are the row and the middle.
    Value middle_alt() const {
        const auto& from_start = left_.chain.mark(left_.inactive);
        const auto& up_to_end = right_.chain.mark(right_.inactive);
        const std::size_t start = row_.size() - from_start.reach;
        return from_start.alt +
               after_turns(start, after_turns(up_to_end.reach + 1, up_to_end.alt) - row_alt_);
    }

    const End& other(const End& end) const { return &end == &left_ ? right_ : left_; }
    std::size_t active_count() const { return left_.active() + right_.active(); }
    std::size_t covered() const { return left_.covered() + right_.covered(); }

    bool left_is_last_active() const {
        return left_.active() > 0 &&
               (right_.active() == 0 || left_.last_active() < right_.last_active());
    }

    bool left_is_best_inactive() const {
        return left_.inactive > 0 &&
               (right_.inactive == 0 || left_.best_inactive() >= right_.best_inactive());
    }

    /// Whether an inactive block should be taken before an active one.
    bool out_of_order() const {
        return left_is_last_active()
                   ? right_.inactive > 0 && right_.best_inactive() > left_.last_active()
                   : left_.inactive > 0 && left_.best_inactive() >= right_.last_active();
    }

    std::span<const Coin> row_;
    End left_;
    End right_;
    Value row_alt_ = 0;
    Value active_alt_ = 0;
};

/// Up to this length the quadratic table is quicker than setting up a window.
inline constexpr std::size_t short_ring = 48;

/// The first player's margin after each opening, in O(n log n). `twice` is the ring written out
/// twice, where opening k leaves the row from k + 1 to k + n, so one window slides over them all.
template <class Coin, class Value = SumOf<Coin>>
std::vector<Value> ring_margins(std::span<const Coin> twice) {
    const std::size_t count = twice.size() / 2;
    std::vector<Value> margins(count);
    if (count > short_ring) {
        Window<Coin, Value> window(twice, count);
        for (std::size_t k = 0; k < count; ++k) {
            margins[k] = twice[k] - window.margin({k + 1, k + count});
        }
        return margins;
    }
    // After each round, margins[k] is the mover's margin on the `width` coins that follow coin k.
    for (std::size_t width = 1; width < count; ++width) {
        const Value wrapped = margins[0];
        for (std::size_t k = 0; k < count; ++k) {
            const Value after_left = k + 1 < count ? margins[k + 1] : wrapped;
            margins[k] = std::max(twice[k + 1] - after_left, twice[k + width] - margins[k]);
        }
    }
    for (std::size_t k = 0; k < count; ++k) margins[k] = twice[k] - margins[k];
    return margins;
}

template <class Coin>
std::vector<Coin> written_twice(std::span<const Coin> ring) {
    std::vector<Coin> twice(2 * ring.size());
    std::copy(ring.begin(), ring.end(), std::copy(ring.begin(), ring.end(), twice.begin()));
    return twice;
}

}  // namespace coinwise::game
