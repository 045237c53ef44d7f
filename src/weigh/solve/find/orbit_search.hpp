// Finds tight plans where all coins are alike. It draws a symmetry and looks, by tabu search, only
// among plans that are made of whole orbits: those are few, and often among the best. Failure
// proves nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "weigh/model/effort.hpp"
#include "weigh/solve/find/state.hpp"

namespace coinwise::weigh {

/// Whether `symmetric_plan` can look for k weighings in that state, whose coins are all alike.
bool suits_orbit_search(const State& state, const FinderRules& rules, unsigned k);

/// A plan of at most k weighings. It searches until it has one, or throws OutOfSteps.
std::vector<Weighing> symmetric_plan(const State& state, const FinderRules& rules, unsigned k,
                                     std::uint64_t seed, Effort& effort);

}  // namespace coinwise::weigh
