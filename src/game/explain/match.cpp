// A reviewed game as JSON and in words, and what is said and drawn during a match.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/explain/wording.hpp"

namespace coinwise::game {
namespace {

/// A longer game shows only its mistakes.
constexpr std::size_t most_tabled_moves = 60;

const Amount& outlook_before(const Review& review, std::size_t move) {
    return move == 0 ? review.best_margin : review.moves[move - 1].margin;
}

bool is_foreseen(const Review& review, std::size_t move) {
    return review.against && review.against->seat == move % 2;
}

/// A blunder turns a win into a tie or a loss, or a tie into a loss.
std::string_view grade(const Review& review, std::size_t move) {
    if (is_foreseen(review, move)) return "its rule";
    if (review.moves[move].loss.sign() == 0) return "best";
    const int before = outlook_before(review, move).sign();
    return before * review.moves[move].margin.sign() > 0 ? "mistake" : "blunder";
}

std::string record_of(const Layout& layout, const Review& review, std::size_t seat) {
    const auto loss = [&](std::size_t move) {
        return worth_of(review.moves[move].loss, layout.unit);
    };
    std::size_t mistakes = 0;
    std::size_t worst = seat;
    Worth lost = 0;
    for (std::size_t move = seat; move < review.moves.size(); move += 2) {
        mistakes += loss(move) > 0 ? 1 : 0;
        lost += loss(move);
        if (loss(move) > loss(worst)) worst = move;
    }
    if (mistakes == 0) return fmt::format("The {} player made no mistake.", seat_names[seat]);
    const std::string when =
        mistakes == 1 ? "at" : "in " + counted(mistakes, "move") + ", most of all at";
    const Review::Move& move = review.moves[worst];
    return fmt::format(
        "The {} player gave away {} {} move {}: {} leads to {}, but {} to {}.", seat_names[seat],
        as_money(lost, layout.unit), when, worst + 1, coin_in_words(layout, move.position),
        an_outcome(move.margin, layout.unit, seat), coin_in_words(layout, move.best_move),
        an_outcome(outlook_before(review, worst), layout.unit, seat));
}

std::string standing(const Review& review, Unit unit) {
    const std::string premise =
        review.against ? fmt::format(" against the {} player", name_of(review.against->player))
                       : "";
    const std::string start = fmt::format("With best play{} from the start, the first player {}.",
                                          premise, outcome(review.best_margin, unit));
    if (review.finished) return verdict(review.first, review.second, unit) + ".\n" + start;
    return fmt::format(
        "After {} the first player has {} and the second {}.\n{}\n"
        "With best play from here, the first player {}.",
        counted(review.moves.size(), "move"), as_money(review.first, unit),
        as_money(review.second, unit), start,
        outcome(outlook_before(review, review.moves.size()), unit));
}

std::optional<std::size_t> persons_seat(const Match& match) {
    if (match.player(0) == Player::person) return 0;
    if (match.player(1) == Player::person) return 1;
    return std::nullopt;
}

/// Every move with the totals after it, and what it did to the outlook of the person in `seat`.
Json graded_moves(const Layout& layout, const Review& review, std::size_t seat) {
    const Unit unit = layout.unit;
    Position position(layout);
    Json::Array moves;
    for (const Review::Move& move : review.moves) {
        Json json = Json::object({{"position", move.position}, {"mine", position.mover() == seat}});
        position.take(move.position - 1);
        json.set("you", as_money(position.total(seat), unit));
        json.set("computer", as_money(position.total(1 - seat), unit));
        if (move.loss.sign() > 0) {
            const Amount& before = outlook_before(review, moves.size());
            json.set("mistake", Json::object({{"loss", as_money(move.loss, unit)},
                                              {"better", move.best_move},
                                              {"before", an_outcome(before, unit, seat)},
                                              {"after", an_outcome(move.margin, unit, seat)}}));
        }
        moves.push_back(std::move(json));
    }
    return {std::move(moves)};
}

}  // namespace

Json review_json(const Review& review) {
    const auto move_json = [](const Review::Move& move) {
        return Json::object({{"position", move.position},
                             {"loss", exact(move.loss)},
                             {"best_move", move.best_move},
                             {"margin", exact(move.margin)}});
    };
    Json json = Json::object({{"finished", review.finished},
                              {"first", exact(review.first)},
                              {"second", exact(review.second)},
                              {"best_margin", exact(review.best_margin)}});
    if (review.against) json.set("player", name_of(review.against->player));
    json.set("moves", mapped(review.moves, move_json));
    return json;
}

Document review_document(const Game& game, const Review& review) {
    const Layout& layout = layout_of(game);
    const std::size_t count = review.moves.size();
    Document document;
    document.paragraph(standing(review, layout.unit));
    if (count == 0) return document;

    std::vector<std::string> records;
    for (std::size_t seat = 0; seat < 2 && seat < count; ++seat) {
        if (!is_foreseen(review, seat)) records.push_back(record_of(layout, review, seat));
    }
    Table table{{"Move", "Player", "Coin", "Worth", "Loss", "First now", "Verdict"}, {}, "rlrrr"};
    for (std::size_t i = 0; i < count; ++i) {
        const Review::Move& move = review.moves[i];
        if (count > most_tabled_moves && move.loss.sign() == 0) continue;
        std::string remark(grade(review, i));
        if (move.loss.sign() > 0) remark += fmt::format("; coin {} was better", move.best_move);
        table.rows.push_back(
            {std::to_string(i + 1), std::string(seat_names[i % 2]), std::to_string(move.position),
             as_money(layout.coins[move.position - 1], layout.unit),
             as_money(move.loss, layout.unit), outcome(move.margin, layout.unit), remark});
    }
    if (!records.empty()) document.bullets(std::move(records));
    if (!table.rows.empty()) document.table(std::move(table));
    return document;
}

std::string explain(const Game& game, const Review& review) {
    for (const Review::Move& move : review.moves) {
        if (std::min(move.position, move.best_move) < 1 ||
            std::max(move.position, move.best_move) > game.size()) {
            throw Error("that review is of another game");
        }
    }
    return to_text(review_document(game, review));
}

std::string introduction(const Match& match) {
    const Layout& layout = layout_of(match.game());
    const auto seat = persons_seat(match);
    if (!seat) {
        return fmt::format("The {} player moves first against the {} player, on {}.",
                           name_of(match.player(0)), name_of(match.player(1)),
                           layout_in_words(layout));
    }
    return fmt::format(
        "You move {} against the {} player, on {}.\n{}Take turns to pocket a coin from an open "
        "end; the richer player wins.\nType a move, or hint, undo, help or quit.",
        seat_names[*seat], name_of(match.player(1 - *seat)), layout_in_words(layout),
        layout.ring ? "The first move takes any coin, and leaves a row. " : "");
}

std::string move_prompt(const Match& match) {
    return "Take " + position_of(match).legal_moves_in_words() + ": ";
}

std::string instructions(const Match& match) {
    return fmt::format(
        "Type the number above a coin to take it. Now you may take {}. Type hint for a best move, "
        "undo to take back your last move, or quit to stop.",
        position_of(match).legal_moves_in_words());
}

Document state_of_play(const Match& match) {
    const Position& position = position_of(match);
    const Unit unit = position.layout().unit;
    Document document;
    document.listing(board(position));
    if (const auto seat = persons_seat(match); seat && !position.moves().empty()) {
        document.paragraph(fmt::format(
            "You have {}, and the {} player has {}.", as_money(position.total(*seat), unit),
            name_of(match.player(1 - *seat)), as_money(position.total(1 - *seat), unit)));
    }
    return document;
}

std::string announcement(const Match& match) {
    const Position& position = position_of(match);
    const std::size_t seat = 1 - position.mover();
    const Player player = match.player(seat);
    const std::string coin = coin_in_words(position.layout(), position.moves().back() + 1);
    if (player == Player::person) return fmt::format("You take {}.", coin);
    if (persons_seat(match)) return fmt::format("The {} player takes {}.", name_of(player), coin);
    return fmt::format("The {} player ({}) takes {}.", seat_names[seat], name_of(player), coin);
}

std::string hint_in_words(const Match& match) {
    const Layout& layout = layout_of(match.game());
    const Match::Hint hint = match.hint();
    const auto opponent = match.against();
    const std::string premise =
        opponent ? fmt::format("against the {} player", name_of(opponent->player)) : "by both";
    return fmt::format("Take {}. With best play {}, it leads to {}.",
                       coin_in_words(layout, hint.position), premise,
                       an_outcome(hint.margin, layout.unit, position_of(match).mover()));
}

std::string farewell(const Match& match) {
    const Position& position = position_of(match);
    const auto seat = persons_seat(match);
    if (!seat || !position.is_over()) return "";
    const Worth margin = after_turns(*seat, position.margin());
    if (margin == 0) return "You tie.";
    return fmt::format("You {} by {}.", margin > 0 ? "win" : "lose",
                       as_money(magnitude(margin), position.layout().unit));
}

Json match_figures(const Match& match, std::size_t seat) {
    const Layout& layout = layout_of(match.game());
    const Review review = match.review();
    Json reply =
        Json::object({{"table", table_json(layout)},
                      {"moves", graded_moves(layout, review, seat)},
                      {"foreseen", review.against ? Json(name_of(review.against->player)) : Json()},
                      {"legal", match.legal_moves()}});
    if (match.is_over()) {
        const bool won = after_turns(seat, position_of(match).margin()) > 0;
        return reply.set("result", Json::object({{"words", farewell(match)}, {"won", won}}));
    }
    return reply.set("hint", Json::object({{"position", match.hint().position},
                                           {"words", hint_in_words(match)}}));
}

}  // namespace coinwise::game
