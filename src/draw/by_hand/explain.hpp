// A procedure in words: the small phrases, what it costs, and how it was followed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/exact.hpp"
#include "coinwise/draw_by_hand.hpp"
#include "draw/by_hand/procedure.hpp"
#include "text/document.hpp"

namespace coinwise::draw::by_hand {

/// "flip" or "roll".
std::string_view throw_word(std::uint32_t sides);

/// "a coin", "a 6-sided die".
std::string thrower_name(std::uint64_t sides);

/// The procedure's own board, else rows of ten. Empty if that would be too large to look at.
std::vector<Numbers> board_of(const Procedure& procedure);

/// The board in a fixed-width font, with brackets round the numbers that are `marked`.
std::string board_listing(const std::vector<Numbers>& board, const Numbers& marked);

/// The one number that each alternative takes, or nothing if the fork is not as plain as that.
Numbers single_numbers(const Procedure& procedure, const Fork& fork);

/// Whether each number is one more than the last.
bool is_run(const Numbers& numbers);

struct LeastThrows {
    Fraction throws;
    bool exact = true;  // else right to 20 decimals: the fraction would run to thousands of digits
};

LeastThrows least_throws(const BigInt& outcomes, std::uint32_t sides);

/// "7.095 flips (149/21)", with the fraction only where it is exact and short.
std::string spell_average(const Fraction& throws, std::uint32_t sides, bool exact = true);

/// "The first try finishes 63 times in 64."
std::string first_try_sentence(const Fraction& chance);

/// The average and the optimum. Only a `fair` procedure is said to reach it.
std::string cost_sentence(const Fraction& expected, const LeastThrows& least, std::uint32_t sides,
                          bool fair = true);

/// Every step, and if the draw is undecided, what the next throw is for.
Document procedure_story(const Procedure& procedure, const Trail& progress);

/// Only what the latest throw brought about, for someone who throws one at a time.
Document procedure_state(const Procedure& procedure, const Trail& progress);

/// Reads and checks `text`. Throws Error if it is not for k of n with that many `sides`, and
/// UnfairProcedure if it is unfair.
ProcedureSource fair_procedure(std::string name, std::string text, std::uint64_t k, std::uint64_t n,
                               std::uint64_t sides);

}  // namespace coinwise::draw::by_hand
