// Works out from its indent which weighing each branch of a tree belongs to.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

class Indentation {
public:
    /// The depth of the next branch below the first weighing, from 1. Throws Error if the branch
    /// has no weighing to belong to, repeats a result, or could be read in two ways.
    std::size_t place(std::string_view indent, Result result, bool is_weighing, std::uint64_t line);

private:
    struct Level {
        std::array<std::int64_t, 2> widths{-1, -1};  // with narrow tabs, and with wide ones
        bool is_weighing = true;
        std::uint64_t line = 0;
        std::vector<std::pair<Result, std::uint64_t>> branch_lines;
    };

    std::vector<Level> levels_{1};
};

}  // namespace coinwise::weigh
