// The pool: randomness that has been read but not yet spent, as one number that is uniform below a
// known bound. Taking from it and giving back are both one to one, so only a rejection wastes
// anything, and keeping the bound far above what is taken makes rejections rare.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>
#include "base/numbers.hpp"
#include "coinwise/draw.hpp"
#include "draw/sample/ticket_line.hpp"

namespace coinwise::draw {

/// Two words divided by one, which is all the division that the pool does.
template <class Word>
struct Division {
    Word quotient;
    Word remainder;
};

/// high < divisor, so that the quotient fits a word. The words come apart because g++ keeps 128-bit
/// numbers on the stack, which slows every take.
template <class Word>
Division<Word> divide(Word high, Word low, Word divisor) {
    const auto quotient = static_cast<Word>((Uint128{high} << 8 * sizeof(Word) | low) / divisor);
    return {quotient, static_cast<Word>(low - quotient * divisor)};
}

#ifdef __x86_64__
/// The compiler calls a long routine, since it cannot know that one instruction is enough.
inline Division<std::uint64_t> divide(std::uint64_t high, std::uint64_t low,
                                      std::uint64_t divisor) {
    asm volatile("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
    return {low, high};
}
#endif

/// Splits a number into mixed-radix digits with one division in all, not one for each digit.
/// It holds x / P as a binary fraction of one word, so that a digit is the whole part of a product.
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

/// Ranges that one take can serve together.
struct Batch {
    std::uint64_t length = 0;
    std::uint64_t product = 1;
};

/// As many of range_of(first) to range_of(end - 1) as multiply to less than 2^64.
template <class RangeOf>
constexpr Batch longest_batch(std::uint64_t first, std::uint64_t end, RangeOf range_of) {
    Batch batch;
    for (std::uint64_t i = first, larger = 0;
         i < end && !__builtin_mul_overflow(batch.product, range_of(i), &larger); ++i) {
        batch = {batch.length + 1, larger};
    }
    return batch;
}

class Pool {
public:
    /// Before a take, the bound is raised until it has `margin` more binary digits than the range.
    /// Only tests lower that, to make rejections common. With under 2^32 faces, all fits 128 bits.
    explicit Pool(Source& source, int margin = 32) : source_(&source), margin_(margin) {}

    /// Uniform below `range`, and independent of what stays in the pool. Throws OutOfThrows.
    std::uint64_t take(std::uint64_t range);

    /// `number` must be uniform below `range` and independent of all that the caller keeps. The
    /// ranges given back since the last take must multiply to no more than that take's.
    void give_back(std::uint64_t number, std::uint64_t range) {
        value_ = value_ * range + number;
        bound_ *= range;
    }

    /// What it holds is below 2 to this power.
    int digits() const;

    /// Calls use(i, a number below range_of(i)) for each i below `count`, with one take a batch.
    template <class RangeOf, class Use>
    void take_each(std::uint64_t count, RangeOf range_of, Use use) {
        for (std::uint64_t i = 0; i < count;) {
            const Batch batch = longest_batch(i, count, range_of);
            Digits digits(take(batch.product), batch.product);
            for (const std::uint64_t end = i + batch.length; i < end; ++i) {
                use(i, digits.next(range_of(i)));
            }
        }
    }

private:
    std::uint64_t take_slowly(std::uint64_t range);
    // The rare ends of take(), kept apart so that it holds no number of two words.
    [[gnu::noinline]] std::uint64_t take_after(Source::Bits bits, std::uint64_t range);
    [[gnu::noinline, noreturn]] void run_out(Source::Bits last, int missing);
    void append(Source::Bits bits);
    void fill_with_bits(int length);
    void fill_with_rolls(int length);

    Source* source_;
    int margin_;
    Uint128 value_ = 0;
    Uint128 bound_ = 1;
};

// The usual take is here to be inlined: a pool of one word lacks a word of bits at most, and there
// is no rejection. Any other is finished by take_slowly, from wherever this has got to.
[[gnu::always_inline]] inline std::uint64_t Pool::take(std::uint64_t range) {
    if (range <= 1) return 0;
    const int missing = std::countl_zero(static_cast<std::uint64_t>(bound_) | 1U) -
                        std::countl_zero(range) + margin_;
    if (bound_ >> 64U != 0 || missing <= 0 || missing > 64 || source_->faces() != 2) [[unlikely]] {
        return take_slowly(range);
    }
    const Source::Bits bits = source_->all_bits(missing);
    if (bits.count < static_cast<unsigned>(missing)) [[unlikely]] {
        run_out(bits, missing);
    }
    // Both quotients have margin + 1 binary digits at most. The next take waits on the bound's.
    const auto divide_extended = [&](Uint128 number, std::uint64_t ending) {
        const auto word = static_cast<std::uint64_t>(number);
        return divide(word >> (64 - missing), (word * 2) << (missing - 1) | ending, range);
    };
    const std::uint64_t whole_ranges = divide_extended(bound_, 0).quotient;
    const auto [kept, taken] = divide_extended(value_, bits.value);
    if (kept == whole_ranges) [[unlikely]] {
        return take_after(bits, range);
    }
    value_ = kept;
    bound_ = whole_ranges;
    return taken;
}

// The pool method for each kind of draw. Whatever a step takes that the result does not show is
// given back, so each draw costs its entropy. Each function fills `out` with entries from 0.

using Picks = std::span<std::uint64_t>;

/// Different entries of n, ascending.
void pool_subset(Pool& pool, std::uint64_t n, Picks out);

/// Different entries of n, in the order drawn.
void pool_order(Pool& pool, std::uint64_t n, Picks out);

/// Entries of n that may repeat.
void pool_repeats(Pool& pool, std::uint64_t n, Picks out);

/// Groups of those sizes, one after another and each ascending.
void pool_groups(Pool& pool, const std::vector<std::uint64_t>& sizes, Picks out);

/// Winners by weight, each of whom leaves the line.
void pool_winners(Pool& pool, TicketLine<std::uint64_t>& line, Picks out);

/// Winners by weight, who may repeat.
void pool_repeat_winners(Pool& pool, const TicketLine<std::uint64_t>& line, Picks out);

}  // namespace coinwise::draw
