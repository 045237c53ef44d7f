// What the weigh verbs share: the puzzle that is asked about, and how long to search.
#pragma once

#include "commands/verbs.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

Options puzzle_options();

inline constexpr Option coins_operand{"coins", "COINS", "", "", option::coins.noun};

/// The puzzle options of the request itself, with the cases file read.
PuzzleOptions asked_options(const Request& request, Host& host);

/// For a verb whose operand is the number of coins.
Setup setup_from_operand(const Request& request, Host& host);

/// Where the file is that the file at `path` calls `name`.
std::string path_beside(const std::string& path, const std::string& name);

/// For a verb that reads the file at `path`: what it opens with, unless the request differs.
Setup setup_from_file(const Request& request, Host& host, PuzzleOptions in_file,
                      const std::string& path);

/// The same for many files, since the request's cases can be read only once.
Setup setup_from_file(const PuzzleOptions& asked, Host& host, PuzzleOptions in_file,
                      const std::string& path);

/// A search with these shows its progress, and stops if the user asks.
SolveOptions search_options(const Request& request, Host& host);

}  // namespace coinwise::weigh
