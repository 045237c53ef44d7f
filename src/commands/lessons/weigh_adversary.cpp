// A game against a scale that plays to win. Its results depend only on the weighings and the round,
// so the game is replayed at every call, and they are all that a link has to hold.
#include <fmt/format.h>

#include <algorithm>

#include "commands/lessons/figures.hpp"
#include "commands/lessons/weigh_board.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {
namespace {

constexpr CountOption round_option{{"round", "N"}, 0, UINT32_MAX};
constexpr Option weighings_option{"weighings", "WEIGHING"};
constexpr Option results_option{"results", "RESULT"};  // of earlier calls, to save time

/// A strategy that wins, and so how many weighings the player is allowed.
Proposal par_for(const Setup& setup, const SolveOptions& options) {
    Proposal par = assess(setup.puzzle, {});
    if (!par.meets_bound() && par.proof.kind != Proof::Kind::inseparable) {
        const Solved solved = solve_from(setup.puzzle, {}, options);
        par = {solved.proof, solved.strategy, solved.weighings.value_or(0)};
    }
    if (!par.strategy) {
        throw Error("this puzzle cannot be solved. " + inseparable_sentence(setup, par.proof));
    }
    return par;
}

/// Among equally hard results `round` chooses, so that games differ.
Result adversary_result(const Puzzle& puzzle, const Log& log, const Weighing& weighing,
                        std::uint64_t round) {
    const std::vector<Result> hardest = hardest_results(puzzle, log, weighing);
    return hardest[(round + log.size() * (1 + round / 3)) % hardest.size()];
}

Log replayed_game(const Request& request, const Setup& setup, std::uint64_t allowed) {
    const Puzzle& puzzle = setup.puzzle;
    const std::vector<std::string> known = request.all(results_option);
    Log log;
    for (const std::string& text : request.all(weighings_option)) {
        if (log.size() == allowed || standing_after(puzzle, log).answer) break;
        const Weighing weighing = read_weighing(setup, text);
        auto result = log.size() < known.size() ? result_named(known[log.size()], puzzle.scale)
                                                : std::nullopt;
        if (!result || standing_after(puzzle, extended(log, weighing, *result)).count == 0) {
            result = adversary_result(puzzle, log, weighing, request.required(round_option));
        }
        log.push_back({weighing, *result});
    }
    return log;
}

Json::Array turns_json(const Setup& setup, const Log& log) {
    Json::Array turns;
    Log before;
    for (const Observation& seen : log) {
        Json::Array split;
        for (const Result result : drawn_results(setup.puzzle, before, seen.weighing)) {
            split.push_back(Json::object(
                {{"result", to_string(result)},
                 {"suspects", suspects_json(setup, extended(before, seen.weighing, result))}}));
        }
        turns.push_back(scale_json(setup, seen.weighing)
                            .set("result", to_string(seen.result))
                            .set("load", load_json(setup, seen.weighing))
                            .set("split", std::move(split)));
        before.push_back(seen);
    }
    return turns;
}

/// The strategy's next weighing, if the game has kept to it so far.
std::optional<Weighing> next_along(const Strategy& strategy, const Log& log) {
    std::vector<Result> results;
    for (const Observation& seen : log) {
        const auto planned = strategy.next(results);
        if (!planned || tidied(*planned) != tidied(seen.weighing)) return std::nullopt;
        results.push_back(seen.result);
    }
    return strategy.next(results);
}

/// Adds a weighing that still wins, or else where the game was lost, as far as either is known.
void add_advice(Json& reply, const Setup& setup, const Proposal& par, const Log& log) {
    const std::uint64_t left = par.weighings - log.size();
    std::optional<Weighing> hint = next_along(*par.strategy, log);
    std::optional<Misstep> misstep;
    if (!hint) misstep = first_misstep(setup.puzzle, {}, log, par.weighings);
    if (!hint && !misstep) {
        const Proposal outlook = assess(setup.puzzle, log);
        if (outlook.strategy && outlook.weighings <= left) hint = outlook.strategy->next({});
        if (outlook.proof.lower_bound() > left) misstep = Misstep{log.size(), left, outlook.proof};
    }
    if (hint) reply.set("hint", load_json(setup, *hint));
    if (!misstep) return;
    const Log until(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(misstep->made));
    reply.set("misstep",
              Json::object({{"turn", misstep->made},
                            {"cases", fmt::to_string(standing_after(setup.puzzle, until).count)},
                            {"left", misstep->left},
                            {"needs", misstep->proof.lower_bound()}}));
}

Json play_adversary(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    const Proposal par = par_for(setup, search_options(request, host));
    const Log log = replayed_game(request, setup, par.weighings);
    const Standing standing = standing_after(setup.puzzle, log);
    Json reply = Json::object({{"board", board_json(setup, log)},
                               {"allowed", par.weighings},
                               {"turns", turns_json(setup, log)}});
    if (standing.answer) return reply.set("answer", setup.notation.prose(*standing.answer));
    add_advice(reply, setup, par, log);
    if (log.size() < par.weighings) return reply;
    std::vector<std::string> rivals;
    std::vector<Coin> doubted;
    for (const Case& fakes : standing.rivals) {
        rivals.push_back(setup.notation.prose(fakes));
        for (const Fake& fake : fakes) doubted.push_back(fake.coin);
    }
    return reply.set("defeat", Json::object({{"rivals", rivals}, {"coins", doubted}}));
}

}  // namespace

Command adversary_command() {
    return lesson<play_adversary>(
        "adversary", coins_operand,
        puzzle_options() + Options{round_option, weighings_option, results_option});
}

}  // namespace coinwise::weigh
