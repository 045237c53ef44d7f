// The first bound of every task: the strongest argument that takes no search.
#include <utility>

#include "weigh/model/steps.hpp"
#include "weigh/solve/argument.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

Argument count_after_opening(Task& task) {
    const Suspects& suspects = task.remaining().suspects();
    Dealer dealer(task.counts().key());
    dealer.deal(task.remaining().kinds(), load_of(suspects.classes, *task.options.opening).load);
    Argument hardest{.cases = task.cases()};
    Effort effort(task.budget, Effort::unlimited, 3'000'000);
    Position left{dealer.sizes()};
    for (const Result result : dealer.results()) {
        const Group& group = left.groups.emplace_back(dealer.fitting(result));
        effort.spend(task.puzzle.lies > 0 ? dealer.pieces() : group.size());
        // A plan's groups count together, if they are few enough to hold.
        if (is_planned(task.puzzle) && result != dealer.results().back() &&
            left.groups.size() < 3) {
            continue;
        }
        Argument argument = strongest_count(task.counts(), left);
        left.groups.clear();
        if (argument.lower_bound() <= hardest.lower_bound()) continue;
        hardest = std::move(argument);
        if (!is_planned(task.puzzle)) hardest.after = result;
    }
    hardest.follows_opening = true;
    return hardest;
}

/// Its table counts cases, so each must be an answer, or a twin on an honest scale.
bool suits_first_weighing_table(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    const bool has_twins = puzzle.goal == Goal::coins && puzzle.direction >= Direction::unknown;
    return has_two_pans(puzzle) && seeks_fakes(puzzle) && !answers_are_shared(puzzle) &&
           !puzzle.adjacent && task.options.given.empty() && !task.options.opening &&
           task.options.minimise == Minimise::worst &&
           (!has_twins || (puzzle.direction == Direction::unknown && puzzle.lies == 0));
}

}  // namespace

void by_counting(Task& task, Solution& best) {
    if (std::vector<Case> rivals = task.remaining().inseparable(task.budget); !rivals.empty()) {
        best.proof = {.kind = ProofKind::inseparable, .inseparable = std::move(rivals)};
        return;
    }
    const Position& position = task.remaining().suspects().position;
    best.proof = strongest_count(task.counts(), position);
    const bool is_settled = best.proof.kind == ProofKind::trivial;
    if (task.options.opening) best.proof = count_after_opening(task);
    if (is_settled) {
        std::vector<Weighing> rows;
        if (task.options.opening) rows.push_back(*task.options.opening);
        const Found nothing{std::make_shared<ListedPlan>(rows), rows.size()};
        if (task.is_quick) return take_unreplayed(best, nothing);
        if (task.options.minimise == Minimise::worst && seeks_fakes(task.puzzle)) {
            take_rule(task, best, nothing);
            return;
        }
        task.adopt(best, nothing, Budget());
        if (best.average) best.average_bound = best.average;
        return;
    }
    while (suits_first_weighing_table(task)) {
        auto table = first_weighing_argument(task.counts(), position, best.proof.lower_bound());
        if (!table) break;
        best.proof = std::move(*table);
    }
    if (task.options.opening) return;
    if (auto uneven = uneven_argument(task.counts(), position, best.proof.lower_bound())) {
        best.proof = std::move(*uneven);
    }
}

}  // namespace coinwise::weigh
