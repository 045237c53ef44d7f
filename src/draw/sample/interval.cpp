#include "draw/sample/interval.hpp"

namespace coinwise::draw {

void Interval::add(std::uint32_t face) {
    low_ *= faces_;
    low_ += width_ * face;
    scale_ *= faces_;
}

std::optional<TicketLine<Uint128>::Stretch> Interval::settle(const TicketLine<Uint128>& line) {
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

std::uint64_t Interval::throws_to_fit(Uint128 longest, Uint128 total) const {
    const BigInt width = width_ * to_big(total);
    std::uint64_t throws = 0;
    for (BigInt room = scale_ * to_big(longest); room < width; room *= faces_) ++throws;
    return throws;
}

}  // namespace coinwise::draw
