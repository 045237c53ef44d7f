#include "draw/sample/design.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include "base/limits/draw.hpp"
#include "base/text.hpp"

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
    if (groups == 0) return {};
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
    if (design.kind != Sampling::with_replacement && design.picks > candidates) {
        throw Error(fmt::format("cannot draw {} from {}; draw {} at most, or allow repeats",
                                with_commas(design.picks), available, with_commas(candidates)));
    }
    if (design.kind == Sampling::groups && (design.groups == 0 || design.groups > design.entries)) {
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

namespace {

/// Calls step(times, over) for fractions, none below 1, whose product is the number of outcomes and
/// is whole after every step. Stops, and returns false, when a step does.
template <class Step>
bool for_each_factor(const Design& design, Step step) {
    const auto subsets = [&](std::uint64_t k, std::uint64_t n) {
        for (std::uint64_t i = 0; i < std::min(k, n - k); ++i) {
            if (!step(n - i, i + 1)) return false;
        }
        return true;
    };
    std::uint64_t left = design.candidates();
    if (design.kind == Sampling::unordered) return subsets(design.picks, left);
    if (design.kind == Sampling::groups) {
        for (const std::uint64_t size : design.group_sizes()) {
            if (!subsets(size, left)) return false;
            left -= size;
        }
        return true;
    }
    for (std::uint64_t i = 0; i < design.picks; ++i) {
        if (!step(design.kind == Sampling::ordered ? left - i : left, 1)) return false;
    }
    return true;
}

}  // namespace

std::optional<BigInt> count_outcomes(const Design& design, unsigned bits) {
    BigInt outcomes = 1;
    const bool fits = for_each_factor(design, [&](std::uint64_t times, std::uint64_t over) {
        outcomes *= times;
        if (over > 1) outcomes /= over;
        return msb(outcomes) < bits;
    });
    return fits ? std::optional(outcomes) : std::nullopt;
}

double log2_outcomes(const Design& design) {
    double mantissa = 1;
    double exponent = 0;
    for_each_factor(design, [&](std::uint64_t times, std::uint64_t over) {
        int shift = 0;
        mantissa =
            std::frexp(mantissa * static_cast<double>(times) / static_cast<double>(over), &shift);
        exponent += shift;
        return true;
    });
    return exponent + portable_log2(mantissa);
}

// ln x = 2 (t + t^3 / 3 + t^5 / 5 + ...) with t = (x - 1) / (x + 1), which is under 1/3 on [1, 2).
double portable_log2(double number) {
    int exponent = 0;
    const double x = 2 * std::frexp(number, &exponent);
    const double t = (x - 1) / (x + 1);
    double series = 0;
    for (int odd = 35; odd > 0; odd -= 2) series = series * t * t + 1.0 / odd;
    return exponent - 1 + 2 * t * series * std::numbers::log2e;
}

}  // namespace coinwise::draw
