// What `weigh check` says of one file, and of a class's.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

/// Each weighing of the failing branch, and for which case its result is a lie.
Table path_table(const Setup& setup, const Verdict& verdict) {
    Table table{{"line", weighing_noun(setup.puzzle), "result"}, {}, "r"};
    for (std::size_t i = 0; i < verdict.path.size(); ++i) {
        const Observation& seen = verdict.path[i];
        std::vector<std::string> lied_about;
        for (const Case& fakes : verdict.cases) {
            if (honest_result(setup.puzzle, seen.weighing, fakes) != seen.result) {
                lied_about.push_back(setup.notation.text(fakes));
            }
        }
        const std::uint64_t line = verdict.path_lines[i];
        table.rows.push_back(
            {line == 0 ? "" : std::to_string(line), brief(setup.notation, seen.weighing),
             to_string(seen.result) +
                 (lied_about.empty() ? ""
                                     : " (a lie if it is " + in_words(lied_about, "or") + ")")});
    }
    return table;
}

std::string misstep_sentence(const Setup& setup, const Verdict& verdict, const Misstep& misstep) {
    if (!misstep.inseparable.empty()) {
        return "No strategy could work. " + inseparable_sentence(setup, misstep.inseparable);
    }
    const std::string noun = weighing_noun(setup.puzzle);
    std::string shortfall = counted(misstep.cases, "case") + " remain, ";
    if (misstep.left == 0) {
        shortfall += "and no " + noun + " is left";
    } else if (misstep.room) {
        shortfall += fmt::format("and {} only {}",
                                 misstep.left == 1 ? "one " + noun + " separates"
                                                   : counted(misstep.left, noun) + " separate",
                                 with_commas(*misstep.room));
    } else {
        shortfall += fmt::format("which take at least {}, not {}", counted(misstep.needs, noun),
                                 misstep.left);
    }
    if (misstep.made == 0) {
        return fmt::format("No strategy so short could work: at the start {}.", shortfall);
    }
    const Observation& seen = verdict.path[misstep.made - 1];
    return fmt::format(
        "It first goes wrong at {}{}: if {}, {}.", cited(setup.notation, seen.weighing),
        on_line(verdict.path_lines[misstep.made - 1]), happening(seen.result), shortfall);
}

std::string valid_sentences(const Appraisal& appraisal) {
    const Verdict& verdict = appraisal.verdict;
    std::string words =
        fmt::format("Valid: it {}, {}. ",
                    appraisal.puzzle.claim ? "proves the claim" : "always finds the answer",
                    verdict.weighings == 0
                        ? "with no " + weighing_noun(appraisal.puzzle)
                        : "in at most " + weighings_text(appraisal.puzzle, verdict.weighings));
    if (appraisal.optimal == true) {
        words += "That is the fewest possible.";
    } else if (appraisal.shorter) {
        words += fmt::format("That is not the fewest: {}.",
                             enough(appraisal.puzzle, *appraisal.shorter));
    } else if (appraisal.lower_bound == 0) {
        words += fmt::format("{} may tell whether fewer will do.", mention_verb("weigh solve"));
    } else {
        words += fmt::format("No strategy takes fewer than {}; {} may tell more.",
                             appraisal.lower_bound, mention_verb("weigh solve"));
    }
    if (appraisal.lower_bound > 0 && !appraisal.bound_checked) {
        words += " The bound rests on the search.";
    }
    if (appraisal.puzzle.claim ||
        verdict.average.weighings == verdict.weighings * verdict.average.cases) {
        return words;
    }
    return words + fmt::format(" On average it takes {}{}.", average_text(verdict.average),
                               appraisal.puzzle.lies > 0 ? ", if no lie is told" : "");
}

std::string proved_claim(const Puzzle& puzzle, const ProofVerdict& verdict) {
    const std::string fewest = weighings_text(puzzle, verdict.lower_bound);
    if (verdict.is_unsolvable) return "no strategy solves this puzzle";
    if (verdict.weighings == 0U) return enough(puzzle, 0);
    if (verdict.status == Status::optimal) return "it takes " + fewest + ", and no fewer";
    if (!verdict.weighings) return "it takes at least " + fewest;
    return fmt::format("it takes from {} to {}", verdict.lower_bound,
                       weighings_text(puzzle, *verdict.weighings));
}

std::string claim_sentence(const Setup& setup, const ProofVerdict& verdict) {
    return fmt::format(
        "It proves that {}{}.", proved_claim(setup.puzzle, verdict),
        verdict.opening ? ", with the opening " + cited(setup.notation, *verdict.opening) : "");
}

std::string proof_sentences(const Setup& setup, const ProofVerdict& verdict) {
    if (!verdict.valid) return "Not valid. " + verdict.reason;
    std::string words = "Valid. " + claim_sentence(setup, verdict);
    if (const auto serves = verdict.serves) {
        words +=
            fmt::format(" Its certificate covers every case, for any count of coins from {} to {}.",
                        with_commas(serves->first), with_commas(serves->last));
    } else if (verdict.weighings) {
        words += " Its strategy serves every case.";
    }
    if (verdict.positions > 0) {
        words += fmt::format(" Every {} was ruled out in {}.", weighing_noun(setup.puzzle),
                             counted(verdict.positions, "position"));
    }
    return words;
}

Json proof_verdict_json(const ProofVerdict& verdict) {
    const auto if_valid = [&](const Json& value) { return verdict.valid ? value : Json(); };
    Json json = Json::object({{"valid", verdict.valid},
                              {"status", if_valid(word_for(verdict.status))},
                              {"weighings", if_valid(verdict.weighings)},
                              {"lower_bound", if_valid(verdict.lower_bound)}});
    if (!verdict.valid) json.set("reason", verdict.reason).set("place", verdict.place);
    if (const auto serves = verdict.serves) {
        json.set("serves", Json::object({{"from", Json::digits(serves->first)},
                                         {"to", Json::digits(serves->last)}}));
    }
    return json;
}

std::string departure_sentence(const Appraisal& appraisal) {
    if (appraisal.departures.empty()) return "";
    return fmt::format(
        "The file states another puzzle ({}), but was judged for the one that was set.",
        join(appraisal.departures, "; "));
}

std::string_view grade_word(Grade grade) {
    constexpr std::array words = {"valid, fewest", "valid",      "valid, not fewest", "only a part",
                                  "not valid",     "unreadable", "not decided"};
    return words.at(static_cast<std::size_t>(grade));
}

/// With any option in it left for the reader's front end to name.
std::string remark_of(const Mark& mark) {
    if (mark.error) return message_of(*mark.error);
    return mark.appraisal ? remark_on(*mark.appraisal) : mark.remark;
}

/// Each once, in the order in which they come.
std::vector<std::string> puzzles_among(std::span<const Mark> marks) {
    std::vector<std::string> puzzles;
    for (const Mark& mark : marks) {
        if (!mark.puzzle.empty() && !contains(puzzles, mark.puzzle)) puzzles.push_back(mark.puzzle);
    }
    return puzzles;
}

std::string tally_of(std::span<const Mark> marks) {
    const auto graded = [&](Grade best, Grade worst) {
        return std::count_if(marks.begin(), marks.end(), [&](const Mark& mark) {
            return best <= mark.grade && mark.grade <= worst;
        });
    };
    std::string tally = fmt::format("Valid: {} of {}.", graded(Grade::best, Grade::wasteful),
                                    counted(marks.size(), "strategy", "strategies"));
    const auto add = [&](std::string_view label, Grade grade) {
        if (const auto count = graded(grade, grade); count > 0) {
            tally += fmt::format(" {}: {}.", label, count);
        }
    };
    add("As short as can be", Grade::best);
    add("Only a part", Grade::part);
    add("Not valid", Grade::not_valid);
    add("Unreadable", Grade::unreadable);
    add("Not decided", Grade::undecided);
    return tally;
}

/// With a column of names if any text gives one.
Table mark_table(std::span<const Mark> marks) {
    Table table{{"file", "mark", "weighings"}, {}, "llrr"};
    const bool has_names = any_of(marks, [](const Mark& mark) { return !mark.pupil.empty(); });
    for (const Mark& mark : marks) {
        auto& row = table.rows.emplace_back(
            std::vector<std::string>{mark.name, std::string(grade_word(mark.grade)),
                                     mark.weighings ? std::to_string(*mark.weighings) : ""});
        if (has_names) row.insert(row.begin(), author_of(mark));
    }
    if (has_names) {
        table.header.insert(table.header.begin(), "name");
        table.align.insert(0, "l");
    }
    return table;
}

}  // namespace

Document check_report(const Appraisal& appraisal) {
    const Setup setup = setup_of(appraisal);
    const Verdict& verdict = appraisal.verdict;
    const bool is_decided = verdict.fault != Fault::out_of_time;
    Document document;
    if (!appraisal.log.empty()) {
        document.paragraph(fmt::format(
            "This is one part, not a strategy for the whole puzzle. The verdict covers "
            "only the cases left by its {}; {} checks the whole.",
            counted(appraisal.log.size(), "given weighing"), mention_verb("weigh merge")));
    }
    if (appraisal.proof && is_decided) {
        document.paragraph(proof_sentences(setup, *appraisal.proof));
    } else if (verdict.valid) {
        document.paragraph(valid_sentences(appraisal));
    } else {
        document.paragraph((is_decided ? "Not valid. " : "Not decided. ") +
                           fault_sentence(setup, verdict));
    }
    if (!verdict.path.empty() && verdict.path.size() <= 40) {
        document.table(path_table(setup, verdict));
    }
    if (appraisal.misstep) document.paragraph(misstep_sentence(setup, verdict, *appraisal.misstep));
    if (!appraisal.departures.empty()) document.paragraph(departure_sentence(appraisal));
    return document.paragraph("The puzzle: " + describe(setup));
}

Json check_json(const Appraisal& appraisal) {
    const Setup setup = setup_of(appraisal);
    const Verdict& verdict = appraisal.verdict;
    Json json = Json::object({{"valid", verdict.valid}, {"weighings", verdict.weighings}});
    json.set("average",
             verdict.valid && !appraisal.proof ? Json::exact(to_string(verdict.average)) : Json());
    if (verdict.fault == Fault::out_of_time) {
        json.set("valid", nullptr)
            .set("weighings", nullptr)
            .set("reason", fault_sentence(setup, verdict));
    } else if (appraisal.proof) {
        json = proof_verdict_json(*appraisal.proof);
    } else if (verdict.valid) {
        json.set("optimal", appraisal.optimal)
            .set("lower_bound", appraisal.lower_bound)
            .set("bound_checked", appraisal.bound_checked);
    } else {
        json.set("reason", fault_sentence(setup, verdict));
        if (verdict.works_mirrored) json.set("works_swapped", true);
        if (verdict.line > 0) json.set("line", verdict.line);
    }
    // One case that merely reaches a needless weighing is neither confused nor answered wrongly.
    if (verdict.cases.size() > (verdict.fault == Fault::too_long ? 1U : 0U)) {
        json.set("counterexample", Json::object({{"cases", to_strings(verdict.cases)},
                                                 {"results", results_of(verdict.path)}}));
    }
    if (!appraisal.log.empty()) json.set("given_weighings", appraisal.log.size());
    if (appraisal.misstep) {
        json.set("first_wrong", misstep_sentence(setup, verdict, *appraisal.misstep));
    }
    if (!appraisal.departures.empty()) json.set("states_another", appraisal.departures);
    return json.set("puzzle", puzzle_json(setup));
}

std::string remark_on(const Appraisal& appraisal) {
    const Setup setup = setup_of(appraisal);
    const Verdict& verdict = appraisal.verdict;
    std::vector<std::string> sentences = {fault_sentence(setup, verdict)};
    if (const auto& proof = appraisal.proof; proof && !proof->out_of_time) {
        sentences.push_back(proof->valid ? claim_sentence(setup, *proof) : proof->reason);
    } else if (appraisal.misstep) {
        sentences.push_back(misstep_sentence(setup, verdict, *appraisal.misstep));
    } else if (verdict.valid && !appraisal.log.empty()) {
        sentences.push_back(fmt::format("It covers only the cases left by its {}.",
                                        counted(appraisal.log.size(), "given weighing")));
    } else if (appraisal.shorter) {
        sentences.push_back(capitalised(enough(setup.puzzle, *appraisal.shorter)) + ".");
    }
    sentences.push_back(departure_sentence(appraisal));
    std::erase(sentences, "");
    return join(sentences, " ");
}

const std::string& author_of(const Mark& mark) {
    return mark.pupil.empty() ? mark.name : mark.pupil;
}

std::string feedback_on(const Mark& mark) {
    std::string words = capitalised(std::string(grade_word(mark.grade))) + ".";
    if (mark.weighings && mark.appraisal) {
        words =
            fmt::format("Valid, in {}{}.", weighings_text(mark.appraisal->puzzle, *mark.weighings),
                        mark.grade == Grade::best ? ", which is the fewest possible" : "");
    }
    if (!mark.remark.empty()) words += " " + mark.remark;
    return mark.puzzle.empty() ? words : words + "\nThe puzzle: " + mark.puzzle;
}

Document mark_sheet(std::span<const Mark> marks) {
    const std::vector<std::string> puzzles = puzzles_among(marks);
    Table table = mark_table(marks);
    if (puzzles.size() > 1) table.header.emplace_back("puzzle");
    std::vector<std::string> remarks;
    auto row = table.rows.begin();
    for (const Mark& mark : marks) {
        const auto place = std::find(puzzles.begin(), puzzles.end(), mark.puzzle);
        if (puzzles.size() > 1) {
            (row++)->push_back(
                place == puzzles.end() ? "" : std::to_string(place - puzzles.begin() + 1));
        }
        const std::string remark = remark_of(mark);
        if (remark.empty()) continue;
        const std::string author = author_of(mark) + ":";
        remarks.push_back(remark.starts_with(author) ? remark
                                                     : fmt::format("{} {}", author, remark));
    }
    // A pupil whose file states an easier puzzle must not pass unnoticed.
    const std::string lead =
        puzzles.size() < 2
            ? ""
            : fmt::format(
                  "These files state {} different puzzles, and each was marked for its own. "
                  "To hold all to one, give it with {}.\n",
                  puzzles.size(), mention(option::coins));
    Document document;
    document.paragraph(lead + tally_of(marks)).table(std::move(table));
    if (!remarks.empty()) document.bullets(std::move(remarks));
    if (puzzles.size() == 1) document.paragraph("The puzzle: " + puzzles.front());
    if (puzzles.size() > 1) document.heading("The puzzles differ").steps(puzzles);
    return document;
}

Json marks_json(std::span<const Mark> marks) {
    Json::Array files;
    for (const Mark& mark : marks) {
        files.push_back(mark.appraisal ? check_json(*mark.appraisal)
                                       : Json::object({{"error", remark_of(mark)}}));
        files.back().set("file", mark.name).set("mark", grade_word(mark.grade));
        if (!mark.pupil.empty()) files.back().set("name", mark.pupil);
    }
    return Json::object({{"files", files}});
}

void save(std::ostream& out, const std::vector<Mark>& marks, SheetFormat format) {
    if (format != SheetFormat::csv) {
        const Document sheet = mark_sheet(marks);
        out << (format == SheetFormat::html ? to_html(sheet, "Marks")
                                            : to_markdown(sheet, "Marks"));
        return;
    }
    Table table = mark_table(marks);
    table.header.insert(table.header.end(), {"remark", "puzzle"});
    for (std::size_t i = 0; i < marks.size(); ++i) {
        table.rows[i].insert(table.rows[i].end(), {remark_of(marks[i]), marks[i].puzzle});
    }
    out << to_csv(table);
}

void save_slips(std::ostream& out, const std::vector<Mark>& marks) {
    Table slips;
    for (const Mark& mark : marks) slips.rows.push_back({author_of(mark), feedback_on(mark)});
    out << to_html(Document().table(std::move(slips)), "Marks to give back",
                   "table { width: 100%; }\n"
                   "td { padding: 6mm 2mm; border: 0; border-block: 1px dashed #000; }\n"
                   "td:first-child { width: 25%; font-weight: bold; overflow-wrap: anywhere; }\n");
}

}  // namespace coinwise::weigh
