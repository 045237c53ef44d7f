#include "draw/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "draw/outcomes.hpp"

namespace coinwise::draw {
namespace {

bool tickets_fit_pool(const Design& design) {
    return design.total_tickets() >> 64U == 0;
}

}  // namespace

Uint128 Design::total_tickets() const {
    return std::accumulate(tickets.begin(), tickets.end(), Uint128{0});
}

std::uint64_t Design::candidates() const {
    return entries - std::count(tickets.begin(), tickets.end(), 0);
}

std::vector<std::uint64_t> Design::group_sizes() const {
    std::vector<std::uint64_t> sizes(static_cast<std::size_t>(groups), entries / groups);
    std::fill_n(sizes.begin(), entries % groups, entries / groups + 1);
    return sizes;
}

void validate(const Design& design) {
    const std::uint64_t candidates = design.candidates();
    const std::string available = counted(candidates, "entry", "entries") +
                                  (design.weighted() ? " with a weight above 0" : "");
    if (candidates == 0) throw Error("there are " + available + "; give at least one");
    if (design.picks == 0 || design.times == 0) {
        throw Error("that draws nothing; ask for 1 or more");
    }
    if (design.kind != Kind::with_replacement && design.picks > candidates) {
        throw Error(fmt::format("cannot draw {} from {}; draw {} at most, or allow repeats",
                                with_commas(design.picks), available, with_commas(candidates)));
    }
    if (design.kind == Kind::groups && (design.groups == 0 || design.groups > design.entries)) {
        throw Error(fmt::format("cannot make {} of {}; ask for 1 to {}",
                                counted(design.groups, "group"), available,
                                with_commas(candidates)));
    }
    for (const std::uint64_t drawn : {design.picks, design.times, design.picks * design.times}) {
        require_within(drawn, limits::drawn_entries, "entries to draw", "draw fewer at a time");
    }
    if (!tickets_fit_pool(design)) {
        require_within(design.picks, limits::interval_winners, "winners by such long weights",
                       "round the weights until their sum has 19 digits at most");
    }
}

Method method_for(const Design& design, bool by_hand) {
    const bool repeated = design.times > 1 && !by_hand;
    if (design.weighted()) {
        const bool large = design.picks > limits::interval_winners;
        return (repeated || large) && tickets_fit_pool(design) ? Method::pool : Method::interval;
    }
    return !repeated && count_outcomes(design, rank_bits) ? Method::rank : Method::pool;
}

}  // namespace coinwise::draw
