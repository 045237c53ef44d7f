// Strategies as pictures that need no colour: whole, or cut into pages that print legibly.
#pragma once

#include <string>
#include <vector>

#include "text/svg.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

/// Drawn from left to right, so that a tree of 27 ends still fits an upright page.
Svg tree_picture(const Setup& setup, const Outline& outline, Shown shown);

/// The weighings, and the table that reads their results.
Svg plan_picture(const Setup& setup, const std::vector<Weighing>& rows, Shown shown);

Svg strategy_picture(const Setup& setup, const Strategy& strategy, Shown shown);

// The same without a caption, in as many pictures as it takes for each to fit a page. None if a
// single step is too large for that.
std::vector<Svg> tree_pages(const Setup& setup, const Outline& outline, Shown shown);
std::vector<Svg> plan_pages(const Setup& setup, const std::vector<Weighing>& rows, Shown shown);

std::string tree_dot(const Setup& setup, const Outline& outline, Shown shown);

}  // namespace coinwise::weigh
