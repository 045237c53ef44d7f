// The certificate's checker against the one that replays every case, and against forgeries.
#include "weigh/check/certificate.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "base/generator.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/solve/certify/methods.hpp"
#include "weigh/solve/certify/strategy.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

#ifdef NDEBUG
constexpr int forgeries = 1'500;  // of each certificate
#else
constexpr int forgeries = 100;  // unoptimised, or under a sanitizer
#endif

/// Blocks and lies are given weighings to spare, since single coins would do better at these sizes.
Certificate certificate_for(const Puzzle& puzzle) {
    if (method_for(puzzle) == Method::blocks) {
        return certify_by_blocks(puzzle, plain_bound(puzzle, {}).lower_bound() + 3, 0, {}).value();
    }
    for (std::uint64_t k = plain_bound(puzzle, {}).lower_bound(); puzzle.lies > 0; ++k) {
        if (auto found = certify_against_lies(puzzle, k, 0, {})) return *found;
    }
    const Solution solution = solve(puzzle, {.jobs = 1, .replay = false});
    EXPECT_TRUE(solution.certified);
    return solution.certified ? *solution.record->certificate : Certificate();
}

/// Requires that the certificate serves so many coins.
void expect_to_survive_replay(Puzzle puzzle, const Certificate& certificate, Coin coins,
                              std::uint64_t weighings) {
    puzzle.coins = coins;
    const CertifiedStrategy strategy(puzzle, std::make_shared<Certificate>(certificate));
    const Verdict verdict = examine(puzzle, strategy, {}, 1);
    EXPECT_TRUE(verdict.valid && verdict.weighings <= weighings) << coins << " coins";
}

/// One of each method and sort of case, with short blocks and whole ones.
std::vector<Puzzle> small_puzzles() {
    return {{.coins = 13, .fakes = 2},
            {.coins = 22, .fakes = 2, .direction = Direction::lighter},
            {.coins = 13, .fakes = 3},
            {.coins = 14, .fakes = 0, .most_fakes = 3, .direction = Direction::lighter},
            {.coins = 16, .fakes = 2, .direction = Direction::unknown},
            {.coins = 19, .fakes = 2, .scale = Scale::yes_no},
            {.coins = 11, .fakes = 0, .most_fakes = 2, .scale = Scale::yes_no},
            {.coins = 20, .lies = 1},
            {.coins = 10, .fakes = 0, .most_fakes = 1, .direction = Direction::unknown, .lies = 1},
            {.coins = 7, .direction = Direction::lighter, .lies = 2},
            {.coins = 9, .lies = 2, .scale = Scale::yes_no}};
}

TEST(Certificates, WhatTheCheckerAcceptsSurvivesAReplayOfEveryCase) {
    std::vector<Puzzle> puzzles = small_puzzles();
    puzzles.insert(puzzles.end(), {{.coins = 40, .fakes = 3},
                                   {.coins = 17, .fakes = 4},
                                   {.coins = 19, .fakes = 5},
                                   {.coins = 19, .fakes = 6},
                                   {.coins = 30, .direction = Direction::unknown, .lies = 2},
                                   {.coins = 14, .fakes = 3, .direction = Direction::unknown},
                                   {.coins = 83, .fakes = 2, .direction = Direction::unknown}});
    std::size_t short_counts = 0;
    for (const Puzzle& puzzle : puzzles) {
        const Certificate certificate = certificate_for(puzzle);
        const CertificateFinding finding = check_certificate(puzzle, certificate);
        ASSERT_TRUE(finding.serves(puzzle.coins)) << finding.fault;
        short_counts += finding.most_coins > puzzle.coins ? 1 : 0;
        for (const Coin coins : std::set{finding.fewest_coins, puzzle.coins, finding.most_coins}) {
            expect_to_survive_replay(puzzle, certificate, coins, finding.weighings);
        }
    }
    EXPECT_GE(short_counts, 8U);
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

void forge(Certificate& certificate, Generator& random) {
    const auto any = [&](auto& items) -> auto& {
        return items[random.below(static_cast<std::uint32_t>(items.size()))];
    };
    Certificate::Node& position = any(certificate.positions);
    const std::uint32_t way = random.below(10);
    if (way == 0) {
        position = {position.sizes};  // an end too soon
    } else if (way == 1 && !position.links.empty()) {
        Link& link = any(position.links);
        link = any(position.links);
    } else if (way == 2) {
        position = {.sizes = position.sizes, .pairs = {{0, position.sizes.size() - 1}}};
    } else {
        const std::vector<std::uint64_t*> numbers = numbers_in(certificate);
        std::uint64_t& number = *any(numbers);
        const std::array<std::uint64_t, 4> others = {number + 1, number - 1, 3 * number,
                                                     random.below(5)};
        number = any(others);
    }
}

TEST(Certificates, AForgeryIsRejectedOrStillRight) {
    Generator random(3);
    for (const Puzzle& puzzle : small_puzzles()) {
        const Certificate sound = certificate_for(puzzle);
        int rejected = 0;
        for (int round = 0; round < forgeries && !HasFailure(); ++round) {
            Certificate certificate = sound;
            for (unsigned changes = 1 + random.below(2); changes > 0; --changes) {
                forge(certificate, random);
            }
            if (certificate == sound) continue;
            const CertificateFinding finding = check_certificate(puzzle, certificate);
            rejected += finding.valid ? 0 : 1;
            // A test serves any padding, so a forgery may claim more coins than can be replayed.
            if (!finding.valid || finding.most_coins > 100) continue;
            for (const Coin coins : {finding.fewest_coins, finding.most_coins}) {
                expect_to_survive_replay(puzzle, certificate, coins, finding.weighings);
            }
        }
        EXPECT_GT(rejected, forgeries / 2);
    }
}

TEST(Certificates, OneServesNoHarderPuzzle) {
    const std::vector<std::function<void(Puzzle&)>> harder = {
        [](Puzzle& puzzle) { ++puzzle.lies; },
        [](Puzzle& puzzle) { puzzle.most_fakes = puzzle.most_fakes.value_or(puzzle.fakes) + 1; },
        [](Puzzle& puzzle) {
            puzzle.direction = Direction::mixed;
            puzzle.most_fakes = std::max<std::uint64_t>(widest_case(puzzle), 2);
        },
        [](Puzzle& puzzle) { puzzle.planned = true; },
        [](Puzzle& puzzle) { puzzle.pan_capacity = 2; },
        [](Puzzle& puzzle) { puzzle.coins *= 2; },
        [](Puzzle& puzzle) {
            puzzle.scale = has_two_pans(puzzle) ? Scale::yes_no : Scale::balance;
        }};
    for (const Puzzle& puzzle : small_puzzles()) {
        const Certificate certificate = certificate_for(puzzle);
        for (std::size_t way = 0; way < harder.size(); ++way) {
            Puzzle other = puzzle;
            harder[way](other);
            EXPECT_FALSE(check_certificate(other, certificate).serves(other.coins)) << way;
        }
    }
}

/// Five coins: 1 v 2, and then the lemma. After a balance the two on the pans are a pair.
Certificate five_coins() {
    const Parts balanced = {{0}, {1}, {2}};
    return {{{{5}, {1}, {1}, {{1, {{0}, {2}}}, {1, {{1}, {2}}}, {2, balanced}}},
             {.sizes = {1, 3}, .pairs = {{0, 1}}},
             {.sizes = {1, 1, 3}, .pairs = {{0, 1}, {2, 2}}}}};
}

TEST(Certificates, TheCheckerNamesEachFaultAndItsPlace) {
    const Puzzle puzzle{.coins = 5, .fakes = 2};
    const CertificateFinding sound = check_certificate(puzzle, five_coins());
    EXPECT_TRUE(sound.valid && sound.weighings == 3 && sound.most_coins == 5) << sound.fault;

    using Positions = std::vector<Certificate::Node>;
    const auto expect_fault = [&](std::size_t position, const char* words,
                                  const std::function<void(Positions&)>& damage) {
        Certificate certificate = five_coins();
        damage(certificate.positions);
        const CertificateFinding finding = check_certificate(puzzle, certificate);
        EXPECT_FALSE(finding.valid) << words;
        EXPECT_EQ(finding.position, position) << words;
        EXPECT_THAT(std::string(finding.fault), testing::HasSubstr(words));
    };
    expect_fault(0, "not the start", [](Positions& all) { all.clear(); });
    expect_fault(0, "too few coins", [](Positions& all) { all[0].sizes = {1}; });
    expect_fault(0, "too many coins", [](Positions& all) { all[0].sizes = {UINT64_MAX}; });
    expect_fault(1, "more coins than the start",
                 [](Positions& all) { all[1].sizes = {3, UINT64_MAX}; });
    expect_fault(1, "a class that it lacks", [](Positions& all) { all[1].pairs = {{0, 2}}; });
    expect_fault(1, "twice", [](Positions& all) { all[1].pairs.push_back({1, 0}); });
    expect_fault(1, "leads nowhere", [](Positions& all) { all[1].left = {1, 0}; });
    expect_fault(1, "more than one case", [](Positions& all) { all[1].pairs.clear(); });
    expect_fault(1, "power of three", [](Positions& all) { all[1].sizes = {2, 3}; });
    expect_fault(1, "share coins", [](Positions& all) { all[1].pairs.push_back({1, 1}); });
    expect_fault(2, "share coins", [](Positions& all) { all[2].pairs.push_back({2, 1}); });
    expect_fault(2, "not among its pairs", [](Positions& all) { all[2].pairs.pop_back(); });
    expect_fault(0, "one number for each", [](Positions& all) { all[0].right.clear(); });
    expect_fault(0, "each result", [](Positions& all) { all[0].links.pop_back(); });
    expect_fault(0, "more coins than a class", [](Positions& all) { all[0].left = {UINT64_MAX}; });
    expect_fault(0, "level", [](Positions& all) { all[0].left = {2}; });
    expect_fault(0, "no later", [](Positions& all) { all[0].links[0] = {0, {{0, 2}}}; });
    expect_fault(0, "no later", [](Positions& all) { all[0].links[0].position = 3; });
    expect_fault(0, "parts of each class",
                 [](Positions& all) { all[0].links[0].parts.pop_back(); });
    expect_fault(0, "part twice", [](Positions& all) { all[0].links[0].parts[1] = {0}; });
    expect_fault(0, "than fit", [](Positions& all) { all[1].sizes = {1, 2}; });
    expect_fault(0, "leaves out",
                 [](Positions& all) { std::swap(all[0].links[0], all[0].links[1]); });

    // The lemma knows nothing of lies, or of light fakes beside heavy ones.
    EXPECT_FALSE(check_certificate({.coins = 5, .fakes = 2, .lies = 1}, five_coins()).valid);
    const Certificate lemma_alone = {{{.sizes = {9}, .pairs = {{0, 0}}}}};
    EXPECT_TRUE(check_certificate(puzzle, lemma_alone).valid);
    for (const Puzzle& other : {Puzzle{.coins = 9, .fakes = 2, .lies = 1},
                                Puzzle{.coins = 9, .fakes = 2, .direction = Direction::unknown},
                                Puzzle{.coins = 9, .fakes = 2, .scale = Scale::yes_no}}) {
        EXPECT_FALSE(check_certificate(other, lemma_alone).valid);
    }
}

}  // namespace
}  // namespace coinwise::weigh
