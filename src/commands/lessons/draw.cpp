// The figures of the pairs lesson, and a list as it is read, for picking its table and columns.
#include "base/ranges.hpp"
#include "commands/draw/entries.hpp"
#include "commands/lessons/figures.hpp"
#include "draw/by_hand/pairs.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

constexpr ChoiceOption<PairsReading> reading_option{
    {"reading", "NAME", "", "fair improved misread"}};

Json walk_json(const Request& request, Host& /*host*/) {
    Throws flips;
    blaming(option::flips.name, [&] { flips.add(request[option::flips].value_or("")); });
    return walk_figures(request[reading_option].value_or(PairsReading::fair), flips.digits);
}

/// Every way that one try can go, and what the checker makes of them all.
Json survey_json(const Request& request, Host& /*host*/) {
    const PairsReading reading = request[reading_option].value_or(PairsReading::fair);
    return survey_figures(reading).set(
        "answer", check_json(check_procedure({"pairs", pairs_text(reading)}, true)));
}

constexpr Option as_table{"as-table", "", "Show columns, even where none is named yet"};

Json table_json(const ListPreview::Table& table) {
    return Json::object({{"sheet", table.sheet},
                         {"table", table.number > 0 ? Json(table.number) : Json()},
                         {"line", table.line},
                         {"top", table.top},
                         {"shown", table.is_shown},
                         {"headed", table.is_headed}});
}

Json row_json(const ListPreview::Row& row) {
    constexpr std::string_view roles = "title header entry doubtful skipped left-out";
    return Json::object({{"line", row.line},
                         {"cells", row.cells},
                         {"role", nth_word(roles, static_cast<std::size_t>(row.role))},
                         {"doubt", row.doubt}});
}

Json preview_json(const Request& request, Host& host) {
    ListOptions options = list_options_from(request);
    options.exclude = excluded_names(request, host);
    const ListPreview preview = blaming(option::list.name, [&] {
        return preview_list(host.open(request.required(option::list)), options,
                            request.has(as_table));
    });
    return Json::object({{"sheets", preview.sheets},
                         {"tables", mapped(preview.tables, table_json)},
                         {"names", preview.names},
                         {"columns", preview.columns},
                         {"rows", mapped(preview.rows, row_json)},
                         {"row_count", preview.row_count},
                         {"entry_count", preview.entry_count},
                         {"skip_lines", preview.skip_lines}});
}

}  // namespace

std::vector<Command> lesson_commands() {
    return {lesson<walk_json>("follow", {}, {reading_option, option::flips}),
            lesson<survey_json>("survey", {}, {reading_option}),
            lesson<preview_json>("preview", {option::list.name},
                                 entry_options() + Options{option::weights, option::tickets,
                                                           option::decimal, as_table})};
}

}  // namespace coinwise::draw
