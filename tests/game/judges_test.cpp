// Inputs that hold counts or several games, as online judges lay them out.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "game/oracle.hpp"
#include "game/reading.hpp"

namespace coinwise::game::tests {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

struct JudgesFile {
    std::string text;
    InputLayout layout;
    std::string games;
};

TEST(Judges, FilesAreRefusedAndThenReadWithTheLayoutThatIsNamed) {
    const std::vector<JudgesFile> files = {
        {"4\n6 9 2 3\n", InputLayout::counted, "6 9 2 3"},
        {"4\r\n6\r\n9\r\n2\r\n3\r\n", InputLayout::counted, "6 9 2 3"},
        {"4\n6 9\n2 3\n", InputLayout::counted, "6 9 2 3"},
        {"3\n100 200 300\n", InputLayout::counted, "100 200 300"},
        {"2\n0.5 1.5\n", InputLayout::counted, "0.5 1.5"},
        {"4 5 3 12 6\n2 1 8\n0\n", InputLayout::counted, "5 3 12 6 | 1 8"},
        {"3\n4 -10 7\n\n2\n0 0\n0\n", InputLayout::counted, "4 -10 7 | 0 0"},
        {"2\n3\n1 5 1\n2\n4 2\n", InputLayout::cases, "1 5 1 | 4 2"},
        {"1\n4\n6 9 2 3\n", InputLayout::cases, "6 9 2 3"},
        {"1 5 1\n\n4 2\n", InputLayout::lines, "1 5 1 | 4 2"},
        {"1;5;1\n4;2;\n", InputLayout::lines, "1 5 1 | 4 2"},
    };
    const std::vector<std::string> words = {"row", "lines", "counted", "cases"};
    for (const JudgesFile& file : files) {
        EXPECT_THAT(reading_of(file.text),
                    HasSubstr("--layout " + words[static_cast<int>(file.layout)]));
        EXPECT_EQ(reading_of(file.text, {.layout = file.layout}), file.games);
        EXPECT_THAT(reading_of(file.text, {.layout = InputLayout::row}),
                    testing::Not(HasSubstr("--layout")));
    }
}

TEST(Judges, AnOrdinaryRowIsNoDoubt) {
    for (const char* file :
         {"3 1 2 5", "6 9 2\n3", "1\n5\n1\n5\n", "1 2 /\n3 4", "[1, 2,\n3, 4]"}) {
        EXPECT_THAT(reading_of(file), testing::Not(HasSubstr("row.txt")));
    }
}

TEST(Judges, EachGameHasItsOwnBracketsNameAndUnit) {
    EXPECT_THAT(reading_of("[1,2]\n[3,4,5]"), HasSubstr("--layout lines"));
    const ReadOptions lines{.layout = InputLayout::lines};
    EXPECT_EQ(reading_of("[1,2]\n[3,4,\n5]", lines), "1 2 | 3 4 5");
    EXPECT_EQ(reading_of("Game 1: dime 1\nGame 2: wall 0.5 / 2", lines), "10¢ 1¢ | wall 0.5 / 2");
    EXPECT_THAT(reading_of("N = 2, a[] = {5, 3}"), HasSubstr("--layout counted"));
    EXPECT_EQ(reading_of("N = 2, a[] = {5, 3}", {.layout = InputLayout::counted}), "5 3");
}

TEST(Judges, CountsThatDoNotFitAreNamed) {
    const Examples counted = {
        {"4\n1 2 3", "game 1 should have 4 coins, but the input ends after 3"},
        {"2\n1 2 3", "game 2 should have 3 coins"},
        {"1 7\n-1 5", "row.txt:2: \"-1\" stands where a count should"},
        {"1.5 7", "\"1.5\" stands where a count should"},
        {"99999999999999999999999 1", "the input ends after 1"},
        {"0", "there are no coins"},
        {"1 7\n0\n2 1 2", "row.txt:3: the games end before \"2\""},
        {"2\n5 6 1 7", "the count of game 2 stands in the middle of a line"},
    };
    for (const auto& [file, said] : counted) {
        EXPECT_THAT(reading_of(file, {.layout = InputLayout::counted}), HasSubstr(said));
    }
    EXPECT_THAT(reading_of("2\n1\n7", {.layout = InputLayout::cases}),
                HasSubstr("should be 2 games"));
    EXPECT_THAT(reading_of("1\n1\n7\n1\n8", {.layout = InputLayout::cases}),
                HasSubstr("the games end"));
    EXPECT_THAT(reading_of("2\n5 6", {.layout = InputLayout::lines}), EndsWith("--layout counted"));
    EXPECT_THAT(reading_of("1\n5 6", {.layout = InputLayout::lines}), HasSubstr("be a count"));
    EXPECT_EQ(reading_of("[1]\n5 6", {.layout = InputLayout::lines}), "1 | 5 6");
}

RC_GTEST_PROP(Judges, AnyGamesComeBackFromEveryLayout, ()) {
    const std::string gap = *rc::gen::element<std::string>(" ", "\t", ", ", ";");
    const std::string line_end = *rc::gen::element<std::string>("\n", "\r\n", " \n", "\n\n");
    std::vector<std::string> games(1 + any_below(4));
    std::string lines;
    std::string counted;
    for (std::string& game : games) {
        std::vector<std::string> coins;
        for (const std::int64_t coin : any_coins(2, 30)) {
            coins.push_back(std::to_string(coin * 1'001));
        }
        game = join(coins, " ");
        lines += join(coins, gap) + line_end;
        counted += std::to_string(coins.size()) + line_end;
        counted += join(coins, gap) + line_end;
    }
    const std::string cases = std::to_string(games.size()) + line_end + counted;
    RC_ASSERT(reading_of(lines, {.layout = InputLayout::lines}) == join(games, " | "));
    RC_ASSERT(reading_of(counted, {.layout = InputLayout::counted}) == join(games, " | "));
    RC_ASSERT(reading_of(cases, {.layout = InputLayout::cases}) == join(games, " | "));
    RC_ASSERT(readings_offered(counted).at(0) == join(games, " | "));
}

TEST(Judges, ALongColumnIsCountedToo) {
    std::string file = "10000\n";
    for (int coin = 0; coin < 10'000; ++coin) file += "7\n";
    EXPECT_THAT(reading_of(file), HasSubstr("--layout counted"));
    EXPECT_THAT(reading_of(file + "7"), EndsWith("7 7"));
}

RC_GTEST_PROP(Solve, HasTheTextbookTable, ()) {
    const Numbers row = any_coins(1, 12);
    const auto table = solve(row, {.table = true}).table;
    const auto expected = margin_table(row);
    for (std::size_t i = 0; i < row.size(); ++i) {
        RC_ASSERT(table.at(i).size() == row.size() - i);
        for (std::size_t m = 0; i + m < row.size(); ++m) {
            RC_ASSERT(narrow(table[i][m]) == expected[i][i + m + 1]);
        }
    }
}

}  // namespace
}  // namespace coinwise::game::tests
