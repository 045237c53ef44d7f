// The door of <coinwise/weigh.hpp> to the solvers. weigh_check.cpp has `check`, and play/ `deduce`.
#include <fmt/format.h>

#include <algorithm>

#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "coinwise/weigh.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

/// Where a table of this puzzle can start: fewer coins cannot hold the fakes.
std::uint64_t fewest_coins(const Puzzle& puzzle) {
    std::uint64_t fewest = puzzle.cases.empty() ? puzzle.fakes : 0;
    if (puzzle.direction == Direction::opposite) fewest += fewest % 2;
    for (const ListedCase& listed : puzzle.cases) {
        if (!listed.fakes.empty()) fewest = std::max(fewest, listed.fakes.back().coin);
    }
    if (puzzle.claim && !puzzle.claim->empty()) {
        fewest = std::max(fewest, puzzle.claim->back().coin);
    }
    return fewest;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    Solution solution = find_solution(puzzle, options);
    solution.proof.text = to_text(proof_document(make_setup(puzzle, {}), solution));
    return solution;
}

std::vector<TableRow> table(const Puzzle& puzzle, std::uint64_t first,
                            const SolveOptions& options) {
    if (first == 0 || first > puzzle.coins) {
        throw Error("the table has no such first row; give from 1 to the puzzle's number of coins");
    }
    refuse_together(has_weights(puzzle), "a table", "known weights",
                    "they fix the number of coins");
    first = std::max(first, fewest_coins(puzzle));
    validate(puzzle);
    require_within(puzzle.coins - first + 1, limits::coin_table_rows, "rows",
                   "give a shorter range");
    Puzzle in_row = puzzle;
    SolveOptions for_row = options;
    for_row.progress = [&](std::string_view progress) {
        if (!options.progress) return;
        options.progress(fmt::format("{}: {}", counted(in_row.coins, "coin"), progress));
    };
    std::vector<TableRow> rows;
    for (in_row.coins = first; in_row.coins <= puzzle.coins; ++in_row.coins) {
        if (options.stop != nullptr && *options.stop) break;
        for_row.progress("solving");
        const Solution solution = solve_for_count(in_row, for_row);
        rows.push_back({in_row.coins, solution.status, solution.weighings, solution.lower_bound,
                        solution.average, solution.average_bound, solution.bound_checked});
    }
    return rows;
}

}  // namespace coinwise::weigh
