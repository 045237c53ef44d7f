// The figures of the weigh lessons, and the scale that a visitor loads by hand to play a game or to
// build a strategy.
#include <algorithm>
#include <map>

#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "commands/lessons/figures.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option stating_file{"file", "FILE"};
constexpr Option weighing_option{"weighing", "WEIGHING"};
constexpr CountOption round_option{{"round", "N"}, 0, UINT32_MAX};
constexpr Option weighings_option{.name = "weighings", .value = "WEIGHING", .repeats = true};
/// Of earlier calls, to save time.
constexpr Option results_option{.name = "results", .value = "RESULT", .repeats = true};
constexpr Option draft_option{"strategy", "FILE"};
constexpr Option at_option{"at", "RESULTS"};  // the branch in hand, as "left.balance"
constexpr Option prune_option{"prune", ""};

using Path = std::vector<Result>;

Path path_of(const Log& log) {
    return mapped(log, &Observation::result);
}

Log followed_by(Log log, const Weighing& weighing, Result result) {
    log.push_back({weighing, result});
    return log;
}

Setup lesson_puzzle(const Request& request, Host& host) {
    Setup setup = setup_from_operand(request, host);
    require_within(setup.puzzle.coins, limits::lesson_coins, "coins in a lesson");
    const Puzzle& puzzle = setup.puzzle;
    if (puzzle.scale != Puzzle().scale || puzzle.most_fakes || puzzle.fakes != 1 ||
        !puzzle.cases.empty() || !puzzle.weights.empty() || puzzle.claim) {
        throw Error("the lessons are about one fake on a balance");
    }
    return setup;
}

/// How many cases each number of weighings can tell apart, up to `most`.
std::vector<std::uint64_t> reach_up_to(std::uint64_t most) {
    std::vector<std::uint64_t> reach = {1};
    while (reach.size() <= most) reach.push_back(3 * reach.back());
    return reach;
}

/// Every size of first weighing, with what it leaves and the weighings that it takes in all.
Json weigh_openings(const Request& request, Host& host) {
    const Setup setup = lesson_puzzle(request, host);
    const Puzzle& puzzle = setup.puzzle;
    Json::Array openings;
    for (Coin size = 1; 2 * size <= puzzle.coins; ++size) {
        const Weighing opening{{{1, size}}, {{size + 1, 2 * size}}};
        Json::Array split;
        for (const Result result : drawn_results(puzzle, {}, opening)) {
            const Log log = {{opening, result}};
            split.push_back(
                Json::object({{"result", to_string(result)},
                              {"suspects", suspects_json(setup, log)},
                              {"needs", deduce(puzzle, log).outlook.weighings.value_or(0)}}));
        }
        openings.push_back(
            Json::object({{"size", size},
                          {"scale", scale_json(setup, opening)},
                          {"split", split},
                          {"weighings", solve(puzzle, {.opening = opening}).weighings}}));
    }
    const Deduction start = deduce(puzzle, {});
    const std::uint64_t fewest = start.outlook.weighings.value_or(0);
    return Json::object({{"cases", start.count},
                         {"fewest", fewest},
                         {"reach", reach_up_to(fewest)},
                         {"openings", openings}});
}

/// The suspects left on the best strategy's worst branch, beside those that halving would leave.
Json weigh_thirds(const Request& request, Host& host) {
    Challenge game(setup_from_operand(request, host).puzzle);
    std::vector<std::string> thirds = {game.standing().exact_count};
    while (const auto weighing = game.advice().hint) {
        game.weigh(*weighing);
        thirds.push_back(game.standing().exact_count);
    }
    std::vector<std::string> halves = {thirds.front()};
    for (std::uint64_t left = game.puzzle().coins; left > 1;) {
        left -= left / 2;
        halves.push_back(std::to_string(left));
    }
    const std::uint64_t fewest = game.par().weighings.value_or(0);
    const auto reach = mapped(reach_up_to(fewest), Json::digits);
    return Json::object(
        {{"fewest", fewest}, {"thirds", thirds}, {"halves", halves}, {"reach", reach}});
}

/// The best plan, and the results that each coin would give in it if it were the fake.
Json weigh_addresses(const Request& request, Host& host) {
    Setup setup = lesson_puzzle(request, host);
    setup.puzzle.planned = true;
    const Solution solution = solve(setup.puzzle);
    if (!solution.strategy) throw Error("no plan solves this puzzle");
    std::map<Path, Json> addresses;
    for (const Case& fakes : standing_after(setup.puzzle, {}, SIZE_MAX).cases) {
        const Log log = honest_log(setup.puzzle, *solution.strategy, fakes);
        addresses[path_of(log)] = Json::object({{"coin", fakes.at(0).coin},
                                                {"results", results_of(log)},
                                                {"scales", scales_json(setup, log, {&fakes, 1})}});
    }
    return Json::object({{"addresses", mapped(addresses, [](auto& one) { return one.second; })}});
}

/// The puzzle options that a strategy or a log opens with, as they are written there.
Json stated_options(const Request& request, Host& host) {
    Json stated = Json::object({});
    for (const auto& [name, text] : read_settings(host.open(request.operand(stating_file)))) {
        stated.set(name, text);
    }
    return Json::object({{"stated", stated}});
}

/// Draws a weighing that is being typed, or objects to it.
Json draw_load(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    return blaming(weighing_option.name, [&] {
        return scale_after(setup, read_weighing(setup, request.required(weighing_option)), {});
    });
}

Json::Array turns_json(const Setup& setup, const Log& log) {
    Json::Array turns;
    Log before;
    for (const Observation& seen : log) {
        Json::Array split;
        for (const Result result : drawn_results(setup.puzzle, before, seen.weighing)) {
            split.push_back(Json::object(
                {{"result", to_string(result)},
                 {"suspects", suspects_json(setup, followed_by(before, seen.weighing, result))}}));
        }
        before.push_back(seen);
        turns.push_back(scale_after(setup, seen.weighing, before)
                            .set("result", to_string(seen.result))
                            .set("load", load_json(setup, seen.weighing))
                            .set("split", std::move(split)));
    }
    return turns;
}

/// The scale's results depend only on the weighings and the round, so the game is replayed at every
/// call, and they are all that a link has to hold.
Challenge replayed_game(const Request& request, const Setup& setup, Host& host) {
    // Its start is kept, since par may take a search.
    static std::pair<std::string, std::optional<Challenge>> start;
    const std::uint64_t round = request[round_option].value_or(0);
    if (const std::string asked = option_lines(setup) + std::to_string(round);
        start.first != asked) {
        start = {asked, Challenge(setup.puzzle,
                                  {.round = round, .search = search_options(request, host)})};
    }
    Challenge game = *start.second;
    if (!game.par().strategy) {
        throw Error("this puzzle cannot be solved. " +
                    inseparable_sentence(setup, game.par().proof.inseparable));
    }
    const std::vector<std::string> known = request.all(results_option);
    for (const std::string& text : request.all(weighings_option)) {
        const std::size_t turn = game.log().size();
        if (turn == game.par().weighings || game.standing().found) break;
        const Weighing weighing = read_weighing(setup, text);
        const auto result = turn < known.size()
                                ? words_of(setup.puzzle.scale).result_named(known[turn])
                                : std::nullopt;
        if (!result || !game.record({weighing, *result})) game.weigh(weighing);
    }
    return game;
}

Json play_adversary(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    const Challenge game = replayed_game(request, setup, host);
    const Log& log = game.log();
    const Standing standing = game.standing();
    Json reply = Json::object({{"board", board_json(setup, log)},
                               {"allowed", game.par().weighings},
                               {"turns", turns_json(setup, log)}});
    if (standing.found) return reply.set("answer", setup.notation.prose(*standing.found));
    const auto [hint, misstep] = game.advice();
    if (hint) reply.set("hint", load_json(setup, *hint));
    if (misstep) {
        const Log until(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(misstep->made));
        reply.set("misstep",
                  Json::object({{"turn", misstep->made},
                                {"cases", standing_after(setup.puzzle, until).exact_count},
                                {"left", misstep->left},
                                {"needs", misstep->needs}}));
    }
    if (log.size() < game.par().weighings) return reply;
    std::vector<Coin> doubted;
    for (const Case& fakes : standing.rivals) {
        for (const Fake& fake : fakes) {
            const Case& other = standing.rivals[&fakes == standing.rivals.data() ? 1 : 0];
            if (fake.weight == Weight() || !contains(other, fake)) doubted.push_back(fake.coin);
        }
    }
    const auto rivals = clauses_for(setup.notation, standing.rivals);
    return reply.set("defeat", Json::object({{"rivals", rivals}, {"coins", doubted}}));
}

/// A tree that is built a weighing at a time, and so may stop too soon: one that was saved, with at
/// most one branch changed.
struct Draft final : Strategy {
    explicit Draft(const Setup& of) : setup(of) {}

    std::optional<Weighing> next(std::span<const Result> results) const override {
        if (cut && std::mismatch(cut->begin(), cut->end(), results.begin(), results.end()).first ==
                       cut->end()) {
            return results.size() == cut->size() ? graft : std::nullopt;
        }
        std::optional<Weighing> weighing = saved ? saved->next(results) : std::nullopt;
        if (weighing) require_legal(setup, *weighing);
        return weighing;
    }

    /// Appends the subtree's lines to `text`, and to `open` its branches that need a weighing.
    void write(const Log& log, std::string& text, std::vector<Path>& open) const {
        const Standing standing = standing_after(setup.puzzle, log);
        if (standing.count == 0) return;
        const Path path = path_of(log);
        const auto weighing = standing.found ? std::nullopt : next(path);
        if (!standing.found && !weighing) return open.push_back(path);
        text.append(2 * log.size(), ' ');
        if (!log.empty()) text += to_string(path.back()) + ": ";
        text += weighing ? setup.notation.text(*weighing) : setup.notation.text(*standing.found);
        text += '\n';
        if (!weighing) return;
        for (const Result result : drawn_results(setup.puzzle, log, *weighing)) {
            write(followed_by(log, *weighing, result), text, open);
        }
    }

    const Setup& setup;
    std::shared_ptr<const Strategy> saved;
    std::optional<Path> cut;        // all from there on is gone,
    std::optional<Weighing> graft;  // and this is in its place
};

/// Follows "left.balance" for as long as the tree has those results and something is left to find.
Log log_towards(const Draft& draft, const std::string& results) {
    const Puzzle& puzzle = draft.setup.puzzle;
    Log log;
    for (const std::string_view word : split(results, ".")) {
        const auto result = words_of(puzzle.scale).result_named(word);
        const auto weighing = draft.next(path_of(log));
        if (!result || !weighing) break;
        const Standing standing = standing_after(puzzle, followed_by(log, *weighing, *result));
        if (standing.count == 0 || standing.found) break;
        log.push_back({*weighing, *result});
    }
    return log;
}

std::string path_text(const Path& path) {
    return join(mapped(path, [](Result result) { return to_string(result); }), ".");
}

/// Puts "weighing" on the branch "at", or prunes that branch, or just shows it. The
/// whole state is the text of the tree, which `check` reads.
Json build_tree(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    Draft draft(setup);
    if (const auto path = request[draft_option]) {
        const std::string text = host.open_text(*path).read_all();
        if (!trim(text).empty()) {
            draft.saved = read_strategy(text, setup.puzzle, setup.notation.names()).strategy;
        }
    }
    const Log log = log_towards(draft, request[at_option].value_or(""));
    const Path at = path_of(log);
    if (const auto text = request[weighing_option]) draft.graft = read_weighing(setup, *text);
    if (draft.graft || request.has(prune_option)) draft.cut = at;

    Json tree = tree_json(setup, draft);
    if (tree.holds<std::nullptr_t>()) {
        throw LimitError("this tree is too large to build on the page; take fewer coins");
    }
    std::string text = text_file_head(setup) + "\n";
    std::vector<Path> open;
    draft.write({}, text, open);
    const auto weighing = draft.next(at);
    return Json::object({{"strategy", text},
                         {"at", path_text(at)},
                         {"open", mapped(open, path_text)},
                         {"board", board_json(setup, log)},
                         {"load", weighing ? load_json(setup, *weighing) : Json()}})
        .set("tree", std::move(tree));
}

}  // namespace

std::vector<Command> lesson_commands() {
    const Options of_game = {round_option, weighings_option, results_option};
    const Options of_draft = {draft_option, at_option, weighing_option, prune_option};
    return {lesson<play_adversary>("adversary", coins_operand, puzzle_options() + of_game),
            lesson<draw_load>("load", coins_operand, puzzle_options() + Options{weighing_option}),
            lesson<build_tree>("build", coins_operand, puzzle_options() + of_draft),
            lesson<stated_options>("stated", stating_file),
            lesson<weigh_openings>("openings", coins_operand, puzzle_options()),
            lesson<weigh_thirds>("thirds", coins_operand),
            lesson<weigh_addresses>("addresses", coins_operand, puzzle_options())};
}

}  // namespace coinwise::weigh
