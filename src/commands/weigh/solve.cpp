#include <algorithm>

#include "base/text.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/print/save.hpp"

namespace coinwise::weigh {
namespace {

struct Task {
    Setup setup;
    std::optional<Part> part;
};

Task read_task(const Request& request, Host& host) {
    const std::string path = request.operands().empty() ? "" : request.operand(coins_operand);
    if (is_digits(path) || (path != "-" && !path.ends_with(".txt") && !host.is_file(path))) {
        return {setup_from_operand(request, host)};
    }
    Contents read = read_puzzle(host.open(path), read_options(request, host));
    if (read.part) read.part->within = request[option::within].value_or(read.part->within);
    return {setup_of(read), read.part};
}

Exit exit_for(const Solution& solved, std::optional<std::uint64_t> within) {
    if (solved.status == Status::impossible) return Exit::no;
    return is_decided(solved, within) ? Exit::yes : Exit::undecided;
}

Exit run_solve(const Request& request, Host& host) {
    const Task task = read_task(request, host);
    const Setup& setup = task.setup;
    const bool blank = request.has(option::blank);
    if (blank && !request.saves()) {
        throw Error(mention(option::blank) + " makes a handout; add " + mention(option::save) +
                    " with a .svg or .html file");
    }
    for (const std::string& format : request.all(option::format)) {
        require_savable(setup.puzzle, {format, blank, task.part});
    }

    SolveOptions options = search_options(request, host);
    if (const auto text = request[option::opening]) {
        options.opening = blaming(option::opening.name, [&] {
            return locating(mention(option::opening), 0,
                            [&] { return read_weighing(setup, *text); });
        });
    }
    if (task.part) options.within = task.part->within;
    const bool saves_proof = request.has(option::save_proof);
    if (saves_proof) require_provable(setup.puzzle, options, task.part.has_value());
    if (task.part) options.given = task.part->given;
    options.to_save = request.saves() || saves_proof;
    const Solution solved = find_solution(setup.puzzle, options);

    Exit exit = exit_for(solved, options.within);
    try {
        if (solved.strategy) {
            host.save([&](std::string_view format, std::ostream& out) {
                save_solution(out, setup, solved, {format, blank, task.part});
            });
        }
        if (saves_proof && solved.bound_checked) {
            host.save_as(option::save_proof,
                         [&](std::ostream& out) { save_proof_file(out, setup, solved); });
        } else if (saves_proof) {
            exit = Exit::undecided;
            host.warn(
                "no proof was saved, since the check of its bound did not finish; try a longer " +
                mention(option::time_limit));
        }
    } catch (const LimitError& error) {
        // A stopgap that is too large to check must not cost the user the bounds.
        if (solved.status == Status::optimal) throw;
        exit = Exit::undecided;
        host.warn("nothing was saved: " + message_of(error));
    }

    const auto json = [&] {
        Json fields = solution_json(solved);
        if (task.part) fields.set("part", task.part->number);
        return fields.set("puzzle", puzzle_json(setup));
    };
    const auto document = [&] {
        return task.part ? part_report(setup, *task.part, solved)
                         : solution_report(setup, solved, options);
    };
    const auto figures = [&] {
        return Json::object(
            {{"tree", solved.strategy ? tree_json(setup, *solved.strategy) : Json()}});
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
         "10 --scale digital --bag-size 10", "20 --minimise average"},
        run_solve};
}

}  // namespace coinwise::weigh
