// Rows that are not entries.
#include "draw/lists/reading.hpp"

namespace coinwise::tests {
namespace {

/// A line for each pair of rolls, such as "23\tw23".
std::string dice_words(int sides, const std::string& between = "") {
    std::string text;
    for (int i = 0; i < sides * sides; ++i) {
        const std::string label =
            std::to_string(i / sides + 1) + between + std::to_string(i % sides + 1);
        text.append(label).append("\tw").append(label).append("\n");
    }
    return text;
}

std::string signed_text(const std::string& text) {
    return "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n" + text +
           "\n-----BEGIN PGP SIGNATURE-----\nVersion: 1\n\n12abc\n-----END PGP SIGNATURE-----\n";
}

TEST(ListRows, OneRefusalNamesEveryDoubtAndItsMendWorks) {
    const std::string gradebook =
        "Name,ID,Quiz,Score\n  Points Possible,,20,(read only)\n\"Lee, Sam\",1,18,90\n#REF!,2,1,5\n"
        "\"Wu, Al\",3,15,75\n,4,3,15\n\"Student, Test\",9,,\nClass average,,16,80\n";
    EXPECT_THAT(
        reading_of(gradebook, names),
        AllOf(StartsWith("refused list:2: \"Points Possible\" looks like a summary; line 4"),
              HasSubstr("line 6: this row has \"4\" but no entry"),
              HasSubstr("line 7: \"Student, Test\" looks like a placeholder"),
              HasSubstr("--skip-lines 2,4,6,7,8")));
    EXPECT_THAT(reading_of(gradebook, {.columns = {"Name"}, .skip_lines = {7, 4}}),
                HasSubstr("--skip-lines 2,4,6,7,8"));
    EXPECT_EQ(reading_of(gradebook, {.columns = {"Name"}, .skip_lines = {8, 2, 4, 6, 7}}),
              "Lee, Sam|Wu, Al");
}

TEST(ListRows, SummariesAndPlaceholdersAreRefused) {
    for (const std::string label :
         {"Overall average", "Median", "Gesamtdurchschnitt", "Moyenne générale", "ИТОГО", "合計",
          "Max points", "Section average", "Mean (n=2)", "Test Student", "Estudiante de prueba",
          "Lee_PreviewUser", "(blank)"}) {
        EXPECT_THAT(reading_of("Name,Mark\nAnn,1\nBo,2\n" + label + ",3\n", names),
                    AllOf(StartsWith("refused list:4: "), HasSubstr("--skip-lines 4")));
    }
    EXPECT_THAT(reading_of("Ann\nDemo User\nBo\n"), HasSubstr("--skip-lines 2"));
    EXPECT_THAT(
        reading_of("Name,Mail,Mark\nAnn,a,1\nGroup average,,1\nBo,b,2\nGroup average,,2\n", names),
        HasSubstr("--skip-lines 3,5, or"));
}

TEST(ListRows, ABlockOfThemIsRefusedWhole) {
    const std::string pupils = "Ann,1,2\nBo,3,4\nCy,5,6\nDi,1,1\n";
    EXPECT_THAT(
        reading_of("Name,A,B\n" + pupils + "Mean,2,3\nMode,1,1\nStd Dev,1,1\nMin,1,1\nMax,5,6\n",
                   names),
        HasSubstr("--skip-lines 6,7,8,9,10, or"));
    EXPECT_THAT(
        reading_of("Name,A,B\nDate,3 Feb,9 Feb\nPoints,9,9\nClass average,3,4\n" + pupils, names),
        HasSubstr("--skip-lines 2,3,4, or"));
    EXPECT_THAT(
        reading_of("Name,A,B\nWho?,Age,Seats\n\"{\"\"ImportId\"\":1}\",x,y\n" + pupils, names),
        HasSubstr("--skip-lines 2,3, or"));
    EXPECT_THAT(reading_of("Name,A,B\nWho,Age,Seats\nText,Years,Count\n" + pupils, names),
                HasSubstr("--skip-lines 2,3, or"));
}

TEST(ListRows, ATrialAccountIsKnownByAnyColumnOfNames) {
    EXPECT_THAT(
        reading_of("Id,Last name,First name\n1,Lee,Ann\n2,Student,Test\n3,Wu_PreviewUser,Jo\n",
                   {.columns = {"Id"}}),
        HasSubstr("--skip-lines 3,4, or"));
}

TEST(ListRows, NamesAndWordsThatResembleThemAreEntries) {
    EXPECT_EQ(reading_of("Name,Mark\nMax,1\nSam Testa,2\nAverage Joe,3\nAna de la Cruz,4\n", names),
              "Max|Sam Testa|Average Joe|Ana de la Cruz");
    EXPECT_EQ(reading_of("apple\naverage\ntest\ntotal\nzebra\n"), "apple|average|test|total|zebra");
    EXPECT_EQ(reading_of("Name,First\nLee,Ann\nMean,Sok\n", names), "Lee|Mean");
    EXPECT_EQ(reading_of("Ann\nTest Student\n", {.no_header = true}), "Ann|Test Student");
}

TEST(ListRows, NoTitleOrNoteInATextCanWin) {
    for (const char* text :
         {"Spring raffle\nAnn\nBo\nCy\n", "Fête\n\nAnn\nBo\nCy\n",
          "Fete\n3 May 2026\n\nAnn\nBo\nCy\n", "Party\n===\nAnn\nYear 8:\nBo\nCy\n",
          "Year 7\nAnn\nBo\nYear 8\nCy\n", "Ann\nBo\nCy\n\nThanks\n",
          "Ann\nBo\nCy\nPrinted on the first of May\n", "Ann\nBo\nCy\n3\n",
          "Ann\nTBD\nBo\n???\nCy\n", "Ann\n(more to come)\nBo\nCy\n",
          "Ann\nBo\nDo not draw Di, she has left\nCy\n", "Nom\nAnn\nBo\nDi (withdrawn)\nCy\n"}) {
        EXPECT_THAT(ways_on(text),
                    ElementsAre(EndsWith(": Ann|Bo|Cy"), StartsWith("--as-written: ")))
            << text;
    }
    EXPECT_THAT(ways_on("Ticket\n101\n102\n103\n"),
                ElementsAre("--skip-lines 1: 101|102|103", "--as-written: Ticket|101|102|103"));
}

TEST(ListRows, NoTitleOrNoteInATableCanWin) {
    const std::vector<std::string> rows = {"Ann,1,a@x\n", "Bo,2,b@x\n", "Cy,3,c@x\n", "Di,4,d@x\n"};
    for (const auto& [place, odd] :
         std::vector<std::pair<int, std::string>>{{0, "(in full),(years),(work)\n"},
                                                  {0, "Fullt namn,Antal,Adress\n"},
                                                  {2, "\nLate,Age,x@x\n"},
                                                  {2, "Juniors,,\n"},
                                                  {4, "Snitt,,2.5\n"},
                                                  {4, "Checked,,\n"},
                                                  {4, "Yekun,10,e@x\n"},
                                                  {4, "4 records found\n"},
                                                  {1, "TBD,1,t@x\n"}}) {
        std::vector<std::string> all = rows;
        all.insert(all.begin() + place, odd);
        EXPECT_THAT(ways_on("Name,Age,Mail\n" + join(all, ""), names),
                    ElementsAre(EndsWith(": Ann|Bo|Cy|Di"), StartsWith("--as-written: ")))
            << odd;
    }
    EXPECT_EQ(reading_of("Name,Id,Mail\nAnn,absent,a@x\nBo,2,b@x\nCy,3,c@x\nDi,4,\n", names),
              "Ann|Bo|Cy|Di");
}

TEST(ListRows, NoUnsoldTicketCanWin) {
    for (const std::string unsold : {"", "-", "LIBRE", "free", "Not sold", "SATILMADI"}) {
        std::string text = "Ticket,Buyer\n1,Al\n2,Al\n3,Bo\n";
        for (const char* ticket : {"4,", "5,", "6,"}) text += ticket + unsold + "\n";
        EXPECT_THAT(ways_on(text, {.columns = {"Ticket", "Buyer"}}),
                    ElementsAre("--where Buyer!=" + unsold + ": 1 Al|2 Al|3 Bo",
                                StartsWith("--as-written: ")));
    }
    EXPECT_THAT(ways_on("Ticket,Buyer\n1,Al\n2,\n3,Bo\n", {.columns = {"Ticket"}}),
                ElementsAre("--skip-lines 3: 1|3", "--as-written: 1|2|3"));
    EXPECT_THAT(ways_on("1 Al\n2\n3 Bo\n"),
                ElementsAre("--skip-lines 2: 1 Al|3 Bo", "--as-written: 1 Al|2|3 Bo"));
}

TEST(ListRows, EachWayOnSettlesEveryDoubt) {
    EXPECT_THAT(ways_on("Ann\nann\nTBD\nBo\nTotal 3\n"),
                ElementsAre("--skip-lines 3,5 --duplicates merge: Ann|Bo",
                            "--duplicates keep --skip-lines 3,5: Ann|ann|Bo",
                            "--as-written: Ann|ann|TBD|Bo|Total 3"));
    EXPECT_THAT(ways_on("Name,Tickets\nAnn,1\nTBD,2\nBo,two\n", tickets),
                ElementsAre("--skip-lines 3,4: Ann=1", "--as-written --skip-lines 4: Ann=1|TBD=2"));
}

TEST(ListRows, ACompleteRunOfDiceNumbersIsTheList) {
    for (const std::string& words : {dice_words(6), dice_words(4), dice_words(12, "-")}) {
        const std::string bare = replace_all(words.substr(0, words.size() - 1), "\n", "|");
        EXPECT_EQ(reading_of(words), bare);
        EXPECT_EQ(reading_of(signed_text(words)), bare);
        EXPECT_THAT(ways_on("36 words\n" + words + "The end\n"),
                    ElementsAre(EndsWith(": " + bare), StartsWith("--as-written: 36 words|")));
    }
    EXPECT_THAT(reading_of(signed_text(replace_all(dice_words(4), "w44", "total")),
                           {.columns = {"2"}, .no_header = true}),
                AllOf(StartsWith("w11|w12|"), EndsWith("|w43|total")));
}

TEST(ListRows, OtherNumberingLosesNoLine) {
    EXPECT_THAT(reading_of(dice_words(4) + "51\tw51\n"), HasSubstr("|44\tw44|51\tw51"));
    EXPECT_THAT(reading_of(signed_text(replace_all(dice_words(6), "23\tw23\n", ""))),
                AllOf(StartsWith("refused list:1:"), HasSubstr("--skip-lines 1,2,40,41,43,44")));
}

TEST(ListRows, ARowToLeaveOutIsNamedBesideAnotherRemedy) {
    EXPECT_THAT(reading_of("Name\nAnn\nBo\n"), HasSubstr("; leave it out with --skip-lines 1,"));
    EXPECT_THAT(reading_of("Name\nAnn\nBo\nAnn\n"),
                HasSubstr("; leave out line 1 and count each once with"));
}

TEST(ListRows, OtherKindsOfFileAreRefused) {
    EXPECT_THAT(reading_of("[\n\"Ann\",\n\"Bo\"\n]\n"), HasSubstr("looks like JSON"));
    EXPECT_THAT(reading_of("<!DOCTYPE html>\n<p>Ann\n"), HasSubstr("a web page"));
    EXPECT_THAT(reading_of("ID;PWXL\nC;X1;Y1;K1\nE\n"), HasSubstr("another kind of workbook"));
}

}  // namespace
}  // namespace coinwise::tests
