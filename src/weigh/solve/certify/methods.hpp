// The ways to find a certificate of at most so many weighings. Each gives up after some steps,
// which proves nothing, and `round` 1 gives it more than 0. The same arguments give the same
// certificate. All throw OutOfTime.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "weigh/check/certificate.hpp"
#include "weigh/solve/remaining.hpp"
#include "weigh/solve/search.hpp"

namespace coinwise::weigh {

/// For several fakes that are all off the same way, on an honest scale.
std::optional<Certificate> certify_by_blocks(const Puzzle& puzzle, std::uint64_t weighings,
                                             unsigned round, const Budget& budget);

/// For at most one fake.
std::optional<Certificate> certify_against_lies(const Puzzle& puzzle, std::uint64_t weighings,
                                                unsigned round, const Budget& budget);

/// The same after some weighings, for a hint. No checker sees it.
Found go_on_against_lies(const Remaining& remaining, std::uint64_t weighings, const Budget& budget);

/// A search writes each position after those that it leads to. This keeps those that the last one
/// reaches, and turns them round.
Certificate from_last(std::vector<Certificate::Node> written);

}  // namespace coinwise::weigh
