#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/oracle.hpp"
#include "game/position.hpp"
#include "game/referee.hpp"

namespace coinwise::game::tests {
namespace {

RC_GTEST_PROP(Referee, ScoresAGameAsAMatchDoes, ()) {
    const Layout layout = any_row_or_ring(16);
    for (const Player first : {Player::optimal, Player::parity, Player::greedy}) {
        for (const Player second : {Player::optimal, Player::parity, Player::greedy}) {
            Match match(game_of(layout), first, second);
            while (!match.is_over()) match.advance();

            Referee<std::int64_t> referee(layout.coins.size(), layout.ring, {first, second});
            for (std::size_t i = 0; i < layout.coins.size(); ++i) {
                referee.coins()[i] = narrow(layout.coins[i]);
            }
            RC_ASSERT(narrow(referee.margin()) == narrow(position_of(match).margin()));
        }
    }
}

/// The first player's wins, the ties, the losses, and the sum of the margins.
Numbers counts_of(const Odds& found) {
    return {narrow(found.first_wins.games), narrow(found.ties.games),
            narrow(found.second_wins.games), narrow(found.margin_sum)};
}

TEST(Odds, CountEveryRowOnce) {
    const Numbers values = {-2, 0, 5};
    Numbers expected(4);
    for (std::size_t deal = 0; deal < 243; ++deal) {
        Numbers row;
        for (std::size_t rest = deal; row.size() < 5; rest /= 3) row.push_back(values[rest % 3]);
        const std::int64_t margin = table_margin(row);
        ++expected[1 - std::clamp<std::int64_t>(margin, -1, 1)];
        expected[3] += margin;
    }
    EXPECT_EQ(counts_of(odds(5, {.values = Game::row(values)})), expected);
}

TEST(Odds, CountEveryRowOnceAcrossBatches) {
    // Parity ties when the odd and even coins hold equally many ones: 16 choose 8 ways. The
    // seventeenth coin makes a second batch, and is the one that the first player takes.
    const auto found = odds_by_length(
        16, 17, {.values = Game::row({0, 1}), .first = Player::parity, .second = Player::parity});
    EXPECT_EQ(found[0].ties.games, 12'870U);
    // Greed wins 17 coins only by taking a 1 and leaving a tie.
    // That is a 1 on the left (12,870 ways), or a 0 there and a 1 on the right (15 choose 7).
    EXPECT_EQ(found[1].first_wins.games, 12'870U + 6'435U);
}

TEST(Odds, DependOnTheSeedButNotOnThreadsOrOtherLengths) {
    const Numbers among_others =
        counts_of(odds_by_length(999, 1001, {.games = 1'100, .jobs = 3})[2]);
    EXPECT_EQ(counts_of(odds(1001, {.games = 1'100, .jobs = 1})), among_others);
    EXPECT_NE(counts_of(odds(1001, {.games = 1'100, .seed = 2})), among_others);
}

TEST(Odds, HaveWilsonsInterval) {
    // Each end p solves (share - p)² = z² p (1 - p) / games.
    const Odds::Share wins = odds(7, {.games = 263}).first_wins;
    const double share = static_cast<double>(wins.games) / 263;
    for (const double p : {wins.low, wins.high}) {
        EXPECT_NEAR((share - p) * (share - p), 3.84146 * p * (1 - p) / 263, 1e-8);
    }
    EXPECT_LT(wins.low, wins.high);
    const Odds sure = odds(1, {.games = 10});
    EXPECT_EQ(sure.ties.low, 0);
    EXPECT_EQ(sure.first_wins.high, 1);
}

}  // namespace
}  // namespace coinwise::game::tests
