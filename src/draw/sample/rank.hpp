// The rank method: throws become one number below N, and that number becomes a choice.
// No method averages fewer throws (Knuth and Yao, 1976); for a coin it is Lumbroso's Fast Dice
// Roller. Entries and throws count from 0 here.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>
#include "base/exact.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

/// top (top - 1) ... , with that many factors.
BigInt falling_product(std::uint64_t top, std::uint64_t factors);

inline BigInt factorial(std::uint64_t n) {
    return falling_product(n, n);
}

/// Reads throws until they decide a rank. Until then, value() is uniform below span().
class Ranker {
public:
    /// At least one outcome and two faces.
    Ranker(BigInt outcomes, std::uint32_t faces);

    bool decided() const { return decided_; }

    /// Only while undecided. Returns the whole multiple of `outcomes` that the value was held
    /// against, which is 0 while the span is still too small.
    BigInt add(std::uint32_t face);

    /// The fewest further throws that could decide.
    std::uint64_t needs_more() const;

    /// Once decided.
    BigInt rank() const { return value_ % outcomes_; }

    const BigInt& outcomes() const { return outcomes_; }
    const BigInt& value() const { return value_; }
    const BigInt& span() const { return span_; }

private:
    BigInt outcomes_;
    std::uint32_t faces_;
    BigInt value_ = 0;
    BigInt span_ = 1;
    bool decided_;
};

/// Reads a rank with a copy of `fresh`. Throws OutOfThrows, which allows for that many later ranks.
BigInt read_rank(const Ranker& fresh, Source& source, std::uint64_t later_ranks);

/// The k of n entries, ascending, whose sum of C(entry, place from 1) is `rank` < C(n, k).
std::vector<std::uint64_t> unrank_subset(BigInt rank, std::uint64_t k, std::uint64_t n);

/// k different entries of n. `rank` is written in the radices n, n - 1 and so on, most significant
/// first, and each digit picks among the entries left. Takes time in k squared.
std::vector<std::uint64_t> unrank_order(BigInt rank, std::uint64_t k, std::uint64_t n);

/// The k digits of `rank` in radix n, most significant first.
std::vector<std::uint64_t> unrank_repeats(BigInt rank, std::uint64_t k, std::uint64_t n);

/// Groups of those sizes, one after another and each ascending. `rank` has one digit a group, most
/// significant first, which is the rank of that group's subset of the entries left.
std::vector<std::uint64_t> unrank_groups(BigInt rank, const std::vector<std::uint64_t>& sizes);

// The fewest throws that any exactly fair method can average (Knuth and Yao, 1976).
// After j throws of b faces, each of N outcomes can own at most floor(b^j / N) of the b^j strings,
// so at least b^j mod N strings are undecided. The optimum is the sum of those chances over all j.

/// The optimum itself, if the remainders b^j mod N come to repeat within `longest_period` steps.
/// The fraction has about that many digits in base b, and the time grows with its square.
std::optional<Fraction> exact_optimum(const BigInt& outcomes, std::uint32_t faces,
                                      std::uint64_t longest_period = 256);

/// At most the optimum, and short of it by less than 10^-decimals.
Fraction optimum_within(const BigInt& outcomes, std::uint32_t faces, unsigned decimals);

}  // namespace coinwise::draw
