#include "draw/sample/extractor.hpp"
#include <utility>
#include "draw/sample/perform.hpp"

namespace coinwise::draw {

std::vector<bool> Extractor::add(std::uint32_t face) {
    if (throws_ == block) *this = {};
    orders_ *= ++throws_;
    orders_ /= ++counts_[face];

    const BigInt lower_columns = (BigInt(1) << column_) - 1;
    std::vector<BigInt> terms;  // by the face that an order ends in
    std::size_t own_term = 0;
    BigInt lower_sum = 0;
    for (const auto& [last, count] : counts_) {
        if (last == face) own_term = terms.size();
        lower_sum += terms.emplace_back(orders_ * count / throws_) & lower_columns;
    }
    const auto ones_before = [&](std::size_t end) {
        std::size_t ones = 0;
        for (std::size_t i = 0; i < end; ++i) ones += bit_test(terms[i], column_) ? 1 : 0;
        return ones;
    };

    // A column's bins stand in a queue, carries first, and pair off. An odd one out stays.
    auto carries = static_cast<std::size_t>(lower_sum >> column_);
    std::size_t place = carries + ones_before(own_term);
    std::vector<bool> bits;
    for (;; ++column_) {
        carries = (carries + ones_before(terms.size())) / 2;
        if (place / 2 == carries) return bits;
        bits.push_back(place % 2 == 1);
        place /= 2;
    }
}

Source fair_bits(Source& throws) {
    auto next_bit = [&throws, extractor = Extractor(), bits = std::vector<bool>(),
                     next = std::size_t{0}]() mutable -> std::optional<std::uint32_t> {
        for (std::uint64_t fruitless = 0; next == bits.size(); ++fruitless) {
            require_progress(fruitless);
            const auto face = throws.next();
            if (!face) return std::nullopt;
            bits = extractor.add(*face);
            next = 0;
        }
        return bits[next++] ? 1 : 0;
    };
    return Source::digits(2, std::move(next_bit));
}

}  // namespace coinwise::draw
