// What the solvers share: the question, when to stop, and the checker that has the last word on
// each strategy. solver.cpp holds the table of them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "weigh/solve/remaining.hpp"
#include "weigh/solve/search.hpp"

namespace coinwise::weigh {

/// A strategy by rule or certificate is replayed up to this many cases; more would not be "at
/// once".
inline constexpr std::uint64_t most_replayed = 100'000;

/// Up to so many cases the exact search goes first: it takes coins in order, which reads well.
inline constexpr std::uint64_t few_cases = 250;

class Task {
public:
    /// The puzzle must outlive it.
    Task(const Puzzle& to_solve, SolveOptions asked, Budget limit);

    /// The same after one more weighing, with all that the search has learnt.
    Task after(const Weighing& weighing, Result result) const;

    const Puzzle& puzzle;
    SolveOptions options;
    Budget budget;
    std::uint64_t enough = 0;      // a strategy that takes no more will do
    unsigned rounds = UINT32_MAX;  // of turns
    bool is_quick = false;         // it wants a moment's work, and is refused nothing for its size
    bool replays_rules = true;
    bool checks = true;      // false only to find again what was checked before
    std::string past_limit;  // the message of one that has ended the searches

    Counts& counts() const { return *counts_; }
    Search& search() const { return *search_; }
    const Remaining& remaining();
    std::uint64_t cases() { return capped(remaining().count()); }

    /// The cases, each counted for every way to lie in as many weighings as counting asks.
    std::uint64_t endings();

    /// The search's entry for this task. Requires cases that are not settled.
    const Search::Root& root();

    /// A strategy of so many weighings would end the work.
    std::uint64_t sufficient(const Solution& best) const;

    bool is_refuted(const Solution& best) const;
    bool is_met(const Solution& best) const;

    /// Replays a strategy as soon as it is found, so that none is left to check when time runs out,
    /// and keeps it unless `best` has a shorter one. Returns whether there was a strategy. If time
    /// runs out during the check, `best` stays as it was.
    bool adopt(Solution& best, const Found& found) const { return adopt(best, found, budget); }
    bool adopt(Solution& best, const Found& found, const Budget& limit) const;

private:
    std::shared_ptr<Counts> counts_;
    std::shared_ptr<Search> search_;
    std::optional<Remaining> remaining_;
    std::optional<Search::Root> root_;
};

/// For a strategy that stands by its construction or its certificate.
void take_unreplayed(Solution& best, Found found);

/// A solver's work in one round, on the best solution so far. Each round may take some times the
/// steps of the last. Returns whether it wants another turn. Throws OutOfTime.
using Turn = std::function<bool(Solution& best, unsigned round)>;

/// The best that the table of solvers finds, with a stopgap if it `must_have_strategy`.
Solution take_turns(Task& task, bool must_have_strategy);

// rules/by_rule.cpp
bool suits_balance_rule(Task& task, const Solution& best);
bool suits_one_pan_rule(Task& task, const Solution& best);
void by_balance_rule(Task& task, Solution& best);
void by_one_pan_rule(Task& task, Solution& best);
void by_splitting_rule(Task& task, Solution& best);
void by_stopgap(Task& task, Solution& best);

/// A rule is replayed if that is quick, or was asked for.
void take_rule(Task& task, Solution& best, Found found);

/// The same for one that knows of no given weighings.
void take_rule_from_start(Task& task, Solution& best, const Found& whole);

// rules/lesser_goals.cpp
bool suits_lesser_goal_rule(Task& task, const Solution& best);
void by_lesser_goal_rule(Task& task, Solution& best);

/// To find every fake answers any goal. Returns whether a moment's work does that.
bool take_whole_answer(Task& task, Solution& best);

// rules/comparing.cpp
void by_comparing(Task& task, Solution& best);

// certify/by_certificate.cpp
Turn start_certifier(Task& task);

// by_counting.cpp
void by_counting(Task& task, Solution& best);

// by_search.cpp
bool wants_simple_weighings(Task& task, const Solution& best);
Turn start_exhaustive_search(Task& task);
Turn start_even_search(Task& task);
Turn start_simple_search(Task& task);
Turn start_average_search(Task& task);

// find/

/// Whether the finders can stand in for the search on classes, if each case is taken for an answer.
bool suits_even_splits(Task& task, const Solution& best);

/// A quick plan; or on one pan, unless a plan is asked, a tree. Past a limit it adds nothing.
void by_even_splits(Task& task, Solution& best, Effort& effort);
Turn start_tree_finder(Task& task);
Turn start_plan_finder(Task& task);
void add_quick_plan(Task& task, Solution& best, Effort& effort);

// by_branches.cpp

/// The most cases that are listed in one piece.
std::uint64_t most_listed(const Puzzle& puzzle);

void by_branches_of_opening(Task& task, Solution& best);
Turn start_in_parts(Task& task, std::uint64_t most_cases);

}  // namespace coinwise::weigh
