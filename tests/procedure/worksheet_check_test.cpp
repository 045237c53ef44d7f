// The checker of worksheets, on sheets that are worked out here by listing the choices.
#include "draw/by_hand/worksheet.hpp"

#include <gmock/gmock.h>

#include <bit>

#include "draw/by_hand/print/parts.hpp"

namespace coinwise::tests {
namespace {

struct ListedWorksheet {
    using Rows = std::vector<std::vector<std::string>>;

    ListedWorksheet(std::uint32_t chosen, std::uint32_t of, std::uint32_t faces,
                    int extra_throws = 0)
        : k(chosen), n(of), sides(faces), throws(faces == 2 ? 1 : faces, {"Face"}) {
        // A cell counts the ways to make this pick and the later ones below its number.
        const auto subsets = [](std::uint32_t size, std::uint32_t numbers) {
            std::uint32_t count = 0;
            for (std::uint32_t set = 0; set < 1U << numbers; ++set) {
                count += static_cast<std::uint32_t>(std::popcount(set)) == size ? 1 : 0;
            }
            return count;
        };
        for (std::uint32_t number = 1; k > 1 && k < n && number <= n; ++number) {
            auto& row = picks.emplace_back(1, std::to_string(number));
            for (std::uint32_t left = k; left > 0; --left) {
                const bool has_room = number >= left && number + k - left <= n;
                row.push_back(has_room ? std::to_string(subsets(left, number - 1)) : "");
            }
        }
        const std::uint32_t count = subsets(k, n);
        int columns = extra_throws;
        for (std::uint32_t totals = 1; totals < count; totals *= sides) ++columns;
        std::uint32_t place = 1;
        for (; columns > 0; --columns, place *= sides) {
            std::uint32_t digit = sides == 2 ? 1 : 0;
            for (auto& row : throws) row.insert(row.begin() + 1, std::to_string(place * digit++));
        }
        ways = std::to_string(count);
        range = std::to_string(place);
        while (multiples.size() < sides) {
            multiples.push_back(std::to_string(count * multiples.size()));
        }
    }

    std::string fault() const {
        return draw::by_hand::fault_in({k, n, sides, ways, range, multiples, throws, picks});
    }

    std::vector<std::string*> figures() {
        std::vector<std::string*> all = {&ways, &range};
        for (std::string& multiple : multiples) all.push_back(&multiple);
        for (auto& row : throws) {
            for (std::size_t column = 1; column < row.size(); ++column) all.push_back(&row[column]);
        }
        for (auto& row : picks) {
            for (std::string& cell : row) all.push_back(&cell);
        }
        return all;
    }

    std::uint32_t k;
    std::uint32_t n;
    std::uint32_t sides;
    std::string ways;
    std::string range;
    std::vector<std::string> multiples;
    Rows throws;
    Rows picks;
};

TEST(WorksheetCheck, AcceptsAFairSheetButNoChangeToAnyFigure) {
    for (const std::uint32_t sides : {2, 3, 6}) {
        for (std::uint32_t n = 1; n <= 7; ++n) {
            for (std::uint32_t k = 1; k <= n; ++k) {
                ListedWorksheet sheet(k, n, sides);
                ASSERT_EQ(sheet.fault(), "") << k << " of " << n;
                for (std::string* figure : sheet.figures()) {
                    const std::string right = *figure;
                    *figure = right.empty() ? "0" : std::to_string(std::stoi(right) + 1);
                    EXPECT_NE(sheet.fault(), "") << k << " of " << n << ": " << right;
                    *figure = right.empty() ? "x" : "";
                    EXPECT_NE(sheet.fault(), "") << k << " of " << n << ": " << right;
                    *figure = right;
                }
            }
        }
    }
}

TEST(WorksheetCheck, RefusesTooFewOrTooManyThrowsAndRows) {
    EXPECT_EQ(ListedWorksheet(3, 7, 2, -1).fault(), "there are fewer totals than choices");
    EXPECT_EQ(ListedWorksheet(3, 7, 6, 1).fault(), "the multiples do not cover the totals");
    ListedWorksheet sheet(3, 7, 6);
    sheet.picks.pop_back();
    EXPECT_EQ(sheet.fault(), "the picks lack a row or a cell");
    sheet.throws.back().pop_back();
    EXPECT_EQ(sheet.fault(), "the throws lack a row or a cell");
}

TEST(WorksheetCheck, PassesTheProgramsOwnSheets) {
    const std::vector<std::array<std::uint32_t, 3>> draws = {
        {1, 1, 2}, {5, 5, 6}, {1, 1'000'000, 10}, {2, 3, 2}, {6, 49, 2}, {29, 30, 20}, {12, 24, 6}};
    for (const auto& [k, n, sides] : draws) {
        EXPECT_THAT(draw::by_hand::worksheet_sheet(k, n, sides).headline,
                    testing::HasSubstr("exactly fair"));
    }
}

}  // namespace
}  // namespace coinwise::tests
