// What the reader makes of a file, as one line of text.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "game/files/amounts.hpp"
#include "game/files/layout_reader.hpp"
#include "support/errors.hpp"

namespace coinwise::game::tests {

using Examples = std::vector<std::pair<std::string, std::string>>;

inline std::string written_plainly(const Layout& layout) {
    std::vector<std::string> words;
    for (const Row row : layout.rows) {
        if (row.begin > 0) words.emplace_back("/");
        if (row.wall == Wall::left) words.emplace_back("wall");
        for (const Worth worth : layout.worths(row)) words.push_back(as_money(worth, layout.unit));
        if (row.wall == Wall::right) words.emplace_back("wall");
    }
    return join(words, " ");
}

/// The games with | between them and ! before each warning, or else the error.
inline std::string reading_of(const std::string& file, const ReadOptions& options = {}) {
    std::vector<std::string> games;
    std::string warnings;
    Input input("row.txt", file);
    input.on_warning = [&](const Error& said) {
        warnings += " ! " + spelled(message_of(said), as_typed);
    };
    const std::string error = coinwise::tests::error_of([&] {
        TextReader text(input);
        for (const Layout& layout : read_layouts(text, options)) {
            games.push_back(written_plainly(layout));
        }
    });
    return games.empty() ? error : join(games, " | ") + warnings;
}

}  // namespace coinwise::game::tests
