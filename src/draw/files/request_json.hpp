// What is fixed before the first throw, as the JSON that announcements and receipts share.
#pragma once

#include <algorithm>

#include "base/text.hpp"
#include "draw/request.hpp"
#include "text/json.hpp"

namespace coinwise::draw {

/// Adds `options`, and where they apply `announced` and `rules`.
void add_terms(const DrawRequest& request, Json& file);

/// Adds `entries` and any `weights`.
void add_entries(const Entries& entries, Json& file);

/// `round`, `time` and `url`.
Json beacon_json(std::uint64_t round);

/// A request as a file states it, before anything says that such a draw can be made.
struct StatedRequest {
    /// Throws Error if a field is missing or of the wrong type. `is_plain` is for a format that has
    /// no rules and no announcement.
    StatedRequest(const JsonField& file, const std::string& name, bool is_plain);

    /// Throws Error if there can be no such draw.
    DrawRequest request() &&;

    Entries entries;
    DrawOptions options;  // a procedure has only its name and its text
    std::uint64_t procedure_sides = 0;
    bool has_weights = false;
};

/// The place of a field's text among `words`.
template <class Enum>
Enum named_in(std::string_view words, const JsonField& field) {
    const std::vector<std::string_view> names = split(words);
    const auto found = std::find(names.begin(), names.end(), field.text());
    if (found == names.end()) field.fail("must be " + in_words({names.begin(), names.end()}, "or"));
    return static_cast<Enum>(found - names.begin());
}

}  // namespace coinwise::draw
