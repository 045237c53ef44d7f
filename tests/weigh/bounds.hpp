// Two ways to put a claim to the kernel.
#pragma once

#include <deque>
#include <optional>

#include "weigh/solve/hints.hpp"

namespace coinwise::weigh {

/// With hints from a search that has all the time it needs.
inline bool is_true(const Puzzle& puzzle, const BoundClaim& claim) {
    Counts counts(puzzle);
    Search search(counts, Minimise::worst);
    BoundChecker checker(counts);
    const Budget no_deadline;
    Effort effort(no_deadline);
    return !checker.first_gap(claim, hints_from_search(search, checker, effort), effort);
}

/// With those positions and no search.
inline std::optional<Gap> gap_in(const Puzzle& puzzle, const BoundClaim& claim,
                                 const std::deque<Refuted>& refuted) {
    Counts counts(puzzle);
    BoundChecker checker(counts);
    for (const Refuted& listed : refuted) checker.list(listed);
    const Budget no_deadline;
    Effort effort(no_deadline);
    return checker.first_gap(claim, hints_by_matching(counts, checker, effort), effort);
}

}  // namespace coinwise::weigh
