#include "draw/by_hand/check.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "draw/by_hand/explain.hpp"
#include "draw/by_hand/procedure.hpp"
#include "procedure/naive.hpp"
#include "support/errors.hpp"

namespace coinwise::tests {
namespace {

namespace by_hand = draw::by_hand;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// What the checker makes of a procedure, in the naive one's terms.
std::optional<NaiveOdds> checked_odds(const by_hand::Procedure& procedure) {
    const by_hand::Audit audit = by_hand::check(procedure);
    if (!audit.odds) return std::nullopt;
    NaiveOdds odds{.expected = audit.odds->expected};
    for (std::uint32_t i = 0; i < audit.outcomes.size(); ++i) {
        const by_hand::Numbers outcome = audit.outcomes.at(i);
        const by_hand::Level& level = audit.odds->levels[audit.odds->level_of[i]];
        if (level.weight == 0) continue;
        odds.chances[{outcome.begin(), outcome.end()}] = audit.odds->probability(level);
    }
    return odds;
}

bool same_odds(const std::optional<NaiveOdds>& a, const std::optional<NaiveOdds>& b) {
    return a && b ? a->chances == b->chances && a->expected == b->expected : !a && !b;
}

// The same draw with every pick written out: a repeat can only be carried back into its own row.
TEST(ProcedureCheck, OneAtATimeCostsWhatItsPicksDo) {
    const auto picks = procedure_of("choose: 2 of 3, one at a time\nT -> (1|2)\nH -> (3|again)\n");
    const auto written_out = procedure_of(
        "choose: 2 of 3\nTT -> 1 (again:TT | 2 | 3 | again:TT)\nTH -> 2 (1 | again:TH | 3 | "
        "again:TH)\n"
        "HT -> 3 (1 | 2 | again:HT | again:HT)\nHH -> again\n");
    const by_hand::Audit audit = by_hand::check(picks);
    ASSERT_TRUE(audit.fair() && by_hand::check(written_out).fair());
    EXPECT_EQ(audit.odds->expected, by_hand::check(written_out).odds->expected);
    EXPECT_EQ(audit.odds->first_try, by_hand::check(written_out).odds->first_try);
    EXPECT_EQ(follow(picks, {}).needs_more, 4U);
    EXPECT_FALSE(
        by_hand::check(procedure_of("choose: 2 of 3 one at a time\nT -> (1|2)\nH -> 3\n")).fair());
}

TEST(ProcedureCheck, AgreesWithTheNaiveEnumerator) {
    int flawed = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const RandomProcedure made = random_procedure(seed);
        const std::optional<NaiveOdds> wanted = naive_odds(made);
        ASSERT_TRUE(same_odds(checked_odds(procedure_of(made.text)), wanted)) << made.text;
        flawed += wanted ? 0 : 1;
    }
    EXPECT_THAT(flawed, testing::AllOf(testing::Gt(30), testing::Lt(180)));
}

std::size_t naive_needs_more(const RandomProcedure& made, const std::string& throws) {
    std::vector<std::string> strings = {throws};
    for (std::size_t next = 0;; ++next) {
        const std::string string = strings[next];
        if (naive_draw(made, string)) return string.size() - throws.size();
        for (std::uint32_t f = 1; f <= made.sides; ++f) {
            strings.push_back(string + std::to_string(f));
        }
    }
}

RC_GTEST_PROP(ProcedureFollow, AgreesWithTheNaiveFollowerAfterEveryThrow, (std::uint64_t seed)) {
    const RandomProcedure made = random_procedure(seed);
    RC_PRE(naive_odds(made).has_value());
    const by_hand::Procedure procedure = procedure_of(made.text);
    std::vector<std::uint32_t> digits;
    std::string throws;
    while (digits.size() < 10) {
        const by_hand::Trail progress = by_hand::follow(procedure, digits);
        const std::optional<NaiveDraw> wanted = naive_draw(made, throws);
        RC_ASSERT(progress.chosen.has_value() == wanted.has_value());
        RC_ASSERT(progress.used == (wanted ? wanted->used : digits.size()));
        RC_ASSERT(progress.needs_more == naive_needs_more(made, throws));
        if (wanted) {
            RC_ASSERT(Choice(progress.chosen->begin(), progress.chosen->end()) == wanted->chosen);
        }
        digits.push_back(*rc::gen::resize(100, rc::gen::inRange(0U, made.sides)));
        throws += std::to_string(digits.back() + 1);
    }
}

TEST(ProcedureFollow, GoesByTheNamesOfTheFaces) {
    const auto after = [](const std::string& faces, std::uint32_t digit) {
        const auto procedure = procedure_of("choose: 1 of 2\nfaces: " + faces + "\n-> (1 | 2)");
        return by_hand::follow(procedure, std::vector{digit}).chosen.value().front();
    };
    EXPECT_EQ(after("T H", 1), 2);
    EXPECT_EQ(after("H T", 1), 1);
    EXPECT_EQ(after("1 0", 1), 1);
    EXPECT_EQ(after("heads tails", 0), 2);
    EXPECT_EQ(after("red black", 0), 1);
}

TEST(ProcedureCheck, NumbersEveryOutcomeOnce) {
    const by_hand::Outcomes outcomes(3, 8);
    std::set<by_hand::Numbers> seen;
    for (std::uint32_t i = 0; i < outcomes.size(); ++i) {
        EXPECT_EQ(outcomes.index_of(outcomes.at(i)), i);
        seen.insert(outcomes.at(i));
    }
    EXPECT_EQ(seen.size(), 56);
    EXPECT_THAT(*seen.rbegin(), ElementsAre(6, 7, 8));
}

/// The rows begin on line 2.
std::vector<std::string> flaws_of(const std::string& draw, const std::string& rows) {
    return coinwise::draw::check_procedure("choose: " + draw + "\n" + rows).flaws;
}

TEST(ProcedureCheck, FindsEachGap) {
    EXPECT_THAT(flaws_of("1 of 2", "HTH -> 1\nTH -> 2"),
                ElementsAre(StartsWith("line 3: no row says what to do after TT;"),
                            StartsWith("line 2: no row says what to do after HTT;"),
                            StartsWith("line 2: no row says what to do after HH;")));
}

TEST(ProcedureCheck, FindsOverlaps) {
    EXPECT_THAT(flaws_of("1 of 2", "TH -> 1\nT -> 1\nH -> 2\nH -> 2"),
                ElementsAre(StartsWith("line 2: TH fits both this row and the one on line 3"),
                            StartsWith("line 5: H fits both this row and the one on line 4")));
}

TEST(ProcedureCheck, FindsOutcomesThatAreNotKNumbers) {
    EXPECT_THAT(flaws_of("2 of 3", "T -> 1 (2 | 2 3)\nH -> (1 | 2) 2"),
                ElementsAre(StartsWith("line 2: TH takes 1, 2 and 3, which is 3 numbers"),
                            StartsWith("line 3: HH takes 2 twice")));
}

TEST(ProcedureCheck, FindsBadRestarts) {
    EXPECT_THAT(flaws_of("1 of 2", "T -> again\nH -> again"),
                ElementsAre(StartsWith("line 2: the draw never ends")));
    EXPECT_THAT(flaws_of("1 of 2", "T -> (1 | 2)\nH -> again:H"),
                ElementsAre(StartsWith("line 3: once H is carried the draw never ends")));
    EXPECT_THAT(flaws_of("1 of 2", "T -> (1 | 2)\nH -> again:TTT"),
                ElementsAre(StartsWith("line 3: the restart carries TTT, but a try is over")));
}

TEST(ProcedureCheck, ReadsNothingAfterARestart) {
    const auto procedure = procedure_of("choose: 1 of 2\n-> (again | ) (1 | 2)");
    EXPECT_EQ(by_hand::check(procedure).odds.value().expected, 3);
}

std::string refusal_of_doubling(const std::string& seed, int doublings, const std::string& line) {
    std::string text = "choose: 1 of 2\nN0 = " + seed + "\n";
    for (int i = 0; i < doublings; ++i) {
        const std::string last = " N" + std::to_string(i);
        text.append("N" + std::to_string(i + 1) + " =").append(last).append(last).append("\n");
    }
    return error_of([&] { by_hand::check(procedure_of(text + "-> " + line)); });
}

TEST(ProcedureCheck, RefusesWhatItCouldNotFollow) {
    EXPECT_THAT(refusal_of_doubling("(1 | 2)", 80, "N80"), HasSubstr("ways for one try to go"));
    EXPECT_THAT(refusal_of_doubling("1", 80, "N80"), HasSubstr("steps in all its tries"));
    EXPECT_THAT(refusal_of_doubling("", 80, "N80"), HasSubstr("steps in all its tries"));
    EXPECT_THAT(refusal_of_doubling("(again | )", 8, "N8"), HasSubstr("throws in one try"));
    EXPECT_EQ(refusal_of_doubling("(again | )", 7, "N7 1"), "no error");
}

TEST(ProcedureCheck, RefusesTooManyCarries) {
    std::string text = "choose: 1 of 1\nT -> 1\n";
    for (std::uint32_t i = 0; i < 128; ++i) {
        std::string flips;
        for (const std::uint32_t face : by_hand::extended({}, i, 7, 2)) flips += "TH"[face];
        text.append("H").append(flips).append(" -> again:").append(flips).append("\n");
    }
    EXPECT_THAT(error_of([&] { by_hand::check(procedure_of(text)); }),
                StartsWith("128 different carried strings are past the limit"));
}

}  // namespace
}  // namespace coinwise::tests
