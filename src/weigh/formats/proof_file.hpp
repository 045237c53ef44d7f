// A claim, with all that the two checkers need to bear it out. docs/weigh-proof-files.md defines
// it.
#pragma once

#include <optional>
#include <string>

#include "weigh/formats/json_file.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {

/// All of the file but a tree or a plan, which is written as in any JSON file. Requires a checked
/// bound.
Json proof_file_head(const Setup& setup, const Solved& solved);

struct ProofFinding {
    ProofVerdict verdict;
    std::optional<std::uint64_t> within;
    std::optional<Weighing> opening;
    std::size_t positions = 0;
    bool is_unsolvable = false;
};

/// Requires file.is_proof(). Throws Error if the claim cannot be read.
ProofFinding check_proof_file(const JsonFile& file, const Setup& setup, const Terms& terms);

}  // namespace coinwise::weigh
