#include "draw/event/drawing.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/text.hpp"
#include "draw/event/beacon.hpp"
#include "draw/options.hpp"
#include "draw/sample/rank.hpp"
#include "draw/sample/ticket_line.hpp"

namespace coinwise::draw {
namespace {

/// Throws for a procedure. From bytes, each is a draw of one face by the rank method.
struct ProcedureThrows {
    /// Adds up to `count` more. False if there was none to add.
    bool read(std::size_t count) {
        const std::size_t before = faces.size();
        try {
            while (faces.size() < before + count) {
                faces.push_back(static_cast<std::uint32_t>(read_rank(one_face, source, 0)));
                used_after.push_back(source.used());
            }
        } catch (const OutOfThrows&) {
            return faces.size() > before;
        }
        return true;
    }

    Source source;
    const by_hand::Procedure& procedure;
    Ranker one_face{procedure.sides(), source.faces()};
    std::vector<std::uint32_t> faces{};
    std::vector<std::uint64_t> used_after = {0};  // of the source, after 0, 1, 2... faces
};

Selection by_procedure(const DrawTerms& terms, Supply& supply) {
    const by_hand::Procedure& procedure = terms.procedure->procedure;
    ProcedureThrows throws{supply.source(), procedure};
    Selection result;
    std::size_t followed = 0;
    for (std::uint64_t done = 0; done < terms.design.times;) {
        const auto rest = std::span(throws.faces).subspan(followed);
        const by_hand::Trail progress = follow(procedure, rest);
        if (progress.chosen) {
            for (const std::uint32_t number : *progress.chosen) result.picks.push_back(number - 1);
            followed += progress.used;
            ++done;
            continue;
        }
        require_progress(rest.size());
        if (!throws.read(rest.size() + 64)) {
            const std::uint64_t later =
                (terms.design.times - done - 1) * follow(procedure, {}).needs_more;
            return {.used = throws.source.used(), .needs_more = progress.needs_more + later};
        }
    }
    result.used = throws.used_after[followed];
    return result;
}

bool is_as_announced(const Supply& supply, const std::optional<Promise>& promise) {
    if (!promise) return supply.origin != Origin::public_seed;
    if (promise->is_seed()) return supply.origin == Origin::public_seed;
    return supply.by_hand() && supply.throws.die == promise->die;
}

Selection first_draw(const DrawTerms& terms, Supply& supply) {
    const Design& design = terms.design;
    if (terms.event.method) return {.picks = hash_picks(terms, design.picks, supply.seed)};
    if (terms.procedure) return by_procedure(terms, supply);
    Source source = supply.source();
    if (terms.arrangements) {
        return terms.arrangements->draw(design.times, design.biased, source);
    }
    if (terms.event.once_each) return draw_from_hat(terms.event.list.numbers, design, source);
    return perform(design, method_for(design, supply.by_hand()), source);
}

/// One entry outside `drawn`, which ascends. Its `used` counts from the first throw of all.
Selection draw_another(const DrawTerms& terms, const std::vector<std::uint64_t>& drawn,
                       Supply& supply, std::uint64_t used) {
    const Design& whole = terms.design;
    Design design{.kind = Sampling::ordered,
                  .entries = whole.entries,
                  .picks = 1,
                  .tickets = whole.tickets,
                  .biased = whole.biased};
    for (const std::uint64_t entry : drawn) {
        if (whole.weighted()) {
            design.tickets[static_cast<std::size_t>(entry)] = 0;
        } else {
            --design.entries;
        }
    }
    // A receipt clears the unused bits of its last byte, so those must never be read later.
    const std::uint64_t start = supply.by_hand() ? used : (used + 7) / 8 * 8;
    Source source = supply.source();
    while (source.used() < start && source.next()) {
    }
    Selection one = terms.event.once_each
                        ? draw_from_hat(terms.event.list.numbers, design, source, drawn)
                        : perform(design, method_for(design, true), source);
    one.used = one.used == 0 ? used : start + one.used;
    if (!one.decided() || whole.weighted() || terms.event.once_each) return one;
    for (const std::uint64_t entry : drawn) one.picks[0] += entry <= one.picks[0] ? 1 : 0;
    return one;
}

/// Adds to a decided result the next reserve, or an entry drawn by the throws that follow those it
/// has used. Throws Error unless `absent` is a winner as things stand.
void replace(std::uint64_t absent, Drawing& drawing) {
    const DrawTerms& terms = drawing.terms;
    Selection& result = drawing.result;
    terms.require_replaceable();
    const std::vector<std::uint64_t> standing = drawing.standing();
    const auto reserves = standing.begin() + static_cast<std::ptrdiff_t>(terms.event.count);
    if (std::find(standing.begin(), reserves, absent) == reserves) {
        throw Error(in_quotes(terms.event.entry(absent)) + " is not a winner");
    }
    if (reserves != standing.end()) {
        result.replaced.push_back({absent, *reserves, result.used});
        return;
    }

    std::vector<std::uint64_t> drawn = standing;
    for (const Replacement& earlier : result.replaced) drawn.push_back(earlier.absent);
    std::sort(drawn.begin(), drawn.end());
    if (drawn.size() == terms.candidates()) {
        throw Error("every entry has been drawn, so none is left to replace " +
                    in_quotes(terms.event.entry(absent)));
    }
    if (terms.event.method) {
        result.replaced.push_back(
            {absent, hash_picks(terms, drawn.size() + 1, drawing.supply.seed).back()});
        return;
    }
    const Selection one = draw_another(terms, drawn, drawing.supply, result.used);
    if (one.decided()) result.replaced.push_back({absent, one.picks.front(), result.used});
    result.used = one.used;
    result.needs_more = one.needs_more;
}

}  // namespace

std::string_view Supply::unit() const {
    if (!by_hand()) return "bit";
    return throws.die ? "roll" : "flip";
}

Source Supply::source() {
    if (by_hand()) {
        return Source::digits(throws.faces(), [this, next = std::size_t{0}]() mutable {
            std::vector<std::uint32_t>& digits = throws.digits;
            if (next == digits.size() && more_throws != nullptr) {
                if (const auto fresh = more_throws->next()) digits.push_back(*fresh);
            }
            return next < digits.size() ? std::optional(digits[next++]) : std::nullopt;
        });
    }
    return Source::bytes([this, next = std::size_t{0}](char* out, std::size_t size) mutable {
        if (next == bytes.size() && more_bytes) bytes.append(out, more_bytes(out, size));
        const std::size_t copied = bytes.copy(out, size, next);
        next += copied;
        return copied;
    });
}

std::string Supply::first_bytes(std::uint64_t bits) const {
    std::string used = bytes.substr(0, static_cast<std::size_t>((bits + 7) / 8));
    if (bits % 8 != 0) used.back() = static_cast<char>(used.back() & (0xFF00 >> bits % 8));
    return used;
}

Supply public_supply(const DrawTerms& terms, std::string_view seed, std::string signature) {
    Supply supply{.origin = Origin::public_seed, .seed = plain_seed(seed)};
    if (terms.has_beacon()) {
        supply.is_checked = check_beacon(*terms.promise->round, supply.seed, signature);
        supply.signature = std::move(signature);
    }
    supply.more_bytes = seed_bytes(terms.fingerprint(), supply.seed);
    return supply;
}

std::vector<std::uint64_t> hash_picks(const DrawTerms& terms, std::uint64_t count,
                                      std::string_view seed, const HashListener& listener) {
    const Design& design = terms.design;
    if (terms.event.method == HashMethod::rfc3797) {
        return rfc3797(count, design.entries, seed, listener);
    }
    return rivest(count, design.entries, terms.event.with_replacement, seed, listener);
}

Selection draw_from_hat(const NumberRuns& tickets, const Design& design, Source& source,
                        std::span<const std::uint64_t> drawn) {
    const std::vector<NumberRuns::Run>& runs = tickets.runs();
    std::map<std::string_view, std::vector<std::size_t>> held;  // each holder's runs
    for (std::size_t run = 0; run < runs.size(); ++run) held[runs[run].holder].push_back(run);
    TicketLine<std::uint64_t> hat(mapped(runs, &NumberRuns::Run::size));
    const auto set_holder = [&](std::uint64_t place, bool is_in) {
        for (const std::size_t run : held.at(tickets.run_at(place).holder)) {
            hat.set(run, is_in ? runs[run].size() : 0);
        }
    };
    for (const std::uint64_t place : drawn) set_holder(place, false);
    return select(design.biased, source, [&](Source& fair) {
        std::vector<std::uint64_t> picks;
        while (picks.size() < design.picks * design.times) {
            const auto rank =
                static_cast<std::uint64_t>(read_rank(Ranker(hat.total(), fair.faces()), fair, 0));
            const auto stretch = hat.find(rank);
            set_holder(picks.emplace_back(runs[stretch.owner].place + rank - stretch.start), false);
            if (picks.size() % design.picks != 0) continue;
            for (const std::uint64_t won :
                 std::span(picks).last(static_cast<std::size_t>(design.picks))) {
                set_holder(won, true);
            }
        }
        return picks;
    });
}

void Drawing::carry_out() {
    if (terms.event.method.has_value() != (supply.origin == Origin::seed)) {
        throw Error(mention(option::method) + " and " + mention(option::seed) +
                    " go together; give both or neither");
    }
    if (!is_as_announced(supply, terms.promise)) {
        throw Error("the source is not the one that was announced");
    }
    if (terms.procedure && supply.by_hand() &&
        supply.throws.faces() != terms.procedure->procedure.sides()) {
        throw Error("the procedure is for another die than the throws");
    }
    result = first_draw(terms, supply);
    for (const std::uint64_t winner : absent) {
        if (result.decided()) replace(winner, *this);
    }
}

std::vector<std::uint64_t> Drawing::standing() const {
    std::vector<std::uint64_t> picks = result.picks;
    for (const Replacement& one : result.replaced) {
        std::erase(picks, one.by);  // if it was a reserve
        *std::find(picks.begin(), picks.end(), one.absent) = one.by;
    }
    return picks;
}

std::vector<std::uint64_t> Drawing::part_sizes() const {
    if (terms.design.groups > 0) return terms.design.group_sizes();
    const std::uint64_t reserves = terms.event.reserves;
    const std::uint64_t winners = terms.design.picks - reserves;
    if (reserves <= result.replaced.size()) return {winners};
    return {winners, reserves - result.replaced.size()};
}

std::vector<std::uint32_t> Drawing::procedure_throws() const {
    if (supply.by_hand()) return supply.throws.digits;
    Supply recorded{.origin = supply.origin, .bytes = supply.bytes};
    ProcedureThrows throws{recorded.source(), terms.procedure->procedure};
    while (throws.source.used() < result.used && throws.read(1)) {
    }
    return throws.faces;
}

}  // namespace coinwise::draw
