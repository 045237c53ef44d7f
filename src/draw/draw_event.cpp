// Events and receipts of the public header, from the parts below.
#include "coinwise/draw_event.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "draw/by_hand/explain.hpp"
#include "draw/event/beacon.hpp"
#include "draw/explain/explain.hpp"
#include "draw/explain/parts.hpp"
#include "draw/formats/record.hpp"
#include "draw/formats/results.hpp"
#include "draw/formats/typed.hpp"
#include "draw/options.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

void require_utf8(const std::string& text) {
    if (!is_ascii(text) && valid_utf8(text) != text) {
        throw Error(in_quotes(text) + " is not UTF-8 text");
    }
}

/// With a beacon's round in place of its time.
Promise settled(Promise promise) {
    allow_one_of({{promise.die.has_value(), option::die},
                  {promise.public_seed.has_value(), option::public_seed},
                  {promise.beacon.has_value(), option::beacon},
                  {promise.round.has_value(), {"round"}}});
    if (promise.beacon) {
        return {.round = round_after(std::chrono::system_clock::to_time_t(*promise.beacon))};
    }
    if (promise.round) {  // it must be still to come
        return {.round = round_after(
                    beacon_time(std::clamp<std::uint64_t>(*promise.round, 1, last_round)) - 1)};
    }
    if (!promise.public_seed) return promise;
    require_utf8(*promise.public_seed);
    const std::string place(trim(*promise.public_seed));
    if (!place.empty()) return {.public_seed = place};
    throw Error("say in words where and when the seed will be published" +
                blame(option::public_seed));
}

std::shared_ptr<const DrawTerms> terms_of(Event event, std::optional<Promise> promise,
                                          std::uint32_t faces) {
    require_die(faces);
    require_within(std::max(event.count, event.reserves), limits::drawn_entries, "entries to draw");
    if (event.listed()) {
        event.list.numbers = {};
    } else if (event.list.numbers.size() == 0) {
        if (event.last < event.first) {
            throw Error("there is nothing to draw from; give `list` or `last`");
        }
        event.list.numbers.add(event.first, event.last);
    }
    for (const NumberRuns::Run& run : event.list.numbers.runs()) require_utf8(run.holder);
    std::for_each(event.prizes.begin(), event.prizes.end(), require_utf8);
    event.prizes = blaming(option::prize.name, [&] { return prizes_of(event); });
    if (event.once_each && !event.as_written) {
        blaming(option::list.name, [&] { doubt_holders(event); });
    }
    require_utf8(event.list.ranked_by);
    std::for_each(event.list.names.begin(), event.list.names.end(), require_utf8);
    for (const auto& [column, values] : event.list.attributes) {
        require_utf8(column);
        std::for_each(values.begin(), values.end(), require_utf8);
    }
    Rulebook rules = read_rulebook(event);
    std::optional<by_hand::ProcedureSource> procedure;
    if (!event.procedure.empty()) {
        procedure = blaming(option::procedure.name, [&] {
            return by_hand::fair_procedure(valid_utf8(event.procedure_name), event.procedure,
                                           event.count, event.entries(), faces);
        });
    }
    const auto terms = std::make_shared<DrawTerms>(std::move(event), std::move(rules),
                                                   std::move(procedure), std::move(promise));
    terms->rehearse();
    return terms;
}

/// The lists for passphrases have a thousand words or more, nearly all of small letters alone.
bool is_word_list(const std::vector<std::string>& entries) {
    const auto is_word = [](const std::string& entry) {
        return all_of(entry, [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; });
    };
    return entries.size() >= 1'000 &&
           std::count_if(entries.begin(), entries.begin() + 1'000, is_word) >= 750;
}

/// While throws are asked for, the draw is carried out afresh after each, so that taking one back
/// has nothing to unwind.
Receipt carried_out(Drawing drawing, const Chance& chance) {
    Supply& supply = drawing.supply;
    std::vector<std::uint32_t>& digits = supply.throws.digits;
    blaming(supply.origin == Origin::seed ? option::seed.name : "", [&] { drawing.carry_out(); });
    while (!drawing.result.decided() && chance.ask) {
        const auto fresh = digits.begin() + static_cast<std::ptrdiff_t>(drawing.settled);
        Throws typed{supply.throws.die, {fresh, digits.end()}};
        if (!chance.ask(Receipt(std::make_shared<const Drawing>(drawing)), typed)) break;
        digits.erase(fresh, digits.end());
        digits.insert(digits.end(), typed.digits.begin(), typed.digits.end());
        drawing.carry_out();
    }
    supply.more_bytes = nullptr;  // the receipt outlives these
    supply.more_throws = nullptr;
    return Receipt(std::make_shared<const Drawing>(std::move(drawing)));
}

CheckedEvent announced(CheckedEvent event) {
    if (!event.promise()) throw Error("an announcement must promise its source; give a `Promise`");
    return event;
}

Receipt decided(Receipt receipt) {
    if (receipt.needs_more() > 0) throw OutOfThrows(receipt.needs_more());
    return receipt;
}

/// One draw's groups, or else its winners and any reserves.
std::vector<Names> parts_of(const Receipt& receipt, std::size_t draw, bool by_holder = false) {
    const Drawing& drawing = decided(receipt).drawing();
    if (draw >= drawing.terms.design.times) throw Error("there is no such draw; count them from 0");
    std::vector<Names> parts(drawing.part_sizes().size());
    const Event& event = drawing.terms.event;
    drawing.for_each_pick([&](const Pick& pick) {
        if (pick.draw != draw) return;
        parts[pick.part].push_back(by_holder ? event.list.numbers.run_at(pick.entry).holder
                                             : event.entry(pick.entry));
    });
    return parts;
}

}  // namespace

CheckedEvent::CheckedEvent(Event event, std::uint32_t faces)
    : terms_(terms_of(std::move(event), std::nullopt, faces)) {}

CheckedEvent::CheckedEvent(Event event, const Promise& promise)
    : terms_(terms_of(std::move(event), settled(promise), promise.die.value_or(2))) {
    require_json();
}

DrawVerb CheckedEvent::verb() const {
    return terms_->event.verb;
}

const std::optional<Promise>& CheckedEvent::promise() const {
    return terms_->promise;
}

std::string CheckedEvent::fingerprint() const {
    return terms_->fingerprint();
}

bool CheckedEvent::is_secret() const {
    const Event& event = terms_->event;
    return event.verb == DrawVerb::match || event.with_replacement ||
           is_word_list(event.list.names);
}

void CheckedEvent::require_slips() const {
    const std::string slips = mention(option::slips);
    if (verb() != DrawVerb::match || terms_->event.times) {
        throw Error(slips + " is for a single match; leave it out");
    }
    if (terms_->is_seeded()) {
        throw Error("anyone can work out a match from its public seed, so it has no secret for " +
                    slips + " to keep; leave that out");
    }
    require_within(terms_->design.entries, limits::page_rows, "slips");
}

void CheckedEvent::require_json(bool with_entries) const {
    require_within(terms_->design.picks * terms_->design.times, limits::recorded_entries,
                   "entries drawn for JSON or a receipt", "print them as text on the command line");
    if (!with_entries) return;
    require_within(terms_->event.list.names.size() + terms_->event.list.numbers.runs().size(),
                   limits::recorded_entries, "entries in a receipt",
                   "draw row numbers with " + mention(option::of) + " instead");
}

std::string CheckedEvent::json() const {
    return record_text(announcement_json(announced(*this).terms()));
}

std::string CheckedEvent::html() const {
    return announcement_html(announced(*this));
}

Estimate CheckedEvent::cost(const Chance& chance) const {
    require_die(chance.die.value_or(2));
    return cost_of(*terms_, chance.die,
                   chance.flips || chance.die || chance.ask || chance.source != nullptr);
}

Receipt CheckedEvent::draw(Chance chance) const {
    return carried_out({.event = *this, .supply = supply_for(*terms_, chance)}, chance);
}

const CheckedEvent& Receipt::event() const {
    return drawing_->event;
}

std::uint64_t Receipt::needs_more() const {
    return drawing_->result.needs_more;
}

Names Receipt::chosen(std::size_t draw) const {
    return event().verb() < DrawVerb::groups ? parts_of(*this, draw).front() : Names();
}

Names Receipt::reserves(std::size_t draw) const {
    const std::vector<Names> parts = parts_of(*this, draw);
    return event().verb() == DrawVerb::choose && parts.size() > 1 ? parts.back() : Names();
}

Names Receipt::holders(std::size_t draw) const {
    return drawing_->terms.event.list.numbers.are_held() ? parts_of(*this, draw, true).front()
                                                         : Names();
}

const Names& Receipt::prizes() const {
    return drawing_->terms.event.prizes;
}

std::vector<Names> Receipt::groups(std::size_t draw) const {
    return event().verb() == DrawVerb::groups ? parts_of(*this, draw) : std::vector<Names>();
}

std::vector<std::pair<std::string, std::string>> Receipt::pairs(std::size_t draw) const {
    if (event().verb() != DrawVerb::match) return {};
    std::uint64_t giver = 0;
    return mapped(parts_of(*this, draw).front(), [&](const std::string& receiver) {
        return std::pair(drawing_->terms.event.entry(giver++), receiver);
    });
}

std::string Receipt::fingerprint() const {
    return event().fingerprint();
}

std::string Receipt::method() const {
    return drawing_->method();
}

bool Receipt::is_exactly_uniform() const {
    return drawing_->is_exact();
}

std::uint64_t Receipt::used() const {
    return drawing_->result.used;
}

std::string Receipt::explanation() const {
    return to_text(draw_explanation(*this));
}

std::string Receipt::json() const {
    decided(*this).event().require_json();
    return record_text(receipt_json(*drawing_));
}

std::string Receipt::html() const {
    return receipt_html(decided(*this));
}

std::string Receipt::csv() const {
    std::ostringstream out;
    write_picks_csv(decided(*this), out);
    return out.str();
}

std::string Receipt::slips_html() const {
    decided(*this).event().require_slips();
    return slips_page(*drawing_);
}

Receipt Receipt::redraw(const Names& absent, Source* source) const {
    return decided(replace({absent}, {.source = source}));
}

Receipt Receipt::replace(const Absence& absence, Chance chance) const {
    const DrawTerms& terms = decided(*this).event().terms();
    terms.require_replaceable();
    Drawing again = *drawing_;
    for (const std::uint64_t winner :
         blaming(option::absent.name, [&] { return absent_winners(absence, again); })) {
        again.absent.push_back(winner);
    }
    require_within(again.absent.size(), limits::replacements, "replacements");

    // What the first draw read but did not use is in no receipt, so it must play no part.
    Supply& supply = again.supply;
    again.settled = used();
    if (terms.is_seeded()) {
        supply = public_supply(terms, supply.seed, supply.signature);
    } else if (supply.by_hand()) {
        supply.throws.digits.resize(static_cast<std::size_t>(used()));
    } else {
        supply.bytes = supply.first_bytes(used());
    }
    add_fresh_chance(supply, chance, again.absent.size() > terms.event.reserves);
    return carried_out(std::move(again), chance);
}

Receipt hold(const Event& event) {
    return CheckedEvent(event).draw();
}

Receipt hold(const Event& event, Source& source) {
    return decided(CheckedEvent(event, source.faces()).draw({.source = &source}));
}

Receipt hold(const Event& event, HashMethod method, const std::string& seed) {
    Event hashed = event;
    hashed.method = method;
    return CheckedEvent(std::move(hashed)).draw({.seed = seed});
}

Estimate cost(const Event& event, std::uint32_t faces) {
    return CheckedEvent(event, faces).cost({.die = faces});
}

Announcement announce(const Event& event, const Promise& source) {
    const CheckedEvent checked(event, source);
    const auto round = checked.promise()->round;
    return {checked.json(), checked.html(), checked.fingerprint(), round ? beacon_url(*round) : ""};
}

Receipt run(Input announcement, Source& source) {
    return decided(CheckedEvent::read(std::move(announcement)).draw({.source = &source}));
}

Receipt run(Input announcement, const std::string& seed) {
    return CheckedEvent::read(std::move(announcement)).draw({.seed = seed});
}

}  // namespace coinwise::draw
