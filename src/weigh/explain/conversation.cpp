#include "weigh/explain/conversation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// The player weighs.
class ChallengeTalk final : public Conversation {
public:
    ChallengeTalk(const Setup& puzzle_setup, Challenge& game, bool has_secret)
        : Conversation(puzzle_setup, game), game_(game), has_secret_(has_secret) {}

    std::string greeting() override {
        const Solution& par = game_.par();
        if (par.status == Status::impossible) {
            return end(Ending::lost, "This puzzle cannot be solved. " +
                                         inseparable_sentence(setup(), par.proof.inseparable));
        }
        std::string words = describe(setup());
        if (par.weighings > 0U) {
            words += fmt::format(" It can be done in {}.",
                                 weighings_text(game_.puzzle(), *par.weighings));
        }
        if (!has_secret_ && !game_.puzzle().claim) {
            words +=
                " The scale gives the hardest result that could be true, so luck will not help.";
        }
        return words + "\n" + help();
    }

    std::string prompt() const override {
        return game_.standing().found ? "Your answer: " : next_turn() + ": ";
    }

    std::string leave() override {
        const auto answer = game_.standing().found;
        return answer ? win(capitalised(setup().notation.prose(*answer)) + ".")
                      : Conversation::leave();
    }

private:
    std::string help() const override {
        const Puzzle& puzzle = setup().puzzle;
        const bool is_small = puzzle.coins < (has_two_pans(puzzle) ? 4 : 2);
        const Coin half = is_small || puzzle.pan_capacity == 1U ? 1 : 2;
        Weighing example{{{1, half}}};
        if (has_two_pans(puzzle)) example.right = {{half + 1, 2 * half}};
        if (puzzle.bag_size > 1) example.left.push_back({half, half});
        return fmt::format("Type a {} such as {}, or your answer, or hint, undo or quit.",
                           weighing_noun(puzzle), cited(setup().notation, example));
    }

    std::string respond(std::string_view line) override {
        if (line.empty()) return game_.standing().found ? leave() : help();
        if (!setup().notation.is_weighing(line)) return judge(setup().notation.answer(line));
        const std::string shown = capitalised(happening(game_.weigh(read_weighing(setup(), line))));
        if (game_.puzzle().claim && game_.standing().found) return shown + ". " + leave();
        return shown + (game_.standing().found
                            ? ". That settles it: give your answer, or press Enter to be told."
                            : ".");
    }

    std::string judge(const Answer& claim) {
        const Notation& notation = setup().notation;
        const Ruling ruling = game_.judge(claim);
        switch (ruling.call) {
            case Call::proved: return win(fmt::format("Yes: {}.", notation.prose(ruling.answer)));
            case Call::wrong:
                return end(Ending::lost, fmt::format("No: {}.", notation.prose(ruling.answer)));
            case Call::guess:
                return end(Ending::lost,
                           fmt::format("That is a guess: every result also fits if {}.",
                                       notation.prose(ruling.counterexample)));
            case Call::no_answer:  // a pan typed without its "v" should not lose the game
                return fmt::format("That is not a {}, and cannot be the answer.\n{}",
                                   weighing_noun(game_.puzzle()), help());
            case Call::incomplete: break;
        }
        const std::vector<Case> rivals = game_.standing().rivals;
        if (rivals.size() < 2) return "That is true, but not the whole answer.";
        return fmt::format("That is true, but not the whole answer: it may be that {} or that {}.",
                           notation.prose(rivals[0]), notation.prose(rivals[1]));
    }

    std::string win(const std::string& verdict) {
        const Solution& par = game_.par();
        const std::size_t taken = game_.log().size();
        if (taken == 0) {
            return end(Ending::found, verdict + " " + capitalised(enough(game_.puzzle(), 0)) + ".");
        }
        std::string comparison = ".";
        if (par.weighings.value_or(taken) < taken) {
            comparison = ", but " + enough(game_.puzzle(), *par.weighings) + ".";
        } else if (par.lower_bound == taken) {
            comparison = ", and no strategy can promise fewer.";
        }
        return end(Ending::found, fmt::format("{} You took {}{}", verdict,
                                              weighings_text(game_.puzzle(), taken), comparison));
    }

    Challenge& game_;
    bool has_secret_;
};

/// The player has a real scale, and is told what to weigh.
class GuideTalk final : public Conversation {
public:
    GuideTalk(const Setup& puzzle_setup, Guide& guide)
        : Conversation(puzzle_setup, guide), guide_(guide) {}

    std::string greeting() override {
        if (std::string verdict = conclude(); ending()) return verdict;
        return fmt::format("{} It takes at most {}.\n{}", describe(setup()),
                           weighings_text(guide_.puzzle(), guide_.solution().weighings.value()),
                           help());
    }

    std::string prompt() const override {
        const Notation& notation = setup().notation;
        const Weighing weighing = guide_.next().value();
        const std::string load =
            notation.has_two_pans()
                ? fmt::format("left pan:  {}\n  right pan: {}", notation.text(weighing.left),
                              notation.text(weighing.right))
                : notation.text(weighing);
        return fmt::format("{}\n  {}\n{} ", next_turn(), load, words_of(notation.scale()).question);
    }

private:
    std::string help() const override {
        return fmt::format("Type {}, or undo or quit.", words_of(guide_.puzzle().scale).results);
    }

    std::string respond(std::string_view line) override {
        const auto result = words_of(guide_.puzzle().scale).result_named(line);
        if (!result) return help();
        if (guide_.record({guide_.next().value(), *result})) return conclude();
        return "No case gives that result after the earlier ones. Try again, or undo an earlier "
               "result.";
    }

    std::string conclude() {
        const auto answer = guide_.standing().found;
        return answer ? end(Ending::found, capitalised(setup().notation.prose(*answer)) + ".") : "";
    }

    Guide& guide_;
};

}  // namespace

std::string Conversation::reply(std::string_view line) {
    const std::string plain = plain_punctuation(line);
    const std::string command = lower_case(trim(plain));
    if (command == "quit") return leave();
    if (command == "help" || command == "?") return help();
    if (command == "undo") {
        return play_.undo() ? next_turn() + " is taken back." : "There is nothing to undo.";
    }
    try {
        if (command != "hint") return respond(trim(setup_.notation.is_label(line) ? line : plain));
        const Deduction deduction = deduce(setup_.puzzle, play_.log(), {.time_limit = {}});
        return cases_left(setup_, deduction) +
               (deduction.found ? "" : " " + what_to_weigh(setup_, deduction));
    } catch (const Error& error) {
        return capitalised(message_of(error)) + ".";
    }
}

std::string Conversation::leave() {
    const Standing standing = standing_after(setup_.puzzle, play_.log(), most_named_cases);
    return end(Ending::unfinished, "Stopped. " + cases_left(setup_, standing));
}

std::string Conversation::next_turn() const {
    return fmt::format("{} {}", capitalised(weighing_noun(setup_.puzzle)), play_.log().size() + 1);
}

std::string Conversation::end(Ending ending, std::string last_words) {
    ending_ = ending;
    return last_words;
}

std::unique_ptr<Conversation> converse(const Setup& setup, Challenge& game, bool has_secret) {
    return std::make_unique<ChallengeTalk>(setup, game, has_secret);
}

std::unique_ptr<Conversation> converse(const Setup& setup, Guide& guide) {
    return std::make_unique<GuideTalk>(setup, guide);
}

Json game_json(const Play& play, bool found) {
    Notation by_number;
    by_number.suit(play.puzzle());
    Json::Array steps;
    for (const auto& [weighing, result] : play.log()) {
        steps.push_back(Json::object({{"left", by_number.load_text(weighing.left)},
                                      {"right", by_number.load_text(weighing.right)},
                                      {"result", to_string(result)}}));
    }
    return Json::object(
               {{"found", found}, {"answer", play.standing().answer}, {"weighings", steps.size()}})
        .set("steps", std::move(steps));
}

Document game_report(const Setup& setup, const Play& play) {
    std::vector<std::string> steps;
    steps.reserve(play.log().size());
    for (const auto& [weighing, result] : play.log()) {
        steps.push_back(fmt::format("{}: {}.", setup.notation.text(weighing), happening(result)));
    }
    Document document;
    document.paragraph(fmt::format("{}. That took {}.",
                                   capitalised(setup.notation.prose(play.standing().found.value())),
                                   steps.empty() ? "no " + weighing_noun(setup.puzzle)
                                                 : weighings_text(setup.puzzle, steps.size())));
    if (!steps.empty()) document.steps(std::move(steps));
    return document.paragraph("The puzzle: " + describe(setup));
}

}  // namespace coinwise::weigh
