// What the draw verbs read besides the entries: where the chance comes from, and a procedure.
#pragma once

#include "commands/draw/entries.hpp"
#include "commands/verbs.hpp"
#include "draw/chance.hpp"
#include "draw/options.hpp"
#include "draw/request.hpp"

namespace coinwise::draw {

Options chance_options();

/// The throws that were typed, or the file or seed that was named, or else the host's generator.
Chance chance_from(const Request& request, Host& host);

Chance byte_file(Input input);
Chance system_chance(Host& host);

/// Those of the die, or 2.
std::uint32_t sides_from(const Request& request);

/// The options that do not depend on the verb.
DrawOptions draw_options_from(const Request& request, Host& host, DrawVerb verb);

/// The entries, and in `rules` those of the request: by each value of `by_column`, and from its
/// file.
Entries entries_under_rules(const Request& request, Host& host, const Option& by_column,
                            Rulebook& rules);

/// Adds to `chance`, which is of flips or rolls, those that the request has. Throws Error if it has
/// throws of any other kind, or none and may not ask for them.
void add_typed_throws(const Request& request, Host& host, Chance& chance, bool are_needed);

/// The word "pairs", or a file. One that is itself called pairs is ./pairs.
TextReader open_procedure(const std::string& name, Host& host);

}  // namespace coinwise::draw
