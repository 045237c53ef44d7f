// The terminal: its two streams, in which control characters are spelled out; its keyboard; and
// Ctrl-C, which stops a search politely.
#pragma once

#include <string_view>

#include "commands/command.hpp"

namespace coinwise::cli {

/// To standard output. Throws Error if it cannot be written.
void print(std::string_view text);

/// One line on standard error.
void complain(std::string_view message);

Exit run_in_terminal(const Command& command, const Request& request);

}  // namespace coinwise::cli
