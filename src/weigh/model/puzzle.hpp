// The one model. A puzzle is a set of cases, each with its right answers, and a scale; every option
// changes only those. It counts its cases without listing them.
#pragma once

#include <cstdint>
#include <string>

#include "base/option.hpp"
#include "weigh/model/answers.hpp"

namespace coinwise::weigh {

/// Throws Error, which names the two options, if they are `both` given.
void refuse_together(bool both, const std::string& one, const std::string& other,
                     std::string_view why);

/// Throws Error if the puzzle contradicts itself or is past a limit on coins, fakes or lies.
void validate(const Puzzle& puzzle);

/// Throws Error if the log is too long or holds an illegal weighing.
void validate(const Puzzle& puzzle, const Log& log);

/// Throws Error unless so many weights are one for each coin.
void require_weight_each(const Puzzle& puzzle, std::size_t weights);

/// Throws Error unless the puzzle has that case.
void require_case(const Puzzle& puzzle, const Case& fakes, const Option& given_as);

/// Whether its cases are just so many fakes among the coins, and it has no claim. Rules and
/// certificates are only for such.
inline bool seeks_fakes(const Puzzle& puzzle) {
    return puzzle.cases.empty() && puzzle.weights.empty() && !puzzle.claim;
}

/// A claim is proved by a plan. On an honest scale that costs nothing, as every result is known.
inline bool is_planned(const Puzzle& puzzle) {
    return puzzle.planned || puzzle.claim;
}

/// Whether a certificate can say a strategy for it: a tree, on a balance or a test, where only the
/// numbers of coins matter and no rule limits a pan.
bool suits_certificates(const Puzzle& puzzle);

/// Whether there is at most one fake, and the answer says which coin it is.
bool names_the_one_fake(const Puzzle& puzzle);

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
