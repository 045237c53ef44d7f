// The public interface, <coinwise/game.hpp>, on the engine functions that the commands use.
#include "coinwise/game.hpp"

#include <fmt/format.h>

#include <charconv>
#include <istream>
#include <ostream>

#include "base/errors.hpp"
#include "game/formats/amounts.hpp"
#include "game/formats/layout_reader.hpp"
#include "game/formats/moves.hpp"
#include "game/odds.hpp"
#include "game/options.hpp"
#include "game/reports/solution_report.hpp"
#include "game/review.hpp"

namespace coinwise::game {

struct GameAccess {
    static Game game(Layout layout) { return Game(std::move(layout)); }
    static const Layout& layout(const Game& game) { return *game.layout_; }
};

struct Match::State {
    State(Game coins, Players players)
        : game(std::move(coins)), contest(GameAccess::layout(game), players) {}

    Game game;  // keeps the layout alive
    Contest contest;
};

namespace {

Amount amount_of(Worth worth, const Layout& layout) {
    return {as_decimal(worth, layout.unit)};
}

std::vector<std::size_t> positions_of(Moves coins) {
    for (std::size_t& coin : coins) ++coin;
    return coins;
}

void take_position(Position& position, std::size_t number) {
    position.take(parse_move(std::to_string(number), position));
}

Question question_of(const SolveOptions& options) {
    return {options.best_game, options.openings, options.against_greedy, options.table};
}

const Layout& values_of(const Game& values) {
    const Layout& layout = GameAccess::layout(values);
    if (!layout.is_plain_row()) throw Error(mention(option::values) + " must be one plain row");
    return layout;
}

Review review_of(const Position& played, const Grading& grading) {
    const auto amount = [&](Worth worth) { return amount_of(worth, played.layout()); };
    Review review{played.is_over(), amount(played.total(0)), amount(played.total(1)),
                  amount(grading.outlook)};
    for (const GradedMove& move : grading.moves) {
        review.moves.push_back(
            {move.coin + 1, amount(move.loss), move.best + 1, amount(move.outlook)});
    }
    return review;
}

void require_unfinished(const Match& match) {
    if (match.is_over()) throw Error("the game is over; there is no move to make");
}

}  // namespace

std::int64_t Amount::to_int64() const {
    std::int64_t value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc() || end != text.data() + text.size()) {
        throw Error(text + " is not a whole number that fits in 64 bits; use its text");
    }
    return value;
}

std::ostream& operator<<(std::ostream& out, const Amount& amount) {
    return out << amount.text;
}

Game::Game(Layout&& layout) : layout_(std::make_shared<const Layout>(std::move(layout))) {}

Game Game::row(const std::vector<std::int64_t>& coins) {
    return Game(plain_row(Coins(coins)));
}

Game Game::random(std::size_t count, std::uint64_t seed, const Game& values) {
    require_within(count, limits::row_coins, "coins", "deal fewer");
    return Game(deal(values_of(values), count, seed));
}

Game Game::ring() const {
    return layout_->ring ? *this : Game(ring_of(*layout_));
}

std::size_t Game::size() const {
    return layout_->coins.size();
}

Amount Game::coin(std::size_t position) const {
    if (position < 1 || position > size()) {
        throw Error(fmt::format("there is no coin at position {}; give 1 to {}", position, size()));
    }
    return amount_of(layout_->coins[position - 1], *layout_);
}

std::string_view Game::unit() const {
    return name_of(layout_->unit.currency);
}

Reading read_games(Input input, const ReadOptions& options) {
    Reading reading;
    if (!options.encoding.empty()) input.encoding = options.encoding;
    const std::uint64_t bytes = input.size;
    TextReader text(keeping_warnings(std::move(input), reading.warnings));
    for (Layout& layout : read_layouts(text, options, bytes)) {
        reading.games.push_back(GameAccess::game(std::move(layout)));
    }
    return reading;
}

Solution solve(const Game& game, const SolveOptions& options) {
    const Layout& layout = GameAccess::layout(game);
    const auto amount = [&](Worth worth) { return amount_of(worth, layout); };
    Analysis analysis = analyse(layout, question_of(options));
    Solution solution{amount(analysis.first()), amount(analysis.second()), amount(analysis.margin),
                      analysis.best_move + 1, positions_of(std::move(analysis.best_game))};
    for (const Opening& opening : analysis.openings) {
        solution.openings.push_back({opening.coin + 1, amount(opening.margin)});
    }
    for (const std::vector<Worth>& margins : analysis.table) {
        std::vector<Amount>& row = solution.table.emplace_back();
        for (const Worth margin : margins) row.push_back(amount(margin));
    }
    return solution;
}

Solution solve(const std::vector<std::int64_t>& coins, const SolveOptions& options) {
    return solve(Game::row(coins), options);
}

std::string explain(const Game& game, Format format, const SolveOptions& options) {
    const Layout& layout = GameAccess::layout(game);
    const Question question = question_of(options);
    if (format == Format::svg) return best_game_svg(layout, question);
    if (format == Format::html) return solution_html({&layout, 1}, question);
    return to_text(solution_document(layout, question, analyse(layout, question)));
}

Review review(const Game& game, const std::vector<std::size_t>& moves) {
    const Layout& layout = GameAccess::layout(game);
    require_reviewable(layout);
    Position played(layout);
    for (const std::size_t position : moves) {
        locating(fmt::format("move {}", played.moves().size() + 1), 0,
                 [&] { take_position(played, position); });
    }
    return review_of(played, grade_moves(played));
}

std::vector<std::size_t> read_moves(const Game& game, std::string_view moves) {
    TextReader text("", std::string(moves));
    return positions_of(read_moves(text, GameAccess::layout(game)).moves());
}

Match::Match(const Game& game, Player first, Player second)
    : state_(std::make_unique<State>(game, Players{first, second})) {}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

bool Match::is_over() const {
    return state_->contest.position().is_over();
}

Player Match::to_move() const {
    return state_->contest.to_move();
}

std::vector<std::size_t> Match::legal_moves() const {
    return positions_of(state_->contest.position().legal_moves());
}

Match::Hint Match::hint() const {
    require_unfinished(*this);
    const Position& position = state_->contest.position();
    const Contest::Hint hint = state_->contest.hint();
    return {hint.coin + 1,
            amount_of(after_turns(position.mover(), hint.margin), position.layout())};
}

void Match::take(std::size_t position) {
    require_unfinished(*this);
    if (to_move() != Player::person) throw Error("a built-in player is to move; call `advance`");
    state_->contest.take(parse_move(std::to_string(position), state_->contest.position()));
}

std::size_t Match::advance() {
    require_unfinished(*this);
    if (to_move() == Player::person) throw Error("a person is to move; call `take`");
    return state_->contest.advance() + 1;
}

bool Match::undo() {
    return state_->contest.undo();
}

Review Match::review() const {
    return review_of(state_->contest.position(), state_->contest.grades());
}

Odds odds(std::size_t coins, const OddsOptions& options) {
    if (coins == 0 || options.games == 0U) throw Error("odds need at least one coin and one game");
    if (options.first == Player::person || options.second == Player::person) {
        throw Error("odds are for built-in players; give optimal, parity or greedy");
    }
    require_within(options.jobs, limits::jobs, "threads", "ask for fewer");
    const OddsQuestion question{{coins, coins}, values_of(options.values),
                                options.ring,   {options.first, options.second},
                                options.games,  options.seed};
    const Tally tally = find_odds(question, options.jobs).front();
    const auto share = [&](std::uint64_t games) {
        const double chance = static_cast<double>(games) / static_cast<double>(tally.games);
        const Interval interval =
            tally.exact ? Interval{chance, chance} : confidence_interval(games, tally.games);
        return Odds::Share{games, interval.low, interval.high};
    };
    return {tally.exact,
            tally.games,
            share(tally.first_wins),
            share(tally.ties),
            share(tally.second_wins),
            amount_of(tally.margin_sum, question.values)};
}

}  // namespace coinwise::game
