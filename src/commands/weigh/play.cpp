#include <array>
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

Exit run_play(const Request& request, Host& host) {
    if (request.has(option::minimise) && !request.has(option::guide)) {
        throw Error(mention(option::minimise) + " chooses the strategy that guides you; add " +
                    mention(option::guide));
    }
    const Setup setup = setup_from_operand(request, host);
    std::optional<Case> secret;
    if (const auto text = request[option::secret]) {
        secret = read_case(setup.puzzle, setup.notation, *text);
    }
    const Console console{
        [&](const std::string& prompt) { return host.ask(prompt); },
        [&](const std::string& words) { host.say(to_text(Document().paragraph(words))); }};
    const auto answer = [&](const Play& play, Ending ending) {
        constexpr std::array exits = {Exit::yes, Exit::no, Exit::undecided};
        return host.answer({.exit = exits.at(static_cast<std::size_t>(ending)),
                            .json = [&] { return game_json(play, ending == Ending::found); }});
    };
    if (!request.has(option::guide)) {
        Challenge game(setup.puzzle, {secret});
        return answer(game, converse(setup, game, secret.has_value(), console));
    }

    Guide guide(setup.puzzle, search_options(request, host));
    if (const Solution& solution = guide.solution(); !solution.strategy) {
        return host.answer({.exit = is_decided(solution) ? Exit::no : Exit::undecided,
                            .json = [&] { return solution_json(solution).set("found", false); },
                            .document = [&] { return solution_report(setup, solution); }});
    }
    if (!secret) return answer(guide, converse(setup, guide, console));
    guide.play_out(*secret);
    return host.answer({.json = [&] { return game_json(guide, true); },
                        .document = [&] { return game_report(setup, guide); }});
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
