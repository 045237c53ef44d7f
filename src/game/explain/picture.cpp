// A finished game as a picture.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "game/explain/wording.hpp"

namespace coinwise::game {
namespace {

constexpr int page_margin = 24;
constexpr int heading_height = 84;
constexpr int worth_size = 16;
constexpr int coins_in_a_line = 12;

// Dark against light, so that the players can be told apart in black and white too.
constexpr std::array<std::string_view, 2> coin_styles = {
    R"(fill="#1f4e79" stroke="#1f4e79" stroke-width="2")",
    R"(fill="#fdf0cf" stroke="#a87400" stroke-width="2")"};
constexpr std::array<std::string_view, 2> worth_styles = {R"(fill="white" font-weight="bold")",
                                                          R"(font-weight="bold")"};
constexpr std::string_view caption_style = R"(fill="#444")";

/// Where each thing goes, below the heading.
struct Arrangement {
    std::vector<Point> coins;
    std::vector<Point> walls;
    std::vector<std::vector<Point>> threads;  // the lines that join the coins of a row or ring
    Point size;
};

Arrangement arrange_rows(const Layout& layout, int radius) {
    const Point step{std::max(2 * radius + 16, 66), 2 * radius + 56};
    Arrangement plan;
    for (const Row row : layout.rows) {
        for (std::size_t coin = row.begin; coin < row.end; ++coin) {
            const int column = static_cast<int>(coin - row.begin) % coins_in_a_line;
            if (column == 0) plan.size.y += step.y;
            const Point centre{column * step.x + step.x / 2, plan.size.y - step.y / 2};
            plan.coins.push_back(centre);
            plan.size.x = std::max(plan.size.x, (column + 1) * step.x);
            // A row that goes on in the next line has a loose thread at each break.
            if (coin > row.begin) {
                plan.threads.push_back({centre, {centre.x - step.x / 2, centre.y}});
            }
            if (coin + 1 < row.end) {
                plan.threads.push_back({centre, {centre.x + step.x / 2, centre.y}});
            }
        }
        if (row.wall == Wall::none) continue;
        const Point beside = plan.coins[row.wall == Wall::left ? row.begin : row.end - 1];
        plan.walls.push_back(
            {beside.x + (row.wall == Wall::left ? -step.x : step.x) / 2, beside.y});
    }
    return plan;
}

/// By Taylor's series, since a library's sine may round differently from one platform to the next.
Point on_circle(double angle, int radius) {
    std::array<double, 4> by_power{};  // cos is the first less the third, sin the other two
    double term = radius;
    for (std::size_t power = 0; power < 40; ++power) {
        by_power[power % 4] += term;
        term *= angle / static_cast<double>(power + 1);
    }
    const auto pixel = [](double exact) { return static_cast<int>(std::lround(exact + 1e-6)); };
    return {pixel(by_power[1] - by_power[3]), pixel(by_power[2] - by_power[0])};
}

Arrangement arrange_ring(const Layout& layout, int radius) {
    constexpr double full_turn = 6.283185307179586;
    const int count = static_cast<int>(layout.coins.size());
    const int cell = 2 * radius + 48;
    const int ring = std::max(cell, count * cell / 6);
    const int middle = ring + cell / 2;
    const auto at = [&](int step, int steps) {
        const Point offset = on_circle(full_turn * step / steps, ring);
        return Point{middle + offset.x, middle + offset.y};
    };
    Arrangement plan{.threads = {{}}, .size = {2 * middle, 2 * middle}};
    for (int coin = 0; coin < count; ++coin) plan.coins.push_back(at(coin, count));
    for (int step = 0; step <= 180; ++step) plan.threads[0].push_back(at(step, 180));
    return plan;
}

}  // namespace

Svg game_picture(const Game& game, const std::vector<std::size_t>& moves) {
    const Layout& layout = layout_of(game);
    const Position finished = replayed(game, moves);
    const auto worth = [&](std::size_t coin) { return as_money(layout.coins[coin], layout.unit); };
    int radius = 22;
    for (const std::size_t coin : finished.moves()) {
        radius = std::max(radius, text_width(worth(coin), worth_size) / 2 + 7);
    }
    const Arrangement plan =
        layout.ring ? arrange_ring(layout, radius) : arrange_rows(layout, radius);
    const std::string title = verdict(amount_of(finished.total(0), layout.unit),
                                      amount_of(finished.total(1), layout.unit), layout.unit);
    const int width = std::max({plan.size.x, text_width(title, 19), 300}) + 2 * page_margin;
    const auto placed = [&](Point point) {
        return Point{point.x + (width - plan.size.x) / 2, point.y + heading_height};
    };

    Svg svg(width, heading_height + plan.size.y + page_margin / 2, title);
    svg.text({width / 2, 34}, title, 18, "middle", R"(font-weight="bold")");
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const int x = width / 2 + (seat == 0 ? -115 : 15);
        svg.circle({x, 60}, 8, coin_styles[seat]);
        svg.text({x + 15, 65}, fmt::format("{} player", seat_names[seat]), 14, "start");
    }
    for (std::vector<Point> thread : plan.threads) {
        std::transform(thread.begin(), thread.end(), thread.begin(), placed);
        svg.line(thread, R"(stroke="#ddd" stroke-width="3")");
    }
    for (const Point wall : plan.walls) {
        svg.box(placed({wall.x - 4, wall.y - radius - 6}), 8, 2 * radius + 12, R"(fill="#555")");
    }
    for (std::size_t move = 0; move < finished.moves().size(); ++move) {
        const std::size_t coin = finished.moves()[move];
        const Point centre = placed(plan.coins[coin]);
        svg.circle(centre, radius, coin_styles[move % 2]);
        svg.text({centre.x, centre.y + 6}, worth(coin), worth_size, "middle",
                 worth_styles[move % 2]);
        svg.text({centre.x, centre.y - radius - 6}, fmt::format("coin {}", coin + 1), 11, "middle",
                 caption_style);
        svg.text({centre.x, centre.y + radius + 16}, fmt::format("move {}", move + 1), 12);
    }
    return svg;
}

}  // namespace coinwise::game
