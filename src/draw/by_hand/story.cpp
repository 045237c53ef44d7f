// Tells how a procedure was followed: each step in words, and the board after it.
#include <fmt/format.h>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"

namespace coinwise::draw::by_hand {
namespace {

class Narrator {
public:
    explicit Narrator(const Procedure& procedure)
        : procedure_(procedure),
          board_(board_of(procedure)),
          word_(throw_word(procedure.sides())) {}

    /// Tells the steps whose last throw is `first_throw`, counted from 1, or a later one.
    Document tell(const Trail& progress, std::size_t first_throw) {
        Document story;
        bool board_shown = false;
        for (const Stride& step : progress.steps) {
            const std::string sentence = lead(step) + ": " + account(step);
            thrown_ += step.throws.size() - step.carried;
            marked_.insert(marked_.end(), step.taken.begin(), step.taken.end());
            if (step.restart != nullptr || step.is_repeat) marked_.resize(kept_);
            if (step.picked > 0) kept_ = marked_.size();
            if (thrown_ < first_throw) continue;
            story.paragraph(sentence);
            show_board(story);
            board_shown = true;
        }
        if (!progress.chosen) {
            if (!board_shown) show_board(story);
            story.paragraph(next_throw(progress.unfinished));
        }
        return story;
    }

private:
    void show_board(Document& story) const {
        if (!board_.empty()) story.listing(board_listing(board_, marked_));
    }

    /// "Flips 4 and 5 are HT".
    std::string lead(const Stride& step) const {
        const std::size_t fresh = step.throws.size() - step.carried;
        const std::string faces = spell_throws(procedure_, step.throws);
        if (step.throws.empty()) return "To begin";
        if (fresh == 0) return fmt::format("The carried {}", faces);
        const std::string which = fresh == 1
                                      ? fmt::format(" {}", thrown_ + 1)
                                      : fmt::format("s {} {} {}", thrown_ + 1,
                                                    fresh == 2 ? "and" : "to", thrown_ + fresh);
        const std::string_view verb = step.throws.size() == 1 ? "is" : "are";
        if (step.carried == 0) {
            return fmt::format("{}{} {} {}", procedure_.sides() == 2 ? "Flip" : "Roll", which, verb,
                               faces);
        }
        Faces carried = step.throws;
        carried.resize(step.carried);
        return fmt::format("The carried {} and {}{} make {}", spell_throws(procedure_, carried),
                           word_, which, faces);
    }

    std::string account(const Stride& step) const {
        std::vector<std::string> sentences;
        if (step.fork == nullptr && !step.row->label.empty()) {
            const std::string& label = step.row->label;
            sentences.push_back("case " + label.substr(0, label.find_last_not_of('.') + 1));
        }
        if (step.restart != nullptr) {
            const Faces& carried = step.restart->carried;
            sentences.emplace_back(procedure_.one_at_a_time ? "start this pick over"
                                                            : "start over");
            if (!carried.empty()) {
                sentences.back() += ", as if " + spell_throws(procedure_, carried) + " had come up";
            }
        } else if (step.is_repeat) {
            sentences.push_back(fmt::format("pick again, since {} is taken already", step.picked));
        } else if (!step.taken.empty()) {
            sentences.push_back("take " + spell_numbers(step.taken));
        }
        const bool brings_forks =
            step.fork == nullptr || single_numbers(procedure_, *step.fork).empty();
        if (brings_forks && !step.ahead.empty()) {
            const auto forks = mapped(step.ahead, [&](const Fork* fork) { return stake(*fork); });
            sentences.push_back(fmt::format("now {} for {}", word_, join(forks, ", then for ")));
        }
        for (std::size_t i = 1; i < sentences.size(); ++i) sentences[i][0] += 'A' - 'a';
        return sentences.empty() ? "take nothing." : join(sentences, ". ") + ".";
    }

    /// What a fork decides: "2 or 6", "one of 4 ways".
    std::string stake(const Fork& fork) const {
        const Numbers numbers = single_numbers(procedure_, fork);
        if (numbers.size() == 2) return fmt::format("{} or {}", numbers[0], numbers[1]);
        if (numbers.empty()) {
            return fmt::format("one of {} ways", with_commas(fork.alternatives.size()));
        }
        return is_run(numbers) ? fmt::format("one of {} to {}", numbers.front(), numbers.back())
                               : "one of " + spell_numbers(numbers);
    }

    std::string next_throw(const Stride& step) const {
        const std::string so_far =
            step.throws.empty()
                ? ""
                : fmt::format(" ({} so far)", spell_throws(procedure_, step.throws));
        if (step.fork == nullptr) return fmt::format("Next: {} to find the row{}.", word_, so_far);
        return fmt::format("Next: {} for {}{}.",
                           counted(step.fork->throws - step.throws.size(),
                                   fmt::format("{}{}", step.throws.empty() ? "" : "more ", word_)),
                           stake(*step.fork), so_far);
    }

    const Procedure& procedure_;
    std::vector<Numbers> board_;
    std::string_view word_;
    Numbers marked_;
    std::size_t kept_ = 0;  // of the marked numbers, those from earlier picks
    std::size_t thrown_ = 0;
};

}  // namespace

Document procedure_story(const Procedure& procedure, const Trail& progress) {
    return Narrator(procedure).tell(progress, 0);
}

Document procedure_state(const Procedure& procedure, const Trail& progress) {
    return Narrator(procedure).tell(progress, progress.used);
}

}  // namespace coinwise::draw::by_hand
