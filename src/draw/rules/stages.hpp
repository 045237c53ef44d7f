// What the exact methods for groups share. A table of seats is a weighted path through states,
// stage by stage. The paths are counted backwards, one is drawn forwards, and its seats are dealt
// out.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>
#include "base/generator.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::draw {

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

/// How many of each sort, group after group.
using Seats = std::vector<std::uint32_t>;

/// A state on a path, with the label of the move to it.
struct Step {
    Packed state = 0;
    std::uint32_t label = 0;
};

/// What the states and moves are. Stages count from 0, and a state belongs to the stage before
/// which it stands.
class StagePlan {
public:
    /// Hears of a move: the state that it leads to, and a label of the plan's own.
    using Offer = std::function<void(Packed, std::uint32_t)>;

    StagePlan() = default;
    StagePlan(const StagePlan&) = delete;  // a plan may point into itself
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

    virtual BigInt weight(Packed from, Packed to, std::uint32_t label,
                          Binomials& binomials) const = 0;

    /// The weight of ending in that state.
    virtual BigInt last_weight(Packed state, Binomials& binomials) const = 0;

    /// A total weight of paths, as the number of results that would weigh as much.
    virtual BigInt as_results(const BigInt& weight) const { return weight; }

    /// Fills seats that are all 0 from a path and its start, or rejects. A table's chance is in
    /// proportion to the number of ways to deal it out. Keys of picks below 2^32 are taken.
    virtual bool fill(const std::vector<Step>& path, Chooser& chooser, Seats& seats) const = 0;
};

/// Completes `proposal` by a plan that was made for `relaxed`, so that it keeps all of `quotas`.
/// Nothing if the plan has too many moves.
std::optional<Proposal> by_stages(Proposal proposal, std::shared_ptr<const StagePlan> plan,
                                  const Quotas& relaxed, const Quotas& quotas);

}  // namespace coinwise::draw
