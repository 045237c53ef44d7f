#include "game/reports/review_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/formats/amounts.hpp"

namespace coinwise::game {
namespace {

/// A longer game shows only its mistakes.
constexpr std::size_t most_tabled_moves = 60;

Worth outlook_before(const Grading& review, std::size_t move) {
    return move == 0 ? review.outlook : review.moves[move - 1].outlook;
}

bool is_foreseen(const Grading& review, std::size_t move) {
    return review.against && review.against->seat == move % 2;
}

/// A blunder turns a win into a tie or a loss, or a tie into a loss.
std::string_view grade(const Grading& review, std::size_t move) {
    if (is_foreseen(review, move)) return "its rule";
    if (review.moves[move].loss == 0) return "best";
    const Worth before = outlook_before(review, move);
    const Worth after = review.moves[move].outlook;
    return (before > 0 && after > 0) || (before < 0 && after < 0) ? "mistake" : "blunder";
}

std::string record_of(const Layout& layout, const Grading& review, std::size_t seat) {
    std::size_t mistakes = 0;
    std::size_t worst = seat;
    Worth lost = 0;
    for (std::size_t move = seat; move < review.moves.size(); move += 2) {
        mistakes += review.moves[move].loss > 0 ? 1 : 0;
        lost += review.moves[move].loss;
        if (review.moves[move].loss > review.moves[worst].loss) worst = move;
    }
    if (mistakes == 0) return fmt::format("The {} player made no mistake.", seat_names[seat]);
    const std::string when =
        mistakes == 1 ? "at" : "in " + counted(mistakes, "move") + ", most of all at";
    const auto secured = [&](Worth outlook) {
        return an_outcome(after_turns(seat, outlook), layout.unit);
    };
    return fmt::format(
        "The {} player gave away {} {} move {}: {} leads to {}, but {} to {}.", seat_names[seat],
        as_money(lost, layout.unit), when, worst + 1,
        coin_in_words(layout, review.moves[worst].coin), secured(review.moves[worst].outlook),
        coin_in_words(layout, review.moves[worst].best), secured(outlook_before(review, worst)));
}

std::string standing(const Position& played, const Grading& review) {
    const Unit unit = played.layout().unit;
    const std::string premise =
        review.against ? fmt::format(" against the {} player", name_of(review.against->player))
                       : "";
    const std::string start = fmt::format("With best play{} from the start, the first player {}.",
                                          premise, outcome(review.outlook, unit));
    if (played.is_over()) return verdict(played.total(0), played.total(1), unit) + ".\n" + start;
    return fmt::format(
        "After {} the first player has {} and the second {}.\n{}\n"
        "With best play from here, the first player {}.",
        counted(review.moves.size(), "move"), as_money(played.total(0), unit),
        as_money(played.total(1), unit), start,
        outcome(outlook_before(review, review.moves.size()), unit));
}

}  // namespace

Json review_json(const Position& played, const Grading& review) {
    const auto amount = [&](Worth worth) { return as_decimal(worth, played.layout().unit); };
    Json::Array moves;
    moves.reserve(review.moves.size());
    for (const GradedMove& move : review.moves) {
        moves.push_back(Json::object({{"position", move.coin + 1},
                                      {"loss", amount(move.loss)},
                                      {"best_move", move.best + 1},
                                      {"margin", amount(move.outlook)}}));
    }
    Json json = Json::object({{"finished", played.is_over()},
                              {"first", amount(played.total(0))},
                              {"second", amount(played.total(1))},
                              {"best_margin", amount(review.outlook)}});
    if (review.against) json.set("player", name_of(review.against->player));
    json.set("moves", std::move(moves));
    return json;
}

Document review_document(const Position& played, const Grading& review) {
    const Layout& layout = played.layout();
    const std::size_t count = review.moves.size();
    Document document;
    document.paragraph(standing(played, review));
    if (count == 0) return document;

    std::vector<std::string> records;
    for (std::size_t seat = 0; seat < 2 && seat < count; ++seat) {
        if (!is_foreseen(review, seat)) records.push_back(record_of(layout, review, seat));
    }
    Table table{{"Move", "Player", "Coin", "Worth", "Loss", "First now", "Verdict"}, {}, "rlrrr"};
    for (std::size_t i = 0; i < count; ++i) {
        const GradedMove& move = review.moves[i];
        if (count > most_tabled_moves && move.loss == 0) continue;
        std::string remark(grade(review, i));
        if (move.loss > 0) remark += fmt::format("; coin {} was better", move.best + 1);
        table.rows.push_back(
            {std::to_string(i + 1), std::string(seat_names[i % 2]), std::to_string(move.coin + 1),
             as_money(layout.coins[move.coin], layout.unit), as_money(move.loss, layout.unit),
             outcome(move.outlook, layout.unit), remark});
    }
    if (!records.empty()) document.bullets(std::move(records));
    if (!table.rows.empty()) document.table(std::move(table));
    return document;
}

}  // namespace coinwise::game
