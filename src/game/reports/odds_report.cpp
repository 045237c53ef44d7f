#include "game/reports/odds_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/exact.hpp"
#include "base/text.hpp"
#include "game/formats/amounts.hpp"

namespace coinwise::game {
namespace {

constexpr std::array<std::string_view, 3> result_fields = {"first_wins", "ties", "second_wins"};

std::array<std::uint64_t, 3> counts_of(const Tally& odds) {
    return {odds.first_wins, odds.ties, odds.second_wins};
}

Fraction mean_margin(const Tally& odds, Unit unit) {
    return {BigInt(odds.margin_sum), BigInt(power_of_ten(unit.places)) * odds.games};
}

/// In full as a decimal if that ends, and otherwise as a fraction.
std::string exactly(const Fraction& value) {
    BigInt power = 1;
    for (unsigned places = 0; places <= msb(denominator(value)); ++places, power *= 10) {
        if (power % denominator(value) == 0) return to_decimal(value, places);
    }
    return to_string(value);
}

std::string rounded_mean(const Tally& odds, Unit unit) {
    return to_decimal(mean_margin(odds, unit), unit.places + 2);
}

/// To two decimals, but never 0% or 100% unless it is.
std::string percentage(std::uint64_t hits, std::uint64_t games) {
    if (hits == 0) return "0%";
    if (hits == games) return "100%";
    const std::uint64_t hundredths = (hits * 20'000 + games) / (2 * games);
    if (hundredths == 0) return "<0.01%";
    return hundredths == 10'000 ? ">99.99%"
                                : fmt::format("{}.{:02}%", hundredths / 100, hundredths % 100);
}

/// Rounded outwards to `steps` parts of 1, so that it never claims more than was found.
Interval interval_in(double steps, std::uint64_t hits, std::uint64_t games) {
    const Interval interval = confidence_interval(hits, games);
    return {std::floor(interval.low * steps) / steps, std::ceil(interval.high * steps) / steps};
}

Json one_odds_json(const OddsQuestion& question, const Tally& odds) {
    Json json = Json::object(
        {{"coins", odds.coins}, {"exact", odds.exact}, {"games", std::to_string(odds.games)}});
    Json intervals = Json::object({});
    for (std::size_t i = 0; i < result_fields.size(); ++i) {
        json.set(result_fields[i], std::to_string(counts_of(odds)[i]));
        const Interval interval = interval_in(1e6, counts_of(odds)[i], odds.games);
        intervals.set(result_fields[i], Json::Array{interval.low, interval.high});
    }
    json.set("mean_margin", exactly(mean_margin(odds, question.values.unit)));
    if (!odds.exact) json.set("seed", std::to_string(question.seed)).set("intervals", intervals);
    return json;
}

Document one_length(const OddsQuestion& question, const Tally& odds) {
    const char* shape = question.ring ? "ring" : "row";
    Table table{{"Result", "Games", "Share"}, {}, "lrr"};
    if (!odds.exact) table.header.emplace_back("95% confidence interval");
    const std::array<const char*, 3> names = {"First player wins", "Tie", "Second player wins"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::uint64_t hits = counts_of(odds)[i];
        table.rows.push_back({names[i], with_commas(hits), percentage(hits, odds.games)});
        if (odds.exact) continue;
        const Interval interval = interval_in(1e4, hits, odds.games);
        table.rows.back().push_back(
            fmt::format("{:.2f}% to {:.2f}%", 100 * interval.low, 100 * interval.high));
    }
    const std::string method =
        odds.exact
            ? fmt::format("This is exact: every {} was played, {} in all.", shape,
                          with_commas(odds.games))
            : fmt::format("This is an estimate from {}, dealt with seed {}.",
                          counted(odds.games, fmt::format("random {}", shape)), question.seed);
    Document document;
    return document
        .paragraph(
            fmt::format("The first player wins {} of {}s of {}, and loses {}.\n{}\n{}",
                        percentage(odds.first_wins, odds.games), shape, counted(odds.coins, "coin"),
                        percentage(odds.second_wins, odds.games), odds_setting(question), method))
        .table(std::move(table))
        .paragraph(fmt::format("The first player's mean margin is {}.",
                               rounded_mean(odds, question.values.unit)));
}

Document many_lengths(const OddsQuestion& question, std::span<const Tally> results) {
    constexpr std::uint64_t bar_width = 25;
    Table table{{"Coins", "Wins", "Ties", "Losses", "Mean margin",
                 "0%" + std::string(bar_width - 4, ' ') + "100%"},
                {},
                "rrrrr"};
    double widest = 0;
    for (const Tally& odds : results) {
        auto& row =
            table.rows.emplace_back(1, fmt::format("{}{}", odds.coins, odds.exact ? " " : "*"));
        for (const std::uint64_t hits : counts_of(odds)) {
            row.push_back(percentage(hits, odds.games));
            const Interval interval = confidence_interval(hits, odds.games);
            const double share = static_cast<double>(hits) / static_cast<double>(odds.games);
            if (!odds.exact) {
                widest = std::max({widest, interval.high - share, share - interval.low});
            }
        }
        const auto bar = static_cast<std::size_t>((2 * bar_width * odds.first_wins + odds.games) /
                                                  (2 * odds.games));
        row.push_back(rounded_mean(odds, question.values.unit));
        row.push_back("|" + std::string(bar, '#') + std::string(bar_width - bar, ' ') + "|");
    }
    Document document;
    document
        .paragraph(fmt::format(
            "The first player's chances on {}s of {} to {} coins; the bars show the wins.\n{}",
            question.ring ? "ring" : "row", results.front().coins, results.back().coins,
            odds_setting(question)))
        .table(std::move(table));
    if (results.back().exact) return document.paragraph("These are exact: every deal was played.");
    return document.paragraph(fmt::format(
        "* Estimated from random games with seed {}: each share is within {:.2f} percentage "
        "points, with 95% confidence.{}",
        question.seed, std::ceil(widest * 1e4) / 100,
        results.front().exact ? " The others are exact." : ""));
}

}  // namespace

Json odds_json(const OddsQuestion& question, std::span<const Tally> results, bool as_range) {
    if (!as_range) return one_odds_json(question, results.front());
    Json::Array rows;
    for (const Tally& odds : results) rows.push_back(one_odds_json(question, odds));
    return Json::object({{"rows", rows}});
}

Table odds_sheet(const OddsQuestion& question, std::span<const Tally> results) {
    Table sheet{{"coins", "exact", "games", "first_wins", "ties", "second_wins", "mean_margin",
                 "first_win_chance", "chance_low", "chance_high"}};
    const Unit unit = question.values.unit;
    for (const Tally& odds : results) {
        const std::string chance = to_decimal(Fraction(odds.first_wins, odds.games), 6);
        const Interval interval = interval_in(1e6, odds.first_wins, odds.games);
        sheet.rows.push_back({std::to_string(odds.coins), odds.exact ? "true" : "false",
                              std::to_string(odds.games), std::to_string(odds.first_wins),
                              std::to_string(odds.ties), std::to_string(odds.second_wins),
                              to_decimal(mean_margin(odds, unit), unit.places + 6), chance,
                              odds.exact ? chance : fmt::format("{:.6f}", interval.low),
                              odds.exact ? chance : fmt::format("{:.6f}", interval.high)});
    }
    return sheet;
}

Document odds_document(const OddsQuestion& question, std::span<const Tally> results) {
    return results.size() == 1 ? one_length(question, results[0]) : many_lengths(question, results);
}

std::string odds_setting(const OddsQuestion& question) {
    constexpr std::size_t most_named = 10;
    const Layout& values = question.values;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(values.coins.size(), most_named + 1); ++i) {
        names.push_back(as_money(values.coins[i], values.unit));
    }
    const Players& players = question.players;
    return fmt::format(
        "Each coin is {} at random, and {}.",
        names.size() > most_named ? "one of " + counted(values.coins.size(), "value")
                                  : in_words(names, "or"),
        players[0] == Player::optimal && players[1] == Player::optimal
            ? "both players play their best"
            : fmt::format("{} plays first against {}", name_of(players[0]), name_of(players[1])));
}

}  // namespace coinwise::game
