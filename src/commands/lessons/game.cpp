// The figures of the game lessons. The computer's replies depend only on the position, so a match
// is replayed from the person's moves at every call, and they are all that a link has to hold.
#include "base/text.hpp"
#include "commands/game/coins.hpp"
#include "commands/lessons/figures.hpp"
#include "game/formats/amounts.hpp"
#include "game/formats/moves.hpp"
#include "game/habits.hpp"
#include "game/reports/commentary.hpp"
#include "game/reports/figures.hpp"
#include "game/reports/lesson.hpp"
#include "text/document.hpp"

namespace coinwise::game {
namespace {

/// Each coin is a button, and a longer row is no pleasure to play by hand.
constexpr std::size_t most_buttons = 400;

Layout lesson_layout(const Request& request, Host& host) {
    return given_games(request, host, limits::played_coins).only("a match");
}

void let_computer_reply(Contest& match) {
    while (!match.position().is_over() && match.to_move() != Player::person) match.advance();
}

void replay(Contest& match, const std::string& moves) {
    let_computer_reply(match);
    for (const std::string_view move : split(moves, ", ")) {
        match.take(parse_move(move, match.position()));
        let_computer_reply(match);
    }
}

/// Every move with the totals after it, and what it did to the outlook of the person in `seat`.
Json graded_moves(const Contest& match, std::size_t seat) {
    const Layout& layout = match.position().layout();
    const auto money = [&](Worth worth) { return as_money(worth, layout.unit); };
    const auto outlook = [&](Worth margin) {
        return an_outcome(after_turns(seat, margin), layout.unit);
    };
    const Grading grades = match.grades();
    Position position(layout);
    Worth before = grades.outlook;
    Json::Array moves;
    for (const GradedMove& move : grades.moves) {
        Json json = Json::object({{"position", move.coin + 1}, {"mine", position.mover() == seat}});
        position.take(move.coin);
        json.set("you", money(position.total(seat)));
        json.set("computer", money(position.total(1 - seat)));
        if (move.loss > 0) {
            json.set("mistake", Json::object({{"loss", money(move.loss)},
                                              {"better", move.best + 1},
                                              {"before", outlook(before)},
                                              {"after", outlook(move.outlook)}}));
        }
        before = move.outlook;
        moves.push_back(std::move(json));
    }
    return {std::move(moves)};
}

Json play_game(const Request& request, Host& host) {
    const Layout layout = lesson_layout(request, host);
    require_within(layout.coins.size(), most_buttons, "coins to play with on the page",
                   "give fewer, or use " + mention_verb("game solve"));
    const std::size_t seat = request[option::seat].value_or(0);
    Players players{};
    players[seat] = Player::person;
    players[1 - seat] = request[option::against].value_or(Player::optimal);
    Contest match(layout, players);
    blaming(option::moves.name, [&] { replay(match, request[option::moves].value_or("")); });

    const Position& position = match.position();
    Json reply = Json::object(
        {{"table", table_json(layout)},
         {"moves", graded_moves(match, seat)},
         {"foreseen", match.foreseen() ? Json(name_of(match.foreseen()->player)) : Json()},
         {"legal", Json::Array{}}});
    if (position.is_over()) {
        return reply.set("result",
                         Json::object({{"words", farewell(match)},
                                       {"won", after_turns(seat, position.margin()) > 0}}));
    }
    reply.set("legal", positions_json(position.legal_moves()));
    return reply.set("hint", Json::object({{"position", match.hint().coin + 1},
                                           {"words", hint_in_words(match)}}));
}

/// What each simple strategy is sure of on a short row, beside best play.
Json compare_habits(const Request& request, Host& host) {
    const Layout layout = lesson_layout(request, host);
    if (!layout.is_plain_row() || layout.coins.size() > most_drawn_coins) {
        throw Error("give one row of at most " + counted(most_drawn_coins, "coin") +
                    ", with no wall");
    }
    const Analysis analysis = analyse(layout);
    const auto secures = [&](Worth margin) {
        return Json::object({{"margin", as_decimal(margin, layout.unit)},
                             {"outcome", outcome(margin, layout.unit)},
                             {"best", margin == analysis.margin}});
    };
    Json reply = Json::object({{"table", table_json(layout)},
                               {"best", secures(analysis.margin)},
                               {"greed", secures(margin_of_habit(layout, Habit::greed))},
                               {"why", blocks_json(explain_margin(layout, analysis))}});
    if (layout.coins.size() % 2 == 1) return reply;
    const ParitySums sums = analysis.sums;
    return reply.set(
        "parity",
        Json::object({{"odd", as_money(sums.odd, layout.unit)},
                      {"even", as_money(sums.even, layout.unit)},
                      {"richer", sums.odd >= sums.even ? "odd" : "even"},
                      {"once", secures(magnitude(sums.odd - sums.even))},
                      {"afresh", secures(margin_of_habit(layout, Habit::fresh_parity))}}));
}

Json deal_coins(const Request& request, Host& host) {
    const Layout layout = lesson_layout(request, host);
    std::vector<std::string> coins;
    coins.reserve(layout.coins.size());
    for (std::size_t coin = 0; coin < layout.coins.size(); ++coin) {
        coins.push_back(as_money(layout.coins[coin], layout.unit));
    }
    return Json::object({{"coins", join(coins, " ")}});
}

}  // namespace

std::vector<Command> lesson_commands() {
    return {lesson<deal_coins>("deal", option::coins, layout_options()),
            lesson<compare_habits>("habits", option::coins, layout_options()),
            lesson<play_game>(
                "match", option::coins,
                layout_options() + Options{option::against, option::seat, option::moves})};
}

}  // namespace coinwise::game
