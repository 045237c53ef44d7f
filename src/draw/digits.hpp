// Splits a number into mixed-radix digits with one division in all, not one for each digit.
#pragma once

#include <cstdint>

#include "base/numbers.hpp"
#include "draw/division.hpp"

namespace coinwise::draw {

/// Holds x / P as a binary fraction of one word, so that a digit is the whole part of a product.
///
/// With B = 2^bits, rounding up stores x / P + e, where 0 <= e < 1 / B. After radices whose product
/// Q divides P, the digits so far spell floor(xQ / P + eQ). Now xQ / P is a multiple of Q / P, and
/// eQ < Q / B < Q / P, so the error never reaches the next whole number.
///
/// The word is a parameter so that tests can try every case at a small size.
template <class Word, class TwoWords>
class BasicDigits {
public:
    BasicDigits() = default;

    /// number < product, which is the product of all the radices to come.
    BasicDigits(Word number, Word product)
        : fraction_(divide(number, static_cast<Word>(product - 1), product).quotient) {}

    /// The most significant digit not yet given.
    Word next(Word radix) {
        const TwoWords scaled = TwoWords{fraction_} * radix;
        fraction_ = static_cast<Word>(scaled);
        return static_cast<Word>(scaled >> bits);
    }

    Word fraction() const { return fraction_; }

private:
    static constexpr unsigned bits = 8 * sizeof(Word);

    Word fraction_ = 0;
};

using Digits = BasicDigits<std::uint64_t, Uint128>;

}  // namespace coinwise::draw
