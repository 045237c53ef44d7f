// Checks a worksheet from its figures as they are printed. It shares nothing with what made them,
// and takes no binomial on trust: it counts the choices that the columns lead to.
#include <fmt/format.h>

#include "base/exact.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/worksheet.hpp"

namespace coinwise::draw::by_hand {
namespace {

bool reads_as(std::string_view printed, const BigInt& number) {
    const std::string digits = replace_all(std::string(printed), ",", "");
    return is_digits(digits) && from_digits(digits) == number;
}

bool has_shape(const Worksheet::Rows& rows, std::uint64_t count, std::uint64_t width) {
    return rows.size() == count &&
           all_of(rows, [&](const auto& row) { return row.size() == width; });
}

/// The throws after a column give each total below `range` once. If its faces are worth 0, range,
/// 2 × range and so on, the same holds with that column too.
std::string fault_in_throws(const Worksheet& sheet, BigInt& range) {
    const std::uint32_t unprinted = sheet.sides == 2 ? 1 : 0;
    const std::size_t width = sheet.throws.empty() ? 0 : sheet.throws[0].size();
    if (width == 0 || !has_shape(sheet.throws, sheet.sides - unprinted, width)) {
        return "the throws lack a row or a cell";
    }
    range = 1;
    for (std::size_t column = width - 1; column > 0; --column, range *= sheet.sides) {
        for (std::uint32_t face = unprinted; face < sheet.sides; ++face) {
            if (reads_as(sheet.throws[face - unprinted][column], range * face)) continue;
            return fmt::format("throw {} has a wrong value for face {}", column, face + 1);
        }
    }
    return reads_as(sheet.range, range) ? "" : "the range is not the number of totals";
}

/// From the last column to the first. The totals from one cell up to the next take that cell's
/// number, so there must be exactly as many of them as ways to make the later picks below it. Then
/// every total below `ways` leads to a choice of its own, and every choice is reached.
std::string fault_in_picks(const Worksheet& sheet, BigInt& ways) {
    if (sheet.k == 1 || sheet.k == sheet.n) {
        ways = sheet.k == 1 ? sheet.n : 1;
        return sheet.picks.empty() ? "" : "there are picks where none are needed";
    }
    if (!has_shape(sheet.picks, sheet.n, sheet.k + 1)) return "the picks lack a row or a cell";
    const auto k = static_cast<std::size_t>(sheet.k);
    const std::size_t n = sheet.picks.size();
    std::vector<BigInt> ways_below(n + 2, 1);  // each number, for the later picks
    for (std::size_t pick = k; pick > 0; --pick) {
        std::vector<BigInt> with_this_pick(n + 2);
        ways = 0;
        for (std::size_t number = 1; number <= n; ++number) {
            const std::vector<std::string>& row = sheet.picks[number - 1];
            // The later picks need room below this number, and the earlier ones above it.
            const bool is_possible = number > k - pick && n - number >= pick - 1;
            if (is_possible ? !reads_as(row[0], number) || !reads_as(row[pick], ways)
                            : !row[pick].empty()) {
                return fmt::format("pick {} is wrong in row {}", pick, number);
            }
            if (is_possible) with_this_pick[number + 1] = ways += ways_below[number];
        }
        ways_below = std::move(with_this_pick);
    }
    return "";
}

}  // namespace

std::string fault_in(const Worksheet& sheet) {
    BigInt range;
    BigInt ways;
    if (std::string fault = fault_in_throws(sheet, range); !fault.empty()) return fault;
    if (std::string fault = fault_in_picks(sheet, ways); !fault.empty()) return fault;
    if (!reads_as(sheet.ways, ways)) return "the number of choices is wrong";
    if (range < ways) return "there are fewer totals than choices";
    if (range >= ways * sheet.sides || sheet.multiples.size() != sheet.sides) {
        return "the multiples do not cover the totals";
    }
    for (std::uint32_t times = 0; times < sheet.sides; ++times) {
        if (!reads_as(sheet.multiples[times], ways * times)) return "a multiple is wrong";
    }
    return "";
}

}  // namespace coinwise::draw::by_hand
