// Coins in a row: two players take turns to pocket a coin from an end, and the richer one wins.
//
// A position is a coin's place in the input, from 1. A margin is the first player's total less the
// second's. Every function throws coinwise::Error on bad input and LimitError past a limit.
#pragma once

#include <coinwise/error.hpp>
#include <coinwise/input.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coinwise::game {

/// An exact result. It may have decimals, and may be too large for any built-in type.
struct Amount {
    std::string text{};  ///< In decimal, with no needless zeros: "9", "-0.25".

    /// Throws Error unless the amount is a whole number that fits.
    std::int64_t to_int64() const;

    /// -1, 0 or 1.
    int sign() const;

    bool operator==(const Amount&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Amount& amount);

struct Layout;
class Position;

/// The coins before the first move. A game never changes, and its copies share the coins.
class Game {
public:
    static Game row(const std::vector<std::int64_t>& coins);

    /// A row of `count` coins, each equally likely to be any coin of `values`.
    static Game random(std::size_t count, std::uint64_t seed,
                       const Game& values = row({1, 5, 10, 25}));

    /// The same row with its ends joined: the first move may take any coin.
    Game ring() const&;
    Game ring() &&;

    std::size_t size() const;
    Amount coin(std::size_t position) const;

    /// "cents", "dollars", "euros", "pounds" or "yen" if the coins were money, and else empty.
    std::string_view unit() const;

private:
    friend Game game_of(Layout layout);
    friend const Layout& layout_of(const Game& game);
    explicit Game(std::shared_ptr<Layout> layout);

    std::shared_ptr<Layout> layout_;
};

// Reading

enum class Commas : std::uint8_t { list, decimal, thousands };  ///< The comma in 1,500.
enum class Spaces : std::uint8_t { list, thousands };           ///< The space in 1 500.

enum class InputLayout : std::uint8_t {
    row,      ///< All is one game.
    lines,    ///< A game a line.
    counted,  ///< A count and that many coins, again and again, up to a count of 0.
    cases,    ///< The number of games, and then as `counted`.
};

/// What is left out is worked out from the text, or refused with a DoubtError.
struct ReadOptions {
    std::optional<Commas> commas{};
    std::optional<Spaces> spaces{};
    std::optional<InputLayout> layout{};
    std::string encoding{};  ///< As iconv names it, in place of the Input's.
};

struct Reading {
    std::vector<Game> games{};  ///< Never empty.
};

/// Coins as the command line takes them, with decimals, money, several rows and walls:
/// "$0.25 dime 3", "wall 1 2 / 3 7 4".
Reading read_games(Input input, const ReadOptions& options = {});

/// What a random coin may be: "1,5,10,25".
Game read_values(std::string_view values);

// Best play

struct SolveOptions {
    bool best_game = false;       ///< Fill in Solution::best_game.
    bool openings = false;        ///< Fill in Solution::openings.
    bool against_greedy = false;  ///< The second player takes the larger end, the left on a tie.
    bool table = false;           ///< Fill in Solution::table.
};

struct Solution {
    struct Opening {
        std::size_t position = 0;
        Amount margin{};
    };

    /// The totals of the odd-numbered and the even-numbered coins.
    struct Parity {
        Amount odd{};
        Amount even{};
    };

    Amount first{};  ///< The first player's total.
    Amount second{};
    Amount margin{};
    std::size_t best_move = 0;
    std::vector<std::size_t> best_game{};  ///< Every move, from best_move on.
    std::vector<Opening> openings{};       ///< Each legal first move, by position.

    /// table[i][m] is the mover's margin on the m + 1 coins that start at position i + 1.
    std::vector<std::vector<Amount>> table{};
    std::optional<Parity> parity{};  ///< Of one even row with no wall.
};

/// O(n) time on a row, O(n log n) on a ring or several rows, and O(n²) against the greedy player.
Solution solve(const Game& game, const SolveOptions& options = {});
Solution solve(const std::vector<std::int64_t>& coins, const SolveOptions& options = {});

/// The games of one input. If any is past a limit, none is begun.
std::vector<Solution> solve_all(const std::vector<Game>& games, const SolveOptions& options = {});

/// The margins that a first player who follows a rule is sure of, whatever the replies.
struct SimpleStrategies {
    Amount greed{};                        ///< Always the larger end.
    std::optional<Amount> parity{};        ///< The richer of the odd and even coins of an even row.
    std::optional<Amount> fresh_parity{};  ///< The same, chosen afresh each turn.
};

/// For one row with no wall, in O(n²).
SimpleStrategies simple_strategies(const Game& row);

enum class Format : std::uint8_t { text, html, svg };

/// The solution with its reasons, or for `svg` a picture of a best game.
std::string explain(const Game& game, Format format = Format::text,
                    const SolveOptions& options = {});

// Reviews and matches

enum class Player : std::uint8_t {
    optimal,
    parity,  ///< Keeps to the richer of the odd and even coins of its first even row; else greedy.
    greedy,  ///< Takes the largest coin on offer, the leftmost on a tie.
    person,  ///< Moves by Match::take.
};

/// The greedy or the parity player, whose moves can be foreseen.
struct Opponent {
    Player player = Player::greedy;
    std::size_t seat = 0;  ///< 0 if it moves first, and else 1.
};

struct Review {
    struct Move {
        std::size_t position = 0;
        Amount loss{};              ///< The margin that the mover gave away.
        std::size_t best_move = 0;  ///< `position` itself if nothing was lost.
        Amount margin{};            ///< With best play after this move.
    };

    bool finished = false;
    Amount first{};  ///< The first player's total so far.
    Amount second{};
    Amount best_margin{};  ///< With best play from the start.
    std::vector<Move> moves{};
    std::optional<Opponent> against{};  ///< Whose moves the margins count on, and are not graded.
};

/// Grades both players' moves, in turn. The game need not be finished.
Review review(const Game& game, const std::vector<std::size_t>& moves);

/// The review in words.
std::string explain(const Game& game, const Review& review);

/// The positions that "1,2,4,3" or "LLRL" stands for.
std::vector<std::size_t> read_moves(const Game& game, Input moves);

/// A game in progress. Between a person and the greedy or the parity player, the person's hints and
/// the review count on that player's own moves, and do not grade them. Otherwise, and past a
/// million positions, they count on best play by both.
class Match {
public:
    struct Hint {
        std::size_t position = 0;  ///< A best move for whoever is to move.
        Amount margin{};           ///< What it leads to with best play.
    };

    Match(const Game& game, Player first, Player second);
    Match(Match&& other) noexcept;
    Match& operator=(Match&& other) noexcept;
    ~Match();

    const Game& game() const;
    Player player(std::size_t seat) const;  ///< Seat 0 moves first, and seat 1 second.

    /// The player whose moves the hints and the review count on, if there is one.
    std::optional<Opponent> against() const;

    std::vector<std::size_t> moves() const;
    bool is_over() const;
    Player to_move() const;
    std::vector<std::size_t> legal_moves() const;
    Hint hint() const;

    /// A person's move.
    void take(std::size_t position);

    /// Lets the built-in player who is to move do so, and returns the position that it took.
    std::size_t advance();

    /// Takes back a person's latest move and the reply to it. False if there is none.
    bool undo();

    /// The totals and the moves so far.
    Review review() const;

private:
    friend const Position& position_of(const Match& match);

    struct State;
    std::unique_ptr<State> state_;
};

/// The position that "4", "L" or "right" stands for now. Error names the legal moves.
std::size_t read_move(const Match& match, std::string_view move);

// Odds

struct OddsOptions {
    Game values = Game::row({1, 5, 10, 25});  ///< Each coin is equally likely to be any of these.
    bool ring = false;
    Player first = Player::optimal;
    Player second = Player::optimal;
    std::optional<std::uint64_t> games{};  ///< Without it, every deal if there are at most 2^24.
    std::uint64_t seed = 1;
    unsigned jobs = 0;  ///< Threads; 0 for all cores. The result is the same.
    std::function<void(std::string_view)> progress{};  ///< May be called from any thread.
};

struct Odds {
    struct Share {
        std::uint64_t games = 0;
        double low = 0;  ///< The chance's 95% confidence interval; one point if it is exact.
        double high = 0;
    };

    bool exact = false;  ///< Every deal was played once.
    std::uint64_t games = 0;
    Share first_wins{};
    Share ties{};
    Share second_wins{};
    Amount margin_sum{};    ///< Over all the games.
    std::size_t coins = 0;  ///< In each game.
};

/// How often each player wins with that many random coins.
Odds odds(std::size_t coins, const OddsOptions& options = {});

/// The same for each number of coins from `least` to `most`. None depends on the others.
std::vector<Odds> odds_by_length(std::size_t least, std::size_t most,
                                 const OddsOptions& options = {});

/// What odds_by_length found with those options: in words, or for `svg` as a plot.
std::string explain(const std::vector<Odds>& found, const OddsOptions& options,
                    Format format = Format::text);
std::string as_csv(const std::vector<Odds>& found, const OddsOptions& options);

}  // namespace coinwise::game
