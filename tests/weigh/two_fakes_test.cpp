#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "weigh/check/certificate.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/two_fakes/moves.hpp"
#include "weigh/solve/two_fakes/search.hpp"
#include "weigh/solve/two_fakes/strategy.hpp"

namespace coinwise::weigh::two_fakes {
namespace {

#ifdef NDEBUG
constexpr Coin most_replayed_coins = 200;
constexpr unsigned most_covered_weighings = 75;
constexpr int damages = 6'000;
#else
constexpr Coin most_replayed_coins = 40;  // unoptimised, or under a sanitizer
constexpr unsigned most_covered_weighings = 12;
constexpr int damages = 600;
#endif

Certificate found_for(Coin coins) {
    return search(coins, counting_bound(coins), 20'000, {}).value();
}

/// The most weighings that any pair takes, by the checker that tries every case; none if it fails.
std::optional<std::uint64_t> replayed_length(const Certificate& certificate, Coin coins,
                                             Direction direction = Direction::heavier) {
    const CertifiedStrategy strategy(std::make_shared<Certificate>(certificate), coins, direction);
    const Verdict finding =
        examine({.coins = coins, .fakes = 2, .direction = direction}, strategy, {}, 1);
    return finding.valid ? std::optional(finding.weighings) : std::nullopt;
}

TEST(TwoFakes, ResiduesAndRoundNumbersAreThoseThatCountingFinds) {
    Dice dice(1);
    for (int round = 0; round < 5'000; ++round) {
        const Size modulus = 1 + dice.up_to(200);
        const Size step = dice.up_to(modulus - 1);
        const Size start = dice.up_to(modulus - 1);
        const Size most = dice.of_any_length(modulus - 1);
        std::optional<Size> first;
        for (Size x = modulus; x-- > 0;) {
            if ((step * x + start) % modulus <= most) first = x;
        }
        ASSERT_EQ(first_small_residue(step, start, modulus, most), first);

        Size best = 1;
        for (Size x = start + 1; x <= modulus; ++x) best = std::max(best, trailing_power(x));
        const Size found = roundest(start + 1, modulus);
        ASSERT_TRUE(found > start && found <= modulus && trailing_power(found) == best);
    }
}

std::vector<Case> pairs_in(const std::vector<Shape>& shapes) {
    const auto listed = [](const Pan& pan) {
        std::vector<Coin> coins;
        for (const weigh::Run run : pan) {
            for (Coin coin = run.first; coin <= run.last; ++coin) coins.push_back(coin);
        }
        return coins;
    };
    std::vector<Case> pairs;
    for (const Shape& shape : shapes) {
        for (const Coin one : listed(shape.core)) {
            for (const Coin other : listed(shape.rows)) {
                pairs.push_back({{std::min(one, other)}, {std::max(one, other)}});
            }
            for (const Coin other : listed(shape.core)) {
                if (shape.is_clique && one < other) pairs.push_back({{one}, {other}});
            }
        }
    }
    std::sort(pairs.begin(), pairs.end(), case_order);
    return pairs;
}

/// Carries the pairs down the lemma's weighings, and holds each result against its shapes.
void expect_separated(const std::vector<Shape>& shapes, const std::vector<Case>& pairs,
                      unsigned weighings) {
    ASSERT_EQ(pairs_in(shapes), pairs);
    if (pairs.size() <= 1) return;
    ASSERT_GT(weighings, 0U);
    const Thirds thirds = thirds_of(shapes);
    ASSERT_EQ(size_of(thirds.weighing.left), size_of(thirds.weighing.right));
    std::array<std::vector<Case>, 3> dealt;
    for (const Case& pair : pairs) {
        dealt[index_of(shown_by(Scale::balance, thirds.weighing, pair))].push_back(pair);
    }
    for (std::size_t result = 0; result < 3; ++result) {
        expect_separated(thirds.results[result], dealt[result], weighings - 1);
    }
}

TEST(TwoFakes, TheLemmaSeparatesUnionsThatAreFullOrNearly) {
    Dice dice(2);
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        const auto weighings = static_cast<unsigned>(1 + dice.up_to(5));
        Count room = three_to_the(weighings) - (round % 4 == 0 ? dice.up_to(2) : 0);
        Coin used = 0;
        const auto take = [&](Size count) {
            used += count;
            return count == 0 ? Pan() : Pan{{used - count + 1, used}};
        };
        std::vector<Shape> shapes;
        while (room > 0) {
            const auto places =
                static_cast<Size>(three_to_the(static_cast<unsigned>(dice.up_to(3))));
            const Shape shape{places, take(places), take(dice.up_to(12)), dice.one_in(2)};
            if (shape.cases() == 0 || shape.cases() > room) continue;
            room -= shape.cases();
            shapes.push_back(shape);
        }
        expect_separated(shapes, pairs_in(shapes), weighings);
    }
}

TEST(TwoFakes, WhatTheCheckerAcceptsSurvivesAReplayOfEveryPair) {
    std::uint64_t short_counts = 0;
    for (Coin coins = 3; coins <= most_replayed_coins; ++coins) {
        SCOPED_TRACE(coins);
        const Certificate certificate = found_for(coins);
        const CertificateFinding finding = check_certificate(certificate);
        ASSERT_TRUE(finding.valid) << finding.fault;
        EXPECT_EQ(finding.most_coins, coins);
        EXPECT_EQ(finding.weighings, counting_bound(coins));
        EXPECT_EQ(replayed_length(certificate, coins,
                                  coins % 2 == 0 ? Direction::heavier : Direction::lighter),
                  finding.weighings);
        if (finding.fewest_coins == coins) continue;
        ++short_counts;
        for (const Coin fewer : {finding.fewest_coins, coins - 1}) {
            EXPECT_LE(replayed_length(certificate, fewer).value(), finding.weighings) << fewer;
        }
    }
    EXPECT_GT(short_counts, most_replayed_coins / 5);
}

TEST(TwoFakes, AChainOfCertificatesCoversEveryCountAtTheCountingBound) {
    // The largest count for 12 weighings, or for 75.
    Coin coins = most_covered_weighings == 12 ? 1'031 : 1'102'965'808'820'343'904;
    ASSERT_EQ(counting_bound(coins + 1), most_covered_weighings + 1);
    while (coins >= 3) {
        const unsigned weighings = counting_bound(coins);
        const CertificateFinding finding = check_certificate(found_for(coins));
        ASSERT_TRUE(finding.valid && finding.weighings == weighings && finding.most_coins == coins)
            << coins;
        // On to the first count that it does not serve, or serves with a weighing too many.
        Coin served = coins;
        for (Coin step = Coin{1} << 60U; step > 0; step /= 2) {
            if (served >= finding.fewest_coins + step &&
                counting_bound(served - step) == weighings) {
                served -= step;
            }
        }
        coins = served - 1;
    }
}

TEST(TwoFakes, TheSearchRepeatsAndKnowsWhenToGiveUp) {
    EXPECT_EQ(found_for(48'213), found_for(48'213));
    EXPECT_FALSE(search(48'214, 19, 20'000, {}));
    EXPECT_FALSE(search(48'213, 19, 2, {}));
    const std::atomic<bool> stop = true;
    EXPECT_THROW(search(48'213, 19, 20'000, Budget({}, &stop, {})), OutOfTime);
}

std::vector<std::uint64_t*> numbers_in(Certificate& certificate) {
    std::vector<std::uint64_t*> numbers;
    const auto add = [&](auto& list) {
        for (std::uint64_t& number : list) numbers.push_back(&number);
    };
    for (Certificate::Node& position : certificate.positions) {
        add(position.sizes);
        add(position.left);
        add(position.right);
        for (auto& pair : position.pairs) add(pair);
        for (Link& link : position.links) {
            numbers.push_back(&link.position);
            for (auto& parts : link.parts) add(parts);
        }
    }
    return numbers;
}

TEST(TwoFakes, ADamagedCertificateIsRejectedOrStillRight) {
    Dice dice(3);
    const std::vector<Certificate> sound = {found_for(13), found_for(22), found_for(35),
                                            found_for(38)};
    int rejected = 0;
    for (int round = 0; round < damages; ++round) {
        Certificate certificate = sound[dice.up_to(sound.size() - 1)];
        const std::vector<std::uint64_t*> numbers = numbers_in(certificate);
        for (Size changes = 1 + dice.up_to(1); changes > 0; --changes) {
            std::uint64_t& number = *numbers[dice.up_to(numbers.size() - 1)];
            number = std::array{number + 1, number - 1, 3 * number, dice.up_to(5)}[dice.up_to(3)];
        }
        const CertificateFinding finding = check_certificate(certificate);
        rejected += finding.valid ? 0 : 1;
        if (!finding.valid) continue;
        for (const Coin coins : {finding.fewest_coins, finding.most_coins}) {
            ASSERT_LE(replayed_length(certificate, coins).value(), finding.weighings) << round;
        }
    }
    EXPECT_GT(rejected, damages / 2);
    EXPECT_LT(rejected, damages);
}

/// Five coins: 1 v 2, and then the lemma. After a balance the two on the pans are a pair.
Certificate five_coins() {
    const std::vector<std::vector<std::uint64_t>> balanced = {{0}, {1}, {2}};
    return {{{{5}, {{0, 0}}, {1}, {1}, {{1, {{0}, {2}}}, {1, {{1}, {2}}}, {2, balanced}}},
             {{1, 3}, {{0, 1}}},
             {{1, 1, 3}, {{0, 1}, {2, 2}}}}};
}

TEST(TwoFakes, TheCheckerNamesEachFaultAndItsPlace) {
    const CertificateFinding sound = check_certificate(five_coins());
    EXPECT_TRUE(sound.valid && sound.weighings == 3 && sound.most_coins == 5) << sound.fault;

    using Positions = std::vector<Certificate::Node>;
    const auto expect_fault = [](std::size_t position, const char* words,
                                 const std::function<void(Positions&)>& damage) {
        Certificate certificate = five_coins();
        damage(certificate.positions);
        const CertificateFinding finding = check_certificate(certificate);
        EXPECT_FALSE(finding.valid) << words;
        EXPECT_EQ(finding.position, position) << words;
        EXPECT_THAT(std::string(finding.fault), testing::HasSubstr(words));
    };
    expect_fault(0, "not the start", [](Positions& all) { all.clear(); });
    expect_fault(0, "not the start", [](Positions& all) { all[0].pairs.clear(); });
    expect_fault(0, "too many coins", [](Positions& all) { all[0].sizes = {UINT64_MAX}; });
    expect_fault(1, "more coins than the start",
                 [](Positions& all) { all[1].sizes = {3, UINT64_MAX}; });
    expect_fault(1, "a class that it lacks", [](Positions& all) { all[1].pairs = {{0, 2}}; });
    expect_fault(1, "twice", [](Positions& all) { all[1].pairs.push_back({1, 0}); });
    expect_fault(1, "leads nowhere", [](Positions& all) { all[1].left = {1, 0}; });
    expect_fault(1, "power of three", [](Positions& all) { all[1].sizes = {2, 3}; });
    expect_fault(1, "share coins", [](Positions& all) { all[1].pairs.push_back({1, 1}); });
    expect_fault(2, "share coins", [](Positions& all) { all[2].pairs.push_back({2, 1}); });
    expect_fault(2, "share coins", [](Positions& all) { all[2].pairs = {{0, 1}, {0, 2}}; });
    expect_fault(0, "one number for each", [](Positions& all) { all[0].right.clear(); });
    expect_fault(0, "three results", [](Positions& all) { all[0].links.pop_back(); });
    expect_fault(0, "more coins than a class", [](Positions& all) { all[0].left = {UINT64_MAX}; });
    expect_fault(0, "level", [](Positions& all) { all[0].left = {2}; });
    expect_fault(0, "no later", [](Positions& all) { all[0].links[0] = {0, {{0, 2}}}; });
    expect_fault(0, "no later", [](Positions& all) { all[0].links[0].position = 3; });
    expect_fault(0, "parts of each class",
                 [](Positions& all) { all[0].links[0].parts.pop_back(); });
    expect_fault(0, "part twice", [](Positions& all) { all[0].links[0].parts[1] = {0}; });
    expect_fault(0, "than fit", [](Positions& all) { all[1].sizes = {1, 2}; });
    expect_fault(0, "has cases", [](Positions& all) { all[2].pairs.pop_back(); });
    expect_fault(0, "has cases",
                 [](Positions& all) { std::swap(all[0].links[0], all[0].links[1]); });
}

}  // namespace
}  // namespace coinwise::weigh::two_fakes
