// The method for rules under which no exact one finishes: shuffle exactly, mend by swaps, and stir
// by swaps that keep the rules.
//
// After the shuffle an entry is known only by its place in the row, and a rule only by the faults
// that it counts. So to rename entries in a way that leaves the rules as they are just turns each
// shuffle into another, as likely, whose result is renamed in the same way. That is why entries
// that the rules treat alike have exactly the same chances, whatever numbers steer the swaps.
//
// A try is never rejected, and its results are not all equally likely. It throws DrawStalled if it
// cannot mend the row, and there is no method if there are too many entries or rules.
#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/generator.hpp"
#include "base/text.hpp"
#include "coinwise/draw_event.hpp"
#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::draw {
namespace {

// These are part of the method's definition.
constexpr std::uint32_t steering_seeds = 1U << 30U;
constexpr std::uint64_t stirs_per_place = 300;

/// Gifts among the entries of a row. At first each gives to the next.
class Gifts {
public:
    Gifts(const Bars& bars, const EntrySet& row) : bars_(bars), givers_(row), receivers_(row) {
        std::rotate(receivers_.begin(), receivers_.begin() + 1, receivers_.end());
        for (std::uint32_t place = 0; place < places(); ++place) faults_ += barred(place, place);
    }

    std::uint32_t places() const { return bars_.entries(); }
    int faults() const { return faults_; }
    bool is_at_fault(std::uint32_t place) const { return barred(place, place) > 0; }

    /// Makes a swap at that place, unless it would add more than `leeway` faults.
    void try_swap(std::uint32_t a, Generator& steering, int leeway) {
        const std::uint32_t b = steering.below(places());
        if (bars_.one_circle()) return try_stretches({a, b, steering.below(places())}, leeway);
        if (allows(barred(a, b) + barred(b, a) - barred(a, a) - barred(b, b), leeway)) {
            std::swap(receivers_[a], receivers_[b]);
        }
    }

    void fill(Assignment& receiver_of) const {
        for (std::uint32_t i = 0; i < places(); ++i) receiver_of[givers_[i]] = receivers_[i];
    }

private:
    int barred(std::uint32_t giving, std::uint32_t receiving) const {
        return bars_.allow(givers_[giving], receivers_[receiving]) ? 0 : 1;
    }

    bool allows(int added, int leeway) {
        if (added <= leeway) faults_ += added;
        return added <= leeway;
    }

    /// To swap two receivers would break the circle, so two neighbouring stretches of it swap.
    void try_stretches(std::array<std::uint32_t, 3> cuts, int leeway) {
        std::sort(cuts.begin(), cuts.end());
        const auto [a, b, c] = cuts;
        const int before = barred(a, a) + barred(b, b) + barred(c, c);
        const int after = barred(a, b) + barred(c, a) + barred(b, c);
        if (a == b || b == c || !allows(after - before, leeway)) return;
        std::rotate(&givers_[a + 1], &givers_[b + 1], &givers_[c] + 1);
        std::rotate(&receivers_[a], &receivers_[b], &receivers_[c]);
    }

    const Bars& bars_;
    EntrySet givers_;
    EntrySet receivers_;
    int faults_ = 0;
};

/// Blocks in groups. A fault is an entry too many or too few for one quota in one group.
class Seating {
public:
    /// The row is dealt round the groups, and the first member of a block brings the others.
    Seating(const Quotas& quotas, const EntrySet& row)
        : quotas_(quotas),
          held_(quotas.groups() * quotas.all.size()),
          faults_in_(quotas.sizes.begin(), quotas.sizes.end()) {
        std::vector<Block> block_of(row.size());
        for (const Sort& sort : quotas.sorts) {
            for (const std::uint32_t block : sort.blocks) {
                const EntrySet& members = quotas.blocks[block];
                for (const std::uint32_t entry : members) block_of[entry] = {&members, &sort};
            }
        }
        for (int& faults : faults_in_) {
            for (std::size_t i = 1; i < quotas.all.size(); ++i) {
                faults += static_cast<int>(quotas.all[i].fewest);
            }
            faults_ += faults;
        }
        for (const std::uint32_t entry : row) {
            if (block_of[entry].sort == nullptr) continue;
            Block block = block_of[entry];
            for (const std::uint32_t member : *block.members) block_of[member] = {};
            block.group = places() % quotas.groups();
            count(blocks_.emplace_back(block), 1);
        }
    }

    std::uint32_t places() const { return static_cast<std::uint32_t>(blocks_.size()); }
    int faults() const { return faults_; }
    bool is_at_fault(std::uint32_t place) const { return faults_in_[blocks_[place].group] > 0; }

    /// Where blocks differ in size, the sizes of groups can be mended only if one may move alone.
    void try_swap(std::uint32_t place, Generator& steering, int leeway) {
        const std::uint32_t alone = places() < quotas_.entries() ? quotas_.groups() : 0;
        const std::uint32_t other = steering.below(places() + alone);
        const std::uint32_t from = blocks_[place].group;
        const std::uint32_t to = other < places() ? blocks_[other].group : other - places();
        const auto send = [&](std::uint32_t one_to, std::uint32_t other_to) {
            move(blocks_[place], one_to);
            if (other < places()) move(blocks_[other], other_to);
        };
        if (from == to) return;
        const int most = faults_ + leeway;
        send(to, from);
        if (faults_ > most) send(from, to);
    }

    void fill(Assignment& group_of) const {
        for (const Block& block : blocks_) {
            for (const std::uint32_t entry : *block.members) group_of[entry] = block.group;
        }
    }

private:
    struct Block {
        const EntrySet* members = nullptr;
        const Sort* sort = nullptr;
        std::uint32_t group = 0;
    };

    void move(Block& block, std::uint32_t group) {
        count(block, -1);
        block.group = group;
        count(block, 1);
    }

    void count(const Block& block, int sign) {
        int added = 0;
        for (const Sort::Portion share : block.sort->shares) {
            const Quota& quota = quotas_.all[share.quota];
            const std::uint32_t size = quotas_.sizes[block.group];
            const auto fewest = static_cast<int>(share.quota == 0 ? size : quota.fewest);
            const auto most = static_cast<int>(share.quota == 0 ? size : quota.most);
            std::int16_t& held = held_[block.group * quotas_.all.size() + share.quota];
            added -= std::max({fewest - held, held - most, 0});
            held = static_cast<std::int16_t>(held + sign * static_cast<int>(share.entries));
            added += std::max({fewest - held, held - most, 0});
        }
        faults_in_[block.group] += added;
        faults_ += added;
    }

    const Quotas& quotas_;
    std::vector<Block> blocks_;       // in the order of the row
    std::vector<std::int16_t> held_;  // by group and quota
    std::vector<int> faults_in_;      // by group
    int faults_ = 0;
};

/// Now and then a swap may add faults, so that no dead end holds it. That must be rarer in a longer
/// row, where the swap that undoes it takes longer to find.
template <class Board>
void mend(Board& board, Generator& steering) {
    const int rarity = static_cast<int>(std::bit_width(board.places()));
    for (std::uint64_t step = 0; board.faults() > 0; ++step) {
        if (step == limits::mending_steps) {
            throw DrawStalled("no result that keeps the rules was found in " + with_commas(step) +
                              " steps, and there may be none; drop or loosen a rule");
        }
        const std::uint32_t place = steering.below(board.places());
        if (!board.is_at_fault(place)) continue;
        const int leeway = std::countr_zero(steering.next()) / rarity;
        board.try_swap(place, steering, leeway);
    }
}

template <class Board, class Model>
Proposal by_swaps(std::string_view name, const Model& model, bool fits) {
    if (!fits) throw DrawStalled("the list and its rules are too long for swaps; split the list");
    const auto attempt = [model](Chooser& chooser, Assignment& result) {
        EntrySet row = all_entries(model.entries());
        for (std::size_t i = 0; i < row.size(); ++i) {
            std::swap(row[i], row[i + chooser.below(row.size() - i)]);
        }
        Generator steering(chooser.below(steering_seeds));
        Board board(model, row);
        mend(board, steering);
        for (std::uint64_t step = 0; step < stirs_per_place * board.places(); ++step) {
            board.try_swap(steering.below(board.places()), steering, 0);
        }
        board.fill(result);
        return true;
    };
    return {name, factorial(model.entries()) * steering_seeds, false, false, attempt};
}

}  // namespace

Proposal match_by_swaps(const Bars& bars) {
    return by_swaps<Gifts>(match_swaps_name, bars, bars.entries() <= limits::entries_under_rules);
}

Proposal split_by_swaps(const Quotas& quotas) {
    const std::uint64_t cells = std::uint64_t{quotas.groups()} * quotas.all.size();
    return by_swaps<Seating>(split_swaps_name, quotas, cells <= limits::swapping_cells);
}

}  // namespace coinwise::draw
