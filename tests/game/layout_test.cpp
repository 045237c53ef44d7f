// Solving, reviewing and playing on every kind of layout, against a search of all moves.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/limits/game.hpp"
#include "game/expert.hpp"
#include "game/habits.hpp"
#include "game/oracle.hpp"
#include "game/rows.hpp"
#include "support/errors.hpp"

namespace coinwise::game::tests {
namespace {

std::uint32_t taken_in(const Position& position) {
    std::uint32_t taken = 0;
    for (const std::size_t coin : position.moves()) taken |= 1U << coin;
    return taken;
}

/// The mover's margin when one player follows `takes_left` and the other does their best.
template <class TakesLeft>
std::int64_t against(const Numbers& row, bool habit_moves, TakesLeft takes_left) {
    if (row.empty()) return 0;
    const auto after = [&](bool left) {
        const Numbers rest(row.begin() + (left ? 1 : 0), row.end() - (left ? 0 : 1));
        return (left ? row.front() : row.back()) - against(rest, !habit_moves, takes_left);
    };
    return habit_moves ? after(takes_left(row)) : std::max(after(true), after(false));
}

bool larger_end_is_left(const Numbers& row) {
    return row.front() >= row.back();
}

bool odd_coins_are_richer(const Numbers& row) {
    std::int64_t lead = 0;
    for (std::size_t i = 0; i < row.size(); ++i) lead += i % 2 == 0 ? row[i] : -row[i];
    return lead >= 0;
}

/// Makes any legal move.
void move_at_random(Match& match) {
    const std::vector<std::size_t> legal = match.legal_moves();
    match.take(legal[any_below(legal.size())]);
}

RC_GTEST_PROP(Solve, HasEveryOpeningAndAFaultlessGame, ()) {
    const Layout layout = any_layout();
    Minimax minimax(layout);
    const Solution best = solve(game_of(layout), {.best_game = true, .openings = true});
    RC_ASSERT(narrow(best.margin) == minimax.margin());

    Moves opened;
    for (const Solution::Opening& opening : best.openings) {
        opened.push_back(opening.position - 1);
        RC_ASSERT(narrow(opening.margin) == minimax.margin_after(0, opened.back()));
    }
    RC_ASSERT(opened == minimax.moves(0));

    Position position(layout);
    for (const std::size_t move : best.best_game) {
        RC_ASSERT(minimax.margin_after(taken_in(position), move - 1) ==
                  minimax.margin(taken_in(position)));
        position.take(move - 1);
    }
    RC_ASSERT(narrow(position.total(0)) == narrow(best.first));
    RC_ASSERT(narrow(position.total(1)) == narrow(best.second));
}

RC_GTEST_PROP(Review, AndHintsAreRightAllThroughARandomGame, ()) {
    const Layout layout = any_layout();
    Minimax minimax(layout);
    Match match(game_of(layout), Player::person, Player::person);
    const Position& position = position_of(match);
    Numbers losses;
    while (!position.is_over()) {
        const std::uint32_t taken = taken_in(position);
        Moves legal = position.legal_moves();
        std::sort(legal.begin(), legal.end());
        RC_ASSERT(legal == minimax.moves(taken));

        const Match::Hint hint = match.hint();
        RC_ASSERT(minimax.margin_after(taken, hint.position - 1) == minimax.margin(taken));
        RC_ASSERT(after_turns(position.mover(), narrow(hint.margin) - narrow(position.margin())) ==
                  minimax.margin(taken));

        move_at_random(match);
        losses.push_back(minimax.margin(taken) -
                         minimax.margin_after(taken, position.moves().back()));
    }
    const Review found = match.review();
    std::uint32_t taken = 0;
    for (std::size_t i = 0; i < losses.size(); ++i) {
        RC_ASSERT(narrow(found.moves[i].loss) == losses[i]);
        RC_ASSERT(minimax.margin_after(taken, found.moves[i].best_move - 1) ==
                  minimax.margin(taken));
        taken |= 1U << (found.moves[i].position - 1);
    }
    RC_ASSERT(narrow(found.moves.back().margin) == narrow(position.margin()));
}

// Too large for a search, so the index rule is held against fusion, which the search has checked.
RC_GTEST_PROP(Expert, KeepsTheMarginInEveryPositionOfManyRows, ()) {
    const Layout layout = any_rows(any_coins(10, 50), 6);
    const Expert expert(game_of(layout));
    for (Position position(layout); !position.is_over();) {
        const std::size_t best = expert.best_move(position);
        Position after = position;
        after.take(best);
        RC_ASSERT(narrow(layout.coins[best] - rows_margin(layout, after.rows())) ==
                  narrow(rows_margin(layout, position.rows())));
        const Moves legal = position.legal_moves();
        position.take(legal[any_below(legal.size())]);
    }
}

RC_GTEST_PROP(Habits, AreWorthWhatASearchFinds, ()) {
    const Numbers row = any_coins(1, 12);
    const SimpleStrategies simple = simple_strategies(Game::row(row));
    RC_ASSERT(narrow(simple.greed) == against(row, true, larger_end_is_left));
    if (row.size() % 2 == 0) {
        RC_ASSERT(narrow(simple.fresh_parity.value()) == against(row, true, odd_coins_are_richer));
    }
    const Solution best = solve(row, {.best_game = true, .against_greedy = true});
    RC_ASSERT(narrow(best.margin) == against(row, false, larger_end_is_left));
}

RC_GTEST_PROP(Habits, GreedIsExploitedFromEveryOpeningOfARing, ()) {
    Numbers ring = any_coins(1, 11);
    const Solution best = solve(Game::row(ring).ring(), {true, true, true});
    RC_ASSERT(best.openings.size() == ring.size());
    for (const Solution::Opening& opening : best.openings) {
        const Numbers rest(ring.begin() + 1, ring.end());
        RC_ASSERT(narrow(opening.margin) == ring[0] - against(rest, true, larger_end_is_left));
        std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    }
}

RC_GTEST_PROP(Match, TheParityPlayerGetsTheRicherHalfOfAnEvenGame, ()) {
    const Layout layout = any_row_or_ring(20);
    RC_PRE(layout.coins.size() % 2 == 0U);
    Match match(game_of(layout), Player::parity, Player::person);
    while (!match.is_over()) {
        match.advance();
        move_at_random(match);
    }
    const ParitySums sums = parity_sums<Worth>(layout.worths(layout.rows[0]));
    RC_ASSERT(narrow(match.review().first) == narrow(std::max(sums.odd, sums.even)));
}

/// The first player's final margin if the person in `seat` plays on as well as can be against the
/// routine: every line, in full.
std::int64_t best_line(Position position, Routine routine, std::size_t seat) {
    if (!position.is_over() && position.mover() != seat) position.take(routine.move(position));
    if (position.is_over()) return narrow(position.margin());
    Numbers margins;
    for (const std::size_t coin : position.legal_moves()) {
        position.take(coin);
        margins.push_back(best_line(position, routine, seat));
        position.take_back();
    }
    std::sort(margins.begin(), margins.end());
    return seat == 0 ? margins.back() : margins.front();
}

RC_GTEST_PROP(Foresight, HintsAndGradesAreThoseOfTryingEveryLine, ()) {
    const Layout layout = any_below(2) == 0 ? any_row_or_ring(10) : any_rows(any_coins(1, 9), 3);
    const std::size_t seat = any_below(2);
    std::array players = {Player::person, Player::person};
    players[1 - seat] = any_below(2) == 0 ? Player::greedy : Player::parity;
    Match match(game_of(layout), players[0], players[1]);
    Routine routine(players[1 - seat]);
    const auto outlook = [&] { return best_line(position_of(match), routine, seat); };
    Numbers outlooks = {outlook()};
    while (!match.is_over()) {
        if (match.to_move() == Player::person) {
            const Match::Hint hint = match.hint();
            RC_ASSERT(narrow(hint.margin) == outlooks.back());
            match.take(hint.position);
            RC_ASSERT(outlook() == outlooks.back());
            match.undo();
            move_at_random(match);
        } else {
            const std::size_t coin = routine.move(position_of(match));
            RC_ASSERT(match.advance() == coin + 1);
        }
        outlooks.push_back(outlook());
    }
    const Review graded = match.review();
    RC_ASSERT(narrow(graded.best_margin) == outlooks[0]);
    for (std::size_t i = 0; i < graded.moves.size(); ++i) {
        RC_ASSERT(narrow(graded.moves[i].margin) == outlooks[i + 1]);
        RC_ASSERT(narrow(graded.moves[i].loss) == after_turns(i, outlooks[i] - outlooks[i + 1]));
    }
}

TEST(Foresight, WinsWhatSolvePromisesAgainstGreed) {
    Match match(Game::row({1, 5, 25, 1, 5}), Player::person, Player::greedy);
    while (!match.is_over()) {
        match.take(match.hint().position);
        if (!match.is_over()) match.advance();
    }
    EXPECT_EQ(narrow(position_of(match).margin()), 17);
}

TEST(Foresight, GivesWayToBestPlayOnTooManyPositions) {
    EXPECT_TRUE(Match(Game::row(Numbers(1412)), Player::person, Player::greedy).against());
    EXPECT_FALSE(Match(Game::row(Numbers(1413)), Player::person, Player::greedy).against());
}

TEST(Match, UndoMakesTheParityPlayerChooseAgain) {
    Match match(Game::row({9, 1, 2, 1, 0}), Player::person, Player::parity);
    EXPECT_FALSE(match.undo());
    match.take(5);
    EXPECT_EQ(match.advance(), 1U);
    EXPECT_TRUE(match.undo());
    match.take(1);
    EXPECT_EQ(match.advance(), 2U);  // 1 + 1 ties with 2 + 0, and the odd coins win ties
}

TEST(Solve, RefusesTooLongARowAgainstGreed) {
    const Numbers row(limits::greedy_coins + 1);
    EXPECT_THAT(coinwise::tests::error_of([&] { solve(row, {.against_greedy = true}); }),
                testing::HasSubstr("past the limit"));
}

}  // namespace
}  // namespace coinwise::game::tests
