// Announcements and receipts: a draw as JSON that anyone can verify, before it is made and after.
#pragma once

#include <iosfwd>

#include "draw/drawing.hpp"
#include "text/json.hpp"

namespace coinwise::draw {

// The versions that are written. Every earlier one is read too.
inline constexpr unsigned announcement_version = 2;
inline constexpr unsigned receipt_version = 3;

Json announcement_json(const DrawRequest& request);

/// For a decided draw. The entries are left out unless `whole`.
Json receipt_json(const Drawing& drawing, bool whole = true);

/// Throws LimitError, part of the way through, if it could not be read back.
void write_record(std::ostream& out, const Json& record);

/// The chance that a receipt's `source` states.
Chance read_source(const JsonField& source);

}  // namespace coinwise::draw
