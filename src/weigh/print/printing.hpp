// A solution on paper: its key or a handout to fill in, as pictures that need no colour or as a
// page.
#pragma once

#include <string>
#include <vector>

#include "coinwise/weigh_files.hpp"
#include "text/svg.hpp"
#include "weigh/explain/outline.hpp"

namespace coinwise::weigh {

/// Drawn from left to right, so that a tree of 27 ends still fits an upright page.
Svg tree_picture(const Setup& setup, const Outline& outline, Shown shown);

/// The weighings, and the table that reads their results.
Svg plan_picture(const Setup& setup, const std::vector<Weighing>& rows, Shown shown);

// The same without a caption, in as many pictures as it takes for each to fit a page. None if a
// single step is too large for that.
std::vector<Svg> tree_pages(const Setup& setup, const Outline& outline, Shown shown);
std::vector<Svg> plan_pages(const Setup& setup, const std::vector<Weighing>& rows, Shown shown);

std::string tree_dot(const Setup& setup, const Outline& outline, Shown shown);

/// As html or md. Requires a strategy. Throws LimitError past limits::drawn_nodes.
std::string solution_page(const Setup& setup, const Solution& solution, Format format, Shown shown);

}  // namespace coinwise::weigh
