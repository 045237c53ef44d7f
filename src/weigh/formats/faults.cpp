#include "weigh/formats/faults.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

std::string after_results(const Puzzle& puzzle, const Log& path) {
    const std::string_view noun = words_of(puzzle.scale).outcome;
    if (path.empty()) return "before any " + weighing_noun(puzzle);
    if (path.size() > 12) return "after the same " + counted(path.size(), noun);
    return fmt::format(R"(after the {}{} "{}")", noun, path.size() == 1 ? "" : "s",
                       join(results_of(path), ", "));
}

std::string doubt_between(const Notation& notation, const std::vector<Case>& rivals) {
    if (rivals.size() == 2) return "cannot tell " + whether(notation, rivals[0], rivals[1]);
    constexpr std::size_t most_named = 6;
    const std::span named(rivals.data(), std::min(rivals.size(), most_named));
    return fmt::format("has no answer that is right in all these cases: {}{}",
                       join(clauses_for(notation, named), "; "),
                       rivals.size() > most_named ? "; and more" : "");
}

std::string first_fault(const Setup& setup, const Verdict& finding) {
    const Notation& notation = setup.notation;
    const std::string after = after_results(setup.puzzle, finding.path);
    const std::string noun = weighing_noun(setup.puzzle);
    const std::string weighing = cited(notation, finding.weighing) + on_line(finding.line);
    const auto prose = [&](std::size_t which) { return notation.prose(finding.cases[which]); };
    switch (finding.fault) {
        case Fault::illegal:
            return fmt::format("The {} {} cannot be used: {}.", noun, weighing,
                               objection_to(setup, finding.weighing));
        case Fault::confused:
            return fmt::format("It stops {}, and {}.", after,
                               doubt_between(notation, finding.cases));
        case Fault::wrong_answer:
            return fmt::format("It says{} that {}, but {} it may be that {}.",
                               on_line(finding.line), notation.prose(finding.claim), after,
                               prose(0));
        case Fault::reachable:
            return fmt::format("It calls a branch impossible{}, but {} it may be that {}.",
                               on_line(finding.line), after, prose(0));
        case Fault::not_planned:
            return fmt::format(
                "It is not planned: the {} {} differs from the one that another "
                "branch makes at that point.",
                noun, weighing);
        case Fault::too_long:
            return fmt::format("It takes {}, more than allowed; the first one too many is {}.{}",
                               weighings_text(setup.puzzle, finding.weighings), weighing,
                               finding.cases.size() < 2
                                   ? ""
                                   : fmt::format(" Without it, {} it {}.", after,
                                                 doubt_between(notation, finding.cases)));
        case Fault::out_of_time:
            return fmt::format("The check ran out of time; a longer {} may settle it.",
                               mention(option::time_limit));
        case Fault::none: break;
    }
    return "";
}

}  // namespace

std::string objection_to(const Setup& setup, const Weighing& weighing) {
    const Puzzle& puzzle = setup.puzzle;
    const auto found = illegality(puzzle, weighing);
    if (!found) return "";
    const std::string coin = setup.notation.text(found->coin);
    const std::string first = setup.notation.text(Coin{1});
    const Coin last = puzzle.coins + puzzle.spare;
    switch (found->kind) {
        case Illegality::Kind::no_such_coin:
            if (last == 1) return fmt::format("there is no coin {}, only coin {}", coin, first);
            return fmt::format("there is no coin {}; the coins are {} {} {}", coin, first,
                               last == 2 ? "and" : "to", setup.notation.text(last));
        case Illegality::Kind::second_pan: return "this scale has only one pan";
        case Illegality::Kind::coin_twice:
            if (puzzle.bag_size > 1) {
                return fmt::format("bag {} has only {}", coin, counted(puzzle.bag_size, "coin"));
            }
            return fmt::format("coin {} is on the scale twice; a coin can be in one place only",
                               coin);
        case Illegality::Kind::over_capacity:
            return fmt::format(
                "there are {}{}, but the limit is {}",
                counted(std::max(size_of(weighing.left), size_of(weighing.right)), "coin"),
                has_two_pans(puzzle) ? " on a pan" : "", *puzzle.pan_capacity);
        case Illegality::Kind::empty_pan: return "a pan is empty";
        case Illegality::Kind::unequal_pans: break;
    }
    return fmt::format(
        "the pans are unequal, {} against {}, so the result depends on how much a fake "
        "is off, which nobody knows; put equally many on each",
        counted(size_of(weighing.left), "coin"), with_commas(size_of(weighing.right)));
}

void require_legal(const Setup& setup, const Weighing& weighing) {
    if (const std::string objection = objection_to(setup, weighing); !objection.empty()) {
        throw Error(objection);
    }
}

Weighing read_weighing(const Setup& setup, std::string_view text) {
    const Weighing weighing = setup.notation.weighing(plain_punctuation(text));
    require_legal(setup, weighing);
    return tidied(weighing);
}

std::string brief(const Notation& notation, const Weighing& weighing) {
    const auto shortened = [&](const Pan& pan) {
        std::string text = weighing.right.empty() ? notation.text(weighing) : notation.text(pan);
        const std::size_t cut = text.size() > 160 ? text.find(' ', 60) : std::string::npos;
        if (cut == std::string::npos) return text;
        return fmt::format("{} ... ({})", text.substr(0, cut), counted(size_of(pan), "coin"));
    };
    if (weighing.right.empty()) return shortened(weighing.left);
    const std::string whole = notation.text(weighing);
    return whole.size() <= 320 ? whole
                               : shortened(weighing.left) + " v " + shortened(weighing.right);
}

std::string cited(const Notation& notation, const Weighing& weighing) {
    const std::string text = brief(notation, weighing);
    return weighing.right.empty() ? '"' + text + '"' : text;
}

std::string weighing_noun(const Puzzle& puzzle) {
    return std::string(words_of(puzzle.scale).step);
}

std::string weighings_text(const Puzzle& puzzle, std::uint64_t count,
                           const std::string& adjective) {
    return counted(count, adjective + (adjective.empty() ? "" : " ") + weighing_noun(puzzle));
}

std::string enough(const Puzzle& puzzle, std::uint64_t weighings) {
    if (weighings == 0) return "no " + weighing_noun(puzzle) + " is needed";
    return weighings_text(puzzle, weighings) + (weighings == 1 ? " is enough" : " are enough");
}

std::string whether(const Notation& notation, const Case& one, const Case& other) {
    const std::string first = notation.prose(one);
    const std::string second = notation.prose(other);
    const bool is_long = (first + second).find(" and ") != std::string::npos;
    return fmt::format("whether {}{} {}", first, is_long ? ", or whether" : " or", second);
}

std::vector<std::string> clauses_for(const Notation& notation, std::span<const Case> cases) {
    return mapped(cases, [&](const Case& fakes) { return notation.prose(fakes); });
}

std::string on_line(std::uint64_t line) {
    return line == 0 ? "" : fmt::format(" on line {}", line);
}

std::vector<std::string> results_of(const Log& path) {
    return mapped(path, [](const Observation& seen) { return to_string(seen.result); });
}

std::string fault_sentence(const Setup& setup, const Verdict& finding) {
    if (!finding.works_mirrored) return first_fault(setup, finding);
    return first_fault(setup, finding) +
           " It would work with left and right swapped: here they name the pan that goes down, the "
           "heavier one.";
}

}  // namespace coinwise::weigh
