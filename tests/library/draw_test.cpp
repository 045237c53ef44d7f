#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "base/bytes.hpp"
#include "base/system.hpp"
#include "coinwise/draw_event.hpp"
#include "support/errors.hpp"

namespace coinwise::draw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string contents(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

/// How often each replacement comes, over all strings of so many rolls.
std::map<std::string, int> replacements_by_every_roll(const Receipt& receipt, int rolls) {
    std::map<std::string, int> counts;
    int strings = 1;
    for (int roll = 0; roll < rolls; ++roll) strings *= 6;
    for (int string = 0; string < strings; ++string) {
        std::string faces;
        for (int rest = string; std::ssize(faces) < rolls; rest /= 6) {
            faces += std::to_string(rest % 6 + 1);
        }
        Source source = Source::rolls(faces, 6);
        try {
            const Receipt again = receipt.redraw({receipt.chosen()[0]}, &source);
            EXPECT_EQ(again.chosen()[1], receipt.chosen()[1]);
            ++counts[again.chosen()[0]];
        } catch (const OutOfThrows&) {
            ++counts["undecided"];
        }
    }
    return counts;
}

TEST(DrawLibrary, ReplaysAndRewritesEveryReceiptThatTheProgramSaved) {
    int receipts = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(COINWISE_SOURCE_DIR "/tests/samples")) {
        if (!file.path().filename().string().starts_with("receipt-")) continue;
        const Verified verified = verify(contents(file));
        ASSERT_TRUE(verified.receipt) << file << verified.reason;
        EXPECT_EQ(verified.undecided, !verified.valid);
        std::string newest = contents(file);
        newest[newest.find("receipt/") + 8] = '3';
        EXPECT_EQ(verified.receipt->json(), newest);
        ++receipts;
    }
    EXPECT_GE(receipts, 10);
}

TEST(DrawLibrary, DrawsFromAListAsTheProgramDoes) {
    const List list = read_list(contents(COINWISE_SOURCE_DIR "/examples/draw/raffle.csv"),
                                "raffle.csv", {.columns = {"name"}, .weights = "Tickets"});
    Source flips = Source::flips("HTTHT");
    const Receipt receipt = hold({.count = 2, .list = list}, flips);
    EXPECT_THAT(receipt.chosen(), ElementsAre("Dee", "Femi"));
    EXPECT_EQ(receipt.fingerprint(),
              "413a0175ad73c719372df4aeef3d2d7752c64708de6da760ba71bd406a4588ce");
    EXPECT_THAT(
        hold({.count = 2, .last = 500}, HashMethod::rivest, "31415926535897932384").chosen(),
        ElementsAre("77", "316"));
}

TEST(DrawLibrary, NamesAnOptionAsItsMember) {
    EXPECT_THAT(tests::error_of([] { read_list("É\né\n", "list"); }),
                HasSubstr("with `duplicates = merge`"));
    EXPECT_THROW(read_list("Zo\xEB\n", "list"), Error);
}

TEST(DrawLibrary, KeepsRulesAndCountsWhatTheyAllow) {
    const List homes{.names = {"A", "B", "C", "D"}, .attributes = {{"Home", {"x", "X", "y", "y"}}}};
    const Event santa{.verb = DrawVerb::match, .list = homes, .rules = "never: a -> c"};
    EXPECT_EQ(cost(santa).outcomes, "2");
    EXPECT_THAT(hold(santa).pairs()[0], testing::Pair("A", "D"));
    const Event teams{
        .verb = DrawVerb::groups, .count = 2, .list = homes, .rules = "together: A | C"};
    EXPECT_THAT(hold(teams).groups(),
                testing::UnorderedElementsAre(Names{"A", "C"}, Names{"B", "D"}));
}

TEST(DrawLibrary, PotsNeedARankForEachListedEntry) {
    const auto refusal = [](const List& list) {
        return tests::error_of([&] { cost({.verb = DrawVerb::groups, .count = 2, .list = list}); });
    };
    EXPECT_THAT(refusal({.names = {"A", "B"}, .ranking = {1, 1}}), HasSubstr("rank each entry"));
    EXPECT_THAT(refusal({.numbers = parse_numbers("2"), .ranking = {1}}),
                HasSubstr("rank each entry"));
}
TEST(DrawLibrary, RunsAnAnnouncementOnlyByItsOwnSource) {
    const Announcement told = announce({.count = 2, .last = 9}, {.die = 6});
    Source flips = Source::flips("HTHTHTHT");
    EXPECT_THAT(tests::error_of([&] { run(told.json, flips); }),
                HasSubstr("decided by a die with 6 sides"));
    EXPECT_THAT(tests::error_of([&] { run(told.json, "7"); }),
                HasSubstr("decided by a die with 6 sides"));

    const Announcement seeded = announce({.count = 2, .last = 900}, {.public_seed = "a lottery"});
    const Receipt first = run(seeded.json, "3 14");
    const Receipt second = first.redraw({first.chosen()[1]});
    EXPECT_TRUE(verify(second.json(), {seeded.fingerprint, "3-14"}).valid);
    EXPECT_FALSE(verify(second.json(), {seeded.fingerprint, "3-15"}).valid);
    EXPECT_FALSE(verify(second.json(), {told.fingerprint}).valid);
}

// These are drand's own signatures, of the samples' round and of round 42.
const char* const true_signature =
    "929906c959032ab363c9f26570d215d66f5c06cb0c44fe508c12bb5839f04ec8"
    "95bb6868e5b9ff13ab289bdb5266b394";
const char* const other_signature =
    "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce4"
    "30a91b811fbfaf763900bc998b5d686a";

std::string sample(const std::string& name) {
    return contents(COINWISE_SOURCE_DIR "/tests/samples/" + name);
}

bool verifies_signatures() {
    return is_bls_signature("", "", "").has_value();
}

TEST(DrawLibrary, ABeaconThatNobodyHasCheckedIsNotValid) {
    const Verified bare = verify(sample("receipt-2-beacon.json"));
    EXPECT_FALSE(bare.valid);
    EXPECT_TRUE(bare.undecided);
    EXPECT_THAT(bare.receipt->chosen(), ElementsAre("6", "25"));

    const Verified compared = verify(sample("receipt-2-beacon.json"), {.seed = true_signature});
    EXPECT_TRUE(compared.valid);
    EXPECT_EQ(compared.seed_checked, verifies_signatures());

    const Receipt first = run(sample("announcement-1-beacon.json"), true_signature);
    EXPECT_EQ(first.json(), sample("receipt-3-beacon.json"));
    for (const Receipt& receipt : {first, first.redraw({"6"})}) {
        const Verified alone = verify(receipt.json());
        EXPECT_EQ(alone.valid, verifies_signatures());
        EXPECT_EQ(alone.seed_checked, verifies_signatures());
        EXPECT_EQ(alone.undecided, !verifies_signatures());
    }
}

TEST(DrawLibrary, AFalseSignatureNeverGivesAValidReceipt) {
    const std::string told = sample("announcement-1-beacon.json");
    const std::string infinity = "c0" + std::string(94, '0');
    for (const std::string& signature :
         {std::string(other_signature), infinity, std::string(96, 'f')}) {
        // The receipt of a cheat whose program does not verify: true but for the signature.
        std::string forged = run(told, to_hex(sha256(from_hex(signature)))).json();
        forged.insert(forged.find("\"seed\":"), R"("signature": ")" + signature + "\", ");
        const Verified verified = verify(forged);
        EXPECT_FALSE(verified.valid);
        EXPECT_EQ(verified.undecided, !verifies_signatures());
        EXPECT_THAT(tests::error_of([&] { run(told, signature); }),
                    HasSubstr(verifies_signatures() ? "not the signature of round" : "no error"));
    }
    // A true signature does not vouch for another seed.
    std::string borrowed = run(told, std::string(64, '7')).json();
    borrowed.insert(borrowed.find("\"seed\":"),
                    std::string(R"("signature": ")") + true_signature + "\", ");
    EXPECT_THAT(verify(borrowed).reason, HasSubstr("not that of the signature"));
}

TEST(DrawLibrary, AsksForThrowsUntilTheyDecide) {
    const CheckedEvent event({.count = 4, .last = 9});
    const Receipt early = event.draw({.flips = "HTT"});
    EXPECT_EQ(early.needs_more(), 4U);
    EXPECT_THROW(early.chosen(), OutOfThrows);
    EXPECT_THROW(early.json(), OutOfThrows);

    std::string to_come = "HHTH";
    const auto ask = [&](const Receipt& so_far, Throws& typed) {
        EXPECT_EQ(so_far.needs_more(), to_come.size());
        typed.add(to_come.substr(0, 1));
        to_come.erase(0, 1);
        return true;
    };
    EXPECT_THAT(event.draw({.flips = "HTT", .ask = ask}).chosen(), ElementsAre("1", "4", "5", "9"));
}

TEST(DrawLibrary, ARedrawHasTheLimitsOfTheProgram) {
    const std::string bytes("\x91\x02\xF3\x84\x15\xA6\x07\xC8\x99\x0A\xDB\x1C\xED\x8E");
    const Receipt from_file =
        CheckedEvent({.count = 6, .last = 900}).draw({.random_source = bytes});
    EXPECT_THAT(tests::error_of(
                    [&] { from_file.replace({.absent_place = {1}}, {.random_source = bytes}); }),
                HasSubstr("the bytes that the draw has used"));

    const Receipt many = hold({.count = 1'001, .last = 3'000}, HashMethod::rivest, "1");
    EXPECT_THROW(many.redraw(many.chosen()), LimitError);
}

TEST(DrawLibrary, AReplacementIsExactlyFair) {
    Source rolls = Source::rolls("1 1 1 1", 6);
    const Receipt plain = hold({.count = 2, .last = 7}, rolls);
    ASSERT_THAT(plain.chosen(), ElementsAre("1", "2"));
    const std::map<std::string, int> even = {{"3", 7}, {"4", 7}, {"5", 7},
                                             {"6", 7}, {"7", 7}, {"undecided", 1}};
    EXPECT_EQ(replacements_by_every_roll(plain, 2), even);

    rolls = Source::rolls("1 1 1 1 1 1", 6);
    const Receipt weighted =
        hold({.count = 2, .list = {{"A", "B", "C", "D", "E"}, {"2", "3", "1", "0", "5"}}}, rolls);
    ASSERT_THAT(weighted.chosen(), ElementsAre("A", "B"));
    const std::map<std::string, int> by_weight = {{"C", 6}, {"E", 30}};
    EXPECT_EQ(replacements_by_every_roll(weighted, 2), by_weight);
}

// A receipt clears the bits after its draw. Were those read, the first entry left would always
// come.
TEST(DrawLibrary, AReplacementReadsNoClearedBit) {
    std::map<std::string, int> counts;
    for (int draw = 0; draw < 60; ++draw) {
        const Receipt first = *verify(hold({.last = 4}).json()).receipt;
        if (first.chosen()[0] == "4") continue;
        ++counts[first.redraw(first.chosen()).chosen()[0]];
    }
    EXPECT_GT(counts["3"] + counts["4"], 0);
}

TEST(DrawLibrary, ChecksProceduresAndMakesSheets) {
    const ProcedureCheck unfair = check_procedure("choose: 1 of 3\nT -> (1 | 2)\nH -> 3\n", true);
    EXPECT_FALSE(unfair.fair);
    EXPECT_EQ(unfair.chances.at({3}), "1/2");
    EXPECT_EQ(check_procedure(sheet_of_pairs().text).expected, "64/9");
    EXPECT_TRUE(check_procedure(sheet(2, 5, 6).text).fair);
}

}  // namespace
}  // namespace coinwise::draw
