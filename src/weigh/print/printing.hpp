// A solution on paper: its key or a handout to fill in, as pictures that need no colour or as a
// page.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "text/svg.hpp"
#include "weigh/explain/outline.hpp"

namespace coinwise::weigh {

/// Drawn from left to right, so that a tree of 27 ends still fits an upright page.
Svg tree_picture(const Printout& tree);

/// The weighings, and the table that reads their results.
Svg plan_picture(const Printout& plan);

// The same without a caption, in as many pictures as it takes for each to fit a page. None if a
// single step is too large for that.
std::vector<Svg> tree_pages(const Printout& tree);
std::vector<Svg> plan_pages(const Printout& plan);

std::string tree_dot(const Printout& tree);

/// As html or md. Requires a strategy. Throws LimitError past limits::drawn_nodes.
std::string solution_page(const Setup& setup, const Solution& solution, Format format, Shown shown);

// shapes.cpp: the pieces that the pictures are built from.

inline constexpr int smallest_font = 12;        // pixels, which print as 9 points
inline constexpr std::size_t pan_columns = 12;  // characters in a line of a tree's pan

// The pixels that a picture may take on A4 or Letter, where a few lines stand above it.
inline constexpr int printed_width = 700;
inline constexpr int printed_height = 790;

/// Something that has been measured, and can be drawn with its corner anywhere.
struct Drawing {
    int width = 0;
    int height = 0;
    std::function<void(Svg&, Point corner)> draw;
};

/// One above the other.
Drawing stacked(const Drawing& top, int gap, const Drawing& bottom);
/// Whether it fits there, shrunk no further than from 9 points to 8.
bool fits_a_page(const Drawing& body);
Svg on_a_page(const Drawing& body, std::string_view title);
/// Below the puzzle and the guide.
Svg captioned(const Drawing& body, const Printout& printout, std::uint64_t weighings);

/// One step, measured before it is placed.
class Shape {
public:
    /// Text is wrapped at `columns` characters. Steps of one kind and depth are made alike.
    static std::vector<Shape> of(const std::vector<PrintedStep>& steps, const Notation& notation,
                                 std::size_t columns);

    int width() const;
    int height() const;

    /// `at` is the middle of its left edge.
    void draw(Svg& picture, Point at) const;

private:
    using Lines = std::vector<std::string>;

    Shape(const PrintedStep& printed, const Notation& notation, std::size_t columns);

    void draw_box(Svg& picture, Point at, const Lines& lines) const;

    Step::Kind kind_;
    bool blank_;
    std::vector<Lines> boxes_;
    int box_width_ = 0;
    int lines_ = 1;
};

}  // namespace coinwise::weigh
