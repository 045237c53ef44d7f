// A picture in whole pixels, black on white unless a style says otherwise.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coinwise {

struct Point {
    int x = 0;
    int y = 0;
};

/// Each `style` is SVG attributes, such as R"(fill="#eee")". Never put a user's text there.
class Svg {
public:
    /// `title` is what a screen reader says.
    Svg(int width, int height, std::string_view title);

    void line(const std::vector<Point>& points, std::string_view style = {});
    void box(Point corner, int width, int height, std::string_view style = {});
    void circle(Point centre, int radius, std::string_view style = {});

    /// `anchor` is "start", "middle" or "end", and `at` lies on the baseline.
    void text(Point at, std::string_view words, int size, std::string_view anchor = "middle",
              std::string_view style = {});

    int height() const { return height_; }

    /// The svg element, which is a whole file too.
    std::string str() const;

private:
    int width_;
    int height_;
    std::string title_;
    std::string shapes_;
    std::string labels_;  // kept apart, so that no shape covers one
};

/// A little more than the width of `words` at that size in the common sans-serif fonts.
int text_width(std::string_view words, int size);

}  // namespace coinwise
