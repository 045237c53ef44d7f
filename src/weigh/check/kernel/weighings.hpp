// Every weighing of a position that no count rules out, and what each leaves.
#pragma once

#include <cstdint>
#include <functional>

#include "weigh/check/kernel/counts.hpp"
#include "weigh/model/effort.hpp"

namespace coinwise::weigh {

/// `left` has the lots for classes, and a group for each result of each group before it.
using OpenWeighing = std::function<bool(const Load& load, const Position& left)>;

/// Visits each legal weighing, the first of so many, but only one of two mirror images. Returns
/// false as soon as `visit` does.
///
/// In a last weighing where the cases of a kind agree, m coins in one lot show all that more could,
/// if m is the most fakes in a case. Then no lot has more, and the further coins of a class may
/// join any of its lots that has m, to level the pans.
bool for_each_open_weighing(Counts& counts, const Position& position, std::uint64_t weighings,
                            Effort& effort, const OpenWeighing& visit);

}  // namespace coinwise::weigh
