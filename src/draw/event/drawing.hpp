// Carries out an event with the chance in hand, whatever the method, and gives the result as data.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "draw/event/terms.hpp"
#include "draw/sample/hash_methods.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::draw {

enum class Origin : std::uint8_t { hand, bytes, system, seed, public_seed };

/// A draw's randomness. What is read stays here, so that the draw can be made again.
struct Supply {
    Origin origin = Origin::system;
    Throws throws;
    Source* more_throws = nullptr;
    std::string bytes;  // of a file, the system or a public seed
    ByteSource more_bytes;
    std::string seed;         // as agreed for a hash method, and plain if it is public
    std::string signature;    // of a beacon's seed, if that was given
    bool is_checked = false;  // the signature was verified

    bool is_seed() const { return origin == Origin::seed || origin == Origin::public_seed; }
    bool by_hand() const { return origin == Origin::hand; }
    std::string_view unit() const;  // "flip", "roll" or "bit"

    /// The throws, or the bits of the bytes. This supply must outlive the result.
    Source source();

    /// The bytes that hold the first `bits`, with any later bit cleared.
    std::string first_bytes(std::uint64_t bits) const;
};

/// What a published seed gives an announced draw. Throws Error if it cannot be its beacon's.
Supply public_supply(const DrawTerms& terms, std::string_view seed, std::string signature);

/// The first `count` picks of a draw by a hash method.
std::vector<std::uint64_t> hash_picks(const DrawTerms& terms, std::uint64_t count,
                                      std::string_view seed, const HashListener& listener = {});

/// Tickets as from a hat, which a winner's other tickets leave too. The picks are places among the
/// `tickets`. The holders of those `drawn` already take no part.
Selection draw_from_hat(const NumberRuns& tickets, const Design& design, Source& source,
                        std::span<const std::uint64_t> drawn = {});

/// Where an entry stands in a result. All count from 0.
struct Pick {
    std::uint64_t entry = 0;
    std::uint64_t draw = 0;
    std::size_t part = 0;     // its group; or else 0 for a winner and 1 for a reserve
    std::uint64_t place = 0;  // in that part; in a match, its giver
};

/// A draw, decided or not.
struct Drawing {
    CheckedEvent event;
    const DrawTerms& terms = event.terms();
    Supply supply;
    std::vector<std::uint64_t> absent;  // winners to replace, in turn
    std::uint64_t settled = 0;          // throws that an earlier receipt holds
    Selection result;

    /// Sets the result. Throws Error if the supply is not one that the terms allow.
    void carry_out();

    std::string method() const { return terms.method(supply.by_hand(), result.by_swaps); }
    bool is_exact() const { return !terms.is_hashed() && !result.by_swaps; }

    /// The picks as they now stand: replacements in their places, and the reserves that are left.
    std::vector<std::uint64_t> standing() const;

    /// How one draw's standing picks are divided: into groups, or else winners and any reserves.
    std::vector<std::uint64_t> part_sizes() const;

    /// Calls visit(a Pick) for each standing pick in turn.
    template <class Visit>
    void for_each_pick(Visit visit) const {
        // A copy of twenty million picks would be felt.
        const auto changed = result.replaced.empty() ? std::vector<std::uint64_t>() : standing();
        const std::vector<std::uint64_t> parts = part_sizes();
        Pick pick;
        for (const std::uint64_t entry : changed.empty() ? result.picks : changed) {
            pick.entry = entry;
            visit(pick);
            if (++pick.place < parts[pick.part]) continue;
            const bool ends_draw = pick.part + 1 == parts.size();
            pick = ends_draw ? Pick{.draw = pick.draw + 1} : Pick{0, pick.draw, pick.part + 1};
        }
    }

    /// The coin's or the die's throws that a procedure followed.
    std::vector<std::uint32_t> procedure_throws() const;
};

}  // namespace coinwise::draw
