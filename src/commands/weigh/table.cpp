#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/table_report.hpp"

namespace coinwise::weigh {
namespace {

constexpr RangeOption range_operand{
    {"range", "FROM..TO", "", "", "the range of coin counts"}, 1, limits::balance_coins};

Exit run_table(const Request& request, Host& host) {
    CountRange range = request.operand(range_operand);
    Settings settings = read_options(request, host).settings;
    settings.emplace(option::coins.name, std::to_string(range.last));
    Setup last = setup_of(puzzle_from(settings, opener_of(host)));
    if (const std::uint64_t fewest = fewest_coins(last.puzzle); range.first < fewest) {
        range.first = fewest;
        host.note(fmt::format("the table starts at {} coins, since fewer cannot hold the fakes\n",
                              fewest));
    }

    const std::vector<TableRow> rows =
        solve_rows(last.puzzle, range, search_options(request, host));
    if (!rows.empty()) last.puzzle.coins = rows.back().coins;
    host.save([&](std::string_view format, std::ostream& out) {
        const Table table = full_table(rows);
        out << (format == "csv" ? to_csv(table)
                                : to_markdown(Document().table(table).paragraph(table_note(last)),
                                              "Fewest weighings"));
    });
    const auto is_open = [](const TableRow& row) { return row.status == Status::bounded; };
    const bool is_whole = rows.size() == range.last - range.first + 1 &&
                          std::none_of(rows.begin(), rows.end(), is_open);
    return host.answer({.exit = is_whole ? Exit::yes : Exit::undecided,
                        .json = [&] { return table_json(last.puzzle, rows); },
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
