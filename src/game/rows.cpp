#include "game/rows.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "game/valley.hpp"

namespace coinwise::game {
namespace {

void sort_falling(std::vector<Worth>& coins) {
    std::sort(coins.begin(), coins.end(), std::greater<>());
}

/// Free coins, taken in turn from the largest down.
class Pile {
public:
    explicit Pile(std::vector<Worth> coins) : coins_(std::move(coins)) {
        sort_falling(coins_);
        margin_before_.resize(coins_.size() + 1);
        for (std::size_t i = 0; i < coins_.size(); ++i) {
            margin_before_[i + 1] = margin_before_[i] + after_turns(i, coins_[i]);
        }
    }

    /// The mover's margin with `more` coins in the pile, in O(log n) for each of them.
    Worth margin_with(std::vector<Worth> more) const {
        sort_falling(more);
        Worth margin = 0;
        std::size_t taken = 0;
        for (std::size_t i = 0; i < more.size(); ++i) {
            const auto larger = static_cast<std::size_t>(
                std::lower_bound(coins_.begin(), coins_.end(), more[i], std::greater<>()) -
                coins_.begin());
            margin += after_turns(i, margin_before_[larger] - margin_before_[taken]);
            margin += after_turns(i + larger, more[i]);
            taken = larger;
        }
        return margin + after_turns(more.size(), margin_before_.back() - margin_before_[taken]);
    }

private:
    std::vector<Worth> coins_;
    std::vector<Worth> margin_before_;
};

}  // namespace

FusedRow fuse_row(const Layout& layout, Row row) {
    FusedRow fused;
    std::vector<Worth>& free = fused.free;
    layout.coins.visit([&](auto coins) {
        const auto valley = fuse(coins.subspan(row.begin, row.size()));
        free.assign(valley.coins().begin(), valley.coins().end());
    });
    if (row.wall == Wall::none) return fused;
    if (row.wall == Wall::left) std::reverse(free.begin(), free.end());
    while (free.size() >= 2 && free.back() >= free.end()[-2]) {
        fused.forced += free.end()[-2] - free.back();
        free.resize(free.size() - 2);
    }
    if (row.wall == Wall::left) std::reverse(free.begin(), free.end());
    return fused;
}

FusedRow fuse_rows(const Layout& layout, std::span<const Row> rows) {
    FusedRow all;
    for (const Row row : rows) {
        const FusedRow one = fuse_row(layout, row);
        all.free.insert(all.free.end(), one.free.begin(), one.free.end());
        all.forced += one.forced;
    }
    return all;
}

Worth rows_margin(const Layout& layout, std::span<const Row> rows) {
    FusedRow all = fuse_rows(layout, rows);
    sort_falling(all.free);
    const ParitySums taken = parity_sums<Worth>(all.free);
    return taken.odd - taken.even + after_turns(all.free.size(), all.forced);
}

std::vector<Opening> rows_openings(const Layout& layout) {
    FusedRow all = fuse_rows(layout, layout.rows);
    const Pile pile(std::move(all.free));
    std::vector<Opening> openings;
    for (const Row row : layout.rows) {
        const FusedRow before = fuse_row(layout, row);
        const auto open = [&](std::size_t coin, Row rest) {
            // Equal coins go one to each player, so adding the row's old coins takes them out.
            FusedRow after = fuse_row(layout, rest);
            after.free.insert(after.free.end(), before.free.begin(), before.free.end());
            const Worth forced = all.forced - before.forced + after.forced;
            const Worth reply = pile.margin_with(std::move(after.free)) +
                                after_turns(layout.coins.size() - 1, forced);
            openings.push_back({coin, layout.coins[coin] - reply});
        };
        if (row.wall != Wall::left) open(row.begin, {row.begin + 1, row.end, row.wall});
        if (row.wall == Wall::left || (row.wall == Wall::none && row.size() > 1)) {
            open(row.end - 1, {row.begin, row.end - 1, row.wall});
        }
    }
    return openings;
}

}  // namespace coinwise::game
