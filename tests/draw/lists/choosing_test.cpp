// Choosing columns, rows and tables.
#include "draw/files/lists/exclusions.hpp"
#include "draw/lists/reading.hpp"
#include "support/errors.hpp"

namespace coinwise::tests {
namespace {

constexpr const char* guests =
    "First,Last,Status,Seats\nUna,Lee,Checked In,1\nTim,Lee,checked  in,2\nUna,Wu,Checked In,2\n"
    "Raf,,Absent,many\n,,Total,5\n";

constexpr const char* report =
    "1. Summary\nTitle\tClub\nPeople\t2\n\n"
    "2. People\nName\tJoined\tRole\nAnn\t3/2/26, 7:00\tHost\nBo\t3/2/26, 7:05\tGuest\n\n"
    "3. Visits\nName\tLeft\tMinutes\tRole\nCy\t3/2/26, 8:00\t60\tHost\nDi\t3/2/26, "
    "8:00\t55\tGuest\n";

std::string guests_where(std::vector<std::string> tests) {
    return reading_of(guests, {.columns = {"First", "Last"}, .where = std::move(tests)});
}

TEST(ListChoice, TestsKeepRowsBeforeAnyIsJudged) {
    EXPECT_EQ(guests_where({"status = CHECKED IN"}), "Una Lee|Tim Lee|Una Wu");
    EXPECT_EQ(guests_where({"First!=", "Last!=Lee"}), "Una Wu|Raf");
    EXPECT_EQ(guests_where({"Last=", "Status=Absent"}), "Raf");
    EXPECT_EQ(reading_of(guests, {.columns = {"Last"}, .weights = "Seats", .where = {"First=Una"}}),
              "Lee=1|Wu=2");
    EXPECT_EQ(reading_of("1,Sold,Una\n2,Free,\n3,Sold,Tim\n",
                         {.columns = {"3"}, .no_header = true, .where = {"3!="}}),
              "Una|Tim");
}

TEST(ListChoice, AMistypedTestIsNamed) {
    EXPECT_THAT(guests_where({"Status=Here"}),
                AllOf(HasSubstr("--where keeps no row"), HasSubstr("\"Absent\"")));
    EXPECT_THAT(guests_where({"First!=", "Status!=Absnet"}),
                HasSubstr(" !list: no row has \"Absnet\""));
    EXPECT_THAT(guests_where({"State=x"}), HasSubstr("no column is headed \"State\""));
    EXPECT_THAT(guests_where({"Status"}), HasSubstr("write COLUMN=VALUE"));
}

TEST(ListChoice, AValueWithAStrayFullStopIsNoticed) {
    const std::string text = "Name,House\nAnn,Red\nBo,red.\nCy,St.\n";
    EXPECT_THAT(reading_of(text, {.columns = {"Name"}, .where = {"House=Red"}}),
                StartsWith("Ann !list:3: \"red.\" ends in a full stop;"));
    EXPECT_THAT(reading_of(text, {.columns = {"Name"}, .attributes = {"House"}}),
                StartsWith("Ann|Bo|Cy !list:3: \"red.\" ends in a full stop;"));
}

TEST(ListChoice, NamesakesAreToldApartAndNotMerged) {
    EXPECT_THAT(reading_of("No,Name,Last name\n1,Una,Lee\n2,Una,Wu\n", names),
                AllOf(HasSubstr("--column 'Last name'"), Not(HasSubstr("merge"))));
    EXPECT_THAT(reading_of("Name,Tickets,Form\nUna,1,7a\nUna,2,7A\n", tickets),
                HasSubstr("--duplicates merge"));
}

TEST(ListChoice, ExcludedNamesGoWithTheirWeights) {
    ListOptions options = tickets;
    options.exclude = {"ZOË  li", "Nobody"};
    EXPECT_EQ(
        reading_of("Name,Tickets\nAnn,1\nZoë Li,2\nBo,3\n", options),
        "Ann=1|Bo=3 !list: --exclude names \"Nobody\", who is not in the list; check the spelling");
    EXPECT_EQ(reading_of("Ann\nBo\nann\n", {.exclude = {"Ann"}}), "Bo");
    EXPECT_THAT(reading_of("Ann\n", {.exclude = {"Ann"}}), HasSubstr("leaves nobody"));
}

TEST(ListChoice, ExclusionsAreAListOrAReceiptsWinners) {
    const auto read = [](const char* name, const char* bytes) {
        return draw::read_exclusions({name, bytes});
    };
    EXPECT_THAT(read("a.txt", "\xEF\xBB\xBFLee, Sam\r\n\r\n Bo\r\n"),
                ElementsAre("Lee, Sam", "Bo"));
    EXPECT_THAT(read("a.csv", "\"Lee, Sam\"\nBo\n"), ElementsAre("Lee, Sam", "Bo"));
    EXPECT_THAT(read("a", R"({"chosen": ["Bo"], "reserves": ["Cy"], "entries": ["Al"]})"),
                ElementsAre("Bo"));
    EXPECT_THAT(read("a", R"({"draws": [["Bo"], ["Al"]]})"), ElementsAre("Bo", "Al"));
    EXPECT_THAT(read("a.json", "```\n{\"chosen\": [\"Bo\"]}\n```"), ElementsAre("Bo"));
    std::string warning;
    Input empty("a", "\n");
    empty.on_warning = [&](const Error& said) { warning = said.what(); };
    draw::read_exclusions(empty);
    EXPECT_THAT(warning, HasSubstr("nobody was left out"));
    EXPECT_THAT(error_of([&] { read("a", R"({"groups": [["Bo"]]})"); }), HasSubstr("chose nobody"));
}

TEST(ListChoice, TheOnlyTableWithTheColumnsIsRead) {
    EXPECT_THAT(reading_of(report, names),
                AllOf(StartsWith("refused"), HasSubstr("--table 2 (line 6"),
                      HasSubstr("--table 3 (line 11")));
    EXPECT_EQ(reading_of(report, {.columns = {"Name"}, .table = 2}), "Ann|Bo");
    EXPECT_EQ(reading_of(report, {.columns = {"Name"}, .weights = "Minutes"}), "Cy=60|Di=55");
    EXPECT_THAT(reading_of(report, {.columns = {"Name"}, .table = 4}),
                HasSubstr("there is no table 4"));
    EXPECT_EQ(reading_of("Meeting,Topic,People\n80,Club,2\n\nName,Minutes\nAnn,58\nBo,41\n", names),
              "Ann|Bo");
    EXPECT_THAT(reading_of("Name,Minutes\nAnn,58\nBo,41\n\nPoll,Answer,Votes\nTea,Yes,2\n", names),
                StartsWith("Ann|Bo !list:5: another table"));
}

TEST(ListChoice, BlankRowsAloneDoNotEndATable) {
    EXPECT_EQ(reading_of("Name,Role\nAnn,Student\nBo,Student\n\nCy,Student\n,\nDi,Host\n", names),
              "Ann|Bo|Cy|Di");
    const std::string pages = "Name,Id\nAnn,1\n\nName,Id\nBo,2\n";
    EXPECT_THAT(reading_of(pages, names), EndsWith("read them as one with --skip-lines 4"));
    EXPECT_EQ(reading_of(pages, {.columns = {"Name"}, .skip_lines = {4}}), "Ann|Bo");
}

TEST(ListChoice, SkippingALineThatIsNotThereIsNoticed) {
    EXPECT_THAT(reading_of("Ann\nBo\n", {.skip_lines = {1, 3}}),
                StartsWith("Bo !list: there is no line 3"));
}

}  // namespace
}  // namespace coinwise::tests
