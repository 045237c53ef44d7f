// Finds a certificate for two equal fakes, by a search on the sizes of classes of coins.
#pragma once

#include <optional>

#include "base/budget.hpp"
#include "weigh/check/certificate.hpp"

namespace coinwise::weigh::two_fakes {

/// The least k with 3^k >= C(coins, 2).
unsigned counting_bound(std::uint64_t coins);

/// Gives up after looking at about `most_positions`, which proves nothing. The same arguments give
/// the same certificate. As a rule it also serves counts up to a 32nd smaller. Throws OutOfTime.
std::optional<Certificate> search(std::uint64_t coins, unsigned weighings,
                                  std::uint64_t most_positions, const Budget& budget);

}  // namespace coinwise::weigh::two_fakes
