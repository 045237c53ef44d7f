#include <fmt/format.h>

#include <ostream>

#include "base/ranges.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/reports.hpp"

namespace coinwise::weigh {
namespace {

constexpr RangeOption range_operand{
    {"range", "FROM..TO", "", "", "the range of coin counts"}, 1, limits::balance_coins};

Exit run_table(const Request& request, Host& host) {
    const CountRange range = request.operand(range_operand);
    if (request.has(option::weights)) {
        throw Error(mention(option::weights) + " fixes the number of coins; use " +
                    mention_verb("weigh solve"));
    }
    Settings settings = read_options(request, host).settings;
    settings.emplace(option::coins.name, std::to_string(range.last));
    Setup last = setup_of(puzzle_from(settings, opener_of(host)));
    const std::vector<TableRow> rows =
        table(last.puzzle, range.first, search_options(request, host));
    if (!rows.empty()) last.puzzle.coins = rows.back().coins;
    if (!rows.empty() && rows.front().coins > range.first) {
        host.note(fmt::format("the table starts at {} coins, since fewer cannot hold the fakes\n",
                              rows.front().coins));
    }
    host.save([&](std::string_view format, std::ostream& out) {
        out << saved_table(last, rows, format_named<SheetFormat>(format, sheet_formats));
    });
    const auto is_open = [](const TableRow& row) { return row.status == Status::bounded; };
    const bool is_whole =
        !rows.empty() && rows.back().coins == range.last && !any_of(rows, is_open);
    return host.answer({.exit = is_whole ? Exit::yes : Exit::undecided,
                        .json = [&] { return table_json(last, rows); },
                        .document = [&] { return table_report(last, rows); }});
}

}  // namespace

Command table_command() {
    Options options = puzzle_options();
    std::erase(options, option::coins);
    std::erase(options, option::names);
    return {"table",
            range_operand,
            "List the fewest weighings for a range of coin counts",
            "The time limit applies to each row. Ctrl-C keeps the rows that are done.",
            options + Options{option::minimise, option::time_limit, option::jobs} +
                save_options("csv md", "Write the table as .csv or .md"),
            {"2..40 --fakes 2", "3..130 --direction unknown --save table.csv"},
            run_table};
}

}  // namespace coinwise::weigh
