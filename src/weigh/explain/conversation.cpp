// The ways to play, as a dialogue: text in, text out, and no terminal.
#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// The one to come: "Weighing 2", "Test 2".
std::string next_turn(const Play& play) {
    return fmt::format("{} {}", capitalised(weighing_noun(play.puzzle())), play.log().size() + 1);
}

/// The answer as a sentence, once it is found.
std::string finding(const Setup& setup, const Play& play) {
    return capitalised(setup.notation.prose(play.standing().found.value())) + ".";
}

/// Asks for a line. Obeys it if it is one of the commands that work at every prompt, and else says
/// what `respond` makes of it. Returns false if the player quits.
bool take_turn(const Setup& setup, Play& play, const Console& console, const std::string& prompt,
               const std::string& help, const auto& respond) {
    const std::string line = console.ask(prompt).value_or("quit");
    const std::string plain = plain_punctuation(line);
    const std::string command = lower_case(trim(plain));
    if (command == "quit") return false;
    std::string words = help;
    try {
        if (command == "undo") {
            words = play.undo() ? next_turn(play) + " is taken back." : "There is nothing to undo.";
        } else if (command == "hint") {
            const Deduction deduction = deduce(setup.puzzle, play.log(), {.time_limit = {}});
            words = cases_left(setup, deduction);
            if (!deduction.found) words += " " + what_to_weigh(setup, deduction);
        } else if (command != "help" && command != "?") {
            words = respond(trim(setup.notation.is_label(line) ? line : plain));
        }
    } catch (const Error& error) {
        words = capitalised(message_of(error)) + ".";
    }
    if (!words.empty()) console.say(words);
    return true;
}

Ending leave_unfinished(const Setup& setup, const Play& play, const Console& console) {
    const Standing standing = standing_after(setup.puzzle, play.log(), most_named_cases);
    console.say("Stopped. " + cases_left(setup, standing));
    return Ending::unfinished;
}

std::string challenge_help(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    const bool is_small = puzzle.coins < (has_two_pans(puzzle) ? 4 : 2);
    const Coin half = is_small || puzzle.pan_capacity == 1U ? 1 : 2;
    Weighing example{{{1, half}}};
    if (has_two_pans(puzzle)) example.right = {{half + 1, 2 * half}};
    if (puzzle.bag_size > 1) example.left.push_back({half, half});
    return fmt::format("Type a {} such as {}, or your answer, or hint, undo or quit.",
                       weighing_noun(puzzle), cited(setup.notation, example));
}

/// How a game that was won compares with the best strategy.
std::string effort_in(const Challenge& game) {
    const std::size_t taken = game.log().size();
    if (taken == 0) return capitalised(enough(game.puzzle(), 0)) + ".";
    const std::string took = "You took " + weighings_text(game.puzzle(), taken);
    if (const auto par = game.par().weighings; par.value_or(taken) < taken) {
        return took + ", but " + enough(game.puzzle(), *par) + ".";
    }
    return took + (game.par().lower_bound == taken ? ", and no strategy can promise fewer." : ".");
}

std::string ruling_words(const Setup& setup, const Challenge& game, const Ruling& ruling) {
    const Notation& notation = setup.notation;
    switch (ruling.call) {
        case Call::proved: return "Yes: " + notation.prose(ruling.answer) + ". " + effort_in(game);
        case Call::wrong: return "No: " + notation.prose(ruling.answer) + ".";
        case Call::guess:
            return fmt::format("That is a guess: every result also fits if {}.",
                               notation.prose(ruling.counterexample));
        case Call::no_answer:
            return fmt::format("That is not a {}, and cannot be the answer.\n{}",
                               weighing_noun(setup.puzzle), challenge_help(setup));
        case Call::incomplete: break;
    }
    const std::vector<Case> rivals = game.standing().rivals;
    if (rivals.size() < 2) return "That is true, but not the whole answer.";
    return fmt::format("That is true, but not the whole answer: it may be that {} or that {}.",
                       notation.prose(rivals[0]), notation.prose(rivals[1]));
}

std::string guide_prompt(const Notation& notation, const Guide& guide) {
    const Weighing weighing = guide.next().value();
    const std::string load = notation.has_two_pans() ? fmt::format("left pan:  {}\n  right pan: {}",
                                                                   notation.text(weighing.left),
                                                                   notation.text(weighing.right))
                                                     : notation.text(weighing);
    return fmt::format("{}\n  {}\n{} ", next_turn(guide), load,
                       words_of(notation.scale()).question);
}

}  // namespace

Ending converse(const Setup& setup, Challenge& game, bool has_secret, const Console& console) {
    const Solution& par = game.par();
    if (par.status == Status::impossible) {
        console.say("This puzzle cannot be solved. " +
                    inseparable_sentence(setup, par.proof.inseparable));
        return Ending::lost;
    }
    std::string rules = describe(setup);
    if (par.weighings > 0U) {
        rules += " It can be done in " + weighings_text(setup.puzzle, *par.weighings) + ".";
    }
    if (!has_secret && !setup.puzzle.claim) {
        rules += " The scale gives the hardest result that could be true, so luck will not help.";
    }
    const std::string help = challenge_help(setup);
    console.say(rules + "\n" + help);

    std::optional<Ending> ending;
    const auto conclude = [&] {
        ending = Ending::found;
        return finding(setup, game) + " " + effort_in(game);
    };
    const auto respond = [&](std::string_view line) {
        if (line.empty()) return game.standing().found ? conclude() : std::string(help);
        if (!setup.notation.is_weighing(line)) {
            // A pan typed without its "v" is no answer, and should not lose the game.
            const Ruling ruling = game.judge(setup.notation.answer(line));
            if (ruling.call == Call::proved) ending = Ending::found;
            if (ruling.call == Call::wrong || ruling.call == Call::guess) ending = Ending::lost;
            return ruling_words(setup, game, ruling);
        }
        const std::string shown = capitalised(happening(game.weigh(read_weighing(setup, line))));
        if (!game.standing().found) return shown + ".";
        if (setup.puzzle.claim) return shown + ". " + conclude();
        return shown + ". That settles it: give your answer, or press Enter to be told.";
    };
    while (!ending) {
        const bool is_settled = game.standing().found.has_value();
        const std::string prompt = is_settled ? "Your answer: " : next_turn(game) + ": ";
        if (take_turn(setup, game, console, prompt, help, respond)) continue;
        if (!is_settled) return leave_unfinished(setup, game, console);
        console.say(conclude());
    }
    return *ending;
}

Ending converse(const Setup& setup, Guide& guide, const Console& console) {
    const ScaleWords& words = words_of(setup.puzzle.scale);
    const std::string help = fmt::format("Type {}, or undo or quit.", words.results);
    const auto respond = [&](std::string_view line) -> std::string_view {
        const auto result = words.result_named(line);
        if (!result) return help;
        if (guide.record({guide.next().value(), *result})) return "";
        return "No case gives that result after the earlier ones. Try again, or undo an earlier "
               "result.";
    };
    if (!guide.standing().found) {
        console.say(fmt::format("{} It takes at most {}.\n{}", describe(setup),
                                weighings_text(setup.puzzle, guide.solution().weighings.value()),
                                help));
    }
    while (!guide.standing().found) {
        const std::string prompt = guide_prompt(setup.notation, guide);
        if (take_turn(setup, guide, console, prompt, help, respond)) continue;
        return leave_unfinished(setup, guide, console);
    }
    console.say(finding(setup, guide));
    return Ending::found;
}

Json game_json(const Play& play, bool found) {
    const Notation by_number({}, play.puzzle());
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
    const auto steps = mapped(play.log(), [&](const Observation& seen) {
        return fmt::format("{}: {}.", setup.notation.text(seen.weighing), happening(seen.result));
    });
    const std::string took = steps.empty() ? "no " + weighing_noun(setup.puzzle)
                                           : weighings_text(setup.puzzle, steps.size());
    Document document;
    document.paragraph(finding(setup, play) + " That took " + took + ".");
    if (!steps.empty()) document.steps(steps);
    return document.paragraph("The puzzle: " + describe(setup));
}

}  // namespace coinwise::weigh
