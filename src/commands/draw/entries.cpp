#include "commands/draw/entries.hpp"

#include <fmt/format.h>

#include <array>

#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "draw/lists/doubts.hpp"
#include "draw/procedure/files/pairs.hpp"

namespace coinwise::draw {
namespace {

std::vector<std::string> names_in_files(const Request& request, Host& host) {
    std::vector<std::string> names;
    for (const std::string& path : request.all(option::exclude)) {
        if (path == request[option::list]) {
            throw Error(fmt::format("{} and {} are the same file; give two different ones",
                                    mention(option::list), mention(option::exclude)));
        }
        for (std::string& name : read_exclusions(host.open(path), list_options_from(request))) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

Entries numbered_entries(const Request& request) {
    for (const Option& of_list : Options{option::column, option::no_header, option::weights,
                                         option::duplicates, option::where, option::skip_lines,
                                         option::table, option::sheet, option::decimal}) {
        if (!request.has(of_list)) continue;
        throw Error(fmt::format("{} needs {} in place of {}", mention(of_list),
                                mention(option::list), mention(option::of)));
    }
    const bool is_range = request[option::of]->find("..") != std::string::npos;
    const CountRange range =
        *request[RangeOption{option::of, is_range ? 0U : 1U, limits::numbered_entries}];
    const std::uint64_t first = is_range ? range.first : 1;
    return {.count = range.last - first + 1, .first = first};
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
            .decimal = request[option::decimal]};
}

std::vector<std::string> excluded_names(const Request& request, Host& host) {
    return blaming(option::exclude.name, [&] { return names_in_files(request, host); });
}

static Entries read_entries(const Request& request, Host& host,
                            std::vector<std::string> attributes) {
    request.allow_one_of({option::of, option::list});
    if (request.has(option::of)) {
        if (!attributes.empty()) {
            throw Error(fmt::format("the column {} needs {} in place of {}",
                                    in_quotes(attributes[0]), mention(option::list),
                                    mention(option::of)));
        }
        Entries numbers = numbered_entries(request);
        if (!request.has(option::exclude)) return numbers;
        return blaming(option::exclude.name, [&] {
            return numbers_without({numbers.first, numbers.first + numbers.count - 1},
                                   excluded_names(request, host),
                                   [&](const std::string& said) { host.warn(said); });
        });
    }
    const auto path = request[option::list];
    if (!path) {
        throw Error(fmt::format("there is nothing to draw from; give {} or {}",
                                mention(option::of, "N"), mention(option::list, "FILE")));
    }
    ListOptions options = list_options_from(request);
    options.attributes = std::move(attributes);
    options.exclude = excluded_names(request, host);
    return blaming(option::list.name, [&] {
        TextReader text = host.open_text(*path);
        return read_list(text, options);
    });
}

Event entries_from(const Request& request, Host& host, const Names& attributes) {
    Entries entries = read_entries(request, host, attributes);
    if (!entries.listed())
        return {.first = entries.first, .last = entries.first + entries.count - 1};
    List list{.names = std::move(entries.names),
              .file = entries.file,
              .lines = std::move(entries.lines),
              .merged = entries.merged,
              .kept = entries.kept};
    for (std::size_t i = 0; i < entries.weights.units.size(); ++i)
        list.weights.push_back(entries.weights.text(i));
    for (std::size_t i = 0; i < attributes.size(); ++i)
        list.attributes.emplace_back(attributes[i], std::move(entries.attributes[i]));
    return {.list = std::move(list)};
}

Input open_procedure(const std::string& name, Host& host) {
    return lower_case(name) == "pairs" ? Input("pairs", by_hand::pairs_text()) : host.open(name);
}

}  // namespace coinwise::draw
