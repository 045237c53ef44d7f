// Coins and moves as people write them.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/generator.hpp"
#include "game/oracle.hpp"
#include "game/reading.hpp"
#include "support/errors.hpp"

namespace coinwise::game::tests {
namespace {

using coinwise::tests::error_of;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Reader, ReadsCoinsInEveryForm) {
    const Examples examples = {
        {"[10, 5, 1, 5,]", "10 5 1 5"},
        {"sep=;\n10;5\t7;;\n;;\n1 # the end", "10 5 7 1"},
        {R"("10","5")", "10 5"},
        {"010 +3 \u22124 .5 -0.250", "10 3 -4 0.5 -0.25"},
        {"1E+3 2.5e-01 1.000000000000000000e+01 0e99", "1000 0.25 10 0"},
        {"1\u00A02", "1 2"},
        {"Quarter 10¢ 1", "25¢ 10¢ 1¢"},
        {"dime 3 -$1.5 $-2 0.5¢", "$0.10 $3.00 -$1.50 -$2.00 $0.005"},
        {"WALL 1 2/[3,7,4] / 9 wall /", "wall 1 2 / 3 7 4 / 9 wall"},
        {"7 3000000000 123456789012345678901234567", "7 3000000000 123456789012345678901234567"},
    };
    for (const auto& [file, coins] : examples) EXPECT_EQ(reading_of(file), coins) << file;
}

TEST(Reader, SettlesCommasByTheRestOfTheInput) {
    const Examples examples = {
        {"10,5,1", "10 5 1"},
        {"1,500 /\n1,2,3", "1 500 / 1 2 3"},
        {"[1,500]", "1 500"},
        {"-1,2,-3", "-1 2 -3"},
        {"1,5;2,5", "1.5 2.5"},
        {"2,5E-01;1", "0.25 1"},
        {"1e1,2e1", "10 20"},
        {"1,5\n0,05", "1.5 0.05"},
        {"1.234,5\t2,5", "1234.5 2.5"},
        {"1,500 2,000,000", "1500 2000000"},
        {"1,500 0.25", "1500 0.25"},
        {"$1,500 $2", "$1500 $2"},
        {"\"1,500.5\",300,20", "1500.5 300 20"},
    };
    for (const auto& [file, coins] : examples) EXPECT_EQ(reading_of(file), coins) << file;
    EXPECT_EQ(reading_of("1,500 2", {Commas::list}), "1 500 2");
    EXPECT_EQ(reading_of("1,500 2.000", {Commas::decimal}), "1.5 2000");
    EXPECT_EQ(reading_of("1,500 2", {Commas::thousands}), "1500 2");
}

TEST(Reader, ReadsAmountsAsSpreadsheetsWriteThem) {
    const Examples examples = {
        {"1 000;2 500;300", "1000 2500 300"},
        {"1 250\t-2 500\t300", "1250 -2500 300"},
        {"1\u00A0250,50;12\u00A0345\u00A0678,00;3", "1250.5 12345678 3"},
        {"1\u202F250\n300\n", "1250 300"},
        {"300\n2 500\n1 000\n", "300 2500 1000"},
        {"1 000,5\n2 500,5\n", "1000.5 2500.5"},
        {R"("1 250","2 500",300)", "1250 2500 300"},
        {"[1 000, 2 500]", "1000 2500"},
        {"1'000;2’500.5", "1000 2500.5"},
        {"1.000,00 €;2,50 €", "€1000.00 €2.50"},
        {"1,50\u00A0€\n2,25\u00A0€\n", "€1.50 €2.25"},
        {"£1,500\n£2\n", "£1500 £2"},
        {"¥1,000\t¥500", "¥1000 ¥500"},
        {"$ 5 $ 6", "$5 $6"},
        // Spaces that part coins.
        {"1 200 300", "1 200 300"},
        {"100 200 300;\n", "100 200 300"},
        {"1 200;3 4", "1 200 3 4"},
    };
    for (const auto& [file, coins] : examples) EXPECT_EQ(reading_of(file), coins) << file;
    EXPECT_EQ(reading_of("1 250 30", {.spaces = Spaces::thousands}), "1250 30");
    EXPECT_EQ(reading_of("1 250;30", {.spaces = Spaces::list}), "1 250 30");
    EXPECT_EQ(reading_of("1\u00A0250", {.spaces = Spaces::list}), "1 250");
    EXPECT_EQ(reading_of("1,23,456;2,500", {Commas::thousands}), "123456 2500");
}

TEST(Reader, RefusesADoubtWithChoicesThatEachGoOn) {
    const Examples examples = {
        {"1.000;2.500;300", "1 2.5 300 or 1000 2500 300"},
        {"300\n1.250\n", "300 1.25 or 300 1250"},
        {"1 250\n2 500", "1250 2500 or 1 250 2 500 or 1 250 | 2 500"},
        {"250 500;300", "250500 300 or 250 500 300"},
        {"1 500.5,2 500.5", "1500.5 2500.5 or 1 500.5 2 500.5"},
        {"1 000 25", "1000 25 or 1 0 25"},
        {"1\u00A0250 3", "1250 3 or 1 250 3"},
        {"1,23,456;7", "1 23 456 7 or 123456 7"},
        {"1,000 2,500 300", "1 2.5 300 or 1000 2500 300"},
        {"1,5\n2,5", "1 5 2 5 or 1 5 | 2 5 or 1.5 2.5"},
        {"4\n6 9 2 3", "6 9 2 3 or 4 6 9 2 3"},
        {"1\n6 9 2 3", "1 6 9 2 3"},
        {"2\n1.250 2.500", "1.25 2.5 or 2 1.25 2.5 or 1250 2500 or 2 1250 2500"},
    };
    for (const auto& [file, readings] : examples) {
        EXPECT_EQ(join(readings_offered(file), " or "), readings) << file;
    }
}

TEST(Reader, ListsEveryDoubtWithItsLine) {
    EXPECT_THAT(reading_of("quater\n1.250 3\n7 8\n"),
                StartsWith("row.txt:2: the point in \"1.250\" could mark decimals or thousands; "
                           "line 1: \"quater\" could be a heading or a coin; remove a heading, or "
                           "write a coin as a number; line 3: this line could go on with the row"));
}

TEST(Reader, WatchesAColumnToItsEnd) {
    std::string column;
    for (int line = 0; line < 30'000; ++line) column += "25\n";
    EXPECT_THAT(reading_of(column + "1 250\n" + column, {.layout = InputLayout::row}),
                StartsWith("row.txt:30001: the space before \"250\""));
    for (const char* line : {"1 2\n", "1;2\n", "1, 2\n"}) {
        EXPECT_THAT(reading_of(fmt::format("{0}{1}{0}", column, line)),
                    StartsWith("row.txt:30001: this line"));
    }
}

/// Rows as people type and save them, in which nothing is odd.
TEST(Reader, RefusesNoOrdinaryRow) {
    const std::vector<std::string> titles = {"", "# my row\n", "Value\n", "Münzen\n", "piles = "};
    const std::vector<std::string> gaps = {" ", ",", ", ", ";", "\t", "\n", "\r\n", "  "};
    const std::vector<std::string> forms = {"{}", "-{}", "{}.5", "${}.25", "{}¢"};
    Generator generator(1);
    for (std::size_t round = 0; round < 600; ++round) {
        const std::uint32_t most = std::array{9U, 99U, 999U, 999'999U}[generator.below(4)];
        const std::string& form = forms[generator.below(5)];
        std::vector<std::string> coins(4 + generator.below(20));
        for (std::string& coin : coins) {
            coin = fmt::format(fmt::runtime(form), 1 + generator.below(most));
        }
        coins[0] =
            fmt::format(fmt::runtime(form), 30 + generator.below(most));  // too many to count
        const std::string file = titles[round % 5] + join(coins, gaps[round / 5 % 8]) + "\n";
        EXPECT_EQ(reading_of(file), join(coins, " ")) << file;
    }
    for (const char* file : {"1.250;2.5", "0.125 1.250", "[1.250, 2.500]", "1.250,2.500,3",
                             "100,200,300", "100 200 / 300 400", "1, 2,\n3, 4", "Value\n2\n5\n1"}) {
        EXPECT_THAT(reading_of(file), testing::Not(HasSubstr("row.txt")));
    }
    EXPECT_EQ(written_plainly(read_layout("1.125 2.250")), "1.125 2.25");
}

TEST(Reader, JoinsThousandsAllThroughALongTable) {
    std::string file;
    for (int line = 0; line < 12'000; ++line) file += "300;20\n";
    const Layout layout = read_layout(file + "2 500;1 250\n" + file, {.layout = InputLayout::row});
    ASSERT_EQ(layout.coins.size(), 48'002U);
    EXPECT_EQ(narrow(layout.coins[24'000] + layout.coins[24'001]), 3'750);
}

TEST(Reader, PassesOverTitles) {
    for (const char* file :
         {"stones = [6,9,2,3]", "Input: piles = [6, 9, 2, 3]", "int a[4] = {6, 9, 2, 3};",
          "{6,9,2,3}", "vector<int> v{6,9,2,3};", "int[] a = new int[]{6,9,2,3};",
          "a = [\n 6, 9,\n 2, 3\n]", "Coins: 6 9 2 3", "Value\n6\n9\n2\n3",
          "\"Coin value (cents)\",,\n6,,\n9,,\n2,,\n3,,", "\"Coins\",6,9,2,3", "Worth\t6\t9\t2\t3",
          "Coin 1;Coin 2;Coin 3;Coin 4\n6;9;2;3"}) {
        EXPECT_EQ(reading_of(file), "6 9 2 3") << file;
    }
    EXPECT_EQ(reading_of("Coins: dime penny"), "10¢ 1¢");
    EXPECT_EQ(reading_of("Стоимость\n6\n9"), "6 9");
    for (const char* file :
         {"quater,dime", "nickle\n5\n1", "ten;5;1", "l0\n5\n1", "florin,dime", "about 10\n5\n1"}) {
        EXPECT_THAT(reading_of(file), HasSubstr("could be a heading or a coin")) << file;
    }
    EXPECT_THAT(error_of([] { read_values("x,1"); }), HasSubstr("\"x\" is not a coin"));
}

TEST(Reader, NamesWhatItWillNotGuess) {
    const Examples examples = {
        {"1\n1,000 2,500\n300", "row.txt:2: \"1,000\" could be 1.000 or 1000"},
        {"1,5", "row.txt:1: \"1,5\" could be 2 coins or 1.5"},
        {"100,200,300 4", "row.txt:1: \"100,200,300\" could be 3 coins or 100200300"},
        {"dime,0.25", "row.txt:1: beside cents, a decimal could be"},
        {"1.000\n0,05", "row.txt:2: \"1.000\" has a point"},
        {"1,000,000\n1,2", "row.txt:2: \"1,2\" is not one amount"},
        {"5,10,1,000", "row.txt:1: \",000\" looks like thousands"},
        {"1\u202F000", "row.txt:1: the space before \"000\""},
        {"1,2,3,,4", "row.txt:1: the cell before \"4\" is empty"},
        {"1\n\nten0", "row.txt:3: \"ten0\" is not a coin"},
        {"1. 10", "row.txt:1: \"1.\" is not a coin"},
        {"--1", "row.txt:1: \"--1\" is not a coin"},
        {"1e999999999", "row.txt:1: \"1e999999999\" is past the limit"},
        {"1e-28", "row.txt:1: \"1e-28\" is past the limit"},
        {"1e", "row.txt:1: \"1e\" is not a coin"},
        {"1;#N/A;3", "row.txt:1: \"#N/A\" is not a coin"},
        {"5% 1", "row.txt:1: \"5%\" is not a coin"},
        {"$1 €1", "row.txt:1: there are both dollars and euros"},
        {"1.000.000;5", "row.txt:1: \"1.000.000\" is not a coin if points are decimal"},
        {"NaN\n1\n2", "row.txt:1: \"NaN\" is not a coin"},
        {"1O\n1\n2", "row.txt:1: \"1O\" is not a coin"},
        {"coins 10 5\n1 2", "row.txt:1: \"coins\" is not a coin"},
        {"coins 10, 5", "row.txt:1: \"coins\" is not a coin"},
        {"Value\nabout 1.5\n2", "row.txt:2: \"about\" is not a coin"},
        {"array([1,2])", "row.txt:1: \"array(\" is not a coin"},
        {"Value\n", "row.txt: \"Value\" is not a coin"},
        {"Place;Value\n1;10\n2;5", "row.txt:3: this line could go on with the row"},
        {"Value\n1\n2\nTotal;3", "row.txt:4: \"Total\" stands among the coins"},
        {"a = [1,2], k = 3", "row.txt:1: \"k =\" stands among the coins"},
        {"1 wall 2", "row.txt:1: a coin follows a wall"},
        {"wall 1 wall", "row.txt:1: this row has two walls"},
        {"1 / wall", "row.txt:1: a row has no coins"},
        {"[1 2", "row.txt:1: [ is never closed"},
        {"[1] 2", "row.txt:1: a coin follows ]"},
        {"# nothing", "row.txt: there are no coins"},
        {std::string(28, '9'), "row.txt:1: \"9999999999999999999999999999\" is past the limit"},
        {std::string(27, '9') + " 0.5", "row.txt:1: with the decimals of the finest coin"},
    };
    for (const auto& [file, error] : examples) EXPECT_THAT(reading_of(file), StartsWith(error));
}

RC_GTEST_PROP(Reader, ReadsWholeNumbersOfEveryLengthQuicklyOrSlowly, ()) {
    const std::string separator =
        *rc::gen::element<std::string>(" ", "\n", ", ", ",", ";", "\t", " \n ", "\r\n");
    std::string file = "1" + separator + "2" + separator + "3";
    std::string expected = "1 2 3";
    for (std::size_t count = any_below(40); count > 0; --count) {
        const std::int64_t number = *rc::gen::resize(100, rc::gen::arbitrary<std::int64_t>()) /
                                    narrow(power_of_ten(any_below(19)));
        file += separator + std::to_string(number);
        expected += " " + std::to_string(number);
    }
    RC_ASSERT(reading_of(file, {.layout = InputLayout::row}) == expected);
}

TEST(Reader, KeepsWordsAndLinesAcrossThePiecesOfALongFile) {
    for (const char* form : {"{}\n", "{},", "{}.5 # and a half\n", "{},5;\n"}) {
        std::string file = form == std::string("{},5;\n") ? "0;" : "0\n";
        for (int coin = 1; coin <= 30'000; ++coin) {
            file += fmt::format(fmt::runtime(form), coin * 7);
        }
        const Layout layout = read_layout(file, {.layout = InputLayout::row});
        const Worth half = layout.unit.places == 0 ? 0 : 5;
        ASSERT_EQ(layout.coins.size(), 30'001U) << form;
        for (std::size_t coin = 1; coin < layout.coins.size(); ++coin) {
            ASSERT_TRUE(layout.coins[coin] == power_of_ten(layout.unit.places) * 7 * coin + half)
                << form << coin;
        }
        const auto lines = std::count(file.begin(), file.end(), '\n') + 1;
        EXPECT_THAT(reading_of(file + "x"), StartsWith(fmt::format("row.txt:{}: \"x\"", lines)));
    }
}

TEST(Moves, AreReadByPositionOrSide) {
    const Game row = Game::row({5, 10, 1, 1, 7});
    EXPECT_THAT(read_moves(row, "1, right # so far\nLr 3"), testing::ElementsAre(1, 5, 2, 4, 3));
    Match ring(row.ring(), Player::person, Player::person);
    ring.take(5);
    EXPECT_EQ(read_move(ring, "L"), 1U);
    EXPECT_EQ(read_move(ring, "R"), 4U);
}

TEST(Moves, ThatAreIllegalAreNamedWithTheLegalOnes) {
    const auto refusal = [](const char* coins, const char* moves) {
        return error_of([&] { read_moves(read_games(coins).games[0], moves); });
    };
    EXPECT_EQ(refusal("1 2 3 4", "1,3"),
              "move 2: coin 3 is not at an open end; take coin 2 (L) or coin 4 (R)");
    EXPECT_EQ(refusal("1 2 3", "1,1"),
              "move 2: coin 1 is already taken; take coin 2 (L) or coin 3 (R)");
    EXPECT_EQ(refusal("wall 1 2", "L"), "move 1: that end has a wall; take coin 2");
    EXPECT_EQ(refusal("1 2 / 3", "L"), "move 1: \"L\" needs a single row; take coin 1, 2 or 3");
    EXPECT_THAT(refusal("1 2", "0"), HasSubstr("no coin at position 0"));
    EXPECT_THAT(refusal("1 2", "LLL"), HasSubstr("after the last coin is gone"));
}

}  // namespace
}  // namespace coinwise::game::tests
