// At most one fake on a yes-no or digital scale, by rule, for any number of coins.
//
// With bags of b coins, a weighing takes from 0 to b of each, and its result says how many the fake
// gave. So it keeps one suspect in b + 1. "No fake" is one more suspect that never gives a coin;
// and where heavy or light must be said, a suspect that never gave one would not do either.
#pragma once

#include <cstdint>
#include <vector>

#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

/// Whether the rules apply.
bool is_one_fake_on_one_pan(const Puzzle& puzzle, const Log& given);

/// Splits the suspects into equal heaps, again and again.
class HeapRule final : public Strategy {
public:
    HeapRule(const Puzzle& puzzle, const Log& log);

    Argument proof() const;

    /// The most weighings that the rule takes, found by following it into the largest heap.
    std::uint64_t length() const;

    std::optional<Weighing> next(std::span<const Result> results) const override;
    Rule rule() const override { return Rule::heaps; }
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    std::uint64_t endings() const;
    std::vector<Pan> heaps() const;
    HeapRule keeping(const std::vector<Pan>& heaps, Result result) const;

    std::uint64_t bag_size_;
    bool needs_sign_;  // heavy or light is asked, and not yet known
    bool either_way_;
    bool none_;  // there may be no fake
    Pan suspects_;
};

/// Each weighing reads one digit of the fake's number, in base b + 1 and from the highest down.
class DigitPlan final : public Plan {
public:
    explicit DigitPlan(const Puzzle& puzzle);

    std::size_t length() const override { return length_; }

    /// The first row is immediate. Later ones have more and more runs, and a limit.
    Weighing row(std::size_t index) const override;

    Rule rule() const override { return Rule::digits; }

    /// Whether the numbers have to start from 0 for the digits to be enough.
    bool counts_from_zero() const { return counts_from_zero_; }

private:
    std::uint64_t power(std::size_t exponent) const;

    Coin coins_;
    std::uint64_t base_;
    std::size_t length_ = 0;
    bool counts_from_zero_ = false;
};

}  // namespace coinwise::weigh
