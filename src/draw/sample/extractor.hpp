// Fair bits from an unfair coin or die, throw by throw.
//
// Independent, alike throws make all M orders of the same faces equally likely. Elias (1972) splits
// them into one bin of 2^l orders for each binary digit l of M, and an order's place in its bin is
// l fair bits. Here the bins are built up as the throws come (Blume-Kohout, Croke and Gottesman),
// so that a bit once given is never taken back and a draw may stop whenever it likes.
//
// M is the sum, over the faces, of the M of the throws without one of that face. Do that addition
// in binary. Each 1 in column l is a bin whose orders have given every string of l bits once. Two
// such bins make a carry: one appends 0, the other 1, and together they are a bin of column l + 1.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>
#include "base/exact.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::draw {

class Extractor {
public:
    /// It starts afresh after this many throws, which keeps the numbers short.
    static constexpr std::uint32_t block = 1024;

    /// The bits that this throw adds, often none.
    std::vector<bool> add(std::uint32_t face) {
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

private:
    std::map<std::uint32_t, std::uint32_t> counts_;  // by face
    std::uint32_t throws_ = 0;
    BigInt orders_ = 1;
    unsigned column_ = 0;  // also the number of bits given
};

/// The fair bits of `throws`, which must outlive the result. It reads no throw before it must.
inline Source fair_bits(Source& throws) {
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
