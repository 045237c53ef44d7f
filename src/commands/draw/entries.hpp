// Who is in a draw: a run of numbers, or what a list holds.
#pragma once

#include "commands/verbs.hpp"
#include "draw/entry_options.hpp"
#include "draw/lists/list.hpp"

namespace coinwise::draw {

Options entry_options();

/// All but the names to exclude, which are in files of their own.
ListOptions list_options_from(const Request& request);
std::vector<std::string> excluded_names(const Request& request, Host& host);

/// `attributes` names further columns of the list to read.
Entries entries_from(const Request& request, Host& host, std::vector<std::string> attributes = {});

}  // namespace coinwise::draw
