// Who is in a draw: a run of numbers, or what a list holds.
#pragma once

#include "coinwise/draw_event.hpp"
#include "commands/verbs.hpp"
#include "draw/options.hpp"

namespace coinwise::draw {

Options entry_options();

/// All but the names to exclude, which are in files of their own.
ListOptions list_options_from(const Request& request);
std::vector<std::string> excluded_names(const Request& request, Host& host);

/// `attributes` names further columns of the list to read.
Event entries_from(const Request& request, Host& host, const Names& attributes = {});

/// The word "pairs", or a file. One that is itself called pairs is ./pairs.
Input open_procedure(const std::string& name, Host& host);

/// What the verb check gives as JSON, which a lesson shows too.
Json check_json(const ProcedureCheck& check);

}  // namespace coinwise::draw
