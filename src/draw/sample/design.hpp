// What is to be drawn, how many results it can have, and which method serves it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>
#include "base/exact.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

enum class Sampling : std::uint8_t { unordered, ordered, with_replacement, groups };

struct Design {
    Sampling kind = Sampling::unordered;
    std::uint64_t entries = 0;
    std::uint64_t picks = 0;   // in one draw; every entry, for a shuffle or groups
    std::uint64_t groups = 0;  // for Sampling::groups
    std::uint64_t times = 1;
    std::vector<Uint128> tickets;  // each entry's, in lowest terms; none for an unweighted draw
    bool biased = false;

    bool weighted() const { return !tickets.empty(); }
    Uint128 total_tickets() const;

    /// Entries that can be drawn: all but those of weight 0.
    std::uint64_t candidates() const;

    /// They differ by one at most, and the larger come first. None unless it makes groups.
    std::vector<std::uint64_t> group_sizes() const;
};

/// Throws Error if the design is impossible or past a limit. All else here needs a valid design.
void validate(const Design& design);

enum class Method : std::uint8_t { rank, interval, pool };

/// The pool reads ahead, so it does not serve repeated draws whose throws are made `by_hand`.
Method method_for(const Design& design, bool by_hand);

/// The rank method serves draws with fewer than 2^rank_bits outcomes.
inline constexpr unsigned rank_bits = 4096;

/// Nothing if there are 2^bits or more.
std::optional<BigInt> count_outcomes(const Design& design, unsigned bits);

/// For reports only, never for a choice.
double log2_outcomes(const Design& design);

/// By +, -, * and / alone: the maths library's results differ between platforms.
double portable_log2(double number);

/// The entries below n that are not in `subset`. Both are ascending.
inline std::vector<std::uint64_t> complement(const std::vector<std::uint64_t>& subset,
                                             std::uint64_t n) {
    std::vector<std::uint64_t> others;
    others.reserve(static_cast<std::size_t>(n - subset.size()));
    auto member = subset.begin();
    for (std::uint64_t entry = 0; entry < n; ++entry) {
        if (member != subset.end() && *member == entry) {
            ++member;
        } else {
            others.push_back(entry);
        }
    }
    return others;
}

}  // namespace coinwise::draw
