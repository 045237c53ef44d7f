// A solved game as JSON, in words, and as the page draws it.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/limits/game.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/explain/wording.hpp"

namespace coinwise::game {
namespace {

constexpr std::size_t most_shown_coins = 80;

/// More coins than this are told about on the page, but not drawn.
constexpr std::size_t most_drawn_coins = 100;

std::string best_move_in_words(const Layout& layout, std::size_t position) {
    std::string words = "A best first move is " + coin_in_words(layout, position);
    if (layout.is_plain_row() && layout.coins.size() > 1) {
        words += position == 1 ? ", at the left end" : ", at the right end";
    }
    return words + ".";
}

/// The share that the 4/9 theorem is about, where the numbers are small enough to say much.
void add_ring_share(Document& document, const Layout& layout, const Solution& solution) {
    const Worth taken = worth_of(solution.first, layout.unit);
    const Worth total = taken + worth_of(solution.second, layout.unit);
    if (solution.margin.sign() >= 0 || total > 1'000'000) return;
    for (std::size_t coin = 0; coin < layout.coins.size(); ++coin) {
        if (layout.coins[coin] < 0) return;
    }
    const auto first = static_cast<std::int64_t>(taken);
    const auto all = static_cast<std::int64_t>(total);
    document.paragraph(fmt::format(
        "The first player gets {}/{} of the ring. With no negative coins, that share is never "
        "below 4/9.",
        first / std::gcd(first, all), all / std::gcd(first, all)));
}

Table openings_table(const Layout& layout, const Solution& solution) {
    Table table{{"Coin", "Worth", "First player", ""}, {}, "rr"};
    for (const Solution::Opening& opening : solution.openings) {
        table.rows.push_back({std::to_string(opening.position),
                              as_money(layout.coins[opening.position - 1], layout.unit),
                              outcome(opening.margin, layout.unit),
                              opening.margin == solution.margin ? "best" : ""});
    }
    return table;
}

void add_best_game(Document& document, const Layout& layout,
                   const std::vector<std::size_t>& moves) {
    document.heading("A best game");
    if (moves.size() > most_shown_coins) {
        std::string positions = "The coins are taken in this order:\n";
        for (const std::size_t move : moves) positions += std::to_string(move) + " ";
        document.paragraph(std::move(positions));
        return;
    }
    Table table{{"Move", "Player", "Coin", "Worth", "First has", "Second has"}, {}, "rlrrrr"};
    Position position(layout);
    for (const std::size_t move : moves) {
        const std::string player(seat_names[position.mover()]);
        position.take(move - 1);
        table.rows.push_back({std::to_string(position.moves().size()), player, std::to_string(move),
                              as_money(layout.coins[move - 1], layout.unit),
                              as_money(position.total(0), layout.unit),
                              as_money(position.total(1), layout.unit)});
    }
    document.table(std::move(table));
}

void add_textbook_table(Document& document, const Layout& layout, const Solution& solution) {
    const std::size_t count = solution.table.size();
    // As wide as the last label, so that all bands align.
    Table table{{fmt::format("{:{}}", "To coin", fmt::formatted_size("From {}", count))}};
    for (std::size_t first = 0; first < count; ++first) {
        table.header.push_back(std::to_string(first + 1));
        std::vector<std::string>& row = table.rows.emplace_back(first + 1);
        row[0] = fmt::format("From {}", first + 1);
        for (const Amount& margin : solution.table[first]) {
            row.push_back(as_money(margin, layout.unit));
        }
    }
    document.heading("The textbook table")
        .paragraph(
            "Each cell is the mover's margin on that part of the row: the larger of its first coin "
            "less the cell below, and its last coin less the cell to the left. If your table holds "
            "the mover's total, add the sum of those coins and halve.")
        .listing(bands(std::move(table)));
}

Document solution_document(const Game& game, const SolveOptions& options,
                           const Solution& solution) {
    const Layout& layout = layout_of(game);
    Document document;
    document.paragraph(
        fmt::format("{}.\nThat is best play {}on {}.\n{}",
                    verdict(solution.first, solution.second, layout.unit),
                    options.against_greedy ? "against a greedy second player " : "by both ",
                    layout_in_words(layout), best_move_in_words(layout, solution.best_move)));
    if (game.size() <= most_shown_coins) document.listing(board(Position(layout)));
    if (options.best_game && game.size() <= limits::pictured_game_coins) {
        document.picture(game_picture(game, solution.best_game));
    }

    if (options.against_greedy) {
        document.paragraph(fmt::format(
            "The greedy player always takes the larger end, the left on a tie, and can be led "
            "into traps. Against a perfect player the best is {}.",
            an_outcome(solve(game).margin, layout.unit)));
    } else {
        if (layout.ring) add_ring_share(document, layout, solution);
        document.append(explain_margin(layout, solution))
            .append(compare_strategies(game, solution));
    }
    if (options.openings) document.heading("Every opening").table(openings_table(layout, solution));
    if (options.best_game) {
        add_best_game(document, layout, solution.best_game);
        if (!options.against_greedy) document.append(explain_indices(game));
    }
    if (options.table) add_textbook_table(document, layout, solution);
    return document;
}

std::string overall_verdict(const std::vector<Solution>& solutions) {
    const auto ending = [&](int sign) {
        return with_commas(
            std::count_if(solutions.begin(), solutions.end(),
                          [&](const Solution& one) { return one.margin.sign() == sign; }));
    };
    return fmt::format("Of {}, the first player wins {}, ties {} and loses {}.",
                       counted(solutions.size(), "game"), ending(1), ending(0), ending(-1));
}

}  // namespace

Json solution_json(const Game& game, const SolveOptions& options, const Solution& solution) {
    Json json = Json::object({{"coins", game.size()},
                              {"first", exact(solution.first)},
                              {"second", exact(solution.second)},
                              {"margin", exact(solution.margin)},
                              {"best_move", solution.best_move}});
    if (!game.unit().empty()) json.set("unit", game.unit());
    if (options.against_greedy) json.set("against", name_of(Player::greedy));
    if (const auto& sums = solution.parity) {
        json.set("parity", Json::object({{"odd", exact(sums->odd)}, {"even", exact(sums->even)}}));
    }
    if (options.best_game) json.set("best_game", solution.best_game);
    if (options.openings) {
        json.set(
            "openings", mapped(solution.openings, [](const Solution::Opening& one) {
                return Json::object({{"position", one.position}, {"margin", exact(one.margin)}});
            }));
    }
    if (options.table) {
        json.set("table",
                 mapped(solution.table, [](const auto& row) { return Json(mapped(row, exact)); }));
    }
    return json;
}

Document solutions_document(const std::vector<Game>& games, const SolveOptions& options,
                            const std::vector<Solution>& solutions) {
    if (games.size() == 1) return solution_document(games[0], options, solutions[0]);
    Table table{{"Game", "Coins", "First", "Second", "Margin", "Best move"}, {}, "rrrrrr"};
    Document details;
    for (std::size_t i = 0; i < games.size(); ++i) {
        const Solution& solution = solutions[i];
        const Unit unit = layout_of(games[i]).unit;
        table.rows.push_back({std::to_string(i + 1), std::to_string(games[i].size()),
                              as_money(solution.first, unit), as_money(solution.second, unit),
                              as_money(solution.margin, unit), std::to_string(solution.best_move)});
        if (!options.best_game && !options.openings && !options.table) continue;
        details.heading(fmt::format("Game {}", i + 1))
            .append(solution_document(games[i], options, solution));
    }
    Document document;
    document.paragraph(fmt::format(
        "{}\nThat is best play {}. A margin is the first player's total less the second's.",
        overall_verdict(solutions),
        options.against_greedy ? "against a greedy second player" : "by both"));
    document.table(std::move(table)).append(details);
    return document;
}

std::string solutions_html(const std::vector<Game>& games, SolveOptions options,
                           const Document& postscript) {
    options.best_game = true;
    return to_html(solutions_document(games, options, solve_all(games, options)).append(postscript),
                   "Best play on " + (games.size() == 1 ? layout_in_words(layout_of(games[0]))
                                                        : counted(games.size(), "game")));
}

std::string explain(const Game& game, Format format, const SolveOptions& options) {
    if (format == Format::html) return solutions_html({game}, options);
    if (format == Format::text) {
        return to_text(solution_document(game, options, solve(game, options)));
    }
    require_within(game.size(), limits::pictured_game_coins, "coins in a picture",
                   "save as .html, which lists the moves");
    SolveOptions played = options;
    played.best_game = true;
    return game_picture(game, solve(game, played).best_game).str();
}

Json solution_figures(const std::vector<Game>& games, const std::vector<Solution>& solutions) {
    if (games.size() > 1) return Json::object({{"verdict", overall_verdict(solutions)}});
    const Layout& layout = layout_of(games[0]);
    const Solution& solution = solutions[0];
    const Unit unit = layout.unit;
    const Worth total = worth_of(solution.first, unit) + worth_of(solution.second, unit);
    Json figures =
        Json::object({{"total", as_money(total, unit)},
                      {"verdict", verdict(solution.first, solution.second, unit) + "."}});
    if (layout.coins.size() > most_drawn_coins) return figures;
    Json::Array openings;
    for (const auto& [position, margin] : solution.openings) {
        const Worth first = (total + worth_of(margin, unit)) / 2;
        openings.push_back(
            Json::object({{"position", position}, {"first", as_money(first, unit)}}));
    }
    return figures.set("table", table_json(layout)).set("openings", std::move(openings));
}

Json strategy_figures(const Game& row) {
    const Layout& layout = layout_of(row);
    if (!layout.is_plain_row() || row.size() > most_drawn_coins) {
        throw Error("give one row of at most " + counted(most_drawn_coins, "coin") +
                    ", with no wall");
    }
    const Solution best = solve(row);
    const SimpleStrategies simple = simple_strategies(row);
    const auto secures = [&](const Amount& margin) {
        return Json::object({{"margin", margin.text},
                             {"outcome", outcome(margin, layout.unit)},
                             {"best", margin == best.margin}});
    };
    Json reply = Json::object({{"table", table_json(layout)},
                               {"best", secures(best.margin)},
                               {"greed", secures(simple.greed)},
                               {"why", blocks_json(explain_margin(layout, best))}});
    if (!best.parity) return reply;
    const Worth odd = worth_of(best.parity->odd, layout.unit);
    const Worth even = worth_of(best.parity->even, layout.unit);
    return reply.set("parity", Json::object({{"odd", as_money(odd, layout.unit)},
                                             {"even", as_money(even, layout.unit)},
                                             {"richer", odd >= even ? "odd" : "even"},
                                             {"once", secures(*simple.parity)},
                                             {"afresh", secures(*simple.fresh_parity)}}));
}

}  // namespace coinwise::game
