#include "base/amount.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace coinwise {
namespace {

/// Removes a sign, and says whether there was one.
bool cut_sign(std::string_view& text, bool& negative) {
    if (!text.starts_with('-') && !text.starts_with('+')) return false;
    negative = text.front() == '-';
    text.remove_prefix(1);
    return true;
}

/// Removes a currency sign or a percent sign from either end, and returns it.
std::string_view cut_unit(std::string_view& text) {
    if (text.empty() || (is_digit(text.front()) && is_digit(text.back()))) return {};
    for (const std::string_view unit : {"$", "€", "£", "¥", "¢", "%"}) {
        const bool leads = text.starts_with(unit);
        if (!leads && !text.ends_with(unit)) continue;
        text = trim(text.substr(leads ? unit.size() : 0, text.size() - unit.size()));
        return unit;
    }
    return {};
}

/// Removes an ending such as E-05, and returns its value.
std::int64_t cut_exponent(std::string_view& text) {
    constexpr std::uint64_t past_any_limit = 1'000'000'000;
    const std::size_t mark = std::min(text.find('e'), text.find('E'));
    if (mark == std::string_view::npos) return 0;
    std::string_view power = text.substr(mark + 1);
    bool negative = false;
    cut_sign(power, negative);
    if (!is_digits(power)) return 0;
    text = text.substr(0, mark);
    const auto size = static_cast<std::int64_t>(
        std::min(to_count(power).value_or(past_any_limit), past_any_limit));
    return negative ? -size : size;
}

/// Takes the digits of "1,234" or "1,23,456". The last group has three, and the first no 0 ahead.
bool read_groups(std::string_view whole, std::string_view marks, WrittenAmount& amount) {
    const std::vector<std::string_view> groups = split(whole, marks);
    if (groups.size() < 2 || groups.back().size() != 3 || whole[0] == '0') return false;
    std::string& digits = amount.size.digits;
    for (const std::string_view group : groups) {
        if (group.size() > 3) return false;
        if (!digits.empty()) {
            if (group.size() < 2) return false;
            const char mark = *(group.data() - 1);
            amount.in_threes = amount.in_threes && group.size() == 3 && mark == whole.end()[-4];
        }
        digits += group;
    }
    return digits.size() + groups.size() - 1 == whole.size();
}

std::optional<WrittenAmount> read_plain_amount(std::string_view text, char decimal_mark) {
    WrittenAmount amount;
    const bool sign_leads = cut_sign(text, amount.negative);
    amount.unit = cut_unit(text);
    if (!sign_leads) cut_sign(text, amount.negative);
    Decimal& size = amount.size;
    size.exponent = cut_exponent(text);

    const std::string_view whole = text.substr(0, text.find(decimal_mark));
    const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
    if (whole.empty() || is_digits(whole)) {
        size.digits = whole;
    } else if (!read_groups(whole, decimal_mark == '.' ? ", '" : ". '", amount)) {
        return std::nullopt;
    }
    size.digits += fraction;
    size.exponent -= std::ssize(fraction);
    if (!is_digits(size.digits)) return std::nullopt;
    size.digits.erase(0, size.digits.find_first_not_of('0'));
    for (; size.digits.ends_with('0'); size.digits.pop_back()) ++size.exponent;
    if (size.digits.empty()) size.exponent = 0;
    return amount;
}

}  // namespace

std::optional<Uint128> Decimal::in_units(std::int64_t places, std::uint64_t most_digits) const {
    const std::int64_t zeros = digits.empty() ? 0 : exponent + places;
    if (static_cast<std::uint64_t>(std::max(std::ssize(digits) + zeros, -exponent)) > most_digits) {
        return std::nullopt;
    }
    Uint128 units = 0;
    for (const char digit : digits) units = units * 10 + (digit - '0');
    for (std::int64_t i = 0; i < zeros; ++i) units *= 10;
    return units;
}

std::optional<WrittenAmount> read_amount(std::string_view text, char decimal_mark) {
    if (is_ascii(text)) return read_plain_amount(text, decimal_mark);
    return read_plain_amount(replace_all(plain_punctuation(text), "’", "'"), decimal_mark);
}

bool MarkSurvey::add(std::string_view text, std::uint64_t line) {
    if (is_digits(text)) return true;
    const auto by_point = read_amount(text, '.');
    const auto by_comma = read_amount(text, ',');
    if (!by_point && !by_comma) return false;
    if (by_point && by_comma && by_point->size == by_comma->size) return true;
    // Nobody who puts one of these signs first writes three decimals after a comma.
    const bool is_thousands = by_point && is_among(by_point->unit, "$ £ ¥") &&
                              text.find(',') != std::string_view::npos &&
                              text.find(by_point->unit) < text.find(',');
    std::optional<Witness>* shown = by_point ? &two_ways_ : &needs_comma_;
    if (!by_comma || is_thousands) shown = &needs_point_;
    if (!*shown) *shown = {std::string(text), line};
    return true;
}

std::string decimal_text(Uint128 units, std::size_t places, std::size_t least_places) {
    std::string digits = fmt::format("{:0{}}", units, places + 1);
    for (; places > least_places && digits.back() == '0'; --places) digits.pop_back();
    for (; places < least_places; ++places) digits += '0';
    return places == 0 ? digits : digits.insert(digits.size() - places, ".");
}

}  // namespace coinwise
