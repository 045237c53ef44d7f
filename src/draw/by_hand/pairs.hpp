// What the page's lesson on the pairs procedure draws.
#pragma once

#include "coinwise/draw_by_hand.hpp"
#include "text/json.hpp"

namespace coinwise::draw {

/// Each step that those flips lead to, where T is 0 and H is 1.
Json walk_figures(PairsReading reading, const std::vector<std::uint32_t>& flips);

/// Every way that one try can go, each as one step.
Json survey_figures(PairsReading reading);

}  // namespace coinwise::draw
