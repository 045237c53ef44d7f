// Each fast piece beside a naive one.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "draw/oracles.hpp"
#include "draw/sample/counted_set.hpp"
#include "draw/sample/pool.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::tests {
namespace {

std::uint64_t any_between(std::uint64_t least, std::uint64_t most) {
    return *rc::gen::inRange<std::uint64_t>(least, most + 1);
}

/// Close to k, or of any size up to 10^18.
std::uint64_t any_count_from(std::uint64_t k) {
    return k + any_between(
                   0, *rc::gen::element<std::uint64_t>(3, 100, 100'000, 1'000'000'000'000'000'000));
}

std::uint32_t any_faces() {
    return *rc::gen::element(2U, 6U, 2'147'483'646U, 4'294'967'295U);
}

TEST(Digits, AreRightForEveryNumberAndEveryCutOfASmallWord) {
    for (unsigned product = 1; product < 256; ++product) {
        for (unsigned first = 1; first <= product; ++first) {
            if (product % first != 0) continue;
            const unsigned second = product / first;
            for (unsigned number = 0; number < product; ++number) {
                const auto word = [](unsigned value) { return static_cast<std::uint8_t>(value); };
                draw::BasicDigits<std::uint8_t, std::uint16_t> digits(word(number), word(product));
                ASSERT_EQ(digits.next(word(first)), number / second);
                ASSERT_EQ(digits.next(word(second)), number % second);
            }
        }
    }
}

RC_GTEST_PROP(Rank, ASubsetHasTheRankThatItCameFrom, (std::uint64_t seed)) {
    const std::uint64_t k = any_between(1, 12);
    const std::uint64_t n = any_count_from(k);
    const BigInt ways = binomial(n, k);
    const BigInt rank = *rc::gen::element<BigInt>(0, ways - 1, ways * scramble(seed) >> 64U);
    const Picked subset = draw::unrank_subset(rank, k, n);
    RC_ASSERT(std::adjacent_find(subset.begin(), subset.end(), std::greater_equal()) ==
              subset.end());
    BigInt sum = 0;
    for (std::size_t i = 0; i < k; ++i) sum += binomial(subset[i], i + 1);
    RC_ASSERT(sum.str() == rank.str());
}

TEST(Rank, OrdersComeAsInADictionary) {
    Picked order = {0, 1, 2, 3, 4};
    int rank = 0;
    do {
        EXPECT_EQ(draw::unrank_order(rank++, 5, 5), order);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Optimum, IsKnownForSmallDraws) {
    EXPECT_EQ(draw::exact_optimum(126, 2), Fraction(149, 21));
    EXPECT_EQ(draw::exact_optimum(6, 2), Fraction(11, 3));
    EXPECT_EQ(draw::exact_optimum(36, 6), 2);
    EXPECT_EQ(draw::exact_optimum(1, 2), 0);
    EXPECT_EQ(draw::exact_optimum(1'000'003, 2), std::nullopt);
    EXPECT_EQ(to_decimal(draw::optimum_within(binomial(49, 6), 2, 9), 3), "24.598");
}

TEST(CountedSet, AgreesWithASortedListOverThreeLevels) {
    Generator numbers(1);
    draw::CountedSet set;
    Picked sorted;
    for (int i = 0; i < 8'000; ++i) {
        const std::uint64_t number = i % 4 == 0 ? 20'000 + i : numbers.below(20'000);
        const auto place = std::lower_bound(sorted.begin(), sorted.end(), number);
        const auto insertion = set.insert(number);
        ASSERT_EQ(insertion.smaller, static_cast<std::uint64_t>(place - sorted.begin()));
        ASSERT_EQ(insertion.added, place == sorted.end() || *place != number);
        if (insertion.added) sorted.insert(place, number);
    }
    Picked members(sorted.size());
    set.copy_to(members.data());
    EXPECT_EQ(members, sorted);
}

RC_GTEST_PROP(TicketLine, FindsEveryTicketsOwner, ()) {
    Picked tickets =
        *rc::gen::nonEmpty(rc::gen::container<Picked>(rc::gen::inRange<std::uint64_t>(0, 4)));
    draw::TicketLine<std::uint64_t> line(tickets);
    const std::size_t changed = any_between(0, tickets.size() - 1);
    tickets[changed] = any_between(0, 5);
    line.set(changed, tickets[changed]);
    std::uint64_t start = 0;
    for (std::size_t owner = 0; owner < tickets.size(); start += tickets[owner++]) {
        for (std::uint64_t i = 0; i < tickets[owner]; ++i) {
            const auto found = line.find(start + i);
            RC_ASSERT(found.owner == owner && found.start == start &&
                      found.length == tickets[owner]);
        }
    }
    RC_ASSERT(line.total() == start);
}

RC_GTEST_PROP(Pool, SubsetsAndOrdersFollowTheDefinition, (std::uint64_t seed)) {
    const std::uint32_t faces = any_faces();
    const std::uint64_t k = any_between(1, 45);
    const std::uint64_t n = any_count_from(2 * k);
    draw::Source source = seeded_source(seed, faces);
    draw::Pool pool(source);
    NaivePool naive{seeded_source(seed, faces)};
    Picked fast(k);
    Picked ranges(k);

    std::iota(ranges.begin(), ranges.end(), n - k + 1);
    std::set<std::uint64_t> set;
    naive.take_each(ranges, [&](std::size_t step, std::uint64_t t) {
        set.insert(set.contains(t) ? ranges[step] - 1 : t);
        naive.give_back(std::distance(set.begin(), set.find(t)), step + 1);
    });
    pool_subset(pool, n, fast);
    RC_ASSERT(fast == Picked(set.begin(), set.end()));

    std::reverse(ranges.begin(), ranges.end());
    std::map<std::uint64_t, std::uint64_t> row;
    const auto at = [&](std::uint64_t place) { return &row.emplace(place, place).first->second; };
    pool_order(pool, n, fast);
    naive.take_each(ranges, [&](std::size_t step, std::uint64_t t) {
        std::swap(*at(step), *at(step + t));
        RC_ASSERT(fast[step] == *at(step));
    });
    RC_ASSERT(source.used() == naive.source.used());
}

/// The first `length` throws of seeded_source(seed), in pieces of up to `widest` under stray bits.
draw::Source in_pieces(std::uint64_t seed, unsigned length, unsigned widest) {
    const auto throws = std::make_shared<draw::Source>(seeded_source(seed));
    return draw::Source::bits([=, noise = Generator(~seed)]() mutable {
        const auto count = static_cast<unsigned>(widest - noise.below(widest));
        draw::Source::Bits piece{noise.next(), std::min(count, length)};
        for (unsigned i = 0; i < piece.count; ++i) {
            piece.value = piece.value * 2 + throws->next().value();
        }
        length -= piece.count;
        return piece;
    });
}

RC_GTEST_PROP(Pool, TakesTheSameHoweverTheBitsArePacked, (std::uint64_t seed)) {
    const auto length = static_cast<unsigned>(seed % 1'000);
    draw::Source source = in_pieces(seed, length, *rc::gen::element(1U, 8U, 32U, 64U));
    draw::Pool pool(source);
    NaivePool naive{seeded_source(seed)};
    for (Generator ranges(seed + 1);;) {
        const std::uint64_t range = ranges.next() >> ranges.below(64);
        const BigInt due = naive.take(range);
        try {
            RC_ASSERT(pool.take(range) == static_cast<std::uint64_t>(due));
            RC_ASSERT(source.used() == naive.source.used());
        } catch (const draw::OutOfThrows& error) {
            RC_ASSERT(source.used() == length);
            RC_ASSERT(length + error.needs_more() == naive.source.used());
            return;
        }
    }
}

}  // namespace
}  // namespace coinwise::tests
