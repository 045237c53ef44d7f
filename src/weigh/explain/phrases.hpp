// Sentences that several reports share.
#pragma once

#include <cstdint>
#include <string>

#include "weigh/formats/faults.hpp"

namespace coinwise::weigh {

/// What a printed strategy has filled in. A handout keeps the shape, and leaves out the rest.
enum class Shown : std::uint8_t { everything, opening, nothing };

/// Whether a step after so many weighings is left for the pupil.
constexpr bool is_blank(Shown shown, std::size_t depth) {
    return shown == Shown::nothing || (shown == Shown::opening && depth > 0);
}

/// "two", for a count that stands beside other numbers or starts a sentence. Past twelve, digits.
std::string in_letters(std::uint64_t count);

/// The puzzle in a few sentences, so that every verdict can state what it assumed.
std::string describe(const Setup& setup);

/// The same for someone who has nothing else, so with any cases that it lists.
std::string statement_of(const Setup& setup);

/// One sentence that names cases which no weighing tells apart.
std::string inseparable_sentence(const Setup& setup, const std::vector<Case>& cases);

/// "9 coins in 2 weighings", or on a handout "A puzzle with 9 coins".
std::string page_title(const Puzzle& puzzle, std::uint64_t weighings, Shown shown);

/// "57/20 (2.85)", "3".
std::string average_text(const Average& average);

/// How to read a tree, and how to read a plan's table of results.
std::string key_to(const Puzzle& puzzle);
std::string key_to_decoding(const Puzzle& puzzle);

/// The same above a printed strategy, where a handout first says what to fill in.
std::string guide_to_tree(const Puzzle& puzzle, Shown shown);
std::string guide_to_plan(const Puzzle& puzzle, Shown shown);

/// "L", "R" or "="; "Y" or "N"; or a reading.
std::string letter_for(Result result);

/// "the left pan goes down".
std::string happening(Result result);

}  // namespace coinwise::weigh
