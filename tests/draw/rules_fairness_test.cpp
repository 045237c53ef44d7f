// Every method under rules, held against a list of all the allowed results. Nothing is sampled: the
// chances are summed exactly over every way that a try's choices can go.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "draw/oracles.hpp"
#include "draw/rule_jobs.hpp"
#include "draw/rules/checker.hpp"
#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::tests {
namespace {

using draw::Assignment;

/// Takes every path through the choices in turn, and knows the chance of each.
class EveryChoice final : public draw::Chooser {
public:
    std::uint32_t below(std::size_t range) override {
        of_ *= range;
        return static_cast<std::uint32_t>(turn(range));
    }

    void subset(std::size_t n, draw::Picks out) override {
        const auto rank = below(static_cast<std::size_t>(binomial(n, out.size())));
        const Picked places = draw::unrank_subset(rank, out.size(), n);
        std::copy(places.begin(), places.end(), out.begin());
    }

    std::size_t pick(draw::WeightLine& options) override {
        std::vector<std::size_t> possible;
        for (std::size_t i = 0; i + 1 < options.starts.size(); ++i) {
            if (options.starts[i] < options.starts[i + 1]) possible.push_back(i);
        }
        const std::size_t option = possible.at(turn(possible.size()));
        ways_ *= options.starts[option + 1] - options.starts[option];
        of_ *= options.total();
        return option;
    }

    Fraction chance() const { return {ways_, of_}; }

    bool next_path() {
        while (!path_.empty() && ++path_.back().first == path_.back().second) path_.pop_back();
        depth_ = 0;
        ways_ = of_ = 1;
        return !path_.empty();
    }

private:
    std::size_t turn(std::size_t range) {
        if (depth_ == path_.size()) path_.emplace_back(0, range);
        return path_[depth_++].first;
    }

    std::vector<std::pair<std::size_t, std::size_t>> path_;  // each turn taken, of how many
    std::size_t depth_ = 0;
    BigInt ways_ = 1;
    BigInt of_ = 1;
};

void expect_each_rank_once(const draw::Proposal& proposal, const std::set<Assignment>& allowed) {
    std::multiset<Assignment> results;
    draw::RankChooser chooser;
    for (BigInt rank = 0; rank < proposal.size; ++rank) {
        chooser.start(rank);
        Assignment result(allowed.begin()->size());
        if (proposal.attempt(chooser, result)) results.insert(result);
    }
    EXPECT_TRUE(std::equal(results.begin(), results.end(), allowed.begin(), allowed.end()));
}

void expect_equal_chances(const draw::Proposal& proposal, const std::set<Assignment>& allowed) {
    std::map<Assignment, Fraction> chances;
    EveryChoice chooser;
    do {
        Assignment result(allowed.begin()->size());
        if (proposal.attempt(chooser, result)) chances[result] += chooser.chance();
    } while (chooser.next_path());
    ASSERT_EQ(chances.size(), allowed.size());
    const Fraction each = chances.begin()->second;
    for (const Assignment& result : allowed) ASSERT_EQ(chances[result], each);
    EXPECT_EQ(proposal.size, denominator(each) / numerator(each));
}

/// Notes the names of the methods that had results to show.
void expect_uniform(const draw::Proposal& proposal, const std::set<Assignment>& allowed,
                    std::set<std::string_view>& tested) {
    SCOPED_TRACE(proposal.name);
    EXPECT_TRUE(!proposal.counted || proposal.size == allowed.size());
    if (allowed.empty()) return;
    tested.insert(proposal.name);
    if (proposal.ranked) {
        expect_each_rank_once(proposal, allowed);
    } else {
        expect_equal_chances(proposal, allowed);
    }
}

TEST(RulesFairness, EveryMethodForAMatchIsExactlyUniform) {
    std::set<std::string_view> tested;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        const RuleJob job = random_job(seed, true, 6);
        const std::set<Assignment> allowed = all_allowed(job);
        const draw::Bars bars(job.entries, job.rules);
        expect_uniform(propose_match(bars), allowed, tested);
        expect_uniform(match_by_subsets(bars), allowed, tested);
        expect_uniform(match_by_households(bars, bars.households()), allowed, tested);
        expect_uniform(match_by_shuffling(bars), allowed, tested);
    }
    EXPECT_THAT(tested, testing::ElementsAre("match-circle", "match-free", "match-households",
                                             "match-households-reject", "match-shuffle-reject",
                                             "match-subsets"));
}

void expect_every_split_uniform(const RuleJob& job, std::set<std::string_view>& tested) {
    const draw::Quotas quotas(job.sizes(), job.rules);
    const std::set<Assignment> allowed = all_allowed(job);
    expect_uniform(split_by_line_ups(quotas).value(), allowed, tested);
    if (allowed.empty()) return;
    expect_uniform(split_by_column(quotas, {}).value(), allowed, tested);
    for (const Numbers& column : quotas.columns) {
        expect_uniform(split_by_column(quotas, column).value(), allowed, tested);
    }
    for (const std::uint32_t line : quotas.lines) {
        expect_uniform(split_by_column(quotas, {line}).value(), allowed, tested);
    }
    expect_uniform(split_by_margins(quotas).value(), allowed, tested);
}

TEST(RulesFairness, EveryMethodForGroupsIsExactlyUniform) {
    std::set<std::string_view> tested;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        SCOPED_TRACE(seed);
        expect_every_split_uniform(random_job(seed, false, 6), tested);
    }
    EXPECT_THAT(tested, testing::ElementsAre("groups-column", "groups-column-reject",
                                             "groups-line-ups", "groups-margins-reject"));
}

TEST(RulesFairness, SoAreTwoColumnsWithBlanksAndUnevenGroups) {
    std::set<std::string_view> tested;
    const draw::Rules columns = {spread_by({1, 1, 1, 1, 2, 2, 2, 0}),
                                 spread_by({1, 1, 2, 2, 1, 2, 0, 2})};
    expect_every_split_uniform({8, 3, columns}, tested);
    expect_every_split_uniform(with_rules({8, 2, columns}, {together({0, 1}), together({3, 4})}),
                               tested);
    EXPECT_EQ(tested.size(), 3U);
}

TEST(RulesFairness, APickFromThePoolIsExactEvenWhenItsCellsAreCoarse) {
    const Picked weights = {3, 0, 1, 7};
    const Attempt pick_and_flip = [&](draw::Source& source) {
        draw::WeightLine options;
        for (const std::uint64_t weight : weights) options.add(weight);
        draw::PoolChooser chooser(source, 2);
        return Picked{chooser.pick(options), chooser.below(2)};
    };
    // No chance is above its due, and little is undecided, so none is far below.
    Fraction decided = 0;
    for (const auto& [picks, chance] : chances_within(pick_and_flip, 2, 16)) {
        EXPECT_LE(chance, Fraction(weights[picks[0]], 22));
        decided += chance;
    }
    EXPECT_GT(decided, Fraction(95, 100));
}

/// Nothing if the rules can hold.
std::optional<draw::RulesConflict> conflict_of(const RuleJob& job) {
    try {
        job.arrangements();
    } catch (const draw::RulesConflict& conflict) {
        return conflict;
    }
    return std::nullopt;
}

TEST(RulesConflicts, AreFoundWhenNothingIsAllowedAndNoRuleOfThemIsSpare) {
    std::size_t conflicts = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const RuleJob job = random_job(seed, seed % 2 == 0, 6);
        const auto conflict = conflict_of(job);
        ASSERT_EQ(conflict.has_value(), all_allowed(job).empty());
        if (!conflict) continue;
        ++conflicts;
        for (std::size_t spared = 0; spared <= conflict->rules.size(); ++spared) {
            RuleJob fewer{job.entries, job.groups};
            for (std::size_t i = 0; i < conflict->rules.size(); ++i) {
                if (i != spared) fewer.rules.push_back(job.rules[conflict->rules[i]]);
            }
            EXPECT_EQ(all_allowed(fewer).empty(), spared == conflict->rules.size());
        }
    }
    EXPECT_GT(conflicts, 40U);
}

TEST(RulesConflicts, AreProvedInLongListsAndNameTheirEntries) {
    const auto expect_conflict = [](const RuleJob& job, const std::vector<std::size_t>& rules,
                                    const Numbers& entries) {
        const auto conflict = conflict_of(job);
        ASSERT_TRUE(conflict);
        EXPECT_EQ(conflict->rules, rules);
        EXPECT_EQ(conflict->entries, entries);
    };
    expect_conflict({1, 0, {one_circle()}}, {}, {});
    expect_conflict({3, 0, {apart_by({1, 1, 2})}}, {0}, {0, 1});
    expect_conflict({3000, 0, {never(0, 1), apart_by(runs_of({1501, 1499}))}}, {1}, {});

    RuleJob unwanted{30};
    std::vector<std::size_t> places;
    for (std::uint32_t giver = 0; giver < 29; ++giver) {
        unwanted.rules.push_back(never(giver, 29));
        places.push_back(giver);
    }
    expect_conflict(with_rules(unwanted, {apart({1, 2})}), places, {29});

    expect_conflict({3000, 0, {always(0, 1), always(0, 2), always(3, 1)}}, {0, 1}, {0, 1, 2});
    expect_conflict({30, 0, {always(0, 1), never(5, 6), always(1, 0), one_circle()}}, {0, 2, 3},
                    {0, 1});
    expect_conflict({12,
                     4,
                     {apart({0, 1, 2, 3}), apart({0, 4, 5, 6}), apart({1, 4}), apart({0, 7, 8, 9}),
                      apart({0, 10})}},
                    {0, 1, 3, 4}, {0});

    const RuleJob year = year_group(120, 3, {2});
    expect_conflict(with_rules(year, {apart({5, 6, 7, 8})}), {1}, {5, 6, 7, 8});
    expect_conflict(
        with_rules(year, {together({1, 2}), apart({9, 4}), together({2, 3}), apart({1, 3})}),
        {1, 3, 4}, {1, 2, 3});
    expect_conflict(with_rules(year, {apart({1, 2, 3}), apart({1, 2, 99}), apart({3, 99})}),
                    {1, 2, 3}, {1, 2, 3, 99});
}

TEST(RulesChecker, RefusesEachKindOfBreach) {
    const Assignment swaps = {1, 0, 3, 2};
    EXPECT_TRUE(
        is_allowed_match(swaps, draw::Rules{apart({0, 2}), never(0, 2), apart_by({0, 0, 1, 2})}));
    for (const draw::Rule& rule :
         {apart({0, 1}), never(2, 3), always(0, 2), apart_by({1, 2, 3, 3}), one_circle()}) {
        EXPECT_FALSE(is_allowed_match(swaps, draw::Rules{rule}));
    }
    for (const Assignment& broken : {Assignment{0, 2, 1}, {1, 0, 0}, {1, 3, 0}}) {
        EXPECT_FALSE(draw::is_allowed_match(broken, {}));
    }

    const Assignment split = {0, 0, 1, 1, 2};
    EXPECT_TRUE(is_allowed_split(
        split, {2, 2, 1},
        draw::Rules{apart({0, 2, 4}), together({2, 3}), spread_by({0, 0, 1, 2, 1})}));
    for (const draw::Rule& rule :
         {apart({0, 2, 3}), together({0, 1, 2}), spread_by({1, 1, 1, 0, 0})}) {
        EXPECT_FALSE(is_allowed_split(split, {2, 2, 1}, draw::Rules{rule}));
    }
    EXPECT_FALSE(draw::is_allowed_split(split, {2, 1, 2}, {}));
}

}  // namespace
}  // namespace coinwise::tests
