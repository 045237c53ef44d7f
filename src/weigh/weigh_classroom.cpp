// Graded problems for a class, and their solutions. Each is small, and its bound is a count that a
// pupil can follow. print/printing.cpp lays out the sheet, and weigh_check.cpp does the marking.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/generator.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "coinwise/weigh_classroom.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

/// A puzzle, for each number of coins from its own to `most_coins`.
struct PuzzleRange {
    Puzzle puzzle;
    std::uint64_t most_coins = 0;
};

std::vector<PuzzleRange> thirds_level() {
    using enum Direction;
    return {{{.coins = 4}, 9},     {{.coins = 4, .direction = lighter}, 9},
            {{.coins = 10}, 18},   {{.coins = 19, .direction = lighter}, 27},
            {{.coins = 28}, 81},   {{.coins = 82, .direction = lighter}, 243},
            {{.coins = 244}, 729}, {{.coins = 730, .direction = lighter}, 3000}};
}

std::vector<PuzzleRange> direction_level() {
    using enum Direction;
    return {{{.coins = 4, .planned = true}, 9},
            {{.coins = 3, .fakes = 0, .most_fakes = 1}, 12},
            {{.coins = 2, .direction = unknown, .spare = 1}, 4},
            {{.coins = 3, .direction = unknown}, 13},
            {{.coins = 10, .direction = lighter, .planned = true}, 27},
            {{.coins = 4, .direction = unknown, .goal = Goal::coins}, 13},
            {{.coins = 5, .direction = unknown, .spare = 1}, 13},
            {{.coins = 5, .direction = unknown, .planned = true}, 12}};
}

std::vector<PuzzleRange> variants_level() {
    using enum Scale;
    return {{{.coins = 5, .scale = yes_no}, 16},
            {{.coins = 17, .planned = true, .scale = yes_no}, 1000},
            {{.coins = 4, .fakes = 2}, 7},
            {{.coins = 4, .scale = digital, .bag_size = 10}, 10},
            {{.coins = 2, .lies = 1}, 3},
            {{.coins = 5, .fakes = 2, .adjacent = true}, 16},
            {{.coins = 5, .fakes = 3}, 6},
            {{.coins = 4, .lies = 1, .planned = true}, 9}};
}

/// Every puzzle of a level, by kind. The kinds come in order of difficulty.
std::vector<std::vector<Puzzle>> puzzles_of_level(std::uint64_t level) {
    constexpr std::array levels = {thirds_level, direction_level, variants_level};
    if (level < 1 || level > levels.size()) {
        throw Error(fmt::format("there is no level {}; give from 1 to {}", level, levels.size()));
    }
    std::vector<std::vector<Puzzle>> kinds;
    for (PuzzleRange& kind : levels.at(level - 1)()) {
        std::vector<Puzzle>& puzzles = kinds.emplace_back();
        for (; kind.puzzle.coins <= kind.most_coins; ++kind.puzzle.coins) {
            puzzles.push_back(kind.puzzle);
        }
    }
    return kinds;
}

}  // namespace

std::vector<Problem> graded_problems(unsigned level, unsigned count, std::uint64_t seed) {
    require_within(count, limits::sheet_problems, "problems on a sheet");
    std::vector<std::vector<Puzzle>> unused = puzzles_of_level(level);
    std::vector<std::pair<std::size_t, Puzzle>> picks;
    Generator generator(child_seed(seed, level));
    const auto kinds = static_cast<std::uint32_t>(unused.size());
    // One comb, laid anywhere, so that a short sheet can have any kind and still spans the level.
    const std::uint32_t offset = generator.below(kinds);
    for (std::uint64_t i = 0; i < count; ++i) {
        auto kind = static_cast<std::size_t>((i * kinds + offset) / count);
        while (unused[kind].empty()) kind = (kind + 1) % kinds;
        std::vector<Puzzle>& pool = unused[kind];
        const auto pick = pool.begin() + generator.below(static_cast<std::uint32_t>(pool.size()));
        picks.emplace_back(kind, *pick);
        pool.erase(pick);
    }
    std::sort(picks.begin(), picks.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, a.second.coins) < std::pair(b.first, b.second.coins);
    });
    std::vector<Problem> problems;
    problems.reserve(picks.size());
    for (auto& pick : picks) problems.push_back({std::move(pick.second)});
    return problems;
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
