// Lists as people save them.
#include "coinwise/draw_list.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace coinwise::tests {
namespace {

using draw::ListOptions;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;

const ListOptions by_name = {.columns = {"Name"}};
const ListOptions by_tickets = {.columns = {"Name"}, .weights = "Tickets"};

draw::List list_of(std::string text, const ListOptions& options = {}) {
    return read_list({"list", std::move(text)}, options);
}

std::string refusal_of(const std::string& text, const ListOptions& options = {}) {
    return error_of([&] { list_of(text, options); });
}

/// The weights as they were understood, or the error.
std::string weights_of(const std::vector<std::string>& cells, char separator = ';') {
    std::string text = std::string("Name") + separator + "Tickets\n";
    for (std::size_t i = 0; i < cells.size(); ++i) {
        text += std::to_string(i) + separator + "\"" + cells[i] + "\"\n";
    }
    try {
        const draw::List entries = list_of(text, by_tickets);
        std::string read;
        for (const std::string& weight : entries.weights) read += weight + " ";
        return read;
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(List, TakesEachLineWhole) {
    const draw::List entries = list_of("\n  Lee, Sam \n\n#2\n\n\"007\"");
    EXPECT_THAT(entries.names, ElementsAre("Lee, Sam", "#2", "\"007\""));
    EXPECT_THAT(entries.lines, ElementsAre(2, 4, 6));
}

TEST(List, ReadsEveryFormOfATableAlike) {
    for (const char* text : {
             "Name\nLee, Sam\n007\n",
             "Id,Name\n1,\"Lee, Sam\"\n2,=\"007\"",
             "Id; NA ME ;\n1;Lee, Sam;\n;;\n2;007;\n",
             "Draw; spring, 2024\n\nName\tNote\nLee, Sam\ta;b;c\n007\t\n",
             "sep=|\nName|Id\nLee, Sam|1\n007|2\n",
             "\"Name\", \"Note\"\n\"Lee, Sam\", \"say\n \"\"hi\"\"\"\n 007 ,\n",
         }) {
        EXPECT_THAT(list_of(text, by_name).names, ElementsAre("Lee, Sam", "007")) << text;
    }
    EXPECT_THAT(list_of("1;Lee, Sam\n2;007\n", {.columns = {"2"}, .no_header = true}).names,
                ElementsAre("Lee, Sam", "007"));
}

TEST(List, NamesTheLineOfWhatMayNotBeAnEntrant) {
    const std::vector<std::pair<std::string, std::string>> tables = {
        {"Name,Id\nAsha,1\nGrand total:,1\n", "list:3: \"Grand total:\" looks like a total"},
        {"Id,Name\n1,Asha\nTotal,1\n", "list:3: \"Total\" looks like a total"},
        {"Name,Id\nAsha,1\n,2\n", "list:3: this row has \"2\" but no entry"},
        {"Name,Id\nAsha,1\nname,Id\n", "list:3: \"name\" looks like the header again"},
        {"Name,Id\nAsha,1\n\nPrinted in May\n", "list:4: \"Printed in May\" looks like a title"},
        {"Name,Id\na,\"1\nb\"\nLee, Sam,2\n", "list:4: this row has more cells"},
        {"Name,Id\n\"Asha,1\nBo,2\n", "list:2: a cell opens with a quote"},
        {"Name,name\nAsha,Bo\n", "list:1: columns 1 and 2 are both headed"},
        {"Who,Id\nAsha,1\n", R"(list:1: no column is headed "Name"; this row holds "Who" and)"},
        {"Name,Id\n", "list: the list is empty"}};
    for (const auto& [text, start] : tables) {
        EXPECT_THAT(refusal_of(text, by_name), StartsWith(start));
    }
    EXPECT_THAT(refusal_of("Name,Email\nAsha,a\n"), HasSubstr("looks like a header"));
    EXPECT_THAT(refusal_of("Asha\nBo\nTOTAL 2\n"), StartsWith("list:3:"));
    EXPECT_EQ(list_of("name\ntotal\n", {.no_header = true}).names.size(), 2U);
    EXPECT_EQ(list_of("torn\ntotal\ntouch\n").names.size(), 3U);
}

TEST(List, KnowsDuplicatesByCaseSpacingAndUnicodeForm) {
    const std::string text =
        "Name,Tickets\nRenée Groß,1\nBo,2\nRENE\u0301E\u00A0 GROSS,0.5\nbo,3\n";
    EXPECT_THAT(refusal_of(text, by_tickets),
                HasSubstr("repeats line 2; line 5: \"bo\" repeats line 3"));
    ListOptions options = by_tickets;
    options.duplicates = draw::Duplicates::merge;
    const draw::List merged = list_of(text, options);
    EXPECT_THAT(merged.names, ElementsAre("Renée Groß", "Bo"));
    EXPECT_EQ(merged.weights, (draw::Names{"1.5", "5"}));
    options.duplicates = draw::Duplicates::keep;
    EXPECT_EQ(list_of(text, options).names.size(), 4U);
    EXPECT_EQ(list_of("Renée\nRenee\n").names.size(), 2U);
}

TEST(List, KeepsFurtherColumnsInStepWithTheNames) {
    ListOptions options = {.columns = {"Name"}, .attributes = {"level", "House"}};
    options.duplicates = draw::Duplicates::merge;
    options.as_written = true;
    EXPECT_THAT(
        list_of("House,Name,Level\nx,Al,1\nx,al,1\n,Bo,2\n", options).attributes,
        ElementsAre(Pair("level", ElementsAre("1", "2")), Pair("House", ElementsAre("x", ""))));
    EXPECT_THAT(refusal_of("Name,Level\nAl,1\n", options),
                HasSubstr("no column is headed \"House\""));
}

TEST(Weights, AreReadExactlyInEveryUsualSpelling) {
    EXPECT_EQ(weights_of({"010", "2.50", "0", ".5", "1.5E-3", "+2e2"}), "10 2.5 0 0.5 0.0015 200 ");
    EXPECT_EQ(weights_of({"2,5", "1.250", "1 000,25"}), "2.5 1250 1000.25 ");
    EXPECT_EQ(weights_of({"$1,250", "$0.10", "0"}), "1250 0.1 0 ");
    EXPECT_EQ(weights_of({"12,5 %", "87,5 %"}), "12.5 87.5 ");
    EXPECT_EQ(weights_of({"1.250", "3"}, ','), "1.25 3 ");
    EXPECT_EQ(weights_of({"0.012345678901234567", "123456.7"}), "0.012345678901234567 123456.7 ");
}

TEST(Weights, AreNeverGuessed) {
    EXPECT_THAT(weights_of({"3", "1,250"}, ','), StartsWith("list:3: the weight \"1,250\" could"));
    EXPECT_THAT(weights_of({"1.250"}), HasSubstr("thousands mark"));
    EXPECT_THAT(weights_of({"2.5", "2,5"}), HasSubstr("another decimal mark"));
    EXPECT_THAT(weights_of({"50%", "2"}), HasSubstr("another unit"));
    EXPECT_THAT(weights_of({"\u22122"}), HasSubstr("is negative"));
    EXPECT_THAT(weights_of({""}), HasSubstr("has no weight"));
    for (const char* cell : {"two", "1.2.3", "NaN", "1/2", ".", "1e", "1 2", "$", "#N/A"}) {
        EXPECT_THAT(weights_of({cell}), HasSubstr("is not a number")) << cell;
    }
    for (const char* cell : {"1e999999999", "1e-999999999", "1e30"}) {
        EXPECT_THAT(weights_of({"1", cell}), HasSubstr("past the limit")) << cell;
    }
}

}  // namespace
}  // namespace coinwise::tests
