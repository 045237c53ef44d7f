#include "draw/files/picks.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ostream>
#include <span>

#include "base/limits/common.hpp"
#include "base/numbers.hpp"
#include "text/escape.hpp"

namespace coinwise::draw {
namespace {

using PickSpan = std::span<const std::uint64_t>;

Json names_json(const Entries& entries, PickSpan picks) {
    Json::Array names;
    names.reserve(picks.size());
    for (const std::uint64_t pick : picks) names.emplace_back(entries.name(pick));
    return {std::move(names)};
}

Json groups_json(const DrawRequest& request, PickSpan picks) {
    Json::Array groups;
    for (const std::uint64_t size : request.design.group_sizes()) {
        groups.push_back(names_json(request.entries, picks.first(static_cast<std::size_t>(size))));
        picks = picks.subspan(static_cast<std::size_t>(size));
    }
    return {std::move(groups)};
}

Json pairs_json(const Entries& entries, PickSpan receivers) {
    Json::Array pairs;
    pairs.reserve(receivers.size());
    for (std::size_t giver = 0; giver < receivers.size(); ++giver) {
        pairs.emplace_back(Json::Array{entries.name(giver), entries.name(receivers[giver])});
    }
    return {std::move(pairs)};
}

/// part(the draw's picks), or with --times a list of that for each draw.
template <class Part>
Json for_each_draw(const Drawing& drawing, Part part) {
    const std::vector<std::uint64_t> standing = drawing.standing();
    const PickSpan all = standing;
    if (!drawing.request.options.times) return part(all);
    const auto each = static_cast<std::size_t>(drawing.request.design.picks);
    Json::Array draws;
    draws.reserve(all.size() / each);
    for (std::size_t start = 0; start < all.size(); start += each) {
        draws.push_back(part(all.subspan(start, each)));
    }
    return {std::move(draws)};
}

void require_short_names(const Drawing& drawing) {
    const Entries& entries = drawing.request.entries;
    if (!entries.listed()) return;
    std::uint64_t bytes = 0;
    for (const std::uint64_t pick : drawing.result.picks) {
        bytes += entries.names[static_cast<std::size_t>(pick)].size();
    }
    require_within(bytes, limits::text_bytes, "bytes of entries in JSON",
                   "print them as text on the command line");
}

/// As Entries::name, with no string made for each of millions.
void append_name(std::string& text, const Entries& entries, std::uint64_t entry) {
    if (entries.listed()) {
        text += entries.names[static_cast<std::size_t>(entry)];
        return;
    }
    std::array<char, 20> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + 20, entries.first + entry);
    text.append(digits.data(), static_cast<std::size_t>(end.ptr - digits.data()));
}

}  // namespace

void add_picks(const Drawing& drawing, Json& object) {
    require_short_names(drawing);
    const DrawRequest& request = drawing.request;
    const DrawVerb verb = request.options.verb;
    const auto winners = static_cast<std::size_t>(request.design.picks - request.options.reserves);
    constexpr std::array keys = {"chosen", "chosen", "groups", "pairs"};
    object.set(request.options.times ? "draws" : keys[static_cast<std::size_t>(verb)],
               for_each_draw(drawing, [&](PickSpan picks) {
                   if (verb == DrawVerb::match) return pairs_json(request.entries, picks);
                   return verb == DrawVerb::groups
                              ? groups_json(request, picks)
                              : names_json(request.entries, picks.first(winners));
               }));
    if (request.options.reserves > 0) {
        object.set("reserves", for_each_draw(drawing, [&](PickSpan picks) {
                       return names_json(request.entries, picks.subspan(winners));
                   }));
    }
    Json::Array replaced;
    for (const Replacement& one : drawing.result.replaced) {
        replaced.push_back(Json::object(
            {{"absent", request.entries.name(one.absent)}, {"by", request.entries.name(one.by)}}));
    }
    if (!replaced.empty()) object.set("replaced", std::move(replaced));
}

Json drawing_json(const Drawing& drawing, bool secret) {
    const Entries& entries = drawing.request.entries;
    const Selection& result = drawing.result;
    Json json = Json::object({});
    if (!result.decided()) json.set("needs_more", result.needs_more);
    const bool shown = result.decided() && !secret;
    if (shown) add_picks(drawing, json);
    if (shown && entries.kept > 0 && !entries.lines.empty()) {
        json.set("lines", for_each_draw(drawing, [&](PickSpan picks) {
                     Json::Array lines;
                     for (const std::uint64_t pick : picks) {
                         lines.emplace_back(entries.lines[static_cast<std::size_t>(pick)]);
                     }
                     return Json(std::move(lines));
                 }));
    }
    json.set("of", std::to_string(entries.count)).set("used", result.used - drawing.chance.settled);
    if (drawing.chance.by_hand()) json.set("left_over", drawing.chance.throws.size() - result.used);
    json.set("method", drawing.request.method(drawing.chance.by_hand()));
    if (!drawing.request.is_exact()) json.set("exactly_uniform", false);
    if (drawing.request.options.hash == HashMethod::rfc3797) {
        json.set("key", rfc3797_key(drawing.chance.seed));
    }
    if (drawing.request.has_beacon()) json.set("seed_checked", drawing.chance.is_checked);
    if (drawing.request.options.announced) json.set("fingerprint", drawing.request.fingerprint());
    return json;
}

void write_picks(const Drawing& drawing, const std::function<void(std::string_view)>& write) {
    const DrawRequest& request = drawing.request;
    const Entries& entries = request.entries;
    const bool one_line = request.options.times.has_value();
    const char beside = entries.listed() ? '\t' : ' ';
    const char between = one_line ? beside : '\n';
    if (!drawing.result.decided()) return;
    // A copy of twenty million picks would be felt.
    const std::vector<std::uint64_t> standing =
        drawing.result.replaced.empty() ? std::vector<std::uint64_t>() : drawing.standing();
    const PickSpan picks = standing.empty() ? drawing.result.picks : standing;
    const std::vector<std::uint64_t> parts = drawing.part_sizes();
    const bool is_match = request.options.verb == DrawVerb::match;

    const char* gives_to = entries.listed() || !one_line ? " -> " : "->";

    std::string text;
    const auto add = [&](std::uint64_t pick) {
        if (text.size() >= 1U << 16U) {
            write(text);
            text.clear();
        }
        append_name(text, entries, pick);
        text += between;
    };
    for (auto pick = picks.begin(); pick != picks.end();) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (part > 0 && request.design.groups > 0) {
                text.append(one_line ? "|" : "").push_back(between);
            }
            for (std::uint64_t i = 0; i < parts[part]; ++i) {
                if (is_match) {
                    text += entries.name(i) + gives_to;
                }
                add(*pick++);
            }
        }
        text.back() = '\n';
    }
    write(text);
}

void write_picks_csv(const Drawing& drawing, std::ostream& out) {
    const DrawRequest& request = drawing.request;
    const Entries& entries = request.entries;
    const bool is_match = request.options.verb == DrawVerb::match;
    const bool has_groups = request.design.groups > 0;
    // Excel takes a file without this mark to be in the local encoding.
    const auto is_wide = [](const std::string& name) {
        return std::any_of(name.begin(), name.end(), [](char c) { return (c & 0x80) != 0; });
    };
    if (std::any_of(entries.names.begin(), entries.names.end(), is_wide)) out << "\uFEFF";
    if (request.options.times) out << "draw,";
    out << (is_match ? "giver,receiver\n"
                     : std::string(has_groups ? "group" : "place") + ",entry\n");

    const std::vector<std::uint64_t> picks = drawing.standing();
    const std::vector<std::uint64_t> parts = drawing.part_sizes();
    const auto label = [&](std::size_t part, std::uint64_t place) {
        if (is_match) return escape_csv(entries.name(place));
        if (has_groups) return std::to_string(part + 1);
        if (part > 0) return "reserve " + std::to_string(place + 1);
        return request.design.kind == Sampling::unordered ? std::string("winner")
                                                          : std::to_string(place + 1);
    };
    auto pick = picks.begin();
    for (std::uint64_t draw = 1; pick != picks.end(); ++draw) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (std::uint64_t place = 0; place < parts[part]; ++place) {
                if (request.options.times) out << draw << ',';
                out << label(part, place) << ',' << escape_csv(entries.name(*pick++)) << '\n';
            }
        }
    }
}

}  // namespace coinwise::draw
