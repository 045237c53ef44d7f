#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <regex>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace coinwise {
namespace {

using Figures = std::map<std::string, std::string>;

/// From lines such as "inline constexpr std::uint64_t name = 1'000;".
Figures limits_in_code() {
    Figures figures;
    for (const auto& header :
         std::filesystem::directory_iterator(COINWISE_SOURCE_DIR "/src/base/limits")) {
        std::ifstream file(header.path());
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("inline constexpr")) continue;
            std::replace(line.begin(), line.end(), '\'', ',');
            const auto words = split(line, " =;");
            figures.emplace(words.at(3), words.at(4));
        }
    }
    return figures;
}

/// From rows such as "| What is counted | 1,000 | `name` |".
Figures limits_in_docs() {
    Figures figures;
    std::ifstream file(COINWISE_SOURCE_DIR "/docs/limits.md");
    for (std::string line; std::getline(file, line);) {
        if (!line.ends_with("` |")) continue;
        const auto words = split(line, " |`");
        figures.emplace(words.back(), words.at(words.size() - 2));
    }
    return figures;
}

TEST(Limits, TheDocsAgreeWithTheCode) {
    EXPECT_FALSE(limits_in_code().empty());
    EXPECT_EQ(limits_in_docs(), limits_in_code());
}

/// The statements of a source file that refuse by a figure which the table lacks: a limit that was
/// worked out from another, a constant of the file's own, or a plain number.
std::vector<std::string> unlisted_limits(const std::string& source) {
    static const std::regex computed(R"(limits::\w+ [-+*/] |[*/] limits::|,\s+\d[\d']*,\s+")");
    static const std::regex constant(R"(constexpr [\w:]+ (\w+) = (?:\d|limits::\w+ [-+*/]))");
    std::vector<std::string> found;
    for (const char* refusal : {"require_within(", "require_listable(", "LimitError("}) {
        for (auto at = source.find(refusal); at != std::string::npos;
             at = source.find(refusal, at + 1)) {
            const std::string statement = source.substr(at, source.find(";\n", at) - at);
            bool is_unlisted = std::regex_search(statement, computed);
            for (auto own = source.find("constexpr "); own != std::string::npos;
                 own = source.find("constexpr ", own + 1)) {
                const std::string line = source.substr(own, source.find(';', own) - own);
                std::smatch name;
                if (!std::regex_search(line, name, constant)) continue;
                is_unlisted =
                    is_unlisted ||
                    std::regex_search(statement, std::regex("[ (]" + name.str(1) + "[,)]"));
            }
            if (is_unlisted) found.push_back(statement);
        }
    }
    return found;
}

TEST(Limits, ThoseThatTheTableWouldMissAreFound) {
    for (const char* source : {"throw LimitError(with_commas(limits::nodes / 2));\n",
                               "require_listable(puzzle, 3 * limits::coins, \"\");\n",
                               "require_within(size, 1'000, \"classes\");\n",
                               "constexpr int most = 9;\nrequire_within(size, most, \"\");\n"}) {
        EXPECT_EQ(unlisted_limits(source).size(), 1U) << source;
    }
    EXPECT_TRUE(unlisted_limits("require_within(2 * size, limits::coins, \"coins\");\n").empty());
}

TEST(Limits, EveryRefusalIsByOneInTheTable) {
    std::size_t sources = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(COINWISE_SOURCE_DIR "/src")) {
        if (!entry.is_regular_file()) continue;
        std::ifstream file(entry.path());
        const std::string source(std::istreambuf_iterator<char>(file), {});
        EXPECT_EQ(unlisted_limits(source), std::vector<std::string>()) << entry.path();
        ++sources;
    }
    EXPECT_GT(sources, 100U);
}

}  // namespace
}  // namespace coinwise
