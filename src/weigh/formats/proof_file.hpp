// A claim, with all that the two checkers need to bear it out. docs/weigh-proof-files.md defines
// it.
#pragma once

#include <optional>
#include <string>

#include "weigh/formats/json_file.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

/// All of the file but a tree or a plan, which is written as in any JSON file. Requires a checked
/// bound.
Json proof_file_head(const Setup& setup, const Solution& solved, const Budget& budget = {});

/// Requires file.is_proof(). Throws Error if the claim cannot be read.
ProofVerdict check_proof_file(const JsonFile& file, const Setup& setup, const Terms& terms);

}  // namespace coinwise::weigh
