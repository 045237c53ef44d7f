// What `weigh solve` says: the result first, then the strategy, then the reason.
#pragma once

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

Document solution_report(const Setup& setup, const Solution& solved, const SolveOptions& options);

Document part_report(const Setup& setup, const Part& part, const Solution& solved);

/// The result in a sentence or two. `within` is as it was asked, here and below.
std::string headline(const Puzzle& puzzle, const Solution& solved,
                     std::optional<std::uint64_t> within);

/// Whether the question has its answer, which may be no.
bool is_decided(const Solution& solved, std::optional<std::uint64_t> within);

/// For the basic puzzle, why thirds beat halves; else empty.
std::string lesson_of(const Puzzle& puzzle, const Solution& solved);

/// `json` with status, weighings, lower_bound, proof, checked and bound_checked.
Json solution_json(const Solution& solved, Json json = Json::object({}));

}  // namespace coinwise::weigh
