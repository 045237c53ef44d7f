// Workbooks as LibreOffice saves them, as other programs may, and damaged or swollen.
#include "text/workbook/workbook.hpp"

#include <gmock/gmock.h>

#include <map>
#include <tuple>

#include "base/system.hpp"
#include "base/text.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "text/workbook/number_format.hpp"

namespace coinwise::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<SheetText> sheets_in(std::string bytes) {
    TextReader text("book", std::move(bytes));
    return read_sheets(text);
}

/// The text of the first sheet, or the error.
std::string first_sheet_of(const std::map<std::string, std::string>& parts) {
    try {
        return read_workbook([&](const std::string& name) {
                   return parts.contains(name) ? std::optional(parts.at(name)) : std::nullopt;
               })
            .at(0)
            .text;
    } catch (const Error& error) {
        return error.what();
    }
}

/// Style 1 is a date, and style 2 a ticket's number.
std::string xlsx_rows(const std::string& rows, const std::string& settings = "",
                      const std::string& after = "") {
    return first_sheet_of(
        {{"_rels/.rels", "<R><Relationship Type='x/officeDocument' Target='/xl/b.xml'/></R>"},
         {"xl/b.xml", "<workbook>" + settings +
                          "<sheets><sheet r:id=''/><sheet r:id='1'/></sheets></workbook>"},
         {"xl/_rels/b.xml.rels",
          "<R><Relationship Id='1' Type='x/worksheet' Target='../xl/./s.xml'/>"
          "<Relationship Id='2' Type='x/styles' Target='y.xml'/></R>"},
         {"xl/y.xml",
          "<s><numFmts><numFmt numFmtId='164' formatCode='\"A-\"000'/></numFmts>"
          "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></s>"},
         {"xl/s.xml",
          "<x:worksheet><x:sheetData>" + rows + "</x:sheetData>" + after + "</x:worksheet>"}});
}

/// What a number shows, or "!" and the format if it cannot be shown.
std::string shown(const workbook::NumberFormat& format, double number) {
    const workbook::CellValue cell = format.of_number(number, false);
    return cell.format.empty() ? std::string(trim(cell.shown)) : "!" + cell.format;
}

std::string ods_rows(const std::string& rows) {
    return first_sheet_of({{"content.xml", "<d><body><spreadsheet><table>" + rows +
                                               "</table></spreadsheet></body></d>"}});
}

TEST(Workbook, BothFormatsGiveWhatEachCellShows) {
    for (const std::string format : {"xlsx", "ods"}) {
        SCOPED_TRACE(format);
        const auto sheets = sheets_in(project_file("tests/text/workbooks/club." + format));
        ASSERT_EQ(sheets.size(), 4U);
        EXPECT_EQ(sheets[0].text,
                  "Spring raffle\n\nName\t\tTickets\tPaid\tDay\n"
                  "Zoë Li\t\t3\tTRUE\t1.2.26\n"
                  "\"\"\"Big\"\" Al & Bo\"\t\t1\tTRUE\t1.2.26\n"
                  "007\t\t1,250\tFALSE\t9:05\n"
                  "Борис\t\t0.125\tTRUE\t#DIV/0!\n"
                  "Total\t\t1254.225");
        EXPECT_EQ(sheets[0].formatted_at({5, 2})->stored, "1.1");
        EXPECT_EQ(sheets[0].formatted_at({5, 4})->stored, "2026-02-01 19:30:00");
        EXPECT_THAT(sheets[0].hidden_lines, ElementsAre(6));
        EXPECT_EQ(sheets[1].name, "Year 7");
        EXPECT_EQ(sheets[1].text, "Name\tHouse\nAsha\tRed\nBo\rCai\nDee\tBlue");
        EXPECT_TRUE(sheets[3].hidden && !sheets[2].hidden);
    }
}

TEST(Workbook, CellsAreReadAsOtherProgramsWriteThem) {
    EXPECT_EQ(xlsx_rows("<row><c><v>1.1000000000000001</v></c><c><v>2.0</v></c><c "
                        "r='D1'><v>1E+3</v></c></row>"),
              "1.1\t2\t\t1000");
    EXPECT_EQ(
        xlsx_rows(
            "<row r='2'><c "
            "t='inlineStr'><is><t>前田_x000D_&#233;</t><rPh><t>マエダ</t></rPh></is></c></row>"),
        "\n前田\ré");
    EXPECT_EQ(xlsx_rows("<row><c><f>A2</f></c></row>"), "#NOT_CALCULATED!");
    const std::string date = "<row><c s='1'><v>44592</v></c></row>";
    EXPECT_EQ(xlsx_rows(date), "2022-01-31");
    EXPECT_EQ(xlsx_rows(date, "<workbookPr date1904='1'/>"), "2026-02-01");
    EXPECT_EQ(ods_rows("<table-row number-rows-repeated='2'><table-cell "
                       "number-columns-repeated='2'><p>a<s c='2'/>b</p></table-cell></table-row>"
                       "<table-row number-rows-repeated='1048574'><table-cell "
                       "number-columns-repeated='16384'/></table-row>"),
              "a  b\ta  b\na  b\ta  b");
}

TEST(Workbook, NoPartOfATextIsLost) {
    EXPECT_EQ(
        xlsx_rows(
            "<row><c t='inlineStr'><is><t>A<![CDATA[ & ]]>B<!-- c -->o</t></is></c>"
            "<c t='inlineStr'><is><r><t>Al</t></r><r><t> </t></r><r><t>Li</t></r></is></c></row>"),
        "A & Bo\tAl Li");
    EXPECT_EQ(
        ods_rows(
            "<table-row><table-cell><h>Al</h></table-cell><table-cell><list><list-item><p>Bo</p>"
            "</list-item></list><annotation><p>late</p></annotation></table-cell>"
            "<table-cell><p><span>C</span> <span>y</span><s "
            "c='30'/>z</p></table-cell></table-row>"),
        "Al\tBo\tC y" + std::string(30, ' ') + "z");
    std::string utf16 = "\xFF\xFE";
    for (const char c :
         std::string_view("<d><body><spreadsheet><table><table-row><table-cell><p>Al</p>"
                          "</table-cell></table-row></table></spreadsheet></body></d>")) {
        utf16 += {c, '\0'};
    }
    EXPECT_EQ(first_sheet_of({{"content.xml", utf16}}), "Al");
}

TEST(Workbook, AMergeHidesTheCellsThatItCovers) {
    const std::string row = "<row><c s='2'><v>7</v></c><c><v>8</v></c><c><v>9</v></c></row>";
    EXPECT_EQ(
        xlsx_rows(row + row + row, "",
                  "<mergeCells><mergeCell ref='C2:C3'/><mergeCell ref='A1:B2'/></mergeCells>"),
        "A-007\t\t9\n\t\t9\nA-007\t8");
}

TEST(Workbook, ANumberIsShownByItsFormat) {
    for (const auto& [code, number, text] :
         std::vector<std::tuple<const char*, double, const char*>>{
             {"General", 3.3000000000000003, "3.3"},
             {"General", 1234567890123456789.0, "1234567890123460000"},
             {"000", 7, "007"},
             {"0", 2.5, "3"},
             {"0.00", 1.005, "1.01"},
             {"0.0", -0.04, "0.0"},
             {"#.##", 0.5, ".5"},
             {"0.0#", 2, "2.0"},
             {"#,##0.00", -1234567.891, "-1,234,567.89"},
             {"0.0,,\"M\"", 12'250'000, "12.3M"},
             {"0%", 0.125, "13%"},
             {"[$€-407] #,##0", 1250, "€ 1,250"},
             {"\\A-0000", 12, "A-0012"},
             {"\"No. \"General", 4, "No. 4"},
             {"0;[Red](0);\"none\"", -3, "(3)"},
             {"0;(0);\"none\"", 0, "none"},
             {";;;", 5, ""},
             {"[<=9999999]###-####;(###) ###-####", 5551234, "555-1234"},
             {"[<=9999999]###-####;(###) ###-####", 2025551234, "(202) 555-1234"},
             {"dd/mm/yyyy", 46054, "01/02/2026"},
             {"ddd d mmmm yy", 46054, "Sun 1 February 26"},
             {"yyyy\"年\"m\"月\"", 46054, "2026年2月"},
             {"h:mm AM/PM", 0.8125, "7:30 PM"},
             {"[h]:mm:ss", 1.5, "36:00:00"},
             {"mm:ss", 0.0625, "30:00"},
             {"# ?/?", 1.5, "!# ?/?"},
             {"0.0E+00", 1500, "!0.0E+00"},
             {"[$-407]d. mmmm", 46054, "![$-407]d. mmmm"},
             {"[DBNum1]0", 7, "![DBNum1]0"},
             {"d/m", -1, "!d/m"}}) {
        EXPECT_EQ(shown(workbook::NumberFormat(code), number), text) << code;
    }
    using workbook::NumberFormat;
    EXPECT_EQ(NumberFormat("\"Dr \"@").of_text("Li").shown, "Dr Li");
    EXPECT_EQ(shown(NumberFormat::built_in(14), 1), "1900-01-01");
    EXPECT_EQ(shown(NumberFormat::built_in(14), 59), "1900-02-28");
    EXPECT_EQ(shown(NumberFormat::built_in(14), 61), "1900-03-01");
    EXPECT_EQ(shown(NumberFormat::built_in(32), 0.8125), "19:30:00");
    EXPECT_EQ(shown(NumberFormat::built_in(5), 3), "!built-in 5");
}

TEST(Workbook, DamageIsRefused) {
    for (const char* rows :
         {"<row>", "<row></c>", "<row><c t='s'><v>0</v></c></row>", "<row><c><v>1x</v></c></row>",
          "<row><c r='B1'><v>1</v></c><c r='A1'><v>1</v></c></row>",
          "<!DOCTYPE a [<!ENTITY b 'c'>]>"}) {
        EXPECT_THAT(xlsx_rows(rows), HasSubstr("damaged")) << rows;
    }
    const std::string whole = project_file("tests/text/workbooks/club.xlsx");
    std::string changed = whole;
    changed[whole.find("xl/sharedStrings.xml") + 200] ^= 1;
    for (const std::string& bytes : {whole.substr(0, whole.size() - 30), changed}) {
        EXPECT_THAT(error_of([&] { sheets_in(bytes); }),
                    HasSubstr("book: this workbook is damaged"));
    }
    EXPECT_THAT(first_sheet_of({{"content.xml", "<d><body><text/></body></d>"}}),
                HasSubstr("not a workbook"));
}

TEST(Workbook, AFewBytesThatStandForTooManyAreRefused) {
    EXPECT_THAT(ods_rows("<table-row number-rows-repeated='1000000'><table-cell "
                         "number-columns-repeated='16000'><p>a</p></table-cell></table-row>"),
                HasSubstr("limit of 134,217,728 bytes"));
    EXPECT_THAT(xlsx_rows("<row r='99999999'><c><v>1</v></c></row>"), HasSubstr("10,000,000 rows"));
    const std::string deep = std::string(200, '(') + std::string(200, ')');
    EXPECT_THAT(ods_rows(replace_all(replace_all(deep, "(", "<a>"), ")", "</a>")),
                HasSubstr("limit of 100 levels"));
    EXPECT_EQ(unzip(project_file("tests/text/workbooks/club.ods"), "content.xml", 100).status,
              Unzipped::Status::too_large);
}

}  // namespace
}  // namespace coinwise::tests
