// What comes of reading a list, as text that a test can compare.
#pragma once

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "coinwise/draw_list.hpp"
#include "support/files.hpp"

namespace coinwise::tests {

using draw::ListOptions;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// "Ann|Bo=2.5" for entries and their weights, with " !" before each warning. Options are spelled
/// as flags.
inline std::string entries_of(const std::string& bytes, const ListOptions& options,
                              const std::string& encoding = {}) {
    std::string warnings;
    Input input("list", bytes);
    input.encoding = encoding;
    input.on_warning = [&](const Error& said) {
        warnings += " !" + spelled(message_of(said), as_typed);
    };
    draw::List entries = read_list(std::move(input), options);
    for (std::size_t i = 0; i < entries.weights.size(); ++i) {
        entries.names[i] += "=" + entries.weights[i];
    }
    return join(entries.names, "|") + warnings;
}

/// The same, or "refused " and why. Whatever a refusal offers must work.
inline std::string reading_of(const std::string& bytes, const ListOptions& options = {},
                              const std::string& encoding = {}) {
    try {
        return entries_of(bytes, options, encoding);
    } catch (const DoubtError& error) {
        for (const DoubtError::Choice& choice : error.choices()) {
            EXPECT_NO_THROW(entries_of(bytes, with_choice(options, choice), encoding))
                << error.what();
        }
        return "refused " + spelled(message_of(error), as_typed);
    } catch (const Error& error) {
        return "refused " + spelled(message_of(error), as_typed);
    }
}

/// For each choice of a refusal, its options and the entries that they give: "--visible: Bo|Cy".
inline std::vector<std::string> ways_on(const std::string& bytes, const ListOptions& options = {}) {
    std::vector<std::string> ways;
    try {
        entries_of(bytes, options);
    } catch (const DoubtError& error) {
        for (const DoubtError::Choice& choice : error.choices()) {
            std::string typed;
            for (const auto& [option, value] : choice.settings) {
                typed += " --" + option + (value.empty() ? "" : " " + value);
            }
            const std::string read = entries_of(bytes, with_choice(options, choice));
            ways.push_back(typed.substr(1) + ": " + read.substr(0, read.find(" !")));
        }
    }
    return ways;
}

inline const ListOptions names = {.columns = {"Name"}};
inline const ListOptions tickets = {.columns = {"Name"}, .weights = "Tickets"};

}  // namespace coinwise::tests
