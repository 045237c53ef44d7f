// Exact counting: weighted paths through states, stage by stage, which are counted backwards and
// then drawn forwards.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>
#include "base/exact.hpp"
#include "base/generator.hpp"
#include "base/numbers.hpp"
#include "draw/rules/tries.hpp"

namespace coinwise::draw {

inline BigInt factorial(std::uint64_t n) {
    BigInt product = 1;
    for (std::uint64_t i = 2; i <= n; ++i) product *= i;
    return product;
}

/// Works each binomial out once.
class Binomials {
public:
    /// Multiplies `product` by C(n, k), where k is n at most.
    void multiply(BigInt& product, std::uint32_t n, std::uint32_t k) {
        if (k == 0 || k == n) return;
        const auto [place, added] = known_.try_emplace(std::uint64_t{n} << 32U | k);
        if (added) place->second = binomial(n, k);
        product *= place->second;
    }

private:
    std::unordered_map<std::uint64_t, BigInt> known_;
};

/// A short vector of counts in one number, so that all of them are subtracted and compared at once.
using Packed = Uint128;

struct HashPacked {
    std::size_t operator()(Packed counts) const noexcept {
        const auto high = static_cast<std::uint64_t>(counts >> 64U);
        return static_cast<std::size_t>(child_seed(high, static_cast<std::uint64_t>(counts)));
    }
};

/// Above each count is a guard bit, which a subtraction borrows if the count is too small.
class Packing {
public:
    /// For counts up to these. Nothing if they do not fit.
    static std::optional<Packing> of(const std::vector<std::uint32_t>& highest) {
        Packing packing;
        for (const std::uint32_t count : highest) {
            const unsigned end = packing.starts_.back() + (32 - std::countl_zero(count)) + 1;
            if (end > 128) return std::nullopt;
            packing.full_ += Packed{count} << packing.starts_.back();
            packing.guards_ |= Packed{1} << (end - 1);
            packing.starts_.push_back(end);
        }
        return packing;
    }

    std::size_t fields() const { return starts_.size() - 1; }

    /// Every count at its highest.
    Packed full() const { return full_; }

    Packed one(std::size_t field) const { return Packed{1} << starts_[field]; }

    std::uint32_t get(Packed counts, std::size_t field) const {
        const unsigned width = starts_[field + 1] - starts_[field];
        return static_cast<std::uint32_t>(counts >> starts_[field]) & ((1U << width) - 1);
    }

    /// Whether no count of `part` is above that of `whole`.
    bool fits(Packed part, Packed whole) const {
        return (((whole | guards_) - part) & guards_) == guards_;
    }

private:
    std::vector<unsigned> starts_{0};
    Packed full_ = 0;
    Packed guards_ = 0;
};

/// What the states and moves are. Stages count from 0, and a state belongs to the stage before
/// which it stands.
class StagePlan {
public:
    /// Hears of a move: the state that it leads to, and a label of the plan's own.
    using Offer = std::function<void(Packed, std::uint32_t)>;

    StagePlan() = default;
    StagePlan(const StagePlan&) = delete;
    StagePlan& operator=(const StagePlan&) = delete;
    virtual ~StagePlan() = default;

    virtual std::size_t stages() const = 0;
    virtual Packed start() const = 0;

    /// How many moves `offer_moves` looks at to find those of a state.
    virtual std::size_t looks(std::size_t stage) const = 0;

    /// In order. It may stop once it has offered more than `most`.
    virtual void offer_moves(std::size_t stage, Packed from, std::uint64_t most,
                             const Offer& offer) const = 0;

    /// False only if the state cannot be finished.
    virtual bool viable(std::size_t stage, Packed state) const = 0;

    virtual BigInt weight(std::size_t stage, Packed from, Packed to, std::uint32_t label,
                          Binomials& binomials) const = 0;

    /// The weight of ending in that state.
    virtual BigInt last_weight(Packed state, Binomials& binomials) const = 0;
};

class Stages {
public:
    struct Step {
        Packed to = 0;
        std::uint32_t label = 0;
    };

    /// Nothing if there are too many moves for a draw of that many entries. The plan must outlive
    /// the result.
    static std::optional<Stages> count(const StagePlan& plan, std::uint32_t entries);

    /// The sum, over all paths, of the product of their weights.
    const BigInt& total() const { return ways_[0]; }

    /// A path, with a chance in proportion to that product. Its picks have keys below 2^32.
    std::vector<Step> draw(Chooser& chooser) const;

private:
    struct Move {
        std::uint32_t to = 0;
        std::uint32_t label = 0;
    };

    explicit Stages(const StagePlan& plan) : plan_(&plan) {}

    bool explore(std::uint64_t most_moves);
    void sum_backwards();
    BigInt ways_by(std::size_t stage, std::size_t from, Move move, Binomials& binomials) const;

    const StagePlan* plan_;
    std::vector<Packed> states_;            // stage after stage
    std::vector<std::size_t> first_state_;  // by stage
    std::vector<Move> moves_;               // state after state
    std::vector<std::size_t> first_move_;   // by state
    std::vector<BigInt> ways_;              // by state
};

}  // namespace coinwise::draw
