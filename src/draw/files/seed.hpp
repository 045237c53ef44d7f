// Seeds as people paste them.
#pragma once

#include <string>

#include "draw/drawing.hpp"

namespace coinwise::draw {

/// The chance that a published seed gives an announced draw. A beacon's is its whole reply, its
/// signature or its randomness.
Chance published_chance(const DrawRequest& request, const std::string& typed);

/// The seed of a hash method, as a receipt is to hold it. Throws DoubtError if another may have
/// been meant, unless it is to be taken `as_written`.
std::string agreed_seed(HashMethod method, const std::string& typed, bool as_written);

}  // namespace coinwise::draw
