#include "game/explain/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.hpp"
#include "base/text.hpp"

namespace coinwise::game {
namespace {

std::string row_board(const Layout& layout, Row row) {
    constexpr std::size_t shown_at_an_end = 40;
    Table table{{"Coin"}, {{"Worth"}}};
    const auto add = [&](std::string position, std::string worth) {
        table.header.push_back(std::move(position));
        table.rows[0].push_back(std::move(worth));
    };
    if (row.wall == Wall::left) add("", "wall");
    for (std::size_t place = row.begin; place < row.end; ++place) {
        if (place == row.begin + shown_at_an_end && row.size() > 2 * shown_at_an_end + 1) {
            add("...", "...");
            place = row.end - shown_at_an_end;
        }
        add(std::to_string(layout.coin_at(place) + 1),
            as_money(layout.worth_at(place), layout.unit));
    }
    if (row.wall == Wall::right) add("", "wall");
    return bands(std::move(table));
}

}  // namespace

std::string outcome(const Amount& margin, Unit unit) {
    const Worth lead = worth_of(margin, unit);
    if (lead == 0) return "ties";
    return (lead > 0 ? "wins by " : "loses by ") + as_money(magnitude(lead), unit);
}

std::string an_outcome(const Amount& margin, Unit unit, std::size_t seat) {
    const Worth lead = after_turns(seat, worth_of(margin, unit));
    if (lead == 0) return "a tie";
    return (lead > 0 ? "a win by " : "a loss by ") + as_money(magnitude(lead), unit);
}

std::string verdict(const Amount& first, const Amount& second, Unit unit) {
    const Worth lead = worth_of(first, unit) - worth_of(second, unit);
    if (lead == 0) return fmt::format("It is a tie: {} each", as_money(first, unit));
    return fmt::format("The {} player wins by {}: {} to {}", seat_names[lead > 0 ? 0 : 1],
                       as_money(magnitude(lead), unit), as_money(lead > 0 ? first : second, unit),
                       as_money(lead > 0 ? second : first, unit));
}

std::string coin_in_words(const Layout& layout, std::size_t position) {
    return fmt::format("coin {} (worth {})", position,
                       as_money(layout.coins[position - 1], layout.unit));
}

std::string coins_in_words(const Game& row) {
    const Layout& layout = layout_of(row);
    const auto as_typed = [&](Worth coin) { return as_money(coin, layout.unit); };
    return join(mapped(layout.worths({0, row.size()}), as_typed), " ");
}

std::string layout_in_words(const Layout& layout) {
    const std::string coins = counted(layout.coins.size(), "coin");
    if (layout.rows.size() > 1) return counted(layout.rows.size(), "row") + " with " + coins;
    if (layout.rows[0].wall != Wall::none) return "a row of " + coins + " against a wall";
    return (layout.ring ? "a ring of " : "a row of ") + coins;
}

std::string bands(Table table) {
    constexpr std::size_t band_width = 78;
    table.align = "l" + std::string(table.header.size() - 1, 'r');
    std::vector<Table> cut = cut_into_bands(table, band_width);
    for (Table& band : cut) {
        std::erase_if(band.rows, [](const auto& row) { return row.back().empty(); });
    }
    return join(mapped(cut, aligned), "\n");
}

std::string board(const Position& position) {
    constexpr std::size_t most_rows = 80;
    std::vector<std::string> shown;
    std::size_t rows = 0;
    for (const Row row : position.rows()) {
        if (!row.empty() && ++rows <= most_rows) shown.push_back(row_board(position.layout(), row));
    }
    if (rows > most_rows) {
        shown.push_back("... and " + counted(rows - most_rows, "more row") + "\n");
    }
    return join(shown, "\n");
}

Json table_json(const Layout& layout) {
    const std::vector<Worth> worths = layout.worths({0, layout.coins.size()});
    Worth largest = 1;
    for (const Worth worth : worths) largest = std::max(largest, magnitude(worth));
    Json::Array coins;
    for (const Worth worth : worths) {
        coins.push_back(
            Json::object({{"position", coins.size() + 1},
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

}  // namespace coinwise::game
