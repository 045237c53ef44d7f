#include "weigh/explain/merge_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

namespace {

Solution judged_whole(const Merged& merged) {
    const Puzzle& puzzle = merged.setup.value().puzzle;
    return judged(puzzle, {}, plain_bound(puzzle, {}), merged.weighings);
}

}  // namespace

Document merge_report(const Merged& merged) {
    Document document;
    if (!merged.problems.empty()) {
        return document.heading("The parts do not solve the puzzle yet:").bullets(merged.problems);
    }
    const Setup& setup = merged.setup.value();
    const Solution solved = judged_whole(merged);
    const Argument& proof = solved.proof;
    document.paragraph(fmt::format(
        "Valid: the {} together solve all {} in at most {}. {}",
        counted(merged.paths.size(), "part"), counted(count_cases(setup.puzzle), "case"),
        counted(merged.weighings, "weighing"),
        solved.status == Status::optimal
            ? "That is the fewest possible."
            : fmt::format("No strategy takes fewer than {}.", proof.lower_bound())));
    return document.paragraph("The puzzle: " + describe(setup))
        .append(proof_document(setup, solved));
}

Json merge_json(const Merged& merged) {
    Json json = Json::object({{"valid", merged.problems.empty()},
                              {"missing", merged.missing},
                              {"problems", merged.problems}});
    if (!merged.problems.empty()) return json;
    const Solution solved = judged_whole(merged);
    const Argument& proof = solved.proof;
    return json.set("status", word_for(solved.status))
        .set("weighings", merged.weighings)
        .set("lower_bound", proof.lower_bound())
        .set("proof", proof_json(proof))
        .set("bound_checked", solved.bound_checked)
        .set("puzzle", puzzle_json(*merged.setup));
}

}  // namespace coinwise::weigh
