// What comes of reading a list, as text that a test can compare.
#pragma once

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "draw/files/list.hpp"
#include "support/files.hpp"

namespace coinwise::tests {

using draw::ListOptions;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// "Ann|Bo=2.5" for entries and their weights, with " !" before each warning; or "refused " and
/// why. Options are spelled as flags.
inline std::string reading_of(std::string bytes, const ListOptions& options = {},
                              const std::string& encoding = {}) {
    std::string warnings;
    Input input("list", std::move(bytes));
    input.encoding = encoding;
    input.on_warning = [&](const Error& said) {
        warnings += " !" + spelled(message_of(said), as_typed);
    };
    TextReader text(std::move(input));
    try {
        draw::Entries entries = read_list(text, options);
        for (std::size_t i = 0; i < entries.weights.units.size(); ++i) {
            entries.names[i] += "=" + entries.weights.text(i);
        }
        return join(entries.names, "|") + warnings;
    } catch (const Error& error) {
        return "refused " + spelled(message_of(error), as_typed);
    }
}

inline const ListOptions names = {.columns = {"Name"}};
inline const ListOptions tickets = {.columns = {"Name"}, .weights = "Tickets"};

}  // namespace coinwise::tests
