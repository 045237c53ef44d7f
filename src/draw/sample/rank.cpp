#include "draw/sample/rank.hpp"
#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include "base/limits/draw.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::draw {
namespace {

/// The largest c up to `most` with C(c, i) <= rank. Both sides are multiplied by i!, which leaves
/// no division to do.
std::uint64_t bisect_binomial(const BigInt& rank, std::uint64_t i, std::uint64_t most) {
    const BigInt bound = rank * factorial(i);
    std::uint64_t least = i - 1;
    while (least < most) {
        const std::uint64_t middle = most - (most - least) / 2;
        if (falling_product(middle, i) <= bound) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

/// Removes and returns the least significant digit.
std::uint64_t last_digit(BigInt& number, std::uint64_t radix) {
    const auto digit = static_cast<std::uint64_t>(number % radix);
    number /= radix;
    return digit;
}

}  // namespace

BigInt falling_product(std::uint64_t top, std::uint64_t factors) {
    BigInt product = 1;
    for (std::uint64_t i = 0; i < factors; ++i) product *= top - i;
    return product;
}

Ranker::Ranker(BigInt outcomes, std::uint32_t faces)
    : outcomes_(std::move(outcomes)), faces_(faces), decided_(outcomes_ == 1) {}

BigInt Ranker::add(std::uint32_t face) {
    value_ *= faces_;
    value_ += face;
    span_ *= faces_;
    if (span_ < outcomes_) return 0;
    BigInt whole = span_ - span_ % outcomes_;
    decided_ = value_ < whole;
    if (!decided_) {
        value_ -= whole;
        span_ -= whole;
    }
    return whole;
}

// Low values are accepted first, so no throws decide sooner than zeros.
std::uint64_t Ranker::needs_more() const {
    std::uint64_t throws = 0;
    for (Ranker luckiest = *this; !luckiest.decided(); luckiest.add(0)) ++throws;
    return throws;
}

BigInt read_rank(const Ranker& fresh, Source& source, std::uint64_t later_ranks) {
    Ranker ranker = fresh;
    // A very long rank takes more throws than would otherwise show a broken source.
    const std::uint64_t due =
        msb(fresh.outcomes()) < limits::fruitless_throws / 2 ? 0 : msb(fresh.outcomes());
    for (std::uint64_t throws = 0; !ranker.decided(); ++throws) {
        if (throws > due) require_progress(throws - due);
        const auto face = source.next();
        if (!face) {
            const std::uint64_t later = later_ranks == 0 ? 0 : later_ranks * fresh.needs_more();
            throw OutOfThrows(ranker.needs_more() + later);
        }
        ranker.add(*face);
    }
    return ranker.rank();
}

std::vector<std::uint64_t> unrank_subset(BigInt rank, std::uint64_t k, std::uint64_t n) {
    // Subsets are ranked by the highest entry in which they differ, so complements run backwards.
    if (k > n - k) return complement(unrank_subset(binomial(n, k) - 1 - rank, n - k, n), n);

    std::vector<std::uint64_t> subset(static_cast<std::size_t>(k));
    std::uint64_t c = n;
    BigInt ways = binomial(n, k);  // C(c, i) throughout
    for (std::size_t i = subset.size(); i > 0; --i) {
        if (c / i > i) {  // entries lie far apart, so a walk down to the next would be long
            c = bisect_binomial(rank, i, c);
            ways = binomial(c, i);
        }
        for (; ways > rank; --c) ways = ways * (c - i) / c;
        subset[i - 1] = c;
        rank -= ways;
        if (c < i) {  // only the lowest entries are left
            std::iota(subset.begin(), subset.begin() + static_cast<std::ptrdiff_t>(i), 0);
            break;
        }
        ways = ways * i / c--;
    }
    return subset;
}

std::vector<std::uint64_t> unrank_order(BigInt rank, std::uint64_t k, std::uint64_t n) {
    std::vector<std::uint64_t> order(static_cast<std::size_t>(k));
    for (std::size_t i = order.size(); i-- > 0;) {
        order[i] = last_digit(rank, n - i);
        // The later picks were counted without this one.
        for (std::size_t later = i + 1; later < order.size(); ++later) {
            if (order[later] >= order[i]) ++order[later];
        }
    }
    return order;
}

std::vector<std::uint64_t> unrank_repeats(BigInt rank, std::uint64_t k, std::uint64_t n) {
    std::vector<std::uint64_t> digits(static_cast<std::size_t>(k));
    for (std::size_t i = digits.size(); i-- > 0;) digits[i] = last_digit(rank, n);
    return digits;
}

std::vector<std::uint64_t> unrank_groups(BigInt rank, const std::vector<std::uint64_t>& sizes) {
    std::vector<BigInt> digits(sizes.size());
    std::uint64_t entries = 0;
    for (std::size_t group = sizes.size(); group-- > 0;) {
        entries += sizes[group];
        const BigInt radix = binomial(entries, sizes[group]);
        digits[group] = rank % radix;
        rank /= radix;
    }

    std::vector<std::uint64_t> left = complement({}, entries);
    std::vector<std::uint64_t> members;
    for (std::size_t group = 0; group < sizes.size(); ++group) {
        for (const std::uint64_t place : unrank_subset(digits[group], sizes[group], left.size())) {
            members.push_back(std::exchange(left[static_cast<std::size_t>(place)], entries));
        }
        left.erase(std::remove(left.begin(), left.end(), entries), left.end());
    }
    return members;
}

namespace {

/// The series, a term at a time. After j terms their sum is sum / power.
struct OptimumSeries {
    OptimumSeries(const BigInt& n, std::uint32_t b) : outcomes(n), faces(b), remainder(1 % n) {}

    void add_term() {
        sum = (sum + remainder) * faces;
        power *= faces;
        remainder = remainder * faces % outcomes;
    }

    BigInt outcomes;
    std::uint32_t faces;
    BigInt remainder;  // b^j mod N
    BigInt power = 1;  // b^j
    BigInt sum = 0;
};

}  // namespace

std::optional<Fraction> exact_optimum(const BigInt& outcomes, std::uint32_t faces,
                                      std::uint64_t longest_period) {
    // The remainders cycle once b^j holds every factor that N shares with b, and no prime
    // divides N more than log2(N) times.
    OptimumSeries series(outcomes, faces);
    for (auto j = msb(outcomes); j > 0; --j) series.add_term();

    const OptimumSeries before = series;
    for (std::uint64_t period = 1; period <= longest_period; ++period) {
        series.add_term();
        // The whole is S = (sum + tail) / power at both ends of a period, with the same tail.
        if (series.remainder == before.remainder) {
            return Fraction(series.sum - before.sum, series.power - before.power);
        }
    }
    return std::nullopt;
}

// Each remainder is below N, so the terms from j on add up to less than 2N / b^j.
Fraction optimum_within(const BigInt& outcomes, std::uint32_t faces, unsigned decimals) {
    const BigInt enough = 2 * outcomes * from_digits("1" + std::string(decimals, '0'));
    OptimumSeries series(outcomes, faces);
    while (series.power < enough) series.add_term();
    return {series.sum, series.power};
}

}  // namespace coinwise::draw
