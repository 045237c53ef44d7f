#include "text/document.hpp"

#include <gmock/gmock.h>

#include "text/escape.hpp"

namespace coinwise {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Document, AlignsTablesByDisplayWidth) {
    Document document;
    document.heading("Title").table({{"name", "n"}, {{"Zoë", "1"}, {"王伟", "100"}}, "lr"});
    EXPECT_EQ(to_text(document), "Title\n  name    n\n  Zoë     1\n  王伟  100\n");
}

TEST(Document, WrapsAtSpaces) {
    EXPECT_THAT(wrap("one two three\nfour", 7), testing::ElementsAre("one two", "three", "four"));
}

TEST(Document, KeepsTextAsTextInEveryBlock) {
    const std::string hostile = "<script>\x1B[2J|```";
    Svg picture(10, 10, hostile);
    picture.text({}, hostile, 10);
    Document document;
    document.heading(hostile).paragraph(hostile).bullets({hostile}).picture(picture);
    document.table({{hostile}, {{hostile}}});
    EXPECT_THAT(to_markdown(document, hostile), Not(HasSubstr("<script")));

    document.listing(hostile);
    EXPECT_THAT(to_html(document, hostile), Not(HasSubstr("<script")));
    EXPECT_THAT(to_markdown(document, hostile), HasSubstr("``````\n<script>"));
    for (const auto& shown :
         {to_text(document), to_markdown(document, ""), to_html(document, "")}) {
        EXPECT_THAT(shown, Not(HasSubstr("\x1B")));
    }
}

TEST(Escape, SuitsEachFormat) {
    EXPECT_EQ(printable("a\x07\xFF"), "a\\u0007\uFFFD");
    EXPECT_EQ(escape_dot("\"a\" \\"), "\\\"a\\\" \\\\");
    EXPECT_EQ(escape_markdown("1. a|b"), "1\\. a\\|b");
    EXPECT_EQ(escape_csv("=1+1"), "'=1+1");
    for (const std::string formula :
         {"＝1", "＋1", "－1", "＠a", "﹦1", " =1", "\u200B=1", "-1+a"}) {
        EXPECT_EQ(escape_csv(formula), "'" + formula);
    }
    EXPECT_EQ(escape_csv("\t=1"), "\"'\t=1\"");
    EXPECT_EQ(escape_csv("a\t=1"), "\"a\t=1\"");
    EXPECT_EQ(escape_csv("Åke"), "Åke");
    EXPECT_EQ(escape_csv("-2.5"), "-2.5");
    EXPECT_EQ(escape_csv("a, \"b\""), "\"a, \"\"b\"\"\"");
}

}  // namespace
}  // namespace coinwise
