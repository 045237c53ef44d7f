// One spread column, a value at a time. Every group gets the fewest that a value allows, so what
// remains to draw is which groups get one extra. Groups with equally many free seats are alike, and
// a state is only how many there are of each (Miller and Harrison, 2013).
#include <algorithm>
#include <memory>
#include <utility>

#include "draw/rules/stages.hpp"

namespace coinwise::draw {
namespace {

/// What is settled before anything is drawn. The sorts are the values, and the blank cells.
struct ColumnStart {
    explicit ColumnStart(const Quotas& column) : free(column.sizes) {
        for (std::size_t sort = 0; sort < column.sorts.size(); ++sort) {
            const auto entries = static_cast<std::uint32_t>(column.sorts[sort].blocks.size());
            const bool blank = column.sorts[sort].shares.size() == 1;
            fewest.push_back(blank ? 0 : entries / column.groups());
            if (blank) {
                blank_sort = sort;
                blanks = entries;
                continue;
            }
            for (std::uint32_t& seats : free) seats -= fewest.back();
            const std::uint32_t more = entries % column.groups();
            if (more > 0) extras.push_back({sort, more});
            for (std::uint32_t group = 0, left = entries; group < column.groups(); ++group) {
                const std::uint32_t share = fewest.back() + (group < more ? 1 : 0);
                if (share > 0) deals *= binomial(left, share);
                left -= share;
            }
        }
        most_free = *std::max_element(free.begin(), free.end());
        const std::uint32_t least_free = *std::min_element(free.begin(), free.end());
        levels = std::min<std::size_t>(most_free, most_free - least_free + extras.size()) + 1;
    }

    struct Extras {
        std::size_t sort = 0;
        std::uint32_t groups = 0;
    };

    std::vector<std::uint32_t> free;    // seats, by group
    std::vector<std::uint32_t> fewest;  // by sort
    std::vector<Extras> extras;         // one for each stage
    std::size_t blank_sort = 0;
    std::uint32_t blanks = 0;
    BigInt deals = 1;  // of the entries that have a value, the same for every table

    /// A group is at level l while it has most_free - l free seats.
    std::uint32_t most_free = 0;
    std::size_t levels = 0;
};

class ColumnPlan final : public StagePlan {
public:
    ColumnPlan(ColumnStart settled, Packing levels)
        : settled_(std::move(settled)), levels_(std::move(levels)) {}

    std::size_t stages() const override { return settled_.extras.size(); }
    std::size_t looks(std::size_t /*stage*/) const override { return 0; }

    Packed start() const override {
        Packed state = 0;
        for (const std::uint32_t free : settled_.free) {
            state += levels_.one(settled_.most_free - free);
        }
        return state;
    }

    void offer_moves(std::size_t stage, Packed from, std::uint64_t most,
                     const Offer& offer) const override {
        const auto groups = static_cast<std::uint32_t>(settled_.free.size());
        const std::uint32_t open = groups - levels_.get(from, settled_.levels - 1);
        const std::uint32_t extras = settled_.extras[stage].groups;
        MoveWalk walk{from, most + 1, offer};
        if (extras <= open) move_down(walk, 0, from, extras, open);
    }

    bool viable(std::size_t stage, Packed state) const override {
        std::size_t level = 0;
        while (levels_.get(state, level) == 0) ++level;
        return settled_.most_free - level <= stages() - stage + settled_.blanks;
    }

    BigInt weight(Packed from, Packed to, std::uint32_t /*label*/,
                  Binomials& binomials) const override {
        BigInt ways = 1;
        for_each_level(from, to, [&](std::size_t level, std::uint32_t moved) {
            binomials.multiply(ways, levels_.get(from, level), moved);
        });
        return ways;
    }

    /// The ways to deal the blank cells to the seats still free.
    BigInt last_weight(Packed state, Binomials& binomials) const override {
        BigInt ways = 1;
        std::uint32_t left = settled_.blanks;
        for (std::uint32_t level = 0; level < settled_.levels; ++level) {
            const std::uint32_t free = settled_.most_free - level;
            for (std::uint32_t groups = levels_.get(state, level); groups > 0; --groups) {
                binomials.multiply(ways, left, free);
                left -= free;
            }
        }
        return ways;
    }

    BigInt as_results(const BigInt& weight) const override { return weight * settled_.deals; }

    bool fill(const std::vector<Step>& path, Chooser& chooser, Seats& seats) const override {
        const std::size_t sorts = settled_.fewest.size();
        std::vector<std::uint32_t> free = settled_.free;
        for (std::size_t group = 0; group < free.size(); ++group) {
            std::copy(settled_.fewest.begin(), settled_.fewest.end(), &seats[group * sorts]);
        }
        std::vector<std::uint32_t> alike;
        std::vector<std::uint32_t> chosen;
        std::vector<std::uint64_t> places;
        for (std::size_t stage = 0; stage < stages(); ++stage) {
            const auto choose_groups = [&](std::size_t level, std::uint32_t moved) {
                alike.clear();
                for (std::uint32_t group = 0; group < free.size(); ++group) {
                    if (free[group] + level == settled_.most_free) alike.push_back(group);
                }
                take_some(alike, moved, chooser, places,
                          [&](std::uint32_t group) { chosen.push_back(group); });
            };
            for_each_level(path[stage].state, path[stage + 1].state, choose_groups);
            for (; !chosen.empty(); chosen.pop_back()) {
                --free[chosen.back()];
                ++seats[chosen.back() * sorts + settled_.extras[stage].sort];
            }
        }
        for (std::size_t group = 0; group < free.size(); ++group) {
            seats[group * sorts + settled_.blank_sort] += free[group];
        }
        return true;
    }

private:
    struct MoveWalk {
        Packed from;
        std::uint64_t offers_left;
        const Offer& offer;
    };

    /// Shares `extras` among the `open` groups from that level on, in every way.
    void move_down(MoveWalk& walk, std::size_t level, Packed to, std::uint32_t extras,
                   std::uint32_t open) const {
        if (extras == 0) {
            --walk.offers_left;
            walk.offer(to, 0);
            return;
        }
        const std::uint32_t here = levels_.get(walk.from, level);
        const std::uint32_t later = open - here;
        const Packed step = levels_.one(level + 1) - levels_.one(level);
        for (std::uint32_t moved = std::max(extras, later) - later;
             moved <= std::min(extras, here) && walk.offers_left > 0; ++moved) {
            move_down(walk, level + 1, to + step * moved, extras - moved, later);
        }
    }

    /// Calls use(level, how many of its groups got an extra), where any did.
    template <class Use>
    void for_each_level(Packed from, Packed to, Use use) const {
        std::uint32_t moved = 0;
        for (std::size_t level = 0; level < settled_.levels; ++level) {
            moved += levels_.get(from, level) - levels_.get(to, level);
            if (moved > 0) use(level, moved);
        }
    }

    ColumnStart settled_;
    Packing levels_;
};

}  // namespace

std::optional<Proposal> split_by_column(const Quotas& quotas,
                                        const std::vector<std::uint32_t>& column) {
    const Quotas relaxed = quotas.relaxed(column);
    ColumnStart settled(relaxed);
    auto levels = Packing::of(std::vector<std::uint32_t>(settled.levels, quotas.groups()));
    if (!levels) return std::nullopt;
    const bool counted =
        relaxed.all.size() == quotas.all.size() && relaxed.blocks.size() == quotas.blocks.size();
    return by_stages({counted ? "groups-column" : "groups-column-reject", 0, counted, counted},
                     std::make_shared<ColumnPlan>(std::move(settled), std::move(*levels)), relaxed,
                     quotas);
}

}  // namespace coinwise::draw
