// The solvers that need no search over the cases: the rules for one fake, the certificate for two,
// and the stopgap.
#include <algorithm>

#include "weigh/check/checker.hpp"
#include "weigh/solve/argument.hpp"
#include "weigh/solve/find/state.hpp"
#include "weigh/solve/rules/one_fake.hpp"
#include "weigh/solve/rules/one_fake_plan.hpp"
#include "weigh/solve/rules/one_pan.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"
#include "weigh/solve/two_fakes/search.hpp"
#include "weigh/solve/two_fakes/strategy.hpp"

namespace coinwise::weigh {
namespace {

void take_rule(const Task& task, Solution& best, Found found) {
    if (task.options.replay == true) {
        take_unreplayed(best, found);
        task.adopt(best, found);
    } else if (task.replays_rules && count_cases(task.puzzle) <= most_replayed) {
        task.adopt(best, found, Budget());
    } else {
        take_unreplayed(best, std::move(found));
    }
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

/// At the counting bound if it can. One more weighing leaves so much slack that it takes no time.
Certificate shortest_certificate(Coin coins, const Budget& budget) {
    constexpr std::uint64_t most_positions = 20'000;  // the hardest counts take a few hundred
    unsigned weighings = two_fakes::counting_bound(coins);
    std::optional<Certificate> found;
    try {
        found = two_fakes::search(coins, weighings, most_positions, budget);
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): a longer one follows
    }
    while (!found) found = two_fakes::search(coins, ++weighings, most_positions, {});
    return std::move(*found);
}

/// Weighs the suspects singly. That tells all that any weighings could, and making each 2e + 1
/// times outvotes e lies.
class SinglesPlan final : public Plan {
public:
    SinglesPlan(const Remaining& remaining, std::optional<Weighing> opening)
        : opening_(std::move(opening)),
          repeats_(2 * remaining.key().puzzle().lies + 1),
          two_pans_(has_two_pans(remaining.key().puzzle())) {
        const Puzzle& puzzle = remaining.key().puzzle();
        for (const Pan& suspects : remaining.suspects().classes) {
            for (const Run& run : suspects) {
                for (Coin coin = run.first; coin <= run.last; ++coin) coins_.push_back(coin);
            }
        }
        std::sort(coins_.begin(), coins_.end());
        singles_ = coins_.size();
        if (!two_pans_) return;

        // Each is weighed against a genuine coin, if there is one. Else the first will do while
        // there are only two weights, and with three every pair is compared.
        const bool has_three_weights =
            widest_case(puzzle) > 1 &&
            (!puzzle.cases.empty() || puzzle.direction > Direction::unknown);
        if (const Pan genuine = genuine_coins(puzzle, remaining.suspects().classes);
            !genuine.empty()) {
            coins_.insert(coins_.begin(), genuine[0].first);
        } else {
            singles_ = has_three_weights ? singles_ * (singles_ - 1) / 2 : singles_ - 1;
        }
    }

    Rule rule() const override { return Rule::singles; }
    std::size_t length() const override { return (opening_ ? 1 : 0) + singles_ * repeats_; }

    Weighing row(std::size_t index) const override {
        if (opening_ && index-- == 0) return *opening_;
        index /= repeats_;
        if (!two_pans_) return {alone(index)};
        std::size_t first = 0;
        for (; index >= coins_.size() - 1 - first; ++first) index -= coins_.size() - 1 - first;
        return {alone(first), alone(first + 1 + index)};
    }

private:
    Pan alone(std::size_t place) const { return {{coins_[place], coins_[place]}}; }

    std::optional<Weighing> opening_;
    std::size_t repeats_;
    bool two_pans_;
    std::vector<Coin> coins_;
    std::size_t singles_ = 0;
};

/// The plan finder's first plan, if that takes only a moment, or a little longer if it is to be
/// saved.
bool try_quick_plan(Task& task, Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const std::uint64_t width = std::max<std::size_t>(widest_case(puzzle), 2);
    std::uint64_t most = task.options.to_save ? limits::planned_cases : 300'000 / width;
    if (puzzle.lies > 0) most = std::min(most, limits::compared_cases);
    if (!suits_finders(puzzle) || count_cases(puzzle) > most) return false;
    try {
        const Budget no_deadline;
        Effort effort(no_deadline,
                      task.options.to_save ? 30 * limits::planned_cases : 6'000'000 / width);
        add_quick_plan(task, best, effort);
        return true;
    } catch (const OutOfSteps&) {
        return false;
    }
}

}  // namespace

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
    if (answers_are_shared(puzzle) && puzzle.goal != Goal::one_fake) {
        // One weighing does: of the first coin to find a genuine one, and else of them all.
        best.proof = strongest_count(task.counts(), task.remaining().suspects().position);
        const Weighing only{{{1, puzzle.goal == Goal::one_genuine ? 1 : puzzle.coins}}};
        const std::vector<Weighing> rows(best.proof.kind == ProofKind::trivial ? 0 : 1, only);
        take_rule(task, best, {std::make_shared<ListedPlan>(rows), rows.size()});
        return;
    }
    const auto rule = std::make_shared<HeapRule>(puzzle, task.options.given);
    best.proof = rule->proof();
    if (!puzzle.planned) return take_rule(task, best, {rule, rule->length()});
    const auto plan = std::make_shared<DigitPlan>(puzzle);
    take_rule(task, best, {plan, plan->length()});
}

// After a log there is a strategy only if the log has kept to the certified one.
void by_certificate(Task& task, Solution& best) {
    const Puzzle& puzzle = task.puzzle;
    const Log& given = task.options.given;
    best.proof = counting_argument(task.remaining().count(), task.remaining().count());
    const auto certificate = std::make_shared<const Certificate>(
        shortest_certificate(puzzle.coins, task.is_quick ? Budget() : task.budget));
    const CertificateFinding finding = check_certificate(*certificate);
    confirm_solver(finding.serves(puzzle.coins));
    const auto whole =
        std::make_shared<two_fakes::CertifiedStrategy>(certificate, puzzle.coins, puzzle.direction);
    if (given.empty()) {
        take_unreplayed(best, {whole, finding.weighings});
        best.certified = true;
        best.record =
            std::make_shared<Solution::Record>(Solution::Record{.certificate = certificate});
        return;
    }
    std::vector<Result> results;
    for (const Observation& seen : given) {
        if (whole->next(results) != tidied(seen.weighing)) return;
        results.push_back(seen.result);
    }
    const std::uint64_t weighings = whole->next(results) ? finding.weighings - given.size() : 0;
    take_unreplayed(best, {std::make_shared<Continuation>(whole, std::move(results)), weighings});
}

void by_stopgap(Task& task, Solution& best) {
    if (try_quick_plan(task, best)) return;
    const auto plan = std::make_shared<SinglesPlan>(task.remaining(), task.options.opening);
    const Found found{plan, plan->length()};
    take_unreplayed(best, found);
    if (task.options.minimise == Minimise::average) {
        best.average = {task.cases() * plan->length(), task.cases()};
    }
    // Time has run out already, so the check may take only a moment.
    if (capped_product(count_cases(task.puzzle), plan->length()) > 20 * most_replayed) return;
    try {
        task.adopt(best, found, Budget(std::chrono::milliseconds(300), nullptr, {}));
    } catch (const OutOfTime&) {
        return;
    } catch (const LimitError&) {
        return;
    }
}

}  // namespace coinwise::weigh
