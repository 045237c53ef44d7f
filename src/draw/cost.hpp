// What a draw will take, before any throw is made.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/exact.hpp"
#include "draw/rules/arrangements.hpp"
#include "draw/sample/design.hpp"

namespace coinwise::draw {

/// Figures in throws are for all the draws of a design together.
struct Cost {
    std::string outcomes;  // of one draw: its digits, or like "1.234e+56789" if they fill pages
    double entropy = 0;    // no method averages fewer throws
    bool entropy_estimated = false;
    std::optional<double> expected;
    std::optional<std::string> expected_exact;  // a fraction, where that is short
    bool expected_estimated = false;

    /// Sets the expected throws from a fraction, which is either `exact` or all but.
    void expect(const Fraction& throws, bool exact);
};

/// The outcomes and the entropy alone.
Cost least_cost(const Design& design, std::uint32_t faces);

/// Under rules. The outcomes are empty, and the entropy 0, where they cannot be counted.
Cost cost_of(const Design& design, const Arrangements& allowed, std::uint32_t faces);

/// Estimates come from trial draws with fair throws from a fixed seed.
Cost cost_of(const Design& design, Method method, std::uint32_t faces);

}  // namespace coinwise::draw
