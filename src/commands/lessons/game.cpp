// The figures of the game lessons. The computer's replies depend only on the position, so a match
// is replayed from the person's moves at every call, and they are all that a link has to hold.
#include "base/limits/game.hpp"
#include "base/text.hpp"
#include "commands/game/coins.hpp"
#include "commands/lessons/figures.hpp"

namespace coinwise::game {
namespace {

Game lesson_game(const Request& request, Host& host) {
    return given_games(request, host, limits::played_coins).only("a match");
}

void let_computer_reply(Match& match) {
    while (!match.is_over() && match.to_move() != Player::person) match.advance();
}

Json play_game(const Request& request, Host& host) {
    const Game game = lesson_game(request, host);
    require_within(game.size(), limits::button_coins, "coins to play with on the page",
                   "give fewer, or use " + mention_verb("game solve"));
    const std::size_t seat = request[option::seat].value_or(0);
    const Player computer = request[option::against].value_or(Player::optimal);
    Match match =
        seat == 0 ? Match(game, Player::person, computer) : Match(game, computer, Player::person);
    let_computer_reply(match);
    const std::string moves = request[option::moves].value_or("");
    for (const std::string_view move : split(moves, ", ")) {
        match.take(blaming(option::moves.name, [&] { return read_move(match, move); }));
        let_computer_reply(match);
    }
    return match_figures(match, seat);
}

Json compare_habits(const Request& request, Host& host) {
    return strategy_figures(lesson_game(request, host));
}

Json deal_coins(const Request& request, Host& host) {
    return Json::object({{"coins", coins_in_words(lesson_game(request, host))}});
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
