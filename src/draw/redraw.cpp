#include "draw/redraw.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace coinwise::draw {
namespace {

/// One entry outside `drawn`, which ascends. Its `used` counts from the first throw of all.
Selection draw_another(const Design& whole, const std::vector<std::uint64_t>& drawn, Chance& chance,
                       std::uint64_t used) {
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
    const std::uint64_t start = chance.by_hand() ? used : (used + 7) / 8 * 8;
    Source source = source_of(chance);
    while (source.used() < start && source.next()) {
    }
    Selection one = perform(design, method_for(design, true), source);
    one.used = one.used == 0 ? used : start + one.used;
    if (!one.decided() || whole.weighted()) return one;
    for (const std::uint64_t entry : drawn) one.picks[0] += entry <= one.picks[0] ? 1 : 0;
    return one;
}

}  // namespace

bool is_replaceable(const DrawOptions& options) {
    return options.verb == DrawVerb::choose && !options.with_replacement && !options.times;
}

void require_replaceable(const DrawRequest& request) {
    if (!is_replaceable(request.options)) {
        throw Error(
            "only a single choice of different winners can have one replaced; this draw must be "
            "made again whole");
    }
}

void replace(std::uint64_t absent, const DrawRequest& request, Chance& chance, Selection& result) {
    require_replaceable(request);
    const std::vector<std::uint64_t> standing = Drawing{request, chance, result}.standing();
    const auto reserves = standing.begin() + static_cast<std::ptrdiff_t>(request.options.count);
    if (std::find(standing.begin(), reserves, absent) == reserves) {
        throw Error(in_quotes(request.entries.name(absent)) + " is not a winner");
    }
    if (reserves != standing.end()) {
        result.replaced.push_back({absent, *reserves, result.used});
        return;
    }

    std::vector<std::uint64_t> drawn = standing;
    for (const Replacement& earlier : result.replaced) drawn.push_back(earlier.absent);
    std::sort(drawn.begin(), drawn.end());
    if (drawn.size() == request.design.candidates()) {
        throw Error("every entry has been drawn, so none is left to replace " +
                    in_quotes(request.entries.name(absent)));
    }
    if (request.options.hash) {
        result.replaced.push_back(
            {absent, hash_picks(request, drawn.size() + 1, chance.seed).back()});
        return;
    }
    const Selection one = draw_another(request.design, drawn, chance, result.used);
    if (one.decided()) result.replaced.push_back({absent, one.picks.front(), result.used});
    result.used = one.used;
    result.needs_more = one.needs_more;
}

}  // namespace coinwise::draw
