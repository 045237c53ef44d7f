// Two public selections that stretch a seed with a hash function. Anyone can repeat them, but
// unlike the other methods they are not exactly uniform.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace coinwise::draw {

/// Hears of each digest, the number that it was divided by, and the remainder.
using HashListener = std::function<void(std::string_view, std::uint64_t, std::uint64_t)>;

/// The RFC's key string, from sources of numbers that are apart by / or line ends, or from itself.
std::string rfc3797_key(std::string_view seed);

/// k different entries of n, from 0, in the order drawn.
std::vector<std::uint64_t> rfc3797(std::uint64_t k, std::uint64_t n, std::string_view seed,
                                   const HashListener& listener = {});

/// Rivest's sampler for election audits: k entries of n, from 0, in the order drawn.
std::vector<std::uint64_t> rivest(std::uint64_t k, std::uint64_t n, bool with_replacement,
                                  std::string_view seed, const HashListener& listener = {});

}  // namespace coinwise::draw
