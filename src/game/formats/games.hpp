// From a stream of coins to games. Each method throws Error, without a line number, on what cannot
// come next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/formats/coin_reader.hpp"

namespace coinwise::game {

/// Collects the coins, walls and row breaks of one game, and brings all its coins to one unit.
class LayoutBuilder {
public:
    void reserve(std::uint64_t coins) { layout_.coins.reserve(coins); }

    void add_coin(WrittenCoin coin);

    /// Further coins of the same row, straight after add_coin.
    void add_whole_numbers(std::span<const std::int64_t> numbers);

    /// A sign that stands apart from its coin, as in "1,50 €", says what all the coins are in.
    void add_currency(Currency currency);

    void add_wall();
    void open_bracket();
    void close_bracket();
    void end_row();

    std::size_t coins() const { return layout_.coins.size(); }
    bool row_is_empty() const { return coins() == row_.begin; }
    bool is_in_brackets() const { return bracket_ == Bracket::open; }

    /// The layout has no rows if there were no coins.
    Layout finish();

private:
    enum class Bracket : std::uint8_t { none, open, closed };

    void count_cents_as_hundredths();

    Layout layout_;
    Row row_;
    Bracket bracket_ = Bracket::none;
    std::vector<bool> in_cents_;  // up to the last coin that was
    bool has_bare_fraction_ = false;
};

/// Parts the stream of coins into games, as the input's layout says.
class GameSplitter {
public:
    /// `bytes` is the size of the input, if known; it only saves time.
    GameSplitter(InputLayout layout, std::uint64_t bytes);

    /// The game that is being read.
    LayoutBuilder& game() { return game_; }

    /// Whether the next number is a count.
    bool wants_count() const { return is_counted() && room() == 0; }

    /// How many more coins the game may have.
    std::uint64_t room() const { return size_ - game_.coins(); }

    /// Whether a count of 0, or the last of the cases, has ended the input.
    bool is_finished() const;

    /// A line has ended.
    void break_line();

    void add_count(WrittenCoin number, std::string_view word, bool opens_line);

    std::vector<Layout> finish();

private:
    bool is_counted() const { return layout_ >= InputLayout::counted; }
    void end_game();
    std::string other_layout() const;

    InputLayout layout_;
    std::uint64_t most_coins_;  // that the input has room for; 0 if unknown
    LayoutBuilder game_;
    std::uint64_t size_;  // of the game
    std::vector<Layout> games_;
    std::uint64_t coins_ = 0;  // in `games_`
    std::optional<std::uint64_t> cases_;
    bool ended_ = false;
    bool has_lines_ = false;    // after the first count
    std::size_t odd_game_ = 0;  // the first whose count stood within a line, from 1
};

/// How the coins fall into lines. A judge's file read as one row would give a wrong answer and no
/// error, so its shape has to be noticed.
class LineShape {
public:
    /// The first lines show where counts could stand.
    bool wants_more() const { return lines_ < 4'096; }

    /// A line starts with that coin, though the row goes on. If the line before `continues` into
    /// it, that is no break.
    void add_line(std::size_t coin, bool continues) {
        if (wants_more() && !continues) starts_.push_back(coin);
        ++lines_;
    }

    /// Whether a line of several coins would now be news: it would be the first after a break.
    bool is_column() const { return starts_.size() > 1 && long_line_ == 0; }
    void add_long_line(std::uint64_t line) { long_line_ = line; }

    /// `counted` or `cases`, if the layout's coins can be read in that way.
    std::optional<InputLayout> counts_in(const Layout& layout) const;

    /// Why the input may not be this one game. `count_line` is that of its first number, or 0 if
    /// that is surely a coin.
    std::optional<Doubt> doubt(const Layout& layout, std::uint64_t count_line) const;

private:
    bool may_start_line(std::size_t coin) const;
    std::size_t counted_games(const Layout& layout, std::size_t from) const;

    std::vector<std::size_t> starts_ = {0};
    std::size_t lines_ = 1;
    std::uint64_t long_line_ = 0;
};

}  // namespace coinwise::game
