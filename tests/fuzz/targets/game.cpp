// Coins and moves.
#include <fmt/format.h>

#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "fuzz/targets/targets.hpp"
#include "game/explain/reports.hpp"
#include "game/options.hpp"

namespace coinwise::fuzz {
namespace {

std::string solved(const std::vector<game::Game>& games, bool with_table = false) {
    const game::SolveOptions options{.best_game = true, .openings = true, .table = with_table};
    const std::vector<game::Solution> solutions = solve_all(games, options);
    show(solutions_document(games, options, solutions));
    std::string json;
    for (std::size_t i = 0; i < games.size(); ++i) {
        json += solution_json(games[i], options, solutions[i]).dump();
    }
    return json;
}

/// The choice whose word stands among `words` after the option's name, as in "layout=lines".
template <class Enum>
std::optional<Enum> choice_in(std::string_view words, const ChoiceOption<Enum>& option) {
    for (const std::string_view word : split(option.words)) {
        if (words.find(fmt::format("{}={}", option.name, word)) == std::string_view::npos) continue;
        return option.parse(word, option.name);
    }
    return std::nullopt;
}

}  // namespace

// The first line may say "ring", "table" and how to read, and moves may follow a form feed.
void coins(std::string_view input) {
    const std::string_view words = take_until('\n', input);
    const auto says = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    const game::ReadOptions options{choice_in(words, game::option::commas),
                                    choice_in(words, game::option::spaces),
                                    choice_in(words, game::option::layout)};

    const std::string_view row = take_until('\f', input);
    std::vector<game::Game> games = read_games({"file", std::string(row)}, options).games;
    if (says("pieces") && row.front() == ' ' && row.find('\0') == std::string::npos) {
        const std::string whole = solved(games);
        try {
            expect(solved(read_games({"file", across_pieces(row)}, options).games) == whole,
                   "the end of a piece changes nothing");
        } catch (const Error& error) {
            expect(false, std::string("the end of a piece is no fault: ") + error.what());
        }
    }
    game::Game& first = games.front();
    if (says("ring")) first = first.ring();
    solved(games, says("table"));
    show(review_document(first, review(first, read_moves(first, input))));
}

}  // namespace coinwise::fuzz
