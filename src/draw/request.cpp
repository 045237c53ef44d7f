#include "draw/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/chance.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {
namespace {

Sampling kind_of(const DrawOptions& options, bool weighted) {
    if (options.verb == DrawVerb::groups) return Sampling::groups;
    if (options.with_replacement) return Sampling::with_replacement;
    const bool ordered = options.verb != DrawVerb::choose || options.ordered || weighted ||
                         options.reserves > 0 || options.hash;
    return ordered ? Sampling::ordered : Sampling::unordered;
}

void refuse_clashes(const DrawOptions& options, const Design& design) {
    using Setting = std::pair<bool, std::string>;
    const auto refuse = [](const Setting& one, std::initializer_list<Setting> others) {
        for (const auto& [is_given, other] : others) {
            if (!one.first || !is_given) continue;
            throw Error(fmt::format("{} does not go with {}; leave one out", other, one.second));
        }
    };
    const Setting repeats{options.with_replacement, mention(option::with_replacement)};
    const Setting reserves{options.reserves > 0, mention(option::reserves)};
    const Setting procedure{options.procedure.has_value(), mention(option::procedure)};
    const Setting weights{design.weighted(), mention(option::weights)};
    const Setting hash{options.hash.has_value(), mention(option::method)};
    const Setting biased{options.biased, mention(option::biased)};
    refuse({options.verb != DrawVerb::choose, "a draw of the whole list"},
           {repeats, reserves, procedure});
    refuse({options.verb == DrawVerb::groups, "groups"}, {weights, hash});
    refuse({options.verb == DrawVerb::match, "a match"}, {weights, hash});
    refuse({options.verb < DrawVerb::groups, "a choice or a shuffle"},
           {{!options.rules.empty(), mention(option::rules)}});
    refuse({options.verb == DrawVerb::groups, "groups"},
           {{options.rules.one_circle, mention(option::one_circle)}});
    refuse({options.announced.has_value(), mention(option::announce)}, {hash});
    refuse({options.announced && options.announced->is_seed(), "a public seed"}, {biased});
    refuse(hash, {weights, {options.times.has_value(), mention(option::times)}, biased, procedure});
    refuse({options.hash == HashMethod::rfc3797, mention(option::method, "rfc3797")}, {repeats});
    refuse(procedure, {biased});
    refuse({procedure.first, procedure.second + ", which finds a set in no order"},
           {{options.ordered, mention(option::ordered)}, repeats, weights, reserves});
}

/// The lists for passphrases have a thousand words or more, nearly all of small letters alone.
bool is_word_list(const std::vector<std::string>& entries) {
    const auto is_word = [](const std::string& entry) {
        return std::all_of(entry.begin(), entry.end(),
                           [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; });
    };
    return entries.size() >= 1'000 &&
           std::count_if(entries.begin(), entries.begin() + 1'000, is_word) >= 750;
}

}  // namespace

DrawRequest::DrawRequest(Entries from, DrawOptions asked)
    : entries(std::move(from)), options(std::move(asked)) {
    design.entries = entries.count;
    design.tickets = entries.weights.tickets();
    design.kind = kind_of(options, design.weighted());
    design.picks =
        options.verb == DrawVerb::choose ? options.count + options.reserves : design.entries;
    design.groups = options.verb == DrawVerb::groups ? options.count : 0;
    design.times = options.times.value_or(1);
    design.biased = options.biased;

    refuse_clashes(options, design);
    if (options.verb == DrawVerb::shuffle && design.candidates() < design.entries) {
        const auto entry = static_cast<std::size_t>(
            std::find(design.tickets.begin(), design.tickets.end(), 0) - design.tickets.begin());
        fail_at(entries.file, entries.lines.empty() ? 0 : entries.lines[entry],
                in_quotes(entries.name(entry)) +
                    " has weight 0, and so no place in a shuffle; remove it or give it weight");
    }
    if (options.reserves > 0 && design.kind != Sampling::with_replacement &&
        options.count <= design.candidates() && design.picks > design.candidates()) {
        throw Error(fmt::format("the winners leave only {} for reserves; ask for fewer of either",
                                counted(design.candidates() - options.count, "entry", "entries")));
    }
    validate(design);
    if (options.verb == DrawVerb::match) {
        arrangements = arrangements_of(options.rules, entries, {});
    } else if (!options.rules.empty()) {
        arrangements = arrangements_of(options.rules, entries, design.group_sizes());
    }
    if (options.hash) {
        require_within(design.picks, limits::hashed_entries, "entries to draw by a hash method");
    }
    if (options.hash == HashMethod::rfc3797) {
        require_within(design.entries, limits::rfc3797_entries, "entries for RFC 3797",
                       "use " + mention(option::method, "rivest"));
    }
}

std::string DrawRequest::method(bool by_hand) const {
    if (options.hash) return std::string(option::method.word(*options.hash));
    std::string name(is_seeded() ? "seeded-" : "");
    if (design.biased) name += "biased-";
    if (options.procedure) return name + "procedure";
    if (arrangements) return name.append(arrangements->method());
    constexpr std::array names = {"rank", "interval", "pool"};
    return name + names[static_cast<std::size_t>(method_for(design, by_hand))];
}

bool DrawRequest::is_secret() const {
    return options.verb == DrawVerb::match || options.with_replacement ||
           is_word_list(entries.names);
}

void DrawRequest::require_recordable(bool receipt) const {
    require_within(design.picks * design.times, limits::recorded_entries,
                   "entries drawn for JSON or a receipt", "print them as text on the command line");
    if (receipt) {
        require_within(entries.names.size(), limits::recorded_entries, "entries in a receipt",
                       "draw row numbers with " + mention(option::of) + " instead");
    }
}

}  // namespace coinwise::draw
