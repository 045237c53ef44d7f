// Checking a strategy in a file of either kind.
#pragma once

#include <functional>

#include "text/text_reader.hpp"
#include "weigh/check/written.hpp"
#include "weigh/formats/proof_file.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

struct CheckedFile {
    Setup setup;
    Terms terms;
    Verdict finding;
    std::optional<ProofFinding> proof;  // in place of `finding`, for a proof file
};

/// `settle` makes the puzzle from the options that the file opens with. Of a proof whose strategy
/// is to be kept, only that is checked.
CheckedFile check_file(TextReader& text, const std::function<Setup(PuzzleOptions)>& settle,
                       std::optional<std::uint64_t> within, Keep keep = nullptr);

}  // namespace coinwise::weigh
