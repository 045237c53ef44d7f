// <coinwise/weigh_files.hpp>
#include "coinwise/weigh_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "text/json.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/part_files.hpp"
#include "weigh/print/save.hpp"

namespace coinwise::weigh {
namespace {

void save_solved(std::ostream& out, const Setup& setup, const Solution& solved,
                 const SaveOptions& options) {
    const SaveRequest request{nth_word(strategy_formats, static_cast<std::size_t>(options.format)),
                              options.blank};
    require_savable(setup.puzzle, request);
    save_solution(out, setup, solved, request);
}

}  // namespace

std::string describe(const Puzzle& puzzle, const Names& names) {
    return describe(make_setup(puzzle, names));
}

void save(std::ostream& out, const Solution& solution, const SaveOptions& options) {
    if (!solution.record || !solution.strategy) {
        throw Error("this solution has no strategy to save; look at its status first");
    }
    save_solved(out, make_setup(solution.record->puzzle, options.names), solution, options);
}

void save(std::ostream& out, const Puzzle& puzzle, std::shared_ptr<const Strategy> strategy,
          const SaveOptions& options) {
    if (!strategy) throw Error("the strategy is null; give one to save");
    const Setup setup = make_setup(puzzle, options.names);
    const Verdict finding = examine(puzzle, *strategy, {}, 0);
    if (!finding.valid) throw Error("the strategy is not valid. " + fault_sentence(setup, finding));
    if (puzzle.planned && strategy->plan() == nullptr) {
        strategy = as_listed_plan(puzzle, *strategy);
    }
    Solution solved = judged(puzzle, {}, plain_bound(puzzle, {}), finding.weighings);
    solved.replayed = true;
    solved.strategy = std::move(strategy);
    save_solved(out, setup, solved, options);
}

void save_proof(std::ostream& out, const Solution& solution, const Names& names) {
    if (!solution.record || !solution.bound_checked || solution.average) {
        throw Error(
            "this solution has no checked bound on the worst case; look at `bound_checked` first");
    }
    save_proof_file(out, make_setup(solution.record->puzzle, names), solution);
}

std::vector<PartFile> split_into_parts(const Puzzle& puzzle, const SplitOptions& options) {
    const Setup setup = make_setup(puzzle, options.names);
    require_within(options.depth, limits::split_depth, "weighings above the parts");
    const Argument proof = plain_bound(puzzle, {});
    const std::uint64_t within = options.within.value_or(proof.lower_bound());
    require_within(within, limits::weighings, "weighings");
    if (proof.kind == ProofKind::inseparable || within < proof.lower_bound()) {
        throw Error(fmt::format("no strategy takes only {}; {} says why",
                                counted(within, "weighing"), mention_verb("weigh solve")));
    }
    return part_files(setup, options.depth, within);
}

std::optional<PartFile> solve_part(const PartFile& part, const SolveOptions& options) {
    TextReader text(part.name, part.text);
    const TextFile file(text);
    const Setup setup = SetupMaker({})(file.options());
    std::optional<Part> place = file.part(setup);
    if (!place) {
        fail_at(part.name, 0, "this is not a part; give one from `weigh::split_into_parts`");
    }
    SolveOptions share = options;
    share.within = place->within = options.within.value_or(place->within);
    share.given = place->given;
    share.to_save = true;
    const Solution solved = find_solution(setup.puzzle, share);
    if (!solved.strategy || solved.weighings > share.within) return std::nullopt;
    std::ostringstream out;
    save_solution(out, setup, solved, {"txt", false, place});
    return PartFile{part.name, out.str()};
}

Merger merge(const std::vector<PartFile>& parts, std::ostream* whole, unsigned jobs) {
    std::map<std::string, const std::string*> texts;
    std::vector<std::string> names;
    for (const PartFile& part : parts) {
        if (!texts.emplace(names.emplace_back(part.name), &part.text).second) {
            throw Error(fmt::format("two parts are named {}; rename one", in_quotes(part.name)));
        }
    }
    if (parts.empty()) throw Error("there is no part to merge; give the solved ones");
    const Opener open = [&](const std::string& name) { return Input(name, *texts.at(name)); };
    const Merged merged = merge_parts(names, open, jobs, [](std::string_view) {});
    Merger merger{merged.problems.empty(), merged.weighings, merged.missing};
    for (const std::string& problem : merged.problems) {
        merger.problems.emplace_back(Error(problem).what());
    }
    if (merger.valid && whole != nullptr) write_merged(*whole, merged, open);
    return merger;
}

}  // namespace coinwise::weigh
