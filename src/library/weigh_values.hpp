// Between the weigh engine's values and the public ones.
#pragma once

#include "coinwise/weigh_files.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {

struct Solution::Record {
    Puzzle puzzle;
    Solved solved;
};

Solution solution_of(const Puzzle& puzzle, const Solved& solved);

}  // namespace coinwise::weigh
