// Runs a proposal on throws, try after try.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "base/limits/draw.hpp"
#include "coinwise/draw.hpp"
#include "draw/rules/proposal.hpp"

namespace coinwise::draw {

/// Calls `keep` for each of that many results. Throws OutOfThrows, or DrawStalled once the rejected
/// tries of one draw have taken more than `most_steps`.
void draw_by_trying(const Proposal& proposal, std::size_t entries, std::uint64_t times,
                    Source& source, const std::function<void(const Assignment&)>& keep,
                    std::uint64_t most_steps = limits::rejected_steps);

}  // namespace coinwise::draw
