// The scale that a visitor loads by hand, to play a game or to build a strategy.
#pragma once

#include "commands/command.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

inline constexpr Option weighing_option{"weighing", "WEIGHING"};

/// The puzzle, and what the log says of each coin if they are few enough to lay on the table.
Json board_json(const Setup& setup, const Log& log);

/// A weighing as the board takes it: each pan's text, and its coins if they are on the table.
Json load_json(const Setup& setup, const Weighing& weighing);

/// Draws a weighing that is being typed, or objects to it.
Command load_command();

Command adversary_command();
Command build_command();

}  // namespace coinwise::weigh
