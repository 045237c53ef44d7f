#include <fmt/format.h>

#include "commands/game/coins.hpp"
#include "game/formats/moves.hpp"
#include "game/reports/review_report.hpp"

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
    const Layout& layout = given.only("a review");
    require_reviewable(layout);

    TextReader moves = path ? host.open_text(*path) : TextReader("", *typed);
    const Position played = blaming(option::moves.name, [&] { return read_moves(moves, layout); });
    const Grading grades = grade_moves(played);
    return host.answer({.json = [&] { return review_json(played, grades); },
                        .document = [&] { return review_document(played, grades); }});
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
