// A pair of pans, an answer, and the frames that a drawing goes into.
#include <algorithm>
#include <map>

#include "weigh/print/printing.hpp"

namespace coinwise::weigh {
namespace {

constexpr int shape_font = 14;
constexpr int shape_line = 17;
constexpr int between_pans = 20;
constexpr int caption_line = 16;
constexpr int picture_margin = 16;
constexpr int page_margin = 2;

}  // namespace

Shape::Shape(const PrintedStep& printed, const Notation& notation, std::size_t columns)
    : kind_(printed.step.kind), blank_(printed.blank) {
    const bool has_pans = kind_ == Step::Kind::weighing;
    if (has_pans && notation.has_two_pans()) {
        boxes_ = {wrap(notation.text(printed.step.weighing.left), columns),
                  wrap(notation.text(printed.step.weighing.right), columns)};
    } else {
        boxes_ = {wrap(printed.text, 2 * (has_pans ? columns : std::max(columns, pan_columns)))};
    }
    box_width_ = blank_ ? 68 : 32;  // room for handwriting
    for (const Lines& box : boxes_) {
        lines_ = std::max(lines_, static_cast<int>(box.size()));
        for (const std::string& line : box) {
            box_width_ = std::max(box_width_, text_width(line, shape_font) + (has_pans ? 14 : 22));
        }
    }
}

int Shape::width() const {
    return boxes_.size() == 2 ? 2 * box_width_ + between_pans : box_width_;
}

int Shape::height() const {
    return lines_ * shape_line + (kind_ == Step::Kind::weighing ? 11 : 5);
}

std::vector<Shape> Shape::of(const std::vector<PrintedStep>& steps, const Notation& notation,
                             std::size_t columns) {
    std::vector<Shape> shapes;
    std::map<std::pair<std::size_t, Step::Kind>, Point> largest;  // in pixels and in lines
    for (const PrintedStep& printed : steps) {
        shapes.push_back({printed, notation, columns});
        Point& most = largest[{printed.step.depth, printed.step.kind}];
        most = {std::max(most.x, shapes.back().box_width_), std::max(most.y, shapes.back().lines_)};
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Point most = largest[{steps[i].step.depth, steps[i].step.kind}];
        shapes[i].box_width_ = most.x;
        if (steps[i].blank) shapes[i].lines_ = most.y;
    }
    return shapes;
}

void Shape::draw_box(Svg& picture, Point at, const Lines& lines) const {
    const Point corner = {at.x, at.y - height() / 2};
    std::string_view lettering;
    if (kind_ == Step::Kind::weighing) {
        picture.box(corner, box_width_, height(), R"(rx="3" stroke-width="1.5")");
    } else if (kind_ == Step::Kind::answer) {
        picture.box(corner, box_width_, height(),
                    blank_ ? R"(rx="11")" : R"(rx="11" fill="#e6e6e6")");
        lettering = R"(font-weight="bold")";
    } else if (kind_ == Step::Kind::checked) {
        picture.box(corner, box_width_, height(), R"(stroke-dasharray="4 3")");
    } else {
        lettering = R"(font-style="italic" fill="#555")";
    }
    if (blank_) return;
    int y = at.y + 5 - (static_cast<int>(lines.size()) - 1) * shape_line / 2;
    for (const std::string& line : lines) {
        picture.text({at.x + box_width_ / 2, y}, line, shape_font, "middle", lettering);
        y += shape_line;
    }
}

void Shape::draw(Svg& picture, Point at) const {
    draw_box(picture, at, boxes_.front());
    if (boxes_.size() == 1) return;
    picture.text({at.x + box_width_ + between_pans / 2, at.y + 4}, "v", shape_font);
    draw_box(picture, {at.x + box_width_ + between_pans, at.y}, boxes_.back());
}

Drawing stacked(const Drawing& top, int gap, const Drawing& bottom) {
    return {std::max(top.width, bottom.width), top.height + gap + bottom.height,
            [=](Svg& picture, Point corner) {
                top.draw(picture, corner);
                bottom.draw(picture, {corner.x, corner.y + top.height + gap});
            }};
}

bool fits_a_page(const Drawing& body) {
    return 8 * (body.width + 2 * page_margin) <= 9 * printed_width &&
           8 * (body.height + 2 * page_margin) <= 9 * printed_height;
}

Svg on_a_page(const Drawing& body, std::string_view title) {
    Svg picture(body.width + 2 * page_margin, body.height + 2 * page_margin, title);
    body.draw(picture, {page_margin, page_margin});
    return picture;
}

Svg captioned(const Drawing& body, const Printout& printout, std::uint64_t weighings) {
    const int width = std::max(body.width, 460);
    const auto columns = static_cast<std::size_t>(std::min(width, 700) * 2 / smallest_font - 4);
    const auto lines = wrap(describe(printout.setup) + "\n" + printout.guide, columns);
    const int top = picture_margin + 14 + caption_line * static_cast<int>(lines.size());
    Svg picture(width + 2 * picture_margin, top + body.height + picture_margin,
                page_title(printout.setup.puzzle, weighings, printout.shown));
    int y = picture_margin + smallest_font;
    for (const std::string& line : lines) {
        picture.text({picture_margin, y}, line, smallest_font, "start");
        y += caption_line;
    }
    body.draw(picture, {picture_margin, top});
    return picture;
}

}  // namespace coinwise::weigh
