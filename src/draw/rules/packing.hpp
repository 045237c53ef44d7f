// A short vector of counts in one number, so that all of them are subtracted and compared at once.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/generator.hpp"
#include "base/numbers.hpp"

namespace coinwise::draw {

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

}  // namespace coinwise::draw
