#include "game/reports/figures.hpp"

#include <algorithm>

#include "game/formats/amounts.hpp"
#include "game/reports/solution_report.hpp"

namespace coinwise::game {

Json table_json(const Layout& layout) {
    Worth largest = 1;
    for (std::size_t coin = 0; coin < layout.coins.size(); ++coin) {
        largest = std::max(largest, magnitude(layout.coins[coin]));
    }
    Json::Array coins;
    for (std::size_t coin = 0; coin < layout.coins.size(); ++coin) {
        const Worth worth = layout.coins[coin];
        coins.push_back(
            Json::object({{"position", coin + 1},
                          {"label", as_money(worth, layout.unit)},
                          {"size", static_cast<double>(worth) / static_cast<double>(largest)}}));
    }
    Json::Array rows;
    for (const Row row : layout.rows) {
        rows.push_back(Json::object({{"begin", row.begin},
                                     {"end", row.end},
                                     {"wallLeft", row.wall == Wall::left},
                                     {"wallRight", row.wall == Wall::right}}));
    }
    return Json::object({{"coins", coins}, {"rows", rows}, {"ring", layout.ring}});
}

Json solution_figures(std::span<const Layout> layouts, std::span<const Analysis> analyses) {
    if (layouts.size() > 1) return Json::object({{"verdict", overall_verdict(analyses)}});
    const Layout& layout = layouts[0];
    const Analysis& analysis = analyses[0];
    const Worth total = analysis.first() + analysis.second();
    Json figures = Json::object(
        {{"total", as_money(total, layout.unit)},
         {"verdict", verdict(analysis.first(), analysis.second(), layout.unit) + "."}});
    if (layout.coins.size() > most_drawn_coins) return figures;
    Json::Array openings;
    for (const Opening& opening : analysis.openings) {
        openings.push_back(
            Json::object({{"position", opening.coin + 1},
                          {"first", as_money((total + opening.margin) / 2, layout.unit)}}));
    }
    return figures.set("table", table_json(layout)).set("openings", std::move(openings));
}

Json odds_figures(std::span<const Tally> results) {
    Json::Array points;
    for (const Tally& odds : results) {
        const auto share = [&](std::uint64_t games) {
            return static_cast<double>(games) / static_cast<double>(odds.games);
        };
        points.push_back(Json::object({{"coins", odds.coins},
                                       {"wins", share(odds.first_wins)},
                                       {"losses", share(odds.second_wins)}}));
    }
    return Json::object({{"points", points}});
}

}  // namespace coinwise::game
