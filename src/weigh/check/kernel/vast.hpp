// The counts where 128 bits do not hold the cases, as for three fakes among 10^18 coins.
#pragma once

#include "base/exact.hpp"
#include "weigh/check/kernel/counts.hpp"

namespace coinwise::weigh {

/// Below this, no product in a count of cases has stopped.
inline constexpr Count vast_count = Count{1} << 120U;

BigInt exact_cases(const Group& group, Sizes sizes);

/// How many strings of so many results the cases need, by their sole answers and their twins.
BigInt exact_endings(Counts& counts, const Group& group, Sizes sizes, std::uint64_t weighings);

/// How many answers it takes at least to serve them all, if any one fake or one genuine coin is
/// sought.
Count fewest_answers(const Puzzle& puzzle, const Group& group, Sizes sizes);

}  // namespace coinwise::weigh
