#include "draw/rules/matches.hpp"
#include <algorithm>
#include <optional>
#include <utility>

namespace coinwise::draw {

Bars::Bars(std::uint32_t entries, const Rules& rules)
    : sets_of_(entries),
      never_(entries),
      fixed_receiver_(entries, nobody),
      fixed_giver_(entries, nobody) {
    for (const Rule& rule : rules) {
        if (rule.kind == RuleKind::one_circle) {
            one_circle_ = true;
        } else if (rule.kind == RuleKind::never) {
            never_[rule.entries[0]].push_back(rule.entries[1]);
        } else if (rule.kind == RuleKind::always) {
            const std::uint32_t giver = rule.entries[0];
            const std::uint32_t receiver = rule.entries[1];
            if (fixed_receiver_[giver] == nobody) fixed_receiver_[giver] = receiver;
            if (fixed_giver_[receiver] == nobody) fixed_giver_[receiver] = giver;
            // Two such rules that clash leave the giver nobody to give to.
            if (fixed_receiver_[giver] != receiver || fixed_giver_[receiver] != giver) {
                never_[giver].push_back(fixed_receiver_[giver]);
            }
        } else {
            for (EntrySet& set : sets_of(rule)) sets_.push_back(std::move(set));
        }
    }
    for (EntrySet& receivers : never_) receivers = as_set(std::move(receivers));
    std::stable_sort(sets_.begin(), sets_.end(),
                     [](const EntrySet& a, const EntrySet& b) { return a.size() > b.size(); });
    for (std::uint32_t set = 0; set < sets_.size(); ++set) {
        for (const std::uint32_t entry : sets_[set]) sets_of_[entry].push_back(set);
    }
}

bool Bars::allow(std::uint32_t giver, std::uint32_t receiver) const {
    const auto has = [](const EntrySet& set, std::uint32_t member) {
        return std::binary_search(set.begin(), set.end(), member);
    };
    const bool is_free = fixed_receiver_[giver] == nobody && fixed_giver_[receiver] == nobody;
    return giver != receiver && (is_free || fixed_receiver_[giver] == receiver) &&
           !has(never_[giver], receiver) && !any_of(sets_of_[giver], [&](std::uint32_t set) {
               return has(sets_of_[receiver], set);
           });
}

std::vector<EntrySet> Bars::households() const {
    std::vector<EntrySet> households(sets_.size());
    for (std::uint32_t entry = 0; entry < entries(); ++entry) {
        if (sets_of_[entry].empty()) {
            households.push_back({entry});
        } else {
            households[sets_of_[entry].front()].push_back(entry);
        }
    }
    std::erase(households, EntrySet());
    return households;
}

bool Bars::amount_to(const std::vector<EntrySet>& households) const {
    std::vector<std::size_t> home(entries());
    for (std::size_t i = 0; i < households.size(); ++i) {
        for (const std::uint32_t entry : households[i]) home[entry] = i;
    }
    const auto live_with = [&](std::uint32_t entry, const EntrySet& others) {
        return all_of(others, [&](std::uint32_t other) { return home[other] == home[entry]; });
    };
    for (std::uint32_t giver = 0; giver < entries(); ++giver) {
        if (!live_with(giver, never_[giver]) || fixed_receiver_[giver] != nobody) return false;
    }
    return all_of(sets_, [&](const EntrySet& set) { return live_with(set.front(), set); });
}

namespace {

// These are part of the methods' definition.
constexpr std::uint32_t most_ranked_entries = 10'000;
constexpr std::uint64_t most_entries_in_households = 1'500;
constexpr std::uint64_t most_household_work = 500ULL * 500 * 500;  // households times entries^2

/// A run of gifts, from an entry that has no giver yet to one that has no receiver yet.
struct Chain {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// D(n - 1) from D(n), the number of ways for n to give with nobody giving to themselves.
BigInt fewer_derangements(const BigInt& derangements, std::size_t n) {
    return (n % 2 == 0 ? derangements - 1 : derangements + 1) / n;
}

// D(m) = (m - 1) (D(m - 1) + D(m - 2)): the last chain leads into another, and the two either go on
// as one chain or close into a circle.
void derange(BigInt ways, Chooser& chooser, Assignment& receiver_of) {
    auto chains = mapped(all_entries(receiver_of.size()),
                         [](std::uint32_t entry) { return Chain{entry, entry}; });
    while (!chains.empty()) {
        const Chain giving = chains.back();
        BigInt going_on = fewer_derangements(ways, chains.size());
        chains.pop_back();
        BigInt closing = fewer_derangements(going_on, chains.size());
        Chain& taking = chains[chooser.below(chains.size())];
        receiver_of[giving.last] = taking.first;

        WeightLine options;
        options.add(going_on);
        options.add(closing);
        if (chooser.pick(options) == 0) {
            taking.first = giving.first;
            ways = std::move(going_on);
        } else {
            receiver_of[taking.last] = giving.first;
            taking = chains.back();
            chains.pop_back();
            ways = std::move(closing);
        }
    }
}

Proposal match_freely(std::uint32_t entries) {
    BigInt ways = 1;
    for (std::uint32_t n = 1; n <= entries; ++n) ways = n % 2 == 0 ? ways * n + 1 : ways * n - 1;
    return {"match-free", ways, true, true, [ways](Chooser& chooser, Assignment& receiver_of) {
                derange(ways, chooser, receiver_of);
                return true;
            }};
}

/// What the fixed gifts leave to be joined up. Nothing if they break a rule by themselves.
std::optional<std::vector<Chain>> chains_of(const Bars& bars) {
    for (std::uint32_t giver = 0; giver < bars.entries(); ++giver) {
        const std::uint32_t receiver = bars.fixed_receiver(giver);
        if (receiver != nobody && !bars.allow(giver, receiver)) return std::nullopt;
    }
    std::vector<Chain> chains;
    std::uint32_t reached = 0;
    const auto follow = [&](std::uint32_t first) {
        Chain chain{first, first};
        for (++reached;
             bars.fixed_receiver(chain.last) != nobody && bars.fixed_receiver(chain.last) != first;
             ++reached) {
            chain.last = bars.fixed_receiver(chain.last);
        }
        chains.push_back(chain);
    };
    for (std::uint32_t entry = 0; entry < bars.entries(); ++entry) {
        if (bars.fixed_giver(entry) == nobody) follow(entry);
    }
    if (chains.empty()) follow(0);  // every gift is fixed
    if (bars.one_circle() && reached < bars.entries()) return std::nullopt;
    return chains;
}

}  // namespace

Proposal match_by_shuffling(const Bars& bars) {
    std::optional<std::vector<Chain>> found = chains_of(bars);
    if (!found) return {};
    const auto n = static_cast<std::uint32_t>(found->size());
    const bool circle = bars.one_circle();
    auto attempt = [bars, n, circle, chains = std::move(*found)](Chooser& chooser,
                                                                 Assignment& receiver_of) {
        const auto join = [&](std::uint32_t giving, std::uint32_t taking) {
            receiver_of[chains[giving].last] = chains[taking].first;
            return bars.allow(chains[giving].last, chains[taking].first);
        };
        EntrySet row = all_entries(n);
        for (std::uint32_t i = circle ? 1 : 0; i < n; ++i) {
            std::swap(row[i], row[i + chooser.below(n - i)]);
            if (!join(circle ? row[i - 1] : i, row[i])) return false;
        }
        for (std::uint32_t giver = 0; giver < bars.entries(); ++giver) {
            if (bars.fixed_receiver(giver) != nobody) {
                receiver_of[giver] = bars.fixed_receiver(giver);
            }
        }
        return !circle || join(row.back(), 0);
    };
    // Of a longer list the size serves only as a lower bound, and would be slow to work out.
    const std::uint32_t shuffled = std::min(circle ? n - 1 : n, most_ranked_entries);
    return {"match-shuffle-reject", factorial(shuffled), false, false, std::move(attempt)};
}

Proposal propose_match(const Bars& bars) {
    const std::uint64_t n = bars.entries();
    std::vector<EntrySet> households = bars.households();
    if (households.size() == n && n <= most_ranked_entries && bars.amount_to(households)) {
        if (!bars.one_circle()) return match_freely(bars.entries());
        Proposal circles = match_by_shuffling(bars);
        return {"match-circle", circles.size, true, true, std::move(circles.attempt)};
    }
    if (n <= few_matched_entries) return match_by_subsets(bars);

    Proposal shuffling = match_by_shuffling(bars);
    if (n > most_entries_in_households || households.size() * n * n > most_household_work) {
        return shuffling;
    }
    Proposal housed = match_by_households(bars, std::move(households));
    return housed.size < shuffling.size ? std::move(housed) : std::move(shuffling);
}

}  // namespace coinwise::draw
