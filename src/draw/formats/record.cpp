#include "draw/formats/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/event/beacon.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

// The versions that are written.
constexpr unsigned announcement_version = 2;
constexpr unsigned receipt_version = 3;

constexpr ChoiceOption<DrawVerb> verb_words{{.words = "choose shuffle groups match"}};
// Throws by hand are of two kinds: "flips", and then "rolls".
constexpr ChoiceOption<Origin> source_words{{.words = "flips bytes system seed public-seed rolls"}};

/// What a field's text stands for among the `choices`.
template <class Enum>
Enum chosen_by(const JsonField& field, const ChoiceOption<Enum>& choices) {
    const std::vector<std::string_view> words = split(choices.words);
    if (contains(words, field.text())) return choices.parse(field.text(), field.key());
    field.fail("must be " + in_words({words.begin(), words.end()}, "or"));
}

std::uint32_t sides_in(const JsonField& field) {
    return static_cast<std::uint32_t>(field.count(2, limits::rolled_die_sides));
}

bool has_count(DrawVerb verb) {
    return verb == DrawVerb::choose || verb == DrawVerb::groups;
}

Json options_json(const DrawTerms& terms) {
    const Event& event = terms.event;
    Json json = Json::object({{"verb", verb_words.word(event.verb)}});
    if (has_count(event.verb)) json.set("count", event.count);
    if (event.reserves > 0) json.set("reserves", event.reserves);
    if (event.ordered) json.set("ordered", true);
    if (event.with_replacement) json.set("with_replacement", true);
    if (event.times) json.set("times", *event.times);
    if (event.biased) json.set("biased", true);
    if (!event.prizes.empty()) json.set("prizes", event.prizes);
    if (event.once_each) json.set("once_each", true);
    if (event.rules_method != RulesMethod::best) {
        json.set("rules_method", rules_method_words.word(event.rules_method));
    }
    if (event.method) json.set("method", option::method.word(*event.method));
    if (const auto& source = terms.procedure) {
        json.set("procedure", Json::object({{"name", valid_utf8(source->name)},
                                            {"sides", source->procedure.sides()},
                                            {"text", source->text}}));
    }
    return json;
}

Names texts_of(const JsonField& list) {
    return mapped(list.items(), &JsonField::text);
}

Event read_options(const JsonField& field) {
    const auto flag = [&](std::string_view key) { return field.find(key) && field[key].truth(); };
    const auto count = [&](std::string_view key, std::uint64_t least) {
        return field[key].count(least, limits::drawn_entries);
    };
    Event event{.verb = chosen_by(field["verb"], verb_words)};
    if (has_count(event.verb)) event.count = count("count", 1);
    if (field.find("reserves")) event.reserves = count("reserves", 0);
    event.ordered = flag("ordered");
    event.with_replacement = flag("with_replacement");
    if (field.find("times")) event.times = count("times", 1);
    event.biased = flag("biased");
    if (field.find("prizes")) event.prizes = texts_of(field["prizes"]);
    event.once_each = flag("once_each");
    if (const auto method = field.find("rules_method")) {
        event.rules_method = chosen_by(*method, rules_method_words);
    }
    if (field.find("method")) event.method = chosen_by(field["method"], option::method);
    return event;
}

void add_entries(const Event& event, Json& file) {
    if (!event.listed()) {
        Json::Array runs;
        for (const NumberRuns::Run& run : event.list.numbers.runs()) {
            runs.push_back(Json::object(
                {{"first", std::to_string(run.first)}, {"last", std::to_string(run.last)}}));
            if (!run.holder.empty()) runs.back().set("holder", run.holder);
        }
        file.set("entries", runs.size() == 1 ? runs[0] : Json::object({}).set("runs", runs));
        return;
    }
    file.set("entries", event.list.names);
    if (!event.list.weights.empty()) file.set("weights", event.list.weights);
}

void read_entries(const JsonField& file, Event& event) {
    const JsonField entries = file["entries"];
    if (entries.json().holds<Json::Object>()) {
        const auto runs = entries.find("runs");
        for (const JsonField& run : runs ? runs->items() : std::vector{entries}) {
            const std::uint64_t first = run["first"].count(0, limits::numbered_entries);
            event.list.numbers.add(first, run["last"].count(first, limits::numbered_entries),
                                   run.find("holder") ? run["holder"].text() : "");
        }
    } else {
        event.list.names = texts_of(entries);
    }
    if (const auto weights = file.find("weights")) event.list.weights = texts_of(*weights);
}

Json promise_json(const Promise& promise) {
    if (promise.die) return Json::object({{"kind", "die"}, {"die", *promise.die}});
    if (promise.round) return beacon_json(*promise.round).set("kind", "beacon");
    if (!promise.public_seed) return Json::object({{"kind", "coin"}});
    return Json::object({{"kind", "public-seed"}, {"where", *promise.public_seed}});
}

Promise read_promise(const JsonField& field) {
    switch (chosen_by(field["kind"], ChoiceOption<int>{{.words = "coin die public-seed beacon"}})) {
        case 0: return {};
        case 1: return {.die = sides_in(field["die"])};
        case 2: return {.public_seed = field["where"].text()};
        default: return {.round = field["round"].count(1, last_round)};
    }
}

Json rules_json(const Rulebook& book) {
    Json::Array rules;
    for (const ColumnRule& rule : book.columns) {
        const auto shown = [&](const std::string& value) {
            return rule.is_hidden ? Json(to_count(value).value_or(0)) : Json(value);
        };
        rules.push_back(
            Json::object({{"column", rule.column}}).set("values", mapped(rule.values, shown)));
    }
    for (const Rule& rule : book.lines) {
        const auto places = mapped(rule.entries, [](std::uint32_t entry) { return entry + 1; });
        rules.push_back(Json::object({}).set(rule_words.word(rule.kind), places));
    }
    if (book.one_circle) rules.push_back(Json::object({{"one_circle", true}}));
    return rules;
}

Rule read_rule(const JsonField& places, std::uint64_t entries, DrawVerb verb) {
    Rule rule{rule_words.parse(places.key(), "a rule's kind")};
    for (const JsonField& place : places.items()) {
        rule.entries.push_back(static_cast<std::uint32_t>(
            place.count(1, std::min<std::uint64_t>(entries, UINT32_MAX)) - 1));
    }
    if (const std::string fault = fault_in(rule, verb == DrawVerb::match); !fault.empty()) {
        places.fail("is unsound: " + fault);
    }
    return rule;
}

ColumnRule read_column_rule(const JsonField& rule, std::uint64_t entries) {
    const std::vector<JsonField> values = rule["values"].items();
    if (values.empty() || values.size() != entries) {
        rule["values"].fail("must have one for each entry");
    }
    const bool is_hidden = !values[0].json().holds<std::string>();
    const auto read = [&](const JsonField& value) {
        if (!is_hidden) return value.text();
        const std::uint64_t number = value.count(0, entries);
        return number > 0 ? std::to_string(number) : "";
    };
    return {rule["column"].text(), mapped(values, read), is_hidden};
}

Rulebook read_stated_rules(const JsonField& list, std::uint64_t entries, DrawVerb verb) {
    Rulebook book;
    for (const JsonField& rule : list.items()) {
        if (rule.find("column")) {
            book.columns.push_back(read_column_rule(rule, entries));
        } else if (const auto circle = rule.find("one_circle")) {
            book.one_circle = circle->truth();
        } else {
            for (const JsonField& places : rule.members()) {
                book.lines.push_back(read_rule(places, entries, verb));
            }
        }
    }
    return book;
}

void add_terms(const DrawTerms& terms, Json& file) {
    if (terms.promise) file.set("announced", promise_json(*terms.promise));
    file.set("options", options_json(terms));
    if (!terms.rules.empty()) file.set("rules", rules_json(terms.rules));
}

Json source_json(const Supply& supply, std::uint64_t used) {
    Json json = Json::object({{"kind", source_words.word(supply.origin)}});
    if (supply.throws.die) json.set("kind", "rolls").set("die", *supply.throws.die);
    if (supply.by_hand()) return json.set("throws", supply.throws.text(0, used));
    if (!supply.is_seed()) return json.set("throws", to_hex(supply.first_bytes(used)));
    json.set("seed", supply.seed);
    if (!supply.signature.empty()) json.set("signature", supply.signature);
    return json;
}

Supply read_source(const JsonField& source) {
    Supply supply{Origin::hand};
    if (source["kind"].text() == "rolls") {
        supply.throws.die = sides_in(source["die"]);
    } else {
        supply.origin = chosen_by(source["kind"], source_words);
    }
    if (supply.is_seed()) {
        supply.seed = source["seed"].text();
        return supply;
    }
    const std::string& throws = source["throws"].text();
    try {
        if (supply.by_hand()) {
            supply.throws.add(throws);
        } else {
            supply.bytes = from_hex(throws);
        }
    } catch (const Error& error) {
        source["throws"].fail(fmt::format("cannot be read: {}", message_of(error)));
    }
    return supply;
}

}  // namespace

Json announcement_json(const DrawTerms& terms) {
    Json file = Json::object({{"format", format_tag("announcement", announcement_version)},
                              {"fingerprint", terms.fingerprint()}});
    add_terms(terms, file);
    add_entries(terms.event, file);
    return file;
}

Json receipt_json(const Drawing& drawing, bool whole) {
    const DrawTerms& terms = drawing.terms;
    Json file = Json::object({{"format", format_tag("receipt", receipt_version)}});
    add_picks(drawing, file);
    file.set("of", std::to_string(terms.design.entries)).set("used", drawing.result.used);
    file.set("method", drawing.method()).set("fingerprint", terms.fingerprint());
    file.set("source", source_json(drawing.supply, drawing.result.used));
    Json::Array absent;
    for (const std::uint64_t entry : drawing.absent) absent.emplace_back(std::to_string(entry + 1));
    if (!absent.empty()) file.set("absent", std::move(absent));
    add_terms(terms, file);
    if (whole || !terms.event.listed()) add_entries(terms.event, file);
    return file;
}

std::string record_text(const Json& record) {
    std::string text;
    record.dump([&](std::string_view piece) {
        require_within(text.size() + piece.size(), limits::text_bytes, "bytes or more in a receipt",
                       "make the draw smaller");
        text += piece;
    });
    return text;
}

Json beacon_json(std::uint64_t round) {
    return Json::object(
        {{"round", round}, {"time", time_text(beacon_time(round))}, {"url", beacon_url(round)}});
}

StatedRecord::StatedRecord(const JsonField& file, const std::string& name)
    : is_announcement(file["format"].text().starts_with("coinwise-announcement/")) {
    if (is_announcement) {
        format_version(file, "announcement", announcement_version);
        promise = read_promise(file["announced"]);
    } else {
        is_plain = format_version(file, "receipt", receipt_version) == 1;
        supply = read_source(file["source"]);
    }
    event = read_options(file["options"]);
    event.list.file = name;
    read_entries(file, event);
    if (const auto procedure = file["options"].find("procedure")) {
        event.procedure_name = (*procedure)["name"].text();
        event.procedure = (*procedure)["text"].text();
        procedure_sides = sides_in((*procedure)["sides"]);
    }
    if (is_plain && event.verb == DrawVerb::match) {
        file["options"]["verb"].fail("is match, which this format does not have");
    }
    if (is_plain) return;
    if (const auto stated = file.find("rules")) {
        rules = read_stated_rules(*stated, event.entries(), event.verb);
    }
    if (is_announcement) return;
    if (const auto source = file.find("announced")) promise = read_promise(*source);
    if (const auto signature = file["source"].find("signature");
        signature && promise && promise->round) {
        supply.signature = signature->text();
    }
    if (const auto places = file.find("absent")) {
        for (const JsonField& place : places->items()) {
            absent.push_back(place.count(1, event.entries()) - 1);
        }
        require_within(absent.size(), limits::replacements, "replacements");
    }
}

Drawing StatedRecord::drawing() && {
    std::optional<by_hand::ProcedureSource> procedure;
    if (procedure_sides) {
        // Its name is anybody's words, so no message repeats it.
        procedure =
            by_hand::fair_procedure("its procedure", event.procedure, event.count, event.entries(),
                                    promise ? promise->die.value_or(2) : *procedure_sides);
        procedure->name = event.procedure_name;
    }
    const CheckedEvent checked(std::make_shared<const DrawTerms>(
        std::move(event), std::move(rules), std::move(procedure), std::move(promise)));
    checked.require_json();
    if (checked.terms().is_seeded() && supply.origin == Origin::public_seed) {
        supply = public_supply(checked.terms(), supply.seed, supply.signature);
    }
    return {.event = checked, .supply = std::move(supply), .absent = std::move(absent)};
}

}  // namespace coinwise::draw
