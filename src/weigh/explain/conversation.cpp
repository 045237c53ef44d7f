// The ways to play, as a dialogue: text in, text out, and no terminal.
#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

/// The program's turn, which may be its last.
struct Said {
    std::string words;
    std::optional<Ending> ending{};
};

/// The one to come: "Weighing 2", "Test 2".
std::string next_turn(const Play& play) {
    return fmt::format("{} {}", capitalised(weighing_noun(play.puzzle())), play.log().size() + 1);
}

/// The answer as a sentence, once it is found.
std::string finding(const Setup& setup, const Play& play) {
    return capitalised(setup.notation.prose(play.standing().found.value())) + ".";
}

/// The player weighs.
struct ChallengeTalk {
    const Setup& setup;
    Challenge& game;
    bool has_secret;

    Said greeting() const {
        const Solution& par = game.par();
        if (par.status == Status::impossible) {
            return {"This puzzle cannot be solved. " +
                        inseparable_sentence(setup, par.proof.inseparable),
                    Ending::lost};
        }
        std::string words = describe(setup);
        if (par.weighings > 0U) {
            words += " It can be done in " + weighings_text(setup.puzzle, *par.weighings) + ".";
        }
        if (!has_secret && !setup.puzzle.claim) {
            words +=
                " The scale gives the hardest result that could be true, so luck will not help.";
        }
        return {words + "\n" + help()};
    }

    std::string prompt() const {
        return game.standing().found ? "Your answer: " : next_turn(game) + ": ";
    }

    std::string help() const {
        const Puzzle& puzzle = setup.puzzle;
        const bool is_small = puzzle.coins < (has_two_pans(puzzle) ? 4 : 2);
        const Coin half = is_small || puzzle.pan_capacity == 1U ? 1 : 2;
        Weighing example{{{1, half}}};
        if (has_two_pans(puzzle)) example.right = {{half + 1, 2 * half}};
        if (puzzle.bag_size > 1) example.left.push_back({half, half});
        return fmt::format("Type a {} such as {}, or your answer, or hint, undo or quit.",
                           weighing_noun(puzzle), cited(setup.notation, example));
    }

    Said respond(std::string_view line) const {
        if (line.empty()) return game.standing().found ? conclusion() : Said{help()};
        if (!setup.notation.is_weighing(line)) return judge(setup.notation.answer(line));
        const std::string shown = capitalised(happening(game.weigh(read_weighing(setup, line))));
        if (!game.standing().found) return {shown + "."};
        if (setup.puzzle.claim) return win(shown + ". " + finding(setup, game));
        return {shown + ". That settles it: give your answer, or press Enter to be told."};
    }

    Said conclusion() const { return win(finding(setup, game)); }

    Said judge(const Answer& claim) const {
        const Notation& notation = setup.notation;
        const Ruling ruling = game.judge(claim);
        switch (ruling.call) {
            case Call::proved: return win("Yes: " + notation.prose(ruling.answer) + ".");
            case Call::wrong: return {"No: " + notation.prose(ruling.answer) + ".", Ending::lost};
            case Call::guess:
                return {fmt::format("That is a guess: every result also fits if {}.",
                                    notation.prose(ruling.counterexample)),
                        Ending::lost};
            case Call::no_answer:  // a pan typed without its "v" should not lose the game
                return {fmt::format("That is not a {}, and cannot be the answer.\n{}",
                                    weighing_noun(setup.puzzle), help())};
            case Call::incomplete: break;
        }
        const std::vector<Case> rivals = game.standing().rivals;
        if (rivals.size() < 2) return {"That is true, but not the whole answer."};
        return {fmt::format("That is true, but not the whole answer: it may be that {} or that {}.",
                            notation.prose(rivals[0]), notation.prose(rivals[1]))};
    }

    Said win(const std::string& verdict) const {
        const Solution& par = game.par();
        const std::size_t taken = game.log().size();
        std::string effort = "You took " + weighings_text(setup.puzzle, taken);
        if (taken == 0) {
            effort = capitalised(enough(setup.puzzle, 0));
        } else if (par.weighings.value_or(taken) < taken) {
            effort += ", but " + enough(setup.puzzle, *par.weighings);
        } else if (par.lower_bound == taken) {
            effort += ", and no strategy can promise fewer";
        }
        return {fmt::format("{} {}.", verdict, effort), Ending::found};
    }
};

/// The player has a real scale, and is told what to weigh.
struct GuideTalk {
    const Setup& setup;
    Guide& game;

    Said greeting() const {
        if (game.standing().found) return conclusion();
        return {fmt::format("{} It takes at most {}.\n{}", describe(setup),
                            weighings_text(setup.puzzle, game.solution().weighings.value()),
                            help())};
    }

    std::string prompt() const {
        const Notation& notation = setup.notation;
        const Weighing weighing = game.next().value();
        const std::string load =
            notation.has_two_pans()
                ? fmt::format("left pan:  {}\n  right pan: {}", notation.text(weighing.left),
                              notation.text(weighing.right))
                : notation.text(weighing);
        return fmt::format("{}\n  {}\n{} ", next_turn(game), load,
                           words_of(notation.scale()).question);
    }

    std::string help() const {
        return fmt::format("Type {}, or undo or quit.", words_of(setup.puzzle.scale).results);
    }

    Said respond(std::string_view line) const {
        const auto result = words_of(setup.puzzle.scale).result_named(line);
        if (!result) return {help()};
        if (!game.record({game.next().value(), *result})) {
            return {
                "No case gives that result after the earlier ones. Try again, or undo an earlier "
                "result."};
        }
        return game.standing().found ? conclusion() : Said();
    }

    Said conclusion() const { return {finding(setup, game), Ending::found}; }
};

/// The commands that work at every prompt. Any other line is for `talk` to respond to.
Said reply(const auto& talk, const std::string& line) {
    const Setup& setup = talk.setup;
    Play& play = talk.game;
    const std::string plain = plain_punctuation(line);
    const std::string command = lower_case(trim(plain));
    if (command == "quit") {
        const Standing standing = standing_after(setup.puzzle, play.log(), most_named_cases);
        if (standing.found) return talk.conclusion();
        return {"Stopped. " + cases_left(setup, standing), Ending::unfinished};
    }
    if (command == "help" || command == "?") return {talk.help()};
    if (command == "undo") {
        return {play.undo() ? next_turn(play) + " is taken back." : "There is nothing to undo."};
    }
    try {
        if (command != "hint") {
            return talk.respond(trim(setup.notation.is_label(line) ? line : plain));
        }
        const Deduction deduction = deduce(setup.puzzle, play.log(), {.time_limit = {}});
        return {cases_left(setup, deduction) +
                (deduction.found ? "" : " " + what_to_weigh(setup, deduction))};
    } catch (const Error& error) {
        return {capitalised(message_of(error)) + "."};
    }
}

Ending play_through(const auto& talk, const Console& console) {
    for (Said said = talk.greeting();;) {
        if (!said.words.empty()) console.say(said.words);
        if (said.ending) return *said.ending;
        said = reply(talk, console.ask(talk.prompt()).value_or("quit"));
    }
}

}  // namespace

Ending converse(const Setup& setup, Challenge& game, bool has_secret, const Console& console) {
    return play_through(ChallengeTalk{setup, game, has_secret}, console);
}

Ending converse(const Setup& setup, Guide& guide, const Console& console) {
    return play_through(GuideTalk{setup, guide}, console);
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
