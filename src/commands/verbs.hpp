// Each verb's command, from the file of its name.
#pragma once

#include "commands/command.hpp"

namespace coinwise::weigh {
Command solve_command();
Command check_command();
Command deduce_command();
Command play_command();
Command table_command();
Command sheet_command();
Command split_command();
Command merge_command();
std::vector<Command> lesson_commands();
}  // namespace coinwise::weigh

namespace coinwise::game {
Command solve_command();
Command review_command();
Command play_command();
Command odds_command();
std::vector<Command> lesson_commands();
}  // namespace coinwise::game

namespace coinwise::draw {
Command choose_command();
Command shuffle_command();
Command groups_command();
Command match_command();
Command run_command();
Command redraw_command();
Command verify_command();
Command procedure_command();
Command check_command();
std::vector<Command> lesson_commands();
}  // namespace coinwise::draw
