// What is wrong with a weighing or a strategy, in the puzzle's own notation.
#pragma once

#include <string>
#include <vector>

#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

/// Why the scale does not allow a weighing, as a clause; empty if it does.
std::string objection_to(const Setup& setup, const Weighing& weighing);

/// Throws Error with that objection.
void require_legal(const Setup& setup, const Weighing& weighing);

/// A legal weighing from its text.
Weighing read_weighing(const Setup& setup, std::string_view text);

/// A weighing cut short if it is very long.
std::string brief(const Notation& notation, const Weighing& weighing);

/// The same within a sentence, where one that starts with a verb needs quotes.
std::string cited(const Notation& notation, const Weighing& weighing);

/// The fault of an invalid strategy, in a sentence or two.
std::string fault_sentence(const Setup& setup, const Verdict& finding);

/// "test" on the yes-no scale, else "weighing".
std::string weighing_noun(const Puzzle& puzzle);

/// "3 weighings", "1 more test".
std::string weighings_text(const Puzzle& puzzle, std::uint64_t count,
                           const std::string& adjective = {});

/// "3 weighings are enough", "no test is needed".
std::string enough(const Puzzle& puzzle, std::uint64_t weighings);

/// "whether coin 1 is heavy or coin 2 is heavy".
std::string whether(const Notation& notation, const Case& one, const Case& other);

/// "coin 1 is heavy", and so on for each.
std::vector<std::string> clauses_for(const Notation& notation, std::span<const Case> cases);

/// " on line 4", or nothing for line 0.
std::string on_line(std::uint64_t line);

std::vector<std::string> results_of(const Log& path);

}  // namespace coinwise::weigh
