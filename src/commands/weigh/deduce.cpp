#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option log_operand{"log", "FILE", "", "", "the log file"};

Exit run_deduce(const Request& request, Host& host) {
    const ReadOptions options = read_options(request, host);
    const Contents read = read_log(host.open(request.operand(log_operand)), options);
    const Deduction deduction = deduce(read.puzzle, read.log, {options.time_limit});
    Exit exit = deduction.out_of_time ? Exit::undecided : Exit::yes;
    if (deduction.exact_count == "0") exit = Exit::no;
    const auto figures = [&] {
        const std::span found(deduction.cases.data(), deduction.count == 1 ? 1 : 0);
        return Json::object({{"scales", scales_json(setup_of(read), read.log, found)}});
    };
    return host.answer({.exit = exit,
                        .json = [&] { return deduction_json(read, deduction); },
                        .document = [&] { return deduction_report(read, deduction); },
                        .figures = figures});
}

}  // namespace

Command deduce_command() {
    return {"deduce",
            log_operand,
            "Say what the weighings so far show, and what to weigh next",
            "FILE has one weighing a line, as \"1 2 3 > 4 5 6\" with >, < or =, or as "
            "\"ABC v DEF: left\". It may open with puzzle options such as \"coins: 9\".",
            puzzle_options() + Options{option::time_limit},
            {"log.txt --coins 12 --direction unknown"},
            run_deduce};
}

}  // namespace coinwise::weigh
