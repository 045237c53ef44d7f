// What is allowed in a draw, but could hide a choice from those who watch it.
#pragma once

#include <string>
#include <vector>

#include "draw/request.hpp"

namespace coinwise::draw {

/// A warning for entries that repeat, which it also counts in `entries.kept`, and one for those
/// that hold something invisible.
std::vector<std::string> count_repeats_and_oddities(Entries& entries);

}  // namespace coinwise::draw
