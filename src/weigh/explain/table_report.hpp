// What `weigh table` says.
#pragma once

#include <vector>

#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/setup.hpp"
#include "weigh/table.hpp"

namespace coinwise::weigh {

/// For reading: neighbouring rows with the same result are joined.
Document table_report(const Setup& last, const std::vector<TableRow>& rows);

/// States the puzzle that a table is about.
std::string table_note(const Setup& last);

/// For saving: a line for each row.
Table full_table(const std::vector<TableRow>& rows);

Json table_json(const Puzzle& puzzle, const std::vector<TableRow>& rows);

}  // namespace coinwise::weigh
