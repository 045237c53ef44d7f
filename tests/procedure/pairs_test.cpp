
#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "draw/by_hand/procedure.hpp"
#include "procedure/naive.hpp"

namespace coinwise::tests {
namespace {

/// The five cases as the sheet tells them, with no table. Pairs are 1 to 4, and heads is 1.
class PairsInWords {
public:
    explicit PairsInWords(std::vector<std::uint32_t> flips) : flips_(std::move(flips)) {}

    /// Empty for a restart.
    std::optional<draw::by_hand::Numbers> play() && {
        std::vector<std::uint32_t> heads = places_of_heads(3);
        if (heads.size() >= 2 && flip() == 1) heads.push_back(4);
        if (heads.empty()) {
            settle({1, 2, 3, 4});
        } else if (heads.size() == 1) {
            std::vector<std::uint32_t> others = all_but(name_a_pair());
            take_whole(others[heads[0] - 1]);
            others.erase(others.begin() + heads[0] - 1);
            settle(others);
        } else if (heads.size() == 2) {
            const std::uint32_t tail = 1 + 2 + 3 - heads[0] - heads[1];
            const std::uint32_t named = name_a_pair();
            taken_.push_back(9);
            take_whole(named);
            settle({all_but(named)[tail - 1]});
        } else if (heads.size() == 3) {
            taken_.push_back(9);
            settle(heads);
        } else {
            heads = places_of_heads(3);
            if (heads.empty() || heads.size() == 3) return std::nullopt;
            if (heads.size() == 1) heads.push_back(4);
            for (const std::uint32_t pair : heads) take_whole(pair);
        }
        std::sort(taken_.begin(), taken_.end());
        return taken_;
    }

private:
    std::uint32_t flip() { return flips_.at(used_++); }

    std::vector<std::uint32_t> places_of_heads(std::uint32_t flips) {
        std::vector<std::uint32_t> places;
        for (std::uint32_t place = 1; place <= flips; ++place) {
            if (flip() == 1) places.push_back(place);
        }
        return places;
    }

    std::uint32_t name_a_pair() {
        const std::uint32_t first = flip();
        return 1 + 2 * first + flip();
    }

    static std::vector<std::uint32_t> all_but(std::uint32_t pair) {
        std::vector<std::uint32_t> pairs = {1, 2, 3, 4};
        std::erase(pairs, pair);
        return pairs;
    }

    void take_whole(std::uint32_t pair) { taken_.insert(taken_.end(), {pair, pair + 4}); }

    void settle(const std::vector<std::uint32_t>& pairs) {
        for (const std::uint32_t pair : pairs) taken_.push_back(pair + 4 * flip());
    }

    std::vector<std::uint32_t> flips_;
    std::size_t used_ = 0;
    draw::by_hand::Numbers taken_;
};

TEST(Pairs, TheDataDoesWhatTheFiveCasesSay) {
    const auto pairs = procedure_of(draw::pairs_text());
    for (std::uint32_t string = 0; string < 128; ++string) {
        const auto flips = draw::by_hand::extended({}, string, 7, 2);
        const auto progress = draw::by_hand::follow(pairs, flips);
        EXPECT_EQ(progress.chosen, PairsInWords(flips).play()) << string;
        EXPECT_EQ(progress.used, 7);
        EXPECT_EQ(progress.needs_more, progress.chosen ? 0 : 7);
    }
}

TEST(Pairs, TheExamplesAreTheThreeReadings) {
    const auto example = [](const std::string& name) {
        std::ostringstream text;
        text << std::ifstream(COINWISE_SOURCE_DIR "/examples/procedure/" + name).rdbuf();
        return text.str();
    };
    EXPECT_EQ(example("pairs.txt"), draw::pairs_text());
    EXPECT_EQ(example("pairs-improved.txt"), draw::pairs_text(draw::PairsReading::improved));
    EXPECT_EQ(example("pairs-misread.txt"), draw::pairs_text(draw::PairsReading::misread));
}

}  // namespace
}  // namespace coinwise::tests
