#include "weigh/solve/rules/one_fake_plan.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/solve/rules/one_fake.hpp"

namespace coinwise::weigh {
namespace {

using Column = std::array<int, 3>;  // an address of up to three rows; 1 is left and -1 is right

/// Extends `chosen` to `count` different columns that sum to zero, using those numbered from
/// `number` to `last` in balanced ternary and their mirror images; never both if `one_of_each`.
bool level_columns(std::vector<Column>& chosen, std::size_t count, int number, int last,
                   bool one_of_each) {
    if (chosen.size() == count) {
        Column sum{};
        for (const Column& column : chosen) {
            for (std::size_t row = 0; row < 3; ++row) sum[row] += column[row];
        }
        return sum == Column{};
    }
    for (; number <= last; number = number > 0 ? -number : 1 - number) {
        const int shifted = number + 13;
        chosen.push_back({shifted / 9 - 1, shifted / 3 % 3 - 1, shifted % 3 - 1});
        const int following = number > 0 && !one_of_each ? -number : std::abs(number) + 1;
        if (level_columns(chosen, count, following, last, one_of_each)) return true;
        chosen.pop_back();
    }
    return false;
}

/// Addresses of `length` rows for `count` coins that level the pans among themselves. For an
/// unknown direction they repeat their first place; else they wait on the table until the end.
std::vector<Address> leftover_addresses(std::uint64_t count, std::size_t length, bool unknown) {
    std::vector<Column> columns;
    if (!level_columns(columns, static_cast<std::size_t>(count), 1, unknown ? 13 : 4, unknown)) {
        throw std::logic_error("no addresses for the coins left over");
    }
    std::vector<Address> addresses;
    for (const Column& column : columns) {
        Address& address = addresses.emplace_back(length, result_of(column[0]));
        address[length - 2] = result_of(column[1]);
        address[length - 1] = result_of(column[2]);
    }
    return addresses;
}

/// The numbers whose first ternary digit is 1, from 0: 1, 3, 4, 5, 9, ...
std::uint64_t led_by_one(std::uint64_t index) {
    std::uint64_t power = 1;
    for (; index >= power; power *= 3) index -= power;
    return power + index;
}

void put(Weighing& weighing, Coin coin, Result place) {
    if (place == Result::left) append(weighing.left, {coin, coin});
    if (place == Result::right) append(weighing.right, {coin, coin});
}

/// Only the last coin can lack a partner, and then the first spare coin stands opposite.
Weighing with_spare(Weighing weighing, Coin coins) {
    if (size_of(weighing.left) > size_of(weighing.right)) put(weighing, coins + 1, Result::right);
    return weighing;
}

}  // namespace

OneFakePlan::OneFakePlan(const Puzzle& puzzle)
    : coins_(puzzle.coins),
      unknown_(puzzle.direction == Direction::unknown),
      none_(puzzle.fakes == 0),
      proof_(OneFakeRule(puzzle, {}).counts().proof()) {
    if (unknown_) {
        arrange_unknown(puzzle);
    } else {
        arrange_known(puzzle);
    }
    ruled_ = coins_ - extras_.size();
}

// "No fake" owns the address that is never weighed, so the last group must be used up.
void OneFakePlan::arrange_known(const Puzzle& puzzle) {
    const bool has_odd_one = none_ && coins_ % 2 == 1;
    if (has_odd_one) length_ = puzzle.spare > 0 ? 1 : 2;
    for (;; ++length_) {
        if (has_odd_one && puzzle.spare > 0) {
            extras_.assign(1, Address(length_, Result::balance));
            extras_[0].back() = Result::left;
        } else if (has_odd_one) {
            const bool is_full = coins_ + 4 == power_of_three(length_);
            extras_ = leftover_addresses(is_full ? 5 : 3, length_, false);
        }
        if (thirds_tell_all_apart()) break;
    }
    const unsigned digits = ternary_digits(coins_);
    if (has_odd_one && puzzle.spare == 0 && coins_ + 2 == power_of_three(digits)) {
        proof_ = {ProofKind::parity, digits, proof_.cases, coins_, coins_ + 1};
    }
}

// Follows the last group. Any other is cut in plain thirds, so its largest third decides.
bool OneFakePlan::thirds_tell_all_apart() const {
    const std::size_t rows_of_extras = std::min<std::size_t>(extras_.size(), 2);
    std::uint64_t size = coins_ - extras_.size();
    for (std::size_t rows_left = length_; rows_left > rows_of_extras; --rows_left) {
        const std::uint64_t each = third(size, true, rows_left);
        if (each > power_of_three(rows_left - 1)) return false;
        size -= 2 * each;
    }
    return size <= (none_ ? 0U : 1U);
}

// The highest number of a triple needs its digits, and a 0 before them.
void OneFakePlan::arrange_unknown(const Puzzle& puzzle) {
    const std::uint64_t over = coins_ % 3;
    const bool may_sit_out = puzzle.goal == Goal::coins && !none_;
    const auto rows_for = [](std::uint64_t numbers) -> std::size_t {
        return numbers == 0 ? 0 : ternary_digits(led_by_one(numbers - 1) + 1) + 1;
    };
    if (over > (may_sit_out ? 1U : 0U) + (puzzle.spare > 0 ? 1U : 0U)) {
        if (coins_ == 2) {  // no triple to borrow from: each meets the spare coin in turn
            extras_ = {{Result::left, Result::balance}, {Result::balance, Result::left}};
            length_ = 2;
            return;
        }
        skipped_ = 4;  // the triples that differ in the last three rows only
        const std::uint64_t left_over = std::min(coins_, 9 + over);
        length_ = rows_for(skipped_ + (coins_ - left_over) / 3);
        extras_ = leftover_addresses(left_over, length_, true);
        return;
    }
    const bool meets_spare = over > (may_sit_out ? 1U : 0U);
    length_ = std::max<std::size_t>(rows_for(coins_ / 3), meets_spare ? 1 : 0);
    if (over > 0 && may_sit_out) extras_.emplace_back(length_, Result::balance);
    if (meets_spare) extras_.emplace_back(length_, Result::left);
}

// How many of a group go on each pan. The last group keeps room for the extras and "no fake".
std::uint64_t OneFakePlan::third(std::uint64_t size, bool is_last_group,
                                 std::size_t rows_left) const {
    if (!is_last_group || !none_) return (size + 1) / 3;
    const std::uint64_t reserved = extras_.size() > 1 ? 9 : 1 + 2 * extras_.size();
    const std::uint64_t room = power_of_three(rows_left - 1);
    const std::uint64_t may_stay = room - std::min(room, reserved);
    return std::max((size + 1) / 3, (size - std::min(size, may_stay)) / 2);
}

Result OneFakePlan::place(Coin coin, std::size_t row) const {
    if (coin > ruled_) return extras_[static_cast<std::size_t>(coin - ruled_ - 1)][row];
    std::uint64_t index = coin - 1;
    if (unknown_) {
        const std::uint64_t code = led_by_one(skipped_ + index % triples());
        const std::uint64_t digit = code / power_of_three(length_ - 1 - row) % 3;
        return static_cast<Result>((digit + index / triples()) % 3);
    }
    std::uint64_t size = ruled_;
    bool is_last_group = true;
    for (std::size_t made = 0;; ++made) {
        const std::uint64_t each = third(size, is_last_group, length_ - made);
        const std::uint64_t part = index < 2 * each ? index / each : 2;
        if (made == row) return static_cast<Result>(part);
        index -= part * each;
        size = part == 2 ? size - 2 * each : each;
        is_last_group = is_last_group && part == 2;
    }
}

Address OneFakePlan::address(Coin coin) const {
    Address places;
    for (std::size_t row = 0; row < length_; ++row) places.push_back(place(coin, row));
    return places;
}

Weighing OneFakePlan::row(std::size_t index) const {
    Weighing weighing;
    Coin coin = 1;
    if (index == 0) {
        const std::uint64_t each = unknown_ ? triples() : third(ruled_, true, length_);
        if (each > 0) weighing = {{{1, each}}, {{each + 1, 2 * each}}};
        coin = ruled_ + 1;
    } else {
        require_within(coins_, limits::listed_coins, "coins in a listed plan");
    }
    for (; coin <= coins_; ++coin) put(weighing, coin, place(coin, index));
    return with_spare(std::move(weighing), coins_);
}

ListedPlan sorted_by_address(const OneFakePlan& plan, Coin coins) {
    std::vector<Address> addresses;
    for (Coin coin = 1; coin <= coins; ++coin) addresses.push_back(plan.address(coin));
    std::sort(addresses.begin(), addresses.end());
    std::vector<Weighing> rows(plan.length());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t i = 0; i < addresses.size(); ++i) put(rows[row], i + 1, addresses[i][row]);
        rows[row] = with_spare(std::move(rows[row]), coins);
    }
    return ListedPlan(std::move(rows));
}

}  // namespace coinwise::weigh
