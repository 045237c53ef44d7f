// The engine's door. The solvers of one table propose; the checkers dispose.
#pragma once

#include <deque>
#include <optional>

#include "base/budget.hpp"
#include "base/option.hpp"
#include "coinwise/weigh.hpp"
#include "weigh/check/certificate.hpp"
#include "weigh/check/kernel/bound.hpp"

namespace coinwise::weigh {

struct Solution::Record {
    Puzzle puzzle;
    std::optional<std::uint64_t> within;  // these three, as they were asked
    std::optional<Weighing> opening;
    Log given;
    std::shared_ptr<const Certificate> certificate;  // if `certified`
    std::deque<Refuted> refuted;                     // if `bound_checked`, all that the kernel used
    bool was_stopped = false;                        // by the time limit or the user
    std::string past_limit;                          // why no search could run, if none could
};

/// In the order of Status.
inline constexpr std::string_view status_words = "optimal impossible bounded";

inline std::string_view word_for(Status status) {
    return nth_word(status_words, static_cast<std::size_t>(status));
}

/// How several fakes, or lies, are dealt with at any size. docs/results.md describes each.
enum class Method : std::uint8_t { none, two_fakes, blocks, splitting, lies };

Method method_for(const Puzzle& puzzle);

/// The public `solve`, but for the words of its proof.
Solution find_solution(const Puzzle& puzzle, const SolveOptions& options);

/// The same for a table of many: only small constructions are replayed.
Solution solve_for_count(const Puzzle& puzzle, const SolveOptions& options);

/// What a moment's work can tell about the way on from `given`. It counts steps, not time, so the
/// answer repeats. The strategy may be null or not the best, and the bound may be weak and is not
/// checked. Throws OutOfTime.
Solution assess(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> within = {},
                const Budget& budget = {});

/// The best bound that takes no search; but if plain counting rules out `about` weighings, the
/// proof of just that, which is easier to follow. Throws OutOfTime.
Argument plain_bound(const Puzzle& puzzle, const Log& given,
                     std::optional<std::uint64_t> about = {}, const Budget& budget = {});

/// Puts a bound to the kernel, and gives the status that it earns beside a checked strategy of so
/// many `weighings`, or beside none. The result holds no strategy.
Solution judged(const Puzzle& puzzle, const Log& given, Argument proof,
                std::optional<std::uint64_t> weighings, std::optional<std::uint64_t> within = {},
                const Budget& budget = {});

/// A plan for so few coins is listed in order of address. A larger one follows its rule.
inline constexpr Coin most_sorted_coins = 121;

}  // namespace coinwise::weigh
