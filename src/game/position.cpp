#include "game/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace coinwise::game {

Position::Position(const Layout& layout, const Moves& moves)
    : layout_(&layout), rows_(layout.rows) {
    for (const std::size_t coin : moves) take(coin);
}

std::optional<Row> Position::lone_row() const {
    if (is_whole_ring() || is_over()) return std::nullopt;
    for (const Row row : rows_) {
        if (row.size() == coins_left() && row.wall == Wall::none) return row;
    }
    return std::nullopt;
}

bool Position::allows(std::size_t coin) const {
    if (coin >= layout_->coins.size()) return false;
    const Row row = rows_[row_of(coin)];
    return is_whole_ring() || is_left_end(row, coin) || is_right_end(row, coin);
}

Moves Position::legal_moves() const {
    Moves legal;
    if (is_whole_ring()) {
        for (std::size_t coin = 0; coin < coins_left(); ++coin) legal.push_back(coin);
        return legal;
    }
    for (const Row row : rows_) {
        if (row.empty()) continue;
        if (row.wall != Wall::left) legal.push_back(layout_->coin_at(row.begin));
        if (row.wall != Wall::right) legal.push_back(layout_->coin_at(row.end - 1));
    }
    legal.erase(std::unique(legal.begin(), legal.end()), legal.end());
    return legal;
}

std::string Position::legal_moves_in_words() const {
    constexpr std::size_t most_named = 12;
    if (is_whole_ring()) return fmt::format("any coin from 1 to {}", coins_left());
    const Moves legal = legal_moves();
    if (has_sides() && legal.size() == 2) {
        return fmt::format("coin {} (L) or coin {} (R)", legal[0] + 1, legal[1] + 1);
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < legal.size() && i < most_named; ++i) {
        names.push_back(std::to_string(legal[i] + 1));
    }
    if (legal.size() > most_named) names.emplace_back("another at an open end");
    return "coin " + in_words(names, "or");
}

void Position::require_unfinished() const {
    if (is_over()) throw Error("the game is over; there is no move to make");
}

std::size_t Position::legal_coin(std::uint64_t position) const {
    require_unfinished();
    if (position == 0 || position > layout_->coins.size()) {
        refuse_move(fmt::format("there is no coin at position {}", position));
    }
    const auto coin = static_cast<std::size_t>(position - 1);
    if (allows(coin)) return coin;
    const bool is_taken = std::find(moves_.begin(), moves_.end(), coin) != moves_.end();
    refuse_move(
        fmt::format("coin {} is {}", position, is_taken ? "already taken" : "not at an open end"));
}

void Position::refuse_move(const std::string& fault) const {
    throw Error(fault + "; take " + legal_moves_in_words());
}

void Position::take(std::size_t coin) {
    if (!allows(coin)) throw std::logic_error("an illegal move was played");
    Row& row = rows_[row_of(coin)];
    if (is_whole_ring()) {
        row = {coin + 1, coin + coins_left()};
    } else if (is_left_end(row, coin)) {
        ++row.begin;
    } else {
        --row.end;
    }
    totals_[mover()] += layout_->coins[coin];
    moves_.push_back(coin);
}

void Position::take_back() {
    const std::size_t coin = moves_.back();
    moves_.pop_back();
    totals_[mover()] -= layout_->coins[coin];
    Row& row = rows_[row_of(coin)];
    if (is_whole_ring()) {
        row = layout_->rows[0];
    } else if ((layout_->ring ? layout_->coin_at(row.end) : row.end) == coin) {
        ++row.end;
    } else {
        --row.begin;
    }
}

std::size_t Position::row_of(std::size_t coin) const {
    const std::vector<Row>& rows = layout_->rows;
    return std::partition_point(rows.begin(), rows.end(),
                                [&](Row row) { return row.end <= coin; }) -
           rows.begin();
}

bool Position::is_left_end(Row row, std::size_t coin) const {
    return !row.empty() && row.wall != Wall::left && layout_->coin_at(row.begin) == coin;
}

bool Position::is_right_end(Row row, std::size_t coin) const {
    return !row.empty() && row.wall != Wall::right && layout_->coin_at(row.end - 1) == coin;
}

std::vector<std::size_t> positions_of(Moves coins) {
    for (std::size_t& coin : coins) ++coin;
    return coins;
}

Position replayed(const Game& game, const std::vector<std::size_t>& positions) {
    Position played(layout_of(game));
    const auto numbered = [&](const std::string& said) {
        return fmt::format("move {}: {}", played.moves().size() + 1, said);
    };
    for (const std::size_t position : positions) {
        played.take(rewording(numbered, [&] { return played.legal_coin(position); }));
    }
    return played;
}

}  // namespace coinwise::game
