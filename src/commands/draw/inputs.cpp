#include "commands/draw/inputs.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/files/byte_file.hpp"
#include "draw/files/rules_file.hpp"
#include "draw/files/seed.hpp"
#include "draw/procedure/files/pairs.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {

Options chance_options() {
    return {option::flips, option::rolls,         option::die,
            option::ask,   option::random_source, option::biased};
}

std::uint32_t sides_from(const Request& request) {
    return static_cast<std::uint32_t>(request[option::die].value_or(2));
}

Chance byte_file(Input input) {
    Chance chance{.origin = Origin::bytes, .more_bytes = std::move(input.bytes)};
    chance.bytes.resize(256);
    chance.bytes.resize(chance.more_bytes(chance.bytes.data(), chance.bytes.size()));
    refuse_text_as_bytes(input.name, chance.bytes);
    return chance;
}

Chance system_chance(Host& host) {
    return {.origin = Origin::system, .more_bytes = [&host](char* buffer, std::size_t size) {
                return host.random(buffer, size);
            }};
}

Chance chance_from(const Request& request, Host& host) {
    request.allow_one_of({option::flips, option::rolls, option::random_source, option::seed});
    request.allow_one_of({option::ask, option::random_source, option::method});
    request.allow_one_of({option::die, option::flips, option::method});
    const bool has_die = request.has(option::die);
    const bool costing = request.has(option::cost);
    if (request.has(option::rolls) && !has_die) {
        throw Error(fmt::format("{} needs {}, as in {}", mention(option::rolls),
                                mention(option::die, "SIDES"), mention(option::die, "6")));
    }
    if (request.has(option::seed) && !request.has(option::method)) {
        throw Error(
            fmt::format("{} needs {} or rivest; for an exact draw give {}, and for any draw from a "
                        "public seed, {}",
                        mention(option::seed), mention(option::method, "rfc3797"),
                        mention(option::flips), mention(option::announce)));
    }
    if (const auto seed = request[option::seed]) {
        return {.origin = Origin::seed, .seed = blaming(option::seed.name, [&] {
                                            return agreed_seed(*request[option::method], *seed,
                                                               request.has(option::as_written));
                                        })};
    }
    if (request.has(option::method) && !costing) {
        throw Error(mention(option::method) + " needs " + mention(option::seed, "TEXT"));
    }

    const Option& throws = has_die ? option::rolls : option::flips;
    if (request.has(throws) || request.has(option::ask) || (has_die && costing)) {
        Chance chance{has_die ? Origin::rolls : Origin::flips, sides_from(request)};
        chance.throws =
            blaming(throws.name, [&] { return chance.read(request[throws].value_or("")); });
        return chance;
    }
    if (has_die && !request.has(option::procedure)) {
        throw Error(fmt::format("{} needs {} or {}", mention(option::die),
                                mention(option::rolls, "TEXT"), mention(option::ask)));
    }
    if (const auto path = request[option::random_source]) return byte_file(host.open(*path));
    return system_chance(host);
}

DrawOptions draw_options_from(const Request& request, Host& host, DrawVerb verb) {
    if (request.has(option::ask)) host.expect_answers();
    return {.verb = verb,
            .times = request[option::times],
            .biased = request.has(option::biased),
            .hash = request[option::method]};
}

Entries entries_under_rules(const Request& request, Host& host, const Option& by_column,
                            Rulebook& rules) {
    const std::vector<std::string> columns = request.all(by_column);
    if (!columns.empty() && request.has(option::of)) {
        throw Error(fmt::format("{} needs {} in place of {}", mention(by_column),
                                mention(option::list), mention(option::of)));
    }
    Entries entries = entries_from(request, host, columns);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        rules.columns.push_back(column_rule(valid_utf8(trim(columns[i])),
                                            std::move(entries.attributes[i]),
                                            request.has(option::show_values)));
    }
    if (const auto path = request[option::rules]) {
        rules.lines = blaming(option::rules.name, [&] {
            TextReader text = host.open_text(*path);
            return read_rules(text, entries, by_column == option::apart);
        });
    }
    return entries;
}

void add_typed_throws(const Request& request, Host& host, Chance& chance, bool are_needed) {
    const bool is_coin = chance.origin == Origin::flips;
    const Option& wanted = is_coin ? option::flips : option::rolls;
    const bool has_other =
        request.has(is_coin ? option::rolls : option::flips) || request.has(option::seed) ||
        request.has(option::random_source) ||
        (request.has(option::die) && (is_coin || request[option::die] != chance.faces));
    if (has_other || (are_needed && !request.has(wanted) && !request.has(option::ask))) {
        throw Error(
            fmt::format("this draw is decided by {}; give {} or {}, and nothing else",
                        is_coin ? "a coin" : fmt::format("a die with {} sides", chance.faces),
                        mention(wanted), mention(option::ask)));
    }
    if (request.has(option::ask)) host.expect_answers();
    const ThrowDigits more =
        blaming(wanted.name, [&] { return chance.read(request[wanted].value_or("")); });
    chance.throws.insert(chance.throws.end(), more.begin(), more.end());
}

TextReader open_procedure(const std::string& name, Host& host) {
    if (lower_case(name) == "pairs") return {"pairs", by_hand::pairs_text()};
    return host.open_text(name);
}

}  // namespace coinwise::draw
