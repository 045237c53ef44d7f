// Two methods that take a group at a time. A line-up says how many blocks of each sort one holds.
#include <algorithm>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>

#include "draw/rules/stages.hpp"

namespace coinwise::draw {
namespace {

/// Part of the methods' definition.
constexpr std::uint64_t most_line_up_starts = std::uint64_t{1} << 22U;

/// What a group may take, by its size.
using Shares = std::map<std::uint32_t, std::vector<Packed>>;

std::vector<std::uint32_t> entries_by_quota(const Quotas& quotas) {
    return mapped(quotas.all,
                  [](const Quota& one) { return static_cast<std::uint32_t>(one.entries.size()); });
}

/// All the line-ups that keep the quotas.
class LineUps {
public:
    /// Nothing if there are too many sorts or too many line-ups.
    static std::optional<LineUps> list(const Quotas& quotas) {
        const auto blocks_in = [](const Sort& sort) {
            return static_cast<std::uint32_t>(sort.blocks.size());
        };
        const std::optional<Packing> packing = Packing::of(mapped(quotas.sorts, blocks_in));
        if (!packing) return std::nullopt;
        LineUps found(quotas, *packing);
        for (const std::uint32_t size : quotas.sizes) found.of_size.try_emplace(size);
        return found.extend(0, 0) ? std::optional(std::move(found)) : std::nullopt;
    }

    Packing sorts;
    Shares of_size;  // in dictionary order

private:
    LineUps(const Quotas& quotas, Packing packing)
        : sorts(std::move(packing)), quotas_(quotas), held_(quotas.all.size()) {}

    /// Lists every way to go on from that sort. False if there are too many.
    bool extend(std::size_t next, Packed line_up) {
        if (next == quotas_.sorts.size()) {
            of_size[held_[0]].push_back(line_up);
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
            if (!extend(next + 1, line_up + sorts.one(next) * count)) return false;
            for (const auto [quota, each] : sort.shares) held_[quota] -= count * each;
        }
        for (const auto [quota, each] : sort.shares) later_[quota] += blocks * each;
        return true;
    }

    const Quotas& quotas_;
    std::vector<std::uint32_t> held_;                               // by quota
    std::vector<std::uint32_t> later_ = entries_by_quota(quotas_);  // in the sorts still to come
    std::uint64_t starts_ = 0;
};

/// Each group takes a share of the counts that are left. The last is no stage: it gets the rest.
class GroupByGroup : public StagePlan {
public:
    GroupByGroup(Quotas quotas, Packing counts, Shares shares)
        : quotas_(std::move(quotas)), counts_(std::move(counts)), shares_(std::move(shares)) {}

    std::size_t stages() const final { return quotas_.groups() - 1; }
    Packed start() const final { return counts_.full(); }
    std::size_t looks(std::size_t group) const final { return shares_of(group).size(); }

    /// A label is the share's place among all, where those of the smaller size come first.
    void offer_moves(std::size_t group, Packed left, std::uint64_t /*most*/,
                     const Offer& offer) const final {
        const auto& [smallest, theirs] = *shares_.begin();
        auto label =
            static_cast<std::uint32_t>(quotas_.sizes[group] == smallest ? 0 : theirs.size());
        for (const Packed share : shares_of(group)) {
            if (counts_.fits(share, left)) offer(left - share, label);
            ++label;
        }
    }

    /// Whether, by the tallies alone, the groups from that one on could share out what is left.
    bool viable(std::size_t group, Packed left) const final {
        const std::vector<std::uint32_t> entries = tally(left);
        const std::size_t groups = quotas_.groups() - group;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Quota& quota = quotas_.all[i];
            if (entries[i] < quota.fewest * groups || entries[i] > quota.most * groups) {
                return false;
            }
        }
        return true;
    }

protected:
    /// How many entries of each quota a state has.
    virtual std::vector<std::uint32_t> tally(Packed left) const = 0;

    const std::vector<Packed>& shares_of(std::size_t group) const {
        return shares_.at(quotas_.sizes[group]);
    }

    Quotas quotas_;
    Packing counts_;
    Shares shares_;
};

void seat(Packed line_up, const Packing& sorts, std::size_t group, Seats& seats) {
    for (std::size_t sort = 0; sort < sorts.fields(); ++sort) {
        seats[group * sorts.fields() + sort] = sorts.get(line_up, sort);
    }
}

/// Any rules. A state is how many blocks of each sort are left, and a share is a line-up.
class LineUpPlan final : public GroupByGroup {
public:
    using GroupByGroup::GroupByGroup;

    BigInt weight(Packed from, Packed to, std::uint32_t /*label*/,
                  Binomials& binomials) const override {
        BigInt ways = 1;
        for (std::size_t sort = 0; sort < counts_.fields(); ++sort) {
            binomials.multiply(ways, counts_.get(from, sort), counts_.get(to, sort));
        }
        return ways;
    }

    BigInt last_weight(Packed left, Binomials& /*binomials*/) const override {
        return viable(stages(), left) ? 1 : 0;
    }

    bool fill(const std::vector<Step>& path, Chooser& /*chooser*/, Seats& seats) const override {
        for (std::size_t group = 0; group < path.size(); ++group) {
            const Packed left = group < stages() ? path[group + 1].state : 0;
            seat(path[group].state - left, counts_, group, seats);
        }
        return true;
    }

private:
    std::vector<std::uint32_t> tally(Packed left) const override {
        std::vector<std::uint32_t> entries(quotas_.all.size());
        for (std::size_t sort = 0; sort < quotas_.sorts.size(); ++sort) {
            const std::uint32_t count = counts_.get(left, sort);
            for (const auto [quota, each] : quotas_.sorts[sort].shares) {
                entries[quota] += count * each;
            }
        }
        return entries;
    }
};

// Several spread columns at once. A line-up's margins are how many it has of each value.
//
// Let every group draw its members with replacement. The chance of a line-up is then in proportion
// to the product, over the sorts, of n^c / c!, where it takes c of a sort's n entries. Over
// line-ups that use each sort up exactly, the powers multiply to a constant, and what remains is in
// proportion to the ways to deal the table out. So rejecting all others is exact. Two things make a
// hit likely: the margins are counted, so that they always add up, and the last group is not drawn
// but takes what is left, with a chance in proportion to that line-up's weight.
//
// A state is how many entries of each quota are left, and a share is the margins of some line-ups.
class MarginPlan final : public GroupByGroup {
public:
    MarginPlan(Quotas quotas, Packing tallies, const LineUps& line_ups)
        : GroupByGroup(std::move(quotas), std::move(tallies), {}), sorts_(line_ups.sorts) {
        Binomials binomials;
        for (const auto& [size, of_size] : line_ups.of_size) {
            std::vector<Packed>& shares = shares_[size];
            for (const Packed line_up : of_size) {
                const Packed margins = margins_of(line_up);
                Family& family = families_[margins];
                if (family.line_ups.empty()) {
                    shares.push_back(margins);
                    labelled_.push_back(&family);
                }
                family.line_ups.push_back(line_up);
                const BigInt weight = weight_of(line_up, binomials);
                family.weight += weight;
                if (weight > family.heaviest) family.heaviest = weight;
            }
        }
    }

    BigInt weight(Packed /*from*/, Packed /*to*/, std::uint32_t label,
                  Binomials& /*binomials*/) const override {
        return labelled_[label]->weight;
    }

    BigInt last_weight(Packed left, Binomials& /*binomials*/) const override {
        const auto family = families_.find(left);
        return family == families_.end() ? 0 : family->second.heaviest;
    }

    BigInt as_results(const BigInt& weight) const override {
        BigInt all = weight;
        BigInt each = 1;
        for (const std::uint32_t size : quotas_.sizes) each *= factorial(size);
        for (const Sort& sort : quotas_.sorts) {
            const auto entries = static_cast<unsigned>(sort.blocks.size());
            all *= factorial(entries);
            each *= pow(BigInt(entries), entries);
        }
        return all / each;
    }

    bool fill(const std::vector<Step>& path, Chooser& chooser, Seats& seats) const override {
        std::vector<Packed> drawn(path.size(), sorts_.full());
        Packed& left = drawn.back();
        Binomials binomials;
        for (std::size_t group = 0; group + 1 < path.size(); ++group) {
            const std::uint32_t label = path[group + 1].label;
            const std::vector<Packed>& line_ups = labelled_[label]->line_ups;
            drawn[group] = line_ups[chooser.pick_again(family_keys + label, [&](WeightLine& out) {
                for (const Packed line_up : line_ups) out.add(weight_of(line_up, binomials));
            })];
            if (!sorts_.fits(drawn[group], left)) return false;
            left -= drawn[group];
        }
        const BigInt weight = weight_of(left, binomials);
        WeightLine keep_or_reject;
        keep_or_reject.add(weight);
        keep_or_reject.add(last_weight(margins_of(left), binomials) - weight);
        if (chooser.pick(keep_or_reject) == 1) return false;
        for (std::size_t i = 0; i < drawn.size(); ++i) seat(drawn[i], sorts_, i, seats);
        return true;
    }

private:
    static constexpr std::uint64_t family_keys = std::uint64_t{1} << 32U;
    /// The line-ups that have the same margins.
    struct Family {
        std::vector<Packed> line_ups;
        BigInt weight = 0;
        BigInt heaviest = 0;
    };

    std::vector<std::uint32_t> tally(Packed left) const override {
        std::vector<std::uint32_t> entries(counts_.fields());
        for (std::size_t i = 0; i < entries.size(); ++i) entries[i] = counts_.get(left, i);
        return entries;
    }

    Packed margins_of(Packed line_up) const {
        Packed margins = 0;
        for (std::size_t sort = 0; sort < sorts_.fields(); ++sort) {
            const std::uint32_t count = sorts_.get(line_up, sort);
            for (const Sort::Portion share : quotas_.sorts[sort].shares) {
                margins += counts_.one(share.quota) * count;
            }
        }
        return margins;
    }

    /// How many rows of entries, repeats allowed, have that line-up.
    BigInt weight_of(Packed line_up, Binomials& binomials) const {
        BigInt rows = 1;
        for (std::uint32_t sort = 0, length = 0; sort < sorts_.fields(); ++sort) {
            const std::uint32_t count = sorts_.get(line_up, sort);
            length += count;
            binomials.multiply(rows, length, count);
            for (std::uint32_t i = 0; i < count; ++i) rows *= quotas_.sorts[sort].blocks.size();
        }
        return rows;
    }

    Packing sorts_;
    std::unordered_map<Packed, Family, HashPacked> families_;  // by margins
    std::vector<const Family*> labelled_;
};

}  // namespace

std::optional<Proposal> split_by_line_ups(const Quotas& quotas) {
    std::optional<LineUps> all = LineUps::list(quotas);
    if (!all) return std::nullopt;
    const auto plan = std::make_shared<LineUpPlan>(quotas, all->sorts, std::move(all->of_size));
    return by_stages({"groups-line-ups", 0, true, true}, plan, quotas, quotas);
}

std::optional<Proposal> split_by_margins(const Quotas& quotas) {
    std::vector<std::uint32_t> values;
    for (const std::vector<std::uint32_t>& column : quotas.columns) {
        values.insert(values.end(), column.begin(), column.end());
    }
    const Quotas relaxed = quotas.relaxed(values);
    const std::optional<Packing> tallies = Packing::of(entries_by_quota(relaxed));
    const std::optional<LineUps> line_ups = tallies ? LineUps::list(relaxed) : std::nullopt;
    if (!line_ups) return std::nullopt;
    const auto plan = std::make_shared<MarginPlan>(relaxed, *tallies, *line_ups);
    return by_stages({"groups-margins-reject"}, plan, relaxed, quotas);
}

}  // namespace coinwise::draw
