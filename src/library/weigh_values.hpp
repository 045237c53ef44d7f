// Between the weigh engine's values and the public ones.
#pragma once

#include "coinwise/weigh_files.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {

struct Solution::Record {
    Puzzle puzzle;
    Solved solved;
};

Solution solution_of(const Puzzle& puzzle, const Solved& solved);
Verdict verdict_of(const Setup& setup, Verdict finding);

/// Its warnings go into `contents`.
TextReader reader_for(std::string_view text, Contents& contents, std::string name = {});

/// The caller's puzzle, or else the text's. It goes into `contents` too.
Setup adopt_setup(const PuzzleOptions& in_text, const std::optional<Puzzle>& puzzle,
                  const Names& names, Contents& contents);

}  // namespace coinwise::weigh
