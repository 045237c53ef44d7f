// Writing a solution in any format. Every step reaches a writer through the checker.
#include <fmt/format.h>

#include <ostream>

#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/print/printing.hpp"
#include "weigh/solve/find/state.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"

namespace coinwise::weigh {
namespace {

void save_text(std::ostream& out, const Setup& setup, const Strategy& strategy,
               const std::optional<Part>& part, const Budget& budget) {
    const Log given = part ? part->given : Log();
    const Plan* plan = plan_with_rows(strategy);
    const std::vector<Weighing> rows = plan == nullptr
                                           ? std::vector<Weighing>()
                                           : checked_rows(setup.puzzle, *plan, given, budget);

    out << text_file_head(setup) << (part ? part_lines(*part, setup.notation) : "") << '\n';
    for (const Weighing& row : rows) out << setup.notation.text(row) << '\n';
    if (plan != nullptr) return;
    TextWriter writer(out, setup.notation);
    stream_checked(setup.puzzle, strategy, given, writer, budget);
}

/// A short plan can stand for an enormous tree, as each lie multiplies its branches.
bool is_too_large_as_tree(const Puzzle& puzzle, const Strategy& strategy) {
    const Plan* plan = strategy.plan();
    if (plan == nullptr) return false;
    const auto strings =
        strings_per_case(static_cast<int>(puzzle.lies), static_cast<unsigned>(plan->length()));
    return plan->length() > limits::weighings ||
           count_cases(puzzle) > limits::json_nodes / 2 / strings;
}

bool is_certified(const Puzzle& puzzle) {
    return method_for(puzzle) != Method::none && method_for(puzzle) != Method::splitting;
}

std::string drawn(const Setup& setup, const Solution& solution, const SaveOptions& options,
                  const Budget& budget) {
    const Strategy& strategy = *solution.strategy;
    // The pictures check it again as they are laid out, which takes no longer than this.
    if (options.time_limit.count() > 0) {
        confirm_solver(examine(setup.puzzle, strategy, {}, 1, budget).valid);
    }
    Shown shown = Shown::everything;
    if (options.blank) shown = solution.proof.follows_opening ? Shown::opening : Shown::nothing;
    if (options.format == Format::dot) return tree_dot(tree_printout(setup, strategy, shown));
    if (options.format != Format::svg) return solution_page(setup, solution, options.format, shown);
    const Printout printout = printout_of(setup, strategy, shown);
    return (printout.is_plan() ? plan_picture(printout) : tree_picture(printout)).str();
}

template <class Write>
void write_within(std::chrono::milliseconds time_limit, Write write) {
    try {
        write(Budget(time_limit, nullptr, {}));
    } catch (const OutOfTime&) {
        throw LimitError("it could not be checked and written in time; give a longer " +
                         mention(option::time_limit));
    }
}

}  // namespace

void require_savable(const Puzzle& puzzle, const SaveOptions& options) {
    const bool is_drawn = options.format != Format::txt && options.format != Format::json;
    if (options.blank && !is_drawn) {
        throw Error(mention(option::blank) +
                    " makes a handout; save it as .svg, .html, .md or .dot");
    }
    if (options.part && options.format != Format::txt) {
        throw Error("a part is saved as text; use .txt");
    }
    if (is_certified(puzzle) && count_cases(puzzle) > limits::cases) {
        throw LimitError(
            fmt::format("a whole tree for so many coins is past the limit of {} cases; {} writes "
                        "the strategy as a certificate",
                        with_commas(limits::cases), mention(option::save_proof)));
    }
    const bool ends_may_merge = answers_are_shared(puzzle);
    if (is_drawn && (!ends_may_merge || puzzle.planned) && !puzzle.claim) {
        require_listable(puzzle, limits::drawn_cases, "for a picture or a page");
    }
    if (options.format == Format::json && !ends_may_merge) {
        require_listable(puzzle, limits::json_cases, "for JSON (.txt holds more)");
    }
    require_listable(puzzle, limits::cases, "for a saved strategy");
}

void require_provable(const Puzzle& puzzle, const SolveOptions& options) {
    if (!options.given.empty()) {
        throw Error(mention(option::save_proof) + " is for a whole puzzle; save a part with " +
                    mention(option::save));
    }
    if (options.minimise == Minimise::average) {
        throw Error(fmt::format(
            "{} does not go with {}, since a bound on the average has no checker; leave one out",
            mention(option::save_proof), mention(option::minimise, "average")));
    }
    // There may be no strategy to save, and then the proof is of the bound alone.
    const bool is_past_methods = method_for(puzzle) == Method::none && widest_case(puzzle) > 1 &&
                                 count_cases(puzzle) > limits::cases;
    if (options.within || is_past_methods) return;
    if (!is_certified(puzzle) || options.opening) require_savable(puzzle, {Format::json});
}

void save(std::ostream& out, const Solution& solution, const SaveOptions& options) {
    if (!solution.record || !solution.strategy) {
        throw Error("this solution has no strategy to save; look at its status first");
    }
    if (!solution.record->given.empty() && !options.part) {
        throw Error("this solution takes some weighings as given; save it as a `part`");
    }
    const Setup setup = make_setup(solution.record->puzzle, options.names);
    const Strategy& strategy = *solution.strategy;
    require_savable(setup.puzzle, options);
    if (solution.certified && setup.puzzle.lies > 0) {
        require_within(Task(setup.puzzle, {}, {}).endings(), limits::lying_leaves,
                       "ends of a tree with lies", "use " + mention(option::save_proof));
    }
    write_within(options.time_limit, [&](const Budget& budget) {
        if (options.format == Format::txt) {
            save_text(out, setup, strategy, options.part, budget);
        } else if (options.format == Format::json) {
            // It will have been replayed, if this file is completed.
            write_json(
                out, solution_json(solution, strategy_file_head(setup)).set("checked", "replayed"),
                setup.puzzle, strategy,
                is_planned(setup.puzzle) || is_too_large_as_tree(setup.puzzle, strategy), budget);
        } else {
            out << drawn(setup, solution, options, budget);
        }
    });
}

void save(std::ostream& out, const Puzzle& puzzle, std::shared_ptr<const Strategy> strategy,
          const SaveOptions& options) {
    if (!strategy) throw Error("the strategy is null; give one to save");
    const Verdict verdict = check(puzzle, *strategy, {options.time_limit});
    if (!verdict.valid) throw Error("the strategy is not valid. " + verdict.reason);
    if (is_planned(puzzle) && strategy->plan() == nullptr) {
        strategy = as_listed_plan(puzzle, *strategy);
    }
    Solution solution = judged(puzzle, {}, plain_bound(puzzle, {}), verdict.weighings);
    solution.replayed = true;
    solution.strategy = std::move(strategy);
    save(out, solution, options);
}

void save_proof(std::ostream& out, const Solution& solution, const Names& names,
                std::chrono::milliseconds time_limit) {
    if (!solution.record || !solution.bound_checked || solution.average) {
        throw Error(
            "this solution has no checked bound on the worst case; look at `bound_checked` first");
    }
    if (!solution.record->given.empty()) {
        throw Error("a proof is for a whole puzzle; solve it with no weighings given");
    }
    const Setup setup = make_setup(solution.record->puzzle, names);
    const bool has_strategy = solution.strategy && !solution.certified;
    if (has_strategy) require_savable(setup.puzzle, {Format::json});
    write_within(time_limit, [&](const Budget& budget) {
        Json head = proof_file_head(setup, solution, budget);
        if (!has_strategy) {
            out << head.dump();
            return;
        }
        write_json(out, std::move(head), setup.puzzle, *solution.strategy,
                   solution.strategy->plan() != nullptr, budget);
    });
}

}  // namespace coinwise::weigh
