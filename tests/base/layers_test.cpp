// Dependencies run one way. docs/architecture.md draws the layers that this keeps.
#include <gmock/gmock.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <regex>
#include <string>
#include <vector>

namespace coinwise {
namespace {

struct Layer {
    const char* files;        // the first layer that matches a file is its own
    const char* may_include;  // $1 is the file's family
};

constexpr auto layers = std::to_array<Layer>({
    {"include/.*", "coinwise/.*"},
    {"src/(?:base|native)/.*", "base/.*|coinwise/(error|input).hpp"},
    {"src/text/.*", "(base|text)/.*|coinwise/(error|input).hpp"},
    {"src/game/explain/reports.hpp|src/game/options.hpp", "(base|coinwise|text)/.*"},
    {"src/game/explain/.*", "(?!game/formats/)(base|coinwise|text|game)/.*"},
    {"src/game/formats/.*", "(?!game/explain/)(base|coinwise|text|game)/.*"},
    {"src/game/.*", "(base|coinwise)/.*|game/[^/]*"},
    {"src/commands/(?:game/.*|lessons/game.cpp)",
     "(base|coinwise|text|commands)/.*|game/(options|explain/reports).hpp"},
    {"src/weigh/model/.*", "(base|coinwise|weigh/model)/.*|weigh/options.hpp"},
    {"src/weigh/check/kernel/.*", "(base|coinwise|weigh/model|weigh/check/kernel)/.*"},
    {"src/weigh/check/.*", "(base|coinwise|weigh/model|weigh/check)/.*"},
    // A command sees these headers of weigh alone, and they see no engine.
    {"src/commands/(?:weigh/.*|lessons/weigh.cpp)|src/weigh/(?:options|formats/"
     "(?:setup|notation|wording|"
     "faults)|explain/(?:reports|figures)).hpp",
     "(base|coinwise|text|commands)/.*|weigh/(options|formats/(setup|notation|wording|faults)|"
     "explain/(reports|figures)).hpp"},
    {"src/weigh/(?:print/.*|weigh[^/]*)", "(base|coinwise|text|weigh)/.*"},
    {"src/weigh/explain/.*", "(?!weigh/print/)(base|coinwise|text|weigh)/.*"},
    {"src/weigh/formats/.*", "(?!weigh/(print|explain)/)(base|coinwise|text|weigh)/.*"},
    {"src/weigh/.*", "(?!weigh/(print|explain|formats)/)(base|coinwise|weigh)/.*"},
    {"src/draw/(?:formats/results|explain/explain|by_hand/pairs).hpp", "(base|coinwise|text)/.*"},
    {"src/draw/sample/.*", "(base|coinwise|draw/sample)/.*"},
    {"src/draw/rules/.*", "(base|coinwise|draw/sample|draw/rules)/.*"},
    {"src/draw/event/.*", "(?!.*/(lists|files|formats|reports|explain)/)(base|coinwise|draw)/.*"},
    {"src/draw/formats/.*", "(?!.*/(reports|explain)/)(base|coinwise|text|draw)/.*"},
    {"src/draw/(?:explain/.*|draw_event.cpp|verify.cpp)", "(base|coinwise|text|draw)/.*"},
    {"src/commands/(?:draw/.*|lessons/draw.cpp)",
     "(base|coinwise|text|commands)/.*|draw/(options|formats/results|explain/explain|by_hand/"
     "pairs).hpp"},
    {"src/draw/lists/.*", "(base|coinwise|text|draw/lists)/.*|draw/options.hpp"},
    {"src/draw/by_hand/(?:procedure|check).*",
     "(base|coinwise)/.*|draw/by_hand/(procedure|check).hpp"},
    {"src/draw/by_hand/(?:blocks|table|worksheet).*",
     "base/.*|draw/by_hand/(procedure|blocks|worksheet).hpp"},
    {"src/draw/by_hand/.*", "(base|coinwise|text|draw/by_hand|draw/sample)/.*|draw/options.hpp"},
    {"src/(weigh|draw)/.*", "(base|coinwise|$1)/.*"},
    {"src/commands/(?:command.hpp|host.hpp)", "(base|text|commands)/.*"},
    {"src/commands/.*", "(base|coinwise|text|commands)/.*"},
    {"apps/.*",
     "(base|text|cli|call|web)/.*|coinwise/(error|input).hpp|commands/(command|host).hpp"},
});

bool may_include(const std::string& file, const std::string& header) {
    for (const Layer& layer : layers) {
        std::smatch family;
        if (!std::regex_match(file, family, std::regex(layer.files))) continue;
        return std::regex_match(header, std::regex(family.format(layer.may_include)));
    }
    return false;
}

TEST(Layers, TheRulesRefuseWhatRunsUpwardsOrSideways) {
    EXPECT_TRUE(may_include("src/weigh/solve/find/state.cpp", "weigh/model/pans.hpp"));
    EXPECT_FALSE(may_include("src/weigh/check/checker.cpp", "weigh/solve/find/state.hpp"));
    EXPECT_FALSE(may_include("src/game/odds.cpp", "game/formats/scanner.hpp"));
    EXPECT_FALSE(may_include("src/commands/game/solve.cpp", "game/layout.hpp"));
    EXPECT_FALSE(may_include("src/game/odds.cpp", "text/json.hpp"));
    EXPECT_FALSE(may_include("src/game/formats/moves.cpp", "draw/rank.hpp"));
    EXPECT_FALSE(may_include("src/commands/weigh/solve.cpp", "weigh/solve/solver.hpp"));
    EXPECT_FALSE(may_include("src/weigh/explain/reports.hpp", "weigh/model/puzzle.hpp"));
    EXPECT_FALSE(may_include("src/commands/draw/events.cpp", "draw/event/terms.hpp"));
    EXPECT_FALSE(may_include("src/draw/sample/pool.cpp", "draw/rules/tries.hpp"));
    EXPECT_FALSE(may_include("apps/cli/main.cpp", "draw/rank.hpp"));
}

TEST(Layers, EveryIncludeKeepsThem) {
    const std::filesystem::path root = COINWISE_SOURCE_DIR;
    const std::string opening = "#include \"";
    std::vector<std::string> broken;
    std::size_t includes = 0;
    for (const char* folder : {"include", "src", "apps/cli", "apps/call", "apps/web/bridge",
                               "apps/node/bridge", "apps/python/bridge"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            const std::string file = entry.path().lexically_relative(root);
            std::ifstream text(entry.path());
            for (std::string line; file.ends_with("pp") && std::getline(text, line);) {
                if (!line.starts_with(opening)) continue;
                ++includes;
                const std::string header =
                    line.substr(opening.size(), line.rfind('"') - opening.size());
                if (!may_include(file, header)) broken.push_back(file + ": " += header);
            }
        }
    }
    EXPECT_GT(includes, 500U);
    EXPECT_THAT(broken, testing::IsEmpty());
}

}  // namespace
}  // namespace coinwise
