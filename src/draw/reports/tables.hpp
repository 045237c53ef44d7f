// A draw's result and its inputs as tables. Nothing in them can be mistaken for something else.
#pragma once

#include "draw/drawing.hpp"
#include "text/document.hpp"

namespace coinwise::draw {

/// The result as it now stands; its first rows only, where there are more than `most_rows`.
Table result_table(const Drawing& drawing, std::size_t most_rows);

/// How much a record tells of the columns that rules use.
Document values_section(const Rulebook& rules);

/// The rules, the procedure and the entries, with no more than `most_rows` of those.
Document inputs_section(const DrawRequest& request, std::size_t most_rows);

/// What will decide an announced draw, and where to look it up.
Document source_section(const AnnouncedSource& source, bool biased);

/// The throws or the seed, to be compared with what was seen or published.
Document throws_section(const Drawing& drawing);

}  // namespace coinwise::draw
