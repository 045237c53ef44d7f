#include <fmt/format.h>

#include "commands/game/coins.hpp"

namespace coinwise::game {
namespace {

constexpr Option moves_file_option{"moves-file", "FILE", "Read the moves from a file"};

Exit run_review(const Request& request, Host& host) {
    request.allow_one_of({option::moves, moves_file_option});
    const auto typed = request[option::moves];
    const auto path = request[moves_file_option];
    if (!typed && !path) {
        throw Error(fmt::format("the moves are missing; add {}, as in {}", mention(option::moves),
                                mention(option::moves, "1,2,4,3")));
    }
    if (request.has(option::random) && !request.has(option::seed)) {
        throw Error(fmt::format("{} needs the seed of the game that was played; add {}",
                                mention(option::random), mention(option::seed)));
    }
    const GivenGames given = given_games(request, host, limits::reviewed_coins);
    const Game& game = given.only("a review");
    const Input moves = path ? host.open(*path) : typed_input(*typed);
    const Review graded =
        review(game, blaming(option::moves.name, [&] { return read_moves(game, moves); }));
    return host.answer({.json = [&] { return review_json(graded); },
                        .document = [&] { return review_document(game, graded); }});
}

}  // namespace

Command review_command() {
    return {"review",
            option::coins,
            "Show what each move of a game gave away, and the better move",
            "The coins are written as for solve. A move is a coin's position in the input, from 1, "
            "or in a single row L or R. The game need not be finished.",
            Options{option::moves, moves_file_option} + layout_options(),
            {"5 10 1 1 --moves 1,2,4,3", "5 1 1 10 1 1 --moves RLL",
             "wall 1 2 / 3 7 4 / 9 wall --moves 2,6"},
            run_review};
}

}  // namespace coinwise::game
