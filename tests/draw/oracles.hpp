// Slow and plain references for draws, and the walk over every string of throws.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "base/exact.hpp"
#include "base/generator.hpp"
#include "coinwise/draw.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::tests {

using Faces = std::vector<std::uint32_t>;
using Picked = std::vector<std::uint64_t>;

inline draw::Source source_with(Faces throws, std::uint32_t faces) {
    return draw::Source::digits(
        faces, [throws = std::move(throws), next = std::size_t{0}]() mutable {
            return next < throws.size() ? std::optional(throws[next++]) : std::nullopt;
        });
}

inline draw::Source seeded_source(std::uint64_t seed, std::uint32_t faces = 2) {
    return draw::Source::digits(
        faces, [faces, die = Generator(seed)]() mutable { return die.below(faces); });
}

/// Gives nothing, or throws OutOfThrows, if the source does not decide.
using Attempt = std::function<std::optional<Picked>(draw::Source&)>;

inline Attempt attempt_at(const draw::Design& design) {
    return [design](draw::Source& source) {
        const draw::Selection result = perform(design, method_for(design, true), source);
        return result.decided() ? std::optional(result.picks) : std::nullopt;
    };
}

/// Calls `visit` for every string of up to `depth` throws that decides, and none of whose starts
/// do.
inline void for_each_decision(const Attempt& attempt, std::uint32_t faces, std::size_t depth,
                              const std::function<void(const Faces&, const Picked&)>& visit) {
    for (std::vector<Faces> open = {{}}; !open.empty();) {
        const Faces throws = open.back();
        open.pop_back();
        draw::Source source = source_with(throws, faces);
        std::optional<Picked> picks;
        try {
            picks = attempt(source);
        } catch (const draw::OutOfThrows&) {
            picks.reset();
        }
        if (picks) visit(throws, *picks);
        for (std::uint32_t face = 0; !picks && throws.size() < depth && face < faces; ++face) {
            open.push_back(throws);
            open.back().push_back(face);
        }
    }
}

inline BigInt power_of(std::uint32_t base, std::size_t exponent) {
    return pow(BigInt(base), static_cast<unsigned>(exponent));
}

/// The exact chance of ending in each result within `depth` throws.
inline std::map<Picked, Fraction> chances_within(const Attempt& attempt, std::uint32_t faces,
                                                 std::size_t depth) {
    std::map<Picked, BigInt> strings;
    for_each_decision(attempt, faces, depth, [&](const Faces& throws, const Picked& picks) {
        strings[picks] += power_of(faces, depth - throws.size());
    });
    std::map<Picked, Fraction> chances;
    for (const auto& [picks, count] : strings) chances[picks] = {count, power_of(faces, depth)};
    return chances;
}

/// The chance that weighted winners should have.
inline Fraction due_chance(const draw::Design& design, const Picked& winners) {
    Fraction chance = 1;
    std::uint64_t left = 0;
    for (std::size_t i = 0; i < winners.size(); ++i) {
        if (i % design.picks == 0) left = static_cast<std::uint64_t>(design.total_tickets());
        const auto tickets = static_cast<std::uint64_t>(design.tickets[winners[i]]);
        chance *= Fraction(BigInt(tickets), BigInt(left));
        if (design.kind == draw::Sampling::ordered) left -= tickets;
    }
    return chance;
}

/// The pool as its definition reads, a throw at a time and with numbers of any size.
struct NaivePool {
    BigInt take(const BigInt& range) {
        while (range > 1) {
            while (msb(bound) < msb(range) + 32) {
                value = value * source.faces() + source.next().value();
                bound *= source.faces();
            }
            const BigInt whole = bound / range * range;
            if (value < whole) {
                BigInt taken = value % range;
                value /= range;
                bound /= range;
                return taken;
            }
            value -= whole;
            bound -= whole;
        }
        return 0;
    }

    /// `use` gets each step's number, and may give back.
    void take_each(const Picked& ranges,
                   const std::function<void(std::size_t, std::uint64_t)>& use) {
        for (std::size_t step = 0, end = 0; step < ranges.size();) {
            BigInt product = 1;
            while (end < ranges.size() && product * ranges[end] < power_of(2, 64)) {
                product *= ranges[end++];
            }
            for (const BigInt number = take(product); step < end; ++step) {
                product /= ranges[step];
                use(step, static_cast<std::uint64_t>(number / product % ranges[step]));
            }
        }
    }

    void give_back(std::uint64_t number, std::uint64_t range) {
        value = value * range + number;
        bound *= range;
    }

    draw::Source source;
    BigInt value = 0;
    BigInt bound = 1;
};

}  // namespace coinwise::tests
