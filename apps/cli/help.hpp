// How the program describes itself, all from the commands' own tables.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace coinwise::cli {

/// The three levels of --help. Each ends with examples.
std::string program_help(const std::vector<Family>& families);
std::string family_help(const Family& family);
std::string verb_help(const Family& family, const Command& verb);

/// What the `words` ask for when they are options and name no family: the version, the man page or
/// a shell's completions.
std::string about_program(const std::vector<Family>& families, std::span<const std::string> words);

}  // namespace coinwise::cli
