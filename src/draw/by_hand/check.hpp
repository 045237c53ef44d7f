// The exact odds of a procedure, found by following every try. Nothing here knows how procedures
// are generated.
#pragma once

#include <optional>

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

/// What can be wrong with a procedure before any odds are reckoned.
struct Flaw {
    enum class Kind : std::uint8_t {
        gap,         // no row begins with `throws`; the line is that of the nearest row
        overlap,     // the row that opens with `throws` also fits the row on `other_line`
        wrong_size,  // `throws` take `taken`, which are not k numbers
        repeat,      // `throws` take `taken`, of which two are the same
        long_carry,  // a restart carries `throws`, but a try is over before they are used up
        endless,     // after a restart that carries `throws`, no throws can end the draw
    };

    Kind kind = Kind::gap;
    std::uint64_t line_number = 0;
    Faces throws;
    Numbers taken;
    std::uint64_t other_line = 0;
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
    std::vector<Flaw> flaws;
    std::optional<Distribution> odds;  // where there is no flaw

    bool fair() const { return odds && odds->levels.size() == 1; }
};

/// Takes time in the number of tries. Throws LimitError, before that work, past a limit.
Audit check(const Procedure& procedure);

/// Throws that lead to an outcome, so that a person can see an unfairness for themselves.
struct Routes {
    /// A try that restarts with carried throws, and the throws that then suffice.
    struct Shortcut {
        Faces restarting;
        Faces finishing;
    };

    std::uint64_t tries = 0;      // that end in the outcome
    std::vector<Faces> shortest;  // a few of them
    std::optional<Shortcut> shortcut;
};

/// `outcome` is ascending. The checker must have found no flaw in `procedure`.
Routes find_routes(const Procedure& procedure, const Numbers& outcome);

}  // namespace coinwise::draw::by_hand
