#include <algorithm>

#include "base/text.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

/// In the order of Format.
constexpr std::string_view strategy_formats = "txt json md dot svg html";

/// The operand is a number of coins, or a file that states a puzzle or a part of one.
Contents puzzle_to_solve(const Request& request, Host& host) {
    const std::string path = request.operands().empty() ? "" : request.operand(coins_operand);
    if (is_digits(path) || (path != "-" && !path.ends_with(".txt") && !host.is_file(path))) {
        return puzzle_from_operand(request, host);
    }
    Contents read = read_puzzle(host.open(path), read_options(request, host));
    if (read.part) read.part->within = request[option::within].value_or(read.part->within);
    return read;
}

SolveOptions solve_options(const Request& request, Host& host, const Setup& setup,
                           const std::optional<Part>& part) {
    SolveOptions options = search_options(request, host);
    if (const auto text = request[option::opening]) {
        options.opening = blaming(option::opening.name, [&] {
            return locating(mention(option::opening), 0,
                            [&] { return read_weighing(setup, *text); });
        });
    }
    if (part) {
        options.within = part->within;
        options.given = part->given;
    }
    options.to_save = request.saves();
    return options;
}

SaveOptions in_format(SaveOptions options, std::string_view format) {
    options.format = format_named<Format>(format, strategy_formats);
    return options;
}

/// Returns whether all was saved that there is to save. A strategy that is a stopgap, or is not
/// written in time, must not cost the user the answer.
bool save_all(const Request& request, Host& host, const Solution& solution,
              const SaveOptions& saving) {
    try {
        if (solution.strategy) {
            host.save([&](std::string_view format, std::ostream& out) {
                save(out, solution, in_format(saving, format));
            });
        }
        if (!request.has(option::save_proof)) return true;
        if (solution.bound_checked) {
            host.save_as(option::save_proof, [&](std::ostream& out) {
                save_proof(out, solution, saving.names, saving.time_limit);
            });
            return true;
        }
        host.warn("no proof was saved, since the check of its bound did not finish; try a longer " +
                  mention(option::time_limit));
    } catch (const LimitError& error) {
        if (saving.time_limit.count() == 0 && solution.status == Status::optimal) throw;
        host.warn("not saved: " + message_of(error));
    }
    return false;
}

Exit run_solve(const Request& request, Host& host) {
    const Contents read = puzzle_to_solve(request, host);
    const Setup setup = setup_of(read);
    SaveOptions saving{.blank = request.has(option::blank), .names = read.names, .part = read.part};
    if (saving.blank && !request.saves()) {
        throw Error(mention(option::blank) + " makes a handout; add " + mention(option::save) +
                    " with a .svg or .html file");
    }
    for (const std::string& format : request.all(option::format)) {
        require_savable(setup.puzzle, in_format(saving, format));
    }
    const SolveOptions options = solve_options(request, host, setup, read.part);
    if (request.has(option::save_proof)) require_provable(setup.puzzle, options);

    const Solution solution = solve(setup.puzzle, options);

    // A finished search is worth the wait to save it, unless the user has set a limit.
    if (options.time_limit.count() > 0 &&
        (request.has(option::time_limit) || !is_decided(solution))) {
        saving.time_limit =
            std::max<std::chrono::milliseconds>(options.time_limit, std::chrono::seconds(1));
    }
    Exit exit = solution.status == Status::impossible ? Exit::no : Exit::yes;
    if (!save_all(request, host, solution, saving) || !is_decided(solution)) exit = Exit::undecided;

    const auto json = [&] {
        Json fields = solution_json(solution);
        if (read.part) fields.set("part", read.part->number);
        return fields.set("puzzle", puzzle_json(setup));
    };
    const auto document = [&] {
        return read.part ? part_report(setup, *read.part, solution)
                         : solution_report(setup, solution);
    };
    const auto figures = [&] {
        Json drawn = Json::object({{"tree", nullptr}, {"scales", Json::Array()}});
        const auto& claim = setup.puzzle.claim;
        if (!solution.strategy) return drawn;
        if (!claim) return drawn.set("tree", tree_json(setup, *solution.strategy));
        const Log log = honest_log(setup.puzzle, *solution.strategy, *claim);
        return drawn.set("scales", scales_json(setup, log, {&*claim, 1}));
    };
    return host.answer({.exit = exit, .json = json, .document = document, .figures = figures});
}

}  // namespace

Command solve_command() {
    return {
        "solve",
        coins_operand,
        "Find the fewest weighings, with a strategy and a proof",
        "In place of COINS, give a file that opens with puzzle options, or a part made by weigh "
        "split. At the time limit or Ctrl-C you get the bounds and the best strategy so far.",
        puzzle_options() +
            Options{option::within, option::minimise, option::opening, option::time_limit,
                    option::jobs} +
            save_options(strategy_formats,
                         "Write the strategy as .txt, .json, .md, .dot, .svg or .html") +
            Options{option::blank, option::save_proof, option::replay, option::no_replay},
        {"9", "12 --direction unknown --planned --save twelve.svg", "9 --within 1",
         "8 --opening \"1-4 v 5-8\"", "22 --fakes 2",
         "1000000000 --fakes 2 --save-proof billion.json", "1000 --scale yes-no --planned",
         "10 --scale digital --bag-size 10", "20 --minimise average",
         "--weights \"1 2 3 4 5\" --pan-capacity 1", "--weights 1..6 --claim 1..6"},
        run_solve};
}

}  // namespace coinwise::weigh
