// What a draw will take, before any throw is made. Estimates come from trial draws with fair throws
// from a fixed seed.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/by_hand/check.hpp"
#include "draw/event/drawing.hpp"
#include "draw/sample/interval.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw {
namespace {

constexpr unsigned longest_count_bits = 1U << 18U;
constexpr std::size_t longest_fraction = 80;

std::string outcomes_text(const Design& design) {
    const double bits = log2_outcomes(design);
    if (bits < longest_count_bits) return count_outcomes(design, longest_count_bits + 1)->str();
    const double digits = bits / portable_log2(10);
    const double beyond_whole = (digits - std::floor(digits)) * portable_log2(10);
    int leading = 1000;
    while (leading < 9999 && portable_log2((leading + 0.5) / 1000) < beyond_whole) ++leading;
    return fmt::format("{}.{:03}e+{:.0f}", leading / 1000, leading % 1000, std::floor(digits));
}

struct Holding {
    Uint128 tickets = 0;
    double weighted_log = 0;  // w log w, for w tickets
};

/// The entropy of weighted winners in bits, over every order in which they can come. With W tickets
/// in the line and S the sum of w log w over the entries, the next winner's is log W - S / W.
double winner_entropy(std::vector<Holding>& entries, std::uint64_t winners) {
    Uint128 whole = 0;
    double sum = 0;
    for (const Holding& entry : entries) {
        whole += entry.tickets;
        sum += entry.weighted_log;
    }
    const auto total = static_cast<double>(whole);
    double bits = std::max(0.0, portable_log2(total) - sum / total);
    for (std::size_t i = 0; winners > 1 && i < entries.size(); ++i) {
        if (entries[i].tickets == 0) continue;
        const Holding winner = std::exchange(entries[i], {});
        bits += static_cast<double>(winner.tickets) / total * winner_entropy(entries, winners - 1);
        entries[i] = winner;
    }
    return bits;
}

/// The average of -log2(the chance of the result) over trial draws.
double estimate_winner_entropy(Design design) {
    design.biased = false;
    design.times = (design.total_tickets() >> 64U == 0 ? 200'000 : 5'000) / design.picks + 1;
    Source source = trial_throws(2);
    const Selection trials = perform(design, method_for(design, false), source);
    const Uint128 total = design.total_tickets();
    Uint128 left = 0;
    double bits = 0;
    for (std::size_t i = 0; i < trials.picks.size(); ++i) {
        if (i % design.picks == 0) left = total;
        const Uint128 won = design.tickets[static_cast<std::size_t>(trials.picks[i])];
        bits += portable_log2(static_cast<double>(left) / static_cast<double>(won));
        left -= won;
    }
    return bits / static_cast<double>(design.times);
}

double estimate_throws(Design design, Method method, std::uint32_t faces, double entropy) {
    const std::uint64_t throws_to_try = design.biased ? 100'000 / faces : 100'000;
    const std::uint64_t trials = std::max<std::uint64_t>(
        1, throws_to_try / (static_cast<std::uint64_t>(entropy) + design.picks * design.times + 2));
    Source source = trial_throws(faces);
    if (method == Method::interval && !design.biased) {  // draws are independent: lay the line once
        const std::uint64_t times = design.times;
        design.times = std::min(times * trials, throws_to_try / design.picks);
        return static_cast<double>(perform(design, method, source).used * times) /
               static_cast<double>(design.times);
    }
    const std::uint64_t runs =
        std::min<std::uint64_t>(trials, 20'000'000 / (design.tickets.size() + 1) + 1);
    for (std::uint64_t run = 0; run < runs; ++run) perform(design, method, source);
    return static_cast<double>(source.used()) / static_cast<double>(runs);
}

/// The expected throws for one winner. After j throws the line is cut into b^j cells, and those
/// with a boundary between owners inside them are undecided. By j = log2 W no two boundaries share
/// a cell, and none that is still inside a cell will ever leave, so the rest is a geometric series.
Fraction interval_throws(const Design& design, std::uint32_t faces) {
    struct Boundary {
        Uint128 offset;    // within its cell, in W-ths of a cell
        bool shares_cell;  // with the boundary before it
    };
    const Uint128 total = design.total_tickets();
    std::vector<Boundary> inside;
    Uint128 start = 0;
    for (const Uint128 tickets : design.tickets) {
        if (tickets > 0 && start > 0) inside.push_back({start, !inside.empty()});
        start += tickets;
    }
    Fraction expected = 0;
    BigInt cells = 1;
    for (Uint128 halved = total; halved > 0; halved /= 2, cells *= faces) {
        std::uint64_t undecided = 0;
        std::size_t kept = 0;
        std::optional<Uint128> last_face;  // of the last boundary kept from the present cell
        for (const Boundary boundary : inside) {
            if (!boundary.shares_cell) {
                ++undecided;
                last_face.reset();
            }
            const Uint128 face = boundary.offset * faces / total;
            const Uint128 offset = boundary.offset * faces - face * total;
            if (offset == 0) continue;
            inside[kept++] = {offset, last_face == face};
            last_face = face;
        }
        inside.resize(kept);
        expected += Fraction(BigInt(undecided), cells);
    }
    return expected + Fraction(BigInt(inside.size()) * faces, cells * (faces - 1));
}

/// From a fraction, which is either `exact` or all but.
void expect(Estimate& cost, const Fraction& throws, bool exact) {
    cost.expected =
        std::ldexp(static_cast<double>((numerator(throws) << 64U) / denominator(throws)), -64);
    if (exact && to_string(throws).size() <= longest_fraction) {
        cost.expected_exact = to_string(throws);
    }
}

/// The outcomes and the entropy alone.
Estimate least_cost(const Design& design, std::uint32_t faces) {
    Estimate cost{.outcomes = outcomes_text(design)};
    double bits = log2_outcomes(design);
    if (design.weighted()) {
        const auto picks = static_cast<double>(design.picks);
        const double log2_steps = picks * portable_log2(static_cast<double>(design.entries));
        std::vector<Holding> entries = mapped(design.tickets, [](Uint128 tickets) {
            const auto weight = static_cast<double>(tickets);
            return Holding{tickets, tickets == 0 ? 0 : weight * portable_log2(weight)};
        });
        if (design.kind == Sampling::with_replacement || design.picks == 1) {
            bits = picks * winner_entropy(entries, 1);
        } else if (log2_steps <= 25) {
            bits = winner_entropy(entries, design.picks);
        } else {
            bits = estimate_winner_entropy(design);
            cost.entropy_estimated = true;
        }
    }
    cost.entropy = bits * static_cast<double>(design.times) / portable_log2(faces);
    return cost;
}

Estimate cost_under_rules(const Design& design, const Arrangements& allowed, std::uint32_t faces) {
    const auto times = static_cast<double>(design.times);
    Estimate cost{.expected_estimated = true};
    if (const auto count = allowed.count()) {
        const unsigned dropped = std::max(static_cast<unsigned>(msb(*count)), 52U) - 52;
        cost.outcomes = count->str();
        cost.entropy = (dropped + portable_log2(static_cast<double>(*count >> dropped))) * times /
                       portable_log2(faces);
    }
    const unsigned trials = design.entries <= 12 ? 1000 : 4;
    Source throws = trial_throws(faces);
    for (unsigned trial = 0; trial < trials; ++trial) allowed.draw(1, design.biased, throws);
    cost.expected = std::max(cost.entropy, static_cast<double>(throws.used()) / trials * times);
    return cost;
}

Estimate cost_of_hat(const NumberRuns& tickets, Design design, std::uint32_t faces) {
    const auto times = static_cast<double>(std::exchange(design.times, 2'000 / design.picks + 1));
    Source throws = trial_throws(faces);
    const auto used = static_cast<double>(draw_from_hat(tickets, design, throws).used);
    return {.expected = used / static_cast<double>(design.times) * times,
            .expected_estimated = true};
}

}  // namespace

Estimate cost_of(const Design& design, Method method, std::uint32_t faces) {
    Estimate cost = least_cost(design, faces);
    if (design.biased || method == Method::pool ||
        (method == Method::interval && design.picks > 1)) {
        cost.expected = estimate_throws(design, method, faces, cost.entropy);
        cost.expected_estimated = true;
        return cost;
    }
    const BigInt outcomes = count_outcomes(design, rank_bits).value();
    const std::optional<Fraction> exact =
        method == Method::rank ? exact_optimum(outcomes, faces) : interval_throws(design, faces);
    expect(cost, (exact ? *exact : optimum_within(outcomes, faces, 18)) * design.times,
           exact.has_value());
    return cost;
}

Estimate cost_of(const DrawTerms& terms, std::optional<std::uint32_t> die, bool by_hand) {
    const Design& design = terms.design;
    if (terms.procedure && terms.procedure->procedure.sides() > 2) {
        die = terms.procedure->procedure.sides();
    }
    const std::uint32_t faces = die.value_or(2);
    Estimate cost;
    if (terms.arrangements) {
        cost = cost_under_rules(design, *terms.arrangements, faces);
    } else if (terms.event.once_each) {
        cost = cost_of_hat(terms.event.list.numbers, design, faces);
    } else if (terms.event.method || terms.procedure) {
        cost = least_cost(design, faces);
    } else {
        cost = cost_of(design, method_for(design, by_hand), faces);
    }
    if (terms.procedure) {
        expect(cost, check(terms.procedure->procedure).odds->expected * design.times, true);
    }
    cost.method = terms.method(by_hand);
    cost.die = die;
    return cost;
}

}  // namespace coinwise::draw
