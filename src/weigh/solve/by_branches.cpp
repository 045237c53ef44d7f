// The solvers that take the branches of a weighing on a balance one by one: because the user chose
// it, or because the cases above it are too many to list.
#include <algorithm>
#include <array>

#include "weigh/model/steps.hpp"
#include "weigh/solve/find/splitter.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

/// A strategy too large to keep. The search is repeatable, so it is found again when wanted.
class Regrown final : public Strategy {
public:
    using Recipe = std::function<std::shared_ptr<const Strategy>()>;

    explicit Regrown(Recipe recipe) : recipe_(std::move(recipe)) {}

    std::optional<Weighing> next(std::span<const Result> results) const override {
        return recipe_()->next(results);
    }

    void stream(StepSink& sink, std::size_t depth, Result after) const override {
        recipe_()->stream(sink, depth, after);
    }

private:
    Recipe recipe_;
};

/// Every case goes down one of the branches, so if they were all replayed then so was the whole.
Solution forked(const Weighing& weighing, const std::array<Solution, 3>& branches) {
    Solution whole{.weighings = 0, .replayed = true};
    Fork::Branches strategies;
    for (std::size_t i = 0; i < 3; ++i) {
        if (!branches[i].strategy) return {};
        strategies[i] = branches[i].strategy;
        whole.weighings = std::max(*whole.weighings, *branches[i].weighings + 1);
        whole.replayed = whole.replayed && branches[i].replayed;
    }
    whole.strategy = std::make_shared<Fork>(weighing, std::move(strategies));
    return whole;
}

/// Searches and checks one part, and keeps only the recipe for its tree.
Solution solve_and_forget(const Task& whole, const Log& given, std::uint64_t enough) {
    const auto solve = [puzzle = whole.puzzle, given, enough, jobs = whole.options.jobs](
                           const Budget& budget, bool checks) {
        Task task(puzzle, {.jobs = jobs, .given = given}, budget);
        task.enough = enough;
        task.rounds = 4;
        task.checks = checks;
        return take_turns(task, false);
    };
    std::string name = "part ";
    for (const Observation& seen : given) name += "LR="[index_of(seen.result)];
    Solution part = solve(whole.budget.reporting_as(name), true);
    whole.budget.check();  // an interrupted search could not be repeated
    if (part.strategy) {
        part.strategy = std::make_shared<Regrown>([=] { return solve(Budget(), false).strategy; });
    }
    return part;
}

Solution grow_parts(const Task& whole, const Log& given, std::uint64_t enough,
                    std::uint64_t most_cases, std::uint64_t seed) {
    whole.budget.check();
    const Remaining remaining(whole.puzzle, given);
    if (remaining.count() <= most_cases) return solve_and_forget(whole, given, enough);
    if (enough > 0) --enough;
    const Weighing weighing = split_classes(remaining, power_of_three(enough), seed, whole.budget);
    std::array<Solution, 3> branches;
    for (const Result result : all_results) {
        branches[index_of(result)] = grow_parts(whole, extended(given, weighing, result), enough,
                                                most_cases, child_seed(seed, index_of(result)));
    }
    return forked(weighing, branches);
}

}  // namespace

std::uint64_t most_listed(const Puzzle& puzzle) {
    return limits::listed_fakes / std::max<std::size_t>(widest_case(puzzle), 2);
}

void by_branches_of_opening(Task& task, Solution& best) {
    const Weighing& opening = *task.options.opening;
    std::array<Solution, 3> branches;
    best.proof.follows_opening = true;
    for (const Result result : all_results) {
        Task rest = task.after(opening, result);
        rest.enough = best.proof.lower_bound() - 1;  // no branch gains by being quicker
        Argument proof = (branches[index_of(result)] = take_turns(rest, true)).proof;
        proof.follows_opening = true;
        proof.after = result;
        if (proof.kind == ProofKind::inseparable) {
            best.proof = std::move(proof);
            return;
        }
        if (proof.lower_bound() > best.proof.lower_bound()) best.proof = std::move(proof);
    }
    Solution whole = forked(opening, branches);
    whole.proof = std::move(best.proof);
    best = std::move(whole);
}

Turn start_in_parts(Task& task, std::uint64_t most_cases) {
    return [&task, most_cases](Solution& best, unsigned round) {
        const std::uint64_t enough = std::max(best.proof.lower_bound(), task.enough);
        const Solution tree = grow_parts(task, task.options.given, enough, most_cases, round);
        if (!tree.strategy || (best.strategy && tree.weighings > best.weighings)) return true;
        best.certified = best.certified && tree.weighings == best.weighings;
        take_unreplayed(best, {tree.strategy, *tree.weighings});
        best.replayed = tree.replayed;
        return true;
    };
}

}  // namespace coinwise::weigh
