// Writing a solution in any format. Every step reaches a writer through the checker.
#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "weigh/formats/text_file.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

/// In the order of Format.
inline constexpr std::string_view strategy_formats = "txt json md dot svg html";

struct SaveRequest {
    std::string_view format;  // one of strategy_formats
    bool blank = false;       // a handout to fill in
    std::optional<Part> part;
};

/// Throws Error if it is plain before solving that the request cannot be met.
void require_savable(const Puzzle& puzzle, const SaveRequest& request);

/// Requires a strategy. Throws LimitError if it is too large to check or for the format.
void save_solution(std::ostream& out, const Setup& setup, const Solution& solved,
                   const SaveRequest& request);

/// Throws Error if it is plain before solving that no proof could be saved.
void require_provable(const Puzzle& puzzle, const SolveOptions& options, bool is_part);

/// Requires a checked bound. Throws LimitError as `save_solution` does.
void save_proof_file(std::ostream& out, const Setup& setup, const Solution& solved);

}  // namespace coinwise::weigh
