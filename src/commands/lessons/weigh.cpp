// The figures of the weigh lessons.
#include <fmt/format.h>

#include "commands/lessons/figures.hpp"
#include "commands/lessons/weigh_board.hpp"
#include "commands/weigh/puzzle.hpp"
#include "text/json.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::uint64_t most_lesson_coins = 40;
constexpr Option stating_file{"file", "FILE"};

Setup lesson_puzzle(const Request& request, Host& host) {
    Setup setup = setup_from_operand(request, host);
    require_within(setup.puzzle.coins, most_lesson_coins, "coins in a lesson");
    if (!is_classic(setup.puzzle)) throw Error("the lessons are about one fake on a balance");
    return setup;
}

/// Every size of first weighing, with what it leaves and the weighings that it takes in all.
Json weigh_openings(const Request& request, Host& host) {
    const Setup setup = lesson_puzzle(request, host);
    Json::Array openings;
    for (Coin size = 1; 2 * size <= setup.puzzle.coins; ++size) {
        const Weighing opening{{{1, size}}, {{size + 1, 2 * size}}};
        const Solved solved = solve_from(setup.puzzle, {}, {.opening = opening});
        Json::Array split;
        for (const Result result : drawn_results(setup.puzzle, {}, opening)) {
            const Log log = {{opening, result}};
            split.push_back(
                Json::object({{"result", to_string(result)},
                              {"suspects", suspects_json(setup, log)},
                              {"needs", deduce_fully(setup.puzzle, log).outlook.weighings}}));
        }
        openings.push_back(Json::object({{"size", size},
                                         {"scale", scale_json(setup, opening)},
                                         {"split", split},
                                         {"weighings", solved.weighings}}));
    }
    const std::uint64_t fewest = assess(setup.puzzle, {}).weighings;
    std::vector<std::uint64_t> reach;
    for (std::uint64_t made = 0; made <= fewest; ++made) {
        reach.push_back(power_of_three(made));
    }
    return Json::object({{"cases", count_cases(setup.puzzle)},
                         {"fewest", fewest},
                         {"reach", reach},
                         {"openings", openings}});
}

/// The suspects left on the best strategy's worst branch, beside those that halving would leave.
Json weigh_thirds(const Request& request, Host& host) {
    const Puzzle puzzle = setup_from_operand(request, host).puzzle;
    const Proposal best = assess(puzzle, {});
    std::vector<std::string> thirds = {std::to_string(puzzle.coins)};
    std::vector<Result> results;
    Log log;
    while (const auto weighing = best.strategy->next(results)) {
        results.push_back(hardest_results(puzzle, log, *weighing).front());
        log.push_back({*weighing, results.back()});
        thirds.push_back(fmt::to_string(standing_after(puzzle, log).count));
    }
    std::vector<std::string> halves = {thirds.front()};
    for (std::uint64_t left = puzzle.coins; left > 1;) {
        left -= left / 2;
        halves.push_back(std::to_string(left));
    }
    std::vector<std::string> reach;
    for (std::uint64_t made = 0; made <= best.weighings; ++made) {
        reach.push_back(std::to_string(power_of_three(made)));
    }
    return Json::object(
        {{"fewest", best.weighings}, {"thirds", thirds}, {"halves", halves}, {"reach", reach}});
}

/// The best plan, and the results that each coin would give in it if it were the fake.
Json weigh_addresses(const Request& request, Host& host) {
    Setup setup = lesson_puzzle(request, host);
    setup.puzzle.planned = true;
    const Solved solution = solve_from(setup.puzzle, {}, {});
    if (!solution.strategy) throw Error("no plan solves this puzzle");
    const auto rows = checked_rows(setup.puzzle, *as_plan(*solution.strategy), {});
    Json::Array addresses;
    for (const Decoding& reading : decodings_of(setup.puzzle, rows)) {
        const Case& fakes = reading.answer.fakes;
        std::vector<std::string> results;
        Json::Array scales;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            results.push_back(to_string(reading.results[row]));
            scales.push_back(scale_json(setup, rows[row], {&fakes, 1}).set("result", results[row]));
        }
        addresses.push_back(
            Json::object({{"coin", fakes.at(0).coin}, {"results", results}, {"scales", scales}}));
    }
    return Json::object({{"addresses", addresses}});
}

/// The puzzle options that a strategy or a log opens with, as they are written there.
Json stated_options(const Request& request, Host& host) {
    TextReader text = host.open_text(request.operand(stating_file));
    const PuzzleOptions options =
        looks_like_json(text) ? JsonFile(text).options() : TextFile(text).options();
    Json stated = Json::object({});
    for (const auto& [name, value] : options.values) stated.set(name, value.text);
    return Json::object({{"stated", stated}});
}

}  // namespace

std::vector<Command> lesson_commands() {
    return {adversary_command(),
            load_command(),
            build_command(),
            lesson<stated_options>("stated", stating_file),
            lesson<weigh_openings>("openings", coins_operand, puzzle_options()),
            lesson<weigh_thirds>("thirds", coins_operand),
            lesson<weigh_addresses>("addresses", coins_operand, puzzle_options())};
}

}  // namespace coinwise::weigh
