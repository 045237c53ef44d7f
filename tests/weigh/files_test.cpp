#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "coinwise/weigh_files.hpp"
#include "support/errors.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/random_puzzles.hpp"

namespace coinwise::weigh {
namespace {

using testing::HasSubstr;

Verdict read_and_check(const std::string& bytes) {
    return check_file({"in", bytes}).verdict;
}

std::string reading_error(const std::string& body) {
    return tests::error_of([&] { read_and_check("coins: 9\n" + body); });
}

RC_GTEST_PROP(SavedStrategies, ReadBackInBothFormats, ()) {
    weigh::Setup setup{any_random_puzzle(), {}};
    std::vector<std::string> names = {"v", "0", "V", "R-1", "é"};
    names.resize(setup.puzzle.coins);
    setup.notation = Notation(pick(0, 1) == 0 ? names : Names(), setup.puzzle);
    const Solution solved = find_solution(setup.puzzle, {});
    RC_PRE(solved.weighings.has_value());
    std::ostringstream text;
    std::ostringstream json;
    save(text, solved, {.names = setup.notation.names()});
    save(json, solved, {.format = Format::json, .names = setup.notation.names()});
    RC_LOG() << text.str();
    for (const Verdict& finding : {read_and_check(text.str()), read_and_check(json.str())}) {
        RC_ASSERT(finding.valid && finding.weighings == *solved.weighings);
    }
}

TEST(Notation, ReadsAWeighingHoweverItIsTyped) {
    const Notation plain;
    for (const char* text : {"1 2 3 v 4 5 6", "1,2,3 vs 4,5,6", "1-3 VS. 4..6", "ABC against DEF",
                             "A-C V D - F", "(01, 2, 3) versus {4 5 6}", "1-3v4-6"}) {
        EXPECT_EQ(plain.text(plain.weighing(text)), "1 2 3 v 4 5 6") << text;
    }
    EXPECT_EQ(plain.text(plain.weighing("A V vs VS")), "1 22 v 22 19");
    const Notation digits({"0", "1", "2", "3"});
    EXPECT_EQ(plain.text(digits.weighing("01 v 2-3")), "1 2 v 3 4");
}

TEST(Notation, ReadsAnAnswerHoweverItIsTyped) {
    for (const char* text : {"1+ 5-", "5-,1+", "1+5-", "A+ E-", "coin 1 is heavy and 5 light"}) {
        EXPECT_EQ(to_string(Notation().answer(text)), "1+ 5-") << text;
    }
    for (const char* text : {"3++", "3+2", "3+ 3+"}) {
        EXPECT_THAT(tests::error_of([&] { Notation().fakes(text); }),
                    HasSubstr("gives it an amount"));
    }
}

TEST(TextFile, ReadsAPlanAsPupilsWriteIt) {
    for (const char* plan :
         {"Weighing 1: 1,2,3 against 4,5,6\nWeighing 2: 1,4,7 against 2,5,8",
          "1) 1+2+3 v 4+5+6\n2)1 + 4 + 7 v 2 + 5 + 8",
          "Weigh [1,2,3] against [4,5,6].\nThen weigh(1,4,7) vs (2,5,8).", "123 v 456\n147v258",
          "First weighing - coins 1 to 3 vs coins 4 to 6\n2nd weighing: 1, 4 and 7 | 2, 5 & 8",
          "(1) 123 v 456\nb) Compare 147 with 258", "W1: ABC v DEF\nStep 2. WEIGH ADG v BEH",
          "1: 1-3 v 4-6\n2: weigh 1, 4, 7 v 2, 5, 8"}) {
        const Verdict finding = read_and_check(std::string("coins: 9\n") + plan);
        EXPECT_TRUE(finding.valid && finding.weighings == 2) << plan;
    }
    EXPECT_EQ(read_and_check("coins: 10\n123 v 456").fault, Fault::illegal);
}

TEST(TextFile, ReadsATreeAsPupilsWriteIt) {
    for (const char* branches :
         {" left lighter: coin 1 is fake\n right is lighter: 2\n if balanced: 3",
          " If the left pan goes up, the fake is 1.\n if left is heavier than right then 2L\n "
          "equal -> it's coin 3",
          " L<R: fake = 1\n heavier left: 2 is the counterfeit\n they balance => answer: 3"}) {
        EXPECT_TRUE(
            read_and_check(std::string("coins: 3\ndirection: lighter\nWeigh 1 v 2:\n") + branches)
                .valid)
            << branches;
    }
    for (const char* unclear :
         {"heavier", "not balanced", "left or right", "left >= right", "> left", ""}) {
        EXPECT_EQ(words_of(Scale::balance).result_named(unclear), std::nullopt) << unclear;
    }
}

TEST(TextFile, NoticesThatLeftAndRightAreSwapped) {
    const std::string head = "coins: 3\ndirection: lighter\n1 v 2\n left: 1\n";
    EXPECT_TRUE(read_and_check(head + " right: 2").works_mirrored);
    EXPECT_FALSE(read_and_check(head + " right: 3").works_mirrored);
}

TEST(Notation, ReadsALogAsPupilsWriteIt) {
    const Notation nine({}, {.coins = 9});
    for (const char* text :
         {"Weighing 1: 12 < 34", "1) 1+2 v 3+4: left lighter",
          "Weigh 1, 2 against 3, 4 -> right is heavier", "A, B v C, D, right pan down.",
          "1 2 v 3 4 (right)", "2: [1 2] vs [3 4] - right"}) {
        EXPECT_EQ(nine.text(nine.observation(text)), "1 2 < 3 4") << text;
    }
    EXPECT_THROW(nine.observation("A, C v D, B"), Error);
}

TEST(TextFile, ReadsAnswersInWords) {
    for (const char* answer : {"coin 1 is too heavy", "the heavy one is 1", "Heavier: 1",
                               "1 is heavier than the others.", "it is coin number 1!",
                               "1 is the heaviest coin", "it is too heavy"}) {
        const std::string head = "coins: 3\n1 v 2\n ";
        EXPECT_TRUE(read_and_check(head + "left: " + answer).valid) << answer;
        EXPECT_FALSE(read_and_check("direction: lighter\n" + head + "left: " + answer).valid)
            << answer;
    }
    EXPECT_EQ(to_string(Notation().answer("heavy: 1 2, light: 5")), "1+ 2+ 5-");
    for (const char* unclear : {"1 is not heavy", "1 is heavier than 2", "coin one and 2"}) {
        EXPECT_THROW(Notation().answer(unclear), Error) << unclear;
    }
}

TEST(TextFile, TakesOneBranchForSeveralResults) {
    const auto tree = [](const std::string& words, const std::string& last) {
        return "coins: 4\ndirection: unknown\ngoal: coins\n1 v 2\n equal: 3 v 1\n  equal: 4\n  " +
               words + ": 3\n " + words + ": 3 v 1\n  equal: 2\n  " + words + ": " + last;
    };
    for (const char* words : {"not equal", "Unequal", "if they don't balance", "unbalanced",
                              "!=", "≠", "it tilts", "left or right", "otherwise", "else"}) {
        const Verdict verdict = read_and_check(tree(words, "1"));
        EXPECT_TRUE(verdict.valid && verdict.weighings == 2) << words;
        // True after two of the four pairs of tilts.
        EXPECT_EQ(read_and_check(tree(words, "1+")).fault, Fault::wrong_answer) << words;
    }
    EXPECT_TRUE(read_and_check("coins: 2\nscale: yes-no\ntest 1\n yes: 1\n otherwise: 2").valid);
    EXPECT_THAT(reading_error("1 v 2\n left: 1\n not equal: 2\n"),
                HasSubstr("in:4: its weighing has a \"left\""));
    std::string deep = "1 v 2\n";
    for (std::size_t depth = 1; depth < 40; ++depth) {
        deep += std::string(depth, ' ') + "unequal: 1 v 2\n";
    }
    EXPECT_THAT(reading_error("fakes: 0\n" + deep), HasSubstr("shared branches"));
}

TEST(Notation, TellsThousandsFromLists) {
    const auto read = [](std::uint64_t coins, const char* text) {
        return to_string(parse_weighing(text, {.coins = coins}));
    };
    EXPECT_EQ(read(5000, "1-1,500 v 1,501-3,000"), "1-1500 v 1501-3000");
    EXPECT_EQ(read(5000, "1 to 2,500 v 2,501 to 5,000"), "1-2500 v 2501-5000");
    EXPECT_EQ(read(5000, "1,000 v 2,000"), "1000 v 2000");
    EXPECT_EQ(read(999, "1,500 v 2,501"), "1 500 v 2 501");
    EXPECT_EQ(read(1'000'000, "1-100,201-300 v 301-500"), "1-100 201-300 v 301-500");
    EXPECT_EQ(read(5000, "1, 500 v 2,3"), "1 500 v 2 3");
    EXPECT_THAT(tests::error_of([&] { read(5000, "1,500 v 2,501"); }),
                HasSubstr("write 1500, or 1 500"));
    EXPECT_THAT(tests::error_of([&] { read(5000, "1-1 500 v 2 3"); }), HasSubstr("write 1-1500"));
    EXPECT_EQ(read_log("coins: 3000\nscale: yes-no\ntest 1-1,500: yes").log.at(0).weighing,
              (Weighing{{{1, 1500}}}));
    EXPECT_EQ(read_log("coins: 3000\n1-1,500 > 1,501-3,000").log.at(0).weighing.left,
              (Pan{{1, 1500}}));
    EXPECT_THROW(read_puzzle("coins: 3000\ncase: 1,500+"), Error);
}

TEST(TextFile, NeverCutsALabelOrANameAtAHash) {
    for (const char* labels :
         {"Team#A\ncase: 2+: Team#B", "box #a\ncase: 2+: box #b", "box\ncase: 2+: box #b",
          "box # 1\ncase: 2+: box # 2", "a #big one\ncase: 2+: a #big two", "C#", "#a"}) {
        EXPECT_THAT(reading_error(std::string("case: 1+: ") + labels),
                    HasSubstr("# starts a comment"))
            << labels;
    }
    EXPECT_THAT(reading_error("names: C# D E"), HasSubstr("in:2: \"C#\" would be cut short"));
    EXPECT_TRUE(read_and_check("coins: 2\ncase: 1+: a # one\ncase: 2+: a # two\na").valid);
    EXPECT_TRUE(read_and_check("coins: 2\ncase: 1+: a #one\ncase: 2+: b #two\n1 v 2").valid);
}

TEST(Cases, AgreeWithTheOptionsThatTheyReplace) {
    const auto error_with = [](Settings settings, const char* cases) {
        settings.insert({{"coins", "3"}, {"cases", "cases.txt"}});
        return tests::error_of([&] {
            puzzle_from(settings, [&](const std::string& name) { return Input(name, cases); });
        });
    };
    EXPECT_THAT(error_with({{"fakes", "2"}}, "1+ 2+\n3+"),
                HasSubstr("cases.txt:2: `fakes = 2` does not go"));
    EXPECT_THAT(error_with({{"direction", "lighter"}}, "1\n2+"),
                HasSubstr("cases.txt:2: `direction = lighter`"));
    EXPECT_THAT(error_with({{"goal", "any"}}, "1+\n2+"), HasSubstr("`goal = any`"));
    EXPECT_THAT(error_with({}, "1+: a fake\n2+: A fake."), HasSubstr("would be two answers"));
    EXPECT_THAT(reading_error("case: 1+\ncases: more.txt"), HasSubstr("keep one list"));
    EXPECT_EQ(read_puzzle("coins: 3\nfakes: 1\ndirection: lighter\ncase: 1\ncase: 2-")
                  .puzzle.cases.size(),
              2U);
}

TEST(TextFile, PassesOverNoMistypedOption) {
    EXPECT_THAT(tests::error_of([] { read_puzzle("coins: 9\nfake: 2\nlies: 1"); }),
                HasSubstr("line 2: \"fake\" is not a puzzle option"));
    EXPECT_THROW(read_log("coins: 9\nwithin: 1\n1 > 2"), Error);
    EXPECT_THROW(
        read_strategy(R"({"puzzle": {"coins": 1}, "plan": [], "strategy": {"answer": "2+"}})"),
        Error);
}

TEST(TextFile, NamesTheMistakesOfOtherScalesAndGoals) {
    EXPECT_THAT(reading_error("scale: yes-no\n1 v 2\n"), HasSubstr("in:3: \"1 v 2\" has two pans"));
    EXPECT_THAT(reading_error("scale: digital\ntake 2 from 3, 4\n"),
                HasSubstr("in:3: \"4\" does not say how many"));
    EXPECT_THAT(reading_error("goal: one-genuine\n1 v 2\n left: 1 is fake"),
                HasSubstr("in:4: \"1 is fake\" answers another question"));
}

TEST(TextFile, NamesTheLineOfEachMistake) {
    EXPECT_THAT(reading_error("1 v x\n"), HasSubstr("in:2: \"x\" is not a coin"));
    EXPECT_THAT(reading_error("1 v 2\n3 4\n"), HasSubstr("in:3: \"3 4\" is not a weighing"));
    EXPECT_THAT(reading_error("fake: 2\n1 v 2\n"),
                HasSubstr("in:2: \"fake\" is not a puzzle option"));
    EXPECT_THAT(reading_error("lies: many\n1 v 2\n"), HasSubstr("in:2: lies is \"many\""));
    EXPECT_THAT(reading_error("1 > 2\n"), HasSubstr("deduce"));
    EXPECT_THAT(reading_error("1 v 2\n    3 v 4\n"), HasSubstr("in:3: this weighing is indented"));
    EXPECT_THAT(reading_error("1 v 2\n left: 1\n left: 2\n"),
                HasSubstr("in:4: its weighing has a \"left\""));
    EXPECT_THAT(reading_error("1 v 2\n left: 1\n   right: 2\n"),
                HasSubstr("in:4: this branch is indented under line 3"));
    EXPECT_THAT(reading_error("1 v 2\n      left: 1 v 3\n\tright: 2\n"),
                HasSubstr("in:4: tabs and spaces"));
    EXPECT_THAT(reading_error("1 v 2\n left: 1\n up: 2\n"),
                HasSubstr("in:4: \"up: 2\" is not a branch"));
    EXPECT_THAT(reading_error("case: 1+\ncase: A+\n"),
                HasSubstr("in:3: the case 1+ is listed twice"));
}

}  // namespace
}  // namespace coinwise::weigh
