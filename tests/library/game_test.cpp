// The public header, used as a program outside the project would use it.
#include <gmock/gmock.h>

#include <coinwise/game.hpp>
#include <fstream>
#include <limits>
#include <sstream>

#include "support/errors.hpp"

namespace coinwise::game {
namespace {

using coinwise::tests::error_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Game game_in(const std::string& text) {
    return read_games(text).games.at(0);
}

TEST(GameLibrary, SolvesARow) {
    const Solution best = solve({10, 5, 1, 5}, {.best_game = true, .openings = true});
    EXPECT_EQ(best.first.to_int64(), 15);
    EXPECT_EQ(best.second.to_int64(), 6);
    EXPECT_EQ(best.best_game, (std::vector<std::size_t>{1, 2, 4, 3}));
    EXPECT_EQ(best.openings.back().position, 4U);
    EXPECT_EQ(best.openings.back().margin.text, "-1");
}

TEST(GameLibrary, SolvesRingsTextAndGreed) {
    EXPECT_EQ(solve(Game::row({1, 5, 1}).ring()).best_move, 2U);
    EXPECT_EQ(solve(game_in("$1.50 dime")).margin.text, "1.4");
    EXPECT_EQ(solve(game_in("wall 1 2 / 3 7 4 / 9 wall")).first.text, "17");
    EXPECT_EQ(solve({1, 1, 1, 10, 5}).margin.text, "-4");
    EXPECT_EQ(solve({1, 1, 1, 10, 5}, {.against_greedy = true}).margin.text, "6");
}

TEST(GameLibrary, NeverWrapsOrTruncates) {
    using Range = std::numeric_limits<std::int64_t>;
    const Amount margin = solve({Range::max(), Range::min()}).margin;
    EXPECT_EQ(margin.text, "18446744073709551615");
    EXPECT_THROW(margin.to_int64(), Error);
    EXPECT_THROW(solve(game_in("0.5")).margin.to_int64(), Error);
}

TEST(GameLibrary, ThrowsOnBadInput) {
    EXPECT_THROW(solve({}), Error);
    EXPECT_THROW(game_in("1 / 2").ring(), Error);
    EXPECT_THROW(game_in(std::string(40, '1')), LimitError);
}

TEST(GameLibrary, GivesTheTextbookTable) {
    const auto table = solve({1, 5, 1}, {.table = true}).table;
    ASSERT_EQ(table.size(), 3U);
    EXPECT_THAT(table[0], ElementsAre(Amount{"1"}, Amount{"4"}, Amount{"-3"}));
    EXPECT_THAT(table[2], ElementsAre(Amount{"1"}));
    EXPECT_THAT(error_of([] { solve(Game::row({1, 5, 1}).ring(), {.table = true}); }),
                StartsWith("`table`"));
}

TEST(GameLibrary, ReadsAsTheProgramDoesAndRefusesInItsOwnTerms) {
    EXPECT_THROW(read_games("4\n6 9 2 3\n"), DoubtError);
    EXPECT_THAT(error_of([] { read_games({"judge.txt", "4\n6 9 2 3\n"}); }),
                testing::AllOf(StartsWith("judge.txt:1:"), HasSubstr("`layout = counted`")));

    std::istringstream file("1,5 \x80;2 500 \x80\r\n7;8;9\r\n");
    const Reading lines = read_games(file, {.layout = InputLayout::lines, .encoding = "cp1252"});
    ASSERT_EQ(lines.games.size(), 2U);
    EXPECT_EQ(lines.games[0].unit(), "euros");
    EXPECT_EQ(lines.games[0].coin(1).text, "1.5");
    EXPECT_EQ(solve(lines.games[0]).margin.text, "2498.5");
    EXPECT_EQ(lines.games[1].unit(), "");
    EXPECT_THROW(lines.games[1].coin(4), Error);

    std::ifstream missing("no such file");
    EXPECT_THAT(error_of([&] { read_games(missing); }), HasSubstr("cannot be read"));
}

TEST(GameLibrary, DealsTheCoinsThatTheProgramDoes) {
    const Game game = Game::random(12, 1, Game::row({1, 2, 50}));
    std::string coins;
    for (std::size_t position = 1; position <= game.size(); ++position) {
        coins += game.coin(position).text + " ";
    }
    EXPECT_EQ(coins, "50 2 1 50 2 50 1 1 1 50 1 1 ");
    EXPECT_THROW(Game::random(0, 1), Error);
    EXPECT_THROW(Game::random(1'000'000'000, 1), LimitError);
}

TEST(GameLibrary, ExplainsInEachFormat) {
    const Game game = Game::row({10, 5, 1, 5});
    EXPECT_THAT(explain(game), StartsWith("The first player wins by 9: 15 to 6."));
    EXPECT_THAT(explain(game.ring(), Format::html), HasSubstr("<h1>Best play on a ring"));
    EXPECT_THAT(explain(game, Format::svg), HasSubstr("move 4"));
}

TEST(GameLibrary, ReviewsMoves) {
    const Game game = Game::row({5, 10, 1, 1});
    EXPECT_THAT(read_moves(game, "LLR"), ElementsAre(1, 2, 4));
    const Review graded = review(game, {1, 2, 4});
    EXPECT_FALSE(graded.finished);
    EXPECT_EQ(graded.first.text + " " + graded.second.text + " " + graded.best_margin.text,
              "6 10 5");
    ASSERT_EQ(graded.moves.size(), 3U);
    EXPECT_EQ(graded.moves[0].loss.text, "10");
    EXPECT_EQ(graded.moves[0].best_move, 4U);
    EXPECT_EQ(graded.moves[0].margin.text, "-5");
    EXPECT_EQ(graded.moves[1].loss.text, "0");
    EXPECT_THAT(error_of([&] { review(game, {1, 3}); }),
                StartsWith("move 2: coin 3 is not at an open end"));
    EXPECT_EQ(review(game.ring(), {2}).moves[0].loss.text, "0");
}

TEST(GameLibrary, PlaysAMatch) {
    Match match(Game::row({5, 10, 1, 1}), Player::greedy, Player::person);
    EXPECT_THROW(match.take(1), Error);
    EXPECT_EQ(match.advance(), 1U);
    EXPECT_THROW(match.advance(), Error);
    EXPECT_THAT(match.legal_moves(), ElementsAre(2, 4));
    EXPECT_EQ(match.hint().position, 2U);
    EXPECT_EQ(match.hint().margin.text, "-5");
    EXPECT_THROW(match.take(3), Error);
    match.take(4);
    EXPECT_EQ(match.review().moves[1].loss.text, "18");
    EXPECT_TRUE(match.undo());

    Match moved = std::move(match);
    while (!moved.is_over()) {
        if (moved.to_move() == Player::person) {
            moved.take(moved.hint().position);
        } else {
            moved.advance();
        }
    }
    EXPECT_EQ(moved.review().second.text, "11");
    EXPECT_THROW(moved.hint(), Error);
    EXPECT_THROW(moved.advance(), Error);
}

TEST(GameLibrary, LeavesARowAsItWasWhenItsRingIsMade) {
    const Game row = Game::row({1, 5, 1});
    Game copy = row;
    EXPECT_EQ(solve(std::move(copy).ring()).margin.text, "5");
    EXPECT_EQ(solve(row).margin.text, "-3");
}

TEST(GameLibrary, GivesAllThatTheProgramShows) {
    const Game row = game_in("$0.05 $0.01 $0.01 $0.10 $0.01 $0.01");
    EXPECT_EQ(solve_all({row, row.ring()}).at(0).parity.value().even.text, "0.12");
    EXPECT_EQ(simple_strategies(row).greed.text, "-0.05");
    EXPECT_EQ(simple_strategies(row).parity.value().text, "0.05");
    EXPECT_THAT(explain(row, review(row, {6})), HasSubstr("first player gave away $0.08"));
    EXPECT_THROW(explain(Game::row({1}), review(row, {6})), Error);

    const OddsOptions options{.values = read_values("0,1")};
    const std::vector<Odds> found = odds_by_length(1, 2, options);
    EXPECT_THAT(explain(found, options), HasSubstr("rows of 1 to 2 coins"));
    EXPECT_THAT(as_csv(found, options), HasSubstr("\n2,true,4,2,2,0,"));
}

TEST(GameLibrary, FindsOdds) {
    const Odds exact = odds(7);
    EXPECT_TRUE(exact.exact);
    EXPECT_THAT((std::vector{exact.first_wins.games, exact.ties.games, exact.second_wins.games}),
                ElementsAre(7243, 610, 8531));
    EXPECT_EQ(exact.ties.low, 610.0 / 16384);
    EXPECT_EQ(exact.margin_sum.text, "-55002");

    const Odds sampled = odds(7, {.games = 2'000, .jobs = 1});
    EXPECT_FALSE(sampled.exact);
    EXPECT_LT(sampled.first_wins.low, exact.first_wins.low);
    EXPECT_GT(sampled.first_wins.high, exact.first_wins.high);
    EXPECT_EQ(odds(3, {.values = Game::row({0, 1}), .ring = true}).first_wins.games, 4U);
    EXPECT_GT(odds(4, {.first = Player::greedy}).second_wins.games, 0U);
    EXPECT_THROW(odds(0), Error);
    EXPECT_THROW(odds(5, {.games = 0}), Error);
    EXPECT_THROW(odds(5, {.second = Player::person}), Error);
}

}  // namespace
}  // namespace coinwise::game
