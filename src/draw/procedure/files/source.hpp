// A procedure made ready for a real draw.
#pragma once

#include <string>

#include "coinwise/draw_event.hpp"
#include "draw/procedure/procedure.hpp"

namespace coinwise::draw::by_hand {

/// Reads and checks `text`. Throws Error if it is not for k of n with that many `sides`, and
/// UnfairProcedure if it is unfair.
ProcedureSource fair_procedure(std::string name, std::string text, std::uint64_t k, std::uint64_t n,
                               std::uint64_t sides);

}  // namespace coinwise::draw::by_hand
