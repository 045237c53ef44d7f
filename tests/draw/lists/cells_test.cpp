// Quotes, stray separators, encodings and workbooks.
#include "draw/lists/reading.hpp"

namespace coinwise::tests {
namespace {

TEST(ListCells, AStrayQuoteSwallowsNoRowUnnoticed) {
    EXPECT_THAT(reading_of("Name\tNote\nAl\t\"great\nBo\tok\nCy\tsize 12\"\nDi\tx\n", names),
                StartsWith("Al|Bo|Cy|Di !list:2: a quote"));
    EXPECT_THAT(reading_of("Name,Note\nAl,\"great\nBo,ok\nCy,size 12\"\nDi,x\n", names),
                StartsWith("refused list:2: a cell opens with a quote"));
    EXPECT_THAT(reading_of("Name,Address\nAl,\"1 Way\nYork, UK\"\nDi,x\n", names),
                StartsWith("Al|Di !list:2: a quote"));
    EXPECT_EQ(reading_of("Name\tNote\nAl\t\"two\nlines\"\nBo\tok\n", names), "Al|Bo");
    EXPECT_EQ(reading_of("Name,Address\nAl,\"1 Way, Flat 2\nYork\"\nBo,x\n", names), "Al|Bo");
    EXPECT_THAT(reading_of("Name,Id\n\"Al\nBo\",1\nCy,2\n", names),
                StartsWith("Al Bo|Cy !list:2: \"Al Bo\" spans"));
}

TEST(ListCells, QuotesWithinANameAreText) {
    EXPECT_EQ(reading_of("Name\tNote\n\"Big\" Al\tx\nBo\ty\n", names), "\"Big\" Al|Bo");
    EXPECT_EQ(reading_of("Name,Note\n\"Big\" Al,x\nBo \"Jo\",y\n", names), "\"Big\" Al|Bo \"Jo\"");
}

TEST(ListCells, OneColumnIsNotCutAtAStraySeparator) {
    const ListOptions first = {.columns = {"1"}, .no_header = true};
    EXPECT_EQ(reading_of("Name\nAnn; Bob\nCy\n", names), "Ann; Bob|Cy");
    EXPECT_THAT(reading_of("Ann; Bob\nCy\nDi\n", first), StartsWith("Ann; Bob|Cy|Di !list:1:"));
    EXPECT_THAT(reading_of("Ann;1\nCy;2\nDi\n", first), StartsWith("Ann|Cy|Di !list:1:"));
    EXPECT_EQ(reading_of("Ann;1\nCy;2\n", first), "Ann|Cy");
}

TEST(ListCells, ATextThatSeemsToHaveCellsGetsAWarning) {
    EXPECT_THAT(reading_of("Ann, Bo, Cy\n"),
                StartsWith("Ann, Bo, Cy !list:1: this line is the only"));
    EXPECT_THAT(reading_of("Ann\t3\nBo\t2\n"),
                StartsWith("Ann\t3|Bo\t2 !list: every line has tabs"));
}

TEST(ListCells, ARowWithMoreCellsGetsAWarning) {
    EXPECT_THAT(reading_of("Name,Tickets,Note\nA,1,000,\nB,3,x\n", tickets),
                StartsWith("A=1|B=3 !list:2: this row has 4 cells"));
    EXPECT_EQ(reading_of("Name,Tickets\nA,1,\nB,3,\n", tickets), "A=1|B=3");
}

TEST(ListCells, AnEncodingIsNamedAndNeverGuessed) {
    const std::string cyrillic = "\xC0\xED\xED\xE0\n\xC1\xEE\xF0\xE8\xF1\n";
    EXPECT_EQ(reading_of(cyrillic, {}, "windows-1251"), "Анна|Борис");
    EXPECT_THAT(reading_of(cyrillic),
                AllOf(StartsWith("refused list:1:"), HasSubstr("--encoding")));
    const std::string japanese = "\x91\x4F\x93\x63\n\x91\xBA\x93\x63\n\x8D\xB2\x93\xA1\n";
    EXPECT_EQ(reading_of(japanese, {}, "cp932"), "前田|村田|佐藤");
    EXPECT_THAT(reading_of(japanese),
                AllOf(StartsWith("refused list:1:"), HasSubstr("--encoding")));
}

class ListWorkbook : public testing::TestWithParam<const char*> {
protected:
    static std::string read(const ListOptions& options) {
        return reading_of(project_file(std::string("tests/text/workbooks/") + GetParam()), options);
    }
};

INSTANTIATE_TEST_SUITE_P(Saved, ListWorkbook, testing::Values("club.xlsx", "club.ods"));

TEST_P(ListWorkbook, TheOnlySheetWithTheColumnsIsRead) {
    EXPECT_THAT(read(tickets),
                AllOf(StartsWith("refused list:8: \"Total\""), HasSubstr("--skip-lines 8")));
    EXPECT_THAT(read({.columns = {"Name"}, .weights = "Tickets", .skip_lines = {8}}),
                AllOf(StartsWith("Zoë Li=3|\"Big\" Al & Bo=1.1|007=1250|Борис=0.125 !"),
                      HasSubstr("\"007\" is in a hidden row")));
    EXPECT_THAT(read({.columns = {"Name"}, .where = {"Paid=true"}}),
                StartsWith("Zoë Li|\"Big\" Al & Bo|Борис"));
}

TEST_P(ListWorkbook, SheetsAreOfferedAndChosenByName) {
    EXPECT_THAT(read(names), AllOf(HasSubstr("--sheet Raffle"), HasSubstr("--sheet 'Year 7'"),
                                   Not(HasSubstr("Old"))));
    EXPECT_EQ(read({.sheet = "helpers"}), "Lee, Sam|Ann; Bob");
    EXPECT_EQ(read({.columns = {"Name"}, .sheet = "Old"}), "Eli");
    EXPECT_THAT(read({.sheet = "New"}), HasSubstr("no sheet is called \"New\""));
}

TEST_P(ListWorkbook, AMergedCellThatARuleReadsGetsAWarning) {
    EXPECT_THAT(read({.columns = {"Name"}, .attributes = {"House"}}),
                HasSubstr("list:2: the cell under \"House\" is merged"));
}

}  // namespace
}  // namespace coinwise::tests
