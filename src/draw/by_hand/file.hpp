// The procedure format, which docs/by-hand.md defines.
#pragma once

#include <string>
#include <string_view>

#include "coinwise/input.hpp"
#include "draw/by_hand/procedure.hpp"

namespace coinwise::draw::by_hand {

/// Throws Error, with the line, on what cannot be read. Whether the rows make sense together is
/// for the checker to say.
Procedure read_procedure(Input input);

/// "HTT", or "12 3" where a face has several characters.
std::string spell_throws(const Procedure& procedure, const Faces& throws,
                         std::string_view separator = " ");

std::string write_procedure(const Procedure& procedure);

}  // namespace coinwise::draw::by_hand
