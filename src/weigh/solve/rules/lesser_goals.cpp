// Rules for any number of coins, where the goal asks for less than all the fakes. The searches may
// better them. docs/results.md proves each.
#include <bit>

#include "weigh/model/steps.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

/// Keeps the half of the first so many coins that is sure to hold one that is sought.
class Halving final : public Strategy {
public:
    Halving(const Puzzle& puzzle, std::uint64_t coins) : coins_(coins) {
        if (!has_two_pans(puzzle)) return;
        const bool is_heavy = puzzle.direction == Direction::heavier;
        keeps_second_ = is_heavy == (puzzle.goal == Goal::one_fake) ? Result::right : Result::left;
    }

    Rule rule() const override { return Rule::halving; }

    std::optional<Weighing> next(std::span<const Result> results) const override {
        Run group{1, coins_};
        for (auto result = results.begin(); group.first < group.last; ++result) {
            const std::uint64_t half = (group.last - group.first + 1) / 2;
            const Run first{group.first, group.first + half - 1};
            const Run second{group.last - half + 1, group.last};
            if (result == results.end()) {
                return keeps_second_ ? Weighing{{first}, {second}} : Weighing{{first}};
            }
            // An odd coin between the halves stays, unless a half has shown that it holds one.
            if (*result == Result::balance) {
                group.last = second.first - 1;
            } else if (*result == Result::no || *result == reading(0)) {
                group.first = first.last + 1;
            } else {
                group = *result == keeps_second_ ? second : first;
            }
        }
        return std::nullopt;
    }

private:
    std::uint64_t coins_;
    std::optional<Result> keeps_second_;  // on a balance
};

Found by_halving(const Puzzle& puzzle) {
    const std::size_t widest = widest_case(puzzle);
    const bool is_balance = has_two_pans(puzzle);
    if (puzzle.planned || puzzle.lies > 0 || has_small_pans(puzzle) || puzzle.bag_size > 1 ||
        puzzle.direction > (is_balance ? Direction::lighter : Direction::unknown)) {
        return {};
    }
    std::uint64_t coins = 0;
    if (puzzle.goal == Goal::one_genuine && is_balance) {
        coins = std::bit_ceil(widest + 1);
        if (coins > puzzle.coins) return {};
    } else if (puzzle.goal == Goal::one_fake && (puzzle.fakes > 0 || !is_balance)) {
        coins = puzzle.coins + 1 - puzzle.fakes;  // one past the last stands for "no fake"
    } else {
        return {};
    }
    return {std::make_shared<Halving>(puzzle, coins),
            static_cast<std::uint64_t>(std::bit_width(coins - 1))};
}

/// The first of some equal parts against each other one, and then against any coins left over.
std::vector<Weighing> parts_compared(const Puzzle& puzzle) {
    const std::uint64_t widest = widest_case(puzzle);
    const bool asks_if_any =
        puzzle.goal == Goal::any || (puzzle.goal == Goal::count && widest == 1);
    const bool needs_majority = puzzle.direction >= Direction::unknown && !asks_if_any;
    const std::uint64_t parts = (needs_majority ? 2 * widest : widest) + 1;
    const bool seeks_coin = puzzle.goal == Goal::one_genuine;
    if ((!seeks_coin && !asks_if_any && puzzle.goal != Goal::direction) ||
        puzzle.coins < (seeks_coin ? parts : parts * parts)) {
        return {};
    }
    const std::uint64_t size = seeks_coin ? 1 : puzzle.coins / parts;
    std::vector<Weighing> rows;
    for (std::uint64_t part = 1; part < parts; ++part) {
        rows.push_back({{{1, size}}, {{part * size + 1, (part + 1) * size}}});
    }
    if (const std::uint64_t over = puzzle.coins % parts; !seeks_coin && over > 0) {
        rows.push_back({{{1, over}}, {{parts * size + 1, puzzle.coins}}});
    }
    return rows;
}

/// As many single coins as can be fake, to find a genuine one; or else all the coins at once.
std::vector<Weighing> on_one_pan(const Puzzle& puzzle) {
    std::vector<Weighing> rows;
    if (puzzle.goal == Goal::one_genuine) {
        for (Coin coin = 1; coin <= widest_case(puzzle); ++coin) rows.push_back({{{coin, coin}}});
    } else if (puzzle.goal != Goal::one_fake &&
               (puzzle.goal == Goal::any || widest_case(puzzle) == 1 ||
                instrument_of(puzzle.scale).reads_numbers)) {
        rows.push_back({{{1, puzzle.coins}}});
    }
    return rows;
}

/// Made 2e + 1 times, it outvotes e lies.
Found by_short_plan(const Puzzle& puzzle) {
    const bool can_cancel = puzzle.direction > Direction::unknown && widest_case(puzzle) > 1;
    const bool is_balance = has_two_pans(puzzle);
    if (can_cancel && (is_balance || puzzle.goal != Goal::one_genuine)) return {};
    const std::vector<Weighing> once = is_balance ? parts_compared(puzzle) : on_one_pan(puzzle);
    if (once.empty() || illegality(puzzle, once[0]) ||
        once.size() * (2 * puzzle.lies + 1) > limits::weighings) {
        return {};
    }
    std::vector<Weighing> rows;
    for (const Weighing& row : once) rows.insert(rows.end(), 2 * puzzle.lies + 1, row);
    return {std::make_shared<ListedPlan>(rows, Rule::parts), rows.size()};
}

}  // namespace

bool suits_lesser_goal_rule(Task& task, const Solution& /*best*/) {
    const Puzzle& puzzle = task.puzzle;
    return seeks_fakes(puzzle) && answers_are_shared(puzzle) && !task.options.opening &&
           task.options.minimise == Minimise::worst && method_for(puzzle) == Method::none &&
           (count_cases(puzzle) > few_cases || (!has_two_pans(puzzle) && widest_case(puzzle) == 1));
}

void by_lesser_goal_rule(Task& task, Solution& best) {
    by_counting(task, best);
    if (task.is_met(best)) return;
    if (names_the_one_fake(task.puzzle)) {
        take_whole_answer(task, best);
    } else if (const Found halving = by_halving(task.puzzle); halving.strategy) {
        take_rule_from_start(task, best, halving);
    } else if (Found plan = by_short_plan(task.puzzle); plan.strategy) {
        take_rule(task, best, std::move(plan));  // it serves after any log
    }
}

bool take_whole_answer(Task& task, Solution& best) {
    Puzzle whole = task.puzzle;
    whole.goal = Goal::both;
    if (!seeks_fakes(whole) || !answers_are_shared(task.puzzle) || !task.options.given.empty() ||
        task.options.opening || task.options.minimise != Minimise::worst) {
        return false;
    }
    const Solution found = assess(whole, {});
    if (!found.strategy) return false;
    best.certified = found.certified;
    best.record = found.record;
    take_rule(task, best, {found.strategy, *found.weighings});
    return true;
}

}  // namespace coinwise::weigh
