#include "game/formats/moves.hpp"

#include <fmt/format.h>

#include <optional>
#include <vector>

#include "base/errors.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {
namespace {

bool has_sides(const Position& position) {
    return position.rows().size() == 1 && !position.is_whole_ring();
}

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

}  // namespace

std::string legal_moves_in_words(const Position& position) {
    constexpr std::size_t most_named = 12;
    if (position.is_whole_ring()) {
        return fmt::format("any coin from 1 to {}", position.coins_left());
    }
    const Moves legal = position.legal_moves();
    if (has_sides(position) && legal.size() == 2) {
        return fmt::format("coin {} (L) or coin {} (R)", legal[0] + 1, legal[1] + 1);
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < legal.size() && i < most_named; ++i) {
        names.push_back(std::to_string(legal[i] + 1));
    }
    if (legal.size() > most_named) names.emplace_back("another at an open end");
    return "coin " + in_words(names, "or");
}

std::size_t parse_move(std::string_view word, const Position& position) {
    if (position.is_over()) {
        throw Error(
            fmt::format("{} comes after the last coin is gone; remove it", in_quotes(word)));
    }
    const auto refusal = [&](const std::string& fault) {
        return Error(fmt::format("{}; take {}", fault, legal_moves_in_words(position)));
    };
    const Layout& layout = position.layout();
    const std::string side = lower_case(word);
    const bool left = side == "l" || side == "left";
    if (left || side == "r" || side == "right") {
        if (!has_sides(position)) throw refusal(in_quotes(word) + " needs a single row");
        const Row row = position.rows()[0];
        if (row.wall == (left ? Wall::left : Wall::right)) throw refusal("that end has a wall");
        return layout.coin_at(left ? row.begin : row.end - 1);
    }
    if (!is_digits(word)) throw refusal(in_quotes(word) + " is not a move");
    const std::uint64_t number = to_count(word).value_or(0);
    if (number == 0 || number > layout.coins.size()) {
        throw refusal("there is no coin at position " + in_quotes(word));
    }
    const auto coin = static_cast<std::size_t>(number - 1);
    if (position.allows(coin)) return coin;
    for (const std::size_t taken : position.moves()) {
        if (taken == coin) throw refusal(fmt::format("coin {} is already taken", number));
    }
    throw refusal(fmt::format("coin {} is not at an open end", number));
}

Position read_moves(TextReader& text, const Layout& layout) {
    Position position(layout);
    LineReader lines(text);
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
        fail_at(text.name(), 0, "there are no moves; start with " + legal_moves_in_words(position));
    }
    return position;
}

}  // namespace coinwise::game
