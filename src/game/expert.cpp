#include "game/expert.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace coinwise::game {

Expert::Expert(Game game) : game_(std::move(game)), indices_(layout_of(game_).places()) {
    const Layout& layout = layout_of(game_);
    const auto worth_at = [&](std::size_t place) { return layout.worth_at(place); };
    for (const Row row : layout.rows) {
        indices_.fill(layout.ring ? Row{0, layout.places()} : row, worth_at);
    }
    if (layout.rows.size() == 1) return;
    alt_before_.resize(layout.places() + 1);
    for (std::size_t place = 0; place < layout.places(); ++place) {
        alt_before_[place + 1] = alt_before_[place] + after_turns(place, worth_at(place));
    }
}

std::size_t Expert::best_move(const Position& position) const {
    if (position.is_whole_ring()) return solve(game_).best_move - 1;
    const std::vector<Offer> all = offers(position);
    return std::max_element(all.begin(), all.end())->coin;
}

void Expert::play_out(Position& position) const {
    if (position.is_whole_ring()) position.take(best_move(position));
    std::priority_queue<Offer> queue({}, offers(position));
    while (!queue.empty()) {
        const Offer best = queue.top();
        queue.pop();
        position.take(best.coin);
        if (!position.rows()[best.row].empty()) queue.push(offer(position, best.row));
    }
}

bool Expert::Offer::operator<(const Offer& other) const {
    return priority != other.priority ? priority < other.priority : row > other.row;
}

Expert::Offer Expert::offer(const Position& position, std::size_t row) const {
    const Row rest = position.rows()[row];
    const bool left =
        rest.wall == Wall::none ? indices_.takes_left(rest) : rest.wall == Wall::right;
    const auto end = left ? indices_.left_end(rest) : indices_.right_end(rest);
    Offer offer{end.index, position.layout().coin_at(left ? rest.begin : rest.end - 1), row};

    // If even the better block is no part of an odd row, the row fuses to one coin: its alt.
    const bool misfit = end.index == Blocks<Worth>::lowest || end.length > rest.size();
    if (misfit && rest.size() % 2 == 1 && rest.wall == Wall::none && !alt_before_.empty()) {
        offer.priority = after_turns(rest.begin, alt_before_[rest.end] - alt_before_[rest.begin]);
    }
    return offer;
}

std::vector<Expert::Offer> Expert::offers(const Position& position) const {
    std::vector<Offer> all;
    for (std::size_t row = 0; row < position.rows().size(); ++row) {
        if (!position.rows()[row].empty()) all.push_back(offer(position, row));
    }
    return all;
}

}  // namespace coinwise::game
