// The solvers that work on positions: the one search, at each of its breadths.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/solve/argument.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

/// Rounds of the even search grow fourfold, so none after this could ever end.
constexpr unsigned last_round = 40;

/// All the steps of an even search that is to take a moment.
constexpr std::uint64_t quick_steps = 5'000'000;

void note_refutation(Task& task, Solution& best, std::uint64_t too_few) {
    const bool follows_opening = task.options.opening.has_value();
    best.proof = {.kind = ProofKind::exhaustive,
                  .too_few = too_few - (follows_opening ? 1 : 0),
                  .cases = task.cases(),
                  .nodes = std::max<std::uint64_t>(task.search().nodes(), 1),
                  .follows_opening = follows_opening};
}

/// Returns whether the search has settled the question of so many weighings.
bool attempt(Task& task, Solution& best, std::uint64_t weighings, Pass pass, bool adopts = true) {
    Entry& root = *task.root().entry;
    const bool is_found = task.search().suffice(root, weighings, pass);
    if (root.least > best.proof.lower_bound()) note_refutation(task, best, root.least - 1);
    if (is_found && adopts) task.adopt(best, task.search().strategy(task.root(), task.budget));
    return is_found || root.least > weighings;
}

Pass even_pass(Effort& effort, unsigned round) {
    return {Breadth::even, effort, std::uint64_t{1} << 2 * std::min(round, 12U), round, round + 1};
}

/// A search that has used up its steps waits for the next round, unless it `has_one_allowance`.
/// One that has used up its memory is over.
template <class Work>
Turn until_spent(bool has_one_allowance, Work work) {
    return [=](Solution& best, unsigned round) mutable {
        try {
            return work(best, round);
        } catch (const OutOfSteps&) {
            return !has_one_allowance;
        } catch (const LimitError&) {
            return false;
        }
    };
}

}  // namespace

// It raises the bound a weighing at a time, until that many suffice.
Turn start_exhaustive_search(Task& task) {
    return until_spent(false, [&task](Solution& best, unsigned round) {
        if (round == 0 && task.cases() > few_cases && !wants_simple_weighings(task, best)) {
            return true;
        }
        const Position& position = task.remaining().suspects().position;
        while (!task.is_met(best)) {
            const std::uint64_t least = best.proof.lower_bound();
            if (least > limits::weighings) return false;
            // A large tree is quicker to find coin by coin than to write out from positions.
            const Count leaves =
                demand_of(task.counts(), position.groups[0], position.sizes, least).endings;
            const bool adopts = is_planned(task.puzzle) || leaves <= most_replayed;
            // If all that is open about a claim is two weighings, no other search can add anything.
            const bool is_last =
                task.puzzle.claim && !task.is_quick && least == 2 && best.weighings == 3U;
            Effort effort = is_last ? Effort(task.budget) : Effort::of_round(round, task.budget);
            Pass pass{Breadth::all, effort};
            if (!task.options.opening && task.search().fails_near_claim(position, least, pass)) {
                note_refutation(task, best, least);
            } else {
                attempt(task, best, least, pass, adopts);
            }
            if (best.proof.lower_bound() == least) return false;
        }
        return false;
    });
}

// For a claim it takes turns by steps, since it has every rival to deal with.
Turn start_even_search(Task& task) {
    const bool is_rationed = task.puzzle.claim && !task.is_quick;
    Effort whole(task.budget, task.is_quick ? quick_steps : Effort::unlimited);
    return until_spent(
        !is_rationed, [&task, whole, is_rationed](Solution& best, unsigned turn) mutable {
            Effort ration = Effort::of_round(turn, task.budget);
            Effort& effort = is_rationed ? ration : whole;
            const unsigned round = is_rationed ? turn / 4 : turn;
            const auto settles = [&](std::uint64_t weighings, unsigned in_round) {
                if (best.proof.lower_bound() > limits::weighings) return false;
                weighings = std::min(weighings, limits::weighings);
                task.budget.report(fmt::format("trying {}", counted(weighings, "weighing")));
                return attempt(task, best, weighings, even_pass(effort, in_round));
            };
            if (const auto within = task.options.within) {
                // The first strategy within the limit may be wasteful, and a quick try may mend
                // that.
                bool goes_on = settles(*within, round);
                while (goes_on && best.weighings > best.proof.lower_bound()) {
                    goes_on = settles(*best.weighings - 1, 0);
                }
            } else {
                if (!best.strategy && round == 0) settles(limits::weighings, 0);
                while (!task.is_met(best) && settles(best.proof.lower_bound(), round)) {
                }
                while (!task.is_met(best) && settles(best.weighings.value_or(never) - 1, round)) {
                }
            }
            return round < last_round && best.proof.lower_bound() <= limits::weighings;
        });
}

bool wants_simple_weighings(Task& task, const Solution& /*best*/) {
    const Puzzle& puzzle = task.puzzle;
    return puzzle.goal == Goal::direction && puzzle.cases.empty() && !puzzle.adjacent &&
           has_two_pans(puzzle) && !has_small_pans(puzzle) && !is_planned(puzzle) &&
           puzzle.lies == 0 && task.options.minimise == Minimise::worst &&
           task.remaining().suspects().classes.size() <= 9;
}

// For the direction, a few weighings of whole classes, halves and leftovers do what takes even
// splits many. The shortest strategies are tried first.
Turn start_simple_search(Task& task) {
    return until_spent(false, [&task, passes = std::uint64_t{last_round + 1}](
                                  Solution& best, unsigned round) mutable {
        const std::uint64_t least = best.proof.lower_bound();
        for (std::uint64_t k = least; k <= least + 3 && k < best.weighings.value_or(never); ++k) {
            try {
                Effort effort = Effort::of_round(round, task.budget);
                for (std::uint64_t width = 8;
                     !attempt(task, best, k, {Breadth::simple, effort, width, round, ++passes});) {
                    width += width / 2;
                }
            } catch (const OutOfSteps&) {
                continue;
            }
        }
        return true;
    });
}

Turn start_average_search(Task& task) {
    return until_spent(true, [&task](Solution& best, unsigned round) {
        Entry& root = *task.root().entry;
        const Position& position = task.remaining().suspects().position;
        if (round == 0) {
            const Demand demand = demand_of(task.counts(), position.groups[0], position.sizes);
            best.proof = counting_argument(demand.cases, demand.endings, demand.results);
            best.proof.kind = ProofKind::huffman;
            best.proof.room = best.proof.need;
            best.proof.need = root.least;
            best.average_bound = {root.least, root.cases};
        }
        task.budget.report("the average is at least " + to_string(*best.average_bound));
        const std::uint64_t before = root.best;
        Effort effort(task.budget);
        Pass pass = even_pass(effort, round);
        task.search().narrow(root, never, pass);
        if (root.best < before) task.adopt(best, task.search().strategy(task.root(), task.budget));
        if (root.least == never) {
            note_refutation(task, best, std::min(root.within, limits::weighings));
        } else if (root.least > best.proof.need) {
            best.proof.kind = ProofKind::exhaustive_average;
            best.proof.need = best.average_bound->weighings = root.least;
            best.proof.nodes = task.search().nodes();
        }
        return round < last_round && root.least < root.best;
    });
}

}  // namespace coinwise::weigh
