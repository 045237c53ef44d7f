// The one place where a written amount becomes a number: a coin's worth or a ticket's weight.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/numbers.hpp"

namespace coinwise {

/// digits × 10^exponent, with no zero at either end of the digits. Zero has none.
struct Decimal {
    std::string digits;
    std::int64_t exponent = 0;

    /// How many decimals it needs.
    std::int64_t places() const { return exponent < 0 ? -exponent : 0; }

    /// As a whole number of 10^-places, where `places` are at least its own. Empty if that, or its
    /// own decimals, would pass `most_digits`, which is at most 38.
    std::optional<Uint128> in_units(std::int64_t places, std::uint64_t most_digits) const;

    bool operator==(const Decimal&) const = default;
};

struct WrittenAmount {
    Decimal size;
    bool negative = false;
    std::string_view unit;  // "$", "€", "£", "¥", "¢", "%" or nothing
    bool in_threes = true;  // any thousands marks are alike, and not placed as in 1,23,456
};

/// Reads "-3", "1e6", "$1,250.50", "1 250,50 €" or "1'250". Whichever of the point and the comma
/// is not the `decimal_mark` may mark thousands, as may a space or an apostrophe.
std::optional<WrittenAmount> read_amount(std::string_view text, char decimal_mark);

/// What the amounts of one input show of their decimal mark. "1.500" can be read in two ways, and
/// "0.5" beside it settles which.
class MarkSurvey {
public:
    struct Witness {
        std::string text;
        std::uint64_t line = 0;
    };

    /// False if the text is no amount, whatever the mark.
    bool add(std::string_view text, std::uint64_t line);

    /// The first amount that has no other reading than with that mark.
    const std::optional<Witness>& needing(char mark) const {
        return mark == '.' ? needs_point_ : needs_comma_;
    }

    /// No one mark fits all.
    bool is_mixed() const { return needs_point_ && needs_comma_; }

    /// The first amount that can be read in two ways, if no other settles which.
    std::optional<Witness> doubt() const {
        return needs_point_ || needs_comma_ ? std::nullopt : two_ways_;
    }

    /// The point, unless an amount needs the comma.
    char decimal_mark() const { return needs_comma_ ? ',' : '.'; }

private:
    std::optional<Witness> needs_point_;
    std::optional<Witness> needs_comma_;
    std::optional<Witness> two_ways_;
};

/// So many 10^-places as "12.5", with no more zeros at the end than fill `least_places` decimals.
std::string decimal_text(Uint128 units, std::size_t places, std::size_t least_places = 0);

}  // namespace coinwise
