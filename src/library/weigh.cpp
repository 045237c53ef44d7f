// <coinwise/weigh.hpp>
#include "coinwise/weigh.hpp"
#include "library/weigh_values.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solver.hpp"
#include "weigh/table.hpp"

namespace coinwise::weigh {

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    return solution_of(puzzle, solve_from(puzzle, {}, options));
}

Solution solution_of(const Puzzle& puzzle, const Solved& solved) {
    const Proof& proof = solved.proof;
    return {.status = solved.status,
            .weighings = solved.weighings,
            .lower_bound = solved.lower_bound,
            .replayed = solved.replayed,
            .strategy = solved.strategy,
            .proof = {proof.kind, proof.too_few, proof.need, proof.room, proof.nodes, proof.pair,
                      to_text(proof_document(make_setup(puzzle, {}), proof))},
            .average = solved.average,
            .average_bound = solved.average_bound,
            .bound_checked = proof.is_checked,
            .certified = solved.certificate != nullptr,
            .record = std::make_shared<Solution::Record>(Solution::Record{puzzle, solved})};
}

std::vector<TableRow> table(const Puzzle& puzzle, std::uint64_t first,
                            const SolveOptions& options) {
    if (first == 0 || first > puzzle.coins) {
        throw Error("the table has no such first row; give from 1 to the puzzle's number of coins");
    }
    return solve_rows(puzzle, {first, puzzle.coins}, options);
}

}  // namespace coinwise::weigh
