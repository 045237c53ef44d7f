// What `weigh deduce` says.
#include <fmt/format.h>

#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

Document contradiction(const Setup& setup, const Contents& log, const Deduction& deduction) {
    Table table{{"line", weighing_noun(setup.puzzle), "result"}, {}, "r"};
    std::vector<std::string> lines;
    for (const std::size_t entry : deduction.conflict) {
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
std::string lies_told(const Contents& log, const Deduction& deduction) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < log.log.size() && deduction.count == 1; ++i) {
        if (honest_result(log.puzzle, log.log[i].weighing, deduction.cases[0]) !=
            log.log[i].result) {
            lines.push_back(std::to_string(log.lines[i]));
        }
    }
    if (lines.empty()) return "";
    return fmt::format(" The scale lied on {} {}.", lines.size() == 1 ? "line" : "lines",
                       in_words(lines));
}

}  // namespace

std::string cases_left(const Setup& setup, const Standing& standing) {
    const std::string count = with_commas(standing.exact_count) +
                              (standing.count == 1 ? " case is" : " cases are") + " left";
    if (standing.count > most_named_cases) return count + ".";
    const auto names = mapped(standing.cases, [&](const Case& fakes) {
        return fakes.empty() ? "no fake" : setup.notation.text(fakes);
    });
    return count + ": " + join(names, ", ") + ".";
}

std::string what_to_weigh(const Setup& setup, const Deduction& deduction) {
    const Solution& outlook = deduction.outlook;
    if (deduction.out_of_time) {
        return fmt::format("Time ran out before a next {} was found; a longer {} may give one.",
                           weighing_noun(setup.puzzle), mention(option::time_limit));
    }
    if (outlook.status == Status::impossible) {
        return "It may never be settled. " + inseparable_sentence(setup, outlook.proof.inseparable);
    }
    const std::string least = weighings_text(setup.puzzle, outlook.lower_bound, "more");
    const auto in_full = [&](const Weighing& weighing) {
        const std::string text = setup.notation.text(weighing);
        return has_two_pans(setup.puzzle) ? text : '"' + text + '"';
    };
    if (deduction.next) {
        return fmt::format("A best next {} is {}. With it, {} will do.",
                           weighing_noun(setup.puzzle), in_full(*deduction.next), least);
    }
    if (!outlook.strategy) {
        return fmt::format("It takes at least {}; a best one was not quick to find.", least);
    }
    return fmt::format(
        "It takes at least {}. If you start with {}, then {} will do; that may not be the best.",
        least, in_full(outlook.strategy->next({}).value()), *outlook.weighings);
}

Document deduction_report(const Contents& log, const Deduction& deduction) {
    const Setup setup = setup_of(log);
    Document document;
    if (deduction.exact_count.empty()) {
        document.paragraph(fmt::format(
            "Not decided. Time ran out before the cases were counted; a longer {} may help.",
            mention(option::time_limit)));
    } else if (deduction.count == 0) {
        document = contradiction(setup, log, deduction);
    } else if (deduction.found) {
        document.paragraph(capitalised(setup.notation.prose(*deduction.found)) + "." +
                           lies_told(log, deduction));
    } else {
        document.paragraph("Not settled yet. " + cases_left(setup, deduction))
            .paragraph(what_to_weigh(setup, deduction));
    }
    return document.paragraph("The puzzle: " + describe(setup));
}

Json deduction_json(const Contents& log, const Deduction& deduction) {
    const Setup setup = setup_of(log);
    Json json = Json::object(
        {{"cases", to_strings(deduction.cases)},
         {"count", deduction.exact_count.empty() ? Json() : Json::exact(deduction.exact_count)},
         {"answer", deduction.answer},
         {"next", nullptr}});
    if (deduction.next) {
        if (size_of(deduction.next->left) <= limits::listed_coins / 2) {
            json.set("next", weighing_json(*deduction.next));
        }
        json.set("next_text", setup.notation.text(*deduction.next))
            .set("weighings_left", deduction.outlook.weighings);
    }
    Json::Array conflict;
    for (const std::size_t entry : deduction.conflict) conflict.emplace_back(log.lines[entry]);
    if (!conflict.empty()) json.set("conflict", conflict);
    if (deduction.out_of_time) json.set("out_of_time", true);
    return json.set("puzzle", puzzle_json(setup));
}

}  // namespace coinwise::weigh
