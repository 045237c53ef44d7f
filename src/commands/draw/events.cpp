// The verbs that state an event, and then announce it, give its cost or hold it.
#include <fmt/format.h>

#include <optional>
#include <ostream>

#include "base/text.hpp"
#include "commands/draw/conduct.hpp"
#include "commands/draw/entries.hpp"
#include "draw/explain/explain.hpp"
#include "draw/formats/results.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

constexpr CountOption count_operand{
    {"count", "K", "", "", "the number to choose"}, 1, limits::drawn_entries};
constexpr CountOption count_option{{"count", "G", "Make G groups"}, 1, limits::drawn_entries};
constexpr CountOption size_option{
    {"size", "S", "Make as few groups as hold at most S each"}, 1, limits::numbered_entries};

Options chance_options() {
    return {option::flips, option::rolls,         option::die,
            option::ask,   option::random_source, option::biased};
}

/// Those that a match and groups share.
Options rule_options() {
    return {option::never, option::avoid, option::show_values, option::exact, option::swaps};
}

/// Announcing, repeating, costing and saving.
Options planning_options() {
    return Options{option::announce, option::public_seed, option::beacon, option::times,
                   option::cost} +
           receipt_options();
}

/// A file of rules or a procedure. An Event takes an empty one for none.
void read_into(std::string& name, std::string& text, Input input) {
    name = input.name;
    text = TextReader(std::move(input)).read_all();
    if (text.empty()) text = "\n";
}

/// All but its count.
Event event_from(const Request& request, Host& host, DrawVerb verb) {
    if (request.has(option::ask)) host.expect_answers();
    const Option& by_column = verb == DrawVerb::match ? option::apart : option::spread;
    Event event = entries_from(request, host, request.all(by_column));
    event.verb = verb;
    event.reserves = request[option::reserves].value_or(0);
    event.ordered = request.has(option::ordered);
    event.with_replacement = request.has(option::with_replacement);
    event.times = request[option::times];
    event.biased = request.has(option::biased);
    event.one_circle = request.has(option::one_circle);
    event.method = request[option::method];
    event.show_values = request.has(option::show_values);
    event.prizes = request.all(option::prize);
    event.once_each = request.has(option::once_each);
    event.as_written = request.has(option::as_written);
    request.allow_one_of({option::exact, option::swaps});
    if (request.has(option::exact)) event.rules_method = RulesMethod::exact;
    if (request.has(option::swaps)) event.rules_method = RulesMethod::swaps;
    for (const std::string& path : request.all(option::avoid)) {
        event.avoid.push_back(
            blaming(option::avoid.name, [&] { return read_result(host.open(path)); }));
    }
    if (const auto path = request[option::rules]) {
        blaming(option::rules.name,
                [&] { read_into(event.rules_name, event.rules, host.open(*path)); });
    }
    if (const auto name = request[option::procedure]) {
        blaming(option::procedure.name, [&] {
            read_into(event.procedure_name, event.procedure, open_procedure(*name, host));
        });
    }
    return event;
}

/// The source that the request announces, if it does.
std::optional<Promise> promise_from(const Request& request) {
    request.allow_one_of({option::die, option::public_seed, option::beacon});
    if (!request.has(option::announce)) {
        for (const Option& promise : {option::public_seed, option::beacon}) {
            if (!request.has(promise)) continue;
            throw Error(fmt::format("{} is for announcing a draw; add {}", mention(promise),
                                    mention(option::announce, "FILE")));
        }
        return std::nullopt;
    }
    for (const Option& throws :
         {option::flips, option::rolls, option::ask, option::random_source, option::seed}) {
        if (!request.has(throws)) continue;
        throw Error(fmt::format(
            "an announcement draws nothing; leave out {}, and make the draw later with {}",
            mention(throws), mention_verb("draw run")));
    }
    if (const auto time = request[option::beacon]) {
        return Promise{.round = blaming(option::beacon.name, [&] { return beacon_round(*time); })};
    }
    if (const auto sides = request[option::die]) return Promise{static_cast<std::uint32_t>(*sides)};
    return Promise{.public_seed = request[option::public_seed]};
}

Exit announce(const Request& request, Host& host, const CheckedEvent& event) {
    const std::string path = lower_case(request.required(option::announce));
    const bool as_page = path.ends_with(".html");
    if (!as_page && !path.ends_with(".json") && path != "-" && !path.starts_with("/dev/")) {
        throw Error(mention(option::announce) +
                    " writes .json to run, or .html to show; end the name in one of those");
    }
    warn_if_foreseeable(event, host);
    host.save_as(option::announce,
                 [&](std::ostream& out) { out << (as_page ? event.html() : event.json()); });

    std::string advice = fmt::format(
        "Make the fingerprint known to everyone before {}. Then give {} to {}.",
        event.promise()->is_seed() ? "the seed is published" : "the first throw",
        as_page ? "the same announcement, saved as .json," : "this file", mention_verb("draw run"));
    if (event.promise()->public_seed) {
        advice +=
            " The words above should leave only one way to write the seed: which numbers, in which "
            "order, and with or without leading zeros.";
    }
    return host.answer(
        {.json = [&] { return announced_json(event); },
         .document = [&] { return announcement_explanation(event).paragraph(advice); }});
}

Exit give_cost(const Request& request, Host& host, const CheckedEvent& event) {
    Chance chance = chance_from(request, host);
    if (request.has(option::ask) && !chance.die) chance.flips = "";
    const Estimate cost = event.cost(chance);
    const std::string outcomes = outcomes_phrase(cost.outcomes.value_or("0"));
    return host.answer({.json = [&] { return cost_json(event, cost); },
                        .document = [&] { return cost_explanation(event, cost); },
                        .figures = [&] { return Json::object({{"outcomes", outcomes}}); }});
}

Exit answer_for(const Request& request, Host& host, Event stated) try {
    request.allow_one_of({option::cost, option::save, option::announce});
    request.allow_one_of({option::cost, option::slips, option::announce});
    const std::optional<Promise> promise = promise_from(request);
    const std::string reading =
        stated.list.file.empty() ? "" : reading_sentence(stated.list) + "\n";
    const auto faces = static_cast<std::uint32_t>(request[option::die].value_or(2));
    const CheckedEvent event = promise ? CheckedEvent(std::move(stated), *promise)
                                       : CheckedEvent(std::move(stated), faces);
    if (!reading.empty()) host.note(reading);
    if (promise) return announce(request, host, event);
    if (request.has(option::cost)) return give_cost(request, host, event);
    return conduct(request, host, event,
                   [&](Chance chance) { return event.draw(std::move(chance)); });
} catch (const UnfairProcedure& unfair) {
    return decline(host, Exit::no, unfair, Json::object({{"fair", false}}));
} catch (const ImpossibleRules& impossible) {
    return decline(host, Exit::no, impossible,
                   Json::object({{"possible", false},
                                 {"outcomes", Json::exact("0")},
                                 {"reason", ""},
                                 {"conflict", impossible.conflict}}));
} catch (const DrawStalled& stalled) {
    return decline(host, Exit::undecided, stalled, Json::object({{"finished", false}}));
}

Exit run_choose(const Request& request, Host& host) {
    const std::uint64_t count = request.operand(count_operand);
    Event event = event_from(request, host, DrawVerb::choose);
    event.count = count;
    return answer_for(request, host, std::move(event));
}

Exit run_shuffle(const Request& request, Host& host) {
    if (!request.operands().empty()) {
        throw Error(fmt::format("shuffle takes its entries from {} or {}; give one of those",
                                mention(option::of, "N"), mention(option::list, "FILE")));
    }
    return answer_for(request, host, event_from(request, host, DrawVerb::shuffle));
}

Exit run_groups(const Request& request, Host& host) {
    request.allow_one_of({count_option, size_option});
    const auto count = request[count_option];
    const auto size = request[size_option];
    if (!count && !size) {
        throw Error(fmt::format("say how many groups with {}, or how large at most with {}",
                                mention(count_option, "G"), mention(size_option, "S")));
    }
    request.allow_operands(0);
    Event event = event_from(request, host, DrawVerb::groups);
    event.count = count ? *count : (event.entries() + *size - 1) / *size;
    return answer_for(request, host, std::move(event));
}

Exit run_match(const Request& request, Host& host) {
    request.allow_operands(0);
    return answer_for(request, host, event_from(request, host, DrawVerb::match));
}

}  // namespace

Command choose_command() {
    return {"choose",
            count_operand,
            "Choose K entries, every choice exactly as likely as it should be",
            "The entries go to standard output, one a line, and the explanation to standard "
            "error. With too few throws it exits 3 and says how many more it needs. For a draw "
            "that others can trust, announce it first, and then make it with draw run.",
            entry_options() +
                Options{option::prize, option::tickets, option::once_each, option::ordered,
                        option::with_replacement, option::weights, option::decimal,
                        option::reserves, option::procedure} +
                chance_options() + Options{option::method, option::seed} + planning_options(),
            {"3 --list entries.txt --die 6 --announce raffle.json",
             "3 --of 1..200,301..380 --prize Bicycle --prize \"2x Book\"",
             "5 --list sales.csv --column Buyer --tickets Numbers --once-each",
             "3 --list entries.txt --beacon 2099-01-05T18:00Z --announce raffle.json",
             "4 --of 9 --flips HTTHHTH", "4 --of 9 --procedure pairs --ask",
             "3 --list entries.csv --column Name --weights Tickets --save receipt.json",
             "6 --list words.txt --with-replacement --die 6 --ask", "6 --of 49 --cost"},
            run_choose};
}

Command shuffle_command() {
    return {"shuffle",
            {},
            "Put all the entries in an exactly fair order",
            "",
            entry_options() + Options{option::tickets, option::weights, option::decimal} +
                chance_options() + Options{option::method, option::seed} + planning_options(),
            {"--of 52", "--list speakers.txt --die 6 --ask", "--of 52 --die 20 --cost"},
            run_shuffle};
}

Command groups_command() {
    return {"groups",
            {},
            "Split the entries into teams, exactly fairly",
            "Sizes differ by one at most, and the larger groups come first. An empty line stands "
            "between two groups. Under rules, every allowed split is exactly as likely as any "
            "other, unless the output says that it took swaps.",
            Options{count_option, size_option} + entry_options() +
                Options{option::spread, option::pots, option::decimal, option::rules} +
                rule_options() + chance_options() + planning_options(),
            {"--count 4 --list class.txt",
             "--count 4 --list class.csv --column Name --spread Level --save teams.csv",
             "--size 4 --list staff.csv --column Name --pots Rating --avoid may.csv",
             "--size 3 --of 10 --die 6 --ask"},
            run_groups};
}

Command match_command() {
    return {
        "match",
        {},
        "Have each entry give to another, as in Secret Santa",
        "Each gives to one and receives from one, and every match that the rules allow is exactly "
        "as likely as any other, unless the output says that it took swaps. A receipt holds all "
        "the pairs, so keep it unopened if you take "
        "part.",
        entry_options() +
            Options{
                option::apart,
                option::rules.with_help(R"(Lines such as "never: A -> B" and "always: A -> B")"),
                option::one_circle, option::slips} +
            rule_options() + chance_options() + planning_options(),
        {"--list family.csv --column Name --apart Household --slips slips.html",
         "--list family.csv --column Name --never Partner --avoid 2025.json",
         "--list names.txt --rules rules.txt --one-circle"},
        run_match};
}

}  // namespace coinwise::draw
