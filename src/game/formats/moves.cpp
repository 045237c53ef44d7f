// Moves as people type them: a coin's position from 1, or in a single row L or R.
#include <fmt/format.h>

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "game/position.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {
namespace {

/// The words of a line, with a run such as "LLR" taken apart.
std::vector<std::string_view> move_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (const std::string_view word : split(line, " \t,;[]\"")) {
        if (word.find_first_not_of("LRlr") != std::string_view::npos) {
            words.push_back(word);
            continue;
        }
        for (std::size_t i = 0; i < word.size(); ++i) words.push_back(word.substr(i, 1));
    }
    return words;
}

/// The coin that `word` names. Throws Error unless it may be taken.
std::size_t parse_move(std::string_view word, const Position& position) {
    if (position.is_over()) {
        throw Error(in_quotes(word) + " comes after the last coin is gone; remove it");
    }
    if (const auto number = to_count(word)) return position.legal_coin(*number);
    const std::string side = lower_case(word);
    if (!is_among(side, "l left r right")) position.refuse_move(in_quotes(word) + " is not a move");
    if (!position.has_sides()) position.refuse_move(in_quotes(word) + " needs a single row");
    const bool left = side.starts_with('l');
    const Row row = position.rows()[0];
    if (row.wall == (left ? Wall::left : Wall::right)) position.refuse_move("that end has a wall");
    return position.layout().coin_at(left ? row.begin : row.end - 1);
}

}  // namespace

std::size_t read_move(const Match& match, std::string_view move) {
    return parse_move(move, position_of(match)) + 1;
}

std::vector<std::size_t> read_moves(const Game& game, Input moves) {
    TextReader text(std::move(moves));
    LineReader lines(text);
    Position position(layout_of(game));
    while (const auto line = lines.next()) {
        const std::string plain = plain_punctuation(without_comment(*line));
        for (const std::string_view word : move_words(plain)) {
            try {
                position.take(parse_move(word, position));
            } catch (const Error& error) {
                fail_at(text.name(), text.name().empty() ? 0 : lines.number(),
                        fmt::format("move {}: {}", position.moves().size() + 1, message_of(error)));
            }
        }
    }
    if (position.moves().empty()) {
        fail_at(text.name(), 0,
                "there are no moves; start with " + position.legal_moves_in_words());
    }
    return positions_of(position.moves());
}

}  // namespace coinwise::game
