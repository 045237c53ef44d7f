// Carries out a request with the chance in hand, whatever the method, and gives the result as data.
#pragma once

#include <functional>
#include <string_view>

#include "draw/chance.hpp"
#include "draw/request.hpp"
#include "draw/sample/hash_methods.hpp"

namespace coinwise::draw {

/// Bytes that are read stay in `chance`, so a second call gives the same result.
Selection carry_out(const DrawRequest& request, Chance& chance);

/// The throws, or the bits of the bytes, in `chance`, which must outlive the result.
Source source_of(Chance& chance);

/// The chance that a published seed gives an announced draw. Throws Error if it cannot be that of
/// its beacon.
Chance public_chance(const DrawRequest& request, std::string_view seed, std::string signature);

/// The first `count` picks of a request with a hash method.
std::vector<std::uint64_t> hash_picks(const DrawRequest& request, std::uint64_t count,
                                      std::string_view seed, const HashListener& listener = {});

/// A draw that has been carried out, decided or not.
struct Drawing {
    const DrawRequest& request;
    const Chance& chance;
    const Selection& result;

    /// The picks as they now stand: replacements in their places, and the reserves that are left.
    std::vector<std::uint64_t> standing() const;

    /// How one draw's standing picks are divided: into groups, or else winners and any reserves.
    std::vector<std::uint64_t> part_sizes() const;

    /// The coin's or the die's throws that a procedure followed.
    ThrowDigits procedure_throws() const;
};

}  // namespace coinwise::draw
