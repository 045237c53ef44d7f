#include "game/reports/solution_report.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/limits/game.hpp"
#include "base/text.hpp"
#include "game/formats/amounts.hpp"
#include "game/reports/game_picture.hpp"
#include "game/reports/lesson.hpp"

namespace coinwise::game {
namespace {

constexpr std::size_t most_shown_coins = 80;

std::string best_move_in_words(const Layout& layout, std::size_t coin) {
    std::string words = "A best first move is " + coin_in_words(layout, coin);
    if (layout.is_plain_row() && layout.coins.size() > 1) {
        words += coin == 0 ? ", at the left end" : ", at the right end";
    }
    return words + ".";
}

/// The share that the 4/9 theorem is about, where the numbers are small enough to say much.
void add_ring_share(Document& document, const Layout& layout, const Analysis& analysis) {
    const Worth total = analysis.first() + analysis.second();
    if (analysis.margin >= 0 || total > 1'000'000) return;
    for (std::size_t coin = 0; coin < layout.coins.size(); ++coin) {
        if (layout.coins[coin] < 0) return;
    }
    const auto first = static_cast<std::int64_t>(analysis.first());
    const auto all = static_cast<std::int64_t>(total);
    document.paragraph(fmt::format(
        "The first player gets {}/{} of the ring. With no negative coins, that share is never "
        "below 4/9.",
        first / std::gcd(first, all), all / std::gcd(first, all)));
}

Table openings_table(const Layout& layout, const Analysis& analysis) {
    Table table{{"Coin", "Worth", "First player", ""}, {}, "rr"};
    for (const Opening& opening : analysis.openings) {
        table.rows.push_back({std::to_string(opening.coin + 1),
                              as_money(layout.coins[opening.coin], layout.unit),
                              outcome(opening.margin, layout.unit),
                              opening.margin == analysis.margin ? "best" : ""});
    }
    return table;
}

void add_best_game(Document& document, const Layout& layout, const Moves& moves) {
    document.heading("A best game");
    if (moves.size() > most_shown_coins) {
        std::string positions = "The coins are taken in this order:\n";
        for (const std::size_t coin : moves) positions += std::to_string(coin + 1) + " ";
        document.paragraph(std::move(positions));
        return;
    }
    Table table{{"Move", "Player", "Coin", "Worth", "First has", "Second has"}, {}, "rlrrrr"};
    Position position(layout);
    for (const std::size_t coin : moves) {
        const std::string player(seat_names[position.mover()]);
        position.take(coin);
        table.rows.push_back({std::to_string(position.moves().size()), player,
                              std::to_string(coin + 1), as_money(layout.coins[coin], layout.unit),
                              as_money(position.total(0), layout.unit),
                              as_money(position.total(1), layout.unit)});
    }
    document.table(std::move(table));
}

void add_textbook_table(Document& document, const Layout& layout, const Analysis& analysis) {
    std::vector<std::string> labels = {"To coin"};
    std::vector<std::vector<std::string>> columns;
    for (std::size_t last = 0; last < analysis.table.size(); ++last) {
        labels.push_back(fmt::format("From {}", last + 1));
        std::vector<std::string>& column = columns.emplace_back(1, std::to_string(last + 1));
        for (std::size_t first = 0; first <= last; ++first) {
            column.push_back(as_money(analysis.table[first][last - first], layout.unit));
        }
    }
    document.heading("The textbook table")
        .paragraph(
            "Each cell is the mover's margin on that part of the row: the larger of its first coin "
            "less the cell below, and its last coin less the cell to the left. If your table holds "
            "the mover's total, add the sum of those coins and halve.")
        .listing(bands(labels, columns));
}

Table results_table(std::span<const Layout> layouts, std::span<const Analysis> analyses) {
    Table table{{"Game", "Coins", "First", "Second", "Margin", "Best move"}, {}, "rrrrrr"};
    for (std::size_t game = 0; game < layouts.size(); ++game) {
        const Analysis& analysis = analyses[game];
        const Unit unit = layouts[game].unit;
        table.rows.push_back({std::to_string(game + 1), std::to_string(layouts[game].coins.size()),
                              as_money(analysis.first(), unit), as_money(analysis.second(), unit),
                              as_money(analysis.margin, unit),
                              std::to_string(analysis.best_move + 1)});
    }
    return table;
}

}  // namespace

Json solution_json(const Layout& layout, const Question& question, const Analysis& analysis) {
    const auto amount = [&](Worth worth) { return as_decimal(worth, layout.unit); };
    Json json = Json::object({{"coins", layout.coins.size()},
                              {"first", amount(analysis.first())},
                              {"second", amount(analysis.second())},
                              {"margin", amount(analysis.margin)},
                              {"best_move", analysis.best_move + 1}});
    if (layout.unit.currency != Currency::none) {
        json.set("unit", name_of(layout.unit.currency));
    }
    if (question.against_greedy) json.set("against", name_of(Player::greedy));
    if (layout.is_plain_row() && layout.coins.size() % 2 == 0) {
        json.set("parity", Json::object({{"odd", amount(analysis.sums.odd)},
                                         {"even", amount(analysis.sums.even)}}));
    }
    if (question.best_game) json.set("best_game", positions_json(analysis.best_game));
    if (question.openings) {
        Json::Array openings;
        openings.reserve(analysis.openings.size());
        for (const Opening& opening : analysis.openings) {
            openings.push_back(
                Json::object({{"position", opening.coin + 1}, {"margin", amount(opening.margin)}}));
        }
        json.set("openings", std::move(openings));
    }
    if (question.table) {
        Json::Array table;
        for (const std::vector<Worth>& margins : analysis.table) {
            Json::Array row;
            row.reserve(margins.size());
            for (const Worth margin : margins) row.emplace_back(amount(margin));
            table.emplace_back(std::move(row));
        }
        json.set("table", std::move(table));
    }
    return json;
}

Document solution_document(const Layout& layout, const Question& question,
                           const Analysis& analysis) {
    Document document;
    document.paragraph(
        fmt::format("{}.\nThat is best play {}on {}.\n{}",
                    verdict(analysis.first(), analysis.second(), layout.unit),
                    question.against_greedy ? "against a greedy second player " : "by both ",
                    layout_in_words(layout), best_move_in_words(layout, analysis.best_move)));
    if (layout.coins.size() <= most_shown_coins) document.listing(board(Position(layout)));
    if (question.best_game && layout.coins.size() <= limits::pictured_game_coins) {
        document.picture(game_picture(Position(layout, analysis.best_game)));
    }

    if (question.against_greedy) {
        document.paragraph(fmt::format(
            "The greedy player always takes the larger end, the left on a tie, and can be led "
            "into traps. Against a perfect player the best is {}.",
            an_outcome(analyse(layout).margin, layout.unit)));
    } else {
        if (layout.ring) add_ring_share(document, layout, analysis);
        document.append(explain_margin(layout, analysis))
            .append(compare_strategies(layout, analysis));
    }
    if (question.openings) {
        document.heading("Every opening").table(openings_table(layout, analysis));
    }
    if (question.best_game) {
        add_best_game(document, layout, analysis.best_game);
        if (!question.against_greedy) document.append(explain_indices(layout));
    }
    if (question.table) add_textbook_table(document, layout, analysis);
    return document;
}

Json solutions_json(std::span<const Layout> layouts, const Question& question,
                    std::span<const Analysis> analyses) {
    Json::Array games;
    games.reserve(layouts.size());
    for (std::size_t game = 0; game < layouts.size(); ++game) {
        games.push_back(solution_json(layouts[game], question, analyses[game]));
    }
    return std::move(Json::object({}).set("games", std::move(games)));
}

Document solutions_document(std::span<const Layout> layouts, const Question& question,
                            std::span<const Analysis> analyses) {
    if (layouts.size() == 1) return solution_document(layouts[0], question, analyses[0]);
    Document document;
    document
        .paragraph(fmt::format(
            "{}\nThat is best play {}. A margin is the first player's total less the second's.",
            overall_verdict(analyses),
            question.against_greedy ? "against a greedy second player" : "by both"))
        .table(results_table(layouts, analyses));
    for (std::size_t game = 0; question.wants_details() && game < layouts.size(); ++game) {
        document.heading(fmt::format("Game {}", game + 1))
            .append(solution_document(layouts[game], question, analyses[game]));
    }
    return document;
}

std::string overall_verdict(std::span<const Analysis> analyses) {
    std::size_t wins = 0;
    std::size_t ties = 0;
    for (const Analysis& analysis : analyses) {
        wins += analysis.margin > 0 ? 1 : 0;
        ties += analysis.margin == 0 ? 1 : 0;
    }
    return fmt::format("Of {}, the first player wins {}, ties {} and loses {}.",
                       counted(analyses.size(), "game"), with_commas(wins), with_commas(ties),
                       with_commas(analyses.size() - wins - ties));
}

std::string best_game_svg(const Layout& layout, Question question) {
    require_drawable(layout);
    question.best_game = true;
    return game_picture(Position(layout, analyse(layout, question).best_game)).str();
}

std::string solution_html(std::span<const Layout> layouts, Question question,
                          const Document& postscript) {
    question.best_game = true;
    return to_html(
        solutions_document(layouts, question, analyse_all(layouts, question)).append(postscript),
        "Best play on " +
            (layouts.size() == 1 ? layout_in_words(layouts[0]) : counted(layouts.size(), "game")));
}

}  // namespace coinwise::game
