#include <ostream>

#include "commands/game/coins.hpp"

namespace coinwise::game {
namespace {

constexpr ChoiceOption<bool> greedy_option{{option::against.name, "PLAYER",
                                            "The second player: optimal (the default) or greedy",
                                            "optimal greedy"}};

Exit run_solve(const Request& request, Host& host) {
    const SolveOptions options{.best_game = request.has(option::best_game),
                               .openings = request.has(option::openings),
                               .against_greedy = request[greedy_option].value_or(false),
                               .table = request.has(option::table)};
    const bool plain = !options.best_game && !options.against_greedy && !options.table &&
                       !request.has(option::ring) && !request.saves();
    const GivenGames given =
        given_games(request, host, plain ? limits::row_coins : limits::layout_coins);
    const std::vector<Game>& games = given.games;
    host.save([&](std::string_view format, std::ostream& out) {
        out << (format == "svg" ? explain(given.only("a picture"), Format::svg, options)
                                : solutions_html(games, options, given.with_seed(Document())));
    });

    const std::vector<Solution> solutions = solve_all(games, options);
    const auto json = [&] {
        Json::Array each(games.size());
        for (std::size_t i = 0; i < each.size(); ++i) {
            each[i] = solution_json(games[i], options, solutions[i]);
        }
        const bool is_list = request[option::layout].value_or(InputLayout::row) != InputLayout::row;
        if (!is_list) return given.with_seed(std::move(each[0]));
        return std::move(Json::object({}).set("games", std::move(each)));
    };
    return host.answer(
        {.json = json,
         .document = [&] { return given.with_seed(solutions_document(games, options, solutions)); },
         .figures = [&] { return solution_figures(games, solutions); }});
}

}  // namespace

Command solve_command() {
    return {"solve",
            option::coins,
            "Find who wins with best play, by how much, and how",
            "Two players take turns to pocket a coin from either end of a row. A coin is a number "
            "(-3, 0.25), money ('$0.25', 25¢), or penny, nickel, dime or quarter. A / starts "
            "another row, and the word wall closes one end of a row.",
            layout_options() +
                Options{option::best_game, option::openings, option::table, greedy_option} +
                save_options("svg html", "Save a best game as a picture (.svg) or a page (.html)"),
            {"10 5 1 5 --best-game", "penny nickel penny",
             "0 0 1 0 1 0 0 1 0 2 0 0 2 0 2 --ring --openings", "wall 1 2 / 3 7 4 / 9 wall",
             "4 6 9 2 3 --layout counted --table", "--random 20 --seed 1 --save game.svg"},
            run_solve};
}

}  // namespace coinwise::game
