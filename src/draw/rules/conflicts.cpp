// Proofs that nothing keeps some rules.
#include <algorithm>
#include <utility>
#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::draw {

// Hall's theorem settles whether there is a match. One circle needs a search as well.

namespace {

constexpr std::uint32_t most_graphed_entries = 2'000;
constexpr std::uint64_t most_circle_steps = 3'000'000;

/// For each entry, those that it may give to, or else those that it may receive from.
using GiftGraph = std::vector<EntrySet>;

GiftGraph gift_graph(const Bars& bars, bool backwards) {
    GiftGraph graph(bars.entries());
    for (std::uint32_t a = 0; a < bars.entries(); ++a) {
        for (std::uint32_t b = 0; b < bars.entries(); ++b) {
            if (backwards ? bars.allow(b, a) : bars.allow(a, b)) graph[a].push_back(b);
        }
    }
    return graph;
}

/// Entries that have too few partners between them. None if everyone can have one.
EntrySet crowded_entries(const GiftGraph& graph) {
    std::vector<std::uint32_t> owner(graph.size(), nobody);
    std::vector<std::uint32_t> partner(graph.size(), nobody);
    for (std::uint32_t entry = 0; entry < graph.size(); ++entry) {
        std::vector<std::uint32_t> reached_from(graph.size(), nobody);
        std::vector<std::uint32_t> queue = {entry};
        std::uint32_t free = nobody;
        for (std::size_t i = 0; i < queue.size() && free == nobody; ++i) {
            for (const std::uint32_t other : graph[queue[i]]) {
                if (reached_from[other] != nobody) continue;
                reached_from[other] = queue[i];
                if (owner[other] == nobody) {
                    free = other;
                    break;
                }
                queue.push_back(owner[other]);
            }
        }
        if (free == nobody) return as_set(queue);
        while (free != nobody) {
            owner[free] = reached_from[free];
            free = std::exchange(partner[owner[free]], free);
        }
    }
    return {};
}

/// The smaller side of a divide that no gift crosses from entry 0's side. None if there is none.
EntrySet cut_off_entries(const GiftGraph& graph) {
    std::vector<bool> reached(graph.size());
    std::vector<std::uint32_t> queue = {0};
    reached[0] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const std::uint32_t other : graph[queue[i]]) {
            if (!reached[other]) queue.push_back(other);
            reached[other] = true;
        }
    }
    EntrySet side = all_entries(graph.size());
    const bool fewer_reached = 2 * queue.size() <= graph.size();
    std::erase_if(side, [&](std::uint32_t entry) { return reached[entry] != fewer_reached; });
    return side;
}

class CircleSearch {
public:
    /// Receivers with few possible givers are tried first.
    CircleSearch(GiftGraph receivers, const GiftGraph& givers)
        : receivers_(std::move(receivers)), visited_(givers.size()) {
        const auto harder = [&](std::uint32_t a, std::uint32_t b) {
            return givers[a].size() < givers[b].size();
        };
        for (EntrySet& each : receivers_) std::stable_sort(each.begin(), each.end(), harder);
        const EntrySet entries = all_entries(givers.size());
        first_ = *std::min_element(entries.begin(), entries.end(), harder);
    }

    Feasibility run() {
        if (closes(first_, 1)) return Feasibility::possible;
        return steps_ > most_circle_steps ? Feasibility::open : Feasibility::impossible;
    }

private:
    bool closes(std::uint32_t giver, std::size_t length) {
        visited_[giver] = true;
        for (const std::uint32_t receiver : receivers_[giver]) {
            if (++steps_ > most_circle_steps) break;
            if (length == visited_.size() && receiver == first_) return true;
            if (!visited_[receiver] && closes(receiver, length + 1)) return true;
        }
        visited_[giver] = false;
        return false;
    }

    GiftGraph receivers_;
    std::vector<bool> visited_;
    std::uint32_t first_ = 0;
    std::uint64_t steps_ = 0;
};

}  // namespace

Prospect prospect_of(const Bars& bars) {
    EntrySet largest = bars.households().front();
    if (2 * largest.size() > bars.entries()) return {Feasibility::impossible, std::move(largest)};
    if (bars.entries() > most_graphed_entries) return {};

    GiftGraph receivers = gift_graph(bars, false);
    const GiftGraph givers = gift_graph(bars, true);
    if (EntrySet crowded = crowded_entries(receivers); !crowded.empty()) {
        EntrySet others = crowded_entries(givers);
        return {Feasibility::impossible,
                std::move(others.size() < crowded.size() ? others : crowded)};
    }
    if (!bars.one_circle()) return {Feasibility::possible};
    EntrySet cut_off = cut_off_entries(receivers);
    if (cut_off.empty()) cut_off = cut_off_entries(givers);
    if (!cut_off.empty()) return {Feasibility::impossible, std::move(cut_off)};
    return {CircleSearch(std::move(receivers), givers).run()};
}

// Counting shows the plain conflicts among groups' rules, and a bounded search shows others.

namespace {

constexpr std::uint64_t most_seating_steps = 500'000;
constexpr std::size_t most_seating_cells = 1'000'000;  // groups times quotas
constexpr std::size_t most_seated_blocks = 1'000;      // each is a level of recursion

/// Seats one block after another. Those with the most rules go first, so that a conflict among a
/// few shows before the many free entries are tried in every way.
class SeatingSearch {
public:
    explicit SeatingSearch(const Quotas& quotas)
        : quotas_(quotas), held_(quotas.groups() * quotas.all.size()) {
        for (const Quota& quota : quotas.all) {
            spare_.push_back(quota.entries.size() - std::size_t{quota.fewest} * quotas.groups());
        }
        for (const Sort& sort : quotas.sorts) {
            order_.insert(order_.end(), sort.blocks.size(), &sort);
        }
        const auto burden = [](const Sort* sort) {
            std::size_t sum = 0;
            for (const Sort::Portion share : sort->shares) sum += share.entries;
            return sum;
        };
        std::stable_sort(order_.begin(), order_.end(),
                         [&](const Sort* a, const Sort* b) { return burden(a) > burden(b); });
    }

    Feasibility run() {
        if (seats_from(0, 0)) return Feasibility::possible;
        return steps_ > most_seating_steps ? Feasibility::open : Feasibility::impossible;
    }

private:
    /// Blocks of one sort take their groups in ascending order, and of empty groups of one size
    /// only the first is tried. The first result in dictionary order does both.
    bool seats_from(std::size_t next, std::uint32_t last_group) {
        if (next == order_.size()) return true;
        const Sort& sort = *order_[next];
        const bool same_sort = next > 0 && order_[next - 1] == &sort;
        for (std::uint32_t group = same_sort ? last_group : 0; group < quotas_.groups(); ++group) {
            if (++steps_ > most_seating_steps) return false;
            const bool twin = group > 0 && held(group - 1, 0) == 0 &&
                              quotas_.sizes[group - 1] == quotas_.sizes[group];
            if (twin || !fits(sort, group)) continue;
            for (const Sort::Portion share : sort.shares) {
                spare_[share.quota] -= beyond_fewest(share, group);
                held(group, share.quota) += share.entries;
            }
            if (seats_from(next + 1, group)) return true;
            for (const Sort::Portion share : sort.shares) {
                held(group, share.quota) -= share.entries;
                spare_[share.quota] += beyond_fewest(share, group);
            }
        }
        return false;
    }

    bool fits(const Sort& sort, std::uint32_t group) {
        return all_of(sort.shares, [&](Sort::Portion share) {
            const std::uint32_t most =
                share.quota == 0 ? quotas_.sizes[group] : quotas_.all[share.quota].most;
            return held(group, share.quota) + share.entries <= most &&
                   beyond_fewest(share, group) <= spare_[share.quota];
        });
    }

    std::uint32_t beyond_fewest(Sort::Portion share, std::uint32_t group) {
        const std::uint32_t before = held(group, share.quota);
        const std::uint32_t fewest = quotas_.all[share.quota].fewest;
        return std::max(before + share.entries, fewest) - std::max(before, fewest);
    }

    std::uint32_t& held(std::uint32_t group, std::uint32_t quota) {
        return held_[group * quotas_.all.size() + quota];
    }

    const Quotas& quotas_;
    std::vector<const Sort*> order_;  // one for each block
    std::vector<std::uint32_t> held_;
    std::vector<std::size_t> spare_;  // by quota: entries left once every group has its fewest
    std::uint64_t steps_ = 0;
};

/// Whether the rules keep so many from those blocks that the others cannot fill a group.
bool lacks_company(const Sort& sort, const Quotas& quotas) {
    std::vector<bool> is_barred(quotas.entries());
    for (const Sort::Portion share : sort.shares) {
        if (quotas.all[share.quota].most > 1) continue;
        for (const std::uint32_t entry : quotas.all[share.quota].entries) is_barred[entry] = true;
    }
    for (const std::uint32_t own : quotas.blocks[sort.blocks.front()]) is_barred[own] = false;
    return std::cmp_less(std::count(is_barred.begin(), is_barred.end(), false),
                         quotas.sizes.back());
}

}  // namespace

Prospect prospect_of(const Quotas& quotas) {
    for (const Quota& quota : quotas.all) {
        if (quota.entries.size() > std::size_t{quota.most} * quotas.groups()) {
            return {Feasibility::impossible, quota.entries};
        }
    }
    for (const Sort& sort : quotas.sorts) {
        for (const Sort::Portion share : sort.shares) {
            if (share.entries > quotas.all[share.quota].most) {
                return {Feasibility::impossible, quotas.blocks[sort.blocks.front()]};
            }
        }
    }
    if (quotas.blocks.size() > most_seated_blocks ||
        quotas.groups() * quotas.all.size() > most_seating_cells) {
        return {};
    }
    for (const Sort& sort : quotas.sorts) {
        if (lacks_company(sort, quotas)) {
            return {Feasibility::impossible, quotas.blocks[sort.blocks.front()]};
        }
    }
    return {SeatingSearch(quotas).run()};
}

}  // namespace coinwise::draw
