// What the page's weigh lessons are given to draw.
#include <gmock/gmock.h>

#include <algorithm>

#include "commands/command.hpp"

namespace coinwise::weigh {
namespace {

/// The name of a file is its text.
struct FigureHost final : Host {
    void save(const std::function<void(std::string_view, std::ostream&)>& /*write*/) override {}
    void save_as(const Option& /*output*/, const Writer& /*write*/) override {}
    void progress(std::string_view /*news*/) override {}
    void note(const std::string& /*text*/) override {}
    Input open_bytes(const std::string& path) override { return path; }
    void show_warning(const std::string& /*message*/) override {}
    void show(const Reply& reply) override { figures = reply.figures(); }

    Json figures;
};

Json lesson_figures(std::string_view name, const std::string& coins,
                    const std::vector<std::pair<std::string_view, std::string>>& values = {}) {
    const Family all = lessons();
    const auto lesson = std::find_if(all.commands.begin(), all.commands.end(),
                                     [&](const Command& one) { return one.name == name; });
    Request request("");
    request.add_operand(coins);
    for (const auto& [option, value] : values) request.add({option}, value);
    FigureHost host;
    execute(*lesson, request, host);
    return host.figures;
}

/// As JSON without spaces.
std::string figure(const Json& figures, std::string_view key) {
    std::string text = JsonField(figures, "")[key].json().dump();
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

TEST(WeighLessons, ThirdsBeatHalves) {
    const Json figures = lesson_figures("thirds", "100");
    EXPECT_EQ(figure(figures, "thirds"), R"(["100","34","12","4","2","1"])");
    EXPECT_EQ(figure(figures, "halves"), R"(["100","50","25","13","7","4","2","1"])");
    EXPECT_EQ(figure(lesson_figures("thirds", "1000000000000000000"), "fewest"), "38");
}

TEST(WeighLessons, OnlySomeOpeningsKeepToTheFewest) {
    const Json figures = lesson_figures("openings", "8");
    std::vector<std::uint64_t> weighings;
    for (const JsonField& one : JsonField(figures, "")["openings"].items()) {
        weighings.push_back(one["weighings"].count(0, 9));
    }
    EXPECT_THAT(weighings, testing::ElementsAre(3, 3, 2, 3));
    EXPECT_EQ(figure(figures, "reach"), "[1,3,9]");
}

TEST(WeighLessons, APlanGivesEachCoinAnAddress) {
    const Json figures = lesson_figures("addresses", "9");
    const std::vector<JsonField> addresses = JsonField(figures, "")["addresses"].items();
    ASSERT_EQ(addresses.size(), 9U);
    EXPECT_EQ(figure(addresses.front().json(), "results"), R"(["left","left"])");
}

TEST(WeighLessons, AGameIsReplayedFromItsWeighings) {
    const Json lost =
        lesson_figures("adversary", "9", {{"weighings", "1 v 2"}, {"weighings", "3 v 4"}});
    EXPECT_EQ(figure(lost, "misstep"), R"({"turn":1,"cases":"7","left":1,"needs":2})");
    EXPECT_THAT(figure(lost, "defeat"), testing::HasSubstr("rivals"));
    const Json won =
        lesson_figures("adversary", "3", {{"weighings", "1 v 2"}, {"results", "right"}});
    EXPECT_EQ(JsonField(won, "")["answer"].text(), "coin 2 is heavy");
}

TEST(WeighLessons, ATreeGrowsFromItsOwnText) {
    const Json first = lesson_figures("build", "5", {{"strategy", ""}, {"weighing", "1 v 2"}});
    EXPECT_EQ(figure(first, "open"), R"(["balance"])");
    const std::string text = JsonField(first, "")["strategy"].text();
    const Json whole = lesson_figures(
        "build", "5", {{"strategy", text}, {"at", "balance"}, {"weighing", "3 v 4"}});
    EXPECT_EQ(figure(whole, "open"), "[]");
    const std::string done = JsonField(whole, "")["strategy"].text();
    const Json pruned =
        lesson_figures("build", "5", {{"strategy", done}, {"at", "balance"}, {"prune", "yes"}});
    EXPECT_EQ(JsonField(pruned, "")["strategy"].text(), text);
    // A tree with no weighing yet is its opening lines alone.
    const std::string empty = JsonField(lesson_figures("build", "5"), "")["strategy"].text();
    EXPECT_EQ(figure(lesson_figures("build", "5", {{"strategy", empty}}), "open"), R"([""])");
}

TEST(WeighLessons, AChangeToATreeDropsAllBelowItAndNothingElse) {
    const std::string tree = "1 2 v 3 4\n  left: 1 v 2\n  balance: 5 v 6\n    balance: 7 v 8\n";
    const Json changed = lesson_figures(
        "build", "8", {{"strategy", tree}, {"at", "balance"}, {"weighing", "5 v 7"}});
    EXPECT_EQ(figure(changed, "open"), R"(["balance.balance","right"])");
    EXPECT_THAT(JsonField(changed, "")["strategy"].text(),
                testing::AllOf(testing::HasSubstr("left: 1 v 2"), testing::HasSubstr("5 v 7")));
    const Json settled = lesson_figures("build", "8", {{"strategy", tree}, {"at", "left.left"}});
    EXPECT_EQ(figure(settled, "at"), R"("left")");
    EXPECT_THROW(lesson_figures("build", "8", {{"strategy", "1 2 v 3"}}), Error);
}

}  // namespace
}  // namespace coinwise::weigh
