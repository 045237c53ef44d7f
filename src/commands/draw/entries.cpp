#include "commands/draw/entries.hpp"

#include <fmt/format.h>

#include <array>

#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "draw/files/lists/exclusions.hpp"

namespace coinwise::draw {
namespace {

std::vector<std::uint64_t> skipped_lines(const Request& request) {
    const std::string what = mention(option::skip_lines);
    std::vector<std::uint64_t> lines;
    for (const std::string& typed : request.all(option::skip_lines)) {
        for (const std::string_view item : split(typed, ", ")) {
            const std::string dotted = replace_all(std::string(item), "-", "..");
            const CountRange range =
                parse_range(is_digit(item[0]) ? dotted : item, what, 1, limits::list_rows);
            require_within(lines.size() + range.last - range.first, limits::list_rows,
                           "skipped lines");
            for (auto line = range.first; line <= range.last; ++line) lines.push_back(line);
        }
    }
    return lines;
}

std::vector<std::string> names_in_files(const Request& request, Host& host) {
    std::vector<std::string> names;
    for (const std::string& path : request.all(option::exclude)) {
        if (path == request[option::list]) {
            throw Error(fmt::format("{} and {} are the same file; give two different ones",
                                    mention(option::list), mention(option::exclude)));
        }
        for (std::string& name : read_exclusions(host.open(path))) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

Entries numbered_entries(const Request& request) {
    for (const Option& of_list :
         Options{option::column, option::no_header, option::weights, option::duplicates,
                 option::where, option::skip_lines, option::table, option::sheet}) {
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

/// A run of numbers has no gaps, so what is left of one is a list.
Entries without(const Entries& numbers, std::vector<std::string> excluded, Host& host) {
    require_within(numbers.count, limits::list_rows, "numbers with " + mention(option::exclude));
    std::string lines;
    for (std::uint64_t i = 0; i < numbers.count; ++i) lines += numbers.name(i) + '\n';
    Input input = host.typed(std::move(lines));
    input.name =
        fmt::format("the numbers {} to {}", numbers.first, numbers.name(numbers.count - 1));
    TextReader text(std::move(input));
    return read_list(text, {.no_header = true, .exclude = std::move(excluded)});
}

}  // namespace

Options entry_options() {
    return {option::of,        option::list,  option::encoding,   option::column,
            option::no_header, option::where, option::exclude,    option::skip_lines,
            option::table,     option::sheet, option::duplicates, option::as_written};
}

ListOptions list_options_from(const Request& request) {
    return {.columns = request.all(option::column),
            .weights = request[option::weights],
            .no_header = request.has(option::no_header),
            .duplicates = request[option::duplicates],
            .where = request.all(option::where),
            .skip_lines = blaming(option::skip_lines.name, [&] { return skipped_lines(request); }),
            .table = request[option::table],
            .sheet = request[option::sheet]};
}

std::vector<std::string> excluded_names(const Request& request, Host& host) {
    return blaming(option::exclude.name, [&] { return names_in_files(request, host); });
}

Entries entries_from(const Request& request, Host& host, std::vector<std::string> attributes) {
    request.allow_one_of({option::of, option::list});
    if (request.has(option::of)) {
        if (!attributes.empty()) {
            throw Error(fmt::format("the column {} needs {} in place of {}",
                                    in_quotes(attributes[0]), mention(option::list),
                                    mention(option::of)));
        }
        Entries numbers = numbered_entries(request);
        return request.has(option::exclude) ? without(numbers, excluded_names(request, host), host)
                                            : numbers;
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

}  // namespace coinwise::draw
