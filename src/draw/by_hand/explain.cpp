#include "draw/by_hand/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw::by_hand {

std::string_view throw_word(std::uint32_t sides) {
    return sides == 2 ? "flip" : "roll";
}

std::string thrower_name(std::uint64_t sides) {
    if (sides == 2) return "a coin";
    const std::string digits = std::to_string(sides);
    const bool vowel = digits.front() == '8' || sides == 11 || sides == 18;
    return fmt::format("{} {}-sided die", vowel ? "an" : "a", digits);
}

std::vector<Numbers> board_of(const Procedure& procedure) {
    constexpr std::uint32_t largest_board = 200;
    if (procedure.n > largest_board) return {};
    if (!procedure.board.empty()) return procedure.board;
    std::vector<Numbers> board((procedure.n + 9) / 10);
    for (std::uint32_t i = 0; i < procedure.n; ++i) board[i / 10].push_back(i + 1);
    return board;
}

std::string board_listing(const std::vector<Numbers>& board, const Numbers& marked) {
    std::size_t width = 0;
    for (const auto& row : board) {
        for (const std::uint32_t number : row) {
            width = std::max(width, std::to_string(number).size());
        }
    }
    const bool is_wide = !board.empty() && board.front().size() * (width + 3) > 76;
    width += is_wide ? 2 : 3;
    std::string listing;
    for (const auto& row : board) {
        std::string line;
        for (const std::uint32_t number : row) {
            const std::string digits = number == 0 ? "" : std::to_string(number);
            line += fmt::format(
                "{:>{}}", contains(marked, number) ? "[" + digits + "]" : digits + " ", width);
        }
        listing += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return listing;
}

Numbers single_numbers(const Procedure& procedure, const Fork& fork) {
    Numbers numbers;
    for (const Line& alternative : fork.alternatives) {
        const std::size_t before = numbers.size();
        const bool goes_on = Cursor(procedure, alternative).take_numbers(numbers) != nullptr;
        if (goes_on || numbers.size() != before + 1) return {};
    }
    return numbers;
}

bool is_run(const Numbers& numbers) {
    return std::adjacent_find(numbers.begin(), numbers.end(), [](std::uint32_t a, std::uint32_t b) {
               return a + 1 != b;
           }) == numbers.end();
}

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

}  // namespace coinwise::draw::by_hand
