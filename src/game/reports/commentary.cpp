#include "game/reports/commentary.hpp"

#include <fmt/format.h>

#include <optional>

#include "game/formats/amounts.hpp"
#include "game/formats/moves.hpp"

namespace coinwise::game {
namespace {

std::optional<std::size_t> persons_seat(const Contest& match) {
    if (match.players()[0] == Player::person) return 0;
    if (match.players()[1] == Player::person) return 1;
    return std::nullopt;
}

}  // namespace

std::string introduction(const Contest& match) {
    const Layout& layout = match.position().layout();
    const Players& players = match.players();
    const auto seat = persons_seat(match);
    if (!seat) {
        return fmt::format("The {} player moves first against the {} player, on {}.",
                           name_of(players[0]), name_of(players[1]), layout_in_words(layout));
    }
    return fmt::format(
        "You move {} against the {} player, on {}.\n{}Take turns to pocket a coin from an open "
        "end; the richer player wins.\nType a move, or hint, undo, help or quit.",
        seat_names[*seat], name_of(players[1 - *seat]), layout_in_words(layout),
        layout.ring ? "The first move takes any coin, and leaves a row. " : "");
}

std::string instructions(const Position& position) {
    return fmt::format(
        "Type the number above a coin to take it. Now you may take {}. Type hint for a best move, "
        "undo to take back your last move, or quit to stop.",
        legal_moves_in_words(position));
}

Document state_of_play(const Contest& match) {
    const Position& position = match.position();
    const Unit unit = position.layout().unit;
    Document document;
    document.listing(board(position));
    if (const auto seat = persons_seat(match); seat && !position.moves().empty()) {
        document.paragraph(fmt::format(
            "You have {}, and the {} player has {}.", as_money(position.total(*seat), unit),
            name_of(match.players()[1 - *seat]), as_money(position.total(1 - *seat), unit)));
    }
    return document;
}

std::string announcement(const Contest& match) {
    const Position& position = match.position();
    const std::size_t seat = 1 - position.mover();
    const Player player = match.players()[seat];
    const std::string coin = coin_in_words(position.layout(), position.moves().back());
    if (player == Player::person) return fmt::format("You take {}.", coin);
    if (persons_seat(match)) return fmt::format("The {} player takes {}.", name_of(player), coin);
    return fmt::format("The {} player ({}) takes {}.", seat_names[seat], name_of(player), coin);
}

std::string hint_in_words(const Contest& match) {
    const Layout& layout = match.position().layout();
    const Contest::Hint hint = match.hint();
    const auto opponent = match.foreseen();
    const std::string premise =
        opponent ? fmt::format("against the {} player", name_of(opponent->player)) : "by both";
    return fmt::format("Take {}. With best play {}, it leads to {}.",
                       coin_in_words(layout, hint.coin), premise,
                       an_outcome(hint.margin, layout.unit));
}

std::string farewell(const Contest& match) {
    const Position& position = match.position();
    const auto seat = persons_seat(match);
    if (!seat || !position.is_over()) return "";
    const Worth margin = after_turns(*seat, position.margin());
    if (margin == 0) return "You tie.";
    return fmt::format("You {} by {}.", margin > 0 ? "win" : "lose",
                       as_money(magnitude(margin), position.layout().unit));
}

}  // namespace coinwise::game
