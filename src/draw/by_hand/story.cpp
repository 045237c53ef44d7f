// Tells how a procedure was followed: each step in words, and the board after it.
#include <fmt/format.h>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"

namespace coinwise::draw::by_hand {
namespace {

/// What a fork decides: "2 or 6", "one of 4 ways".
std::string stake(const Procedure& procedure, const Fork& fork) {
    const Numbers numbers = single_numbers(procedure, fork);
    if (numbers.size() == 2) return fmt::format("{} or {}", numbers[0], numbers[1]);
    if (numbers.empty()) {
        return fmt::format("one of {} ways", with_commas(fork.alternatives.size()));
    }
    return is_run(numbers) ? fmt::format("one of {} to {}", numbers.front(), numbers.back())
                           : "one of " + spell_numbers(numbers);
}

/// "Flips 4 and 5 are HT", after 3 were `thrown`.
std::string lead_of(const Procedure& procedure, const Stride& step, std::size_t thrown) {
    const std::size_t fresh = step.throws.size() - step.carried;
    const std::string faces = spell_throws(procedure, step.throws);
    if (step.throws.empty()) return "To begin";
    if (fresh == 0) return fmt::format("The carried {}", faces);
    const std::string which = fresh == 1 ? fmt::format(" {}", thrown + 1)
                                         : fmt::format("s {} {} {}", thrown + 1,
                                                       fresh == 2 ? "and" : "to", thrown + fresh);
    const std::string_view verb = step.throws.size() == 1 ? "is" : "are";
    if (step.carried == 0) {
        return fmt::format("{}{} {} {}", procedure.sides() == 2 ? "Flip" : "Roll", which, verb,
                           faces);
    }
    Faces carried = step.throws;
    carried.resize(step.carried);
    return fmt::format("The carried {} and {}{} make {}", spell_throws(procedure, carried),
                       throw_word(procedure.sides()), which, faces);
}

std::string account(const Procedure& procedure, const Stride& step) {
    std::vector<std::string> sentences;
    if (step.fork == nullptr && !step.row->label.empty()) {
        const std::string& label = step.row->label;
        sentences.push_back("case " + label.substr(0, label.find_last_not_of('.') + 1));
    }
    if (step.restart != nullptr) {
        const Faces& carried = step.restart->carried;
        sentences.emplace_back(procedure.one_at_a_time ? "start this pick over" : "start over");
        if (!carried.empty()) {
            sentences.back() += ", as if " + spell_throws(procedure, carried) + " had come up";
        }
    } else if (step.is_repeat) {
        sentences.push_back(fmt::format("pick again, since {} is taken already", step.picked));
    } else if (!step.taken.empty()) {
        sentences.push_back("take " + spell_numbers(step.taken));
    }
    const bool brings_forks = step.fork == nullptr || single_numbers(procedure, *step.fork).empty();
    if (brings_forks && !step.ahead.empty()) {
        const auto stake_of = [&](const Fork* fork) { return stake(procedure, *fork); };
        sentences.push_back(fmt::format("now {} for {}", throw_word(procedure.sides()),
                                        join(mapped(step.ahead, stake_of), ", then for ")));
    }
    for (std::size_t i = 1; i < sentences.size(); ++i) sentences[i][0] += 'A' - 'a';
    return sentences.empty() ? "take nothing." : join(sentences, ". ") + ".";
}

std::string next_throw(const Procedure& procedure, const Stride& step) {
    const std::string word(throw_word(procedure.sides()));
    const std::string so_far =
        step.throws.empty() ? ""
                            : fmt::format(" ({} so far)", spell_throws(procedure, step.throws));
    if (step.fork == nullptr) return fmt::format("Next: {} to find the row{}.", word, so_far);
    return fmt::format("Next: {} for {}{}.",
                       counted(step.fork->throws - step.throws.size(),
                               step.throws.empty() ? word : "more " + word),
                       stake(procedure, *step.fork), so_far);
}

/// Tells the steps whose last throw is `first_throw`, counted from 1, or a later one.
Document narrate(const Procedure& procedure, const Trail& progress, std::size_t first_throw) {
    const std::vector<Numbers> board = board_of(procedure);
    Document story;
    Numbers marked;
    std::size_t kept = 0;  // of the marked numbers, those from earlier picks
    std::size_t thrown = 0;
    for (const Stride& step : progress.steps) {
        const std::string lead = lead_of(procedure, step, thrown);
        thrown += step.throws.size() - step.carried;
        marked.insert(marked.end(), step.taken.begin(), step.taken.end());
        if (step.restart != nullptr || step.is_repeat) marked.resize(kept);
        if (step.picked > 0) kept = marked.size();
        if (thrown < first_throw) continue;
        story.paragraph(lead + ": " + account(procedure, step));
        if (!board.empty()) story.listing(board_listing(board, marked));
    }
    if (progress.chosen) return story;
    if (story.blocks().empty() && !board.empty()) story.listing(board_listing(board, marked));
    return story.paragraph(next_throw(procedure, progress.unfinished));
}

}  // namespace

Document procedure_story(const Procedure& procedure, const Trail& progress) {
    return narrate(procedure, progress, 0);
}

Document procedure_state(const Procedure& procedure, const Trail& progress) {
    return narrate(procedure, progress, progress.used);
}

}  // namespace coinwise::draw::by_hand
