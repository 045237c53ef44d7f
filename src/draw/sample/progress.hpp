// Every exact method can be kept going for ever by some string of throws, such as the bytes of
// /dev/zero. Honest throws never get far along one, so a long run means a broken source.
#pragma once

#include <cstdint>
#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "coinwise/error.hpp"

namespace coinwise::draw {

[[noreturn, gnu::noinline]] inline void refuse_source() {
    throw LimitError(with_commas(limits::fruitless_throws) +
                     " throws in a row decided nothing, so they cannot be random; use another "
                     "source");
}

inline void require_progress(std::uint64_t fruitless_throws) {
    if (fruitless_throws > limits::fruitless_throws) refuse_source();
}

}  // namespace coinwise::draw
