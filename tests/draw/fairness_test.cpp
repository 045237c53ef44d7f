// Every method against every string of throws, in exact fractions.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "draw/event/terms.hpp"
#include "draw/oracles.hpp"
#include "draw/sample/design.hpp"
#include "draw/sample/extractor.hpp"
#include "draw/sample/pool.hpp"

namespace coinwise::tests {
namespace {

using draw::Design;
using draw::Sampling;

std::vector<Design> small_designs() {
    return {{Sampling::unordered, 5, 2},      {Sampling::unordered, 6, 4},
            {Sampling::unordered, 3, 3},      {Sampling::ordered, 4, 2},
            {Sampling::ordered, 3, 3},        {Sampling::with_replacement, 3, 2},
            {Sampling::groups, 5, 5, 2},      {Sampling::groups, 4, 4, 3},
            {Sampling::unordered, 3, 1, 0, 2}};
}

std::vector<Design> small_weighted_designs() {
    return {{Sampling::ordered, 4, 1, 0, 1, {2, 0, 5, 7}},
            {Sampling::ordered, 3, 2, 0, 1, {1, 2, 4}},
            {Sampling::ordered, 3, 3, 0, 1, {3, 1, 1}},
            {Sampling::with_replacement, 2, 2, 0, 1, {2, 3}},
            {Sampling::ordered, 2, 1, 0, 2, {1, 2}}};
}

BigInt all_outcomes(const Design& design) {
    return pow(count_outcomes(design, 64).value(), static_cast<unsigned>(design.times));
}

/// No result may pass its due. As the chances also add up to nearly 1, none falls far short.
void expect_due_chances(const Design& design, const std::map<Picked, Fraction>& chances) {
    EXPECT_EQ(chances.size(), all_outcomes(design));
    Fraction total = 0;
    for (const auto& [picks, chance] : chances) {
        EXPECT_LE(chance, design.weighted() ? due_chance(design, picks)
                                            : Fraction(1, all_outcomes(design)));
        total += chance;
    }
    EXPECT_GT(total, Fraction(9'999, 10'000));
}

TEST(Fairness, RankGivesEveryOutcomeTheSameChanceAndAsEarlyAsPossible) {
    for (const Design& design : small_designs()) {
        for (const std::uint32_t faces : {2U, 6U}) {
            const std::size_t depth = faces == 2 ? 12 : 5;
            const auto chances = chances_within(attempt_at(design), faces, depth);
            EXPECT_EQ(chances.size(), all_outcomes(design));
            const BigInt strings = power_of(faces, depth);
            const Fraction most(strings / all_outcomes(design), strings);
            for (const auto& [picks, chance] : chances) {
                EXPECT_EQ(chance, design.times == 1 ? most : chances.begin()->second);
            }
        }
    }
}

TEST(Fairness, IntervalGivesWinnersTheirDue) {
    for (const Design& design : small_weighted_designs()) {
        expect_due_chances(design, chances_within(attempt_at(design), 2, 22));
        expect_due_chances(design, chances_within(attempt_at(design), 6, 9));
    }
}

/// Two draws, so that what the first gives back is used, from a pool that often rejects.
Attempt twice_from_a_shallow_pool(const Design& design) {
    return [design](draw::Source& source) {
        draw::Pool pool(source, 1);
        Picked picks(2 * design.picks);
        for (const std::size_t start : {std::size_t{0}, picks.size() / 2}) {
            const draw::Picks out = draw::Picks(picks).subspan(start, design.picks);
            draw::TicketLine<std::uint64_t> line({design.tickets.begin(), design.tickets.end()});
            if (design.weighted()) {
                design.kind == Sampling::ordered ? pool_winners(pool, line, out)
                                                 : pool_repeat_winners(pool, line, out);
            } else if (design.kind == Sampling::groups) {
                pool_groups(pool, design.group_sizes(), out);
            } else if (design.kind == Sampling::unordered) {
                pool_subset(pool, design.entries, out);
            } else {
                (design.kind == Sampling::ordered ? draw::pool_order : draw::pool_repeats)(
                    pool, design.entries, out);
            }
        }
        return picks;
    };
}

TEST(Fairness, PoolGivesPairsOfDrawsTheirDue) {
    for (const Design& design :
         std::vector<Design>{{Sampling::unordered, 4, 2, 0, 2},
                             {Sampling::unordered, 3, 2, 0, 2},
                             {Sampling::ordered, 3, 2, 0, 2},
                             {Sampling::ordered, 9, 1, 0, 2},
                             {Sampling::with_replacement, 3, 1, 0, 2},
                             {Sampling::groups, 3, 3, 2, 2},
                             {Sampling::ordered, 2, 2, 0, 2, {2, 3}},
                             {Sampling::with_replacement, 3, 1, 0, 2, {2, 0, 3}}}) {
        expect_due_chances(design, chances_within(twice_from_a_shallow_pool(design), 2, 24));
    }
}

// Strings with the same faces are equally likely whatever the bias, so this is fairness for all.
TEST(Fairness, BiasedThrowsOfTheSameFacesDecideEachOutcomeEquallyOften) {
    for (Design design : std::vector<Design>{{Sampling::unordered, 3, 1},
                                             {Sampling::ordered, 3, 2},
                                             {Sampling::unordered, 2, 1, 0, 2}}) {
        design.biased = true;
        for (const std::uint32_t faces : {2U, 3U}) {
            std::map<Faces, std::map<Picked, int>> by_faces;
            for_each_decision(attempt_at(design), faces, faces == 2 ? 11 : 7,
                              [&](Faces throws, const Picked& picks) {
                                  std::sort(throws.begin(), throws.end());
                                  ++by_faces[throws][picks];
                              });
            EXPECT_GT(by_faces.size(), 10U);
            for (const auto& [throws, counts] : by_faces) {
                EXPECT_EQ(counts.size(), all_outcomes(design));
                EXPECT_THAT(counts,
                            testing::Each(testing::Pair(testing::_, counts.begin()->second)));
            }
        }
    }
}

// One bin for each binary digit of the number of orders is the most that any extractor can give,
// so von Neumann's pairs never give more.
TEST(Fairness, TheExtractorFillsEliasBinsExactly) {
    constexpr unsigned flips = 10;
    std::map<unsigned, std::map<std::size_t, std::set<std::vector<bool>>>> bins;
    for (unsigned string = 0; string < 1U << flips; ++string) {
        draw::Extractor extractor;
        std::vector<bool> bits;
        for (unsigned i = 0; i < flips; ++i) {
            for (const bool bit : extractor.add(string >> i & 1U)) bits.push_back(bit);
        }
        EXPECT_TRUE(bins[std::popcount(string)][bits.size()].insert(bits).second);
    }
    for (const auto& [heads, by_length] : bins) {
        for (const auto& [length, strings] : by_length) {
            EXPECT_EQ(strings.size(), std::size_t{1} << length) << heads << " heads";
        }
    }
}

TEST(Fairness, TheExtractorNearsTheEntropyInBulk) {
    Generator die(1);
    draw::Extractor extractor;
    std::size_t bits = 0;
    for (int i = 0; i < 5'000; ++i) bits += extractor.add(die.below(10) < 6 ? 1 : 0).size();
    EXPECT_GT(bits, 4'750U);  // the entropy of a 60% coin is 0.971
}

TEST(Cost, ExpectedThrowsAgreeWithTheWalkOverAllThrows) {
    for (const Design& design :
         {Design{Sampling::unordered, 5, 2}, Design{Sampling::unordered, 12, 1},
          small_weighted_designs()[0], Design{Sampling::ordered, 4, 1, 0, 1, {1, 1, 1, 9}}}) {
        for (const std::uint32_t faces : {2U, 6U}) {
            const std::size_t depth = faces == 2 ? 36 : 14;
            BigInt sum = 0;
            for_each_decision(attempt_at(design), faces, depth,
                              [&](const Faces& throws, const Picked&) {
                                  sum += throws.size() * power_of(faces, depth - throws.size());
                              });
            const draw::Estimate cost = cost_of(design, method_for(design, true), faces);
            const Fraction gap =
                Fraction(cost.expected_exact.value()) - Fraction(sum, power_of(faces, depth));
            EXPECT_GE(gap, 0);
            EXPECT_LT(gap, Fraction(1, 10'000'000));
        }
    }
}

TEST(Cost, WeightedEntropyIsThatOfAllOrdersOfWinners) {
    const Design design = small_weighted_designs()[1];
    double entropy = 0;
    for (const auto& [winners, unused] : chances_within(attempt_at(design), 2, 10)) {
        const auto chance = static_cast<double>(due_chance(design, winners));
        entropy -= chance * std::log2(chance);
    }
    EXPECT_NEAR(cost_of(design, draw::Method::interval, 2).entropy, entropy, 1e-12);
    EXPECT_NEAR(draw::cost({.verb = draw::DrawVerb::shuffle, .last = 52}, 6).entropy,
                std::lgamma(53) / std::log(6), 1e-10);
}

TEST(NeedsMore, IsExactForRankAndNeverTooHighElsewhere) {
    for (const Design& design :
         {Design{Sampling::unordered, 5, 1}, Design{Sampling::unordered, 3, 1, 0, 2},
          small_weighted_designs()[1], Design{Sampling::unordered, 3, 1, 0, 1, {}, true}}) {
        std::map<Faces, std::size_t> fewest;
        for_each_decision(attempt_at(design), 2, 10, [&](const Faces& throws, const Picked&) {
            for (Faces start = throws; !start.empty();) {
                start.pop_back();
                std::size_t& known = fewest.try_emplace(start, throws.size()).first->second;
                known = std::min(known, throws.size() - start.size());
            }
        });
        for (const auto& [start, more] : fewest) {
            draw::Source source = source_with(start, 2);
            const std::uint64_t claimed =
                perform(design, method_for(design, true), source).needs_more;
            EXPECT_LE(claimed, more);
            EXPECT_GE(claimed, design.weighted() || design.biased ? 1 : more);
        }
    }
}

}  // namespace
}  // namespace coinwise::tests
