// What the game verbs share: where the coins come from.
#pragma once

#include "commands/verbs.hpp"
#include "game/explain/reports.hpp"
#include "game/options.hpp"

namespace coinwise::game {

Options layout_options();

/// The coins that a request names.
struct GivenGames {
    std::vector<Game> games;
    std::optional<std::uint64_t> seed;  // if they were dealt at random

    /// Throws Error if there are several, since `use` ("a review") is of one game.
    const Game& only(std::string_view use) const;

    /// Each says how to deal the same coins again, if they were dealt.
    Document with_seed(Document document) const;
    Json with_seed(Json json) const;
};

/// `most_dealt` is the verb's limit on random coins.
GivenGames given_games(const Request& request, Host& host, std::uint64_t most_dealt);

Game given_values(const Request& request);

}  // namespace coinwise::game
