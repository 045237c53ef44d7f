// A draw in words: what was read, what was drawn, why that is fair, and what it will cost.
#pragma once

#include <string>

#include "coinwise/draw_event.hpp"
#include "text/document.hpp"
#include "text/json.hpp"

namespace coinwise::draw {

/// "Read 30 entries from class.txt.", with what became of duplicates.
std::string reading_sentence(const List& list);

/// A count of outcomes that may be too long to read: "126", "about 8.06 x 10^67".
std::string outcomes_phrase(const std::string& outcomes);

/// What goes beside the entries, of which it repeats only groups, under their headings.
Document draw_explanation(const Receipt& receipt);

/// The steps of a single draw by a procedure, each with its board. Empty for any other draw.
Document procedure_steps(const Receipt& receipt);

/// The board of a procedure as the throws so far leave it. Empty for any other draw.
Document procedure_board(const Receipt& receipt);

/// What the page shows besides, such as the arithmetic from the throws to the result.
Json draw_figures(const Receipt& receipt);

Document cost_explanation(const CheckedEvent& event, const Estimate& cost);

/// What is to be drawn, what will decide it, the fingerprint, and what readers learn of the rules.
Document announcement_explanation(const CheckedEvent& event);

/// The verdict, and then every input, so that it can be compared.
Document verification_explanation(const Verified& verified);

}  // namespace coinwise::draw
