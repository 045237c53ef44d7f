// What a log says, and what to weigh next.
#pragma once

#include <optional>

#include "coinwise/weigh.hpp"
#include "weigh/model/proof.hpp"
#include "weigh/model/puzzle.hpp"

namespace coinwise::weigh {

/// The cases that a log leaves, at a glance.
struct Standing {
    Uint128 count = 0;
    std::optional<Answer> answer;  // once they agree on one
    std::vector<Case> rivals;      // otherwise some that disagree, unless a genuine coin is asked
};

Standing standing_after(const Puzzle& puzzle, const Log& log);

/// A case that fits the log and in which `claim` is false.
std::optional<Case> case_against(const Puzzle& puzzle, const Log& log, const Answer& claim);

/// A deduction with what it takes to explain it.
struct Deduced {
    Standing standing;
    std::vector<Case> cases;            // those left, or some of them if there are very many
    std::optional<Weighing> next;       // a best next weighing, if that is quick to find
    std::vector<std::size_t> conflict;  // if no case is left, the log's entries that conflict
    Proposal outlook;                   // for the weighings still to come
};

Deduced deduce_fully(const Puzzle& puzzle, const Log& log);

/// The results that leave the most still to do, so that luck never wins. With a `secret` case they
/// are the hardest of those that the secret allows: the truth, unless there are lies to spend.
std::vector<Result> hardest_results(const Puzzle& puzzle, const Log& log, const Weighing& weighing,
                                    const std::optional<Case>& secret = {});

/// The first point on a failing branch from which it could no longer succeed.
struct Misstep {
    std::size_t made = 0;  // weighings of the path before that point
    std::uint64_t left = 0;
    Proof proof;
};

/// `allowed` is how many weighings the strategy had in all.
std::optional<Misstep> first_misstep(const Puzzle& puzzle, const Log& given, const Log& path,
                                     std::uint64_t allowed);

}  // namespace coinwise::weigh
