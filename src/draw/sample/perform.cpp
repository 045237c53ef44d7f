#include "draw/sample/perform.hpp"
#include <algorithm>
#include "base/generator.hpp"
#include "base/limits/draw.hpp"
#include "base/text.hpp"
#include "draw/sample/extractor.hpp"
#include "draw/sample/interval.hpp"
#include "draw/sample/pool.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw {
namespace {

using AllPicks = std::vector<std::uint64_t>;

/// Calls draw_one(room for its picks, the number of draws after it) for each draw.
template <class DrawOne>
AllPicks repeat(const Design& design, DrawOne draw_one) {
    const auto each = static_cast<std::size_t>(design.picks);
    const auto times = static_cast<std::size_t>(design.times);
    AllPicks picks(each * times);
    for (std::size_t i = 0; i < times; ++i) {
        draw_one(Picks(picks).subspan(i * each, each), times - i - 1);
    }
    return picks;
}

AllPicks unrank(const Design& design, const BigInt& rank) {
    switch (design.kind) {
        case Sampling::unordered: return unrank_subset(rank, design.picks, design.entries);
        case Sampling::ordered: return unrank_order(rank, design.picks, design.entries);
        case Sampling::with_replacement: return unrank_repeats(rank, design.picks, design.entries);
        case Sampling::groups: break;
    }
    return unrank_groups(rank, design.group_sizes());
}

AllPicks by_rank(const Design& design, Source& source) {
    const Ranker fresh(count_outcomes(design, rank_bits).value(), source.faces());
    return repeat(design, [&](Picks out, std::uint64_t later_draws) {
        const AllPicks picks = unrank(design, read_rank(fresh, source, later_draws));
        std::copy(picks.begin(), picks.end(), out.begin());
    });
}

template <class Count>
void put_back(const Design& design, Picks winners, TicketLine<Count>& line) {
    for (const std::uint64_t winner : winners) {
        const auto entry = static_cast<std::size_t>(winner);
        line.set(entry, static_cast<Count>(design.tickets[entry]));
    }
}

AllPicks by_interval(const Design& design, Source& source) {
    TicketLine<Uint128> line(design.tickets);
    const Uint128 longest = *std::max_element(design.tickets.begin(), design.tickets.end());
    const auto next_winner = [&](Interval& point) {
        for (std::uint64_t throws = 0;; ++throws) {
            if (const auto stretch = point.settle(line)) return stretch->owner;
            require_progress(throws);
            const auto face = source.next();
            if (!face) {
                throw OutOfThrows(
                    std::max<std::uint64_t>(1, point.throws_to_fit(longest, line.total())));
            }
            point.add(*face);
        }
    };
    return repeat(design, [&](Picks out, std::uint64_t /*later_draws*/) {
        Interval point(source.faces());
        for (std::uint64_t& winner : out) {
            winner = next_winner(point);
            if (design.kind == Sampling::ordered) line.set(static_cast<std::size_t>(winner), 0);
        }
        put_back(design, out, line);
    });
}

AllPicks by_pool(const Design& design, Source& source) {
    Pool pool(source);
    TicketLine<std::uint64_t> line({design.tickets.begin(), design.tickets.end()});
    return repeat(design, [&](Picks out, std::uint64_t /*later_draws*/) {
        switch (design.kind) {
            case Sampling::unordered: return pool_subset(pool, design.entries, out);
            case Sampling::groups: return pool_groups(pool, design.group_sizes(), out);
            case Sampling::with_replacement:
                return design.weighted() ? pool_repeat_winners(pool, line, out)
                                         : pool_repeats(pool, design.entries, out);
            case Sampling::ordered:
                if (!design.weighted()) return pool_order(pool, design.entries, out);
                pool_winners(pool, line, out);
                put_back(design, out, line);
        }
    });
}

AllPicks perform_or_throw(const Design& design, Source& source) {
    validate(design);
    Selection result = perform(design, method_for(design, false), source);
    if (!result.decided()) throw OutOfThrows(result.needs_more);
    return std::move(result.picks);
}

}  // namespace

void require_progress(std::uint64_t fruitless_throws) {
    if (fruitless_throws <= limits::fruitless_throws) return;
    throw LimitError(with_commas(limits::fruitless_throws) +
                     " throws in a row decided nothing, so they cannot be random; use another "
                     "source");
}

Source trial_throws(std::uint32_t faces) {
    if (faces == 2) {
        return Source::bits(
            [bits = Generator(1)]() mutable { return Source::Bits{bits.next(), 64}; });
    }
    return Source::digits(faces,
                          [faces, die = Generator(1)]() mutable { return die.below(faces); });
}

std::uint64_t still_to_come(double bits, std::uint64_t start, const Source& source) {
    // Rounded down, to be safe.
    const auto throws = static_cast<std::uint64_t>(bits / portable_log2(source.faces()));
    return std::max(start + throws, source.used() + 1) - source.used();
}

Selection select(bool biased, Source& source, const std::function<AllPicks(Source&)>& draw) {
    const std::uint64_t used_before = source.used();
    std::optional<Source> bits;
    if (biased) bits = fair_bits(source);
    Selection result;
    try {
        result.picks = draw(bits ? *bits : source);
    } catch (const OutOfThrows& shortage) {
        result.needs_more = shortage.needs_more();
        if (bits) {
            const auto wanted = static_cast<double>(bits->used() + result.needs_more);
            result.needs_more = still_to_come(wanted, used_before, source);
        }
    }
    result.used = source.used() - used_before;
    return result;
}

Selection perform(const Design& design, Method method, Source& source) {
    const std::uint64_t used_before = source.used();
    Selection result = select(design.biased, source, [&](Source& fair) {
        if (method == Method::rank) return by_rank(design, fair);
        return method == Method::interval ? by_interval(design, fair) : by_pool(design, fair);
    });
    if (!result.decided() && method == Method::pool && !design.weighted()) {
        const double entropy = log2_outcomes(design) * static_cast<double>(design.times);
        result.needs_more =
            std::max(result.needs_more, still_to_come(entropy, used_before, source));
    }
    return result;
}

std::vector<std::uint64_t> choose(std::uint64_t k, std::uint64_t n, Source& source) {
    if (k == 0) return {};
    return perform_or_throw({.entries = n, .picks = k}, source);
}

std::vector<std::uint64_t> shuffle(std::uint64_t n, Source& source) {
    if (n == 0) return {};
    return perform_or_throw({.kind = Sampling::ordered, .entries = n, .picks = n}, source);
}

}  // namespace coinwise::draw
