// Checking a strategy as somebody wrote it down.
#pragma once

#include <functional>
#include <memory>

#include "weigh/check/checker.hpp"

namespace coinwise::weigh {

/// Where to keep the strategy that was read, if it is wanted.
using Keep = std::shared_ptr<const Strategy>*;

/// `send` is called once, with the sink for the steps. A small tree is also tried with left and
/// right swapped, as many pupils name the pan that goes up.
Verdict check_written_tree(const Puzzle& puzzle, const Terms& terms,
                           const std::function<void(StepSink&)>& send, Keep keep);

/// `lines` has the line of each row, or is empty if the file has none to speak of.
Verdict check_written_plan(const Puzzle& puzzle, const Terms& terms, std::vector<Weighing> rows,
                           const std::vector<std::uint64_t>& lines, Keep keep);

}  // namespace coinwise::weigh
