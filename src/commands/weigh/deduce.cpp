#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/deduction_report.hpp"
#include "weigh/explain/figures.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option log_operand{"log", "FILE", "", "", "the log file"};

Exit run_deduce(const Request& request, Host& host) {
    const std::string path = request.operand(log_operand);
    TextReader text = host.open_text(path);
    TextFile file(text);
    const Setup setup = setup_from_file(request, host, file.options(), path);
    const NumberedLog log = file.log(setup);
    const Deduced deduced = deduce_fully(setup.puzzle, log.log);
    const std::span found(deduced.cases.data(), deduced.standing.count == 1 ? 1 : 0);
    return host.answer(
        {.exit = deduced.standing.count > 0 ? Exit::yes : Exit::no,
         .json = [&] { return deduction_json(setup, log, deduced); },
         .document = [&] { return deduction_report(setup, log, deduced); },
         .figures =
             [&] { return Json::object({{"scales", scales_json(setup, log.log, found)}}); }});
}

}  // namespace

Command deduce_command() {
    return {"deduce",
            log_operand,
            "Say what the weighings so far show, and what to weigh next",
            "FILE has one weighing a line, as \"1 2 3 > 4 5 6\" with >, < or =, or as "
            "\"ABC v DEF: left\". It may open with puzzle options such as \"coins: 9\".",
            puzzle_options(),
            {"log.txt --coins 12 --direction unknown"},
            run_deduce};
}

}  // namespace coinwise::weigh
