#include "draw/procedure/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw::by_hand {

Worksheet make_worksheet(std::uint64_t k, std::uint64_t n, std::uint32_t sides) {
    if (k > 1 && Uint128{k} * (n - k + 1) > limits::worksheet_cells) {
        throw LimitError(fmt::format(
            "a worksheet for {} of {} is past the limit of {} cells; use {}, which does the sums",
            with_commas(k), with_commas(n), with_commas(limits::worksheet_cells),
            mention_verb("draw choose")));
    }
    Worksheet sheet{k, n, sides, binomial(n, k), 1};
    for (; sheet.range < sheet.outcomes; sheet.range *= sides) sheet.places.push_back(sheet.range);
    std::reverse(sheet.places.begin(), sheet.places.end());
    if (k == 1) return sheet;

    // Each column holds the running sums of the next, from the last pick's 0, 1, 2 and so on.
    std::vector<BigInt> column(static_cast<std::size_t>(n - k + 1), 1);
    column[0] = 0;
    while (sheet.picks.size() < k) {
        for (std::size_t j = 1; j < column.size(); ++j) column[j] += column[j - 1];
        sheet.picks.push_back(column);
    }
    std::reverse(sheet.picks.begin(), sheet.picks.end());
    return sheet;
}

std::vector<Lookup> look_up(const Worksheet& sheet, BigInt total) {
    if (sheet.picks.empty()) return {{total, total, total.convert_to<std::uint64_t>() + 1}};
    std::vector<Lookup> lookups;
    for (const std::vector<BigInt>& column : sheet.picks) {
        const auto cell = std::upper_bound(column.begin(), column.end(), total) - 1;
        const auto offset = static_cast<std::uint64_t>(cell - column.begin());
        lookups.push_back({total, *cell, sheet.lowest_of(lookups.size()) + offset});
        total -= *cell;
    }
    return lookups;
}

}  // namespace coinwise::draw::by_hand
