// Rules as people write them, and entries as people name them.
#pragma once

#include <string>
#include <vector>

#include "draw/drawing.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {

/// Lines "apart: A | B", "together: A | B" and "never: A -> B". One error names every entry that
/// is not in the draw.
Rules read_rules(TextReader& text, const Entries& entries, bool of_match);

/// Values that differ only in case, spacing or Unicode form become one, in their first spelling.
ColumnRule column_rule(std::string column, std::vector<std::string> cells, bool show_values);

/// The winners of those names and at those `places`, from 1. They come in the order of their
/// places, so that the order of naming them gives no choice. Throws Error if one is no winner.
std::vector<std::uint64_t> absent_winners(const std::vector<std::string>& names,
                                          const std::vector<std::uint64_t>& places,
                                          const Drawing& drawing);

}  // namespace coinwise::draw
