#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "text/json.hpp"

namespace coinwise {
namespace {

using testing::HasSubstr;
using tests::error_of;

Json parsed(const std::string& text) {
    TextReader reader("in.json", text);
    return parse_json(reader);
}

TEST(Json, ReadsBackWhatItWrites) {
    const Json json = Json::object({{"z", "a\"b\\\n\x1B"},
                                    {"list", std::vector<int>{-1, 2}},
                                    {"small", Json::object({{"ok", true}, {"none", nullptr}})}});
    EXPECT_EQ(json.dump(), R"({
  "z": "a\"b\\\n\u001b",
  "list": [-1, 2],
  "small": {"ok": true, "none": null}
}
)");
    EXPECT_EQ(parsed(json.dump()).dump(), json.dump());
}

TEST(Json, WritesWhatADoubleWouldRoundAsAString) {
    constexpr std::int64_t inexact = std::int64_t{1} << 53U;
    EXPECT_EQ(Json(std::vector{inexact - 1, inexact, -inexact}).dump(),
              "[9007199254740991, \"9007199254740992\", \"-9007199254740992\"]\n");
    const Json saved = parsed(Json::object({{"coins", UINT64_MAX}}).dump());
    EXPECT_EQ(JsonField(saved, "")["coins"].text(), "18446744073709551615");
    EXPECT_EQ(JsonField(saved, "")["coins"].count(0, UINT64_MAX), UINT64_MAX);
}

TEST(Json, CountsNeverWrapOrTruncate) {
    const Json json = parsed(R"({"a": 7, "b": "7", "c": -1, "d": 7.5, "e": 99999999999999999999})");
    const JsonField root(json, "in.json");
    EXPECT_EQ(root["a"].count(0, 9), 7U);
    EXPECT_EQ(root["b"].count(0, 9), 7U);
    for (const char* key : {"c", "d", "e"}) {
        EXPECT_THAT(error_of([&] { root[key].count(0, UINT64_MAX); }), HasSubstr("whole number"));
    }
    EXPECT_EQ(error_of([&] { root["f"]; }), "in.json: the JSON has no \"f\"");
}

TEST(Json, NamesWhatIsWrong) {
    EXPECT_THAT(error_of([] { parsed("{\n\"a\" 1}"); }), HasSubstr("in.json:2: this is not valid"));
    EXPECT_THAT(error_of([] { parsed("{\"a\": "); }), HasSubstr("cut off"));
    EXPECT_THAT(error_of([] { parsed(R"({"a": 1, "a": 2})"); }), HasSubstr("twice"));
    EXPECT_THROW(parsed(std::string(100'000, '[')), LimitError);
}

TEST(Json, TellsANewerFileFromAnotherKind) {
    const Json json = parsed(R"({"format": "coinwise-receipt/2"})");
    const JsonField root(json, "in.json");
    EXPECT_EQ(format_version(root, "receipt", 3), 2U);
    EXPECT_THAT(error_of([&] { format_version(root, "receipt", 1); }), HasSubstr("newer"));
    EXPECT_THAT(error_of([&] { format_version(root, "strategy", 1); }), HasSubstr("a strategy"));
}

}  // namespace
}  // namespace coinwise
