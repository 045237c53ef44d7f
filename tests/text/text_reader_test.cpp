#include "text/text_reader.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "support/errors.hpp"

namespace coinwise {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string decoded(const std::string& bytes, const std::string& encoding = {}) {
    Input input("in.txt", bytes);
    input.encoding = encoding;
    return TextReader(input).read_all();
}

std::string decoding_error(const std::string& bytes, const std::string& encoding = {}) {
    return tests::error_of([&] { decoded(bytes, encoding); });
}

std::string as_utf16(std::u16string_view text, bool little_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(little_endian ? unit : unit >> 8U);
        bytes += static_cast<char>(little_endian ? unit >> 8U : unit);
    }
    return bytes;
}

TEST(TextReader, ReadsEveryEncodingAlike) {
    for (const std::string& bytes :
         {"Zoë €\nBo\n"s, "\uFEFFZoë €\r\nBo\r\n"s, "Zoë €\rBo\r\x1A"s,
          as_utf16(u"\uFEFFZoë €\r\nBo\r\n", true), as_utf16(u"\uFEFFZoë €\nBo\n", false)}) {
        EXPECT_EQ(decoded(bytes), "Zoë €\nBo\n");
    }
    EXPECT_EQ(decoded("Zo\xEB \x80\rBo\r", "windows-1252"), "Zoë €\nBo\n");
    EXPECT_EQ(decoded(as_utf16(u"no mark\n", true), "utf-16le"), "no mark\n");
}

TEST(TextReader, GuessesNoEncoding) {
    EXPECT_THAT(decoding_error("é\r\nplain\r\n\xE9\n"),
                AllOf(StartsWith("in.txt:3: this line is not UTF-8"), HasSubstr("`encoding = ")));
    EXPECT_THAT(decoding_error(as_utf16(u"no mark\n", true)), HasSubstr("`encoding = utf-16le`"));
    EXPECT_THAT(decoding_error(std::string(200'000, '\n') + "\xE9"), StartsWith("in.txt:200001:"));
}

TEST(TextReader, BelievesAMarkBeforeAName) {
    EXPECT_EQ(decoded("\uFEFFZoë", "windows-1251"), "Zoë");
    EXPECT_EQ(decoded(as_utf16(u"\uFEFFZoë", false), "windows-1251"), "Zoë");
}

TEST(TextReader, TakesANameAsBrowsersDo) {
    for (const char* name : {"shift_jis", "Shift_JIS", "cp932"}) {
        EXPECT_EQ(decoded("\xFB\xFC\x87\x40\\~", name), "髙①\\~");
    }
    EXPECT_EQ(decoded("\x80\x8A", "latin1"), "€Š");
    EXPECT_EQ(decoded("\x8C\x63", "euc-kr"), "똠");
    EXPECT_THAT(decoding_error("a\n\x9A", "iso-8859-2"), StartsWith("in.txt:2:"));
    EXPECT_THAT(decoding_error("a", "cp1252//IGNORE"), HasSubstr("not known"));
}

TEST(TextReader, KeepsCharactersAndLineEndsWholeAcrossPieces) {
    for (std::size_t padding = 131'066; padding < 131'074; ++padding) {
        const std::string start(padding, 'x');
        EXPECT_EQ(decoded(start + "🪙\r\né"), start + "🪙\né");
        const std::u16string wide = u'\uFEFF' + std::u16string(padding - 65'536, u'x');
        EXPECT_EQ(decoded(as_utf16(wide + u"🪙\r\né", true)), start.substr(65'536) + "🪙\né");
    }
}

TEST(TextReader, DropsAMarkdownFenceAndKeepsTheLineNumbers) {
    EXPECT_EQ(decoded("```csv\r\nAnn\r\nBo\r\n```\r\n"), "\nAnn\nBo\n");
    EXPECT_EQ(decoded("```\n```"), "\n");
    EXPECT_EQ(decoded("```\nAnn\n"), "```\nAnn\n");
}

TEST(TextReader, NamesWhatItCannotRead) {
    EXPECT_THAT(decoding_error("PK\x03\x04..."), HasSubstr("workbook"));
    EXPECT_THAT(decoding_error("%PDF-1.7"), HasSubstr("not a text file"));
    EXPECT_THAT(decoding_error("\xFF\xFE"
                               "a\0b"s),
                HasSubstr("cut off"));
}

TEST(LineReader, JoinsLongLinesAndCountsBlankOnes) {
    const std::string long_line(300'000, 'x');
    TextReader text("in.txt", "a\n\n" + long_line + "\nlast");
    LineReader lines(text);
    EXPECT_EQ(lines.next(), "a");
    EXPECT_EQ(lines.next(), "");
    EXPECT_EQ(lines.next(), long_line);
    EXPECT_EQ(lines.next(), "last");
    EXPECT_EQ(lines.next(), std::nullopt);
    EXPECT_EQ(tests::error_of([&] { lines.fail("oops"); }), "in.txt:4: oops");
}

TEST(LineReader, UndoesAWordProcessor) {
    EXPECT_EQ(plain_punctuation("1–3\u00A0v −4 → é"), "1-3 v -4 -> é");
}

}  // namespace
}  // namespace coinwise
