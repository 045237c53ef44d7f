// The interval method for weights (Han and Hoshi, 1997). The throws are the digits of a point on
// the line of tickets, and whoever owns the point wins. Where it lies within the winner's stretch
// is still uniform, so that stretch is enlarged to serve as the line for the next winner.
#pragma once

#include <cstdint>
#include <optional>
#include "base/exact.hpp"
#include "base/numbers.hpp"
#include "draw/sample/ticket_line.hpp"

namespace coinwise::draw {

/// Boost does not take 128-bit integers in strict C++.
inline BigInt to_big(Uint128 number) {
    return BigInt(static_cast<std::uint64_t>(number >> 64U)) << 64U |
           static_cast<std::uint64_t>(number);
}

/// What is known of the point: as a part of the whole line, it is in [low, low + width) / scale.
class Interval {
public:
    explicit Interval(std::uint32_t faces) : faces_(faces) {}

    void add(std::uint32_t face) {
        low_ *= faces_;
        low_ += width_ * face;
        scale_ *= faces_;
    }

    /// The stretch that holds the point, once that is certain. It then becomes the whole line.
    std::optional<TicketLine<Uint128>::Stretch> settle(const TicketLine<Uint128>& line) {
        // In tickets, times the scale.
        const BigInt total = to_big(line.total());
        const BigInt low = low_ * total;
        const BigInt width = width_ * total;

        const BigInt ticket = low / scale_;
        const auto stretch = line.find(Uint128{static_cast<std::uint64_t>(ticket >> 64U)} << 64U |
                                       static_cast<std::uint64_t>(ticket & ~std::uint64_t{0}));
        if (low + width > scale_ * to_big(stretch.start + stretch.length)) return std::nullopt;

        low_ = low - scale_ * to_big(stretch.start);
        width_ = width;
        scale_ *= to_big(stretch.length);
        return stretch;
    }

    /// No fewer throws can fit the interval into a stretch that is `longest` of `total` tickets.
    std::uint64_t throws_to_fit(Uint128 longest, Uint128 total) const {
        const BigInt width = width_ * to_big(total);
        std::uint64_t throws = 0;
        for (BigInt room = scale_ * to_big(longest); room < width; room *= faces_) ++throws;
        return throws;
    }

    Fraction low() const { return {low_, scale_}; }
    Fraction high() const { return {low_ + width_, scale_}; }

private:
    std::uint32_t faces_;
    BigInt low_ = 0;
    BigInt width_ = 1;
    BigInt scale_ = 1;
};

}  // namespace coinwise::draw
