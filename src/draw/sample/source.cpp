// Every kind of source, brought to one form: a function that gives the next few throws.
#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <limits>
#include "base/text.hpp"
#include "coinwise/draw.hpp"

namespace coinwise::draw {

OutOfThrows::OutOfThrows(std::uint64_t needs_more)
    : Error("the throws ran out; the draw needs at least " + counted(needs_more, "more throw")),
      needs_more_(needs_more) {}

Source::Source(std::uint32_t faces, std::function<Bits()> refill)
    : faces_(faces), refill_(std::move(refill)) {}

Source Source::digits(std::uint32_t faces, std::function<std::optional<std::uint32_t>()> next) {
    if (faces < 2) throw Error("a source with fewer than two faces decides nothing");
    return {faces, [faces, next = std::move(next)]() -> Bits {
                const auto digit = next();
                if (!digit) return {};
                if (*digit < faces) return {*digit, 1};
                throw Error(fmt::format("a source of {} faces gave {}; count its faces from 0",
                                        faces, *digit));
            }};
}

Source Source::bits(std::function<Bits()> next) {
    return {2, std::move(next)};
}

Source Source::bytes(std::function<std::size_t(char*, std::size_t)> read) {
    auto eight_bytes = [read = std::move(read), buffer = std::vector<char>(4096),
                        next = std::size_t{0}, filled = std::size_t{0}]() mutable {
        if (next == filled) {
            filled = read(buffer.data(), buffer.size());
            next = 0;
        }
        Bits word;
        for (; word.count < 64 && next < filled; word.count += 8) {
            word.value = word.value << 8U | static_cast<unsigned char>(buffer[next++]);
        }
        return word;
    };
    return bits(std::move(eight_bytes));
}

Source Source::numbers(std::uint64_t highest, std::function<std::uint64_t()> next) {
    if (highest < std::numeric_limits<std::uint32_t>::max()) {
        return digits(static_cast<std::uint32_t>(highest + 1),
                      [next = std::move(next)] { return static_cast<std::uint32_t>(next()); });
    }
    // A range too wide for a die is cut down to the power of two that it holds.
    const auto width = static_cast<unsigned>(64 - std::countl_zero(highest));
    return bits([count = width - 1, next = std::move(next)] {
        std::uint64_t number = next();
        while (number >> count != 0) number = next();
        return Bits{number, count};
    });
}

Source::Bits Source::next_bits(unsigned most) {
    if (held_count_ == 0) {
        const Bits more = refill_();
        if (more.count == 0) return {};
        held_ = more.value << (64 - more.count);
        held_count_ = more.count;
    }
    return held_bits(std::min(most, held_count_));
}

std::optional<std::uint32_t> Source::next() {
    const Bits one = faces_ == 2 ? next_bits(1) : refill_();
    if (one.count == 0) return std::nullopt;
    if (faces_ != 2) ++used_;
    return static_cast<std::uint32_t>(one.value);
}

}  // namespace coinwise::draw
