#include "draw/sample/pool.hpp"
#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>
#include "draw/sample/counted_set.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::draw {
namespace {

/// The number of binary digits of a number above 0.
int binary_length(Uint128 number) {
    const auto high = static_cast<std::uint64_t>(number >> 64U);
    return high != 0 ? 128 - std::countl_zero(high)
                     : 64 - std::countl_zero(static_cast<std::uint64_t>(number));
}

Uint128 quotient(Uint128 number, std::uint64_t divisor) {
    const auto high = static_cast<std::uint64_t>(number >> 64U);
    return high < divisor ? divide(high, static_cast<std::uint64_t>(number), divisor).quotient
                          : number / divisor;
}

}  // namespace

int Pool::digits() const {
    return binary_length(bound_);
}

std::uint64_t Pool::take_slowly(std::uint64_t range) {
    const int length = binary_length(range) + margin_;
    for (std::uint64_t rejections = 1;; ++rejections) {
        if (source_->faces() == 2) {
            fill_with_bits(length);
        } else {
            fill_with_rolls(length);
        }
        const Uint128 kept = quotient(value_, range);
        const Uint128 whole_ranges = quotient(bound_, range);
        if (kept < whole_ranges) [[likely]] {
            const auto taken = static_cast<std::uint64_t>(value_ - kept * range);
            value_ = kept;
            bound_ = whole_ranges;
            return taken;
        }
        value_ -= whole_ranges * range;
        bound_ -= whole_ranges * range;
        require_progress(rejections * margin_);
    }
}

std::uint64_t Pool::take_after(Source::Bits bits, std::uint64_t range) {
    append(bits);
    return take_slowly(range);
}

void Pool::run_out(Source::Bits last, int missing) {
    append(last);
    throw OutOfThrows(missing - last.count);
}

void Pool::append(Source::Bits bits) {
    value_ = value_ << bits.count | bits.value;
    bound_ <<= bits.count;
}

// Reads exactly the bits that fill_with_rolls would, but many at a time.
inline void Pool::fill_with_bits(int length) {
    for (int missing = length - binary_length(bound_); missing > 0;) {
        const Source::Bits bits = source_->next_bits(std::min(missing, 64));
        if (bits.count == 0) throw OutOfThrows(missing);
        append(bits);
        missing -= static_cast<int>(bits.count);
    }
}

void Pool::fill_with_rolls(int length) {
    const std::uint32_t faces = source_->faces();
    for (; binary_length(bound_) < length; bound_ *= faces) {
        const auto face = source_->next();
        if (!face) {
            std::uint64_t missing = 0;
            for (Uint128 bound = bound_; binary_length(bound) < length; bound *= faces) ++missing;
            throw OutOfThrows(missing);
        }
        value_ = value_ * faces + *face;
    }
}

namespace {

/// A set of a few numbers, sorted in the caller's memory. No branch depends on the numbers.
class FewNumbers {
public:
    static constexpr std::size_t most = 32;

    explicit FewNumbers(Picks room) : members_(room.data()) {}

    /// Adds `number`, or `highest` if that is a member already. Returns how many lie below it.
    std::uint64_t add(std::uint64_t number, std::uint64_t highest) {
        std::uint64_t smaller = 0;
        std::uint64_t carried = number;
        for (std::size_t i = 0; i < size_; ++i) {
            const std::uint64_t member = members_[i];
            smaller += static_cast<std::uint64_t>(member < number);
            carried = member == number ? highest : carried;
            members_[i] = std::min(member, carried);
            carried ^= member ^ members_[i];  // the larger; g++ would branch for std::max
        }
        members_[size_++] = carried;
        return smaller;
    }

private:
    std::uint64_t* members_;
    std::size_t size_ = 0;
};

// Floyd's algorithm. Step i takes t from 0 to h = n - k + i and adds t, or h if t is in already.
// Any set of i + 1 members arises from exactly i + 1 pairs of an earlier set and a t, one with each
// member as t. So t's place in the set is uniform and independent of the set, and can go back.
template <class Add>
void floyd(Pool& pool, std::uint64_t k, std::uint64_t n, Add add) {
    pool.take_each(
        k, [&](std::uint64_t i) { return n - k + i + 1; },
        [&](std::uint64_t i, std::uint64_t t) { pool.give_back(add(t, n - k + i), i + 1); });
}

}  // namespace

void pool_subset(Pool& pool, std::uint64_t n, Picks out) {
    const std::size_t k = out.size();
    if (k > n - k) {
        std::vector<std::uint64_t> left_out(static_cast<std::size_t>(n - k));
        pool_subset(pool, n, left_out);
        const std::vector<std::uint64_t> chosen = complement(left_out, n);
        std::copy(chosen.begin(), chosen.end(), out.begin());
    } else if (k <= FewNumbers::most) {
        FewNumbers set(out);
        floyd(pool, k, n, [&](std::uint64_t t, std::uint64_t last) { return set.add(t, last); });
    } else {
        CountedSet set;
        floyd(pool, k, n, [&](std::uint64_t t, std::uint64_t last) {
            const CountedSet::Insertion insertion = set.insert(t);
            if (!insertion.added) set.insert(last);
            return insertion.smaller;
        });
        set.copy_to(out.data());
    }
}

// Fisher and Yates: place i changes with the place that lies t further on.
void pool_order(Pool& pool, std::uint64_t n, Picks out) {
    // All the t first: the swaps miss the cache, and in a loop of their own they overlap.
    pool.take_each(
        out.size(), [n](std::uint64_t i) { return n - i; },
        [out](std::uint64_t i, std::uint64_t t) { out[static_cast<std::size_t>(i)] = i + t; });

    if (n / 4 <= out.size()) {
        std::vector<std::uint32_t> row(static_cast<std::size_t>(n));
        std::iota(row.begin(), row.end(), 0);
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] = std::exchange(row[static_cast<std::size_t>(out[i])], row[i]);
        }
        return;
    }
    std::unordered_map<std::uint64_t, std::uint64_t> moved(out.size());  // the row's changes only
    for (std::size_t i = 0; i < out.size(); ++i) {
        const auto here = moved.find(i);
        const std::uint64_t displaced = here == moved.end() ? i : here->second;
        out[i] = std::exchange(moved.try_emplace(out[i], out[i]).first->second, displaced);
    }
}

void pool_repeats(Pool& pool, std::uint64_t n, Picks out) {
    pool.take_each(
        out.size(), [n](std::uint64_t /*i*/) { return n; },
        [out](std::uint64_t i, std::uint64_t t) { out[static_cast<std::size_t>(i)] = t; });
}

// Each entry takes one of the free seats. Which of its group's seats that was goes back.
void pool_groups(Pool& pool, const std::vector<std::uint64_t>& sizes, Picks out) {
    TicketLine<std::uint64_t> seats(sizes);
    std::vector<std::uint64_t> ends(sizes.size());
    std::partial_sum(sizes.begin(), sizes.end(), ends.begin());
    pool.take_each(
        out.size(), [n = out.size()](std::uint64_t entry) { return n - entry; },
        [&](std::uint64_t entry, std::uint64_t seat) {
            const auto group = seats.find(seat);
            pool.give_back(seat - group.start, group.length);
            seats.set(group.owner, group.length - 1);
            out[static_cast<std::size_t>(ends[group.owner] - group.length)] = entry;
        });
}

void pool_winners(Pool& pool, TicketLine<std::uint64_t>& line, Picks out) {
    for (std::uint64_t& winner : out) {
        const std::uint64_t ticket = pool.take(line.total());
        const auto stretch = line.find(ticket);
        pool.give_back(ticket - stretch.start, stretch.length);
        line.set(stretch.owner, 0);
        winner = stretch.owner;
    }
}

void pool_repeat_winners(Pool& pool, const TicketLine<std::uint64_t>& line, Picks out) {
    pool.take_each(
        out.size(), [&](std::uint64_t /*i*/) { return line.total(); },
        [&](std::uint64_t i, std::uint64_t ticket) {
            const auto stretch = line.find(ticket);
            pool.give_back(ticket - stretch.start, stretch.length);
            out[static_cast<std::size_t>(i)] = stretch.owner;
        });
}

}  // namespace coinwise::draw
