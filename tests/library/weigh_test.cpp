// Only what a user of the library can include.
#include <gmock/gmock.h>

#include <sstream>

#include "coinwise/weigh_files.hpp"
#include "coinwise/weigh_play.hpp"

namespace coinwise::weigh {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string saved_as(const Solution& solution, const SaveOptions& options) {
    std::ostringstream out;
    save(out, solution, options);
    return out.str();
}

TEST(WeighLibrary, GivesTheProof) {
    const Argument counting = solve({.coins = 12, .direction = Direction::unknown}).proof;
    EXPECT_EQ(counting.kind, ProofKind::counting);
    EXPECT_THAT((std::vector{counting.too_few, counting.need, counting.room}),
                ElementsAre(2, 24, 9));
    EXPECT_THAT(counting.text, HasSubstr("There are 24 cases"));

    const Solution impossible = solve({.coins = 2, .direction = Direction::unknown});
    EXPECT_EQ(impossible.proof.kind, ProofKind::inseparable);
    EXPECT_EQ(impossible.proof.inseparable.size(), 2U);
    EXPECT_THROW(saved_as(impossible, {}), Error);
}

TEST(WeighLibrary, ReadsBackWhatItSaves) {
    for (const bool planned : {false, true}) {
        const Solution solution = solve({.coins = 4, .fakes = 2, .planned = planned});
        for (const Format format : {Format::txt, Format::json}) {
            const Contents read = read_strategy(
                saved_as(solution, {.format = format, .names = {"N", "E", "S", "W"}}));
            EXPECT_TRUE(read.verdict.valid);
            EXPECT_THAT(read.names, ElementsAre("N", "E", "S", "W"));
            EXPECT_EQ(read.puzzle.planned, planned);
            EXPECT_EQ(read.strategy->next({}), solution.strategy->next({}));
            EXPECT_EQ(check(read.puzzle, *read.strategy).weighings, solution.weighings);
            EXPECT_TRUE(check(read.puzzle, *read.strategy).valid);
        }
    }
}

TEST(WeighLibrary, SavesPicturesAndPages) {
    const Solution nine = solve({.coins = 9});
    EXPECT_THAT(saved_as(nine, {.format = Format::md}), HasSubstr("| 1 2 3"));
    EXPECT_THAT(saved_as(nine, {.format = Format::dot}), HasSubstr("digraph"));
    EXPECT_THAT(saved_as(nine, {.format = Format::svg}), HasSubstr(">4 5 6<"));
    EXPECT_THAT(saved_as(nine, {.format = Format::html, .blank = true}), HasSubstr("Write in"));
    EXPECT_THROW(saved_as(nine, {.blank = true}), Error);
    EXPECT_THROW(saved_as(solve({.coins = 9}, {.given = {{{{{1, 1}}, {{2, 2}}}}}}), {}), Error);
}

TEST(WeighLibrary, SavesAStrategyOfYourOwnOnlyIfItIsValid) {
    const auto tree = read_strategy("coins: 4\n1 v 2\n  balance: 3 v 4\n").strategy;
    std::ostringstream out;
    save(out, {.coins = 4, .planned = true}, tree);
    EXPECT_THAT(out.str(), testing::EndsWith("\n1 v 2\n3 v 4\n"));
    EXPECT_THROW(save(out, {.coins = 6}, tree), Error);
}

TEST(WeighLibrary, SaysWhyAStrategyFails) {
    const Contents read = read_strategy("1 v 2\n  left: 3\n", Puzzle{.coins = 3});
    EXPECT_THAT(read.verdict.reason, HasSubstr("It says on line 2 that coin 3 is fake"));
    EXPECT_THAT(check({.coins = 4}, *read.strategy).reason, HasSubstr("coin 3 is heavy or coin 4"));
}

TEST(WeighLibrary, ReadsPuzzlesLogsAndWeighings) {
    const Contents read = read_log("names: A B C\ndirection: lighter\nA > B\n");
    EXPECT_EQ(deduce(read.puzzle, read.log).answer, "2-");
    EXPECT_EQ(to_string(read.log.at(0).weighing, read.names), "A v B");
    EXPECT_EQ(to_string(read.log.at(0).result), "left");
    EXPECT_EQ(describe(read_puzzle("coins: 5\nfakes: 0").puzzle), "5 coins. None is fake.");
    EXPECT_EQ(parse_weighing("AB against 3-4", {.coins = 4}), (Weighing{{{1, 2}}, {{3, 4}}}));
    EXPECT_THROW(parse_weighing("1 v 5", {.coins = 4}), Error);
    EXPECT_THROW(read_puzzle("coins: 5\ncases: elsewhere.txt"), Error);
}

TEST(WeighLibrary, SaysWhenACheckOrADeductionWasStopped) {
    const std::atomic<bool> stop = true;
    const Solution nine = solve({.coins = 9});
    const Verdict verdict = check({.coins = 9}, *nine.strategy, {.stop = &stop});
    EXPECT_FALSE(verdict.valid);
    EXPECT_EQ(verdict.fault, Fault::out_of_time);
    EXPECT_THAT(verdict.reason, HasSubstr("`time_limit`"));
    std::ostringstream proof;
    save_proof(proof, nine);
    EXPECT_TRUE(check_proof(proof.str()).valid);
    EXPECT_TRUE(check_proof(proof.str(), {}, {.stop = &stop}).out_of_time);

    const Deduction deduction = deduce({.coins = 9}, {}, {.stop = &stop});
    EXPECT_TRUE(deduction.out_of_time);
    EXPECT_FALSE(deduction.next);
}

TEST(WeighLibrary, ChecksAFileFromAStream) {
    std::istringstream file("coins: 7\n1 v 2\n balance: 3 v 4\n  balance: 5 v 6\n");
    const Appraisal found = check_file(file);
    EXPECT_TRUE(found.verdict.valid);
    EXPECT_EQ(found.shorter, 2U);
    const Misstep misstep =
        check_file("1-4 v 5-8\n1 v 2", {.puzzle = Puzzle{.coins = 9}}).misstep.value();
    EXPECT_THAT((std::vector{misstep.left, misstep.cases, misstep.needs}), ElementsAre(1, 4, 2));
}

TEST(WeighLibrary, PlaysAgainstAScaleThatPlaysToWin) {
    Challenge game({.coins = 9});
    const auto put = [&](const char* pans) {
        return game.weigh(parse_weighing(pans, game.puzzle()));
    };
    const auto call = [&](Coin coin) { return game.judge({{{coin}}}).call; };
    EXPECT_EQ(game.par().weighings, 2U);
    EXPECT_EQ(put("1 v 2"), Result::balance);
    EXPECT_EQ(game.advice().misstep.value().cases, 7U);
    EXPECT_EQ(call(3), Call::guess);
    EXPECT_THROW(game.weigh({{{1, 2}}, {{3, 3}}}), Error);
    EXPECT_TRUE(game.undo());
    EXPECT_FALSE(game.undo());

    while (const auto hint = game.advice().hint) game.weigh(*hint);
    EXPECT_EQ(game.log().size(), 2U);
    EXPECT_EQ(game.standing().answer, "1+");
    EXPECT_THAT((std::vector{call(1), call(2), call(10)}),
                ElementsAre(Call::proved, Call::wrong, Call::no_answer));
}

TEST(WeighLibrary, GuidesToEveryCase) {
    const Puzzle twelve{.coins = 12, .direction = Direction::unknown};
    for (const Case& secret : standing_after(twelve, {}, 24).cases) {
        Guide guide(twelve);
        guide.play_out(secret);
        EXPECT_EQ(guide.standing().answer, to_string(secret));
        EXPECT_LE(guide.log().size(), 3U);
    }
    Guide guide({.coins = 2});
    EXPECT_FALSE(guide.record({guide.next().value(), Result::balance}));
    EXPECT_TRUE(guide.record({guide.next().value(), Result::right}));
    EXPECT_FALSE(guide.next());
    EXPECT_THROW(guide.play_out({{3}}), Error);
}

TEST(WeighLibrary, KeepsATimeLimitInSaving) {
    // With no time to search, it weighs the coins singly, and some 10^10 steps would check that.
    const std::atomic<bool> stop = true;
    const Solution stopgap = solve({.coins = 100,
                                    .fakes = 2,
                                    .direction = Direction::opposite,
                                    .goal = Goal::coins,
                                    .lies = 1,
                                    .scale = Scale::digital},
                                   {.stop = &stop});
    ASSERT_EQ(stopgap.status, Status::bounded);
    EXPECT_THROW(saved_as(stopgap, {.time_limit = std::chrono::milliseconds(1)}), LimitError);
}

TEST(WeighLibrary, MakesATable) {
    std::vector<std::uint64_t> fewest;
    for (const TableRow& row : table({.coins = 8, .fakes = 2}, 1)) fewest.push_back(*row.weighings);
    EXPECT_THAT(fewest, ElementsAre(0, 1, 2, 3, 3, 3, 4));
}

TEST(WeighLibrary, SplitsSolvesAndMerges) {
    std::vector<PartFile> parts = split_into_parts({.coins = 20, .fakes = 2}, {.depth = 1});
    ASSERT_EQ(parts.size(), 3U);
    parts[0] = solve_part(parts[0]).value();
    EXPECT_THAT(merge(parts).missing, ElementsAre(2, 3));
    for (PartFile& part : parts) part = solve_part(part).value();
    std::ostringstream whole;
    EXPECT_EQ(merge(parts, &whole).weighings, 5U);
    EXPECT_TRUE(read_strategy(whole.str()).verdict.valid);
}

}  // namespace
}  // namespace coinwise::weigh
