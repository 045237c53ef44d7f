#include "draw/procedure/reports/cost.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/text.hpp"
#include "draw/procedure/files/wording.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw::by_hand {

LeastThrows least_throws(const BigInt& outcomes, std::uint32_t sides) {
    constexpr std::uint64_t most_bits = 13'000;  // about 4,000 digits
    const std::uint64_t longest_period = most_bits / std::bit_width(sides - 1);
    if (const auto exact = exact_optimum(outcomes, sides, longest_period)) return {*exact};
    return {optimum_within(outcomes, sides, 30), false};
}

std::string spell_average(const Fraction& throws, std::uint32_t sides, bool exact) {
    if (exact && denominator(throws) == 1) {
        return fmt::format("{} {}{}", to_string(throws), throw_word(sides), throws == 1 ? "" : "s");
    }
    const bool is_short = exact && denominator(throws) < 100'000;
    return fmt::format("{} {}s{}", to_decimal(throws, 3), throw_word(sides),
                       is_short ? " (" + to_string(throws) + ")" : "");
}

std::string first_try_sentence(const Fraction& chance) {
    if (chance == 1) return "The first try always finishes.";
    const std::string percent = to_decimal(chance * 100, 1);
    if (denominator(chance) > 10'000 && percent != "100.0" && percent != "0.0") {
        return fmt::format("The first try finishes {}% of the time.", percent);
    }
    return fmt::format("The first try finishes {} time{} in {}.",
                       with_commas(numerator(chance).str()), numerator(chance) == 1 ? "" : "s",
                       with_commas(denominator(chance).str()));
}

std::string cost_sentence(const Fraction& expected, const LeastThrows& least, std::uint32_t sides,
                          bool fair) {
    if (fair && expected == least.throws) {
        return fmt::format("It takes {} on average, and no fair method takes fewer.",
                           spell_average(expected, sides, least.exact));
    }
    const bool looks_equal = to_decimal(expected, 3) == to_decimal(least.throws, 3);
    if (fair && looks_equal) {
        return fmt::format("It takes {} on average, within 0.001 of the best fair method.",
                           spell_average(expected, sides));
    }
    return fmt::format("It takes {} on average; the best fair method takes {}.",
                       spell_average(expected, sides),
                       spell_average(least.throws, sides, least.exact));
}

double to_json_number(const Fraction& value) {
    const BigInt billionths = (2'000'000'000 * numerator(value) / denominator(value) + 1) / 2;
    return static_cast<double>(billionths.convert_to<std::uint64_t>()) / 1e9;
}

}  // namespace coinwise::draw::by_hand
