#include "commands/weigh/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "base/text.hpp"

namespace coinwise::weigh {
namespace {

/// Whole milliseconds, so that nothing is rounded.
std::chrono::milliseconds parse_seconds(const std::string& text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string fraction = text.substr(std::min(point + 1, text.size()));
    const auto milliseconds = to_count(text.substr(0, point) + (fraction + "000").substr(0, 3));
    if (text.find_first_of("0123456789") == std::string::npos || fraction.size() > 3 ||
        !milliseconds || *milliseconds > INT64_MAX) {
        throw Error(fmt::format("{} is {}; give seconds such as 60 or 0.5, or 0 for none",
                                mention(option::time_limit), in_quotes(text)));
    }
    return std::chrono::milliseconds(*milliseconds);
}

std::chrono::milliseconds time_limit_of(const Request& request) {
    const auto seconds = request[option::time_limit];
    if (!seconds) return SolveOptions().time_limit;
    return blaming(option::time_limit.name, [&] { return parse_seconds(*seconds); });
}

}  // namespace

ReadOptions read_options(const Request& request, Host& host) {
    ReadOptions options{.within = request[option::within],
                        .time_limit = time_limit_of(request),
                        .open = opener_of(host)};
    for (const Option& known : option::of_puzzle) {
        if (const auto value = request[known]) options.settings.emplace(known.name, *value);
    }
    return options;
}

Contents puzzle_from_operand(const Request& request, Host& host) {
    Settings settings = read_options(request, host).settings;
    const bool has_count =
        request.has(option::coins) || request.has(option::names) || request.has(option::weights);
    if ((!has_count || !request.operands().empty()) &&
        !settings.emplace(option::coins.name, request.operand(coins_operand)).second) {
        throw Error("the number of coins is given twice; leave out " + mention(option::coins));
    }
    return puzzle_from(settings, opener_of(host));
}

SolveOptions search_options(const Request& request, Host& host) {
    request.allow_one_of({option::replay, option::no_replay});
    const bool says_replay = request.has(option::replay) || request.has(option::no_replay);
    return {.within = request[option::within],
            .time_limit = time_limit_of(request),
            .jobs = static_cast<unsigned>(request[option::jobs].value_or(0)),
            .stop = host.interruption(),
            .progress = [&host](std::string_view news) { host.progress(news); },
            .minimise = request[option::minimise].value_or(Minimise::worst),
            .replay = says_replay ? std::optional(request.has(option::replay)) : std::nullopt};
}

}  // namespace coinwise::weigh
