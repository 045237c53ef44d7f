// A plan as one picture, or as pictures that each fit a page.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/print/printing.hpp"

namespace coinwise::weigh {
namespace {

constexpr int result_cell = 22;
constexpr int block_gap = 24;
constexpr int label_width = 104;

/// Shapes of one size, each with a label before it, which run down each column in turn.
struct Grid {
    std::vector<Shape> shapes;
    int gap = 0;  // between rows
    int indent = 0;
    /// `at` is the middle of the label's left edge.
    std::function<void(Svg&, Point at, int item, bool is_top)> draw_label;
    int heading = 0;  // room above the columns
    int across = 1;

    int size() const { return static_cast<int>(shapes.size()); }
    int column_width() const { return indent + shapes.front().width() + block_gap; }

    /// The grid must outlive it.
    Drawing part(int first, int count) const {
        const auto is_lower = [](const Shape& a, const Shape& b) {
            return a.height() < b.height();
        };
        const int pitch = std::max_element(shapes.begin(), shapes.end(), is_lower)->height() + gap;
        const int down = (count + across - 1) / across;
        const auto draw = [=, this](Svg& picture, Point corner) {
            for (int i = 0; i < count; ++i) {
                const Point at = {corner.x + i / down * column_width(),
                                  corner.y + heading + i % down * pitch + pitch / 2};
                draw_label(picture, at, first + i, i % down == 0);
                shapes[first + i].draw(picture, {at.x + indent, at.y});
            }
        };
        return {across * column_width() - block_gap, heading + down * pitch, draw};
    }
};

Grid weighings_grid(const Printout& plan) {
    const std::string noun = capitalised(weighing_noun(plan.setup.puzzle));
    const auto draw_number = [noun](Svg& picture, Point at, int item, bool /*is_top*/) {
        picture.text({at.x, at.y + 5}, fmt::format("{} {}", noun, item + 1), 14, "start");
    };
    return {Shape::of(plan.steps, plan.setup.notation, 32), 8, label_width, draw_number};
}

/// Each answer after its results.
Grid readings_grid(const Printout& plan) {
    std::vector<PrintedStep> answers;
    int cell = result_cell;
    for (const auto& [results, answer] : plan.decodings) {
        answers.push_back({{.kind = Step::Kind::answer}, answer});
        for (const Result result : results) {
            if (excess_of(result)) cell = std::max(cell, text_width(letter_for(result), 13) + 6);
        }
    }
    const auto draw_results = [&plan, cell](Svg& picture, Point at, int item, bool is_top) {
        for (int row = 0; const Result result : plan.decodings[item].results) {
            const int left = at.x + cell * row++;
            const int middle = left + cell / 2;
            if (is_top) picture.text({middle, at.y - 16}, std::to_string(row), smallest_font);
            picture.box({left, at.y - result_cell / 2}, cell, result_cell, R"(stroke="#777")");
            if (plan.shown != Shown::everything) continue;
            picture.text({middle, at.y + 5}, letter_for(result), 13);
        }
    };
    Grid grid{Shape::of(answers, plan.setup.notation, pan_columns), 5,
              cell * static_cast<int>(plan.steps.size()) + 8, draw_results, 24};
    grid.across = std::clamp(printed_width / grid.column_width(), 1,
                             std::min(3 + grid.size() / 40, grid.size()));
    return grid;
}

}  // namespace

Svg plan_picture(const Printout& plan) {
    const Grid pans = weighings_grid(plan);
    const Grid readings = readings_grid(plan);
    return captioned(stacked(pans.part(0, pans.size()), 8, readings.part(0, readings.size())), plan,
                     plan.steps.size());
}

std::vector<Svg> plan_pages(const Printout& plan) {
    std::vector<Svg> pages;
    for (const auto& [grid, title] : {std::pair{weighings_grid(plan), "The plan"},
                                      std::pair{readings_grid(plan), "Results and answers"}}) {
        int most = 0;
        while (most < grid.size() && fits_a_page(grid.part(0, most + 1))) ++most;
        if (most == 0) return {};
        for (int first = 0; first < grid.size(); first += most) {
            pages.push_back(
                on_a_page(grid.part(first, std::min(most, grid.size() - first)), title));
        }
    }
    return pages;
}

}  // namespace coinwise::weigh
