#include <sstream>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/files/picks.hpp"
#include "draw/files/receipt.hpp"
#include "draw/files/rules_file.hpp"
#include "draw/files/seed.hpp"
#include "draw/lists/list.hpp"
#include "draw/procedure/files/source.hpp"
#include "draw/redraw.hpp"
#include "draw/reports/explanation.hpp"
#include "draw/reports/receipt_page.hpp"
#include "draw/reports/verification_report.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {

struct Receipt::State {
    DrawRequest request;
    Chance chance;
    Selection result;

    Drawing drawing() const { return {request, chance, result}; }

    std::vector<Names> parts(std::size_t draw) const {
        if (draw >= request.design.times) throw Error("there is no such draw; count them from 0");
        const std::vector<std::uint64_t> picks = drawing().standing();
        auto next = static_cast<std::size_t>(draw * request.design.picks);
        std::vector<Names> all;
        for (const std::uint64_t size : drawing().part_sizes()) {
            Names& part = all.emplace_back();
            while (part.size() < size) part.push_back(request.entries.name(picks[next++]));
        }
        return all;
    }
};

namespace {

std::string valid_text(std::string text) {
    if (valid_utf8(text) != text) throw Error(in_quotes(text) + " is not UTF-8 text");
    return text;
}

Entries entries_of(const Event& event) {
    const List& list = event.list;
    if (list.names.empty()) {
        if (event.last < event.first) {
            throw Error("there is nothing to draw from; give `list` or `last`");
        }
        require_within(event.last, limits::numbered_entries, "numbers");
    }
    const std::uint64_t count =
        list.names.empty() ? event.last - event.first + 1 : list.names.size();
    if (!list.weights.empty() && list.weights.size() != list.names.size()) {
        throw Error("there is not one weight for each entry");
    }
    for (const std::string& name : list.names) valid_text(name);
    return {.count = count,
            .first = event.first,
            .names = list.names,
            .weights = read_weights(list.weights)};
}

/// `options` has what the event does not say.
DrawRequest request_of(const Event& event, DrawOptions options, std::uint32_t faces = 2) {
    if (faces < 2 || faces > limits::rolled_die_sides) {
        throw Error("a die has from 2 to " + with_commas(limits::rolled_die_sides) + " sides");
    }
    require_within(std::max(event.count, event.reserves), limits::drawn_entries, "entries to draw");
    Entries entries = entries_of(event);
    options.verb = event.verb;
    options.count = event.count;
    options.reserves = event.reserves;
    options.ordered = event.ordered;
    options.with_replacement = event.with_replacement;
    options.times = event.times;
    options.biased = event.biased;
    for (const auto& [column, values] : event.list.attributes) {
        if (values.size() != entries.count) {
            throw Error(in_quotes(column) + " has not one value for each entry");
        }
        for (const std::string& value : values) valid_text(value);
        options.rules.columns.push_back(column_rule(valid_text(column), values, event.show_values));
    }
    TextReader rules("rules", event.rules);
    if (!event.rules.empty()) {
        options.rules.lines = read_rules(rules, entries, event.verb == DrawVerb::match);
    }
    options.rules.one_circle = event.one_circle;
    if (!event.procedure.empty()) {
        options.procedure = by_hand::fair_procedure("procedure", valid_text(event.procedure),
                                                    event.count, entries.count, faces);
    }
    return {std::move(entries), std::move(options)};
}

AnnouncedSource source_of(const Promise& promise) {
    using Kind = AnnouncedSource::Kind;
    if (promise.die ? promise.public_seed || promise.beacon
                    : promise.public_seed && promise.beacon) {
        throw Error("`die`, `public_seed` and `beacon` do not go together; keep one");
    }
    if (promise.public_seed) return seed_published_at(valid_text(*promise.public_seed));
    if (promise.beacon) return beacon_after(std::chrono::system_clock::to_time_t(*promise.beacon));
    return {promise.die ? Kind::die : Kind::coin, promise.die.value_or(2)};
}

Chance thrown(Source& source, bool is_die) {
    return {.origin = is_die ? Origin::rolls : Origin::flips,
            .faces = source.faces(),
            .more_throws = &source};
}

ByteSource bytes_of(Source& bits) {
    return [&bits](char* buffer, std::size_t /*size*/) -> std::size_t {
        unsigned byte = 1;
        while (byte < 256) {
            const auto bit = bits.next();
            if (!bit) return 0;
            byte = 2 * byte + *bit;
        }
        *buffer = static_cast<char>(byte);
        return 1;
    };
}

/// Keeps only the chance that was used, so that a later redraw starts afresh.
Receipt receipt_of(DrawRequest request, Chance chance, Selection result) {
    chance.more_bytes = nullptr;
    chance.more_throws = nullptr;
    if (chance.by_hand()) {
        chance.throws.resize(static_cast<std::size_t>(result.used));
    } else if (chance.origin != Origin::seed) {
        chance.bytes = from_hex(chance.text(result.used));
    }
    request.fingerprint();  // it is kept, so threads that share the receipt only read it
    return Receipt(std::make_shared<Receipt::State>(
        Receipt::State{std::move(request), std::move(chance), std::move(result)}));
}

Receipt carried_out(DrawRequest request, Chance chance) {
    Selection result = carry_out(request, chance);
    if (!result.decided()) throw OutOfThrows(result.needs_more);
    return receipt_of(std::move(request), std::move(chance), std::move(result));
}

std::string record_text(const Json& record) {
    std::ostringstream out;
    write_record(out, record);
    return out.str();
}

}  // namespace

List read_list(const std::string& bytes, const std::string& name, const ListOptions& options,
               const std::string& encoding) {
    List list;
    Input input = keeping_warnings({name, bytes}, list.warnings);
    input.encoding = encoding;
    TextReader text(std::move(input));
    Entries entries = read_list(text, options);
    list.names = std::move(entries.names);
    for (std::size_t i = 0; i < entries.weights.units.size(); ++i) {
        list.weights.push_back(entries.weights.text(i));
    }
    for (std::size_t i = 0; i < options.attributes.size(); ++i) {
        list.attributes.emplace_back(options.attributes[i], std::move(entries.attributes[i]));
    }
    return list;
}

Names Receipt::chosen(std::size_t draw) const {
    return state_->request.arrangements || state_->request.design.groups > 0
               ? Names()
               : state_->parts(draw).front();
}

Names Receipt::reserves(std::size_t draw) const {
    const std::vector<Names> parts = state_->parts(draw);
    return state_->request.options.reserves > 0 && parts.size() > 1 ? parts.back() : Names();
}

std::vector<Names> Receipt::groups(std::size_t draw) const {
    return state_->request.design.groups > 0 ? state_->parts(draw) : std::vector<Names>();
}

std::vector<std::pair<std::string, std::string>> Receipt::pairs(std::size_t draw) const {
    std::vector<std::pair<std::string, std::string>> pairs;
    if (state_->request.options.verb != DrawVerb::match) return pairs;
    const std::vector<Names> parts = state_->parts(draw);
    for (const std::string& receiver : parts.front()) {
        pairs.emplace_back(state_->request.entries.name(pairs.size()), receiver);
    }
    return pairs;
}

std::string Receipt::fingerprint() const {
    return state_->request.fingerprint();
}

std::string Receipt::method() const {
    return state_->request.method(state_->chance.by_hand());
}

std::uint64_t Receipt::used() const {
    return state_->result.used;
}

std::string Receipt::explanation() const {
    return to_text(drawing_explanation(state_->drawing()));
}

std::string Receipt::json() const {
    state_->request.require_recordable(true);
    return record_text(receipt_json(state_->drawing()));
}

std::string Receipt::html() const {
    return receipt_html(state_->drawing());
}

std::string Receipt::csv() const {
    std::ostringstream out;
    write_picks_csv(state_->drawing(), out);
    return out.str();
}

std::string Receipt::slips_html() const {
    require_slips(state_->request);
    return draw::slips_html(state_->drawing());
}

Receipt Receipt::redraw(const Names& absent, Source* source) const {
    DrawRequest request = state_->request;
    require_replaceable(request);
    for (const std::uint64_t entry : absent_winners(absent, {}, state_->drawing())) {
        request.absent.push_back(entry);
    }
    Chance chance = state_->chance;
    if (source != nullptr && (source->faces() != chance.faces ||
                              (!chance.by_hand() && chance.origin != Origin::bytes))) {
        throw Error("a replacement is drawn from the same kind of source as the winners");
    }
    if (request.is_seeded()) chance = public_chance(request, chance.seed, chance.signature);
    if (chance.origin == Origin::system) chance.more_bytes = system_random;
    if (chance.origin == Origin::bytes && source != nullptr) chance.more_bytes = bytes_of(*source);
    chance.more_throws = source;
    return carried_out(std::move(request), std::move(chance));
}

Receipt hold(const Event& event) {
    return carried_out(request_of(event, {}),
                       {.origin = Origin::system, .more_bytes = system_random});
}

Receipt hold(const Event& event, Source& source) {
    return carried_out(request_of(event, {}, source.faces()), thrown(source, source.faces() > 2));
}

Receipt hold(const Event& event, HashMethod method, const std::string& seed) {
    return carried_out(
        request_of(event, {.hash = method}),
        {.origin = Origin::seed, .seed = agreed_seed(method, seed, event.as_written)});
}

Estimate cost(const Event& event, std::uint32_t faces) {
    const Cost found = request_cost(request_of(event, {}, faces), {Origin::rolls, faces});
    return {found.outcomes.empty() ? std::nullopt : std::optional(found.outcomes), found.entropy,
            found.expected.value()};
}

Announcement announce(const Event& event, const Promise& source) {
    const AnnouncedSource promised = source_of(source);
    const DrawRequest request = request_of(event, {.announced = promised}, promised.faces);
    request.require_recordable(true);
    return {record_text(announcement_json(request)), announcement_html(request),
            request.fingerprint(), source.beacon ? beacon_url(promised.round) : ""};
}

Receipt run(const std::string& announcement, Source& source) {
    TextReader text("", announcement);
    DrawRequest request = read_announcement(text);
    const bool is_die = request.options.announced->kind == AnnouncedSource::Kind::die;
    return carried_out(std::move(request), thrown(source, is_die));
}

Receipt run(const std::string& announcement, const std::string& seed) {
    TextReader text("", announcement);
    DrawRequest request = read_announcement(text);
    if (!request.is_seeded()) throw Error("the source is not the one that was announced");
    Chance chance = published_chance(request, seed);
    return carried_out(std::move(request), std::move(chance));
}

Verified verify(const std::string& json, const Expected& expected) {
    Verified verified;
    TextReader text(keeping_warnings(json, verified.warnings));
    Verification replay = verify(text, expected);
    verified.undecided = replay.is_undecided();
    verified.valid = replay.holds() && !verified.undecided;
    verified.seed_checked = replay.chance.is_checked;
    verified.reason = as_caller_reads(replay.fault);
    verified.explanation = to_text(verification_explanation(replay));
    if (replay.holds() && !replay.is_announcement) {
        verified.receipt = receipt_of(std::move(*replay.request), std::move(replay.chance),
                                      std::move(replay.result));
    }
    return verified;
}

}  // namespace coinwise::draw
