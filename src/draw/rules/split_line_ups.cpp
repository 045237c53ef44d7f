#include <algorithm>
#include <memory>
#include <utility>
#include "draw/rules/splits.hpp"
#include "draw/rules/stages.hpp"

namespace coinwise::draw {
namespace {

/// Part of the methods' definition.
constexpr std::uint64_t most_line_up_starts = std::uint64_t{1} << 22U;

class LineUpLister {
public:
    LineUpLister(const Quotas& quotas, LineUps& found)
        : quotas_(quotas), found_(found), held_(quotas.all.size()) {
        for (const Quota& quota : quotas.all) {
            later_.push_back(static_cast<std::uint32_t>(quota.entries.size()));
        }
    }

    /// Lists every way to go on from that sort. False if there are too many.
    bool extend(std::size_t next, Packed line_up) {
        if (next == quotas_.sorts.size()) {
            found_.of_size[held_[0]].push_back(line_up);
            return true;
        }
        const Sort& sort = quotas_.sorts[next];
        const auto blocks = static_cast<std::uint32_t>(sort.blocks.size());
        std::uint32_t fewest = 0;
        std::uint32_t most = blocks;
        for (const auto [quota, each] : sort.shares) {
            later_[quota] -= blocks * each;
            const std::uint32_t elsewhere = held_[quota] + later_[quota];
            const std::uint32_t short_by =
                std::max(quotas_.all[quota].fewest, elsewhere) - elsewhere;
            fewest = std::max(fewest, (short_by + each - 1) / each);
            most = std::min(most, (quotas_.all[quota].most - held_[quota]) / each);
        }
        for (std::uint32_t count = fewest; count <= most; ++count) {
            for (const auto [quota, each] : sort.shares) held_[quota] += count * each;
            if (++starts_ > most_line_up_starts) return false;
            if (!extend(next + 1, line_up + found_.sorts.one(next) * count)) return false;
            for (const auto [quota, each] : sort.shares) held_[quota] -= count * each;
        }
        for (const auto [quota, each] : sort.shares) later_[quota] += blocks * each;
        return true;
    }

private:
    const Quotas& quotas_;
    LineUps& found_;
    std::vector<std::uint32_t> held_;   // by quota
    std::vector<std::uint32_t> later_;  // by quota: its entries in the sorts still to come
    std::uint64_t starts_ = 0;
};

}  // namespace

std::optional<LineUps> LineUps::list(const Quotas& quotas) {
    std::vector<std::uint32_t> blocks;
    blocks.reserve(quotas.sorts.size());
    for (const Sort& sort : quotas.sorts) {
        blocks.push_back(static_cast<std::uint32_t>(sort.blocks.size()));
    }
    std::optional<Packing> packing = Packing::of(blocks);
    if (!packing) return std::nullopt;
    LineUps found{std::move(*packing), {}};
    for (const std::uint32_t size : quotas.sizes) found.of_size.try_emplace(size);
    if (!LineUpLister(quotas, found).extend(0, 0)) return std::nullopt;
    return found;
}

std::vector<std::uint32_t> tally(const Quotas& quotas, const Packing& sorts, Packed blocks) {
    std::vector<std::uint32_t> entries(quotas.all.size());
    for (std::size_t sort = 0; sort < quotas.sorts.size(); ++sort) {
        const std::uint32_t count = sorts.get(blocks, sort);
        for (const auto [quota, each] : quotas.sorts[sort].shares) entries[quota] += count * each;
    }
    return entries;
}

bool could_share(const Quotas& quotas, const std::vector<std::uint32_t>& left, std::size_t groups) {
    for (std::size_t i = 0; i < left.size(); ++i) {
        const Quota& quota = quotas.all[i];
        if (left[i] < quota.fewest * groups || left[i] > quota.most * groups) return false;
    }
    return true;
}

// Any rules, a group at a time. A state is how many blocks of each sort are left.

namespace {

/// The last group is no stage: it gets what is left.
class LineUpPlan final : public StagePlan {
public:
    LineUpPlan(Quotas quotas, LineUps line_ups)
        : quotas_(std::move(quotas)), line_ups_(std::move(line_ups)) {}

    std::size_t stages() const override { return quotas_.groups() - 1; }
    Packed start() const override { return line_ups_.sorts.full(); }
    std::size_t looks(std::size_t group) const override { return line_ups_of(group).size(); }

    void offer_moves(std::size_t group, Packed left, std::uint64_t /*most*/,
                     const Offer& offer) const override {
        for (const Packed line_up : line_ups_of(group)) {
            if (line_ups_.sorts.fits(line_up, left)) offer(left - line_up, 0);
        }
    }

    bool viable(std::size_t group, Packed left) const override {
        return could_share(quotas_, tally(quotas_, line_ups_.sorts, left),
                           quotas_.groups() - group);
    }

    BigInt weight(std::size_t /*group*/, Packed from, Packed to, std::uint32_t /*label*/,
                  Binomials& binomials) const override {
        const Packing& sorts = line_ups_.sorts;
        BigInt ways = 1;
        for (std::size_t sort = 0; sort < sorts.fields(); ++sort) {
            binomials.multiply(ways, sorts.get(from, sort), sorts.get(to, sort));
        }
        return ways;
    }

    BigInt last_weight(Packed left, Binomials& /*binomials*/) const override {
        return viable(stages(), left) ? 1 : 0;
    }

    void fill(const std::vector<Stages::Step>& path, Seats& seats) const {
        const Packing& sorts = line_ups_.sorts;
        Packed from = start();
        for (std::size_t group = 0; group < quotas_.groups(); ++group) {
            const Packed to = group < path.size() ? path[group].to : 0;
            for (std::size_t sort = 0; sort < sorts.fields(); ++sort) {
                seats[group * sorts.fields() + sort] = sorts.get(from - to, sort);
            }
            from = to;
        }
    }

private:
    const std::vector<Packed>& line_ups_of(std::size_t group) const {
        return line_ups_.of_size.at(quotas_.sizes[group]);
    }

    Quotas quotas_;
    LineUps line_ups_;
};

}  // namespace

std::optional<Proposal> split_by_line_ups(const Quotas& quotas) {
    std::optional<LineUps> line_ups = LineUps::list(quotas);
    if (!line_ups) return std::nullopt;
    const auto plan = std::make_shared<const LineUpPlan>(quotas, std::move(*line_ups));
    std::optional<Stages> counts = Stages::count(*plan, quotas.entries());
    if (!counts) return std::nullopt;
    Proposal proposal{"groups-line-ups", counts->total(), true, true};
    DrawSeats draw_seats = [plan, stages = std::move(*counts)](Chooser& chooser, Seats& seats) {
        plan->fill(stages.draw(chooser), seats);
        return true;
    };
    return with_dealing(std::move(proposal), std::move(draw_seats), quotas, quotas);
}

}  // namespace coinwise::draw
