// Weights as people write them, held exactly: as whole numbers of one small decimal unit.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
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

std::string digits_of(Uint128 number);

/// Reads a column whose cells stand on those `lines` of `file`; `lines` may be empty. The decimal
/// mark is the one that suits every cell. Where both do and they differ, as for 1.250, that is an
/// error unless `prefer_point`; 1,250 always is.
ExactWeights read_weights(const std::vector<std::string>& cells, bool prefer_point,
                          std::string_view file, const std::vector<std::uint64_t>& lines);

}  // namespace coinwise::draw
