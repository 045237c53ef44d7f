// What the reader makes of a file, as one line of text.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "game/layout.hpp"
#include "game/options.hpp"
#include "support/errors.hpp"

namespace coinwise::game::tests {

using Examples = std::vector<std::pair<std::string, std::string>>;

inline Layout read_layout(const std::string& typed, const ReadOptions& options = {}) {
    return layout_of(read_games(typed, options).games.at(0));
}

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

/// The games with | between them, or else the error, with its options as flags.
inline std::string reading_of(const std::string& file, const ReadOptions& options = {}) try {
    std::vector<std::string> games;
    for (const Game& game : read_games({"row.txt", file}, options).games) {
        games.push_back(written_plainly(layout_of(game)));
    }
    return join(games, " | ");
} catch (const Error& error) {
    return spelled(message_of(error), as_typed);
}

/// What comes of each choice that a file in doubt is refused with.
inline std::vector<std::string> readings_offered(const std::string& file) {
    std::vector<std::string> readings;
    try {
        read_games({"row.txt", file});
    } catch (const DoubtError& doubt) {
        for (const DoubtError::Choice& choice : doubt.choices()) {
            ReadOptions options;
            for (const auto& [name, value] : choice.settings) {
                if (name == "commas") options.commas = option::commas.parse(value, name);
                if (name == "spaces") options.spaces = option::spaces.parse(value, name);
                if (name == "layout") options.layout = option::layout.parse(value, name);
            }
            readings.push_back(reading_of(file, options));
        }
    }
    return readings;
}

}  // namespace coinwise::game::tests
