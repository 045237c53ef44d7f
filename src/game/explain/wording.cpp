#include "game/explain/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "text/escape.hpp"

namespace coinwise::game {
namespace {

std::string row_board(const Layout& layout, Row row) {
    constexpr std::size_t shown_at_an_end = 40;
    std::vector<std::vector<std::string>> columns;
    if (row.wall == Wall::left) columns.push_back({"", "wall"});
    for (std::size_t place = row.begin; place < row.end; ++place) {
        if (place == row.begin + shown_at_an_end && row.size() > 2 * shown_at_an_end + 1) {
            columns.push_back({"...", "..."});
            place = row.end - shown_at_an_end;
        }
        columns.push_back({std::to_string(layout.coin_at(place) + 1),
                           as_money(layout.worth_at(place), layout.unit)});
    }
    if (row.wall == Wall::right) columns.push_back({"", "wall"});
    return bands({"Coin", "Worth"}, columns);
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
    std::vector<std::string> coins(row.size());
    for (std::size_t i = 0; i < coins.size(); ++i) {
        coins[i] = as_money(row.coin(i + 1), layout_of(row).unit);
    }
    return join(coins, " ");
}

std::string layout_in_words(const Layout& layout) {
    const std::string coins = counted(layout.coins.size(), "coin");
    if (layout.rows.size() > 1) return counted(layout.rows.size(), "row") + " with " + coins;
    if (layout.rows[0].wall != Wall::none) return "a row of " + coins + " against a wall";
    return (layout.ring ? "a ring of " : "a row of ") + coins;
}

std::string bands(const std::vector<std::string>& labels,
                  const std::vector<std::vector<std::string>>& columns) {
    constexpr std::size_t band_width = 76;
    const auto width_of = [](const std::vector<std::string>& cells) {
        std::size_t width = 0;
        for (const std::string& cell : cells) width = std::max(width, display_width(cell));
        return width;
    };
    std::vector<std::string> done;
    for (std::size_t next = 0; next < columns.size();) {
        std::size_t used = width_of(labels);
        std::vector<std::string> lines = labels;
        for (std::string& line : lines) line.resize(used, ' ');
        do {
            used += 2 + width_of(columns[next]);
            for (std::size_t i = 0; i < columns[next].size(); ++i) {
                const std::string& cell = columns[next][i];
                lines[i].append(used - display_width(lines[i] + cell), ' ').append(cell);
            }
            ++next;
        } while (next < columns.size() && used + 2 + width_of(columns[next]) <= band_width);
        lines.resize(columns[next - 1].size());
        for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
        done.push_back(join(lines, "\n") + "\n");
    }
    return join(done, "\n");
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

}  // namespace coinwise::game
