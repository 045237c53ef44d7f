// Quotes, stray separators, encodings and workbooks.
#include "draw/lists/reading.hpp"

namespace coinwise::tests {
namespace {

TEST(ListCells, AStrayQuoteSwallowsNoRowUnnoticed) {
    EXPECT_THAT(ways_on("Name\tNote\nAl\t\"great\nBo\tok\nCy\tsize 12\"\nDi\tx\n", names),
                ElementsAre("--as-written: Al|Bo|Cy|Di"));
    for (const char* text :
         {"Name,Note\nAl,\"great\nBo,ok\nCy,size 12\"\nDi,x\n", "Name,Note\nAl,\"a\nBo,b\"\nDi,x\n",
          "Name,A,B\nAl,\"x\nBo,y,2\nCy,3\",4\nDi,1,2\n"}) {
        EXPECT_THAT(reading_of(text, names), StartsWith("refused list:2: a quote opens a cell"));
    }
    EXPECT_EQ(reading_of("Name\tNote\nAl\t\"two\nlines\"\nBo\tok\n", names), "Al|Bo");
    EXPECT_EQ(reading_of("Name,Address\nAl,\"1 Way, Flat 2\nYork\"\nBo,x\n", names), "Al|Bo");
    EXPECT_THAT(ways_on("Name,Id\n\"Al\nBo\",1\nCy,2\n", names),
                ElementsAre("--as-written: Al Bo|Cy"));
}

TEST(ListCells, QuotesWithinANameAreText) {
    EXPECT_EQ(reading_of("Name\tNote\n\"Big\" Al\tx\nBo\ty\n", names), "\"Big\" Al|Bo");
    EXPECT_EQ(reading_of("Name,Note\n\"Big\" Al,x\nBo \"Jo\",y\n", names), "\"Big\" Al|Bo \"Jo\"");
}

TEST(ListCells, OneColumnIsNotCutAtAStraySeparator) {
    const ListOptions first = {.columns = {"1"}, .no_header = true};
    EXPECT_EQ(reading_of("Name\nAnn; Bob\nCy\n", names), "Ann; Bob|Cy");
    EXPECT_EQ(reading_of("Ann; Bob\nCy\nDi\n", first), "Ann; Bob|Cy|Di");
    EXPECT_EQ(reading_of("Ann;1\nCy;2\nDi\n", first), "Ann|Cy|Di");
    EXPECT_THAT(reading_of("Ann;1\nCy\nDi\n", first), StartsWith("refused list:1:"));
    EXPECT_THAT(reading_of("Lee, Ann\nWu, Cy\nCher\n", first), HasSubstr("cut short"));
    EXPECT_THAT(ways_on("Shop\nAlder\nNuts, Bolts\nElm\n", {.table = 1}),
                ElementsAre("--column Shop: Alder|Nuts, Bolts|Elm",
                            "--no-header --column 1: Shop|Alder|Nuts, Bolts|Elm"));
}

TEST(ListCells, ATextThatSeemsToHaveCellsIsRefused) {
    EXPECT_THAT(ways_on("Ann, Bo, Cy\n"), ElementsAre("--as-written: Ann, Bo, Cy"));
    EXPECT_THAT(ways_on("Ann\t3\nBo\t2\n"),
                ElementsAre("--no-header --column 1: Ann|Bo", "--column Ann: Bo",
                            "--as-written: Ann\t3|Bo\t2"));
    EXPECT_THAT(ways_on("Name,Id\nAnn,3\n"),
                ElementsAre("--column Name: Ann", "--as-written: Name,Id|Ann,3"));
}

TEST(ListCells, AWeightThatACommaMayHaveCutIsRefused) {
    for (const char* row : {"A,1,000,", "A,1,000", "A,2,5", "A,1,000,000"}) {
        EXPECT_THAT(reading_of(std::string("Name,Tickets,Note\n") + row + "\nB,3,x\n", tickets),
                    StartsWith("refused list:2: "));
    }
    EXPECT_EQ(reading_of("Name,Tickets\nA,1,\nB,3,\n", tickets), "A=1|B=3");
    EXPECT_EQ(reading_of("Name,Tickets,Seat\nA,1,100\nB,3,250\n", tickets), "A=1|B=3");
    EXPECT_THAT(ways_on("Name;Tickets\nA;1,250\nB;3\n", tickets),
                ElementsAre("--decimal point: A=1250|B=3", "--decimal comma: A=1.25|B=3"));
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
    static std::string book() {
        return project_file(std::string("tests/text/workbooks/") + GetParam());
    }
    static std::string read(const ListOptions& options) { return reading_of(book(), options); }
};

INSTANTIATE_TEST_SUITE_P(Saved, ListWorkbook, testing::Values("club.xlsx", "club.ods"));

TEST_P(ListWorkbook, AHiddenRowIsLeftOutOrReadOnlyWhenAsked) {
    EXPECT_THAT(
        ways_on(book(), tickets),
        ElementsAre(
            "--skip-lines 8 --visible: Zoë Li=3|\"Big\" Al & Bo=1.1|Борис=0.125",
            "--as-written: Zoë Li=3|\"Big\" Al & Bo=1.1|007=1250|Борис=0.125|Total=1254.225"));
    EXPECT_EQ(read({.columns = {"Name"}, .where = {"Paid=true"}}), "Zoë Li|\"Big\" Al & Bo|Борис");
}

TEST_P(ListWorkbook, ATestTakesWhatACellShowsOrWhatItStores) {
    EXPECT_EQ(read({.columns = {"Name"}, .where = {"Day=2026-02-01"}}), "Zoë Li");
    EXPECT_EQ(read({.columns = {"Name"}, .where = {"Day=1.2.26", "Tickets=1.1"}}),
              "\"Big\" Al & Bo");
}

TEST_P(ListWorkbook, SheetsAreOfferedAndChosenByName) {
    EXPECT_THAT(read(names), AllOf(HasSubstr("--sheet Raffle"), HasSubstr("--sheet 'Year 7'"),
                                   Not(HasSubstr("Old"))));
    EXPECT_EQ(read({.sheet = "helpers"}), "Lee, Sam|Ann; Bob");
    EXPECT_EQ(read({.columns = {"Name"}, .sheet = "Old"}), "Eli");
    EXPECT_THAT(read({.sheet = "New"}), HasSubstr("no sheet is called \"New\""));
}

TEST_P(ListWorkbook, AMergedCellCountsInEachRowThatItCovers) {
    EXPECT_THAT(draw::read_list(book(), "list",
                                {.columns = {"Name"}, .attributes = {"House"}, .as_written = true})
                    .attributes,
                ElementsAre(testing::Pair("House", ElementsAre("Red", "Red", "Blue"))));
    EXPECT_EQ(read({.columns = {"Name"}, .where = {"House!=Red"}}), "Dee");
}

}  // namespace
}  // namespace coinwise::tests
