#include "game/match.hpp"

#include "base/errors.hpp"
#include "base/limits/game.hpp"
#include "base/numbers.hpp"
#include "game/foresight.hpp"

namespace coinwise::game {
namespace {

Position playable_start(const Layout& layout) {
    require_within(layout.coins.size(), limits::played_coins, "coins to play with",
                   "give fewer, or use " + mention_verb("game solve"));
    return Position(layout);
}

}  // namespace

Contest::Contest(const Layout& layout, Players players)
    : players_(players), position_(playable_start(layout)), expert_(layout) {
    routines_.push_back({Routine(players[0]), Routine(players[1])});
}

std::optional<Opponent> Contest::foreseen() const {
    const std::size_t seat = players_[0] == Player::person ? 1 : 0;
    if (players_[1 - seat] != Player::person || !follows_routine(players_[seat]) ||
        !Foresight::reaches(position_.layout())) {
        return std::nullopt;
    }
    return Opponent{players_[seat], seat};
}

Grading Contest::grades() const {
    const auto opponent = foreseen();
    return opponent ? grade_moves(position_, *opponent) : grade_moves(position_);
}

Contest::Hint Contest::hint() const {
    const std::size_t mover = position_.mover();
    Position ending = position_;
    if (to_move() == Player::person && foreseen()) {
        const Opening best = Foresight().best_move(ending, routines_.back()[1 - mover]);
        return {best.coin, after_turns(mover, position_.margin()) + best.margin};
    }
    expert_.play_out(ending);
    return {ending.moves()[position_.moves().size()], after_turns(mover, ending.margin())};
}

void Contest::take(std::size_t coin) {
    position_.take(coin);
    routines_.push_back(routines_.back());
}

std::size_t Contest::advance() {
    const std::size_t mover = position_.mover();
    Routine routine = routines_.back()[mover];
    take(follows_routine(to_move()) ? routine.move(position_) : expert_.best_move(position_));
    routines_.back()[mover] = routine;
    return position_.moves().back();
}

bool Contest::undo() {
    for (std::size_t made = position_.moves().size(); made-- > 0;) {
        if (players_[made % 2] != Player::person) continue;
        while (position_.moves().size() > made) {
            position_.take_back();
            routines_.pop_back();
        }
        return true;
    }
    return false;
}

}  // namespace coinwise::game
