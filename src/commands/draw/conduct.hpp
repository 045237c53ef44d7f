// What the verbs that draw all do once they know what is to be drawn.
#pragma once

#include <functional>
#include <iosfwd>
#include <string_view>

#include "coinwise/draw_event.hpp"
#include "commands/verbs.hpp"

namespace coinwise::draw {

Options receipt_options();

/// What the request gives to decide the draw, but for its questions.
Chance chance_from(const Request& request, Host& host);

/// Calls `make` with the request's chance, asking for throws if need be, and saves and shows the
/// result. `make` is a draw of `event`, or a replacement in one.
Exit conduct(const Request& request, Host& host, const CheckedEvent& event,
             const std::function<Receipt(Chance)>& make);

/// Writes a decided draw in one of the formats of receipt_options.
void write_receipt(const Receipt& receipt, std::string_view format, std::ostream& out);

void warn_if_foreseeable(const CheckedEvent& event, Host& host);

/// Answers that nothing was drawn. `json` gains the reason.
Exit decline(Host& host, Exit exit, const Error& cause, Json json);

}  // namespace coinwise::draw
