#include "weigh/solve/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/options.hpp"
#include "weigh/solve/argument.hpp"
#include "weigh/solve/find/state.hpp"
#include "weigh/solve/hints.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

// Which tasks each solver takes. The finders are those in find/, which move single coins.

bool takes_all(Task& /*task*/, const Solution& /*best*/) {
    return true;
}

bool is_for_average(Task& task, const Solution& /*best*/) {
    return task.options.minimise == Minimise::average;
}

bool is_for_worst(Task& task, const Solution& best) {
    return !is_for_average(task, best);
}

bool is_for_finders(Task& task, const Solution& best) {
    return is_for_worst(task, best) && suits_finders(task.puzzle);
}

bool is_for_no_finder(Task& task, const Solution& best) {
    return is_for_worst(task, best) && !suits_finders(task.puzzle);
}

/// Whether a method for any size goes first: past the cases that the searches take at once, or
/// sooner if that is asked. A hint may follow one after a log.
bool has_method(Task& task, const Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const SolveOptions& options = task.options;
    if (method_for(puzzle) == Method::none || options.opening || !is_for_worst(task, best)) {
        return false;
    }
    if (!options.given.empty()) {
        return task.is_quick &&
               (task.endings() > most_replayed || count_cases(puzzle) > most_replayed);
    }
    // With lies a tree may be too large to save, so a small puzzle is left to the plan finder.
    if (options.to_save && suits_finders(puzzle) && puzzle.lies > 0 &&
        task.cases() <= limits::compared_cases) {
        return false;
    }
    return options.replay == false ||
           task.endings() > (suits_finders(puzzle) ? most_replayed : few_cases);
}

bool has_splitting_rule(Task& task, const Solution& best) {
    return has_method(task, best) && method_for(task.puzzle) == Method::splitting;
}

bool has_certificate(Task& task, const Solution& best) {
    return has_method(task, best) && !has_splitting_rule(task, best);
}

/// Whether no search could better the method in reasonable time.
bool is_past_searches(Task& task, const Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    if (!has_method(task, best) || task.options.replay == true) return false;
    const std::uint64_t most = suits_finders(puzzle) ? most_listed(puzzle) : most_replayed;
    return task.is_quick || puzzle.coins > limits::listed_coins ||
           task.endings() > (puzzle.lies > 0 ? std::min(most, limits::lying_leaves) : most);
}

bool has_many_orders(Task& task, const Solution& /*best*/) {
    return !task.puzzle.weights.empty() && task.cases() > few_cases;
}

bool has_opening_of_tree(Task& task, const Solution& best) {
    return task.options.opening && !is_planned(task.puzzle) && is_for_finders(task, best);
}

/// With many lies a tree is too large to write out, while a plan stays a few lines.
bool needs_plan(Task& task, const Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const auto strings = strings_per_case(static_cast<int>(puzzle.lies),
                                          static_cast<unsigned>(best.proof.lower_bound()));
    return is_for_finders(task, best) &&
           (is_planned(puzzle) ||
            (puzzle.lies > 0 && task.cases() * strings > limits::lying_leaves));
}

bool fits_tree_finder(Task& task, const Solution& best) {
    return is_for_finders(task, best) && !needs_plan(task, best) &&
           (task.cases() <= most_listed(task.puzzle) || !task.puzzle.cases.empty());
}

bool needs_parts(Task& task, const Solution& best) {
    return is_for_finders(task, best) && !needs_plan(task, best) && !fits_tree_finder(task, best) &&
           !wants_simple_weighings(task, best);
}

/// The search on classes is thorough but slow, so a larger puzzle gets even splits first. They
/// are no guide to a goal that asks for less than the fakes.
bool wants_even_splits(Task& task, const Solution& best) {
    const bool is_guide = !answers_are_shared(task.puzzle) || !task.puzzle.cases.empty();
    return is_guide && is_for_no_finder(task, best) && !task.is_quick && !best.strategy &&
           task.endings() > few_cases && suits_even_splits(task, best);
}

Turn start_even_splits(Task& task) {
    if (has_two_pans(task.puzzle) && !task.puzzle.planned) return start_tree_finder(task);
    return [&task](Solution& best, unsigned /*round*/) {
        Effort effort(task.budget);
        by_even_splits(task, best, effort);
        return false;
    };
}

// The limits of the searches, which are looked at before any of them starts.

void require_listable_for_search(const Puzzle& puzzle, bool has_finders) {
    if (has_finders) {
        require_listable(puzzle, limits::cases, "for a search");
        if (is_planned(puzzle)) require_listable(puzzle, limits::planned_cases, "for a plan");
        if (puzzle.lies > 0) require_listable(puzzle, limits::lying_cases, "with lies");
        return;
    }
    if (!puzzle.weights.empty()) require_listable(puzzle, limits::weighed_cases, "for a search");
    require_listable(puzzle, limits::general_cases, "for the search on classes");
    if (is_planned(puzzle) && puzzle.lies > 0) {
        require_listable(puzzle, limits::compared_cases, "for a plan with lies");
    }
}

void require_searchable(Task& task, const Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const std::uint64_t weighings = best.proof.lower_bound();
    if (weighings > limits::weighings) {
        throw LimitError(fmt::format(
            "this puzzle needs more than the limit of {} weighings; use fewer coins or larger pans",
            with_commas(limits::weighings)));
    }
    if (!is_for_finders(task, best)) {
        require_within(task.remaining().suspects().classes.size(), limits::unlike_coins,
                       "coins in listed cases");
        if (is_planned(puzzle)) return;
        const Position& position = task.remaining().suspects().position;
        const std::uint64_t fewest =
            demand_of(task.counts(), position.groups[0], position.sizes).weighings;
        const Demand demand =
            demand_of(task.counts(), position.groups[0], position.sizes, fewest - 1);
        require_within(capped(demand.endings), limits::general_ends,
                       "ends that its tree would need", "use fewer coins, fakes or lies");
        return;
    }
    if (weighings > most_counted_weighings) {
        require_within(task.cases() * weighings, limits::deep_cases, "cases times weighings",
                       "use fewer coins or larger pans");
    }
    if (puzzle.lies > 0 && needs_plan(task, best)) {
        require_listable(puzzle, limits::compared_cases,
                         is_planned(puzzle)
                             ? "for a plan with lies"
                             : "for the plan that stands in for a tree with so many lies");
    }
    if (has_small_pans(puzzle) && needs_parts(task, best)) {  // such cuts barely shrink it
        require_within(task.cases() * std::max<std::size_t>(widest_case(puzzle), 2),
                       limits::listed_fakes, "cases times fakes with a pan capacity",
                       "use fewer coins or fakes");
    }
}

void by_counting_within_limits(Task& task, Solution& best) {
    // The tree finder can list more heavy and light fakes than the search on classes.
    const Puzzle& puzzle = task.puzzle;
    const bool is_listable = has_two_pans(puzzle) && puzzle.cases.empty() && !puzzle.planned &&
                             puzzle.lies == 0 && !has_small_pans(puzzle) &&
                             count_cases(puzzle) <= most_listed(puzzle) &&
                             wants_even_splits(task, best);
    by_counting(task, best);
    if (task.is_quick || is_listable || task.is_met(best)) return;
    require_listable_for_search(task.puzzle, is_for_finders(task, best));
    require_searchable(task, best);
}

void leave_as_it_is(Task& /*task*/, Solution& /*best*/) {}

// The table.

struct Solver {
    bool (*takes)(Task& task, const Solution& best);
    Turn (*start)(Task& task);
    bool is_alone = false;  // if it takes a task, no later solver does
};

template <void (*solve)(Task&, Solution&)>
Turn once(Task& task) {
    return [&task](Solution& best, unsigned /*round*/) {
        solve(task, best);
        return false;
    };
}

/// Those that take a task have turns in this order, round after round, until the bound is met. So
/// whichever can settle the matter does so without long delay. Nine coins go by the first row
/// alone. A plan for two fakes among twelve goes by counting, then by the exhaustive search, which
/// raises the bound, and the plan finder, which shortens the plan.
constexpr std::array solvers = {
    Solver{suits_balance_rule, once<by_balance_rule>, true},
    Solver{suits_one_pan_rule, once<by_one_pan_rule>, true},
    Solver{has_opening_of_tree, once<by_branches_of_opening>, true},
    Solver{suits_lesser_goal_rule, once<by_lesser_goal_rule>},
    Solver{has_splitting_rule, once<by_splitting_rule>},
    Solver{has_certificate, start_certifier},
    Solver{is_past_searches, once<leave_as_it_is>, true},
    Solver{takes_all, once<by_counting_within_limits>},
    Solver{is_for_average, start_average_search, true},
    Solver{has_many_orders, once<by_comparing>},
    Solver{wants_even_splits, start_even_splits},
    Solver{is_for_no_finder, start_even_search},
    Solver{is_for_worst, start_exhaustive_search},
    Solver{wants_simple_weighings, start_simple_search},
    Solver{needs_plan, start_plan_finder},
    Solver{fits_tree_finder, start_tree_finder},
    Solver{needs_parts, [](Task& task) { return start_in_parts(task, most_listed(task.puzzle)); }},
};

void play_rounds(Task& task, Solution& best) {
    std::vector<Turn> turns;
    for (const Solver& solver : solvers) {
        if (!solver.takes(task, best)) continue;
        if (Turn turn = solver.start(task); turn(best, 0)) turns.push_back(std::move(turn));
        if (task.is_met(best)) return;
        if (solver.is_alone) break;
    }
    for (unsigned round = 1; round < task.rounds && !turns.empty(); ++round) {
        task.budget.check();
        task.budget.report(fmt::format(
            "at least {}{}; round {}", best.proof.lower_bound(),
            best.weighings ? fmt::format(", at most {}", *best.weighings) : "", round + 1));
        for (auto turn = turns.begin(); turn != turns.end();) {
            turn = (*turn)(best, round) ? turn + 1 : turns.erase(turn);
            if (task.is_met(best)) return;
        }
    }
}

/// Gives the solution its status, once the kernel has followed its bound or time has run out. It
/// does a moment's work even then.
Solution concluded(Task& task, Solution solution) {
    const SolveOptions& options = task.options;
    const Argument& proof = solution.proof;
    const BoundClaim claim{proof.lower_bound(), proof.inseparable, options.given, options.opening};
    Solution::Record record{task.puzzle, options.within, options.opening, options.given};
    record.was_stopped = task.budget.spent();
    record.past_limit = task.past_limit;
    if (solution.certified) record.certificate = solution.record->certificate;
    try {
        if (proof.kind == ProofKind::exhaustive) task.budget.report("checking the bound");
        Effort effort(task.budget, Effort::unlimited, 3'000'000);
        std::optional<Search> for_worst;
        Search& search = options.minimise == Minimise::worst
                             ? task.search()
                             : for_worst.emplace(task.counts(), Minimise::worst);
        BoundChecker checker(task.counts());
        if (checker.first_gap(claim, hints_from_search(search, checker, effort), effort)) {
            throw std::logic_error("the checker rejected the solver's bound");
        }
        solution.bound_checked = !proof.is_about_average();
        record.refuted = checker.listed();
    } catch (const OutOfTime&) {   // NOLINT(bugprone-empty-catch): the bound stays unchecked
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
    }
    const std::optional<Status> status = award(claim, solution.weighings, options.within);
    confirm_solver(status.has_value());
    solution.status = *status;
    solution.lower_bound = claim.fewest;
    solution.record = std::make_shared<Solution::Record>(std::move(record));
    if (status == Status::impossible) {
        return {.lower_bound = claim.fewest,
                .proof = proof,
                .bound_checked = solution.bound_checked,
                .record = solution.record};
    }
    if (const auto average = solution.average) {  // its bound rests on the search
        if (!solution.average_bound) solution.average_bound = {average->cases, average->cases};
        const bool is_within = solution.weighings <= options.within.value_or(UINT64_MAX);
        solution.status =
            is_within && average == solution.average_bound ? Status::optimal : Status::bounded;
    }
    return solution;
}

Task task_of(const Puzzle& puzzle, const SolveOptions& options) {
    validate(puzzle);
    validate(puzzle, options.opening ? extended(options.given, *options.opening,
                                                possible_results(puzzle, {}).front())
                                     : options.given);
    const auto refuse_average = [&](bool is_given, const Option& other, std::string_view why) {
        refuse_together(is_given && options.minimise == Minimise::average,
                        mention(option::minimise, "average"), mention(other), why);
    };
    refuse_average(puzzle.claim.has_value(), option::claim, "only one case is weighed");
    refuse_average(puzzle.planned, option::planned, "a plan always takes as long");
    refuse_average(puzzle.lies > 0, option::lies, "nothing says how likely a lie is");
    if (options.replay == true) require_listable(puzzle, limits::cases, "for a replay");
    return {puzzle, options, Budget(options.time_limit, options.stop, options.progress)};
}

Task quick_task(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> within,
                const Budget& budget) {
    Task task(puzzle, {.within = within, .jobs = 1, .given = given}, budget);
    task.is_quick = true;
    task.replays_rules = false;
    return task;
}

/// By a rule if there is one, and else by counting.
Solution without_search(Task& task) {
    Solution best;
    if (suits_balance_rule(task, best)) {
        by_balance_rule(task, best);
    } else if (suits_one_pan_rule(task, best)) {
        by_one_pan_rule(task, best);
    } else if (suits_lesser_goal_rule(task, best)) {
        by_lesser_goal_rule(task, best);
    } else {
        by_counting(task, best);
    }
    return best;
}

/// How many rounds take only a moment, if any do.
unsigned quick_rounds(Task& task, const Solution& plain) {
    const Puzzle& puzzle = task.puzzle;
    if (has_method(task, plain)) return 1;
    if (!suits_finders(puzzle)) {
        return count_cases(puzzle) <= most_replayed / (1 + 100 * puzzle.lies * puzzle.lies) ? 5 : 0;
    }
    const std::uint64_t least = plain.proof.lower_bound();
    const std::uint64_t leaves = task.cases() * strings_per_case(static_cast<int>(puzzle.lies),
                                                                 static_cast<unsigned>(least));
    if (puzzle.coins > limits::listed_coins || task.cases() > most_replayed ||
        leaves * least > 20 * most_replayed ||
        (is_planned(puzzle) && leaves > most_replayed / 10)) {
        return 0;
    }
    return leaves < 5'000 ? 7 : 1;
}

}  // namespace

Method method_for(const Puzzle& puzzle) {
    const std::size_t widest = widest_case(puzzle);
    if (!suits_certificates(puzzle) || widest == puzzle.coins) return Method::none;
    if (puzzle.lies > 0) {
        const bool is_in_reach =
            puzzle.direction < Direction::unknown || puzzle.lies <= limits::either_way_lies;
        return is_in_reach && names_the_one_fake(puzzle) ? Method::lies : Method::none;
    }
    if (widest < 2 || answers_are_shared(puzzle) || puzzle.direction > Direction::unknown) {
        return Method::none;
    }
    if (!has_two_pans(puzzle)) return widest == 2 ? Method::blocks : Method::splitting;
    if (widest == 2 && puzzle.fakes == 2 && puzzle.direction < Direction::unknown) {
        return Method::two_fakes;
    }
    const bool has_room = puzzle.coins > std::uint64_t{2} * widest;
    return widest <= limits::block_fakes && has_room ? Method::blocks : Method::none;
}

bool suits_even_splits(Task& task, const Solution& /*best*/) {
    const Puzzle& puzzle = task.puzzle;
    if (puzzle.claim || has_weights(puzzle)) return false;
    if (!has_two_pans(puzzle)) return !task.options.opening;
    // They may have to tell any two cases apart, which a balance can if some coin is genuine in
    // both.
    return task.counts().cases_are_answers() || puzzle.coins > 2 * widest_case(puzzle) ||
           puzzle.spare > 0;
}

Solution take_turns(Task& task, bool must_have_strategy) {
    Solution best;
    try {
        play_rounds(task, best);
    } catch (const OutOfTime&) {
        if (task.is_quick) throw;
    } catch (const LimitError& limit) {
        // The bound alone is an answer, but not to one who wants an average or a file.
        const bool has_bound =
            best.proof.kind != ProofKind::trivial && best.proof.lower_bound() <= limits::weighings;
        if (!best.strategy && (!has_bound || task.options.to_save || is_for_average(task, best))) {
            throw;
        }
        task.past_limit = message_of(limit);
    }
    if (must_have_strategy && !best.strategy && !task.is_refuted(best)) by_stopgap(task, best);
    return best;
}

Solution find_solution(const Puzzle& puzzle, const SolveOptions& options) {
    Task task = task_of(puzzle, options);
    return concluded(task, take_turns(task, true));
}

Solution solve_for_count(const Puzzle& puzzle, const SolveOptions& options) {
    Task task = task_of(puzzle, options);
    task.replays_rules = puzzle.coins <= most_sorted_coins;
    return concluded(task, take_turns(task, true));
}

Solution assess(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> within,
                const Budget& budget) {
    Task task = quick_task(puzzle, given, within, budget);
    Solution best = without_search(task);
    try {
        task.rounds = task.is_met(best) ? 0 : quick_rounds(task, best);
        if (task.rounds > 0) best = take_turns(task, false);
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): the plain bound stands
    }
    best.lower_bound = best.proof.lower_bound();
    best.status = award({best.lower_bound, best.proof.inseparable}, best.weighings, {}).value();
    return best;
}

Argument plain_bound(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> about,
                     const Budget& budget) {
    Task task = quick_task(puzzle, given, {}, budget);
    Argument proof = without_search(task).proof;
    if (!about || proof.kind == ProofKind::inseparable || !suits_finders(puzzle) ||
        sharing_of(puzzle) != Sharing::none || task.cases() <= power_of_three(*about)) {
        return proof;
    }
    return {ProofKind::counting, *about, task.cases(), task.cases(), power_of_three(*about)};
}

Solution judged(const Puzzle& puzzle, const Log& given, Argument proof,
                std::optional<std::uint64_t> weighings, std::optional<std::uint64_t> within,
                const Budget& budget) {
    Task task(puzzle, {.within = within, .given = given}, budget);
    return concluded(task, {.weighings = weighings, .proof = std::move(proof)});
}

}  // namespace coinwise::weigh
