// Several spread columns at once. A line-up's margins are how many it has of each value.
//
// Let every group draw its members with replacement. The chance of a line-up is then in proportion
// to the product, over the sorts, of n^c / c!, where it takes c of a sort's n entries. Over
// line-ups that use each sort up exactly, the powers multiply to a constant, and what remains is in
// proportion to the ways to deal the table out. So rejecting all others is exact. Two things make a
// hit likely: the margins are counted, so that they always add up, and the last group is not drawn
// but takes what is left, with a chance in proportion to that line-up's weight.
#include <algorithm>
#include <memory>
#include <unordered_map>
#include <utility>

#include "draw/rules/splits.hpp"
#include "draw/rules/stages.hpp"

namespace coinwise::draw {
namespace {

/// A state is how many entries of each quota are left. The last group is no stage.
class MarginPlan final : public StagePlan {
public:
    MarginPlan(Quotas quotas, const LineUps& line_ups, Packing tallies)
        : quotas_(std::move(quotas)), sorts_(line_ups.sorts), tallies_(std::move(tallies)) {
        for (const auto& [size, of_size] : line_ups.of_size) {
            std::vector<std::uint32_t>& places = of_size_[size];
            for (const Packed line_up : of_size) {
                const Packed margins = margins_of(line_up);
                const auto next = static_cast<std::uint32_t>(families_.size());
                const auto [place, added] = family_with_.try_emplace(margins, next);
                if (added) {
                    places.push_back(next);
                    families_.push_back({margins});
                }
                families_[place->second].line_ups.push_back(line_up);
            }
        }
    }

    /// Slow for many line-ups, so it waits until a count needs it.
    void weigh_families() {
        Binomials binomials;
        for (Family& family : families_) {
            for (const Packed line_up : family.line_ups) {
                const BigInt weight = weight_of(line_up, binomials);
                family.weight += weight;
                if (weight > family.heaviest) family.heaviest = weight;
            }
        }
    }

    std::size_t stages() const override { return quotas_.groups() - 1; }
    Packed start() const override { return tallies_.full(); }
    std::size_t looks(std::size_t group) const override { return families_of(group).size(); }

    void offer_moves(std::size_t group, Packed left, std::uint64_t /*most*/,
                     const Offer& offer) const override {
        for (const std::uint32_t family : families_of(group)) {
            const Packed margins = families_[family].margins;
            if (tallies_.fits(margins, left)) offer(left - margins, family);
        }
    }

    bool viable(std::size_t group, Packed left) const override {
        std::vector<std::uint32_t> entries(tallies_.fields());
        for (std::size_t i = 0; i < entries.size(); ++i) entries[i] = tallies_.get(left, i);
        return could_share(quotas_, entries, quotas_.groups() - group);
    }

    BigInt weight(std::size_t /*group*/, Packed /*from*/, Packed /*to*/, std::uint32_t family,
                  Binomials& /*binomials*/) const override {
        return families_[family].weight;
    }

    BigInt last_weight(Packed left, Binomials& /*binomials*/) const override {
        const auto family = family_with_.find(left);
        return family == family_with_.end() ? 0 : families_[family->second].heaviest;
    }

    bool fill(const std::vector<Stages::Step>& path, Chooser& chooser, Seats& seats) const {
        std::vector<Packed> drawn;
        drawn.reserve(path.size() + 1);
        Packed left = sorts_.full();
        Binomials binomials;
        for (const Stages::Step& step : path) {
            const std::vector<Packed>& line_ups = families_[step.label].line_ups;
            drawn.push_back(
                line_ups[chooser.pick_again(family_keys + step.label, [&](WeightLine& out) {
                    for (const Packed line_up : line_ups) out.add(weight_of(line_up, binomials));
                })]);
            if (!sorts_.fits(drawn.back(), left)) return false;
            left -= drawn.back();
        }
        const BigInt weight = weight_of(left, binomials);
        WeightLine keep_or_reject;
        keep_or_reject.add(weight);
        keep_or_reject.add(last_weight(margins_of(left), binomials) - weight);
        if (chooser.pick(keep_or_reject) == 1) return false;

        drawn.push_back(left);
        for (std::size_t i = 0; i < seats.size(); ++i) {
            seats[i] = sorts_.get(drawn[i / sorts_.fields()], i % sorts_.fields());
        }
        return true;
    }

private:
    /// The line-ups that have the same margins.
    struct Family {
        Packed margins = 0;
        std::vector<Packed> line_ups{};
        BigInt weight = 0;
        BigInt heaviest = 0;
    };

    static constexpr std::uint64_t family_keys = std::uint64_t{1} << 32U;

    const std::vector<std::uint32_t>& families_of(std::size_t group) const {
        return of_size_.at(quotas_.sizes[group]);
    }

    Packed margins_of(Packed line_up) const {
        Packed margins = 0;
        for (std::size_t sort = 0; sort < sorts_.fields(); ++sort) {
            const std::uint32_t count = sorts_.get(line_up, sort);
            for (const Sort::Portion share : quotas_.sorts[sort].shares) {
                margins += tallies_.one(share.quota) * count;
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

    Quotas quotas_;
    Packing sorts_;
    Packing tallies_;
    std::vector<Family> families_;
    std::unordered_map<Packed, std::uint32_t, HashPacked> family_with_;  // by margins
    std::map<std::uint32_t, std::vector<std::uint32_t>> of_size_;        // families
};

/// A total weight of tables, as the number of results that would weigh as much.
BigInt as_results(BigInt weight, const Quotas& quotas) {
    BigInt each = 1;
    for (const std::uint32_t size : quotas.sizes) each *= factorial(size);
    for (const Sort& sort : quotas.sorts) {
        const auto entries = static_cast<unsigned>(sort.blocks.size());
        weight *= factorial(entries);
        each *= pow(BigInt(entries), entries);
    }
    return weight / each;
}

}  // namespace

std::optional<Proposal> split_by_margins(const Quotas& quotas) {
    std::vector<std::uint32_t> values;
    std::vector<std::uint32_t> entries = {quotas.entries()};
    for (const std::vector<std::uint32_t>& column : quotas.columns) {
        for (const std::uint32_t value : column) {
            values.push_back(value);
            entries.push_back(static_cast<std::uint32_t>(quotas.all[value].entries.size()));
        }
    }
    std::optional<Packing> tallies = Packing::of(entries);
    if (!tallies) return std::nullopt;
    const Quotas relaxed = quotas.relaxed(values);
    const std::optional<LineUps> line_ups = LineUps::list(relaxed);
    if (!line_ups) return std::nullopt;
    const auto plan = std::make_shared<MarginPlan>(relaxed, *line_ups, std::move(*tallies));
    plan->weigh_families();
    std::optional<Stages> counts = Stages::count(*plan, quotas.entries());
    if (!counts) return std::nullopt;

    Proposal proposal{"groups-margins-reject", as_results(counts->total(), relaxed)};
    DrawSeats draw_seats = [plan, stages = std::move(*counts)](Chooser& chooser, Seats& seats) {
        return plan->fill(stages.draw(chooser), chooser, seats);
    };
    return with_dealing(std::move(proposal), std::move(draw_seats), relaxed, quotas);
}

}  // namespace coinwise::draw
