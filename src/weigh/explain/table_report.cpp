#include "weigh/explain/table_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/solution_report.hpp"

namespace coinwise::weigh {
namespace {

std::string result_cell_text(const TableRow& row) {
    if (row.status == Status::impossible) return "impossible";
    if (row.average) {
        return row.status == Status::optimal
                   ? average_text(*row.average)
                   : fmt::format("{} to {} (not decided)", to_string(*row.average_bound),
                                 to_string(*row.average));
    }
    if (row.status == Status::optimal) return std::to_string(row.lower_bound);
    return fmt::format("{} to {} (not decided)", row.lower_bound, *row.weighings);
}

bool has_averages(const std::vector<TableRow>& rows) {
    return std::any_of(rows.begin(), rows.end(),
                       [](const TableRow& row) { return row.average.has_value(); });
}

std::string spares_note(const Puzzle& puzzle) {
    return fmt::format(
        "Every row has the same cases, so the coins after the first {} are only spares, known to "
        "be true.",
        fewest_coins(puzzle));
}

}  // namespace

Document table_report(const Setup& last, const std::vector<TableRow>& rows) {
    Table table{{"coins", "fewest " + weighing_noun(last.puzzle) +
                              (has_averages(rows) ? "s on average" : "s")}};
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        while (end < rows.size() && result_cell_text(rows[end]) == result_cell_text(rows[first])) {
            ++end;
        }
        const std::string from = with_commas(rows[first].coins);
        table.rows.push_back(
            {end - first == 1 ? from : from + " to " + with_commas(rows[end - 1].coins),
             result_cell_text(rows[first])});
    }
    Document document;
    document.table(std::move(table));
    const auto is_unchecked = [](const TableRow& row) { return !row.bound_checked; };
    if (const auto unchecked = std::count_if(rows.begin(), rows.end(), is_unchecked);
        unchecked > 0) {
        document.paragraph(fmt::format(
            "For {} of these counts the lower bound rests on the search, with no separate check.",
            unchecked));
    }
    return document.paragraph(table_note(last));
}

std::string table_note(const Setup& last) {
    const std::string puzzle = "The puzzle, in the last row: " + describe(last);
    return last.puzzle.cases.empty() ? puzzle : puzzle + " " + spares_note(last.puzzle);
}

Table full_table(const std::vector<TableRow>& rows) {
    Table table{{"coins", "status", "weighings", "lower_bound"}, {}, "rlrrrr"};
    const bool with_averages = has_averages(rows);
    if (with_averages) table.header.insert(table.header.end(), {"average", "average_bound"});
    for (const TableRow& row : rows) {
        table.rows.push_back({std::to_string(row.coins), std::string(word_for(row.status)),
                              row.weighings ? std::to_string(*row.weighings) : "",
                              std::to_string(row.lower_bound)});
        for (const auto& average : {row.average, row.average_bound}) {
            if (with_averages) table.rows.back().push_back(average ? to_string(*average) : "");
        }
    }
    return table;
}

Json table_json(const Puzzle& puzzle, const std::vector<TableRow>& rows) {
    Json::Array items;
    for (const TableRow& row : rows) {
        items.push_back(Json::object({{"coins", row.coins},
                                      {"status", word_for(row.status)},
                                      {"weighings", row.weighings},
                                      {"lower_bound", row.lower_bound},
                                      {"bound_checked", row.bound_checked}}));
        if (row.average) {
            items.back()
                .set("average", to_string(*row.average))
                .set("average_bound", to_string(*row.average_bound));
        }
    }
    Json json = Json::object({{"rows", std::move(items)}});
    return puzzle.cases.empty() ? json : json.set("note", spares_note(puzzle));
}

}  // namespace coinwise::weigh
