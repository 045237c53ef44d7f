// Every method under rules has one form: try, and start again if the try is rejected. A try is made
// of a few kinds of choice, which come from one rank or from the pool.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <unordered_map>
#include <vector>
#include "base/exact.hpp"
#include "draw/sample/perform.hpp"
#include "draw/sample/pool.hpp"
#include "draw/sample/rank.hpp"

namespace coinwise::draw {

/// Options with whole weights, laid along a line. Some may be 0, but not all.
struct WeightLine {
    void add(const BigInt& weight) { starts.push_back(total() + weight); }

    const BigInt& total() const { return starts.back(); }

    /// The option whose stretch holds `ticket`, which is below total().
    std::size_t owner(const BigInt& ticket) const {
        const auto next = std::upper_bound(starts.begin(), starts.end(), ticket);
        return static_cast<std::size_t>(next - starts.begin()) - 1;
    }

    std::vector<BigInt> starts{0};  // of each stretch, and then the total

    /// PoolChooser cuts the line into equal cells, and notes those that lie wholly in each stretch.
    std::vector<std::uint64_t> first_cells;
    std::vector<std::uint64_t> end_cells;
};

class Chooser {
public:
    virtual ~Chooser() = default;

    /// One of 0 to range - 1.
    virtual std::uint32_t below(std::size_t range) = 0;

    /// As many of 0 to n - 1 as fill `out`, ascending.
    virtual void subset(std::size_t n, Picks out) = 0;

    /// An option, with a chance in proportion to its weight.
    virtual std::size_t pick(WeightLine& options) = 0;

    /// The same, for options that may come up again under that key. weigh(options) adds them.
    template <class Weigh>
    std::size_t pick_again(std::uint64_t key, Weigh weigh) {
        if (remembered_bytes_ > most_remembered_bytes) {
            remembered_.clear();
            remembered_bytes_ = 0;
        }
        const auto [place, added] = remembered_.try_emplace(key);
        WeightLine& options = place->second;
        if (added) {
            weigh(options);
            remembered_bytes_ += (options.starts.size() + 2) * (64 + msb(options.total()) / 8);
        }
        return pick(options);
    }

private:
    static constexpr std::size_t most_remembered_bytes = 100'000'000;

    std::unordered_map<std::uint64_t, WeightLine> remembered_;
    std::size_t remembered_bytes_ = 0;
};

/// Reads the choices from a rank. The number of results must divide as the choices go: a method's
/// weights are the numbers of ways to finish, up to a common factor.
class RankChooser final : public Chooser {
public:
    void start(BigInt rank) { rank_ = std::move(rank); }

    std::uint32_t below(std::size_t range) override {
        return static_cast<std::uint32_t>(take(range));
    }

    void subset(std::size_t n, Picks out) override {
        const auto places = unrank_subset(take(binomial(n, out.size())), out.size(), n);
        std::copy(places.begin(), places.end(), out.begin());
    }

    std::size_t pick(WeightLine& options) override {
        const BigInt ticket = take(options.total());
        const std::size_t owner = options.owner(ticket);
        const BigInt& start = options.starts[owner];
        rank_ = rank_ * (options.starts[owner + 1] - start) + (ticket - start);
        return owner;
    }

private:
    BigInt take(const BigInt& range) {
        BigInt kept;
        BigInt taken;
        divide_qr(rank_, range, kept, taken);
        rank_ = std::move(kept);
        return taken;
    }

    BigInt rank_;
};

/// Takes the choices from a pool that reads only a few throws ahead.
class PoolChooser final : public Chooser {
public:
    /// Only tests make the cells coarser, so that a pick often needs more than one.
    explicit PoolChooser(Source& source, unsigned cell_bits = 32)
        : pool_(source, margin), cell_bits_(cell_bits) {}

    std::uint32_t below(std::size_t range) override {
        ++steps_;
        return static_cast<std::uint32_t>(pool_.take(range));
    }

    void subset(std::size_t n, Picks out) override {
        steps_ += out.size();
        pool_subset(pool_, n, out);
    }

    // Weights may be far longer than the pool, but one cell nearly always tells whose stretch it
    // is.
    std::size_t pick(WeightLine& options) override {
        ++steps_;
        if (options.end_cells.empty()) find_cells(options);
        const std::vector<std::uint64_t>& ends = options.end_cells;
        const std::uint64_t cell = pool_.take(std::uint64_t{1} << cell_bits_);
        const auto owner = static_cast<std::size_t>(
            std::upper_bound(ends.begin(), ends.end(), cell) - ends.begin());
        const std::uint64_t first = options.first_cells[owner];
        if (cell < first) return refine(options, cell);
        pool_.give_back(cell - first, ends[owner] - first);
        return owner;
    }

    const Pool& pool() const { return pool_; }

    /// How many numbers have been chosen.
    std::uint64_t steps() const { return steps_; }

private:
    static constexpr int margin = 8;

    void find_cells(WeightLine& options) const {
        options.first_cells = {0};
        BigInt cell;
        BigInt over;
        for (std::size_t i = 1; i < options.starts.size(); ++i) {
            divide_qr(options.starts[i] << cell_bits_, options.total(), cell, over);
            options.end_cells.push_back(static_cast<std::uint64_t>(cell));
            options.first_cells.push_back(options.end_cells.back() + (over == 0 ? 0 : 1));
        }
    }

    std::size_t refine(const WeightLine& options, BigInt cell) {
        for (unsigned bits = 2 * cell_bits_;; bits += cell_bits_) {
            cell = (cell << cell_bits_) + pool_.take(std::uint64_t{1} << cell_bits_);
            const std::size_t owner = options.owner(cell * options.total() >> bits);
            if ((cell + 1) * options.total() <= options.starts[owner + 1] << bits) return owner;
            require_progress(bits);
        }
    }

    Pool pool_;
    unsigned cell_bits_;
    std::uint64_t steps_ = 0;
};

/// Removes `count` items at places that `chooser` picks, and calls use(item) for each. The highest
/// place goes first, and the last item moves into the gap.
template <class Use>
void take_some(std::vector<std::uint32_t>& items, std::size_t count, Chooser& chooser,
               std::vector<std::uint64_t>& places, Use use) {
    if (count == 0) return;
    places.resize(count);
    chooser.subset(items.size(), places);
    for (std::size_t i = count; i-- > 0;) {
        std::uint32_t& item = items[static_cast<std::size_t>(places[i])];
        use(item);
        item = items.back();
        items.pop_back();
    }
}

/// For each entry, its receiver or its group.
using Assignment = std::vector<std::uint32_t>;

/// A try gives no result that breaks a rule, and all others with one and the same chance.
struct Proposal {
    std::string_view name{};

    /// One over that chance, rounded down. So the smaller it is, the fewer tries are rejected.
    BigInt size = 0;

    /// Whether a try's choices are read from one rank below `size`, and not from the pool.
    bool ranked = false;

    /// Whether no try is rejected, so that `size` is the number of allowed results.
    bool counted = false;

    /// Fills an assignment that has its length already, or gives false.
    std::function<bool(Chooser&, Assignment&)> attempt{};
};

}  // namespace coinwise::draw
