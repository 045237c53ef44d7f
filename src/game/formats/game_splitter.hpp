// From a stream of coins to games. These throw Error, without a line number, on what cannot come
// next.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/formats/coin_reader.hpp"
#include "game/options.hpp"

namespace coinwise::game {

/// The same amount in a unit with `places` more decimals.
inline Worth refined(Worth worth, unsigned places) {
    constexpr Worth too_large = power_of_ten(limits::coin_digits);
    for (; places > 0; --places) {
        worth *= 10;
        if (magnitude(worth) < too_large) continue;
        throw LimitError(fmt::format(
            "with the decimals of the finest coin, the largest is past the limit of {} digits; "
            "round the coins",
            limits::coin_digits));
    }
    return worth;
}

/// Collects the coins, walls and row breaks of one game, and brings all its coins to one unit.
class LayoutBuilder {
public:
    void reserve(std::uint64_t coins) { layout_.coins.reserve(coins); }

    void add_coin(WrittenCoin coin) {
        if (row_.wall == Wall::right) {
            throw Error("a coin follows a wall; put / before another row");
        }
        if (bracket_ == Bracket::closed) throw Error("a coin follows ]; put / before another row");
        Coins& coins = layout_.coins;
        unsigned& places = layout_.unit.places;
        if (coin.unit.places > places) {
            for (std::size_t i = 0; i < coins.size(); ++i) {
                coins.set(i, refined(coins[i], coin.unit.places - places));
            }
            places = coin.unit.places;
        }
        coins.push_back(refined(coin.worth, places - coin.unit.places));
        if (coin.unit.currency == Currency::cents) {
            in_cents_.resize(coins.size() - 1);
            in_cents_.push_back(true);
        } else if (coin.unit.currency != Currency::none) {
            add_currency(coin.unit.currency);
        } else if (coin.unit.places > 0) {
            has_bare_fraction_ = true;
        }
    }

    /// Further coins of the same row, straight after add_coin.
    void add_whole_numbers(std::span<const std::int64_t> numbers) {
        if (layout_.unit.places == 0) {
            layout_.coins.append(numbers);
        } else {
            for (const std::int64_t number : numbers) add_coin({number});
        }
    }

    /// A sign that stands apart from its coin, as in "1,50 €", says what all the coins are in.
    void add_currency(Currency currency) {
        const Currency before = std::exchange(layout_.unit.currency, currency);
        if (before == Currency::none || before == currency) return;
        throw Error(fmt::format("there are both {} and {}; write all coins in one currency",
                                name_of(before), name_of(currency)));
    }

    void add_wall() {
        if (row_.wall != Wall::none) {
            throw Error("this row has two walls; remove one, or put / between two rows");
        }
        row_.wall = row_is_empty() ? Wall::left : Wall::right;
    }

    void open_bracket() {
        if (bracket_ != Bracket::none || !row_is_empty()) {
            throw Error("[ stands inside a row; brackets go round a whole row, and / between rows");
        }
        bracket_ = Bracket::open;
    }

    void close_bracket() {
        if (bracket_ != Bracket::open) throw Error("] has no [ before it; remove it or add one");
        bracket_ = Bracket::closed;
    }

    void end_row() {
        if (row_is_empty()) {
            throw Error("a row has no coins; give it some, or remove its / or wall");
        }
        require_within(layout_.rows.size() + 1, limits::layout_rows, "rows", "give fewer");
        row_.end = layout_.coins.size();
        layout_.rows.push_back(std::exchange(row_, {row_.end}));
        if (bracket_ == Bracket::closed) bracket_ = Bracket::none;
    }

    std::size_t coins() const { return layout_.coins.size(); }
    bool row_is_empty() const { return coins() == row_.begin; }
    bool is_in_brackets() const { return bracket_ == Bracket::open; }

    /// The layout has no rows if there were no coins.
    Layout finish() {
        if (bracket_ == Bracket::open) throw Error("[ is never closed; add ] after the last coin");
        if (!row_is_empty() || row_.wall != Wall::none) end_row();
        if (!in_cents_.empty() && layout_.unit.currency != Currency::none) {
            count_cents_as_hundredths();
        } else if (!in_cents_.empty()) {
            if (has_bare_fraction_) {
                throw Error(
                    "beside cents, a decimal could be dollars or cents; write it as $0.25 or "
                    "0.25¢");
            }
            layout_.unit.currency = Currency::cents;
        }
        return std::move(layout_);
    }

private:
    enum class Bracket : std::uint8_t { none, open, closed };

    void count_cents_as_hundredths() {
        Coins& coins = layout_.coins;
        in_cents_.resize(coins.size());
        for (std::size_t i = 0; i < coins.size(); ++i) {
            if (!in_cents_[i]) coins.set(i, refined(coins[i], 2));
        }
        layout_.unit.places += 2;
    }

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
    GameSplitter(InputLayout layout, std::uint64_t bytes)
        : layout_(layout),
          most_coins_(bytes / 2),  // a digit and a separator at the least
          size_(is_counted() ? 0 : UINT64_MAX) {
        if (layout == InputLayout::row) game_.reserve(most_coins_);
    }

    /// The game that is being read.
    LayoutBuilder& game() { return game_; }

    /// Whether the next number is a count.
    bool wants_count() const { return is_counted() && room() == 0; }

    /// How many more coins the game may have.
    std::uint64_t room() const { return size_ - game_.coins(); }

    /// Whether a count of 0, or the last of the cases, has ended the input.
    bool is_finished() const {
        return ended_ || (wants_count() && cases_ == games_.size() + (size_ > 0 ? 1 : 0));
    }

    /// A line has ended.
    void break_line() {
        has_lines_ = has_lines_ || size_ > 0;
        if (layout_ == InputLayout::lines && !game_.is_in_brackets()) end_game();
    }

    void add_count(WrittenCoin number, std::string_view word, bool opens_line) {
        if (number.worth < 0 || number.unit.places > 0 || number.unit.currency != Currency::none) {
            throw Error(
                fmt::format("{} stands where a count should; {}", in_quotes(word), other_layout()));
        }
        const auto count = static_cast<std::uint64_t>(std::min<Worth>(number.worth, UINT64_MAX));
        if (layout_ == InputLayout::cases && !cases_) {
            cases_ = count;
            return;
        }
        if (size_ > 0) end_game();
        if (!opens_line && !games_.empty() && odd_game_ == 0) odd_game_ = games_.size() + 1;
        size_ = count;
        ended_ = count == 0;
        game_.reserve(std::min(count, most_coins_));
    }

    std::vector<Layout> finish() {
        if (is_counted() && room() > 0) {
            throw Error(fmt::format("game {} should have {}, but the input ends after {}; {}",
                                    games_.size() + 1, counted(size_, "coin"),
                                    with_commas(game_.coins()), other_layout()));
        }
        end_game();
        if (cases_ && *cases_ != games_.size()) {
            throw Error(fmt::format("there should be {}, but the input ends after {}; {}",
                                    counted(*cases_, "game"), with_commas(games_.size()),
                                    other_layout()));
        }
        if (odd_game_ > 0 && has_lines_) {
            throw Error(fmt::format("the count of game {} stands in the middle of a line; {}",
                                    odd_game_, other_layout()));
        }
        return std::move(games_);
    }

private:
    bool is_counted() const { return layout_ >= InputLayout::counted; }

    void end_game() {
        Layout layout = std::exchange(game_, {}).finish();
        if (layout.rows.empty()) return;
        coins_ += layout.coins.size();
        games_.push_back(std::move(layout));
        if (games_.size() == 1) return;
        require_within(games_.size(), limits::input_games, "games", "give fewer at a time");
        require_within(coins_, limits::input_coins, "coins in several games",
                       "give fewer at a time");
    }

    std::string other_layout() const {
        const bool of_cases = layout_ == InputLayout::cases;
        return fmt::format("check the counts, or if the first number counts {}, use {}",
                           of_cases ? "coins" : "the games",
                           mention(option::layout, of_cases ? "counted" : "cases"));
    }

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

}  // namespace coinwise::game
