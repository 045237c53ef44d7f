// The solvers that need no search over the cases: the rules, and the stopgap.
#include <algorithm>

#include "weigh/solve/find/state.hpp"
#include "weigh/solve/rules/one_fake.hpp"
#include "weigh/solve/rules/one_fake_plan.hpp"
#include "weigh/solve/rules/one_pan.hpp"
#include "weigh/solve/rules/splitting.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

bool is_quick_to_replay(Task& task, const Found& found) {
    const std::uint64_t cases = count_cases(task.puzzle);
    if (cases > most_replayed) return false;
    if (task.puzzle.lies == 0 || found.strategy->plan() == nullptr) {
        return task.endings() <= most_replayed;
    }
    // A plan may be far longer than the bound, and each row is one more chance to lie.
    const auto ways = strings_per_case(static_cast<int>(task.puzzle.lies),
                                       static_cast<unsigned>(found.weighings));
    return cases <= limits::compared_cases && ways <= most_replayed / cases;
}

/// What is left of a strategy after some results.
class Continuation final : public Strategy {
public:
    Continuation(std::shared_ptr<const Strategy> whole, std::vector<Result> so_far)
        : whole_(std::move(whole)), so_far_(std::move(so_far)) {}

    std::optional<Weighing> next(std::span<const Result> results) const override {
        std::vector<Result> all = so_far_;
        all.insert(all.end(), results.begin(), results.end());
        return whole_->next(all);
    }

private:
    std::shared_ptr<const Strategy> whole_;
    std::vector<Result> so_far_;
};

}  // namespace

void take_rule(Task& task, Solution& best, Found found) {
    if (task.options.replay == true) {
        take_unreplayed(best, found);
        task.adopt(best, found);
    } else if (task.replays_rules && is_quick_to_replay(task, found)) {
        task.adopt(best, found, Budget());
    } else {
        take_unreplayed(best, std::move(found));
    }
}

bool suits_balance_rule(Task& task, const Solution& /*best*/) {
    const Puzzle& puzzle = task.puzzle;
    return is_one_fake(puzzle) && !task.options.opening &&
           task.options.minimise == Minimise::worst &&
           (!puzzle.planned || (task.options.given.empty() && puzzle.goal != Goal::direction));
}

void by_balance_rule(Task& task, Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    if (!puzzle.planned) {
        const auto rule = std::make_shared<OneFakeRule>(puzzle, task.options.given);
        best.proof = rule->counts().proof();
        take_rule(task, best, {rule, rule->counts().length()});
        return;
    }
    const auto plan = std::make_shared<OneFakePlan>(puzzle);
    best.proof = plan->proof();
    Found found{plan, plan->length()};
    if (puzzle.coins <= most_sorted_coins) {
        found.strategy = std::make_shared<ListedPlan>(sorted_by_address(*plan, puzzle.coins));
    }
    take_rule(task, best, found);
}

bool suits_one_pan_rule(Task& task, const Solution& /*best*/) {
    return is_one_fake_on_one_pan(task.puzzle, task.options.given) && !task.options.opening &&
           task.options.minimise == Minimise::worst;
}

void by_one_pan_rule(Task& task, Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const auto rule = std::make_shared<HeapRule>(puzzle, task.options.given);
    best.proof = rule->proof();
    if (!puzzle.planned) return take_rule(task, best, {rule, rule->length()});
    const auto plan = std::make_shared<DigitPlan>(puzzle);
    take_rule(task, best, {plan, plan->length()});
}

// After a log there is a strategy only if the log has kept to it.
void take_rule_from_start(Task& task, Solution& best, const Found& whole) {
    const Log& given = task.options.given;
    if (given.empty()) {
        take_unreplayed(best, whole);
        if (task.options.replay != false) take_rule(task, best, whole);
        return;
    }
    std::vector<Result> results;
    for (const Observation& seen : given) {
        if (whole.strategy->next(results) != tidied(seen.weighing)) return;
        results.push_back(seen.result);
    }
    take_unreplayed(best, {std::make_shared<Continuation>(whole.strategy, std::move(results)),
                           whole.weighings - given.size()});
}

void by_splitting_rule(Task& task, Solution& best) {
    by_counting(task, best);
    if (task.is_met(best)) return;
    const auto rule = std::make_shared<SplittingRule>(task.puzzle);
    take_rule_from_start(task, best, {rule, rule->length()});
}

// Time has run out, so it may take only a moment, or a little longer if it is to be saved. Past
// that the bound stands alone.
void by_stopgap(Task& task, Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    if (!puzzle.weights.empty()) {
        if (task.past_limit.empty()) by_comparing(task, best);
        return;
    }
    if (take_whole_answer(task, best)) return;
    const std::uint64_t width = std::max<std::size_t>(widest_case(puzzle), 2);
    std::uint64_t most = task.options.to_save ? limits::planned_cases : 300'000 / width;
    if (puzzle.lies > 0) most = std::min(most, limits::compared_cases);
    if (count_cases(puzzle) > most || !(suits_finders(puzzle) || suits_even_splits(task, best))) {
        return;
    }
    try {
        const std::uint64_t steps = (has_two_pans(puzzle) ? 6'000'000 : 200'000'000) / width;
        const Budget no_deadline;
        Effort effort(no_deadline, task.options.to_save ? 30 * limits::planned_cases : steps);
        by_even_splits(task, best, effort);
    } catch (const OutOfSteps&) {
        return;
    }
}

}  // namespace coinwise::weigh
