// Finds plans: a wasteful one at once, and shorter ones by annealing or among the symmetric ones.
#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "weigh/check/checker.hpp"
#include "weigh/solve/find/orbit_search.hpp"
#include "weigh/solve/find/picker.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

// The two ways of counting clashes between strings of results. Each starts with every case
// balancing throughout, and `change` returns by how much the count moves.

/// Counts pairs of equal strings in a table with a slot for each string. Takes no account of lies
/// or shared answers, but a change costs one step.
class EqualStrings {
public:
    EqualStrings(const State& state, unsigned k, Effort& /*effort*/)
        : counts_(static_cast<std::size_t>((state.tags.back().group + 1) * power_of_three(k))) {
        for (unsigned row = 0; row <= k; ++row) {
            powers_.push_back(static_cast<std::uint32_t>(power_of_three(row)));
        }
        for (const State::Tag& tag : state.tags) {
            strings_.push_back((tag.group + 1U) * powers_[k] - 1);
            initial += counts_[strings_.back()]++;
        }
    }

    std::int64_t change(std::size_t one, std::size_t row, Result from, Result to) {
        const std::int64_t before = --counts_[strings_[one]];
        strings_[one] += static_cast<std::uint32_t>(index_of(to) - index_of(from)) * powers_[row];
        return counts_[strings_[one]]++ - before;
    }

    bool is_clashing(std::size_t one) const { return counts_[strings_[one]] > 1; }

    std::int64_t initial = 0;
    std::uint64_t steps_per_change = 1;

private:
    std::vector<std::uint32_t> powers_;
    std::vector<std::uint32_t> strings_;
    std::vector<std::int32_t> counts_;
};

/// Sums, over pairs of cases with different answers, how many more places they must differ in.
class NearStrings {
public:
    NearStrings(const State& state, unsigned /*k*/, Effort& effort)
        : steps_per_change(state.size()), tags_(state.tags), strings_(state.size()) {
        for (std::size_t one = 0; one < tags_.size(); ++one) {
            effort.spend(steps_per_change);
            initial += clashes(one);
        }
        initial /= 2;
    }

    std::int64_t change(std::size_t one, std::size_t row, Result /*from*/, Result to) {
        const std::int64_t before = clashes(one);
        for (const Result tilt : {Result::left, Result::right}) {
            std::uint64_t& bits = strings_[one][index_of(tilt)];
            bits = (bits & ~(std::uint64_t{1} << row)) | (std::uint64_t{to == tilt} << row);
        }
        return clashes(one) - before;
    }

    bool is_clashing(std::size_t one) const { return clashes(one) > 0; }

    std::int64_t initial = 0;
    std::uint64_t steps_per_change;

private:
    std::int64_t clashes(std::size_t one) const {
        const State::Tag tag = tags_[one];
        const auto [left, right] = strings_[one];
        std::int64_t sum = 0;
        for (std::size_t other = 0; other < tags_.size(); ++other) {
            if (tags_[other].answer == tag.answer || tags_[other].group != tag.group) continue;
            const std::uint64_t differ = (strings_[other][0] ^ left) | (strings_[other][1] ^ right);
            sum += std::max(0, tag.lies + tags_[other].lies + 1 - std::popcount(differ));
        }
        return sum;
    }

    const std::vector<State::Tag>& tags_;
    std::vector<std::array<std::uint64_t, 2>> strings_;
};

template <class Clashes>
class Annealer {
public:
    Annealer(const State& state, const FinderRules& rules, std::span<const Weighing> longer,
             unsigned k, Effort& effort)
        : state_(state),
          rows_(k),
          tilts_(k, std::vector<std::int8_t>(state.size())),
          clashes_(state, k, effort),
          count_(clashes_.initial),
          effort_(effort) {
        incidence_.build(state);
        for (std::size_t row = 0; row < k; ++row) {
            rows_[row].assign(state, rules, sides_of(state, longer[row]));
            for (std::uint32_t suspect = 0; suspect < state.suspects.size(); ++suspect) {
                const std::int8_t side = rows_[row].sides()[suspect];
                if (side != 0) apply(row, {suspect, side});
            }
        }
    }

    // The right heat depends on the puzzle, so it is steered by how many steps are accepted, and
    // the share aimed at falls in cycles, each longer than the last.
    std::vector<Weighing> run(Generator& random) {
        const std::uint64_t block = 4 * rows_.size() * state_.suspects.size() + 200;
        std::int64_t heat = 128;
        for (std::uint64_t cycle = 16; count_ > 0; cycle += cycle / 2) {
            for (std::uint64_t phase = cycle; phase > 0 && count_ > 0; --phase) {
                std::uint64_t uphill = 0;
                for (std::uint64_t i = 0; i < block && count_ > 0; ++i) {
                    uphill += step(random, heat);
                }
                const bool too_cold = uphill * 25 * cycle * cycle < block * phase * phase;
                heat = too_cold ? std::min<std::int64_t>(heat + heat / 16 + 1, 1 << 30)
                                : heat - heat / 16;
            }
        }
        std::vector<Weighing> plan;
        for (const Placement& row : rows_) {
            Weighing weighing = weighing_of(state_, row.sides());
            if (!weighing.left.empty()) plan.push_back(std::move(weighing));
        }
        return plan;
    }

private:
    /// Returns 1 if it took a step for the worse.
    unsigned step(Generator& random, std::int64_t heat) {
        effort_.spend(20);
        const std::size_t row = random.below(static_cast<std::uint32_t>(rows_.size()));
        const Placement::Nudge nudge = rows_[row].nudge(random, likely_culprit(random));
        const std::int64_t before = count_;
        for (const Placement::Change& change : nudge) apply(row, change);
        if (count_ <= before + tolerance(random, heat)) return count_ > before ? 1 : 0;
        for (const Placement::Change& change : nudge) apply(row, {change.suspect, -change.by});
        rows_[row].undo(nudge);
        return 0;
    }

    /// Near the end few cases clash, and moving any other coin cannot help at once.
    std::uint32_t likely_culprit(Generator& random) {
        for (std::uint64_t spent = 0; spent < 200; spent += clashes_.steps_per_change + 3) {
            const std::size_t one = random.below(static_cast<std::uint32_t>(state_.size()));
            if (!clashes_.is_clashing(one)) continue;
            const std::uint32_t mark =
                state_.marks_of(one)[random.below(static_cast<std::uint32_t>(state_.width))];
            if (mark != state_.filler()) return mark / 2;
        }
        return random.below(static_cast<std::uint32_t>(state_.suspects.size()));
    }

    void apply(std::size_t row, Placement::Change change) {
        for (const std::uint32_t light : {0U, 1U}) {
            const auto cases = incidence_.cases_of(2 * change.suspect + light);
            effort_.spend(cases.size() * clashes_.steps_per_change);
            for (const std::uint32_t one : cases) {
                std::int8_t& tilt = tilts_[row][one];
                const Result from = result_of(tilt);
                tilt = static_cast<std::int8_t>(tilt + (light == 0 ? change.by : -change.by));
                if (result_of(tilt) != from) {
                    count_ += clashes_.change(one, row, from, result_of(tilt));
                }
            }
        }
    }

    const State& state_;
    Incidence incidence_;
    std::vector<Placement> rows_;
    std::vector<std::vector<std::int8_t>> tilts_;
    Clashes clashes_;
    std::int64_t count_;
    Effort& effort_;
};

/// A plan of k weighings, starting from the first rows of `longer`. It searches until it has one
/// or throws OutOfSteps, but returns nothing at once if k is more than it can handle.
std::optional<std::vector<Weighing>> anneal_plan(const State& state, const FinderRules& rules,
                                                 std::span<const Weighing> longer, unsigned k,
                                                 std::uint64_t seed, Effort& effort) {
    Generator random(seed);
    const bool shares =
        rules.sharing == Sharing::labels || (rules.sharing == Sharing::twins && state.size() < 200);
    if (rules.lies == 0 && !shares && k <= 15) {
        effort.spend(power_of_three(k) / 8);
        return Annealer<EqualStrings>(state, rules, longer, k, effort).run(random);
    }
    if (k > 64) return std::nullopt;
    return Annealer<NearStrings>(state, rules, longer, k, effort).run(random);
}

/// Finds the rows that follow any opening.
class PlanFinder {
public:
    PlanFinder(Task& task, const Budget& budget)
        : task_(task),
          rules_(task.puzzle),
          made_(task.options.opening ? 1 : 0),
          state_(list_state(task.remaining(), budget)) {
        if (made_ > 0) state_ = Divider().refine(state_, sides_of(state_, *task.options.opening));
    }

    /// A plan that works on an honest scale outvotes e lies if it is made 2e + 1 times.
    void open(Solution& best, Effort& effort) {
        const std::vector<Weighing> once =
            even_plan(task_.puzzle, without_lies(), first_steps, 0, effort);
        rows_.clear();
        for (unsigned time = 0; time < 2 * rules_.lies + 1; ++time) {
            rows_.insert(rows_.end(), once.begin(), once.end());
        }
        // With lies the checker compares every pair of cases. Where that would take long, it is
        // given the honest plan instead, and the whole is a construction.
        const std::uint64_t cases = count_cases(task_.puzzle);
        const bool is_long =
            cases * cases / 2 > 1'000'000'000 / std::max<std::size_t>(rows_.size(), 32);
        if (!is_long || rules_.lies == 0 || task_.options.given.size() + made_ > rules_.lies ||
            task_.options.replay == true) {
            task_.adopt(best, whole(), effort.budget());
            return;
        }
        Puzzle honest = task_.puzzle;
        honest.lies = 0;
        confirm_solver(check_plan(honest, ListedPlan(once), {.budget = effort.budget()}).valid);
        take_unreplayed(best, whole());
    }

    void improve(Solution& best, unsigned round) {
        if (Effort effort(task_.budget); rows_.empty()) open(best, effort);
        if (!task_.is_met(best)) try_even_plan(best, round);
        // A plan with a pattern may be far shorter than the best so far, and no harder to find.
        const std::uint64_t hoped = task_.sufficient(best) - made_;
        if (!task_.is_met(best) && hoped + 1 < rows_.size()) try_symmetric(best, hoped, round);
        while (!task_.is_met(best) && (try_annealing(best, rows_.size() - 1, round) ||
                                       try_symmetric(best, rows_.size() - 1, round))) {
        }
    }

private:
    static constexpr std::uint64_t first_steps = 20'000;  // for each row of an even plan

    /// Annealing is slow where the cases are many, and then these rows are mostly far fewer.
    void try_even_plan(Solution& best, unsigned round) {
        if (task_.endings() <= 4 * few_cases || round > 6) return;
        Effort effort(task_.budget);
        const std::uint64_t steps = first_steps << (2 * round + 2);
        std::vector<Weighing> rows;
        if (task_.endings() <= limits::lying_leaves / 20 || rules_.lies == 0) {
            rows = even_plan(task_.puzzle, state_, steps, round, effort);
        } else if (round < 3 && made_ == 0) {
            rows = honest_plans(steps, effort);
        }
        if (rows.empty() || rows.size() >= rows_.size()) return;
        rows_ = std::move(rows);
        task_.adopt(best, whole());
    }

    /// Where the ways to lie are too many to hold. Any 2e + 1 plans for an honest scale outvote e
    /// lies, and if they differ, far fewer of their rows will.
    std::vector<Weighing> honest_plans(std::uint64_t steps, Effort& effort) const {
        std::vector<Weighing> rows;
        for (std::uint64_t seed = steps;; ++seed) {
            for (Weighing& row : even_plan(task_.puzzle, without_lies(), steps, seed, effort)) {
                rows.push_back(std::move(row));
                const Terms terms{.given = task_.options.given, .budget = task_.budget};
                if (check_plan(task_.puzzle, ListedPlan(rows), terms).valid) return rows;
            }
        }
    }

    State without_lies() const {
        State state = state_;
        for (State::Tag& tag : state.tags) tag.lies = 0;
        return state;
    }

    Found whole() const {
        std::vector<Weighing> rows = rows_;
        if (made_ > 0) rows.insert(rows.begin(), *task_.options.opening);
        return {std::make_shared<ListedPlan>(std::move(rows)), rows_.size() + made_};
    }

    template <class Find>
    bool attempt(Solution& best, unsigned round, Find find) {
        try {
            Effort effort = Effort::of_round(round, task_.budget);
            std::optional<std::vector<Weighing>> rows = find(effort);
            if (!rows) return false;
            rows_ = std::move(*rows);
        } catch (const OutOfSteps&) {
            return false;
        }
        return task_.adopt(best, whole());
    }

    /// A plan that is hard to find mostly has a symmetry, if it can, so then this gets fewer steps.
    bool try_annealing(Solution& best, std::uint64_t k, unsigned round) {
        const bool is_second = round > 2 && may_be_symmetric(static_cast<unsigned>(k));
        return attempt(best, is_second ? round - 1 : round, [&](Effort& effort) {
            return anneal_plan(state_, rules_, rows_, static_cast<unsigned>(k),
                               child_seed(round, k), effort);
        });
    }

    bool try_symmetric(Solution& best, std::uint64_t weighings, unsigned round) {
        const auto k = static_cast<unsigned>(weighings);
        return may_be_symmetric(k) && attempt(best, round, [&](Effort& effort) {
                   return symmetric_plan(state_, rules_, k, child_seed(round, k), effort);
               });
    }

    bool may_be_symmetric(unsigned k) const {
        return made_ == 0 && task_.remaining().suspects().classes.size() == 1 &&
               suits_orbit_search(state_, rules_, k);
    }

    Task& task_;
    FinderRules rules_;
    std::uint64_t made_;  // 1 after an opening
    State state_;
    std::vector<Weighing> rows_;  // the shortest so far
};

}  // namespace

Turn start_plan_finder(Task& task) {
    return [finder = PlanFinder(task, task.budget)](Solution& best, unsigned round) mutable {
        finder.improve(best, round);
        return true;
    };
}

void add_quick_plan(Task& task, Solution& best, Effort& effort) {
    PlanFinder(task, effort.budget()).open(best, effort);
}

}  // namespace coinwise::weigh
