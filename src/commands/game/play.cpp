#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "commands/game/coins.hpp"

namespace coinwise::game {
namespace {

constexpr Option watch_option{"watch", "", "Let the computer take your seat too"};

std::array<Player, 2> given_players(const Request& request) {
    const bool watching = request.has(watch_option);
    if (!watching && (request.has(option::first) || request.has(option::second))) {
        throw Error(fmt::format("{} and {} need {}; to play yourself, use {} and {}",
                                mention(option::first), mention(option::second),
                                mention(watch_option), mention(option::against),
                                mention(option::seat)));
    }
    const std::size_t seat = request[option::seat].value_or(0);
    request.allow_one_of({option::against, seat == 0 ? option::second : option::first});
    std::array<Player, 2> players{};
    players[seat] = watching ? Player::optimal : Player::person;
    players[1 - seat] = request[option::against].value_or(Player::optimal);
    return {request[option::first].value_or(players[0]),
            request[option::second].value_or(players[1])};
}

void say(Host& host, const std::string& words) {
    host.say(to_text(Document().paragraph(words)));
}

bool took(Match& match, const std::string& move, Host& host) try {
    match.take(read_move(match, move));
    return true;
} catch (const Error& error) {
    host.note(message_of(error) + "\n");
    return false;
}

/// False if the person leaves.
bool persons_turn(Match& match, Host& host) {
    while (const auto line = host.ask(move_prompt(match))) {
        const std::string word = lower_case(*line);
        if (word == "quit") break;
        if (word == "hint") {
            say(host, hint_in_words(match));
        } else if (word == "help" || word.empty()) {
            say(host, instructions(match));
        } else if (word == "undo") {
            const bool undone = match.undo();
            say(host, undone ? "Your last move is taken back." : "You have no move to take back.");
            if (undone) return true;
        } else if (took(match, *line, host)) {
            say(host, announcement(match));
            return true;
        }
    }
    return false;
}

/// Until the coins run out or the person leaves.
void converse(Match& match, Host& host) {
    say(host, introduction(match));
    for (bool is_first = true; !match.is_over(); is_first = false) {
        const bool asks = match.to_move() == Player::person;
        if (asks || is_first) host.say("\n" + to_text(state_of_play(match)) + "\n");
        if (!asks) {
            match.advance();
            say(host, announcement(match));
        } else if (!persons_turn(match, host)) {
            return;
        }
    }
    if (const std::string words = farewell(match); !words.empty()) say(host, words);
}

Exit run_play(const Request& request, Host& host) {
    const auto players = given_players(request);
    if (!request.has(watch_option)) host.expect_answers();
    const GivenGames given = given_games(request, host, limits::played_coins);
    Match match(given.only("a match"), players[0], players[1]);
    converse(match, host);

    const Review graded = match.review();
    // The JSON's own fields count on best play by both, whoever played.
    const auto graded_json = [&] {
        if (!graded.against) return review_json(graded);
        return review_json(review(match.game(), match.moves())).set("against", review_json(graded));
    };
    if (!request.has(option::json)) host.say("\n");
    return host.answer(
        {.exit = graded.finished ? Exit::yes : Exit::undecided,
         .json = [&] { return given.with_seed(graded_json()); },
         .document = [&] { return given.with_seed(review_document(match.game(), graded)); }});
}

}  // namespace

Command play_command() {
    return {"play",
            option::coins,
            "Play against the computer, or watch it play itself",
            "The coins are written as for solve. Type a coin's position or L or R to move, or "
            "hint, undo, help or quit. A review follows the game. The optimal player is perfect; "
            "parity keeps to the richer of the odd and even coins; greedy takes the largest coin.",
            Options{option::against, option::seat, watch_option,
                    option::first.with_help("With --watch, who moves first"),
                    option::second.with_help("With --watch, who moves second")} +
                layout_options(),
            {"--random 50", "5 10 1 1 --against greedy --as second", "--random 9 --ring",
             "10 5 1 5 --watch --first parity --second optimal"},
            run_play};
}

}  // namespace coinwise::game
