// The quickest exact samplers in the literature, written from their papers.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "base/numbers.hpp"

namespace coinwise::bench {

/// Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation" (2024). One word rolls
/// several dice by multiplications alone, and is rolled again if what is left of it is too low.
template <class Words>
class BatchedShuffle {
public:
    BatchedShuffle(std::span<int> items, Words& words) : items_(items), words_(words) {}

    void run() {
        shuffle_down_to<1>(1U << 30U);
        shuffle_down_to<2>(1U << 19U);
        shuffle_down_to<3>(1U << 14U);
        shuffle_down_to<4>(1U << 11U);
        shuffle_down_to<5>(1U << 9U);
        shuffle_down_to<6>(6);
        if (left_ > 1) roll_and_swap(left_ - 1, 720);
    }

private:
    template <std::size_t dice>
    void shuffle_down_to(std::size_t end) {
        for (std::uint64_t ceiling = ~std::uint64_t{0}; left_ > end;) {
            ceiling = roll_and_swap(dice, ceiling);
        }
    }

    /// `ceiling` is no less than the product of the dice's sides, which is seldom needed itself.
    [[gnu::always_inline]] std::uint64_t roll_and_swap(std::size_t dice, std::uint64_t ceiling) {
        std::array<std::size_t, 6> rolls{};
        const auto roll = [&] {
            std::uint64_t rest = words_();
#pragma GCC unroll 6
            for (std::size_t i = 0; i < dice; ++i) {
                const Uint128 scaled = Uint128{rest} * (left_ - i);
                rolls[i] = static_cast<std::size_t>(scaled >> 64U);
                rest = static_cast<std::uint64_t>(scaled);
            }
            return rest;
        };
        if (std::uint64_t rest = roll(); rest < ceiling) [[unlikely]] {
            ceiling = 1;
            for (std::size_t i = 0; i < dice; ++i) ceiling *= left_ - i;
            for (const std::uint64_t too_low = -ceiling % ceiling; rest < too_low;) rest = roll();
        }
#pragma GCC unroll 6
        for (std::size_t i = 0; i < dice; ++i) std::swap(items_[--left_], items_[rolls[i]]);
        return ceiling;
    }

    std::span<int> items_;
    std::size_t left_ = items_.size();
    Words& words_;
};

/// Randomness recycling, as in Mennucci, "Bit Recycling for Scaling Random Number Generators"
/// (2010): one word that is uniform below a bound, topped up with half a word when the bound runs
/// low.
class RecyclingSampler {
public:
    template <class Words>
    std::uint64_t below(std::uint32_t n, Words& words) {
        while (true) {
            while (bound_ >> 32U == 0) {
                word_ = half_read_ ? word_ << 32U : words();
                half_read_ = !half_read_;
                value_ = value_ << 32U | word_ >> 32U;
                bound_ <<= 32U;
            }
            const std::uint64_t taken = value_ % n;
            if (value_ / n < bound_ / n) {
                value_ /= n;
                bound_ /= n;
                return taken;
            }
            value_ = taken;
            bound_ %= n;
        }
    }

private:
    std::uint64_t value_ = 0;
    std::uint64_t bound_ = 1;
    std::uint64_t word_ = 0;
    bool half_read_ = false;
};

}  // namespace coinwise::bench
