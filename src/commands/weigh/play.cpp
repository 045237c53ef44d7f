#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/conversation.hpp"
#include "weigh/explain/solution_report.hpp"

namespace coinwise::weigh {
namespace {

Exit converse(Conversation& conversation, Host& host) {
    const auto say = [&](const std::string& words) {
        if (!words.empty()) host.say(to_text(Document().paragraph(words)));
    };
    say(conversation.greeting());
    while (!conversation.is_over()) {
        const auto line = host.ask(conversation.prompt());
        say(line ? conversation.reply(*line) : conversation.leave());
    }
    Exit exit = Exit::undecided;
    if (conversation.ending() == Conversation::Ending::found) exit = Exit::yes;
    if (conversation.ending() == Conversation::Ending::lost) exit = Exit::no;
    return host.answer({.exit = exit, .json = [&] { return conversation.json(); }});
}

Exit run_play(const Request& request, Host& host) {
    if (request.has(option::minimise) && !request.has(option::guide)) {
        throw Error(mention(option::minimise) + " chooses the strategy that guides you; add " +
                    mention(option::guide));
    }
    const Setup setup = setup_from_operand(request, host);
    if (!request.has(option::guide)) {
        return converse(*challenge(setup, request[option::secret]), host);
    }

    if (setup.puzzle.planned) {
        require_listable(setup.puzzle, limits::planned_cases, "for a listed plan");
    }
    std::optional<Case> secret;
    if (const auto text = request[option::secret]) secret = secret_case(setup, *text);
    SolveOptions options = search_options(request, host);
    options.replay = !is_quicker_to_certify(setup.puzzle);
    const Solved solved = solve_from(setup.puzzle, {}, options);
    if (solved.strategy && secret) {
        const Demonstration game(setup, *solved.strategy, *secret);
        return host.answer(
            {.json = [&] { return game.json(); }, .document = [&] { return game.document(); }});
    }
    if (solved.strategy) return converse(*guide(setup, solved.strategy, *solved.weighings), host);
    return host.answer({.exit = Exit::no,
                        .json = [&] { return solution_json(solved).set("found", false); },
                        .document = [&] { return solution_report(setup, solved, {}); }});
}

}  // namespace

Command play_command() {
    return {
        "play",
        coins_operand,
        "Weigh against the computer, or be guided at a real scale",
        "You type weighings, and the scale gives the hardest result that could be true, so luck "
        "never wins. hint, undo, help and quit work at every prompt.",
        puzzle_options() + Options{option::secret, option::guide, option::minimise,
                                   option::time_limit, option::jobs},
        {"12 --direction unknown", "9 --case 5+", "27 --guide",
         "1000000 --fakes 2 --guide --case \"17 40000\""},
        run_play};
}

}  // namespace coinwise::weigh
