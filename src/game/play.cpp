// Matches, and the grading of moves. A move is judged by margins, since the index rule names only
// one of the best moves.
#include <array>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "base/limits/game.hpp"
#include "game/expert.hpp"
#include "game/habits.hpp"
#include "game/rows.hpp"
#include "game/window.hpp"

namespace coinwise::game {
namespace {

/// `outlook` is the first player's final margin, with best play after the move.
Review::Move graded(std::size_t coin, std::size_t best, Worth loss, Worth outlook, Unit unit) {
    return {coin + 1, amount_of(loss, unit), (loss == 0 ? coin : best) + 1,
            amount_of(outlook, unit)};
}

Review ungraded(const Position& played, Amount best_margin) {
    const Unit unit = played.layout().unit;
    Review review{played.is_over(), amount_of(played.total(0), unit),
                  amount_of(played.total(1), unit), std::move(best_margin)};
    review.moves.reserve(played.moves().size());
    return review;
}

/// On a layout that Foresight reaches.
Review review_against(const Position& played, Opponent opponent) {
    const Unit unit = played.layout().unit;
    const std::size_t seat = 1 - opponent.seat;
    Position position(played.layout());
    Routine routine(opponent.player);
    Foresight foresight;
    if (opponent.seat == 0) position.take(routine.move(position));
    Worth outlook = position.margin();
    if (!position.is_over()) {
        outlook += after_turns(seat, foresight.best_move(position, routine).margin);
    }

    Review review = ungraded(played, amount_of(outlook, unit));
    review.against = opponent;
    for (const std::size_t coin : played.moves()) {
        Opening best;
        Worth loss = 0;
        if (review.moves.size() % 2 == seat) {
            best = foresight.best_move(position, routine);
            loss = best.margin - foresight.gain_by(coin, position, routine);
            position.take(coin);
            if (!position.is_over()) position.take(routine.move(position));
        }
        outlook -= after_turns(seat, loss);
        review.moves.push_back(graded(coin, best.coin, loss, outlook, unit));
    }
    return review;
}

}  // namespace

// O(n log n) for all the moves on a row or ring, and elsewhere for each that is not the expert's.
Review review(const Game& game, const std::vector<std::size_t>& moves) {
    const Layout& layout = layout_of(game);
    const bool is_one_row = layout.ring || layout.is_plain_row();
    if (is_one_row) {
        require_within(game.size(), limits::reviewed_coins, "coins in a review", "give fewer");
    } else {
        require_within(game.size(), limits::played_coins,
                       "coins in a review with several rows or a wall", "give fewer");
    }
    const Position played = replayed(game, moves);
    const Expert expert(game);
    const std::vector<Worth> coins = layout.worths({0, layout.places()});
    std::optional<Window<Worth>> window;
    if (is_one_row) window.emplace(coins);

    Review found = ungraded(played, solve(game).margin);
    Worth outlook = worth_of(found.best_margin, layout.unit);
    Position position(layout);
    for (const std::size_t coin : played.moves()) {
        const std::size_t mover = position.mover();
        const std::size_t best = expert.best_move(position);
        const Worth before = outlook;
        position.take(coin);
        if (coin != best) {
            const Worth rest =
                window ? window->margin(position.rows()[0]) : rows_margin(layout, position.rows());
            outlook = position.margin() + after_turns(position.mover(), rest);
        }
        const Worth loss = after_turns(mover, before - outlook);
        found.moves.push_back(graded(coin, best, loss, outlook, layout.unit));
    }
    return found;
}

struct Match::State {
    Game game;
    std::array<Player, 2> players;
    Position position;
    Expert expert;
    std::vector<std::array<Routine, 2>> routines;  // of each seat: at first, and after each move

    void take(std::size_t coin) {
        position.take(coin);
        routines.push_back(routines.back());
    }
};

Match::Match(const Game& game, Player first, Player second) {
    require_within(game.size(), limits::played_coins, "coins to play with",
                   "give fewer, or use " + mention_verb("game solve"));
    state_ = std::make_unique<State>(
        State{game, {first, second}, Position(layout_of(game)), Expert(game)});
    state_->routines.push_back({Routine(first), Routine(second)});
}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

const Position& position_of(const Match& match) {
    return match.state_->position;
}

const Game& Match::game() const {
    return state_->game;
}

Player Match::player(std::size_t seat) const {
    if (seat > 1) throw Error("a match has only seats 0 and 1");
    return state_->players[seat];
}

std::optional<Opponent> Match::against() const {
    const std::size_t seat = player(0) == Player::person ? 1 : 0;
    const bool is_foreseen = player(1 - seat) == Player::person && follows_routine(player(seat)) &&
                             Foresight::reaches(layout_of(game()));
    return is_foreseen ? std::optional(Opponent{player(seat), seat}) : std::nullopt;
}

std::vector<std::size_t> Match::moves() const {
    return positions_of(state_->position.moves());
}

bool Match::is_over() const {
    return state_->position.is_over();
}

Player Match::to_move() const {
    return player(state_->position.mover());
}

std::vector<std::size_t> Match::legal_moves() const {
    return positions_of(state_->position.legal_moves());
}

Match::Hint Match::hint() const {
    state_->position.require_unfinished();
    const Position& now = state_->position;
    const Unit unit = now.layout().unit;
    Position ending = now;
    if (to_move() == Player::person && against()) {
        const Opening best =
            Foresight().best_move(ending, state_->routines.back()[1 - now.mover()]);
        return {best.coin + 1,
                amount_of(now.margin() + after_turns(now.mover(), best.margin), unit)};
    }
    state_->expert.play_out(ending);
    return {ending.moves()[now.moves().size()] + 1, amount_of(ending.margin(), unit)};
}

void Match::take(std::size_t position) {
    state_->position.require_unfinished();
    if (to_move() != Player::person) throw Error("a built-in player is to move; call `advance`");
    state_->take(state_->position.legal_coin(position));
}

std::size_t Match::advance() {
    state_->position.require_unfinished();
    if (to_move() == Player::person) throw Error("a person is to move; call `take`");
    const Position& position = state_->position;
    const std::size_t mover = position.mover();
    Routine routine = state_->routines.back()[mover];
    state_->take(follows_routine(to_move()) ? routine.move(position)
                                            : state_->expert.best_move(position));
    state_->routines.back()[mover] = routine;
    return position.moves().back() + 1;
}

bool Match::undo() {
    Position& position = state_->position;
    for (std::size_t made = position.moves().size(); made-- > 0;) {
        if (player(made % 2) != Player::person) continue;
        while (position.moves().size() > made) {
            position.take_back();
            state_->routines.pop_back();
        }
        return true;
    }
    return false;
}

Review Match::review() const {
    const auto opponent = against();
    return opponent ? review_against(state_->position, *opponent) : game::review(game(), moves());
}

}  // namespace coinwise::game
