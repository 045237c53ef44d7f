// Supplies the kernel's hints. Nothing here need be trusted: a wrong hint only makes a proof fail.
#pragma once

#include "weigh/check/kernel/bound.hpp"
#include "weigh/solve/search.hpp"

namespace coinwise::weigh {

/// Hints from what the search has refuted, whose positions are listed as they are wanted. Where it
/// knows too little of the start it searches on, so only a false claim leaves a gap.
Hints hints_from_search(Search& search, BoundChecker& checker, Effort& effort);

/// Hints for the positions that are listed already, by matching what each weighing leaves to them.
/// It searches for no weighing.
Hints hints_by_matching(Counts& counts, BoundChecker& checker, Effort& effort);

}  // namespace coinwise::weigh
