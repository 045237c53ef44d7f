#include "commands/draw/entries.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace coinwise::draw {
namespace {

NumberRuns numbered_entries(const Request& request) {
    for (const Option& of_list :
         Options{option::column, option::no_header, option::weights, option::duplicates,
                 option::where, option::skip_lines, option::table, option::sheet, option::decimal,
                 option::tickets, option::apart, option::spread, option::never, option::pots}) {
        if (!request.has(of_list)) continue;
        throw Error(fmt::format("{} needs {} in place of {}", mention(of_list),
                                mention(option::list), mention(option::of)));
    }
    return blaming(option::of.name, [&] { return parse_numbers(*request[option::of]); });
}

}  // namespace

Options entry_options() {
    return {option::of,        option::list,  option::encoding,   option::column,
            option::no_header, option::where, option::exclude,    option::skip_lines,
            option::table,     option::sheet, option::duplicates, option::visible,
            option::as_written};
}

ListOptions list_options_from(const Request& request) {
    return {.columns = request.all(option::column),
            .weights = request[option::weights],
            .no_header = request.has(option::no_header),
            .duplicates = request[option::duplicates],
            .where = request.all(option::where),
            .skip_lines =
                blaming(option::skip_lines.name,
                        [&] { return parse_lines(join(request.all(option::skip_lines), ",")); }),
            .table = request[option::table],
            .sheet = request[option::sheet],
            .as_written = request.has(option::as_written),
            .visible = request.has(option::visible),
            .decimal = request[option::decimal],
            .tickets = request[option::tickets],
            .never = request.all(option::never),
            .pots = request[option::pots]};
}

Names excluded_names(const Request& request, Host& host) {
    Names names;
    for (const std::string& path : request.all(option::exclude)) {
        blaming(option::exclude.name, [&] {
            if (path == request[option::list]) {
                throw Error(fmt::format("{} and {} are the same file; give two different ones",
                                        mention(option::list), mention(option::exclude)));
            }
            const Names more = read_exclusions(host.open(path), list_options_from(request));
            names.insert(names.end(), more.begin(), more.end());
        });
    }
    return names;
}

Event entries_from(const Request& request, Host& host, const Names& attributes) {
    request.allow_one_of({option::of, option::list});
    if (request.has(option::of)) {
        const NumberRuns numbers = numbered_entries(request);
        if (!request.has(option::exclude)) return {.list = {.numbers = numbers}};
        const auto warn = [&](const Error& said) { host.warn(message_of(said)); };
        return {.list = blaming(option::exclude.name, [&] {
                    return numbers_without(numbers, excluded_names(request, host), warn);
                })};
    }
    const auto path = request[option::list];
    if (!path) {
        throw Error(fmt::format("there is nothing to draw from; give {} or {}",
                                mention(option::of, "N"), mention(option::list, "FILE")));
    }
    ListOptions options = list_options_from(request);
    options.attributes = attributes;
    options.exclude = excluded_names(request, host);
    return {.list =
                blaming(option::list.name, [&] { return read_list(host.open(*path), options); })};
}

Input open_procedure(const std::string& name, Host& host) {
    return lower_case(name) == "pairs" ? Input("pairs", pairs_text()) : host.open(name);
}

}  // namespace coinwise::draw
