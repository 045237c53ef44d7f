// The odds of random games as JSON, as a table for spreadsheets, in words and as a plot.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/exact.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "game/explain/wording.hpp"

namespace coinwise::game {
namespace {

constexpr std::array<std::string_view, 3> result_fields = {"first_wins", "ties", "second_wins"};

std::array<Odds::Share, 3> shares_of(const Odds& odds) {
    return {odds.first_wins, odds.ties, odds.second_wins};
}

double chance_of(Odds::Share share, const Odds& odds) {
    return static_cast<double>(share.games) / static_cast<double>(odds.games);
}

Fraction mean_margin(const Odds& odds, Unit unit) {
    return {BigInt(worth_of(odds.margin_sum, unit)),
            BigInt(power_of_ten(unit.places)) * odds.games};
}

/// What was dealt and who played, in a sentence.
std::string odds_setting(const OddsOptions& options) {
    constexpr std::size_t most_named = 10;
    const Layout& values = values_of(options.values);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(values.coins.size(), most_named + 1); ++i) {
        names.push_back(as_money(values.coins[i], values.unit));
    }
    return fmt::format("Each coin is {} at random, and {}.",
                       names.size() > most_named ? "one of " + counted(values.coins.size(), "value")
                                                 : in_words(names, "or"),
                       options.first == Player::optimal && options.second == Player::optimal
                           ? "both players play their best"
                           : fmt::format("{} plays first against {}", name_of(options.first),
                                         name_of(options.second)));
}

/// In full as a decimal if that ends, and otherwise as a fraction.
std::string exactly(const Fraction& value) {
    BigInt power = 1;
    for (unsigned places = 0; places <= msb(denominator(value)); ++places, power *= 10) {
        if (power % denominator(value) == 0) return to_decimal(value, places);
    }
    return to_string(value);
}

std::string rounded_mean(const Odds& odds, Unit unit) {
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
Odds::Share rounded_to(double steps, Odds::Share share) {
    return {share.games, std::floor(share.low * steps) / steps,
            std::ceil(share.high * steps) / steps};
}

Document one_length(const OddsOptions& options, const Odds& odds) {
    const char* shape = options.ring ? "ring" : "row";
    Table table{{"Result", "Games", "Share"}, {}, "lrr"};
    if (!odds.exact) table.header.emplace_back("95% confidence interval");
    const std::array<const char*, 3> names = {"First player wins", "Tie", "Second player wins"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Odds::Share share = rounded_to(1e4, shares_of(odds)[i]);
        table.rows.push_back(
            {names[i], with_commas(share.games), percentage(share.games, odds.games)});
        if (odds.exact) continue;
        table.rows.back().push_back(
            fmt::format("{:.2f}% to {:.2f}%", 100 * share.low, 100 * share.high));
    }
    const std::string method =
        odds.exact
            ? fmt::format("This is exact: every {} was played, {} in all.", shape,
                          with_commas(odds.games))
            : fmt::format("This is an estimate from {}, dealt with seed {}.",
                          counted(odds.games, fmt::format("random {}", shape)), options.seed);
    Document document;
    return document
        .paragraph(fmt::format(
            "The first player wins {} of {}s of {}, and loses {}.\n{}\n{}",
            percentage(odds.first_wins.games, odds.games), shape, counted(odds.coins, "coin"),
            percentage(odds.second_wins.games, odds.games), odds_setting(options), method))
        .table(std::move(table))
        .paragraph(fmt::format("The first player's mean margin is {}.",
                               rounded_mean(odds, layout_of(options.values).unit)));
}

Document many_lengths(const OddsOptions& options, std::span<const Odds> results) {
    constexpr std::uint64_t bar_width = 25;
    Table table{{"Coins", "Wins", "Ties", "Losses", "Mean margin",
                 "0%" + std::string(bar_width - 4, ' ') + "100%"},
                {},
                "rrrrr"};
    double widest = 0;
    for (const Odds& odds : results) {
        auto& row =
            table.rows.emplace_back(1, fmt::format("{}{}", odds.coins, odds.exact ? " " : "*"));
        for (const Odds::Share share : shares_of(odds)) {
            row.push_back(percentage(share.games, odds.games));
            const double chance = chance_of(share, odds);
            widest = std::max({widest, share.high - chance, chance - share.low});
        }
        const auto bar = static_cast<std::size_t>(
            (2 * bar_width * odds.first_wins.games + odds.games) / (2 * odds.games));
        row.push_back(rounded_mean(odds, layout_of(options.values).unit));
        row.push_back("|" + std::string(bar, '#') + std::string(bar_width - bar, ' ') + "|");
    }
    Document document;
    document
        .paragraph(fmt::format(
            "The first player's chances on {}s of {} to {} coins; the bars show the wins.\n{}",
            options.ring ? "ring" : "row", results.front().coins, results.back().coins,
            odds_setting(options)))
        .table(std::move(table));
    if (results.back().exact) return document.paragraph("These are exact: every deal was played.");
    return document.paragraph(fmt::format(
        "* Estimated from random games with seed {}: each share is within {:.2f} percentage "
        "points, with 95% confidence.{}",
        options.seed, std::ceil(widest * 1e4) / 100,
        results.front().exact ? " The others are exact." : ""));
}

// The plot of the first player's chances. Even and odd games each get bars of their own colour,
// because one more coin turns the game round.

constexpr Point plot_corner{72, 116};
constexpr Point plot_size{680, 320};
constexpr int most_labelled_points = 12;

/// For even and for odd lengths, as on the page. One is dark and one light, for a plain printer.
constexpr std::array<std::string_view, 2> bar_fills = {R"(fill="#3a6796" stroke="none")",
                                                       R"(fill="#e6b13c" stroke="none")"};

/// The least of 1, 2, 5, 10 and so on that leaves so many lengths a dozen ticks at most.
std::uint64_t tick_step(std::uint64_t lengths) {
    for (std::uint64_t power = 1;; power *= 10) {
        for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
            if (lengths <= 12 * step) return step;
        }
    }
}

int y_of(double chance) {
    return plot_corner.y + plot_size.y - static_cast<int>(std::lround(chance * plot_size.y));
}

/// Each length's bar, with its tick below it.
void draw_bars(Svg& svg, std::span<const Odds> results) {
    const int count = static_cast<int>(results.back().coins - results.front().coins + 1);
    const int width = std::clamp(4 * plot_size.x / (5 * count), 1, 96);
    const int bottom = y_of(0);
    for (const Odds& odds : results) {
        const int place = static_cast<int>(odds.coins - results.front().coins);
        const int x = plot_corner.x + (2 * place + 1) * plot_size.x / (2 * count);
        if (odds.coins % tick_step(count) == 0) {
            svg.line({{x, bottom}, {x, bottom + 5}}, R"(stroke="#555")");
            svg.text({x, bottom + 21}, std::to_string(odds.coins), 13);
        }
        const double wins = chance_of(odds.first_wins, odds);
        const int top = y_of(wins);
        svg.box({x - width / 2, top}, width, bottom - top, bar_fills[odds.coins % 2]);
        const int high = odds.exact ? top : y_of(odds.first_wins.high);
        if (!odds.exact) svg.line({{x, y_of(odds.first_wins.low)}, {x, high}}, R"(stroke="black")");
        if (count > most_labelled_points) continue;
        svg.text({x, high - 6}, fmt::format("{:.4g}%", 100 * wins), 13);
    }
}

Svg odds_plot(const OddsOptions& options, std::span<const Odds> results) {
    const std::string title =
        fmt::format("The first player's chance of winning a {}", options.ring ? "ring" : "row");
    const std::string setting = odds_setting(options);
    const int width = plot_corner.x + std::max(plot_size.x, text_width(setting, 14)) + 32;
    const int height = plot_corner.y + plot_size.y + 84;
    Svg svg(width, height, title);
    svg.text({plot_corner.x, 34}, title, 20, "start", R"(font-weight="bold")");
    svg.text({plot_corner.x, 58}, setting, 14, "start", R"(fill="#444")");
    const Odds* sampled = first_where(results, [](const Odds& odds) { return !odds.exact; });
    svg.text(
        {plot_corner.x, height - 12},
        sampled == nullptr
            ? "Exact: every deal was played."
            : fmt::format("From length {} on: random games with seed {}. Upright lines are 95% "
                          "confidence intervals, where wide enough to see.",
                          sampled->coins, options.seed),
        12, "start", R"(fill="#444")");
    for (int percent = 0; percent <= 100; percent += 25) {
        const int y = y_of(percent / 100.0);
        svg.line({{plot_corner.x, y}, {plot_corner.x + plot_size.x, y}},
                 percent == 0 ? R"(stroke="#555")" : R"(stroke="#ddd")");
        svg.text({plot_corner.x - 8, y + 4}, fmt::format("{}%", percent), 13, "end");
    }
    svg.text({plot_corner.x + plot_size.x / 2, y_of(0) + 46}, "Number of coins", 14);
    draw_bars(svg, results);
    for (const Odds& odds : results.first(std::min<std::size_t>(results.size(), 2))) {
        const bool is_odd = odds.coins % 2 == 1;
        const Point key{plot_corner.x + (is_odd ? 220 : 0), 76};
        svg.box(key, 12, 12, bar_fills[odds.coins % 2]);
        svg.text({key.x + 18, key.y + 11},
                 is_odd ? "An odd number of coins" : "An even number of coins", 14, "start");
    }
    return svg;
}

}  // namespace

Json odds_json(const Odds& odds, const OddsOptions& options) {
    Json json = Json::object(
        {{"coins", odds.coins}, {"exact", odds.exact}, {"games", Json::digits(odds.games)}});
    Json intervals = Json::object({});
    for (std::size_t i = 0; i < result_fields.size(); ++i) {
        const Odds::Share share = rounded_to(1e6, shares_of(odds)[i]);
        json.set(result_fields[i], Json::digits(share.games));
        intervals.set(result_fields[i], Json::Array{share.low, share.high});
    }
    json.set("mean_margin",
             Json::exact(exactly(mean_margin(odds, layout_of(options.values).unit))));
    if (odds.exact) return json;
    return json.set("seed", Json::digits(options.seed)).set("intervals", intervals);
}

std::string as_csv(const std::vector<Odds>& found, const OddsOptions& options) {
    Table sheet{{"coins", "exact", "games", "first_wins", "ties", "second_wins", "mean_margin",
                 "first_win_chance", "chance_low", "chance_high"}};
    const Unit unit = layout_of(options.values).unit;
    for (const Odds& odds : found) {
        const Odds::Share wins = rounded_to(1e6, odds.first_wins);
        const std::string chance = to_decimal(Fraction(wins.games, odds.games), 6);
        sheet.rows.push_back({std::to_string(odds.coins), odds.exact ? "true" : "false",
                              std::to_string(odds.games), std::to_string(wins.games),
                              std::to_string(odds.ties.games),
                              std::to_string(odds.second_wins.games),
                              to_decimal(mean_margin(odds, unit), unit.places + 6), chance,
                              odds.exact ? chance : fmt::format("{:.6f}", wins.low),
                              odds.exact ? chance : fmt::format("{:.6f}", wins.high)});
    }
    return to_csv(sheet);
}

Document odds_document(const std::vector<Odds>& found, const OddsOptions& options) {
    return found.size() == 1 ? one_length(options, found[0]) : many_lengths(options, found);
}

std::string explain(const std::vector<Odds>& found, const OddsOptions& options, Format format) {
    if (found.empty()) throw Error("there are no odds to explain");
    if (format == Format::svg) return odds_plot(options, found).str();
    const Document document = odds_document(found, options);
    return format == Format::html ? to_html(document, "The odds with random coins")
                                  : to_text(document);
}

Json odds_figures(const std::vector<Odds>& found) {
    const auto points = mapped(found, [](const Odds& odds) {
        return Json::object({{"coins", odds.coins},
                             {"wins", chance_of(odds.first_wins, odds)},
                             {"losses", chance_of(odds.second_wins, odds)}});
    });
    return Json::object({{"points", points}});
}

}  // namespace coinwise::game
