// Graded problems for a class, and their solutions. Each is small, and its bound is a count that a
// pupil can follow. print/printing.cpp lays out the sheet, and weigh_check.cpp does the marking.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <sstream>

#include "base/generator.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "coinwise/weigh_classroom.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

/// The problems of one kind, by their number of coins.
using ProblemKind = std::vector<Problem>;

/// For each number of coins from the puzzle's own to `most`.
ProblemKind up_to(std::uint64_t most, Puzzle puzzle, std::optional<std::uint64_t> within = {}) {
    ProblemKind kind;
    for (; puzzle.coins <= most; ++puzzle.coins) kind.push_back({puzzle, {}, within});
    return kind;
}

/// The tempting start, which wastes the result that the pans balance.
ProblemKind opened_by_halves(ProblemKind kind) {
    for (Problem& problem : kind) {
        const Coin half = problem.puzzle.coins / 2;
        problem.opening = Weighing{{{1, half}}, {{half + 1, 2 * half}}};
    }
    return kind;
}

/// A puzzle for each of those lists of weights, written as for the option.
ProblemKind of_weights(std::initializer_list<const char*> lists) {
    return mapped(
        lists, [](const char* list) { return Problem{puzzle_from({{"weights", list}}).puzzle}; });
}

/// That the coins stand in the order of their weights.
ProblemKind claiming_order(ProblemKind kind) {
    for (Problem& problem : kind) problem.puzzle.claim = case_of(problem.puzzle.weights);
    return kind;
}

std::vector<ProblemKind> thirds_level() {
    using enum Direction;
    return {up_to(9, {.coins = 4}),
            up_to(12, {.coins = 7, .direction = lighter}, 2),
            up_to(27, {.coins = 13, .direction = lighter}),
            opened_by_halves(up_to(26, {.coins = 16})),
            up_to(15, {.coins = 8, .pan_capacity = 2}),
            up_to(86, {.coins = 76}, 4),
            up_to(72, {.coins = 28, .direction = lighter}),
            up_to(1000, {.coins = 100, .direction = lighter})};
}

std::vector<ProblemKind> direction_level() {
    using enum Direction;
    return {up_to(9, {.coins = 4, .planned = true}),
            up_to(12, {.coins = 3, .fakes = 0, .most_fakes = 1}),
            of_weights({"1 1 2 2", "1 1 2 3", "1 2 2 3", "1 1 2 4"}),
            up_to(13, {.coins = 3, .direction = unknown}),
            up_to(27, {.coins = 10, .direction = lighter, .planned = true}),
            up_to(13, {.coins = 4, .direction = unknown, .goal = Goal::coins}),
            up_to(13, {.coins = 2, .direction = unknown, .spare = 1}),
            up_to(12, {.coins = 5, .direction = unknown, .planned = true})};
}

std::vector<ProblemKind> variants_level() {
    using enum Scale;
    return {up_to(16, {.coins = 5, .scale = yes_no}),
            up_to(1000, {.coins = 17, .planned = true, .scale = yes_no}),
            up_to(7, {.coins = 4, .fakes = 2}),
            up_to(10, {.coins = 4, .scale = digital, .bag_size = 10}),
            of_weights({"1 1 1 2 3", "1 2 2 2 3", "1 1 2 2 3"}),
            up_to(3, {.coins = 2, .lies = 1}),
            up_to(16, {.coins = 5, .fakes = 2, .adjacent = true}),
            claiming_order(of_weights({"1 2 3 4", "1 2 3 4 5"})),
            up_to(6, {.coins = 5, .fakes = 3}),
            up_to(9, {.coins = 4, .lies = 1, .planned = true})};
}

/// The kinds come in order of difficulty.
std::vector<ProblemKind> kinds_of_level(std::uint64_t level) {
    constexpr std::array levels = {thirds_level, direction_level, variants_level};
    if (level < 1 || level > levels.size()) {
        throw Error(fmt::format("there is no level {}; give from 1 to {}", level, levels.size()));
    }
    return levels.at(level - 1)();
}

}  // namespace

std::vector<Problem> graded_problems(unsigned level, unsigned count, std::uint64_t seed) {
    require_within(count, limits::sheet_problems, "problems on a sheet");
    std::vector<ProblemKind> unused = kinds_of_level(level);
    std::vector<std::pair<std::size_t, Problem>> picks;
    Generator generator(child_seed(seed, level));
    const auto kinds = static_cast<std::uint32_t>(unused.size());
    // One comb, laid anywhere, so that a short sheet can have any kind and still spans the level.
    const std::uint32_t offset = generator.below(kinds);
    for (std::uint64_t i = 0; i < count; ++i) {
        auto kind = static_cast<std::size_t>((i * kinds + offset) / count);
        while (unused[kind].empty()) kind = (kind + 1) % kinds;
        ProblemKind& pool = unused[kind];
        const auto pick = pool.begin() + generator.below(static_cast<std::uint32_t>(pool.size()));
        picks.emplace_back(kind, *pick);
        pool.erase(pick);
    }
    std::stable_sort(picks.begin(), picks.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, a.second.puzzle.coins) <
               std::pair(b.first, b.second.puzzle.coins);
    });
    return mapped(picks, [](const auto& pick) { return pick.second; });
}

std::vector<Solution> solve_problems(const std::vector<Problem>& problems,
                                     const SolveOptions& search) {
    if (problems.empty()) throw Error("a sheet needs a problem; give one or more");
    require_within(problems.size(), limits::sheet_problems, "problems on a sheet");
    std::vector<Solution> solutions;
    solutions.reserve(problems.size());
    for (const Problem& problem : problems) {
        SolveOptions options = search;
        options.within = problem.within;
        options.opening = problem.opening;
        options.minimise = problem.minimise;
        solutions.push_back(locating(fmt::format("problem {}", solutions.size() + 1), 0, [&] {
            return solve(make_setup(problem.puzzle, problem.names).puzzle, options);
        }));
    }
    return solutions;
}

ProblemSheet problem_sheet(const std::vector<Problem>& problems, const SolveOptions& search) {
    const std::vector<Solution> solutions = solve_problems(problems, search);
    const auto page = [&](SheetFormat format) {
        std::ostringstream out;
        save_sheet(out, problems, solutions, format);
        return out.str();
    };
    return {solutions, page(SheetFormat::html), page(SheetFormat::md), doubts_about(solutions)};
}

}  // namespace coinwise::weigh
