#include "weigh/print/save.hpp"

#include <fmt/format.h>

#include <ostream>

#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/proof_file.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/print/pictures.hpp"
#include "weigh/print/printing.hpp"
#include "weigh/solve/find/state.hpp"

namespace coinwise::weigh {
namespace {

void save_text(std::ostream& out, const Setup& setup, const Strategy& strategy,
               const std::optional<Part>& part) {
    const Log given = part ? part->given : Log();
    const Plan* plan = strategy.plan();
    const bool has_rows = plan != nullptr && plan->length() > 0;
    const std::vector<Weighing> rows =
        has_rows ? checked_rows(setup.puzzle, *plan, given) : std::vector<Weighing>();

    out << text_file_head(setup) << (part ? part_lines(*part, setup.notation) : "") << '\n';
    for (const Weighing& row : rows) out << setup.notation.text(row) << '\n';
    if (has_rows) return;
    TextWriter writer(out, setup.notation);
    stream_checked(setup.puzzle, strategy, given, writer);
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

/// Writes `json` with the strategy as its last member.
void save_with_strategy(std::ostream& out, Json json, const Setup& setup, const Solution& solved,
                        bool as_rows) {
    if (as_rows) {
        Json::Array rows;
        for (const Weighing& row : checked_rows(setup.puzzle, *solved.strategy->plan(), {})) {
            rows.push_back(weighing_json(row));
        }
        out << json.set("plan", std::move(rows)).dump();
        return;
    }
    const std::string head = json.dump();
    out << head.substr(0, head.rfind("\n}")) << ",\n  \"strategy\": ";
    JsonTreeWriter writer(out, setup.puzzle.scale);
    stream_checked(setup.puzzle, *solved.strategy, {}, writer);
    writer.finish();
    out << "\n}\n";
}

void save_json(std::ostream& out, const Setup& setup, Solution solved) {
    solved.replayed = true;  // as it will have been, if this file is completed
    save_with_strategy(
        out, solution_json(solved, strategy_file_head(setup)), setup, solved,
        setup.puzzle.planned || is_too_large_as_tree(setup.puzzle, *solved.strategy));
}

}  // namespace

void require_savable(const Puzzle& puzzle, const SaveRequest& request) {
    const bool is_drawn = request.format != "txt" && request.format != "json";
    if (request.blank && !is_drawn) {
        throw Error(mention(option::blank) +
                    " makes a handout; save it as .svg, .html, .md or .dot");
    }
    if (request.part && request.format != "txt") throw Error("a part is saved as text; use .txt");
    if (is_two_fakes(puzzle) && count_cases(puzzle) > limits::cases) {
        throw LimitError(
            fmt::format("a whole tree for so many coins is past the limit of {} cases; {} writes "
                        "the strategy as a certificate",
                        with_commas(limits::cases), mention(option::save_proof)));
    }
    const bool ends_may_merge = answers_are_shared(puzzle);
    if (is_drawn && (!ends_may_merge || puzzle.planned)) {
        require_listable(puzzle, limits::drawn_nodes * 2 / 3, "for a picture or a page");
    }
    if (request.format == "json" && !ends_may_merge) {
        require_listable(puzzle, limits::json_nodes * 2 / 3, "for JSON (.txt holds more)");
    }
    require_listable(puzzle, limits::cases, "for a saved strategy");
}

void require_provable(const Puzzle& puzzle, const SolveOptions& options, bool is_part) {
    if (is_part) {
        throw Error(mention(option::save_proof) + " is for a whole puzzle; save a part with " +
                    mention(option::save));
    }
    if (options.minimise == Minimise::average) {
        throw Error(fmt::format(
            "{} does not go with {}, since a bound on the average has no checker; leave one out",
            mention(option::save_proof), mention(option::minimise, "average")));
    }
    if (!options.within && (!is_two_fakes(puzzle) || options.opening)) {
        require_savable(puzzle, {"json"});  // else there may be no strategy to save
    }
}

void save_proof_file(std::ostream& out, const Setup& setup, const Solution& solved) {
    Json head = proof_file_head(setup, solved);
    if (!solved.strategy || solved.certified) {
        out << head.dump();
        return;
    }
    require_savable(setup.puzzle, {"json"});
    save_with_strategy(out, std::move(head), setup, solved, solved.strategy->plan() != nullptr);
}

void save_solution(std::ostream& out, const Setup& setup, const Solution& solved,
                   const SaveRequest& request) {
    if (request.format == "txt") return save_text(out, setup, *solved.strategy, request.part);
    if (request.format == "json") return save_json(out, setup, solved);
    const Shown shown = shown_of(solved, request.blank);
    if (request.format == "dot") {
        out << tree_dot(setup, outline_of(setup.puzzle, *solved.strategy), shown);
    } else if (request.format == "svg") {
        out << strategy_picture(setup, *solved.strategy, shown).str();
    } else {
        out << solution_page(setup, solved, request.format, shown);
    }
}

}  // namespace coinwise::weigh
