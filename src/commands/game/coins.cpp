#include "commands/game/coins.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace coinwise::game {
namespace {

std::vector<Game> games_from_words(const std::vector<std::string>& words,
                                   const ReadOptions& options, Host& host) {
    if (words.empty()) {
        throw Error(fmt::format("the coins are missing; give them, as in 10 5 1 5, or {} or {}",
                                mention(option::file), mention(option::random)));
    }
    try {
        return read_games(typed_input(join(words, " ")), options).games;
    } catch (const Error&) {
        if (words[0] != "-" && !host.is_file(words[0])) throw;
        throw Error(fmt::format("{} is not a coin; to read that file, put {} before it",
                                in_quotes(words[0]), mention(option::file)));
    }
}

/// Short enough to type.
std::uint64_t fresh_seed(Host& host) {
    std::uint64_t bits = 0;
    host.random(reinterpret_cast<char*>(&bits), sizeof bits);
    return bits % 1'000'000;
}

}  // namespace

Options layout_options() {
    return {option::file, option::encoding, option::layout, option::commas, option::spaces,
            option::ring, option::random,   option::values, option::seed};
}

const Game& GivenGames::only(std::string_view use) const {
    if (games.size() == 1) return games.front();
    throw Error(fmt::format("with this {} there are {}, but {} is of one; give only that game",
                            mention(option::layout), counted(games.size(), "game"), use));
}

Document GivenGames::with_seed(Document document) const {
    if (!seed) return document;
    return document.paragraph(fmt::format("To deal these coins again, use {}.",
                                          mention(option::seed, std::to_string(*seed))));
}

Json GivenGames::with_seed(Json json) const {
    if (seed) json.set("seed", Json::digits(*seed));
    return json;
}

GivenGames given_games(const Request& request, Host& host, std::uint64_t most_dealt) {
    for (const Option& reading :
         Options{option::file, option::commas, option::spaces, option::layout}) {
        request.allow_one_of({reading, option::random});
    }
    const auto path = request[option::file];
    const auto dealt = request[CountOption{option::random, 1, most_dealt}];
    if ((path || dealt) && !request.operands().empty()) {
        throw Error(fmt::format("{} stands beside {}; give the coins in one way only",
                                in_quotes(request.operands()[0]),
                                path ? mention(option::file) : mention(option::random)));
    }
    if (!dealt && (request.has(option::values) || request.has(option::seed))) {
        throw Error(fmt::format("{} and {} are for dealing coins; add {}, or leave them out",
                                mention(option::values), mention(option::seed),
                                mention(option::random, "N")));
    }

    const ReadOptions options{request[option::commas], request[option::spaces],
                              request[option::layout]};
    GivenGames given;
    if (dealt) {
        given.seed = request.has(option::seed) ? *request[option::seed] : fresh_seed(host);
        given.games = {
            Game::random(static_cast<std::size_t>(*dealt), *given.seed, given_values(request))};
    } else if (path) {
        given.games = read_games(host.open(*path), options).games;
    } else {
        given.games = games_from_words(request.operands(), options, host);
    }
    if (request.has(option::ring)) {
        for (Game& game : given.games) game = std::move(game).ring();
    }
    return given;
}

Game given_values(const Request& request) {
    const auto values = request[option::values];
    if (!values) return OddsOptions().values;
    return blaming(option::values.name, [&] { return read_values(*values); });
}

}  // namespace coinwise::game
