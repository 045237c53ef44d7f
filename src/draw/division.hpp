// Two words divided by one, which is all the division that the pool does.
#pragma once

#include <cstdint>

#include "base/numbers.hpp"

namespace coinwise::draw {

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

}  // namespace coinwise::draw
