// Reading an announcement or a receipt with suspicion: the draw is made again from what the file
// states, and all else in it is held against the result.
#pragma once

#include <optional>

#include "draw/drawing.hpp"
#include "text/text_reader.hpp"

namespace coinwise::draw {

struct Verification {
    bool is_announcement = false;
    std::string fault;  // empty if none was found
    std::optional<DrawRequest> request;
    Chance chance;
    Selection result;
    std::optional<bool> fingerprint_matched;
    std::optional<bool> seed_matched;

    /// Whether the result follows from what the file states.
    bool holds() const { return fault.empty(); }

    /// It holds, but anybody could have made its beacon's value up.
    bool is_undecided() const;

    /// For a true receipt.
    Drawing drawing() const { return {request.value(), chance, result}; }
};

/// Takes the entries exactly as they stand, and warns of those that repeat and of fields that play
/// no part. Throws Error if the text is no announcement or receipt at all.
Verification verify(TextReader& text, const Expected& expected = {});

/// Each throws Error unless the text is a true one of its kind.
DrawRequest read_announcement(TextReader& text);
Verification read_receipt(TextReader& text);

/// A fingerprint as people copy one: in either case, and perhaps in groups.
std::string plain_fingerprint(std::string_view typed);

}  // namespace coinwise::draw
