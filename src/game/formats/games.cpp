#include "game/formats/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits/game.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"
#include "game/options.hpp"

namespace coinwise::game {
namespace {

/// The same amount in a unit with `places` more decimals.
Worth refined(Worth worth, unsigned places) {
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

/// The coin as a count of some of those after it.
std::optional<std::size_t> count_at(const Layout& layout, std::size_t coin) {
    const Worth one = power_of_ten(layout.unit.places);
    const Worth worth = layout.coins[coin];
    const auto after = static_cast<Worth>(layout.coins.size() - coin - 1);
    if (worth < 0 || worth % one != 0 || worth / one > after) return std::nullopt;
    return static_cast<std::size_t>(worth / one);
}

}  // namespace

void LayoutBuilder::add_coin(WrittenCoin coin) {
    if (row_.wall == Wall::right) throw Error("a coin follows a wall; put / before another row");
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

void LayoutBuilder::add_currency(Currency currency) {
    const Currency before = std::exchange(layout_.unit.currency, currency);
    if (before == Currency::none || before == currency) return;
    throw Error(fmt::format("there are both {} and {}; write all coins in one currency",
                            name_of(before), name_of(currency)));
}

void LayoutBuilder::add_whole_numbers(std::span<const std::int64_t> numbers) {
    if (layout_.unit.places == 0) {
        layout_.coins.append(numbers);
    } else {
        for (const std::int64_t number : numbers) add_coin({number});
    }
}

void LayoutBuilder::add_wall() {
    if (row_.wall != Wall::none) {
        throw Error("this row has two walls; remove one, or put / between two rows");
    }
    row_.wall = row_is_empty() ? Wall::left : Wall::right;
}

void LayoutBuilder::open_bracket() {
    if (bracket_ != Bracket::none || !row_is_empty()) {
        throw Error("[ stands inside a row; brackets go round a whole row, and / between rows");
    }
    bracket_ = Bracket::open;
}

void LayoutBuilder::close_bracket() {
    if (bracket_ != Bracket::open) throw Error("] has no [ before it; remove it or add one");
    bracket_ = Bracket::closed;
}

void LayoutBuilder::end_row() {
    if (row_is_empty()) throw Error("a row has no coins; give it some, or remove its / or wall");
    require_within(layout_.rows.size() + 1, limits::layout_rows, "rows", "give fewer");
    row_.end = layout_.coins.size();
    layout_.rows.push_back(std::exchange(row_, {row_.end}));
    if (bracket_ == Bracket::closed) bracket_ = Bracket::none;
}

Layout LayoutBuilder::finish() {
    if (bracket_ == Bracket::open) throw Error("[ is never closed; add ] after the last coin");
    if (!row_is_empty() || row_.wall != Wall::none) end_row();
    if (!in_cents_.empty() && layout_.unit.currency != Currency::none) {
        count_cents_as_hundredths();
    } else if (!in_cents_.empty()) {
        if (has_bare_fraction_) {
            throw Error(
                "beside cents, a decimal could be dollars or cents; write it as $0.25 or 0.25¢");
        }
        layout_.unit.currency = Currency::cents;
    }
    return std::move(layout_);
}

void LayoutBuilder::count_cents_as_hundredths() {
    Coins& coins = layout_.coins;
    in_cents_.resize(coins.size());
    for (std::size_t i = 0; i < coins.size(); ++i) {
        if (!in_cents_[i]) coins.set(i, refined(coins[i], 2));
    }
    layout_.unit.places += 2;
}

GameSplitter::GameSplitter(InputLayout layout, std::uint64_t bytes)
    : layout_(layout),
      most_coins_(bytes / 2),  // a digit and a separator at the least
      size_(is_counted() ? 0 : UINT64_MAX) {
    if (layout == InputLayout::row) game_.reserve(most_coins_);
}

bool GameSplitter::is_finished() const {
    return ended_ || (wants_count() && cases_ == games_.size() + (size_ > 0 ? 1 : 0));
}

void GameSplitter::break_line() {
    has_lines_ = has_lines_ || size_ > 0;
    if (layout_ == InputLayout::lines && !game_.is_in_brackets()) end_game();
}

void GameSplitter::add_count(WrittenCoin number, std::string_view word, bool opens_line) {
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

std::vector<Layout> GameSplitter::finish() {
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

void GameSplitter::end_game() {
    Layout layout = std::exchange(game_, {}).finish();
    if (layout.rows.empty()) return;
    coins_ += layout.coins.size();
    games_.push_back(std::move(layout));
    if (games_.size() == 1) return;
    require_within(games_.size(), limits::input_games, "games", "give fewer at a time");
    require_within(coins_, limits::input_coins, "coins in several games", "give fewer at a time");
}

std::string GameSplitter::other_layout() const {
    const bool of_cases = layout_ == InputLayout::cases;
    return fmt::format("check the counts, or if the first number counts {}, use {}",
                       of_cases ? "coins" : "the games",
                       mention(option::layout, of_cases ? "counted" : "cases"));
}

bool LineShape::may_start_line(std::size_t coin) const {
    if (!wants_more() && coin > starts_.back()) return true;
    return std::binary_search(starts_.begin(), starts_.end(), coin);
}

/// The number of games, if counts at the starts of lines lead from that coin to the very end, and
/// otherwise 0.
std::size_t LineShape::counted_games(const Layout& layout, std::size_t from) const {
    std::size_t games = 0;
    for (std::size_t coin = from; coin < layout.coins.size(); ++games) {
        const auto count = count_at(layout, coin);
        if (!count || !may_start_line(coin)) return 0;
        if (*count == 0) return coin + 1 == layout.coins.size() ? games : 0;
        // In a column of small coins, some chain of counts fits all too often.
        if (games > 0 && is_column() && starts_[1] == 1) return 0;
        coin += 1 + *count;
    }
    return games;
}

std::optional<InputLayout> LineShape::counts_in(const Layout& layout) const {
    if (!layout.is_plain_row() || starts_.size() < 2) return std::nullopt;
    if (counted_games(layout, 0) > 0) return InputLayout::counted;
    const std::size_t cases = counted_games(layout, 1);
    if (cases > 0 && cases == count_at(layout, 0)) return InputLayout::cases;
    return std::nullopt;
}

std::optional<Doubt> LineShape::doubt(const Layout& layout, std::uint64_t count_line) const {
    Doubt doubt{long_line_, "this line could go on with the row, or be a game of its own"};
    const auto counts = count_line > 0 ? counts_in(layout) : std::nullopt;
    if (!counts && long_line_ == 0) return std::nullopt;
    if (counts) {
        doubt = {count_line,
                 fmt::format("the first number, {}, could be a coin or count the {} after it",
                             as_money(layout.coins[0], layout.unit),
                             counts == InputLayout::cases ? "games" : "coins"),
                 {{"take it as a count", setting(option::layout, *counts)}}};
    }
    doubt.ways.push_back({"read all as one row", setting(option::layout, InputLayout::row)});
    if (long_line_ > 0 && starts_[1] > 1) {
        doubt.ways.push_back({"read a game a line", setting(option::layout, InputLayout::lines)});
    }
    return doubt;
}

}  // namespace coinwise::game
