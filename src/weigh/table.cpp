#include "weigh/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

std::uint64_t fewest_coins(const Puzzle& puzzle) {
    std::uint64_t fewest = puzzle.cases.empty() ? puzzle.fakes : 0;
    if (puzzle.direction == Direction::opposite) fewest += fewest % 2;
    for (const ListedCase& listed : puzzle.cases) {
        if (!listed.fakes.empty()) fewest = std::max(fewest, listed.fakes.back().coin);
    }
    return fewest;
}

std::vector<TableRow> solve_rows(Puzzle puzzle, CountRange range, const SolveOptions& options) {
    require_within(range.last - range.first + 1, limits::coin_table_rows, "rows",
                   "give a shorter range");
    require_solvable_size(puzzle);
    SolveOptions for_row = options;
    for_row.progress = [&](std::string_view progress) {
        if (!options.progress) return;
        options.progress(fmt::format("{}: {}", counted(puzzle.coins, "coin"), progress));
    };
    std::vector<TableRow> rows;
    for (puzzle.coins = std::max(range.first, fewest_coins(puzzle)); puzzle.coins <= range.last;
         ++puzzle.coins) {
        if (options.stop != nullptr && *options.stop) break;
        for_row.progress("solving");
        const Solution solution = solve_for_count(puzzle, for_row);
        rows.push_back({puzzle.coins, solution.status, solution.weighings, solution.lower_bound,
                        solution.average, solution.average_bound, solution.bound_checked});
    }
    return rows;
}

}  // namespace coinwise::weigh
