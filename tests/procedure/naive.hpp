// Random procedures whose every try is known by construction, and their odds worked out the slow
// way. Throws are strings of the digits 1 to b.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/exact.hpp"
#include "draw/by_hand/procedure.hpp"

namespace coinwise::tests {

using Choice = std::multiset<std::uint32_t>;

struct Ending {
    Choice taken;
    std::optional<std::string> carried;  // set for a restart
};

struct RandomProcedure {
    std::string text;
    std::uint32_t k = 0;
    std::uint32_t sides = 0;
    std::map<std::string, Ending> tries;
};

/// Has no gap or overlap, but may have any other flaw.
RandomProcedure random_procedure(std::uint64_t seed);

struct NaiveOdds {
    std::map<Choice, Fraction> chances;
    Fraction expected;
};

/// Empty if the procedure has a flaw.
std::optional<NaiveOdds> naive_odds(const RandomProcedure& procedure);

struct NaiveDraw {
    Choice chosen;
    std::size_t used = 0;
};

std::optional<NaiveDraw> naive_draw(const RandomProcedure& procedure, const std::string& throws);

/// Reads a procedure from a file called mine.txt.
draw::by_hand::Procedure procedure_of(const std::string& text);

}  // namespace coinwise::tests
