// A solution on paper: its key, or a handout to fill in.
#pragma once

#include <string>
#include <string_view>

#include "text/document.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {

/// What a key shows, or else a `blank` handout.
Shown shown_of(const Solution& solved, bool blank);

/// Whether the proof is an argument that a reader can check with a pencil.
bool can_be_followed(const Argument& proof);

/// The puzzle for someone who has nothing else, so with any cases that it lists.
std::string statement_of(const Setup& setup);

/// The whole strategy: for "html" in pictures that each fit a page, if they can, and else as
/// tables. Throws LimitError past limits::drawn_nodes.
Document printed_strategy(const Setup& setup, const Strategy& strategy, std::string_view format,
                          Shown shown);

/// `format` is "html" or "md". Pictures print in type of 8 points or more.
std::string printed(const Document& document, std::string_view title, std::string_view format,
                    std::string_view css = {});

/// Requires a strategy.
std::string solution_page(const Setup& setup, const Solution& solved, std::string_view format,
                          Shown shown);

}  // namespace coinwise::weigh
