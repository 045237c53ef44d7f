// What people type or paste for a draw: its chance, its rules, its prizes, and the names of absent
// winners.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/option.hpp"
#include "draw/event/drawing.hpp"

namespace coinwise::draw {

/// Throws Error if several of the options are given.
void allow_one_of(std::initializer_list<std::pair<bool, Option>> options);

/// Throws Error if the parts of `chance` do not go together, or are not what was announced.
Supply supply_for(const DrawTerms& terms, Chance& chance);

/// Adds to the used supply of an earlier draw. Throws Error if `chance` is of another kind, or has
/// nothing though something `is_needed`.
void add_fresh_chance(Supply& supply, Chance& chance, bool is_needed);

/// A beacon's seed is its whole reply, its signature or its randomness.
Supply published_supply(const DrawTerms& terms, const std::string& typed);

/// The seed of a hash method, as a receipt is to hold it. Throws DoubtError if another may have
/// been meant, unless it is to be taken `as_written`.
std::string agreed_seed(HashMethod method, const std::string& typed, bool as_written);

/// Throws Error if `start`, the start of a file of random bytes, is plainly text. Read as bytes,
/// text holds little chance and is far from fair.
void refuse_text_as_bytes(std::string_view file, std::string_view start);

/// The rules of the event's list, of its earlier results, and of its lines, such as
/// "apart: A | B". One error names every entry of those lines that is not in the draw.
Rulebook read_rulebook(const Event& event);

/// Throws DoubtError if two holders of tickets may be one, who would then win twice.
void doubt_holders(const Event& event);

/// One for each winner, where "2x Book" stands for two.
Names prizes_of(const Event& event);

/// In the order of their places, so that the order of naming them gives no choice. Throws Error if
/// one is no winner.
std::vector<std::uint64_t> absent_winners(const Absence& absence, const Drawing& drawing);

}  // namespace coinwise::draw
