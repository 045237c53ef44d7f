// A list as it is read, for picking its table and columns and leaving out rows.
#include "draw/lists/preview.hpp"

#include "commands/draw/entries.hpp"
#include "commands/lessons/figures.hpp"

namespace coinwise::draw {
namespace {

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
        TextReader text = host.open_text(request.required(option::list));
        return preview_list(text, options, request.has(as_table));
    });
    Json::Array tables;
    for (const ListPreview::Table& table : preview.tables) tables.push_back(table_json(table));
    Json::Array rows;
    for (const ListPreview::Row& row : preview.rows) rows.push_back(row_json(row));
    return Json::object({{"sheets", preview.sheets},
                         {"tables", std::move(tables)},
                         {"names", preview.names},
                         {"columns", preview.columns},
                         {"rows", std::move(rows)},
                         {"row_count", preview.row_count},
                         {"entry_count", preview.entry_count},
                         {"skip_lines", preview.skip_lines}});
}

}  // namespace

Command preview_command() {
    return lesson<preview_json>(
        "preview", {option::list.name},
        entry_options() + Options{option::weights, option::decimal, as_table});
}

}  // namespace coinwise::draw
