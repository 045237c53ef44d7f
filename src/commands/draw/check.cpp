#include "commands/draw/entries.hpp"
#include "draw/options.hpp"
#include "draw/procedure/files/reader.hpp"
#include "draw/procedure/reports/report.hpp"

namespace coinwise::draw {
namespace {

constexpr Option procedure_operand{"procedure", "FILE | pairs", "", "",
                                   "the procedure's file, or pairs,"};

Exit run_check(const Request& request, Host& host) {
    TextReader text(open_procedure(request.operand(procedure_operand), host));
    by_hand::ProcedureReport report = by_hand::report_on(by_hand::read_procedure(text), text.name(),
                                                         request.has(option::outcomes));
    return host.answer({.exit = report.fair ? Exit::yes : Exit::no,
                        .json = [&] { return std::move(report.json); },
                        .document = [&] { return std::move(report.document); }});
}

}  // namespace

Command check_command() {
    return {"check",
            procedure_operand,
            "Find the exact odds of a by-hand procedure, and whether it is fair",
            "The file begins with a line such as \"choose: 1 of 3\", and has rows that say what to "
            "take after which flips: \"T -> (1 | 2)\" and \"H -> (3 | again)\". Brackets read one "
            "more flip, tails first. To see a longer one: coinwise draw procedure pairs --save -",
            {option::outcomes, option::encoding},
            {"pairs", "mine.txt", "mine.txt --outcomes"},
            run_check};
}

}  // namespace coinwise::draw
