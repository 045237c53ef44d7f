// The picker, and the solver that takes its weighing at every node and never goes back.
#include "weigh/solve/find/picker.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <utility>

#include "weigh/model/steps.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

Weighing pan_of(const State& state, const Sides& sides) {
    std::vector<Portion> taken;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Coin coin = state.suspects[i];
        if (sides[i] > 0) taken.push_back({{coin, coin}, static_cast<std::uint64_t>(sides[i])});
    }
    return {layered(std::move(taken))};
}

class EvenGrower {
public:
    EvenGrower(const Puzzle& puzzle, Effort& effort)
        : instrument_(instrument_of(puzzle.scale)), effort_(effort), picker_(puzzle) {}

    /// Returns the depth of its deepest end.
    std::size_t grow(const State& state, HeldTree& tree, std::size_t depth, Result after) {
        require_within(++nodes_, limits::general_nodes, "nodes of a tree");
        require_within(depth, limits::weighings, "weighings");
        if (state.is_settled()) {
            tree.take({depth, after});
            return depth;
        }
        Sides sides;
        picker_.pick(state, 2, random_, effort_, sides);
        tree.take({depth, after, Step::Kind::weighing, pan_of(state, sides)});
        std::set<Result> results;
        for (std::size_t one = 0; one < state.size(); ++one) {
            results.insert(instrument_.shows(state.tilt(one, sides)));
        }
        std::size_t deepest = 0;
        for (const Result result : results) {
            const State part = divider_.keeping(state, sides, instrument_, result);
            deepest = std::max(deepest, grow(part, tree, depth + 1, result));
        }
        return deepest;
    }

private:
    const Instrument& instrument_;
    Effort& effort_;
    Picker picker_;
    Divider divider_;
    Generator random_{0};
    std::uint64_t nodes_ = 0;
};

}  // namespace

Picker::Picker(const Puzzle& puzzle)
    : most_taken_(static_cast<int>(std::min<std::uint64_t>(puzzle.bag_size, INT8_MAX))),
      reach_(instrument_of(puzzle.scale).reads_numbers
                 ? most_taken_ * static_cast<int>(widest_case(puzzle))
                 : 1),
      capacity_(puzzle.pan_capacity.value_or(UINT64_MAX)) {}

inline std::int64_t& Picker::load_at(const State& state, std::size_t one) {
    const int shown = std::clamp(tilts_[one], -reach_, reach_);
    return loads_[std::size_t{state.tags[one].group} * (2 * reach_ + 1) + (reach_ + shown)];
}

void Picker::prepare(const State& state) {
    incidence_.build(state);
    // Each lie that a case has left multiplies its endings, though less with each one more.
    const std::uint64_t horizon = std::bit_width(state.size()) + 4;
    weights_.clear();
    for (const State::Tag tag : state.tags) {
        weights_.push_back(static_cast<std::int64_t>(
            std::min<Count>(choose(horizon + tag.lies, tag.lies), 1'000 + tag.lies)));
    }
}

void Picker::empty_pans(const State& state) {
    taken_.assign(state.suspects.size(), 0);
    tilts_.assign(state.size(), 0);
    loads_.assign((std::size_t{state.tags.back().group} + 1) * (2 * reach_ + 1), 0);
    for (std::size_t one = 0; one < state.size(); ++one) load_at(state, one) += weights_[one];
    crowding_ = 0;
}

void Picker::shift(const State& state, std::uint32_t suspect, int by) {
    taken_[suspect] = static_cast<std::int8_t>(taken_[suspect] + by);
    for (const std::uint32_t light : {0U, 1U}) {
        for (const std::uint32_t one : incidence_.cases_of(2 * suspect + light)) {
            const std::int64_t weight = weights_[one];
            crowding_ -= weight * (load_at(state, one) -= weight);
            tilts_[one] += light == 0 ? by : -by;
            std::int64_t& load = load_at(state, one);
            crowding_ += weight * std::exchange(load, load + weight);
        }
    }
}

// It starts from an empty pan, and one coin tells any two cases apart, so it does split something.
void Picker::descend(const State& state, Generator& random, Effort& effort) {
    empty_pans(state);
    std::vector<std::uint32_t> order(taken_.size());
    std::iota(order.begin(), order.end(), 0);
    std::uint64_t on_pan = 0;
    for (std::int64_t before = 1; std::exchange(before, crowding_) > crowding_;) {
        effort.spend(20 + 2 * state.marks.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) {
            std::swap(order[i],
                      order[i + random.below(static_cast<std::uint32_t>(order.size() - i))]);
            const int had = static_cast<std::uint8_t>(taken_[order[i]]);
            const int room =
                static_cast<int>(std::min<std::uint64_t>(most_taken_, capacity_ - on_pan + had));
            if (room == 0) continue;
            const int by = (had + 1 + static_cast<int>(random.below(room))) % (room + 1) - had;
            const std::int64_t was = crowding_;
            shift(state, order[i], by);
            if (crowding_ < was) {
                on_pan += by;
            } else {
                shift(state, order[i], -by);
            }
        }
    }
}

std::uint64_t Picker::pick(const State& state, unsigned starts, Generator& random, Effort& effort,
                           Sides& sides) {
    prepare(state);
    std::int64_t least = 1;
    std::int64_t fullest = 0;
    for (; starts > 0; --starts) {
        descend(state, random, effort);
        if (crowding_ >= least) continue;
        least = crowding_;
        sides = taken_;
        fullest = *std::max_element(loads_.begin(), loads_.end());
    }
    return fullest;
}

Sides Picker::pick_pans(const State& state, const FinderRules& rules, std::uint64_t steps,
                        Generator& random, Effort& effort) {
    Placement placement;
    placement.scatter(state, rules, random, 33);
    effort.spend(state.size());
    if (steps < state.size()) return placement.sides();  // while the cases are many, it will do
    prepare(state);
    empty_pans(state);
    for (std::uint32_t suspect = 0; suspect < taken_.size(); ++suspect) {
        const std::int8_t side = placement.sides()[suspect];
        if (side != 0) shift(state, suspect, side);
    }
    const std::uint64_t cost = 1 + state.marks.size() / taken_.size();  // of one nudge
    for (std::uint64_t idle = 0; idle < 4 * taken_.size() + 30 && steps >= cost; ++idle) {
        steps -= cost;
        effort.spend(cost);
        const std::int64_t was = crowding_;
        const Placement::Nudge nudge = placement.nudge(random);
        for (const Placement::Change& change : nudge) shift(state, change.suspect, change.by);
        if (crowding_ < was) idle = 0;
        if (crowding_ <= was) continue;
        for (const Placement::Change& change : nudge) shift(state, change.suspect, -change.by);
        placement.undo(nudge);
    }
    return crowding_ < 0 ? placement.sides() : separating_weighing(state, rules);
}

std::vector<Weighing> even_plan(const Puzzle& puzzle, State state, std::uint64_t steps,
                                std::uint64_t seed, Effort& effort) {
    const FinderRules rules(puzzle);
    Picker picker(puzzle);
    Divider divider;
    Generator random(seed);
    std::vector<Weighing> rows;
    for (Sides sides; !state.is_settled();) {
        if (has_two_pans(puzzle)) {
            sides = picker.pick_pans(state, rules, steps, random, effort);
            rows.push_back(weighing_of(state, sides));
        } else {
            require_within(rows.size() + 1, limits::weighings, "weighings");
            require_within(state.size(), limits::lying_leaves, "cases and their lies");
            picker.pick(state, 2, random, effort, sides);
            rows.push_back(pan_of(state, sides));
        }
        state = divider.refine(state, sides, instrument_of(puzzle.scale));
    }
    return rows;
}

void by_even_splits(Task& task, Solution& best, Effort& effort) {
    const Puzzle& puzzle = task.puzzle;
    try {
        if (has_two_pans(puzzle)) return add_quick_plan(task, best, effort);
        const State state = list_state(task.remaining(), effort.budget());
        Found found;
        if (puzzle.planned) {
            const auto plan = std::make_shared<ListedPlan>(even_plan(puzzle, state, 0, 0, effort));
            found = {plan, plan->length()};
        } else {
            const auto tree = std::make_shared<HeldTree>(puzzle.lies > 0);
            found = {tree, EvenGrower(puzzle, effort).grow(state, *tree, 0, Result::balance)};
        }
        task.adopt(best, found, effort.budget());
    } catch (const LimitError&) {
        return;
    }
}

}  // namespace coinwise::weigh
