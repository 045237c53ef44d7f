// What a form is shown of a list.

#include "draw/lists/reading.hpp"

namespace coinwise::tests {
namespace {

using draw::ListPreview;

ListPreview preview_of(std::string bytes, const ListOptions& options = {}, bool as_table = false) {
    return preview_list({"list", std::move(bytes)}, options, as_table);
}

/// Each row's line and the first letter of its role.
std::string roles_in(const ListPreview& preview) {
    std::vector<std::string> roles;
    roles.reserve(preview.rows.size());
    for (const ListPreview::Row& row : preview.rows) {
        roles.push_back(std::to_string(row.line) + "thedsl"[static_cast<int>(row.role)]);
    }
    return join(roles, " ");
}

TEST(ListPreview, GivesEachRowItsRole) {
    const ListPreview preview =
        preview_of("Raffle\n\nName,Paid\nAnn,y\nBo,n\nCy,y\nDi,y\nTotal,3\n",
                   {.columns = {"Name"}, .where = {"Paid!=n"}, .skip_lines = {6}});
    EXPECT_EQ(roles_in(preview), "1t 3h 4e 5l 6s 7e 8d");
    EXPECT_THAT(preview.rows[4].cells, ElementsAre("Cy", "y"));
    EXPECT_EQ(preview.rows.back().doubt, "\"Total\" looks like a total");
    EXPECT_EQ(preview.skip_lines, "6,8");
    EXPECT_EQ(preview.entry_count, 2U);
    EXPECT_EQ(roles_in(preview_of("Name\nAnn\n\nBo\n", {.skip_lines = {4}})), "1d 2e 4s");
}

TEST(ListPreview, ShowsALikelyTableUntilOneIsChosen) {
    const std::string text = "Meeting,Topic,People\n80,Club,2\n\nName,Minutes\nAnn,58\nBo,41\n";
    for (const ListOptions& options :
         {ListOptions{}, {.columns = {"Gone"}}, {.columns = {"Name"}, .weights = "Name"}}) {
        const ListPreview preview = preview_of(text, options, true);
        EXPECT_EQ(roles_in(preview), "4h 5e 6e");
        EXPECT_THAT(preview.names, ElementsAre("Name", "Minutes"));
        ASSERT_EQ(preview.tables.size(), 2U);
        EXPECT_TRUE(preview.tables[1].is_shown && !preview.tables[0].is_shown);
    }
    EXPECT_EQ(roles_in(preview_of(text, {.table = 1})), "1h 2e");
    EXPECT_EQ(roles_in(preview_of("1,Ann\n2,Bo\n", {.no_header = true}, true)), "1e 2e");
}

TEST(ListPreview, OfALongListKeepsTheEndsAndTheDoubts) {
    std::string text;
    for (int i = 1; i <= 1000; ++i) text += i == 600 ? "#N/A\n" : "n" + std::to_string(i) + "\n";
    const ListPreview preview = preview_of(text);
    EXPECT_THAT(roles_in(preview), AllOf(HasSubstr(" 200e 600d 991e "), EndsWith(" 1000e")));
    EXPECT_EQ(preview.row_count, 1000U);
    EXPECT_EQ(preview.entry_count, 999U);
}

}  // namespace
}  // namespace coinwise::tests
