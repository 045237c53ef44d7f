#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/print/printing.hpp"

namespace coinwise::weigh {
namespace {

constexpr int result_cell = 22;
constexpr int block_gap = 24;
constexpr int label_width = 104;

/// Makes the shapes alike, and returns the height of the tallest.
int match_all(std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) shapes.front().match(shape);
    int height = 0;
    for (Shape& shape : shapes) {
        shape.match(shapes.front());
        height = std::max(height, shape.height());
    }
    return height;
}

/// The weighings, one under another.
class PlanRows {
public:
    explicit PlanRows(const Printout& plan) : noun_(capitalised(weighing_noun(plan.setup.puzzle))) {
        for (const PrintedStep& row : plan.steps) pans_.emplace_back(row, plan.setup.notation, 32);
        pitch_ = match_all(pans_) + 8;
    }

    int count() const { return static_cast<int>(pans_.size()); }
    int width() const { return label_width + pans_.front().width(); }
    int height(int count) const { return count * pitch_; }

    void draw(Svg& picture, Point corner, int first, int count) const {
        for (int i = 0; i < count; ++i) {
            const int y = corner.y + i * pitch_ + pitch_ / 2;
            picture.text({corner.x, y + 5}, fmt::format("{} {}", noun_, first + i + 1), 14,
                         "start");
            pans_[first + i].draw(picture, {corner.x + label_width, y});
        }
    }

private:
    std::string noun_;
    std::vector<Shape> pans_;
    int pitch_ = 0;
};

/// Each answer after its results, in blocks side by side.
class PlanReadings {
public:
    explicit PlanReadings(const Printout& plan)
        : readings_(plan.decodings), blank_(plan.shown != Shown::everything) {
        for (const Decoding& decoding : readings_) {
            answers_.emplace_back(PrintedStep{{.kind = Step::Kind::answer}, decoding.answer},
                                  plan.setup.notation, pan_columns);
            for (const Result result : decoding.results) {
                if (excess_of(result)) {
                    cell_ = std::max(cell_, text_width(letter_for(result), 13) + 6);
                }
            }
        }
        pitch_ = match_all(answers_) + 5;
        strip_ = cell_ * static_cast<int>(plan.steps.size()) + 8;
        block_ = strip_ + answers_.front().width() + block_gap;
        across_ = std::clamp(700 / block_, 1, std::min(3 + count() / 40, count()));
    }

    int count() const { return static_cast<int>(readings_.size()); }
    int width() const { return across_ * block_ - block_gap; }
    int height(int count) const { return heading + down(count) * pitch_; }

    void draw(Svg& picture, Point corner, int first, int count) const {
        for (int i = 0; i < count; ++i) {
            const int x = corner.x + i / down(count) * block_;
            const int y = corner.y + heading + i % down(count) * pitch_ + pitch_ / 2;
            const std::vector<Result>& results = readings_[first + i].results;
            for (int row = 0; row < std::ssize(results); ++row) {
                const int left = x + row * cell_;
                if (i % down(count) == 0) {
                    picture.text({left + cell_ / 2, y - 16}, std::to_string(row + 1),
                                 smallest_font);
                }
                picture.box({left, y - result_cell / 2}, cell_, result_cell, R"(stroke="#777")");
                if (!blank_) picture.text({left + cell_ / 2, y + 5}, letter_for(results[row]), 13);
            }
            answers_[first + i].draw(picture, {x + strip_, y});
        }
    }

private:
    static constexpr int heading = 24;

    int down(int count) const { return (count + across_ - 1) / across_; }

    const std::vector<Decoding>& readings_;
    std::vector<Shape> answers_;
    bool blank_;
    int cell_ = result_cell;
    int pitch_ = 0;
    int strip_ = 0;
    int block_ = 0;
    int across_ = 1;
};

/// Adds pages with as many of the items each as fit. False if not even one does.
template <class Items>
bool add_pages(std::vector<Svg>& pages, const Items& items, std::string_view title) {
    for (int first = 0; first < items.count();) {
        int count = 0;
        while (first + count < items.count() &&
               fits_a_page(items.width(), items.height(count + 1))) {
            ++count;
        }
        if (count == 0) return false;
        items.draw(pages.emplace_back(page_canvas(items.width(), items.height(count), title)),
                   {page_margin, page_margin}, first, count);
        first += count;
    }
    return true;
}

}  // namespace

Svg plan_picture(const Printout& plan) {
    const PlanRows pans(plan);
    const PlanReadings readings(plan);
    const int table_top = pans.height(pans.count()) + 8;
    const auto draw = [&](Svg& picture, Point corner) {
        pans.draw(picture, corner, 0, pans.count());
        readings.draw(picture, {corner.x, corner.y + table_top}, 0, readings.count());
    };
    return captioned(plan, plan.steps.size(), std::max(pans.width(), readings.width()),
                     table_top + readings.height(readings.count()), draw);
}

std::vector<Svg> plan_pages(const Printout& plan) {
    std::vector<Svg> pages;
    const bool all_fit = add_pages(pages, PlanRows(plan), "The plan") &&
                         add_pages(pages, PlanReadings(plan), "Results and answers");
    if (!all_fit) pages.clear();
    return pages;
}

}  // namespace coinwise::weigh
