// What the weigh verbs share: the puzzle that is asked about, and how long to work on it.
#pragma once

#include "coinwise/weigh_files.hpp"
#include "commands/verbs.hpp"
#include "weigh/formats/setup.hpp"

namespace coinwise::weigh {

inline constexpr Option coins_operand{"coins", "COINS", "", "", option::coins.noun};

inline Options puzzle_options() {
    return {option::of_puzzle.begin(), option::of_puzzle.end()};
}

inline Opener opener_of(Host& host) {
    return [&host](const std::string& path) { return host.open(path); };
}

/// The request's puzzle options, for a verb that reads a file.
ReadOptions read_options(const Request& request, Host& host);

/// For a verb whose operand is the number of coins.
Contents puzzle_from_operand(const Request& request, Host& host);

inline Setup setup_from_operand(const Request& request, Host& host) {
    return setup_of(puzzle_from_operand(request, host));
}

/// A search with these shows its progress, and stops if the user asks.
SolveOptions search_options(const Request& request, Host& host);

/// The place of a format among `formats`, which are in the order of the enumeration.
template <class Enum>
Enum format_named(std::string_view format, std::string_view formats) {
    return static_cast<Enum>(which_word(formats, format, mention(option::format)));
}

}  // namespace coinwise::weigh
