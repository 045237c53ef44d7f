#include "draw/by_hand/print/parts.hpp"
#include "text/json.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/generator.hpp"
#include "base/text.hpp"
#include "draw/by_hand/check.hpp"
#include "draw/by_hand/procedure.hpp"
#include "draw/by_hand/worksheet.hpp"
#include "draw/sample/rank.hpp"
#include "procedure/naive.hpp"
#include "procedure/sheet_reader.hpp"

namespace coinwise::tests {
namespace {

namespace by_hand = draw::by_hand;

bool is_table(const draw::Sheet& sheet) {
    return !sheet.is_worksheet;
}

/// The saved text is fair, and the words on the sheet lead where that text does.
void expect_sound_table(const draw::Sheet& sheet) {
    const by_hand::Procedure procedure = procedure_of(sheet.text);
    EXPECT_TRUE(by_hand::check(procedure).fair());
    Generator generator(procedure.n);
    for (std::size_t draws = 0; draws < 10; ++draws) {
        std::vector<std::uint32_t> digits(600);
        for (std::uint32_t& digit : digits) digit = generator.below(procedure.sides());
        // Restarts and small rows come last in a table, so some draws begin with high faces.
        std::fill_n(digits.begin(), draws % 5, procedure.sides() - 1);
        const by_hand::Trail wanted = by_hand::follow(procedure, digits);
        HandDraw found;
        while (found.marked.size() < procedure.k) {  // once, unless it picks one at a time
            HandDraw more = follow_by_hand(
                *sheet.document, procedure.sides(),
                {digits.begin() + static_cast<std::ptrdiff_t>(found.used), digits.end()});
            found.marked.merge(more.marked);
            found.used += more.used;
        }
        ASSERT_THAT(found.marked, testing::ElementsAreArray(wanted.chosen.value()));
        ASSERT_EQ(found.used, wanted.used);
    }
}

TEST(Sheet, EveryCoinDrawFromFourteenOrFewerHasAFairTable) {
    for (std::uint32_t n = 1; n <= 14; ++n) {
        for (std::uint32_t k = 1; k <= n; ++k) {
            SCOPED_TRACE(std::to_string(k) + " of " + std::to_string(n));
            const draw::Sheet sheet = coinwise::draw::sheet(k, n, 2);
            ASSERT_TRUE(is_table(sheet));
            expect_sound_table(sheet);
        }
    }
}

TEST(Sheet, TablesForDiceAreFair) {
    int tables = 0;
    for (const std::uint32_t sides : {3U, 6U, 20U}) {
        for (std::uint32_t n = 1; n <= (sides == 6 ? 14 : 6); ++n) {
            for (std::uint32_t k = 1; k <= n; ++k) {
                SCOPED_TRACE(testing::PrintToString(std::vector{k, n, sides}));
                const draw::Sheet sheet = coinwise::draw::sheet(k, n, sides);
                if (!is_table(sheet)) continue;
                expect_sound_table(sheet);
                ++tables;
            }
        }
    }
    EXPECT_GT(tables, 100);
}

TEST(Sheet, LongerListsAndThePairsProcedureReadAsTheyAreChecked) {
    expect_sound_table(draw::sheet_of_pairs());
    expect_sound_table(coinwise::draw::sheet(3, 20, 2));
    expect_sound_table(coinwise::draw::sheet(35, 36, 6));
}

TEST(Sheet, ASimpleTableIsShortAndReadsAsItIsChecked) {
    for (const by_hand::Numbers& draw : {by_hand::Numbers{1, 3, 2},
                                         {2, 5, 2},
                                         {5, 12, 2},
                                         {11, 12, 2},
                                         {6, 49, 2},
                                         {6, 49, 6},
                                         {2, 6, 20}}) {
        SCOPED_TRACE(testing::PrintToString(draw));
        const auto sheet = coinwise::draw::sheet(draw[0], draw[1], draw[2], true);
        EXPECT_LE(sheet.lines, 12U);
        expect_sound_table(sheet);
    }
}

TEST(Sheet, CarriedThrowsReachTheOptimum) {
    for (const by_hand::Numbers& draw : {by_hand::Numbers{4, 9, 2}, {2, 5, 2}, {4, 9, 6}}) {
        const auto sheet = coinwise::draw::sheet(draw[0], draw[1], draw[2]);
        const by_hand::Audit audit = by_hand::check(procedure_of(sheet.text));
        const Fraction optimum = draw::exact_optimum(audit.outcomes.size(), draw[2]).value();
        EXPECT_LT(audit.odds->expected - optimum, Fraction(1, 1'000)) << sheet.text;
    }
    EXPECT_EQ(procedure_of(coinwise::draw::sheet(4, 9, 2).text).rows.size(), 9);
}

// Steps 1 and 2 as the worksheet for a die words them; with two faces they are the coin's.
RC_GTEST_PROP(Worksheet, GivesWhatTheRankMethodDoes, (std::uint64_t seed)) {
    Generator generator(seed);
    const std::uint32_t n = 1 + generator.below(70);
    const std::uint32_t k = 1 + generator.below(n);
    const std::uint32_t sides = generator.below(2) == 0 ? 2 : 3 + generator.below(18);
    const by_hand::Worksheet sheet = by_hand::make_worksheet(k, n, sides);
    draw::Ranker ranker(binomial(n, k), sides);
    const auto next_throw = [&] {
        RC_ASSERT(!ranker.decided());
        const std::uint32_t digit = generator.below(sides);
        ranker.add(digit);
        return digit;
    };

    const auto value = [](const std::string& cell) {
        return from_digits(replace_all(cell, ",", ""));
    };
    const BigInt ways = value(sheet.ways);
    BigInt total = 0;
    BigInt range = value(sheet.range);
    for (std::size_t column = 1; column < sheet.throws[0].size(); ++column) {
        const std::uint32_t digit = next_throw();
        if (digit > 0) total += value(sheet.throws[sides == 2 ? 0 : digit][column]);
    }
    while (true) {
        for (; total >= ways; total -= ways) range -= ways;
        if (range >= ways) break;
        for (; range < ways; range *= sides) total = total * sides + next_throw();
    }
    RC_ASSERT(ranker.decided());
    RC_ASSERT(total == ranker.rank());
    if (sheet.picks.empty()) return;
    std::vector<std::uint64_t> entries;
    for (std::size_t pick = 1; pick <= k; ++pick) {
        std::size_t row = n - 1;
        while (sheet.picks.at(row)[pick].empty() || value(sheet.picks[row][pick]) > total) --row;
        total -= value(sheet.picks[row][pick]);
        entries.insert(entries.begin(), row);
    }
    RC_ASSERT(entries == draw::unrank_subset(ranker.rank(), k, n));
}

}  // namespace
}  // namespace coinwise::tests
