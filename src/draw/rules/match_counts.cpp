// The two ways of counting the matches that rules allow.
#include <algorithm>
#include <bit>
#include <utility>
#include "draw/rules/matches.hpp"

namespace coinwise::draw {

// Any rules on a few entries: count the ways to finish from each set of receivers still free.

namespace {

/// The givers take their turns in list order or, in one circle, from entry 0 round to entry 0.
class SubsetCounts {
public:
    explicit SubsetCounts(const Bars& bars)
        : entries_(bars.entries()), circle_(bars.one_circle()), receivers_(entries_) {
        for (std::uint32_t giver = 0; giver < entries_; ++giver) {
            for (std::uint32_t receiver = 0; receiver < entries_; ++receiver) {
                if (bars.allow(giver, receiver)) receivers_[giver] |= 1U << receiver;
            }
        }
        ways_.resize(circle_ ? (entries_ - 1) * ((std::size_t{1} << entries_) / 4) : everyone());
        for (std::uint32_t free = 0; free < everyone(); free += circle_ ? 2 : 1) {
            if (!circle_) ways_[free] = free == 0 ? 1 : count(free, next_in_list(free));
            for (std::uint32_t giver = 1; circle_ && giver < entries_; ++giver) {
                if ((free >> giver & 1U) != 0) continue;
                ways_[place(free, giver)] = free == 0 ? receivers_[giver] & 1U : count(free, giver);
            }
        }
    }

    std::uint64_t total() const { return count(free_at_first(), 0); }

    bool operator()(Chooser& chooser, Assignment& receiver_of) const {
        std::uint32_t giver = 0;
        for (std::uint32_t free = free_at_first(); free != 0;) {
            const auto weigh = [&](WeightLine& options) {
                for (std::uint32_t receiver = 0; receiver < entries_; ++receiver) {
                    const bool open = ((free & receivers_[giver]) >> receiver & 1U) != 0;
                    options.add(open ? ways_after(free, receiver) : 0);
                }
            };
            const auto receiver =
                static_cast<std::uint32_t>(chooser.pick_again(free * entries_ + giver, weigh));
            receiver_of[giver] = receiver;
            free ^= 1U << receiver;
            giver = circle_ ? receiver : giver + 1;
        }
        if (circle_) receiver_of[giver] = 0;
        return true;
    }

private:
    std::uint32_t everyone() const { return (1U << entries_) - 1; }
    std::uint32_t free_at_first() const { return circle_ ? everyone() - 1 : everyone(); }
    std::uint32_t next_in_list(std::uint32_t free) const { return entries_ - std::popcount(free); }

    /// In a circle neither entry 0 nor the giver is free, so the table leaves their bits out.
    std::size_t place(std::uint32_t free, std::uint32_t giver) const {
        if (!circle_) return free;
        const std::uint32_t below = free & ((1U << giver) - 1);
        return std::size_t{giver - 1} << (entries_ - 2) | (free - below) >> 2U | below >> 1U;
    }

    std::uint64_t ways_after(std::uint32_t free, std::uint32_t receiver) const {
        return ways_[place(free ^ 1U << receiver, receiver)];
    }

    std::uint64_t count(std::uint32_t free, std::uint32_t giver) const {
        std::uint64_t ways = 0;
        for (std::uint32_t open = free & receivers_[giver]; open != 0; open &= open - 1) {
            ways += ways_after(free, std::countr_zero(open));
        }
        return ways;
    }

    std::uint32_t entries_;
    bool circle_;
    std::vector<std::uint32_t> receivers_;  // those allowed, as bits, by giver
    std::vector<std::uint64_t> ways_;
};

}  // namespace

Proposal match_by_subsets(const Bars& bars) {
    SubsetCounts counts(bars);
    return {"match-subsets", counts.total(), true, true, std::move(counts)};
}

// Matches in which nobody gives within their household, a household at a time.
//
// After some households, j of their members wait to give and j to receive. Those may not give to
// each other, so they are like one more household. The ways to finish are then the integral,
// against e^-x, of the product of the households' rook polynomials, which are Laguerre's (Even and
// Gillis, 1976). Their recurrence L(s + 1) = (x - 2s - 1) L(s) - s^2 L(s - 1) gives the whole table
// with no product of two long numbers.

namespace {

/// By the number who wait. It is 0 beyond the end.
using WaysToFinish = std::vector<BigInt>;

WaysToFinish before_household(WaysToFinish ways, std::size_t members) {
    const std::size_t length = ways.size() + members;
    ways.resize(length + 1);
    WaysToFinish earlier(length + 1);
    for (std::size_t s = 0; s < members; ++s) {
        for (std::size_t j = 0; j < length; ++j) {
            // x L(j) = L(j + 1) + (2j + 1) L(j) + j^2 L(j - 1)
            const std::int64_t own =
                2 * (static_cast<std::int64_t>(j) - static_cast<std::int64_t>(s));
            BigInt next = ways[j + 1] + ways[j] * own - earlier[j] * (s * s);
            if (j > 0) next += ways[j - 1] * (j * j);
            earlier[j] = std::move(next);
        }
        std::swap(ways, earlier);
    }
    ways.pop_back();
    return ways;
}

/// For each a, the ways for a of `members` to pair off with as many of `waiting`.
std::vector<BigInt> pairings(std::size_t members, std::size_t waiting) {
    std::vector<BigInt> ways = {1};
    for (std::size_t a = 0; a < std::min(members, waiting); ++a) {
        ways.push_back(ways.back() * ((members - a) * (waiting - a)) / (a + 1));
    }
    return ways;
}

/// Calls pair(member, partner) for `count` members, whose partners stop waiting. Gives the others.
template <class Pair>
EntrySet pair_off(EntrySet members, std::size_t count, EntrySet& waiting, Chooser& chooser,
                  Pair pair) {
    std::vector<std::uint64_t> places;
    take_some(members, count, chooser, places, [&](std::uint32_t member) {
        std::uint32_t& partner = waiting[chooser.below(waiting.size())];
        pair(member, partner);
        partner = waiting.back();
        waiting.pop_back();
    });
    return members;
}

class HouseholdCounts {
public:
    HouseholdCounts(Bars bars, std::vector<EntrySet> households)
        : bars_(std::move(bars)), households_(std::move(households)), after_(households_.size()) {
        WaysToFinish ways = {1};
        std::size_t placed = bars_.entries();
        for (std::size_t i = households_.size(); i-- > 0;) {
            ways.resize(std::min(ways.size(), placed + 1));  // no more than that can wait
            after_[i] = ways;
            ways = before_household(std::move(ways), households_[i].size());
            placed -= households_[i].size();
        }
        total_ = ways[0];
    }

    const BigInt& total() const { return total_; }

    bool operator()(Chooser& chooser, Assignment& receiver_of) const {
        EntrySet givers;
        EntrySet receivers;
        for (std::size_t i = 0; i < households_.size(); ++i) {
            const EntrySet& members = households_[i];
            const std::size_t waiting = givers.size();
            const std::size_t option = chooser.pick_again(
                i * bars_.entries() + waiting, [&](WeightLine& out) { weigh(i, waiting, out); });
            const std::size_t counts = std::min(members.size(), waiting) + 1;
            const EntrySet new_givers =
                pair_off(members, option / counts, receivers, chooser,
                         [&](std::uint32_t own, std::uint32_t other) { receiver_of[own] = other; });
            const EntrySet new_receivers =
                pair_off(members, option % counts, givers, chooser,
                         [&](std::uint32_t own, std::uint32_t other) { receiver_of[other] = own; });
            givers.insert(givers.end(), new_givers.begin(), new_givers.end());
            receivers.insert(receivers.end(), new_receivers.begin(), new_receivers.end());
        }
        return keeps_other_rules(receiver_of);
    }

private:
    /// By how many members give to those who wait, and then by how many receive from them.
    void weigh(std::size_t household, std::size_t waiting, WeightLine& options) const {
        const std::size_t members = households_[household].size();
        const std::vector<BigInt> ways = pairings(members, waiting);
        const WaysToFinish& after = after_[household];
        for (std::size_t a = 0; a < ways.size(); ++a) {
            for (std::size_t b = 0; b < ways.size(); ++b) {
                const std::size_t left = waiting + members - a - b;
                options.add(left < after.size() ? ways[a] * ways[b] * after[left] : 0);
            }
        }
    }

    bool keeps_other_rules(const Assignment& receiver_of) const {
        std::uint32_t giver = 0;
        for (std::size_t gifts = 1; gifts <= receiver_of.size(); ++gifts) {
            if (!bars_.allow(giver, receiver_of[giver])) return false;
            giver = bars_.one_circle() ? receiver_of[giver] : giver + 1;
            if (giver == 0) return gifts == receiver_of.size();
        }
        return true;
    }

    Bars bars_;
    std::vector<EntrySet> households_;
    std::vector<WaysToFinish> after_;  // by household
    BigInt total_;
};

}  // namespace

Proposal match_by_households(const Bars& bars, std::vector<EntrySet> households) {
    const bool counted = !bars.one_circle() && bars.amount_to(households);
    HouseholdCounts counts(bars, std::move(households));
    return {counted ? "match-households" : "match-households-reject", counts.total(), true, counted,
            std::move(counts)};
}

}  // namespace coinwise::draw
