#include "draw/files/request_json.hpp"

#include "draw/options.hpp"
#include "draw/procedure/files/source.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

// In the order of their enumerations.
constexpr std::string_view verb_words = "choose shuffle groups match";
constexpr std::string_view announced_words = "coin die public-seed beacon";

bool has_count(DrawVerb verb) {
    return verb == DrawVerb::choose || verb == DrawVerb::groups;
}

Json options_json(const DrawOptions& options) {
    Json json =
        Json::object({{"verb", nth_word(verb_words, static_cast<std::size_t>(options.verb))}});
    if (has_count(options.verb)) json.set("count", options.count);
    if (options.reserves > 0) json.set("reserves", options.reserves);
    if (options.ordered) json.set("ordered", true);
    if (options.with_replacement) json.set("with_replacement", true);
    if (options.times) json.set("times", *options.times);
    if (options.biased) json.set("biased", true);
    if (options.hash) json.set("method", option::method.word(*options.hash));
    if (const auto& source = options.procedure) {
        json.set("procedure", Json::object({{"name", valid_utf8(source->name)},
                                            {"sides", source->procedure.sides()},
                                            {"text", source->text}}));
    }
    return json;
}

DrawOptions read_options(const JsonField& field) {
    const auto flag = [&](std::string_view key) { return field.find(key) && field[key].truth(); };
    const auto count = [&](std::string_view key, std::uint64_t least) {
        return field[key].count(least, limits::drawn_entries);
    };
    DrawOptions options{.verb = named_in<DrawVerb>(verb_words, field["verb"])};
    if (has_count(options.verb)) options.count = count("count", 1);
    if (field.find("reserves")) options.reserves = count("reserves", 0);
    options.ordered = flag("ordered");
    options.with_replacement = flag("with_replacement");
    if (field.find("times")) options.times = count("times", 1);
    options.biased = flag("biased");
    if (field.find("method")) {
        options.hash = named_in<HashMethod>(option::method.words, field["method"]);
    }
    return options;
}

std::vector<std::string> texts_of(const JsonField& list) {
    const std::vector<JsonField> items = list.items();
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const JsonField& item : items) texts.push_back(item.text());
    return texts;
}

Entries read_entries(const JsonField& root, const std::string& file) {
    Entries entries{.file = file};
    const JsonField field = root["entries"];
    if (std::holds_alternative<Json::Object>(field.json().value())) {
        entries.first = field["first"].count(0, limits::numbered_entries);
        entries.count =
            field["last"].count(entries.first, limits::numbered_entries) - entries.first + 1;
    } else {
        entries.names = texts_of(field);
        entries.count = entries.names.size();
    }
    if (const auto weights = root.find("weights")) {
        entries.weights = locating(file, 0, [&] { return read_weights(texts_of(*weights)); });
    }
    return entries;
}

Json announced_json(const AnnouncedSource& source) {
    using Kind = AnnouncedSource::Kind;
    Json json = source.kind == Kind::beacon ? beacon_json(source.round) : Json::object({});
    json.set("kind", nth_word(announced_words, static_cast<std::size_t>(source.kind)));
    if (source.kind == Kind::die) json.set("die", source.faces);
    if (source.kind == Kind::public_seed) json.set("where", source.place);
    return json;
}

AnnouncedSource read_announced(const JsonField& field) {
    using Kind = AnnouncedSource::Kind;
    constexpr std::uint64_t last_round = 84'000'000'000;  // in the year 10009
    AnnouncedSource source{named_in<Kind>(announced_words, field["kind"])};
    if (source.kind == Kind::die) {
        source.faces = static_cast<std::uint32_t>(field["die"].count(2, limits::rolled_die_sides));
    }
    if (source.kind == Kind::public_seed) source.place = field["where"].text();
    if (source.kind == Kind::beacon) source.round = field["round"].count(1, last_round);
    return source;
}

Json rules_json(const Rulebook& book) {
    Json::Array rules;
    for (const ColumnRule& rule : book.columns) {
        Json::Array values;
        for (const std::string& value : rule.values) {
            values.push_back(rule.is_hidden ? Json(to_count(value).value_or(0)) : Json(value));
        }
        rules.push_back(Json::object({{"column", rule.column}}).set("values", std::move(values)));
    }
    for (const Rule& rule : book.lines) {
        Json::Array places;
        for (const std::uint32_t entry : rule.entries) places.emplace_back(entry + 1);
        rules.push_back(Json::object({}).set(
            nth_word(rule_words, static_cast<std::size_t>(rule.kind)), std::move(places)));
    }
    if (book.one_circle) rules.push_back(Json::object({{"one_circle", true}}));
    return rules;
}

Rule read_rule(const JsonField& places, std::uint64_t entries, DrawVerb verb) {
    Rule rule{static_cast<RuleKind>(which_word(rule_words, places.key(), "a rule's kind"))};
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
    ColumnRule read{
        rule["column"].text(), {}, !std::holds_alternative<std::string>(values[0].json().value())};
    for (const JsonField& value : values) {
        if (!read.is_hidden) {
            read.values.push_back(value.text());
        } else if (const std::uint64_t number = value.count(0, entries); number > 0) {
            read.values.push_back(std::to_string(number));
        } else {
            read.values.emplace_back();
        }
    }
    return read;
}

Rulebook read_rulebook(const JsonField& list, std::uint64_t entries, DrawVerb verb) {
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

}  // namespace

void add_terms(const DrawRequest& request, Json& file) {
    const DrawOptions& options = request.options;
    if (options.announced) file.set("announced", announced_json(*options.announced));
    file.set("options", options_json(options));
    if (!options.rules.empty()) file.set("rules", rules_json(options.rules));
}

void add_entries(const Entries& entries, Json& file) {
    if (!entries.listed()) {
        file.set("entries", Json::object({{"first", entries.name(0)},
                                          {"last", entries.name(entries.count - 1)}}));
        return;
    }
    file.set("entries", entries.names);
    Json::Array weights;
    for (std::size_t i = 0; i < entries.weights.units.size(); ++i) {
        weights.emplace_back(entries.weights.text(i));
    }
    if (!weights.empty()) file.set("weights", std::move(weights));
}

Json beacon_json(std::uint64_t round) {
    return Json::object(
        {{"round", round}, {"time", time_text(beacon_time(round))}, {"url", beacon_url(round)}});
}

StatedRequest::StatedRequest(const JsonField& file, const std::string& name, bool is_plain)
    : entries(read_entries(file, name)),
      options(read_options(file["options"])),
      has_weights(file.find("weights").has_value()) {
    if (const auto procedure = file["options"].find("procedure")) {
        options.procedure =
            by_hand::ProcedureSource{(*procedure)["name"].text(), (*procedure)["text"].text()};
        procedure_sides = (*procedure)["sides"].count(2, limits::rolled_die_sides);
    }
    if (is_plain && options.verb == DrawVerb::match) {
        file["options"]["verb"].fail("is match, which this format does not have");
    }
    if (is_plain) return;
    if (const auto source = file.find("announced")) options.announced = read_announced(*source);
    if (const auto rules = file.find("rules")) {
        options.rules = read_rulebook(*rules, entries.count, options.verb);
    }
}

DrawRequest StatedRequest::request() && {
    if (has_weights && (!entries.listed() || entries.weights.units.size() != entries.count)) {
        throw Error("there is not one weight for each entry");
    }
    if (auto& source = options.procedure) {
        const auto& announced = options.announced;
        source->procedure =
            by_hand::fair_procedure("its procedure", source->text, options.count, entries.count,
                                    announced ? announced->faces : procedure_sides)
                .procedure;
    }
    DrawRequest made(std::move(entries), std::move(options));
    made.require_recordable(true);
    return made;
}

}  // namespace coinwise::draw
