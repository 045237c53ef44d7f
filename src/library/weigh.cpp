// <coinwise/weigh.hpp>
#include "coinwise/weigh.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/table.hpp"

namespace coinwise::weigh {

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
    return solve_rows(puzzle, {first, puzzle.coins}, options);
}

}  // namespace coinwise::weigh
