// The algorithms for one row or ring, against the quadratic table.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/indices.hpp"
#include "game/oracle.hpp"
#include "game/valley.hpp"
#include "game/window.hpp"

namespace coinwise::game::tests {
namespace {

RC_GTEST_PROP(Valley, HasTheMarginOfTheTableAndABestMove, ()) {
    const Numbers row = any_coins(1, 60);
    const auto table = margin_table(row);
    const auto valley = fuse<std::int64_t>(row);
    const std::size_t n = row.size();
    RC_ASSERT(narrow(valley.margin()) == table[0][n]);
    RC_ASSERT(table[0][n] ==
              (valley.left_is_best() ? row[0] - table[1][n] : row[n - 1] - table[0][n - 1]));
}

RC_GTEST_PROP(Valley, IsTheSameWhateverIsSkipped, ()) {
    const Numbers row = any_coins(0, 300);
    Valley<Worth> pushed;
    for (const std::int64_t coin : row) pushed.push(coin);
    for (const std::size_t stretch : {2, 4, 6, 16}) {
        const bool same = fuse<std::int64_t>(row, stretch).coins() == pushed.coins();
        RC_ASSERT(same);
    }
}

RC_GTEST_PROP(Indices, NameABestMoveInEveryPosition, ()) {
    const Numbers row = any_coins(1, 40);
    const auto table = margin_table(row);
    Indices<std::int64_t> indices(row.size());
    indices.fill({0, row.size()}, [&](std::size_t place) { return row[place]; });
    for (std::size_t i = 0; i < row.size(); ++i) {
        for (std::size_t j = i + 1; j <= row.size(); ++j) {
            const bool left = indices.takes_left({i, j});
            RC_ASSERT(table[i][j] ==
                      (left ? row[i] - table[i + 1][j] : row[j - 1] - table[i][j - 1]));
        }
    }
    RC_ASSERT(indices.takes_left({0, row.size()}) == fuse<std::int64_t>(row).left_is_best());
}

RC_GTEST_PROP(Window, HasTheMarginOfAnyPartAfterAnyOther, ()) {
    const Numbers row = any_coins(1, 50);
    const auto table = margin_table(row);
    Window<std::int64_t, std::int64_t> window(row);
    for (int jump = 0; jump < 60; ++jump) {
        const std::size_t begin = any_below(row.size() + 1);
        const std::size_t end = begin + any_below(row.size() - begin + 1);
        RC_ASSERT(window.margin({begin, end}) == table[begin][end]);
    }
}

RC_GTEST_PROP(Ring, HasTheMarginOfEveryOpening, ()) {
    const Numbers ring = any_coins(1, 2 * short_ring);
    const Numbers twice = written_twice<std::int64_t>(ring);
    const auto table = margin_table(twice);
    const auto margins = ring_margins<std::int64_t>(twice);
    for (std::size_t k = 0; k < ring.size(); ++k) {
        RC_ASSERT(narrow(margins[k]) == ring[k] - table[k + 1][k + ring.size()]);
    }
}

RC_GTEST_PROP(Solve, ScalesWithTheCoinsPast32And64Bits, ()) {
    const Layout small = any_row_or_ring(2 * short_ring);
    const SolveOptions options{.best_game = true, .against_greedy = any_below(4) == 0};
    const Solution expected = solve(game_of(small), options);
    for (const unsigned digits : {8, 15, 17, 23}) {
        const Worth factor = power_of_ten(digits);
        Layout large = small;
        for (std::size_t i = 0; i < small.coins.size(); ++i) {
            large.coins.set(i, small.coins[i] * factor);
        }
        const Solution found = solve(game_of(large), options);
        const bool scaled = worth_of(found.margin, {}) == narrow(expected.margin) * factor &&
                            worth_of(found.first, {}) == narrow(expected.first) * factor;
        RC_ASSERT(scaled);
        RC_ASSERT(found.best_game == expected.best_game);
    }
}

TEST(Solve, SolvesALongRowAsTheTableDoes) {
    Numbers row = {0};
    while (row.size() < 2'500) row.push_back((row.back() * row.back() + 45) % 1'000'000'007);
    EXPECT_EQ(narrow(solve(row).margin), table_margin(row));
}

}  // namespace
}  // namespace coinwise::game::tests
