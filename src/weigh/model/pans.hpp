// Pans are held as runs of coins, so that a weighing of 10^18 coins is as cheap as one of ten.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/numbers.hpp"
#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

/// Those of a balance.
inline constexpr std::array<Result, 3> all_results = {Result::left, Result::right, Result::balance};

constexpr std::size_t index_of(Result result) {
    return static_cast<std::size_t>(result);
}

/// What the scale shows when the left pan is heavier by `tilt` fakes.
constexpr Result result_of(int tilt) {
    return static_cast<Result>(static_cast<int>(tilt <= 0) + static_cast<int>(tilt == 0));
}

/// The strings of k results of a balance, stopping at the largest 64-bit number.
constexpr std::uint64_t power_of_three(std::uint64_t k) {
    if (k > 40) return UINT64_MAX;
    std::uint64_t power = 1;
    for (; k > 0; --k) power *= 3;
    return power;
}

/// The least k with 3^k >= count.
constexpr unsigned ternary_digits(std::uint64_t count) {
    unsigned k = 0;
    while (power_of_three(k) < count) ++k;
    return k;
}

/// With the pans exchanged.
constexpr Result mirrored(Result result) {
    if (result == Result::left) return Result::right;
    return result == Result::right ? Result::left : result;
}

/// By how much the left pan is heavier in that case: in fakes, or as excess_of counts weights.
Int128 tilt_of(const Weighing& weighing, const Case& fakes);

/// The number of coins, stopping at the largest 64-bit number.
std::uint64_t size_of(const Pan& pan);

/// Adds a run, joining it to the last one if it follows on.
inline void append(Pan& pan, Run run) {
    if (!pan.empty() && pan.back().last + 1 == run.first) {
        pan.back().last = run.last;
    } else {
        pan.push_back(run);
    }
}

/// Adds the runs as they are, to be tidied later.
inline void pour(const Pan& from, Pan& to) {
    to.insert(to.end(), from.begin(), from.end());
}

/// Ascending, with neighbouring runs joined.
Pan tidied(Pan pan);
Weighing tidied(Weighing weighing);

/// Neighbouring bags, and how many coins are taken from each.
struct Portion {
    Run bags;
    std::uint64_t each = 0;
};

/// What a pan whose runs may overlap holds, ascending.
std::vector<Portion> portions_of(const Pan& pan);

/// The other way round, for portions that do not overlap. Equal loads give equal pans.
Pan layered(std::vector<Portion> portions);

/// Moves the first `count` coins of `from`, which has that many, onto `to`.
void move_coins(Pan& from, std::uint64_t count, Pan& to);

/// Removes from `from` the coins that are also in `wanted`, and returns them. Both are tidy.
Pan extract(Pan& from, const Pan& wanted);

inline Log extended(Log log, const Weighing& weighing, Result result) {
    log.push_back({weighing, result});
    return log;
}

}  // namespace coinwise::weigh
