// What `weigh solve` and `weigh merge` say.
#include <fmt/format.h>

#include <bit>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/solve/remaining.hpp"
#include "weigh/solve/rules/one_fake.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

std::string average_headline(const Puzzle& puzzle, const Solution& solution,
                             std::optional<std::uint64_t> within) {
    const std::string noun = weighing_noun(puzzle);
    if (solution.status == Status::optimal) {
        return fmt::format(
            "The smallest average number of {}s is {}{}. This strategy takes at most {}.", noun,
            average_text(*solution.average),
            within ? fmt::format(", if no case may take more than {}", *within) : "",
            weighings_text(puzzle, *solution.weighings));
    }
    const bool is_within = *solution.weighings <= within.value_or(UINT64_MAX);
    return fmt::format(
        "Not decided: the smallest average number of {}s is {} {}{}. The search was stopped "
        "first; a longer {} may narrow that.",
        noun, is_within ? "from" : "at least", average_text(*solution.average_bound),
        is_within ? " to " + average_text(*solution.average) : "", mention(option::time_limit));
}

std::string how_checked(const Puzzle& puzzle, const Solution& solution) {
    const std::uint64_t cases = count_cases(puzzle);
    if (!solution.replayed && solution.certified) {
        return fmt::format(
            "A separate checker verified a certificate of {}, which covers all {} cases.",
            counted(solution.record->certificate->positions.size(), "position"),
            with_commas(Remaining(puzzle, {}).exact_count()));
    }
    if (!solution.replayed) {
        return fmt::format("This follows a construction; its {} cases were too many to replay.",
                           with_commas(Remaining(puzzle, {}).exact_count()));
    }
    return fmt::format("A separate checker replayed this on {}{}.",
                       cases == 1 ? "the one case" : "all " + counted(cases, "case"),
                       puzzle.lies > 0 ? ", with every choice of lies" : "");
}

std::string_view checked_word(const Solution& solution) {
    if (solution.replayed) return "replayed";
    return solution.certified ? "certificate" : "construction";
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

}  // namespace

std::string headline(const Solution& solution, std::optional<std::uint64_t> within) {
    const Puzzle& puzzle = solution.record->puzzle;
    if (solution.status == Status::impossible) {
        if (solution.proof.kind == ProofKind::inseparable) {
            return "Impossible: no number of weighings can solve this puzzle.";
        }
        if (within.value_or(0) == 0) {
            return "Impossible: it takes at least " + weighings_text(puzzle, solution.lower_bound) +
                   ".";
        }
        return fmt::format("Impossible: {}. It takes at least {}.",
                           replace_all(enough(puzzle, *within), "enough", "not enough"),
                           solution.lower_bound);
    }
    if (!solution.weighings && !solution.record->past_limit.empty()) {
        return fmt::format(
            "Not decided: it takes at least {}. It is too large to search for a strategy: {}.",
            weighings_text(puzzle, solution.lower_bound), solution.record->past_limit);
    }
    if (!solution.weighings) {
        return fmt::format(
            "Not decided: it takes at least {}, and no strategy was found. A longer {} may find "
            "one.",
            weighings_text(puzzle, solution.lower_bound), mention(option::time_limit));
    }
    const std::uint64_t weighings = *solution.weighings;
    if (weighings == 0) {
        return fmt::format("No {} is needed: {}.", weighing_noun(puzzle),
                           AnswerKey(puzzle).leaves_choice() ? "one answer is right in every case"
                                                             : "only one answer is possible");
    }
    if (solution.average) return average_headline(puzzle, solution, within);
    if (solution.status == Status::optimal) {
        return enough(puzzle, weighings) + ", and fewer cannot do.";
    }
    if (weighings <= within.value_or(0)) {
        return fmt::format("{}. Fewer may do, but not fewer than {}.", enough(puzzle, weighings),
                           solution.lower_bound);
    }
    const std::string range = fmt::format("Not decided: it takes from {} to {}. ",
                                          solution.lower_bound, weighings_text(puzzle, weighings));
    if (!solution.record->was_stopped) {
        return range + "No method here does better for so many coins.";
    }
    return fmt::format("{}The search was stopped first; a longer {} may narrow that.", range,
                       mention(option::time_limit));
}

bool is_decided(const Solution& solution) {
    return solution.status != Status::bounded ||
           (!solution.average && solution.weighings &&
            solution.weighings <= solution.record->within.value_or(0));
}

std::string lesson_of(const Solution& solution) {
    const Puzzle& puzzle = solution.record->puzzle;
    const bool is_basic = is_one_fake(puzzle) && puzzle.fakes == 1 &&
                          puzzle.direction != Direction::unknown && !solution.average &&
                          !solution.record->opening;
    return is_basic && solution.weighings > 1U ? thirds_and_halves(puzzle) : "";
}

bool can_be_followed(const Argument& proof) {
    return proof.kind != ProofKind::exhaustive && proof.kind != ProofKind::exhaustive_average;
}

Document solution_report(const Setup& setup, const Solution& solution) {
    const Puzzle& puzzle = setup.puzzle;
    const std::optional<Weighing>& opening = solution.record->opening;
    Document document;
    const std::string result = headline(solution, solution.record->within);
    document.paragraph(
        opening ? fmt::format("With the opening {}:\n{}", cited(setup.notation, *opening), result)
                : result);
    document.paragraph("The puzzle: " + describe(setup));
    if (solution.strategy) {
        document.append(strategy_summary(setup, *solution.strategy))
            .paragraph(how_checked(puzzle, solution));
    }
    document.append(proof_document(setup, solution));

    if (solution.average) return document;
    if (opening) {
        const Solution free = assess(puzzle, {});
        if (free.strategy && free.weighings < solution.lower_bound) {
            const auto other = free.strategy->next({});
            document.paragraph(
                fmt::format("{}, {}.",
                            other ? "With another opening, such as " + cited(setup.notation, *other)
                                  : "Without that opening",
                            enough(puzzle, *free.weighings)));
        }
    } else if (const std::string lesson = lesson_of(solution); !lesson.empty()) {
        document.paragraph(lesson);
    }
    return document;
}

Document part_report(const Setup& setup, const Part& part, const Solution& solution) {
    Document document;
    document.paragraph(
        fmt::format("Part {} of {}: {}", part.number, part.count, headline(solution, part.within)));
    if (solution.status != Status::impossible) return document;
    return document.append(proof_document(setup, solution))
        .paragraph(
            "This rules out the weighings above this part only, not every strategy for the "
            "puzzle.");
}

Json solution_json(const Solution& solution, Json json) {
    json.set("status", word_for(solution.status))
        .set("weighings", solution.weighings)
        .set("lower_bound", solution.lower_bound)
        .set("proof", proof_json(solution.proof))
        .set("checked", nullptr)
        .set("bound_checked", solution.bound_checked);
    if (solution.strategy) json.set("checked", checked_word(solution));
    if (solution.average) {
        json.set("average", Json::exact(to_string(*solution.average)))
            .set("average_bound", Json::exact(to_string(*solution.average_bound)));
    }
    return json;
}

Document merge_report(const Merger& merger) {
    Document document;
    if (!merger.valid) {
        return document.heading("The parts do not solve the puzzle yet:")
            .bullets(mapped(merger.errors, message_of));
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
                              {"problems", mapped(merger.errors, message_of)}});
    if (!merger.valid) return json;
    return solution_json(merger.solution, std::move(json))
        .set("checked", "replayed")
        .set("puzzle", puzzle_json(setup_of({merger.puzzle, merger.names})));
}

}  // namespace coinwise::weigh
