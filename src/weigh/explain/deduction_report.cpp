#include "weigh/explain/deduction_report.hpp"

#include <fmt/format.h>

#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

Document contradiction(const Setup& setup, const NumberedLog& log, const Deduced& deduced) {
    Table table{{"line", weighing_noun(setup.puzzle), "result"}, {}, "r"};
    std::vector<std::string> lines;
    for (const std::size_t entry : deduced.conflict) {
        lines.push_back(std::to_string(log.lines[entry]));
        table.rows.push_back({lines.back(), brief(setup.notation, log.log[entry].weighing),
                              to_string(log.log[entry].result)});
    }
    Document document;
    document.paragraph(
        lines.size() == 1
            ? fmt::format("Contradiction: no case explains line {}.", lines[0])
            : fmt::format("Contradiction: no case explains lines {} together.", in_words(lines)));
    return document.table(std::move(table))
        .paragraph("A result was misread or mistyped, or the puzzle is not the one below.");
}

/// The lines that must have been lies, once a single case is left.
std::string lies_told(Scale scale, const NumberedLog& log, const Deduced& deduced) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < log.log.size() && deduced.standing.count == 1; ++i) {
        if (shown_by(scale, log.log[i].weighing, deduced.cases[0]) != log.log[i].result) {
            lines.push_back(std::to_string(log.lines[i]));
        }
    }
    if (lines.empty()) return "";
    return fmt::format(" The scale lied on {} {}.", lines.size() == 1 ? "line" : "lines",
                       in_words(lines));
}

}  // namespace

std::string cases_left(const Setup& setup, const Deduced& deduced) {
    constexpr std::size_t most_named = 30;
    const std::string count = with_commas(fmt::to_string(deduced.standing.count)) +
                              (deduced.standing.count == 1 ? " case is" : " cases are") + " left";
    if (deduced.standing.count > most_named) return count + ".";
    std::vector<std::string> names;
    names.reserve(deduced.cases.size());
    for (const Case& fakes : deduced.cases) names.push_back(setup.notation.text(fakes));
    return count + ": " + join(names, ", ") + ".";
}

std::string advice(const Setup& setup, const Deduced& deduced) {
    const Proposal& outlook = deduced.outlook;
    if (outlook.proof.kind == Proof::Kind::inseparable) {
        return "It may never be settled. " + inseparable_sentence(setup, outlook.proof);
    }
    const std::string least = weighings_text(setup.puzzle, outlook.proof.lower_bound(), "more");
    if (deduced.next) {
        return fmt::format("A best next {} {}. With it, {} will do.",
                           has_two_pans(setup.puzzle) ? "weighing is" : "step is to",
                           setup.notation.text(*deduced.next), least);
    }
    if (!outlook.strategy) {
        return fmt::format("It takes at least {}; a best one was not quick to find.", least);
    }
    return fmt::format("It takes at least {}. {} {}, {} will do; that may not be the best.", least,
                       has_two_pans(setup.puzzle) ? "Starting with" : "If you",
                       setup.notation.text(outlook.strategy->next({}).value()), outlook.weighings);
}

Document deduction_report(const Setup& setup, const NumberedLog& log, const Deduced& deduced) {
    Document document;
    if (deduced.standing.count == 0) {
        document = contradiction(setup, log, deduced);
    } else if (deduced.standing.answer) {
        document.paragraph(capitalised(setup.notation.prose(*deduced.standing.answer)) + "." +
                           lies_told(setup.puzzle.scale, log, deduced));
    } else {
        document.paragraph("Not settled yet. " + cases_left(setup, deduced))
            .paragraph(advice(setup, deduced));
    }
    return document.paragraph("The puzzle: " + describe(setup));
}

Json deduction_json(const Setup& setup, const NumberedLog& log, const Deduced& deduced) {
    std::vector<std::uint64_t> conflict;
    conflict.reserve(deduced.conflict.size());
    for (const std::size_t entry : deduced.conflict) conflict.push_back(log.lines[entry]);

    const auto& answer = deduced.standing.answer;
    Json json = Json::object({{"cases", to_strings(deduced.cases)},
                              {"count", fmt::to_string(deduced.standing.count)},
                              {"answer", answer ? Json(to_string(*answer)) : Json()},
                              {"next", nullptr}});
    if (deduced.next) {
        if (size_of(deduced.next->left) <= limits::listed_coins / 2) {
            json.set("next", weighing_json(*deduced.next));
        }
        json.set("next_text", setup.notation.text(*deduced.next))
            .set("weighings_left", deduced.outlook.weighings);
    }
    if (!conflict.empty()) json.set("conflict", conflict);
    return json.set("puzzle", puzzle_json(setup));
}

}  // namespace coinwise::weigh
