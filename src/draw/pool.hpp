// The pool: randomness that has been read but not yet spent, as one number that is uniform below a
// known bound. Taking from it and giving back are both one to one, so only a rejection wastes
// anything, and keeping the bound far above what is taken makes rejections rare.
#pragma once

#include <bit>
#include <cstdint>

#include "base/numbers.hpp"
#include "coinwise/draw.hpp"
#include "draw/digits.hpp"
#include "draw/division.hpp"

namespace coinwise::draw {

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

}  // namespace coinwise::draw
