// What `weigh solve` and `weigh merge` say.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/solve/rules/one_fake.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

std::string is_or_are(const Puzzle& puzzle, std::uint64_t weighings) {
    return weighings_text(puzzle, weighings) + (weighings == 1 ? " is" : " are");
}

std::string average_headline(const Puzzle& puzzle, const Solution& solved,
                             std::optional<std::uint64_t> within) {
    const std::string noun = weighing_noun(puzzle);
    if (solved.status == Status::optimal) {
        return fmt::format("The fewest {}s on average is {}{}. This strategy takes at most {}.",
                           noun, average_text(*solved.average),
                           within ? fmt::format(", if no case may take more than {}", *within) : "",
                           *solved.weighings);
    }
    const bool is_within = *solved.weighings <= within.value_or(UINT64_MAX);
    return fmt::format(
        "Not decided: the fewest {}s on average is {} {}{}. The search was stopped first; a longer "
        "{} may narrow that.",
        noun, is_within ? "from" : "at least", average_text(*solved.average_bound),
        is_within ? " to " + average_text(*solved.average) : "", mention(option::time_limit));
}

std::string how_checked(const Puzzle& puzzle, const Solution& solved) {
    const std::uint64_t cases = count_cases(puzzle);
    if (!solved.replayed && solved.certified) {
        return fmt::format(
            "A separate checker verified a certificate of {}, which covers all {} cases.",
            counted(solved.record->certificate->positions.size(), "position"),
            with_commas(fmt::to_string(pairs_of(puzzle.coins))));
    }
    if (!solved.replayed) {
        return fmt::format("This follows a construction; its {} were too many to replay.",
                           counted(cases, "case"));
    }
    return fmt::format("A separate checker replayed this on {}{}.",
                       cases == 1 ? "the one case" : "all " + counted(cases, "case"),
                       puzzle.lies > 0 ? ", with every choice of lies" : "");
}

std::string_view checked_word(const Solution& solved) {
    if (solved.replayed) return "replayed";
    return solved.certified ? "certificate" : "construction";
}

/// The lesson of the basic puzzle: thirds beat halves.
std::string thirds_and_halves(const Puzzle& puzzle) {
    std::vector<std::string> chain = {std::to_string(puzzle.coins)};
    for (std::uint64_t left = puzzle.coins; left > 1;) {
        chain.push_back(std::to_string(left = (left + 2) / 3));
    }
    if (chain.size() > 12) {
        chain.erase(chain.begin() + 3, chain.end() - 4);
        chain[3] = "...";
    }
    return fmt::format(
        "Each weighing keeps a third of the suspects. At worst they go\n{}.\n"
        "Yes/no questions can only halve them, and would need {}.",
        join(chain, ", "), std::bit_width(puzzle.coins - 1));
}

/// With any option in them left for the reader's front end to name.
std::vector<std::string> problems_of(const Merger& merger) {
    std::vector<std::string> problems(merger.errors.size());
    std::transform(merger.errors.begin(), merger.errors.end(), problems.begin(), message_of);
    return problems;
}

}  // namespace

std::string headline(const Solution& solved, std::optional<std::uint64_t> within) {
    const Puzzle& puzzle = solved.record->puzzle;
    if (solved.status == Status::impossible) {
        if (solved.proof.kind == ProofKind::inseparable) {
            return "Impossible: no number of weighings can solve this puzzle.";
        }
        return fmt::format("Impossible: {} not enough. It takes at least {}.",
                           is_or_are(puzzle, within.value_or(0)), solved.lower_bound);
    }
    const std::uint64_t weighings = *solved.weighings;
    if (weighings == 0) {
        return fmt::format("No {} is needed: {}.", weighing_noun(puzzle),
                           AnswerKey(puzzle).leaves_choice() ? "one answer is right in every case"
                                                             : "only one answer is possible");
    }
    if (solved.average) return average_headline(puzzle, solved, within);
    if (solved.status == Status::optimal) {
        return is_or_are(puzzle, weighings) + " enough, and fewer cannot do.";
    }
    if (weighings <= within.value_or(0)) {
        return fmt::format("{} enough. Fewer may do, but not fewer than {}.",
                           is_or_are(puzzle, weighings), solved.lower_bound);
    }
    return fmt::format(
        "Not decided: the fewest {}s is from {} to {}. The search was stopped "
        "first; a longer {} may narrow that.",
        weighing_noun(puzzle), solved.lower_bound, with_commas(weighings),
        mention(option::time_limit));
}

bool is_decided(const Solution& solved) {
    return solved.status != Status::bounded ||
           (!solved.average && *solved.weighings <= solved.record->within.value_or(0));
}

std::string lesson_of(const Solution& solved) {
    const Puzzle& puzzle = solved.record->puzzle;
    const bool is_basic = is_one_fake(puzzle) && puzzle.fakes == 1 &&
                          puzzle.direction != Direction::unknown && !solved.average &&
                          !solved.record->opening;
    return is_basic && solved.weighings > 1U ? thirds_and_halves(puzzle) : "";
}

bool can_be_followed(const Argument& proof) {
    return proof.kind != ProofKind::exhaustive && proof.kind != ProofKind::exhaustive_average;
}

Document solution_report(const Setup& setup, const Solution& solved) {
    const Puzzle& puzzle = setup.puzzle;
    const std::optional<Weighing>& opening = solved.record->opening;
    Document document;
    const std::string result = headline(solved, solved.record->within);
    document.paragraph(
        opening ? fmt::format("With the opening {}:\n{}", brief(setup.notation, *opening), result)
                : result);
    document.paragraph("The puzzle: " + describe(setup));
    if (solved.strategy) {
        document.append(strategy_summary(setup, *solved.strategy))
            .paragraph(how_checked(puzzle, solved));
    }
    document.append(proof_document(setup, solved));

    if (solved.average) return document;
    if (opening) {
        const Solution free = assess(puzzle, {});
        if (free.strategy && free.weighings < solved.lower_bound) {
            document.paragraph(
                fmt::format("With another opening, such as {}, {} enough.",
                            brief(setup.notation, free.strategy->next({}).value_or(*opening)),
                            is_or_are(puzzle, *free.weighings)));
        }
    } else if (const std::string lesson = lesson_of(solved); !lesson.empty()) {
        document.paragraph(lesson);
    }
    return document;
}

Document part_report(const Setup& setup, const Part& part, const Solution& solved) {
    Document document;
    document.paragraph(
        fmt::format("Part {} of {}: {}", part.number, part.count, headline(solved, part.within)));
    if (solved.status != Status::impossible) return document;
    return document.append(proof_document(setup, solved))
        .paragraph(
            "This rules out the weighings above this part only, not every strategy for the "
            "puzzle.");
}

Json solution_json(const Solution& solved, Json json) {
    json.set("status", word_for(solved.status))
        .set("weighings", solved.weighings)
        .set("lower_bound", solved.lower_bound)
        .set("proof", proof_json(solved.proof))
        .set("checked", nullptr)
        .set("bound_checked", solved.bound_checked);
    if (solved.strategy) json.set("checked", checked_word(solved));
    if (solved.average) {
        json.set("average", to_string(*solved.average))
            .set("average_bound", to_string(*solved.average_bound));
    }
    return json;
}

Document merge_report(const Merger& merger) {
    Document document;
    if (!merger.valid) {
        return document.heading("The parts do not solve the puzzle yet:")
            .bullets(problems_of(merger));
    }
    const Setup setup = setup_of({merger.puzzle, merger.names});
    document.paragraph(fmt::format(
        "Valid: the {} together solve all {} in at most {}. {}", counted(merger.parts, "part"),
        counted(count_cases(setup.puzzle), "case"), counted(merger.weighings, "weighing"),
        merger.solution.status == Status::optimal
            ? "That is the fewest possible."
            : fmt::format("No strategy takes fewer than {}.", merger.solution.lower_bound)));
    return document.paragraph("The puzzle: " + describe(setup))
        .append(proof_document(setup, merger.solution));
}

Json merge_json(const Merger& merger) {
    Json json = Json::object({{"valid", merger.out_of_time ? Json() : merger.valid},
                              {"missing", merger.missing},
                              {"problems", problems_of(merger)}});
    if (!merger.valid) return json;
    return solution_json(merger.solution, std::move(json))
        .set("checked", "replayed")
        .set("puzzle", puzzle_json(setup_of({merger.puzzle, merger.names})));
}

}  // namespace coinwise::weigh
