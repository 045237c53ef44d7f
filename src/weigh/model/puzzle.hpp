// The one model. A puzzle is a set of cases, each with its right answers, and a scale; every option
// changes only those. It counts its cases without listing them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "weigh/model/answers.hpp"

namespace coinwise::weigh {

/// Throws Error if the puzzle contradicts itself or is past a limit on coins, fakes or lies.
void validate(const Puzzle& puzzle);

/// Throws Error if the log is too long or holds an illegal weighing.
void validate(const Puzzle& puzzle, const Log& log);

/// Whether it is to find two fakes of a known direction on an honest balance, with no rule that a
/// certificate might break. That is solved at any size.
bool is_two_fakes(const Puzzle& puzzle);

/// Whether many cases may have the same answer, so that a tree can be far smaller than they are.
bool answers_are_shared(const Puzzle& puzzle);

/// Whether a case of a puzzle that lists none may have so many heavy and light fakes.
bool allows_signs(Direction direction, std::size_t heavy, std::size_t light);

/// The most heavy fakes in any case, or the most light ones.
std::size_t most_fakes_that_are(Direction way, const Puzzle& puzzle);

/// The most fakes in any case.
std::size_t widest_case(const Puzzle& puzzle);

/// The number of cases, stopping at the largest 64-bit number.
std::uint64_t count_cases(const Puzzle& puzzle);

/// Throws LimitError, with the count, if there are more cases than `limit` or too many coins to
/// list them. `purpose` ends the phrase "past the limit of N ...".
void require_listable(const Puzzle& puzzle, std::uint64_t limit, std::string_view purpose);

}  // namespace coinwise::weigh
