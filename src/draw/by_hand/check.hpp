// The exact odds of a procedure, found by following every try. Nothing here knows how procedures
// are generated.
#pragma once

#include <optional>
#include <string>

#include "base/exact.hpp"
#include "draw/by_hand/procedure.hpp"

namespace coinwise::draw::by_hand {

/// The ways to choose k of n. Throws LimitError past limits::procedure_outcomes.
std::uint32_t count_outcomes(std::uint32_t k, std::uint32_t n);

/// Numbers the ways to choose k of n from 0, so that a plain array can hold them.
class Outcomes {
public:
    /// 1 <= k <= n. Throws LimitError past limits::procedure_outcomes.
    Outcomes(std::uint32_t k, std::uint32_t n);

    std::uint32_t size() const { return size_; }

    /// Of k different numbers, ascending: the sum of C(number - 1, place from 1).
    std::uint32_t index_of(const Numbers& outcome) const;

    Numbers at(std::uint32_t index) const;

private:
    std::uint32_t k_;
    std::uint32_t width_;                // n - k + 1: how many numbers can stand at one place
    std::vector<std::uint32_t> pascal_;  // C(place + j, place + 1) at [place * width_ + j]
    std::uint32_t size_;
};

/// The outcomes that have one probability.
struct Level {
    BigInt weight;  // over Distribution::total
    std::uint32_t outcomes = 0;
    std::uint32_t first = 0;  // an index into Outcomes
};

struct Distribution {
    BigInt total;
    std::vector<Level> levels;            // the least likely first
    std::vector<std::uint32_t> level_of;  // for each outcome
    Fraction first_try;                   // the chance of finishing with no restart
    Fraction expected;                    // throws; these two are for the whole draw if it is fair

    Fraction probability(const Level& level) const { return {level.weight, total}; }
};

struct Audit {
    BigInt choices;     // the ways to choose k of n
    Outcomes outcomes;  // of one try: those choices, or else the numbers, if picked one at a time
    std::vector<std::string> flaws;    // the first few reasons why it does not work at all
    std::optional<Distribution> odds;  // where there is no flaw

    bool fair() const { return odds && odds->levels.size() == 1; }
};

/// With no flaw, every endless string of throws is read in exactly one way, and with probability 1
/// it ends in k different numbers.
/// Takes time in the number of tries. Throws LimitError, before that work, past a limit.
Audit check(const Procedure& procedure);

}  // namespace coinwise::draw::by_hand
