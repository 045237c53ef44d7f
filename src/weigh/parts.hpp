// Cutting a puzzle into parts that separate machines can solve, and joining their results.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "weigh/check/checker.hpp"

namespace coinwise::weigh {

/// Throws Error unless parts solved apart can add up to a solution, and even cuts suit the puzzle.
void require_splittable(const Puzzle& puzzle);

/// The log of each branch that cases reach below `depth` even weighings, in the order of a tree.
/// The weighings aim to leave each part solvable within `weighings` in all.
std::vector<Log> cut_into_parts(const Puzzle& puzzle, unsigned depth, std::uint64_t weighings);

/// Sends the steps of one part, with the first at this depth, after this result.
using PartSender = std::function<void(std::size_t part, StepSink&, std::size_t depth, Result)>;

/// Checks that the parts, in order, lie below one tree and leave no case of it out. Without
/// `send` their own subtrees are taken as checked.
Verdict check_together(const Puzzle& puzzle, const std::vector<Log>& parts, const PartSender& send,
                       StepSink* verified);

}  // namespace coinwise::weigh
