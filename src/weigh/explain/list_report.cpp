// What is said of many puzzles at once: by `weigh table`, and by `weigh sheet`.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/solve/solver.hpp"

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
    if (!row.weighings) return fmt::format("{} or more (not decided)", row.lower_bound);
    return fmt::format("{} to {} (not decided)", row.lower_bound, *row.weighings);
}

bool has_averages(const std::vector<TableRow>& rows) {
    return any_of(rows, [](const TableRow& row) { return row.average.has_value(); });
}

std::string spares_note(const Puzzle& puzzle) {
    const Pan suspects = coins_in(mapped(puzzle.cases, &ListedCase::fakes));
    return fmt::format(
        "Every row has the same cases, so any coins after coin {} are only spares, known to "
        "be true.",
        suspects.empty() ? 0 : suspects.back().last);
}

std::string table_note(const Setup& last) {
    const std::string puzzle = "The puzzle, in the last row: " + describe(last);
    return last.puzzle.cases.empty() ? puzzle : puzzle + " " + spares_note(last.puzzle);
}

/// As in "Can you ...?".
std::string task_in(const Puzzle& puzzle) {
    if (puzzle.claim) return "prove it";
    const bool names_fakes = puzzle.goal == Goal::both && puzzle.direction < Direction::unknown;
    if (!seeks_fakes(puzzle) || !names_fakes) return "always do it";
    const bool is_one = widest_case(puzzle) == 1;
    if (puzzle.fakes > 0) return is_one ? "always find the fake" : "always find the fakes";
    return is_one ? "always tell which, if any, is fake" : "always tell which, if any, are fake";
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

Json table_json(const Setup& last, const std::vector<TableRow>& rows) {
    Json::Array items;
    for (const TableRow& row : rows) {
        items.push_back(Json::object({{"coins", row.coins},
                                      {"status", word_for(row.status)},
                                      {"weighings", row.weighings},
                                      {"lower_bound", row.lower_bound},
                                      {"bound_checked", row.bound_checked}}));
        if (row.average) {
            items.back()
                .set("average", Json::exact(to_string(*row.average)))
                .set("average_bound", Json::exact(to_string(*row.average_bound)));
        }
    }
    Json json = Json::object({{"rows", std::move(items)}});
    return last.puzzle.cases.empty() ? json : json.set("note", spares_note(last.puzzle));
}

std::string saved_table(const Setup& last, const std::vector<TableRow>& rows, SheetFormat format) {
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
    if (format == SheetFormat::csv) return to_csv(table);
    return to_markdown(Document().table(table).paragraph(table_note(last)), "Fewest weighings");
}

std::string question_of(const Problem& problem) {
    const Setup setup = setup_of({problem.puzzle, problem.names});
    const std::string noun = weighing_noun(problem.puzzle);
    std::string words = "You have " + statement_of(setup);
    if (!problem.names.empty()) {
        words += problem.names.size() == 1 ? " The coin is called " : " The coins are called ";
        words += in_words(problem.names) + ".";
    }
    if (problem.opening) {
        words +=
            fmt::format(" The first {} must be {}.", noun, cited(setup.notation, *problem.opening));
    }
    if (problem.minimise == Minimise::average) {
        words += " All cases are equally likely.";
        if (problem.within) {
            words += fmt::format(" None may take more than {}.",
                                 weighings_text(problem.puzzle, *problem.within));
        }
        return words + fmt::format(" What is the smallest average number of {}s?", noun);
    }
    const std::string task = task_in(problem.puzzle);
    if (problem.within) {
        return words + fmt::format(" Can you {} in {}?", task,
                                   weighings_text(problem.puzzle, *problem.within));
    }
    return words +
           fmt::format(" What is the smallest number of {}s with which you can {}?", noun, task);
}

std::string answer_to(const Solution& solution) {
    const Solution::Record& asked = *solution.record;
    std::string answer = headline(solution, asked.within);
    if (asked.within && !solution.average && is_decided(solution)) {
        if (solution.status != Status::impossible) answer = "Yes. " + answer;
        answer = replace_all(replace_all(answer, "Impossible: no ", "No "), "Impossible: ", "No: ");
    }
    return asked.opening ? answer + " That is with the given start." : answer;
}

std::string swap_argument(const Solution& solution) {
    const Puzzle& puzzle = solution.record->puzzle;
    const std::set<Weight> different(puzzle.weights.begin(), puzzle.weights.end());
    if (!puzzle.claim || solution.lower_bound != 2 || different.size() <= 3 || puzzle.lies > 0 ||
        solution.record->opening) {
        return "";
    }
    return fmt::format(
        "One weighing parts the coins into three groups: the two pans, and the rest. There are {} "
        "different weights, so two coins of different weights share a group. Swap them, and the "
        "result is the same although the claim is false.",
        different.size());
}

std::vector<std::string> doubts_about(const std::vector<Solution>& solutions) {
    std::vector<std::string> doubts;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        if (!is_decided(solutions[i])) {
            doubts.push_back(
                fmt::format("problem {} was not decided, so its key gives only bounds", i + 1));
        } else if (!can_be_followed(solutions[i].proof) && swap_argument(solutions[i]).empty()) {
            doubts.push_back(fmt::format(
                "the bound of problem {} rests on a search, which no pupil could follow", i + 1));
        }
    }
    return doubts;
}

}  // namespace coinwise::weigh
