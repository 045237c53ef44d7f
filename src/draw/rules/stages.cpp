#include "draw/rules/stages.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace coinwise::draw {
namespace {

constexpr std::uint32_t dead_end = std::numeric_limits<std::uint32_t>::max();

// These are part of the methods' definition. More entries make longer numbers, so they are allowed
// fewer moves. Any rules on 16 entries stay within both.
constexpr std::uint64_t most_moves_for(std::uint32_t entries) {
    return (std::uint64_t{1} << 28U) / std::max(entries, 64U);
}
constexpr std::uint64_t looks_per_move = 16;

/// The place of each state of a stage. Millions are looked up, so they lie in one flat table.
class StatePlaces {
public:
    /// A new state's is what place_it() gives.
    template <class Place>
    std::uint32_t of(Packed state, Place place_it) {
        if (2 * filled_ == slots_.size()) {
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
                if (old.is_filled) slot_for(old.state) = old;
            }
        }
        Slot& slot = slot_for(state);
        if (!slot.is_filled) {
            slot = {state, place_it(), true};
            ++filled_;
        }
        return slot.place;
    }

private:
    struct Slot {
        Packed state = 0;
        std::uint32_t place = 0;
        bool is_filled = false;
    };

    Slot& slot_for(Packed state) {
        for (std::size_t i = HashPacked()(state);; ++i) {
            Slot& slot = slots_[i & (slots_.size() - 1)];
            if (!slot.is_filled || slot.state == state) return slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::size_t filled_ = 0;
};

class Stages {
public:
    explicit Stages(std::shared_ptr<const StagePlan> plan) : plan_(std::move(plan)) {}

    /// Finds the states and the moves. False if there are too many.
    bool explore(std::uint64_t most_moves) {
        std::uint64_t offered = 0;
        std::uint64_t looks = 0;
        for (std::size_t stage = 0; stage < plan_->stages(); ++stage) {
            const std::size_t end = states_.size();
            looks += std::uint64_t{end - last_stage_} * plan_->looks(stage);
            if (looks > most_moves * looks_per_move) return false;

            StatePlaces places;
            const StagePlan::Offer offer = [&](Packed to, std::uint32_t label) {
                ++offered;
                const std::uint32_t place = places.of(to, [&] {
                    if (!plan_->viable(stage + 1, to)) return dead_end;
                    states_.push_back(to);
                    return static_cast<std::uint32_t>(states_.size() - 1);
                });
                if (place != dead_end) moves_.push_back({place, label});
            };
            for (std::size_t from = std::exchange(last_stage_, end); from < end; ++from) {
                plan_->offer_moves(stage, states_[from], most_moves - offered, offer);
                if (offered > most_moves) return false;
                first_move_.push_back(moves_.size());
            }
        }
        return true;
    }

    /// Sums, over all paths, the product of their weights. Gives the results that they stand for.
    BigInt count() {
        Binomials binomials;
        ways_.resize(states_.size());
        for (std::size_t end = last_stage_; end < states_.size(); ++end) {
            ways_[end] = plan_->last_weight(states_[end], binomials);
        }
        for (std::size_t from = last_stage_; from-- > 0;) {
            for_each_move(from, binomials, [&](const BigInt& ways) { ways_[from] += ways; });
        }
        return plan_->as_results(ways_[0]);
    }

    /// The plan's seats for a path, which has a chance in proportion to that product.
    bool draw(Chooser& chooser, Seats& seats) const {
        std::vector<Step> path(plan_->stages() + 1, {states_[0]});
        for (std::size_t stage = 1, from = 0; stage < path.size(); ++stage) {
            const std::size_t option = chooser.pick_again(from, [&](WeightLine& options) {
                Binomials binomials;
                for_each_move(from, binomials, [&](const BigInt& ways) { options.add(ways); });
            });
            const Move move = moves_[first_move_[from] + option];
            path[stage] = {states_[move.to], move.label};
            from = move.to;
        }
        return plan_->fill(path, chooser, seats);
    }

private:
    struct Move {
        std::uint32_t to = 0;
        std::uint32_t label = 0;
    };

    /// Calls use(the ways to finish by it) for each move from that state.
    template <class Use>
    void for_each_move(std::size_t from, Binomials& binomials, Use use) const {
        for (std::size_t move = first_move_[from]; move < first_move_[from + 1]; ++move) {
            const auto [to, label] = moves_[move];
            const BigInt& after = ways_[to];
            use(after.is_zero()
                    ? 0
                    : after * plan_->weight(states_[from], states_[to], label, binomials));
        }
    }

    std::shared_ptr<const StagePlan> plan_;
    std::vector<Packed> states_ = {plan_->start()};  // stage after stage
    std::size_t last_stage_ = 0;                     // the place of its first state
    std::vector<Move> moves_;                        // state after state
    std::vector<std::size_t> first_move_ = {0};      // by state
    std::vector<BigInt> ways_;                       // by state
};

// From a table of seats to who sits where.
//
// Waiting for a block to come out together by luck would waste most tries. So each block goes
// first, to any group, and each member must then hit a free seat among as many as a group could
// ever have. That keeps a table in proportion to the ways to seat the block there, which is what
// makes every result equally likely.
class Dealer {
public:
    Dealer(Stages stages, const Quotas& relaxed, const Quotas& quotas)
        : stages_(std::move(stages)),
          groups_(quotas.groups()),
          bounds_(quotas.all),
          blocks_(relaxed.blocks),
          quotas_of_(quotas.entries()) {
        std::vector<std::uint32_t> sort_of(blocks_.size());
        for (std::uint32_t sort = 0; sort < relaxed.sorts.size(); ++sort) {
            dealt_.push_back(relaxed.sorts[sort].blocks);
            for (const std::uint32_t block : dealt_.back()) sort_of[block] = sort;
        }
        if (quotas.blocks.size() < blocks_.size()) plan_blocks(relaxed, quotas, sort_of);
        for (std::uint32_t quota = 0; quota < quotas.all.size(); ++quota) {
            due_ += bounds_[quota].fewest;
            for (const auto entry : bounds_[quota].entries) quotas_of_[entry].push_back(quota);
        }
    }

    /// The size of the whole proposal, from that of its tables.
    BigInt scaled(const BigInt& size) const { return size * choices_ / arrangements_; }

    bool operator()(Chooser& chooser, Assignment& group_of) const {
        Seats seats(groups_ * dealt_.size());
        std::vector<EntrySet> seated;
        return stages_.draw(chooser, seats) && seat_blocks(chooser, seats, seated) &&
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
        std::vector<std::uint32_t> held(bounds_.size());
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
                if (++held[quota] <= bounds_[quota].fewest) ++met;
                within = within && held[quota] <= bounds_[quota].most;
            }
        }
        for (const std::uint32_t entry : members) {
            for (const std::uint32_t quota : quotas_of_[entry]) held[quota] = 0;
        }
        return within && met == due_;
    }

    Stages stages_;
    std::uint32_t groups_;
    std::vector<Quota> bounds_;
    std::vector<EntrySet> blocks_;
    std::vector<std::vector<std::uint32_t>> dealt_;  // blocks, by sort
    std::vector<std::vector<Member>> seated_first_;
    BigInt choices_ = 1;       // in seating those
    BigInt arrangements_ = 1;  // of those among the seats of their sorts

    std::vector<std::vector<std::uint32_t>> quotas_of_;  // by entry
    std::size_t due_ = 0;                                // the sum of the fewest
};

}  // namespace

std::optional<Proposal> by_stages(Proposal proposal, std::shared_ptr<const StagePlan> plan,
                                  const Quotas& relaxed, const Quotas& quotas) {
    Stages stages(std::move(plan));
    if (!stages.explore(most_moves_for(quotas.entries()))) return std::nullopt;
    const BigInt size = stages.count();
    Dealer dealer(std::move(stages), relaxed, quotas);
    proposal.size = dealer.scaled(size);
    proposal.attempt = std::move(dealer);
    return proposal;
}

}  // namespace coinwise::draw
