#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// Whether an answer fits both the heavy and the light case of the same coins, and no other.
bool has_twins(const Puzzle& puzzle) {
    return puzzle.cases.empty() && puzzle.goal == Goal::coins &&
           puzzle.direction == Direction::unknown;
}

std::string exact(std::uint64_t number, const std::string& vast) {
    return vast.empty() ? std::to_string(number) : vast;
}

std::string endings_needed(const Puzzle& puzzle, const Argument& proof) {
    const std::string need = with_commas(exact(proof.need, proof.vast_need));
    const std::string cases = proof.need == proof.cases ? need : with_commas(proof.cases);
    if (proof.ignores_signs) {
        return fmt::format(
            "A reading's sign says only whether the fake is heavy or light, so leave the signs "
            "out. Each of the {} suspects then needs an ending of its own{}.",
            with_commas(proof.cases / 2),
            proof.need > proof.cases / 2
                ? ", and readings that are all 0 need one more, as they show neither way"
                : "");
    }
    if (proof.counts_sole_answers) {
        return fmt::format(
            "Some cases have only one right answer. Those answers alone need {} endings{}.", need,
            puzzle.lies > 0 ? ", counting every way that the scale may lie" : "");
    }
    const bool is_past_figures = proof.cases == UINT64_MAX;
    if (is_past_figures && AnswerKey(puzzle).leaves_choice()) {
        return fmt::format(
            "Each answer is right in only a share of the cases, so they need at least {} "
            "endings.",
            need);
    }
    if (proof.most_served > 1) {
        return fmt::format(
            "There are {} cases, and no one answer is right in more than {} of them. So they need "
            "at least {} endings{}.",
            cases, with_commas(proof.most_served), need,
            puzzle.lies > 0 ? ", counting every way that the scale may lie" : "");
    }
    if (puzzle.lies > 0 &&
        (answers_are_shared(puzzle) || puzzle.goal == Goal::coins || is_past_figures)) {
        return fmt::format(
            "Each answer needs endings of its own, for every way that the scale may lie about its "
            "cases: at least {} in all.",
            need);
    }
    if (proof.need > proof.cases) {
        return fmt::format(
            "There are {} cases, and each needs an ending for every way that the scale may lie "
            "about it: at least {} in all.",
            cases, need);
    }
    if (has_twins(puzzle) && !proof.vast_need.empty()) {
        return fmt::format("Counting heavy and light apart, the cases need {} endings.", need);
    }
    if (has_twins(puzzle) && proof.need + 1 == proof.cases) {
        return fmt::format(
            "There are {} cases, counting heavy and light apart. Any {} tells those two apart, so "
            "only one pair of them can share an ending, and {} endings are needed.",
            cases, has_two_pans(puzzle) ? "tilt" : "reading but 0", need);
    }
    return fmt::format(
        "There are {} {}, and each needs an ending of its own.", need,
        proof.need == proof.cases && (puzzle.goal != Goal::coins ||
                                      puzzle.direction < Direction::unknown || !is_past_figures)
            ? "cases"
            : "different answers");
}

/// "a test has 2 results".
std::string results_of_one(const Puzzle& puzzle, const Argument& proof) {
    if (has_two_pans(puzzle) && proof.results == 2) {
        return "a weighing has only 2 results (no two coins balance)";
    }
    if (!instrument_of(puzzle.scale).reads_numbers) {
        return fmt::format("a {} has {} results", weighing_noun(puzzle), proof.results);
    }
    return fmt::format("with these fakes a weighing has only {} possible readings",
                       with_commas(proof.results));
}

std::string counting_words(const Puzzle& puzzle, const Argument& proof) {
    if (proof.too_few == 0 && puzzle.claim) return "The claim is not the only case.";
    if (proof.too_few == 0) return "No one answer is right in every case.";
    const std::string needs = endings_needed(puzzle, proof) + " But ";
    if (proof.too_few == 1 && has_two_pans(puzzle) && proof.results == 3) {
        return needs + "one weighing can end in only 3 ways: left, right or balance.";
    }
    if (proof.too_few == 1) return needs + results_of_one(puzzle, proof) + ".";
    const std::string results = std::to_string(proof.results);
    const std::string power =
        proof.too_few <= 5
            ? join(std::vector(static_cast<std::size_t>(proof.too_few), results), " x ")
            : fmt::format("{}^{}", results, proof.too_few);
    return fmt::format("{}{}, so {} can end in only {} = {} ways.", needs,
                       results_of_one(puzzle, proof), weighings_text(puzzle, proof.too_few), power,
                       with_commas(exact(proof.room, proof.vast_room)));
}

Document average_document(const Puzzle& puzzle, const Argument& proof) {
    Document document;
    document.heading("Why the average cannot be less than " +
                     to_string(Average{proof.need, proof.cases}));
    const std::string in_all = fmt::format(
        "{} over the {} cases", weighings_text(puzzle, proof.need), with_commas(proof.cases));
    if (proof.kind == ProofKind::exhaustive_average) {
        return document.paragraph(
            fmt::format("An exhaustive search found that every strategy takes at least {}. It "
                        "looked at {}.",
                        in_all, counted(proof.nodes, "position")));
    }
    return document.paragraph(fmt::format(
        "At least {} endings are needed, and {}. The endings are nearest the start when they are "
        "spread as evenly as can be, none after more than {} (Huffman's rule). {}That makes {}.",
        with_commas(proof.room), results_of_one(puzzle, proof),
        weighings_text(puzzle, proof.too_few + 1),
        proof.room < proof.cases ? "Each further case takes at least one. " : "", in_all));
}

std::string capacity_argument(const Puzzle& puzzle, const Argument& proof) {
    const std::string pans = counted(puzzle.pan_capacity.value_or(0), "coin");
    const std::string need = with_commas(exact(proof.need, proof.vast_need));
    const std::string room = with_commas(exact(proof.room, proof.vast_room));
    if (puzzle.planned) {
        return fmt::format(
            "The cases need different strings of results. Even the strings with the fewest tilts "
            "have {} tilts in all. But with {} on a pan, {} can tilt at most {} times over all "
            "cases.",
            need, pans, counted(proof.too_few, "weighing"), room);
    }
    return fmt::format(
        "Suppose that the pans balance every time. Each balance rules out only cases with a fake "
        "on the scale: no more than pans of {} allow, and no more than the later weighings could "
        "sort out after a tilt. Added up, {} can deal with at most {} cases, and {} must be told "
        "apart.",
        pans, counted(proof.too_few, "weighing"), room, need);
}

void add_opening_table(Document& document, const Puzzle& puzzle, const Argument& proof) {
    const std::string_view unit = puzzle.lies > 0 ? "endings (one for each way to lie)" : "cases";
    document.paragraph(
        fmt::format("After the first weighing, the other {} can tell at most {} {} apart. But "
                    "every first weighing has a result that leaves more (marked *):",
                    in_letters(proof.too_few - 1), with_commas(proof.room), unit));
    Table table{{"suspects on the pans", "left", "right", "balance"}, {}, "lrrr"};
    for (const Argument::FirstWeighing& opening : proof.openings) {
        auto& row = table.rows.emplace_back(
            1, with_commas(opening.left) + " v " + with_commas(opening.right));
        for (const std::uint64_t need : opening.need) {
            row.push_back((need > proof.room ? "*" : "") + with_commas(need));
        }
    }
    document.table(std::move(table));
    if (has_twins(puzzle) && puzzle.fakes > 0) {
        document.paragraph(
            "Heavy and light count as two cases, because any tilt tells them apart. Under "
            "balance one such pair counts once, since it may never be weighed.");
    }
    if (proof.opening_count > proof.openings.size()) {
        document.paragraph(
            fmt::format("These are the closest of the {} possible first weighings. Each "
                        "of the others leaves at least as many as the best of these.",
                        with_commas(proof.opening_count)));
    }
}

std::string argument_for(const Puzzle& puzzle, const Argument& proof, bool is_checked) {
    switch (proof.kind) {
        case ProofKind::counting: return counting_words(puzzle, proof);
        case ProofKind::capacity: return capacity_argument(puzzle, proof);
        case ProofKind::repetition:
            return fmt::format(
                "Two cases may have {} between them, so they must give different results "
                "{} times before one of them can be ruled out.",
                counted(proof.need - 1, "lie"), proof.need);
        case ProofKind::parity:
            return fmt::format(
                "A plan gives each coin its own pattern of places, and no coin may stay on the "
                "table throughout, since that would look like no fake. That leaves {} patterns, "
                "which together fill the pans equally. {} coins would use all but one, and without "
                "that one some weighing has unequal pans.",
                with_commas(proof.room), with_commas(proof.need));
        case ProofKind::uneven:
            return fmt::format(
                "Whatever the first {} is, some result is the truth for at least {} of the coins, "
                "and a lie about the rest. Counting every way that the scale may still lie, they "
                "then need {} endings. But {} can end in only {} ways.",
                weighing_noun(puzzle), with_commas((proof.cases - 1) / proof.results + 1),
                with_commas(exact(proof.need, proof.vast_need)),
                weighings_text(puzzle, proof.too_few - 1, "more"),
                with_commas(exact(proof.room, proof.vast_room)));
        case ProofKind::levelling:
            return "For one weighing to settle it, all the coins that may be heavy, or all that "
                   "may be light, must be on the scale, and a coin that may be either must not "
                   "face another. Too few coins are known to be true to level the pans so.";
        default:
            return fmt::format(
                "An exhaustive search tried every way to use {}, and none works. It looked at "
                "{}.{}",
                weighings_text(puzzle, proof.too_few, proof.follows_opening ? "more" : ""),
                counted(proof.nodes, "position"),
                is_checked ? " A separate checker went through them again, and agrees." : "");
    }
}

Document argument_document(const Setup& setup, const Argument& proof, bool is_checked) {
    Document document;
    if (proof.kind == ProofKind::trivial) return document;
    if (proof.kind == ProofKind::inseparable) {
        document.heading("Why it cannot be done");
        const std::string sentence = inseparable_sentence(setup, proof.inseparable);
        if (has_weights(setup.puzzle)) return document.paragraph(sentence);
        return document.paragraph(fmt::format(
            "{} A balance only compares coins, and these{} cases rank the coins alike. One coin "
            "that is known to be true would tell them apart.",
            sentence, proof.inseparable.size() == 2 ? " two" : ""));
    }
    if (proof.is_about_average()) return average_document(setup.puzzle, proof);
    const std::uint64_t too_few = proof.lower_bound() - 1;
    document.heading(too_few == 0
                         ? "Why a " + weighing_noun(setup.puzzle) + " is needed"
                         : fmt::format("Why {} cannot do", weighings_text(setup.puzzle, too_few)));
    std::string lead;
    if (proof.follows_opening) {
        lead = proof.after
                   ? fmt::format("Suppose that {} in the opening. ", happening(*proof.after))
                   : "Take the hardest result of the opening. ";
    }
    if (proof.kind != ProofKind::first_weighing) {
        return document.paragraph(lead + argument_for(setup.puzzle, proof, is_checked));
    }
    if (!lead.empty()) document.paragraph(lead);
    add_opening_table(document, setup.puzzle, proof);
    return document;
}

}  // namespace

Document proof_document(const Setup& setup, const Solution& solution) {
    const Argument& proof = solution.proof;
    Document document = argument_document(setup, proof, solution.bound_checked);
    if (solution.bound_checked || proof.kind == ProofKind::trivial) return document;
    return document.paragraph(
        proof.is_about_average()
            ? "This bound rests on the search: averages have no separate checker of bounds."
            : "This bound rests on the search: the separate checker of bounds did not finish.");
}

Json proof_json(const Argument& proof) {
    constexpr std::array<std::string_view, 12> kinds = {
        "trivial", "inseparable", "counting", "repetition", "capacity", "first_weighing",
        "parity",  "levelling",   "uneven",   "exhaustive", "huffman",  "exhaustive_average"};
    Json json = Json::object({{"kind", kinds[static_cast<std::size_t>(proof.kind)]}});
    if (proof.kind == ProofKind::trivial) return json;
    if (proof.kind == ProofKind::inseparable) {
        return json.set("cases", to_strings(proof.inseparable));
    }
    if (proof.is_about_average()) {
        json.set("need", Json::digits(proof.need)).set("case_count", Json::digits(proof.cases));
        return proof.kind == ProofKind::huffman
                   ? json.set("endings", Json::digits(proof.room)).set("results", proof.results)
                   : json.set("nodes", proof.nodes);
    }
    if (proof.kind == ProofKind::counting) json.set("results", proof.results);
    if (proof.after) json.set("after", to_string(*proof.after));
    json.set("too_few", proof.too_few);
    if (proof.kind == ProofKind::exhaustive) return json.set("nodes", proof.nodes);
    if (proof.kind == ProofKind::levelling) return json;
    json.set("room", Json::exact(exact(proof.room, proof.vast_room)));
    if (proof.kind != ProofKind::first_weighing) {
        return json.set("need", Json::exact(exact(proof.need, proof.vast_need)));
    }
    Json::Array openings;
    for (const Argument::FirstWeighing& opening : proof.openings) {
        const std::uint64_t most = *std::max_element(opening.need.begin(), opening.need.end());
        openings.push_back(Json::object(
            {{"left", opening.left}, {"right", opening.right}, {"need", Json::digits(most)}}));
    }
    return json.set("openings", std::move(openings));
}

}  // namespace coinwise::weigh
