// Putting a proposal to the checker without losing sight of the time.
#include <algorithm>

#include "weigh/check/checker.hpp"
#include "weigh/search/plan_finder.hpp"
#include "weigh/solve/stages.hpp"

namespace coinwise::weigh {

void replay(Proposal& proposal, const Puzzle& puzzle, const Log& given, unsigned jobs,
            const Budget& budget) {
    if (!proposal.strategy) return;
    const Verdict finding = examine(puzzle, *proposal.strategy, given, jobs, budget);
    confirm_solver(finding.valid && finding.weighings == proposal.weighings &&
                   finding.weighings >= proposal.proof.lower_bound());
    proposal.replayed = true;
}

bool stands_by_repetition(const Strategy& strategy, const Puzzle& puzzle, const Log& given,
                          const Budget& budget) {
    constexpr std::uint64_t most_results_compared = 1'000'000'000;
    const auto* plan = dynamic_cast<const RepeatedPlan*>(&strategy);
    const std::uint64_t cases = count_cases(puzzle);
    // A longer log may have ruled out cases, which the plan then need not tell apart.
    if (plan == nullptr || puzzle.lies == 0 || given.size() > puzzle.lies ||
        cases * cases / 2 <= most_results_compared / std::max<std::size_t>(plan->length(), 32)) {
        return false;
    }
    Puzzle honest = puzzle;
    honest.lies = 0;
    confirm_solver(plan->times() > std::size_t{2} * puzzle.lies &&
                   check_plan(honest, plan->once(), {.budget = budget}).valid);
    return true;
}

void vet(Proposal& proposal, const Puzzle& puzzle, const Log& given, unsigned jobs,
         const Budget& budget) {
    if (stands_by_repetition(*proposal.strategy, puzzle, given, budget)) return;
    replay(proposal, puzzle, given, jobs, budget);
}

}  // namespace coinwise::weigh
