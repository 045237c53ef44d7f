#include "draw/formats/results.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <ostream>
#include <span>

#include "base/limits/common.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/formats/record.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

using PickSpan = std::span<const std::uint64_t>;

Json entry_json(const Event& event, std::uint64_t place) {
    return event.listed() ? Json(event.entry(place)) : Json::exact(event.entry(place));
}

/// The groups or the pairs of one draw.
Json sets_json(const DrawTerms& terms, PickSpan picks) {
    const auto name = [&](std::uint64_t entry) { return entry_json(terms.event, entry); };
    std::size_t next = 0;
    if (terms.event.verb == DrawVerb::match) {
        return mapped(picks, [&](std::uint64_t receiver) {
            return Json(Json::Array{name(next++), name(receiver)});
        });
    }
    return mapped(terms.design.group_sizes(), [&](std::uint64_t size) {
        const PickSpan group = picks.subspan(next, static_cast<std::size_t>(size));
        next += group.size();
        return Json(mapped(group, name));
    });
}

/// part(the draw's picks), or with --times a list of that for each draw.
template <class Part>
Json for_each_draw(const Drawing& drawing, Part part) {
    const std::vector<std::uint64_t> standing = drawing.standing();
    const PickSpan all = standing;
    if (!drawing.terms.event.times) return part(all);
    const auto each = static_cast<std::size_t>(drawing.terms.design.picks);
    Json::Array draws;
    draws.reserve(all.size() / each);
    for (std::size_t start = 0; start < all.size(); start += each) {
        draws.push_back(part(all.subspan(start, each)));
    }
    return {std::move(draws)};
}

void require_short_names(const Drawing& drawing) {
    const Event& event = drawing.terms.event;
    std::uint64_t bytes = 0;
    for (const std::uint64_t pick : drawing.result.picks) {
        bytes += event.listed() ? event.list.names[static_cast<std::size_t>(pick)].size()
                                : event.list.numbers.run_at(pick).holder.size();
    }
    require_within(bytes, limits::text_bytes, "bytes of entries in JSON",
                   "print them as text on the command line");
}

/// As Event::entry, with no string made for each of millions.
void append_name(std::string& text, const Event& event, std::uint64_t entry) {
    if (event.listed()) {
        text += event.list.names[static_cast<std::size_t>(entry)];
        return;
    }
    std::array<char, 20> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + 20, event.list.numbers.at(entry));
    text.append(digits.data(), static_cast<std::size_t>(end.ptr - digits.data()));
}

/// Calls use(text) for the pick's holder and for its prize, where the draw has such.
template <class Use>
void for_each_detail(const Event& event, const Pick& pick, Use use) {
    if (event.list.numbers.are_held()) use(event.list.numbers.run_at(pick.entry).holder);
    if (event.prizes.empty()) return;
    use(pick.part == 0 ? event.prizes[static_cast<std::size_t>(pick.place)] : "");
}

/// Adds `beacon` or `public_seed`, if that was announced.
Json with_promise(const DrawTerms& terms, Json json) {
    const Promise promise = terms.promise.value_or(Promise());
    if (promise.round) json.set("beacon", beacon_json(*promise.round));
    if (promise.public_seed) json.set("public_seed", *promise.public_seed);
    return json;
}

Json with_announcement(const DrawTerms& terms, Json json) {
    json.set("fingerprint", terms.fingerprint()).set("of", Json::digits(terms.design.entries));
    json.set("method", terms.method(!terms.is_seeded())).set("die", terms.promise.value().die);
    if (!terms.event.prizes.empty()) json.set("prizes", terms.event.prizes);
    if (terms.is_seeded() || terms.by_swaps()) json.set("exactly_uniform", false);
    return with_promise(terms, std::move(json));
}

Json with_replay(const Drawing& drawing, Json json) {
    const DrawTerms& terms = drawing.terms;
    const Supply& supply = drawing.supply;
    add_picks(drawing, json);
    json.set("of", Json::digits(terms.design.entries)).set("method", drawing.method());
    json.set("fingerprint", terms.fingerprint()).set("used", drawing.result.used);
    if (supply.by_hand()) {
        json.set("throws", supply.throws.text()).set("faces", supply.throws.faces());
    }
    json.set("seed", supply.is_seed() ? Json(supply.seed) : Json()).set("die", supply.throws.die);
    if (!drawing.is_exact()) json.set("exactly_uniform", false);
    if (terms.has_beacon()) json.set("seed_checked", supply.is_checked);
    if (!supply.signature.empty()) json.set("signature", supply.signature);
    return with_promise(terms, std::move(json));
}

/// An estimate does not pretend to six places.
double rounded_figure(double figure, bool estimated) {
    const double scale = estimated ? 100 : 1'000'000;
    return std::round(figure * scale) / scale;
}

}  // namespace

void add_picks(const Drawing& drawing, Json& object) {
    require_short_names(drawing);
    const DrawTerms& terms = drawing.terms;
    const Event& event = terms.event;
    const auto winners = static_cast<std::size_t>(terms.design.picks - event.reserves);
    const auto name = [&](std::uint64_t entry) { return entry_json(event, entry); };
    const auto holder = [&](std::uint64_t entry) {
        return Json(event.list.numbers.run_at(entry).holder);
    };
    const auto add = [&](std::string_view key, std::string_view reserves_key, auto describe) {
        object.set(key, for_each_draw(drawing, [&](PickSpan picks) {
                       return mapped(picks.first(winners), describe);
                   }));
        if (event.reserves == 0) return;
        object.set(reserves_key, for_each_draw(drawing, [&](PickSpan picks) {
                       return mapped(picks.subspan(winners), describe);
                   }));
    };
    constexpr std::array keys = {"chosen", "chosen", "groups", "pairs"};
    const char* key = event.times ? "draws" : keys[static_cast<std::size_t>(event.verb)];
    if (event.verb < DrawVerb::groups) {
        add(key, "reserves", name);
    } else {
        object.set(key,
                   for_each_draw(drawing, [&](PickSpan picks) { return sets_json(terms, picks); }));
    }
    if (event.list.numbers.are_held()) add("holders", "reserve_holders", holder);
    if (!event.prizes.empty()) object.set("prizes", event.prizes);
    Json::Array replaced;
    for (const Replacement& one : drawing.result.replaced) {
        replaced.push_back(Json::object({{"absent", name(one.absent)}, {"by", name(one.by)}}));
    }
    if (!replaced.empty()) object.set("replaced", std::move(replaced));
}

Json result_json(const Receipt& receipt, bool secret) {
    const Drawing& drawing = receipt.drawing();
    const Event& event = drawing.terms.event;
    const Selection& result = drawing.result;
    Json json = Json::object({});
    if (!result.decided()) json.set("needs_more", result.needs_more);
    const bool shown = result.decided() && !secret;
    if (shown) add_picks(drawing, json);
    if (shown && event.list.kept > 0 && !event.list.lines.empty()) {
        const auto line = [&](std::uint64_t pick) {
            return Json(event.list.lines[static_cast<std::size_t>(pick)]);
        };
        json.set("lines",
                 for_each_draw(drawing, [&](PickSpan picks) { return mapped(picks, line); }));
    }
    json.set("of", Json::digits(event.entries())).set("used", result.used - drawing.settled);
    if (drawing.supply.by_hand()) {
        json.set("left_over", drawing.supply.throws.digits.size() - result.used);
    }
    json.set("method", drawing.method());
    if (!drawing.is_exact()) json.set("exactly_uniform", false);
    if (drawing.terms.event.method == HashMethod::rfc3797) {
        json.set("key", rfc3797_key(drawing.supply.seed));
    }
    if (drawing.terms.has_beacon()) json.set("seed_checked", drawing.supply.is_checked);
    if (drawing.terms.promise) json.set("fingerprint", drawing.terms.fingerprint());
    return json;
}

Json announced_json(const CheckedEvent& event) {
    return with_announcement(event.terms(), Json::object({}));
}

Json cost_json(const CheckedEvent& event, const Estimate& cost) {
    const Json entropy = rounded_figure(cost.entropy, cost.entropy_estimated);
    const Json expected = rounded_figure(cost.expected, cost.expected_estimated);
    Json json = Json::object({{"outcomes", Json::exact(cost.outcomes)},
                              {"entropy", cost.outcomes ? entropy : Json()},
                              {"expected", event.terms().event.method ? Json() : expected}});
    if (cost.expected_exact) json.set("expected_exact", Json::exact(*cost.expected_exact));
    Json::Array estimated;
    if (cost.entropy_estimated) estimated.emplace_back("entropy");
    if (cost.expected_estimated) estimated.emplace_back("expected");
    if (!estimated.empty()) json.set("estimated", std::move(estimated));
    json.set("of", Json::digits(event.terms().design.entries)).set("method", cost.method);
    if (event.terms().by_swaps()) json.set("exactly_uniform", false);
    return json.set("fingerprint", event.fingerprint());
}

Json verification_json(const Verified& verified) {
    Json json = Json::object({{"valid", verified.undecided ? Json() : Json(verified.valid)}});
    if (!verified.valid) json.set("reason", verified.reason);
    if (!verified.event) return json.set("fingerprint_matched", verified.fingerprint_matched);
    if (verified.receipt) {
        json = with_replay(verified.receipt->drawing(), std::move(json));
        json.set("left_to_compare", verified.left_to_compare);
    } else {
        json = with_announcement(verified.event->terms(), std::move(json));
    }
    json.set("announced", verified.event->promise().has_value());
    json.set("fingerprint_matched", verified.fingerprint_matched)
        .set("seed_matched", verified.seed_matched);
    return json;
}

void write_picks(const Receipt& receipt, const std::function<void(std::string_view)>& write) {
    const Drawing& drawing = receipt.drawing();
    const Event& event = drawing.terms.event;
    if (!drawing.result.decided()) return;
    const char beside = event.listed() ? '\t' : ' ';
    const char between = event.times ? beside : '\n';
    const char* gives_to = event.listed() || !event.times ? " -> " : "->";
    std::string text;
    drawing.for_each_pick([&](const Pick& pick) {
        if (pick.place == 0 && pick.part == 0 && pick.draw > 0) text.back() = '\n';
        if (text.size() >= 1U << 16U) {
            write(text);
            text.clear();
        }
        if (pick.place == 0 && pick.part > 0 && event.verb == DrawVerb::groups) {
            text.append(event.times ? "|" : "").push_back(between);
        }
        if (event.verb == DrawVerb::match) text += event.entry(pick.place) + gives_to;
        append_name(text, event, pick.entry);
        for_each_detail(event, pick, [&](const std::string& detail) {
            if (!event.times && !detail.empty()) text += '\t' + detail;
        });
        text += between;
    });
    text.back() = '\n';
    write(text);
}

void write_picks_csv(const Receipt& receipt, std::ostream& out) {
    const Drawing& drawing = receipt.drawing();
    const DrawTerms& terms = drawing.terms;
    const Event& event = terms.event;
    const bool is_match = terms.event.verb == DrawVerb::match;
    const bool has_groups = terms.design.groups > 0;
    // Excel takes a file without this mark to be in the local encoding.
    bool is_plain = all_of(event.list.names, is_ascii);
    drawing.for_each_pick([&](const Pick& pick) {
        for_each_detail(event, pick, [&](const std::string& detail) {
            is_plain = is_plain && is_ascii(detail);
        });
    });
    if (!is_plain) out << "\uFEFF";
    if (terms.event.times) out << "draw,";
    out << (is_match ? "giver,receiver" : std::string(has_groups ? "group" : "place") + ",entry");
    out << (event.list.numbers.are_held() ? ",holder" : "")
        << (event.prizes.empty() ? "\n" : ",prize\n");

    const auto label = [&](const Pick& pick) {
        if (is_match) return escape_csv(event.entry(pick.place));
        if (has_groups) return std::to_string(pick.part + 1);
        if (pick.part > 0) return "reserve " + std::to_string(pick.place + 1);
        return terms.design.kind == Sampling::unordered ? std::string("winner")
                                                        : std::to_string(pick.place + 1);
    };
    drawing.for_each_pick([&](const Pick& pick) {
        if (event.times) out << pick.draw + 1 << ',';
        out << label(pick) << ',' << escape_csv(event.entry(pick.entry));
        for_each_detail(event, pick,
                        [&](const std::string& detail) { out << ',' << escape_csv(detail); });
        out << '\n';
    });
}

}  // namespace coinwise::draw
