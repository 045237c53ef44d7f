#include "draw/rules/splits.hpp"
#include <algorithm>
#include <map>
#include <utility>

namespace coinwise::draw {
namespace {

/// Together lines that share an entry make one block.
std::vector<EntrySet> blocks_of(std::size_t entries, const Rules& rules) {
    std::vector<std::uint32_t> earlier = all_entries(entries);  // in the same block, or itself
    const auto first_of = [&](std::uint32_t entry) {
        while (earlier[entry] != entry) entry = earlier[entry] = earlier[earlier[entry]];
        return entry;
    };
    for (const Rule& rule : rules) {
        if (rule.kind != RuleKind::together) continue;
        for (const std::uint32_t entry : rule.entries) {
            const std::uint32_t a = first_of(entry);
            const std::uint32_t b = first_of(rule.entries[0]);
            earlier[std::max(a, b)] = std::min(a, b);
        }
    }
    std::vector<EntrySet> blocks(entries);
    for (std::uint32_t entry = 0; entry < entries; ++entry) {
        blocks[first_of(entry)].push_back(entry);
    }
    std::erase(blocks, EntrySet());
    return blocks;
}

}  // namespace

Quotas::Quotas(const std::vector<std::uint64_t>& group_sizes, const Rules& rules)
    : sizes(group_sizes.begin(), group_sizes.end()) {
    const auto [smallest, largest] = std::minmax_element(sizes.begin(), sizes.end());
    all.push_back({all_entries(std::accumulate(sizes.begin(), sizes.end(), std::size_t{0})),
                   *smallest, *largest});
    for (const Rule& rule : rules) {
        if (rule.kind == RuleKind::together) continue;
        const bool spread = rule.kind == RuleKind::spread_by;
        std::vector<std::uint32_t>& places = spread ? columns.emplace_back() : lines;
        for (EntrySet& set : sets_of(rule)) {
            const auto size = static_cast<std::uint32_t>(set.size());
            places.push_back(static_cast<std::uint32_t>(all.size()));
            const std::uint32_t most = spread ? (size + groups() - 1) / groups() : 1;
            all.push_back({std::move(set), std::min(size / groups(), most), most});
        }
    }
    blocks = blocks_of(entries(), rules);
    find_sorts();
}

Quotas Quotas::relaxed(const std::vector<std::uint32_t>& kept) const {
    Quotas fewer;
    fewer.sizes = sizes;
    fewer.all = {all[0]};
    for (const std::uint32_t quota : kept) fewer.all.push_back(all[quota]);
    fewer.blocks = blocks_of(entries(), {});
    fewer.find_sorts();
    return fewer;
}

void Quotas::find_sorts() {
    std::vector<std::uint32_t> block_of(entries());
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        for (const std::uint32_t entry : blocks[block]) block_of[entry] = block;
    }
    std::vector<std::vector<std::uint32_t>> quotas_of(blocks.size());  // once for each entry
    for (std::uint32_t quota = 0; quota < all.size(); ++quota) {
        for (const std::uint32_t entry : all[quota].entries) {
            quotas_of[block_of[entry]].push_back(quota);
        }
    }
    std::map<std::vector<std::uint32_t>, std::size_t> sort_with;
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        const auto [place, added] = sort_with.try_emplace(quotas_of[block], sorts.size());
        if (added) {
            std::vector<Sort::Portion>& shares = sorts.emplace_back().shares;
            for (const std::uint32_t quota : quotas_of[block]) {
                if (shares.empty() || shares.back().quota != quota) shares.push_back({quota, 0});
                ++shares.back().entries;
            }
        }
        sorts[place->second].blocks.push_back(block);
    }
}

namespace {

/// The apart lines that share no entry with an earlier one of these.
std::vector<std::uint32_t> separate_lines(const Quotas& quotas) {
    std::vector<std::uint32_t> lines;
    std::vector<bool> named(quotas.entries());
    for (const std::uint32_t line : quotas.lines) {
        const EntrySet& entries = quotas.all[line].entries;
        if (std::any_of(entries.begin(), entries.end(), [&](auto entry) { return named[entry]; })) {
            continue;
        }
        for (const std::uint32_t entry : entries) named[entry] = true;
        lines.push_back(line);
    }
    return lines;
}

}  // namespace

Proposal propose_split(const Quotas& quotas) {
    if (auto counted = split_by_line_ups(quotas)) return std::move(*counted);

    std::vector<std::vector<std::uint32_t>> columns = quotas.columns;
    columns.push_back(separate_lines(quotas));
    Proposal best = split_by_column(quotas, {}).value();
    const auto consider = [&](std::optional<Proposal> other) {
        if (other && (other->counted || other->size < best.size)) best = std::move(*other);
    };
    for (const std::vector<std::uint32_t>& column : columns) {
        if (!column.empty()) consider(split_by_column(quotas, column));
    }
    if (!best.counted && !quotas.columns.empty()) consider(split_by_margins(quotas));
    return best;
}

// From a table of seats to who sits where.
//
// Waiting for a block to come out together by luck would waste most tries. So each block goes
// first, to any group, and each member must then hit a free seat among as many as a group could
// ever have. That keeps a table in proportion to the ways to seat the block there, which is what
// makes every result equally likely.

namespace {

class Dealer {
public:
    Dealer(DrawSeats draw_seats, const Quotas& relaxed, const Quotas& quotas)
        : draw_seats_(std::move(draw_seats)),
          groups_(quotas.groups()),
          blocks_(relaxed.blocks),
          quotas_of_(quotas.entries()) {
        std::vector<std::uint32_t> sort_of(blocks_.size());
        for (std::uint32_t sort = 0; sort < relaxed.sorts.size(); ++sort) {
            dealt_.push_back(relaxed.sorts[sort].blocks);
            for (const std::uint32_t block : dealt_.back()) sort_of[block] = sort;
        }
        if (quotas.blocks.size() < blocks_.size()) plan_blocks(relaxed, quotas, sort_of);
        for (std::uint32_t quota = 0; quota < quotas.all.size(); ++quota) {
            const Quota& bounds = quotas.all[quota];
            fewest_.push_back(bounds.fewest);
            most_.push_back(bounds.most);
            due_ += bounds.fewest;
            for (const std::uint32_t entry : bounds.entries) quotas_of_[entry].push_back(quota);
        }
    }

    /// The size of the whole proposal, from that of its tables.
    BigInt scaled(const BigInt& size) const { return size * choices_ / arrangements_; }

    bool operator()(Chooser& chooser, Assignment& group_of) const {
        Seats seats(groups_ * dealt_.size());
        std::vector<EntrySet> seated;
        return draw_seats_(chooser, seats) && seat_blocks(chooser, seats, seated) &&
               deal(chooser, seats, seated, group_of);
    }

private:
    struct Member {
        std::uint32_t entry = 0;
        std::uint32_t sort = 0;
        std::uint32_t most_seats = 0;
    };

    /// The blocks of `relaxed` are single entries here.
    void plan_blocks(const Quotas& relaxed, const Quotas& quotas,
                     const std::vector<std::uint32_t>& sort_of) {
        for (const EntrySet& block : quotas.blocks) {
            if (block.size() == 1) continue;
            std::vector<Member>& members = seated_first_.emplace_back();
            std::map<std::uint32_t, std::uint32_t> earlier;  // by sort
            choices_ *= groups_;
            for (const std::uint32_t entry : block) {
                const std::uint32_t sort = sort_of[entry];
                auto most = static_cast<std::uint32_t>(relaxed.sorts[sort].blocks.size());
                for (const Sort::Portion share : relaxed.sorts[sort].shares) {
                    most = std::min(most, relaxed.all[share.quota].most);
                }
                members.push_back({entry, sort, most - earlier[sort]++});
                choices_ *= members.back().most_seats;
                arrangements_ *= dealt_[sort].size();
                std::erase(dealt_[sort], entry);
            }
        }
    }

    bool seat_blocks(Chooser& chooser, Seats& seats, std::vector<EntrySet>& seated) const {
        seated.resize(groups_);
        for (const std::vector<Member>& members : seated_first_) {
            const std::size_t group = chooser.below(groups_);
            for (const Member& member : members) {
                std::uint32_t& free = seats[group * dealt_.size() + member.sort];
                if (chooser.below(member.most_seats) >= free) return false;
                --free;
                seated[group].push_back(member.entry);
            }
        }
        return true;
    }

    bool deal(Chooser& chooser, const Seats& seats, const std::vector<EntrySet>& seated,
              Assignment& group_of) const {
        std::vector<std::vector<std::uint32_t>> left = dealt_;
        std::vector<std::uint64_t> places;
        std::vector<std::uint32_t> held(most_.size());
        EntrySet members;
        for (std::uint32_t group = 0; group < groups_; ++group) {
            members = seated[group];
            for (std::size_t sort = 0; sort < left.size(); ++sort) {
                take_some(left[sort], seats[group * left.size() + sort], chooser, places,
                          [&](std::uint32_t block) {
                              for (const auto entry : blocks_[block]) members.push_back(entry);
                          });
            }
            if (!keeps_quotas(members, held)) return false;
            for (const std::uint32_t entry : members) group_of[entry] = group;
        }
        return true;
    }

    /// `held` is all 0 before and after.
    bool keeps_quotas(const EntrySet& members, std::vector<std::uint32_t>& held) const {
        std::size_t met = 0;
        bool within = true;
        for (const std::uint32_t entry : members) {
            for (const std::uint32_t quota : quotas_of_[entry]) {
                if (++held[quota] <= fewest_[quota]) ++met;
                within = within && held[quota] <= most_[quota];
            }
        }
        for (const std::uint32_t entry : members) {
            for (const std::uint32_t quota : quotas_of_[entry]) held[quota] = 0;
        }
        return within && met == due_;
    }

    DrawSeats draw_seats_;
    std::uint32_t groups_;
    std::vector<EntrySet> blocks_;
    std::vector<std::vector<std::uint32_t>> dealt_;  // blocks, by sort
    std::vector<std::vector<Member>> seated_first_;
    BigInt choices_ = 1;       // in seating those
    BigInt arrangements_ = 1;  // of those among the seats of their sorts

    std::vector<std::vector<std::uint32_t>> quotas_of_;  // by entry
    std::vector<std::uint32_t> fewest_;                  // by quota
    std::vector<std::uint32_t> most_;
    std::size_t due_ = 0;  // the sum of the fewest
};

}  // namespace

Proposal with_dealing(Proposal proposal, DrawSeats draw_seats, const Quotas& relaxed,
                      const Quotas& quotas) {
    Dealer dealer(std::move(draw_seats), relaxed, quotas);
    proposal.size = dealer.scaled(proposal.size);
    proposal.attempt = std::move(dealer);
    return proposal;
}

}  // namespace coinwise::draw
