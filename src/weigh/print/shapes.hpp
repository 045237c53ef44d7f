// The pieces that the pictures are built from: a pair of pans, an answer, and a caption.
#pragma once

#include <string>
#include <vector>

#include "text/svg.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

inline constexpr int picture_margin = 16;
inline constexpr int smallest_font = 12;        // pixels, which print as 9 points
inline constexpr std::size_t pan_columns = 12;  // characters in a line of a tree's pan

// The pixels that a picture may take on A4 or Letter, where a few lines stand above it.
inline constexpr int printed_width = 700;
inline constexpr int printed_height = 790;
inline constexpr int page_margin = 2;

/// Whether a picture with so large a body fits there, shrunk no further than from 9 points to 8.
constexpr bool fits_a_page(int width, int height) {
    return 8 * (width + 2 * page_margin) <= 9 * printed_width &&
           8 * (height + 2 * page_margin) <= 9 * printed_height;
}

inline Svg page_canvas(int width, int height, std::string_view title) {
    return {width + 2 * page_margin, height + 2 * page_margin, title};
}

/// One step, measured before it is placed.
class Shape {
public:
    /// Text is wrapped at `columns` characters.
    Shape(const Step& step, const Notation& notation, bool blank, std::size_t columns);

    int width() const;
    int height() const;

    /// Makes the pans or the answer at least as large as those of `other`.
    void match(const Shape& other);

    /// `at` is the middle of its left edge.
    void draw(Svg& picture, Point at) const;

private:
    using Lines = std::vector<std::string>;

    void draw_box(Svg& picture, Point at, const Lines& lines) const;

    Step::Kind kind_;
    bool blank_;
    std::vector<Lines> boxes_;
    int box_width_ = 0;
    int lines_ = 1;
};

/// The puzzle and the key, above a picture whose body is `body_width` wide.
class Caption {
public:
    Caption(const Setup& setup, std::string title, const std::string& key, int body_width);

    int height() const;

    /// A picture with the caption drawn and room for the body below it.
    Svg canvas(int body_height) const;

private:
    std::string title_;
    std::vector<std::string> lines_;
    int width_;
};

}  // namespace coinwise::weigh
