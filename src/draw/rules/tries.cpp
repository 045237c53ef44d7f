#include "draw/rules/tries.hpp"
#include <algorithm>
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/sample/perform.hpp"

namespace coinwise::draw {

std::size_t WeightLine::owner(const BigInt& ticket) const {
    const auto next = std::upper_bound(starts.begin(), starts.end(), ticket);
    return static_cast<std::size_t>(next - starts.begin()) - 1;
}

BigInt RankChooser::take(const BigInt& range) {
    BigInt kept;
    BigInt taken;
    divide_qr(rank_, range, kept, taken);
    rank_ = std::move(kept);
    return taken;
}

std::uint32_t RankChooser::below(std::size_t range) {
    return static_cast<std::uint32_t>(take(range));
}

void RankChooser::subset(std::size_t n, Picks out) {
    const auto places = unrank_subset(take(binomial(n, out.size())), out.size(), n);
    std::copy(places.begin(), places.end(), out.begin());
}

std::size_t RankChooser::pick(WeightLine& options) {
    const BigInt ticket = take(options.total());
    const std::size_t owner = options.owner(ticket);
    const BigInt& start = options.starts[owner];
    rank_ = rank_ * (options.starts[owner + 1] - start) + (ticket - start);
    return owner;
}

std::uint32_t PoolChooser::below(std::size_t range) {
    ++steps_;
    return static_cast<std::uint32_t>(pool_.take(range));
}

void PoolChooser::subset(std::size_t n, Picks out) {
    steps_ += out.size();
    pool_subset(pool_, n, out);
}

// Weights may be far longer than the pool, but one cell nearly always tells whose stretch it is.
std::size_t PoolChooser::pick(WeightLine& options) {
    ++steps_;
    if (options.end_cells.empty()) find_cells(options);
    const std::vector<std::uint64_t>& ends = options.end_cells;
    const std::uint64_t cell = pool_.take(std::uint64_t{1} << cell_bits_);
    const auto owner =
        static_cast<std::size_t>(std::upper_bound(ends.begin(), ends.end(), cell) - ends.begin());
    const std::uint64_t first = options.first_cells[owner];
    if (cell < first) return refine(options, cell);
    pool_.give_back(cell - first, ends[owner] - first);
    return owner;
}

void PoolChooser::find_cells(WeightLine& options) const {
    options.first_cells = {0};
    BigInt cell;
    BigInt over;
    for (std::size_t i = 1; i < options.starts.size(); ++i) {
        divide_qr(options.starts[i] << cell_bits_, options.total(), cell, over);
        options.end_cells.push_back(static_cast<std::uint64_t>(cell));
        options.first_cells.push_back(options.end_cells.back() + (over == 0 ? 0 : 1));
    }
}

std::size_t PoolChooser::refine(const WeightLine& options, BigInt cell) {
    for (unsigned bits = 2 * cell_bits_;; bits += cell_bits_) {
        cell = (cell << cell_bits_) + pool_.take(std::uint64_t{1} << cell_bits_);
        const std::size_t owner = options.owner(cell * options.total() >> bits);
        if ((cell + 1) * options.total() <= options.starts[owner + 1] << bits) return owner;
        require_progress(bits);
    }
}

void draw_by_trying(const Proposal& proposal, std::size_t entries, std::uint64_t times,
                    Source& source, const std::function<void(const Assignment&)>& keep,
                    std::uint64_t most_steps) {
    Assignment result(entries);
    const Ranker fresh(proposal.size, source.faces());
    RankChooser from_rank;
    PoolChooser from_pool(source);
    std::uint64_t setting_up = 0;  // steps besides the pool's
    const auto try_ranked = [&](std::uint64_t later_draws) {
        setting_up += std::uint64_t{2} * (msb(proposal.size) + 1);
        from_rank.start(read_rank(fresh, source, later_draws));
        return proposal.attempt(from_rank, result);
    };
    const auto try_pooled = [&](std::uint64_t later_draws) {
        const std::uint64_t used = source.used();
        const int held = from_pool.pool().digits();
        setting_up += 4 + entries / 16;
        try {
            return proposal.attempt(from_pool, result);
        } catch (const OutOfThrows& shortage) {
            // No try gives a result with a chance above 1 / size, so no fewer bits can decide one.
            const std::uint64_t bits = (later_draws + 1) * msb(proposal.size);
            const double missing = std::max(0.0, static_cast<double>(bits) - held);
            const std::uint64_t total = used + throws_to_hold(missing, source.faces());
            throw OutOfThrows(std::max(shortage.needs_more(), still_to_come(total, source)));
        }
    };
    for (std::uint64_t later = times; later-- > 0;) {
        // Giving up only between tries favours no result.
        const std::uint64_t last_step = setting_up + from_pool.steps() + most_steps;
        for (std::uint64_t made = 1; !(proposal.ranked ? try_ranked(later) : try_pooled(later));
             ++made) {
            if (setting_up + from_pool.steps() <= last_step) continue;
            throw DrawStalled("the rules allow so few of the results, if any, that " +
                              with_commas(made) +
                              " exactly fair tries found none; drop or loosen a rule");
        }
        keep(result);
    }
}

}  // namespace coinwise::draw
