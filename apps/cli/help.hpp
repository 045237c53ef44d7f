// How the program describes itself, all from the commands' own tables.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace coinwise::cli {

/// What the `words` ask for when they name no family: the version, the man page, a shell's
/// completions, or else help.
std::string about_program(const std::vector<Family>& families, std::span<const std::string> words);

/// The --help of the program, of "weigh" or of "weigh solve". Requires that the words name one.
std::string help_on(const std::vector<Family>& families, std::string_view words);

}  // namespace coinwise::cli
