// Why a result is what it is: the fusions, the indices, and what simpler strategies achieve.
#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/expert.hpp"
#include "game/explain/wording.hpp"
#include "game/rows.hpp"
#include "game/valley.hpp"

namespace coinwise::game {
namespace {

constexpr std::size_t most_explained_coins = 16;
constexpr std::size_t most_compared_coins = 2'000;

constexpr std::string_view fusion_rule =
    "A coin that is at least as large as both its neighbours is a peak. Whoever takes one "
    "neighbour gives the peak away and gets the other, so the three fuse into one coin: the "
    "neighbours less the peak.";

std::vector<std::string> each_as_decimal(std::span<const Worth> coins, Unit unit) {
    return mapped(coins, [&](Worth coin) { return amount_of(coin, unit).text; });
}

/// "5 - 1 + 1 - (-8) = 13".
std::string alternating_sum(std::span<const Worth> coins, Unit unit) {
    std::string text;
    Worth sum = 0;
    for (std::size_t i = 0; i < coins.size(); ++i) {
        const std::string coin = amount_of(coins[i], unit).text;
        if (i > 0) text += i % 2 == 0 ? " + " : " - ";
        text += i > 0 && coins[i] < 0 ? "(" + coin + ")" : coin;
        sum += after_turns(i, coins[i]);
    }
    return coins.size() > 1 ? text + " = " + amount_of(sum, unit).text : text;
}

/// Fuses the leftmost peak again and again, with a line for each step.
Table fusion_steps(std::vector<Worth>& row, Unit unit) {
    Table steps;
    for (std::size_t peak = 1; peak + 1 < row.size(); ++peak) {
        if (!is_peak(row[peak - 1], row[peak], row[peak + 1])) continue;
        std::vector<std::string> words = each_as_decimal(row, unit);
        words[peak - 1].insert(0, "[");
        words[peak + 1].append("]");
        steps.rows.push_back(
            {join(words, " "), alternating_sum(std::span(row).subspan(peak - 1, 3), unit)});
        row[peak - 1] += row[peak + 1] - row[peak];
        const auto fused = row.begin() + static_cast<std::ptrdiff_t>(peak);
        row.erase(fused, fused + 2);
        peak = 0;
    }
    if (!steps.rows.empty()) steps.rows.push_back({join(each_as_decimal(row, unit), " "), ""});
    return steps;
}

void explain_row(Document& document, std::vector<Worth> row, Unit unit) {
    Table steps = fusion_steps(row, unit);
    if (steps.rows.empty()) {
        document.paragraph(
            "No coin is as large as both its neighbours, so the larger end is always the best "
            "coin left. The players take turns from the largest down:");
    } else {
        document.paragraph(std::string(fusion_rule)).table(std::move(steps));
        if (row.size() == 1) {
            document.paragraph("One coin is left, and that is the margin of the player to move.");
            return;
        }
        document.paragraph(
            "With no peak left the larger end is always best, so the players take turns from the "
            "largest down:");
    }
    std::sort(row.begin(), row.end(), std::greater<>());
    document.listing(alternating_sum(row, unit) + "\n");
}

void explain_ring(Document& document, const Layout& layout, const Solution& solution) {
    const Row rest = Position(layout, {solution.best_move - 1}).rows()[0];
    const std::vector<Worth> coins = layout.worths(rest);
    document.paragraph(fmt::format(
        "Taking coin {} opens the ring into the row {}, with the second player to move.",
        solution.best_move, join(each_as_decimal(coins, layout.unit), " ")));
    if (coins.size() > 1) explain_row(document, coins, layout.unit);
    const Worth taken = layout.coins[solution.best_move - 1];
    document.paragraph(fmt::format(
        "So the first player's margin is {}. No other opening does better.",
        alternating_sum(std::vector{taken, taken - worth_of(solution.margin, layout.unit)},
                        layout.unit)));
}

void explain_rows(Document& document, const Layout& layout) {
    Table table{{"Row", "Free coins", "Forced"}, {}, "rlr"};
    for (const Row row : layout.rows) {
        const FusedRow fused = fuse_row(layout, row);
        table.rows.push_back({std::to_string(table.rows.size() + 1),
                              join(each_as_decimal(fused.free, layout.unit), " "),
                              fused.forced == 0 ? "" : amount_of(fused.forced, layout.unit).text});
    }
    std::string rules(fusion_rule);
    if (any_of(layout.rows, [](Row row) { return row.wall != Wall::none; })) {
        rules +=
            " A coin at a wall that is at least as large as its neighbour goes to whoever does not "
            "take that neighbour, so such pairs wait until someone is forced to open them.";
    }
    auto [free, forced] = fuse_rows(layout, layout.rows);
    if (forced == 0) table.header.back().clear();
    std::sort(free.begin(), free.end(), std::greater<>());
    if (forced != 0) free.push_back(forced);
    document.paragraph(rules + " That leaves:")
        .table(std::move(table))
        .paragraph(fmt::format("The players take turns at the free coins from the largest down{}:",
                               forced == 0 ? "" : ", and then comes the forced loss"))
        .listing((free.empty() ? "0" : alternating_sum(free, layout.unit)) + "\n");
}

std::string parity_in_words(const std::optional<Solution::Parity>& sums, Unit unit) {
    if (!sums) {
        return "On an odd row the first player cannot choose between the odd-numbered and the "
               "even-numbered coins: after the first move that choice is the second player's.";
    }
    return fmt::format(
        "On an even row the first player can take all the odd-numbered coins ({} in all) or all "
        "the even-numbered ones ({}), and so never loses. This parity strategy {}.",
        as_money(sums->odd, unit), as_money(sums->even, unit),
        outcome(amount_of(magnitude(worth_of(sums->odd, unit) - worth_of(sums->even, unit)), unit),
                unit));
}

}  // namespace

Document explain_margin(const Layout& layout, const Solution& solution) {
    Document document;
    if (layout.coins.size() == 1 || layout.coins.size() > most_explained_coins) return document;
    document.heading("Why");
    if (layout.ring) {
        explain_ring(document, layout, solution);
    } else if (layout.is_plain_row()) {
        explain_row(document, layout.worths(layout.rows[0]), layout.unit);
    } else {
        explain_rows(document, layout);
    }
    return document;
}

Document compare_strategies(const Game& game, const Solution& solution) {
    const Layout& layout = layout_of(game);
    Document document;
    if (!layout.is_plain_row() || layout.coins.size() == 1) return document;
    document.heading("Simpler strategies").paragraph(parity_in_words(solution.parity, layout.unit));
    if (layout.coins.size() > most_compared_coins) return document;

    Table table{{"First player's strategy", "Against the best replies"}};
    const auto add = [&](const char* strategy, const Amount& margin) {
        table.rows.push_back({strategy, outcome(margin, layout.unit)});
    };
    const SimpleStrategies simple = simple_strategies(game);
    add("Best play", solution.margin);
    if (simple.fresh_parity) add("Parity, chosen afresh each turn", *simple.fresh_parity);
    if (simple.parity) add("Parity, chosen once", *simple.parity);
    add("Greed: always the larger end", simple.greed);
    return document.table(std::move(table));
}

Document explain_indices(const Game& game) {
    const Layout& layout = layout_of(game);
    Document document;
    const std::size_t count = layout.coins.size();
    if (!layout.is_plain_row() || count == 1 || count > most_explained_coins) return document;
    const Expert expert(game);
    const auto shown = [&](Worth index) {
        return index == Blocks<Worth>::lowest ? "-∞" : amount_of(index, layout.unit).text;
    };
    Table table{{"Coin"}, {{"Left index"}, {"Right index"}}};
    for (std::size_t coin = 0; coin < count; ++coin) {
        table.header.push_back(std::to_string(coin + 1));
        table.rows[0].push_back(shown(expert.indices().left_end({coin, coin + 1}).index));
        table.rows[1].push_back(shown(expert.indices().right_end({coin, coin + 1}).index));
    }
    return document.heading("A best move in any position")
        .paragraph(
            "Compare the left index of the left coin with the right index of the right coin, and "
            "take the higher.")
        .listing(bands(std::move(table)));
}

}  // namespace coinwise::game
