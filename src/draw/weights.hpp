// Weights, held exactly: as whole numbers of one small decimal unit.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/numbers.hpp"

namespace coinwise::draw {

struct ExactWeights {
    std::vector<Uint128> units;
    unsigned places = 0;  // a unit is 10^-places

    /// In its shortest form, with a decimal point: "2.5", "3".
    std::string text(std::size_t entry) const;

    /// The smallest whole numbers in the same proportions.
    std::vector<Uint128> tickets() const;
};

/// From decimals with a point and no other mark, as "2.5" or "25e-1". Throws Error for any other.
ExactWeights read_weights(const std::vector<std::string>& decimals);

}  // namespace coinwise::draw
