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

/// The lower levels of --help. Each ends with examples.
std::string family_help(const Family& family);
std::string verb_help(const Family& family, const Command& verb);

}  // namespace coinwise::cli
