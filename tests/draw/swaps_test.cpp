// The method of swaps: whom it treats alike, how far from uniform it is, and when it serves.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "draw/oracles.hpp"
#include "draw/rule_jobs.hpp"
#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::tests {
namespace {

using Tally = std::map<draw::Assignment, std::uint64_t>;

/// Makes the shuffle of that number, and then gives that seed.
class GivenShuffle final : public draw::Chooser {
public:
    GivenShuffle(std::uint64_t shuffle, std::uint32_t seed) : shuffle_(shuffle), seed_(seed) {}

    std::uint32_t below(std::size_t range) override {
        if (range > 1'000) return seed_;
        return static_cast<std::uint32_t>(std::exchange(shuffle_, shuffle_ / range) % range);
    }

    void subset(std::size_t /*n*/, draw::Picks /*out*/) override { ADD_FAILURE(); }
    std::size_t pick(draw::WeightLine& /*options*/) override { throw std::logic_error("a pick"); }

private:
    std::uint64_t shuffle_;
    std::uint32_t seed_;
};

/// How many shuffles lead to each result, with each of that many seeds.
Tally over_all_shuffles(const RuleJob& job, std::uint32_t seeds) {
    const draw::Proposal swaps = job.groups == 0
                                     ? match_by_swaps(draw::Bars(job.entries, job.rules))
                                     : split_by_swaps(draw::Quotas(job.sizes(), job.rules));
    const auto shuffles = static_cast<std::uint64_t>(draw::factorial(job.entries));
    Tally tally;
    for (std::uint64_t turn = 0; turn < shuffles * seeds; ++turn) {
        GivenShuffle chooser(turn % shuffles, static_cast<std::uint32_t>(turn / shuffles));
        draw::Assignment result(job.entries);
        EXPECT_TRUE(swaps.attempt(chooser, result));
        ++tally[result];
    }
    return tally;
}

draw::Assignment renamed(const draw::Assignment& result, const Numbers& name_of, bool is_match) {
    draw::Assignment image(result.size());
    for (std::size_t entry = 0; entry < result.size(); ++entry) {
        image[name_of[entry]] = is_match ? name_of[result[entry]] : result[entry];
    }
    return image;
}

RuleJob renamed(RuleJob job, const Numbers& name_of) {
    for (draw::Rule& rule : job.rules) {
        for (std::uint32_t& entry : rule.entries) entry = name_of[entry];
        if (!rule.values.empty()) rule = by_column(rule.kind, renamed(rule.values, name_of, false));
    }
    std::reverse(job.rules.begin(), job.rules.end());
    return job;
}

// If the renamed rules are the old ones again, this is to say that the renaming moves no chance.
TEST(Swaps, RenamingEntriesAndReorderingRulesOnlyRenamesTheResults) {
    std::size_t tested = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const RuleJob job = random_job(seed, seed % 2 == 0, 5);
        const std::set<draw::Assignment> allowed = all_allowed(job);
        if (allowed.empty()) continue;
        Numbers name_of = draw::all_entries(job.entries);
        draw::Sampler(seeded_source(seed)).shuffle(name_of);
        Tally expected;
        for (const auto& [result, count] : over_all_shuffles(job, 1)) {
            EXPECT_TRUE(allowed.contains(result));
            expected[renamed(result, name_of, job.groups == 0)] = count;
        }
        EXPECT_EQ(over_all_shuffles(renamed(job, name_of), 1), expected);
        ++tested;
    }
    EXPECT_GT(tested, 30U);
}

TEST(Swaps, GiveEntriesThatTheRulesTreatAlikeExactlyTheSameChances) {
    // Each renaming trades whole couples, or values with all their entries.
    const std::vector<std::pair<RuleJob, Numbers>> symmetries = {
        {{6, 0, {apart({0, 1}), apart({2, 3}), never(4, 0), never(5, 2)}}, {2, 3, 0, 1, 5, 4}},
        {{6, 0, {always(0, 1), always(2, 3), one_circle()}}, {2, 3, 0, 1, 4, 5}},
        {{6, 2, {spread_by({1, 1, 1, 2, 2, 2}), together({0, 3}), apart({1, 4})}},
         {3, 4, 5, 0, 1, 2}},
        {{6, 3, {spread_by({1, 1, 2, 2, 0, 0}), spread_by({1, 2, 1, 2, 0, 0})}},
         {0, 2, 1, 3, 5, 4}}};
    for (const auto& [job, name_of] : symmetries) {
        Tally tally = over_all_shuffles(job, 1);
        EXPECT_GT(tally.size(), 1U);
        for (const auto& [result, count] : Tally(tally)) {
            EXPECT_EQ(tally[renamed(result, name_of, job.groups == 0)], count);
        }
    }
}

TEST(Swaps, ComeCloseToUniform) {
    const std::vector<RuleJob> jobs = {{5, 0, {apart({0, 1}), never(2, 0)}},
                                       {5, 0, {never(0, 1), never(1, 2), one_circle()}},
                                       {5, 2, {spread_by({1, 1, 1, 2, 2}), apart({0, 3})}}};
    for (const RuleJob& job : jobs) {
        constexpr std::uint32_t seeds = 20;
        Tally tally = over_all_shuffles(job, seeds);
        const std::set<draw::Assignment> allowed = all_allowed(job);
        double distance = 0;
        for (const draw::Assignment& result : allowed) {
            distance += std::abs(static_cast<double>(tally[result]) / (120 * seeds) -
                                 1 / static_cast<double>(allowed.size())) /
                        2;
        }
        EXPECT_LT(distance, 0.1);
    }
}

draw::Selection drawn(const RuleJob& job, draw::RulesMethod method, std::uint64_t times = 1) {
    draw::Source throws = seeded_source(1);
    return job.arrangements(method).draw(times, false, throws, 1'000);
}

TEST(Swaps, FinishLargeDraws) {
    RuleJob couples = year_group(300, 50, {3, 2});
    RuleJob fixed{300, 0, {apart_by(runs_of({100, 100, 100})), one_circle()}};
    for (std::uint32_t i = 0; i < 30; ++i) {
        couples.rules.push_back(apart({i, i + 1}));
        fixed.rules.push_back(always(i, i + 100));
        if (i < 10) couples.rules.push_back(together({100 + 2 * i, 101 + 2 * i}));
    }
    for (const RuleJob& job : {year_group(300, 60, {15, 6, 4}), couples, fixed,
                               RuleJob{300, 0, {apart_by(runs_of({150, 150}))}}}) {
        // The draw holds its result against the checker.
        EXPECT_EQ(drawn(job, draw::RulesMethod::swaps).picks.size(), 300U);
    }
}

TEST(Swaps, TakeOverWhenTriesRunOutUnlessOnlyExactWillDo) {
    RuleJob job{60, 15};
    for (std::uint64_t month = 0; month < 4; ++month) {
        const Picked members = drawn(job, draw::RulesMethod::swaps).picks;
        for (auto group = members.begin(); group != members.end(); group += 4) {
            job.rules.push_back(apart({group, group + 4}));
        }
    }
    const draw::Selection result = drawn(job, draw::RulesMethod::best, 3);
    EXPECT_TRUE(result.by_swaps);
    EXPECT_EQ(result.picks.size(), 180U);
    EXPECT_THROW(drawn(job, draw::RulesMethod::exact), draw::DrawStalled);
    EXPECT_FALSE(drawn({60, 15, {apart({0, 1}), apart({1, 2})}}, draw::RulesMethod::best).by_swaps);
}

}  // namespace
}  // namespace coinwise::tests
