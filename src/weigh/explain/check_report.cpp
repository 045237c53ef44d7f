#include "weigh/explain/check_report.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {
namespace {

/// Each weighing of the failing branch, and for which case its result is a lie.
Table path_table(const Setup& setup, const Verdict& finding) {
    Table table{{"line", weighing_noun(setup.puzzle), "result"}, {}, "r"};
    for (std::size_t i = 0; i < finding.path.size(); ++i) {
        const Observation& seen = finding.path[i];
        std::vector<std::string> lied_about;
        for (const Case& fakes : finding.cases) {
            if (shown_by(setup.puzzle.scale, seen.weighing, fakes) != seen.result) {
                lied_about.push_back(setup.notation.text(fakes));
            }
        }
        const std::uint64_t line = finding.path_lines[i];
        table.rows.push_back(
            {line == 0 ? "" : std::to_string(line), brief(setup.notation, seen.weighing),
             to_string(seen.result) +
                 (lied_about.empty() ? ""
                                     : " (a lie if it is " + in_words(lied_about, "or") + ")")});
    }
    return table;
}

}  // namespace

CheckReport::CheckReport(const Setup& setup, const Terms& terms, Verdict finding)
    : setup_(setup), given_(terms.given), finding_(std::move(finding)) {
    if (finding_.valid) {
        if (finding_.weighings > 0) best_.proof = plain_bound(setup.puzzle, terms.given);
        if (best_.proof.lower_bound() < finding_.weighings) {
            best_ = assess(setup.puzzle, terms.given, finding_.weighings - 1);
        }
        Solved solved = judged(setup.puzzle, terms.given, best_.proof, finding_.weighings);
        status_ = solved.status;
        best_.proof = std::move(solved.proof);
    } else if (finding_.cases.size() >= 2) {
        misstep_ = first_misstep(setup.puzzle, terms.given, finding_.path,
                                 terms.within.value_or(finding_.weighings));
    }
}

std::optional<bool> CheckReport::is_optimal() const {
    if (status_ == Status::optimal) return true;
    if (best_.strategy && best_.weighings < finding_.weighings) return false;
    return std::nullopt;
}

std::string CheckReport::misstep_sentence() const {
    const Proof& proof = misstep_->proof;
    if (proof.kind == Proof::Kind::inseparable) {
        return "No strategy could work. " + inseparable_sentence(setup_, proof);
    }
    const std::uint64_t left = misstep_->left;
    std::string shortfall =
        fmt::format("{} remain, which take at least {}, not {}", counted(proof.cases, "case"),
                    weighings_text(setup_.puzzle, proof.lower_bound()), left);
    if (left == 0) {
        shortfall = fmt::format("{} remain, and no {} is left", counted(proof.cases, "case"),
                                weighing_noun(setup_.puzzle));
    } else if (proof.kind == Proof::Kind::counting && proof.too_few == left &&
               proof.need == proof.cases) {
        shortfall = fmt::format("{} remain, and {} only {}", counted(proof.cases, "case"),
                                left == 1 ? "one " + weighing_noun(setup_.puzzle) + " separates"
                                          : weighings_text(setup_.puzzle, left) + " separate",
                                with_commas(proof.room));
    }
    if (misstep_->made == 0) {
        return fmt::format("No strategy so short could work: at the start {}.", shortfall);
    }
    const Observation& seen = finding_.path[misstep_->made - 1];
    return fmt::format(
        "It first goes wrong at {}{}: if {}, {}.", brief(setup_.notation, seen.weighing),
        on_line(finding_.path_lines[misstep_->made - 1]), happening(seen.result), shortfall);
}

Document CheckReport::document() const {
    Document document;
    if (!given_.empty()) {
        document.paragraph(
            fmt::format("This is one part, not a strategy for the whole puzzle. The verdict covers "
                        "only the cases left by its {}; {} checks the whole.",
                        counted(given_.size(), "given weighing"), mention_verb("weigh merge")));
    }
    if (finding_.valid) {
        std::string verdict = fmt::format("Valid: it always finds the answer, in at most {}. ",
                                          weighings_text(setup_.puzzle, finding_.weighings));
        if (!is_optimal().has_value()) {
            verdict += fmt::format("No strategy takes fewer than {}; {} may tell more.",
                                   best_.proof.lower_bound(), mention_verb("weigh solve"));
        } else {
            verdict += is_optimal() == true
                           ? "That is the fewest possible."
                           : fmt::format("That is not the fewest: {} can do.", best_.weighings);
        }
        if (!best_.proof.is_checked) verdict += " The bound rests on the search.";
        if (finding_.average.weighings != finding_.weighings * finding_.average.cases) {
            verdict += fmt::format(" On average it takes {}{}.", average_text(finding_.average),
                                   setup_.puzzle.lies > 0 ? ", if no lie is told" : "");
        }
        document.paragraph(verdict);
    } else {
        document.paragraph("Not valid. " + fault_sentence(setup_, finding_));
        if (!finding_.path.empty() && finding_.path.size() <= 40) {
            document.table(path_table(setup_, finding_));
        }
        if (misstep_) document.paragraph(misstep_sentence());
    }
    return document.paragraph("The puzzle: " + describe(setup_));
}

Mark CheckReport::mark(std::string name) const {
    Mark mark{.name = std::move(name), .grade = Grade::not_valid, .puzzle = describe(setup_)};
    if (!finding_.valid) {
        mark.remark = fault_sentence(setup_, finding_) + (misstep_ ? " " + misstep_sentence() : "");
    } else if (!given_.empty()) {
        mark.grade = Grade::part;
        mark.remark = fmt::format("It covers only the cases left by its {}.",
                                  counted(given_.size(), "given weighing"));
    } else {
        mark.weighings = finding_.weighings;
        mark.grade = is_optimal() == true ? Grade::best : Grade::valid;
        if (is_optimal() == false) {
            mark.grade = Grade::wasteful;
            mark.remark = weighings_text(setup_.puzzle, best_.weighings) + " can do.";
        }
    }
    return mark;
}

Json CheckReport::json() const {
    Json json = Json::object({{"valid", finding_.valid}, {"weighings", finding_.weighings}});
    json.set("average", finding_.valid ? Json(to_string(finding_.average)) : Json());
    if (finding_.valid) {
        json.set("optimal", is_optimal())
            .set("lower_bound", best_.proof.lower_bound())
            .set("bound_checked", best_.proof.is_checked);
    } else {
        json.set("reason", fault_sentence(setup_, finding_));
        if (finding_.works_mirrored) json.set("works_swapped", true);
        if (finding_.line > 0) json.set("line", finding_.line);
    }
    // One case that merely reaches a needless weighing is neither confused nor answered wrongly.
    if (finding_.cases.size() > (finding_.fault == Fault::too_long ? 1U : 0U)) {
        json.set("counterexample", Json::object({{"cases", to_strings(finding_.cases)},
                                                 {"results", results_of(finding_.path)}}));
    }
    if (!given_.empty()) json.set("given_weighings", given_.size());
    if (misstep_) json.set("first_wrong", misstep_sentence());
    return json.set("puzzle", puzzle_json(setup_));
}

}  // namespace coinwise::weigh
