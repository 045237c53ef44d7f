// Finds a tree: split evenly, recurse, and split afresh if a branch fails.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <utility>
#include <vector>

#include "base/limits/weigh.hpp"
#include "base/parallel.hpp"
#include "weigh/model/steps.hpp"
#include "weigh/solve/find/splitter.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

using Words = std::vector<std::uint32_t>;

/// A whole tree in one array:
///
///   node = 0                                    an end
///        | n, n left coins, n right coins, node if left, node if right, node if balance
class PackedTree final : public Strategy {
public:
    explicit PackedTree(std::vector<std::uint32_t> words) : words_(std::move(words)) {}

    std::uint64_t depth() const;

    std::optional<Weighing> next(std::span<const Result> results) const override;
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    std::size_t skip(std::size_t at, std::uint64_t depth, std::uint64_t& deepest) const;
    void read(std::size_t at, Weighing& weighing) const;
    std::size_t stream_from(std::size_t at, StepSink& sink, Step& step) const;

    std::vector<std::uint32_t> words_;
};

// Returns where the node at `at` ends.
std::size_t PackedTree::skip(std::size_t at, std::uint64_t depth, std::uint64_t& deepest) const {
    if (words_[at] == 0) return at + 1;
    deepest = std::max(deepest, depth + 1);
    at += 1 + 2 * std::size_t{words_[at]};
    for (int branch = 0; branch < 3; ++branch) at = skip(at, depth + 1, deepest);
    return at;
}

std::uint64_t PackedTree::depth() const {
    std::uint64_t deepest = 0;
    skip(0, 0, deepest);
    return deepest;
}

void PackedTree::read(std::size_t at, Weighing& weighing) const {
    const std::size_t size = words_[at];
    weighing.left.clear();
    weighing.right.clear();
    for (std::size_t i = at + 1; i <= at + size; ++i) {
        append(weighing.left, {words_[i], words_[i]});
        append(weighing.right, {words_[i + size], words_[i + size]});
    }
}

std::optional<Weighing> PackedTree::next(std::span<const Result> results) const {
    std::size_t at = 0;
    std::uint64_t unused = 0;
    for (std::size_t i = 0; i < results.size() && words_[at] != 0; ++i) {
        at += 1 + 2 * std::size_t{words_[at]};
        for (std::size_t passed = 0; passed < index_of(results[i]); ++passed) {
            at = skip(at, 0, unused);
        }
    }
    if (words_[at] == 0) return std::nullopt;
    Weighing weighing;
    read(at, weighing);
    return weighing;
}

std::size_t PackedTree::stream_from(std::size_t at, StepSink& sink, Step& step) const {
    const bool is_end = words_[at] == 0;
    step.kind = is_end ? Step::Kind::unstated : Step::Kind::weighing;
    read(at, step.weighing);
    sink.take(step);
    at += 1 + 2 * std::size_t{words_[at]};
    if (is_end) return at;
    const std::size_t depth = step.depth + 1;
    for (const Result result : all_results) {
        step.depth = depth;
        step.after = result;
        at = stream_from(at, sink, step);
    }
    return at;
}

void PackedTree::stream(StepSink& sink, std::size_t depth, Result after) const {
    Step step{depth, after};
    stream_from(0, sink, step);
}

/// Spares the finder most branches that k weighings cannot settle: their answers need too many
/// strings or repetitions, or small pans take too few cases from the branch of balances.
bool may_fit(const State& state, const FinderRules& rules, unsigned k) {
    const std::vector<State::Tag>& tags = state.tags;
    std::uint64_t leaves = 0;
    std::uint64_t strings = 0;
    std::array<int, 2> most_lies = {-1, -1};
    for (std::size_t first = 0, end = 0; first < tags.size(); first = end, ++leaves) {
        int lies = 0;
        for (; end < tags.size() && tags[end].answer == tags[first].answer; ++end) {
            lies = std::max(lies, static_cast<int>(tags[end].lies));
        }
        strings += strings_per_case(lies, k);
        most_lies = {std::max(most_lies[0], lies),
                     std::max(most_lies[1], std::min(lies, most_lies[0]))};
    }
    if (strings > strings_in_all(k) || most_lies[0] + most_lies[1] >= static_cast<int>(k)) {
        return false;
    }
    if (!rules.small_pans) return true;
    if (rules.sharing == Sharing::twins) leaves = std::max<std::uint64_t>(leaves, tags.size() - 1);
    std::vector<std::uint32_t> cases(state.suspects.size() + 1);
    for (const std::uint32_t mark : state.marks) ++cases[mark / 2];
    const std::uint64_t tilting =
        std::uint64_t{2} * rules.capacity * *std::max_element(cases.begin(), cases.end() - 1);
    std::uint64_t room = 1;
    for (; k > 0; --k) room += std::min(2 * room, tilting);
    return leaves <= room;
}

/// One thread's depth-first search.
class Grower {
public:
    Grower(const FinderRules& rules, std::uint64_t seed, Effort effort)
        : rules_(rules), splitter_(rules), random_(seed), effort_(effort) {}

    /// Makes one weighing and returns the three states that follow, or null.
    std::array<State, 3>* branch(const State& state, unsigned k, std::size_t depth, Words& words) {
        if (depth == parts_.size()) parts_.emplace_back();
        const unsigned starts =
            depth == 0 ? 32 : std::min(3 * k, 8U);  // failing at the top costs most
        if (!splitter_.split(state, k, starts, random_, effort_, sides_)) return nullptr;
        write_pans(state, sides_, words);
        divider_.divide(state, sides_, parts_[depth]);
        return &parts_[depth];
    }

    bool grow(const State& state, unsigned k, std::size_t depth, Words& words) {
        if (state.is_settled()) {
            words.push_back(0);
            return true;
        }
        if (k == 0) return false;
        if (finish_by_rule(state, words)) return true;
        const std::size_t start = words.size();
        for (unsigned tries = depth == 0 ? ~0U : std::min(k, 3U); tries > 0; --tries) {
            const auto* parts = branch(state, k, depth, words);
            if (parts == nullptr) return false;
            const auto grows = [&](const State& part) {
                return grow(part, k - 1, depth + 1, words);
            };
            if (have_a_chance(*parts, k - 1) && std::all_of(parts->begin(), parts->end(), grows)) {
                return true;
            }
            words.resize(start);
        }
        return false;
    }

private:
    /// Most nodes are last ones, and one coin against one nearly always does for those.
    bool finish_by_rule(const State& state, Words& words) {
        constexpr std::size_t most_suspects = 8;
        const std::size_t suspects = state.suspects.size();
        if (state.size() > 3 || suspects > most_suspects || rules_.lies > 0) return false;
        // The entry after the last suspect stands for a genuine coin.
        std::array<std::array<int, 3>, most_suspects + 1> excess{};
        for (std::size_t one = 0; one < state.size(); ++one) {
            for (const std::uint32_t mark : state.marks_of(one)) {
                if (mark != state.filler()) excess[mark / 2][one] = mark % 2 == 0 ? 1 : -1;
            }
        }
        const std::size_t choices = std::min<std::size_t>(suspects + 1, rules_.coins);
        for (std::size_t right = 1; right < choices; ++right) {
            for (std::size_t left = 0; left < right; ++left) {
                const auto shown = [&](std::size_t one) {
                    return result_of(excess[left][one] - excess[right][one]);
                };
                if (shown(0) == shown(1) ||
                    (state.size() == 3 && (shown(2) == shown(0) || shown(2) == shown(1)))) {
                    continue;
                }
                sides_.assign(suspects, 0);
                sides_[left] = 1;
                if (right < suspects) sides_[right] = -1;
                write_pans(state, sides_, words);
                words.insert(words.end(), 3, 0);
                return true;
            }
        }
        return false;
    }

    /// In a plain puzzle the splitter has counted all there is to count.
    bool have_a_chance(const std::array<State, 3>& parts, unsigned k) const {
        if (rules_.sharing == Sharing::none && rules_.lies == 0 && !rules_.small_pans) return true;
        return std::all_of(parts.begin(), parts.end(), [&](const State& part) {
            return part.is_settled() || may_fit(part, rules_, k);
        });
    }

    const FinderRules& rules_;
    Splitter splitter_;
    Divider divider_;
    Generator random_;
    Effort effort_;
    Sides sides_;
    std::deque<std::array<State, 3>> parts_;  // for each depth, reused
};

struct Attempt {
    const Remaining& remaining;
    unsigned weighings = 0;
    unsigned round = 0;  // each has twice the steps of the one before
    std::uint64_t seed = 0;
    unsigned jobs = 0;
};

/// A node near the root. Those of one depth are independent, and are worked on side by side.
struct Subtree {
    const State* state = nullptr;
    std::uint64_t seed = 0;
    Words words;                 // its weighing, or its whole subtree
    std::array<State, 3> parts;  // if it has children
    std::vector<Subtree> children;

    Found harvest() {
        if (children.empty()) {
            const auto tree = std::make_shared<PackedTree>(std::move(words));
            return {tree, tree->depth()};
        }
        Fork::Branches branches;
        std::uint64_t deepest = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            Found below = children[i].harvest();
            branches[i] = std::move(below.strategy);
            deepest = std::max(deepest, below.weighings);
        }
        const Weighing weighing = PackedTree(std::move(words)).next({}).value();
        return {std::make_shared<Fork>(weighing, std::move(branches)), deepest + 1};
    }
};

Effort effort_for(const State& state, const FinderRules& rules, unsigned k, unsigned round,
                  const Budget& budget) {
    if (k > limits::weighings / 2) return Effort(budget);  // it has no need to retry
    const std::uint64_t leaves =
        std::min(state.size() * strings_per_case(static_cast<int>(rules.lies), k), limits::cases);
    return Effort(budget, (200'000 + 300 * leaves * k) << std::min(round, 16U));
}

/// Moving single coins is slow where each is in thousands of cases and all are alike.
bool branch_by_classes(Subtree& root, const FinderRules& rules, const Attempt& attempt,
                       const Budget& budget) {
    if (attempt.remaining.suspects().classes.size() > 27 || rules.lies > 0 || rules.small_pans) {
        return false;
    }
    const std::uint64_t room = strings_in_all(attempt.weighings - 1);
    const Sides sides =
        sides_of(*root.state, split_classes(attempt.remaining, room, root.seed, budget));
    Divider().divide(*root.state, sides, root.parts);
    for (const State& part : root.parts) {
        if (part.size() > room || part.size() == root.state->size()) return false;
    }
    write_pans(*root.state, sides, root.words);
    return true;
}

/// Throws OutOfSteps if it fails, which also stops the others.
void grow_subtree(Subtree& subtree, const FinderRules& rules, unsigned depth,
                  const Attempt& attempt, const Budget& budget) {
    constexpr unsigned deepest_subtree = 4;
    constexpr std::size_t small = 20'000;
    const State& state = *subtree.state;
    const unsigned k = attempt.weighings - depth;
    Grower grower(rules, subtree.seed, effort_for(state, rules, k, attempt.round, budget));
    if (depth == deepest_subtree || state.size() < small || k == 0 || state.is_settled() ||
        rules.sharing == Sharing::labels) {
        if (!grower.grow(state, k, 0, subtree.words)) throw OutOfSteps();
        return;
    }
    if (depth > 0 || !branch_by_classes(subtree, rules, attempt, budget)) {
        auto* parts = grower.branch(state, k, 0, subtree.words);
        if (parts == nullptr) throw OutOfSteps();
        subtree.parts = std::move(*parts);
    }
    for (std::size_t i = 0; i < 3; ++i) {
        subtree.children.push_back({&subtree.parts[i], child_seed(subtree.seed, i)});
    }
}

/// A tree within attempt.weighings. It is the same for any number of jobs, because each subtree has
/// its own seed and its own allowance of steps.
Found find_tree(const State& state, const FinderRules& rules, const Attempt& attempt,
                const Budget& budget) {
    Subtree root{&state, attempt.seed};
    std::vector<Subtree*> level = {&root};
    std::vector<Subtree*> parents;
    for (unsigned depth = 0; !level.empty(); ++depth) {
        std::atomic<std::size_t> done = 0;
        try {
            parallel_for(level.size(), attempt.jobs, [&](std::size_t index) {
                grow_subtree(*level[index], rules, depth, attempt, budget);
                if (depth == 0) return;
                budget.report(
                    fmt::format("{} of {} branches at depth {}", ++done, level.size(), depth));
            });
        } catch (const OutOfSteps&) {
            return {};
        }
        for (Subtree* parent : parents) parent->parts = {};
        parents = std::exchange(level, {});
        for (Subtree* parent : parents) {
            for (Subtree& child : parent->children) level.push_back(&child);
        }
    }
    return root.harvest();
}

}  // namespace

Turn start_tree_finder(Task& task) {
    return [&task, state = std::optional<State>(), tried = std::uint64_t{0}](
               Solution& best, unsigned round) mutable {
        // Even splits are a poor guide to the direction, and cost a listing of the cases.
        if (wants_simple_weighings(task, best) && task.cases() > few_cases && round < 6) {
            return true;
        }
        if (!state) state = list_state(task.remaining(), task.budget);
        const FinderRules rules(task.puzzle);
        const auto find = [&](std::uint64_t weighings) {
            const Attempt attempt{task.remaining(), static_cast<unsigned>(weighings), round,
                                  tried++, task.options.jobs};
            return task.adopt(best, find_tree(*state, rules, attempt, task.budget));
        };
        // The bound is usually the answer, so that is tried first; then anything that works.
        const std::uint64_t hoped = std::max(best.proof.lower_bound(), task.enough);
        if (!best.replayed && !find(hoped) && !best.strategy && !find(hoped + 1) &&
            !find(limits::weighings)) {
            throw LimitError(fmt::format(
                "the strategies found take more than the limit of {} weighings; use fewer coins or "
                "larger pans",
                limits::weighings));
        }
        while (!task.is_met(best) &&
               find(std::min(*best.weighings - 1, task.options.within.value_or(never)))) {
        }
        return true;
    };
}

}  // namespace coinwise::weigh
