#include "weigh/solve/find/orbit_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "weigh/solve/find/orbits.hpp"

namespace coinwise::weigh {
namespace {

Leads joined(Leads leads, const Orbit& orbit) {
    for (std::size_t row = 0; row < leads.size(); ++row) leads[row] += orbit.leads[row];
    return leads;
}

/// The cost of a choice of orbits is its clashes, plus the coins that its pans are out of level.
class OrbitSearch {
public:
    OrbitSearch(const State& state, const FinderRules& rules, unsigned k, std::uint64_t seed,
                Effort& effort)
        : state_(state),
          rows_(k),
          genuine_(static_cast<int>(rules.coins - state.suspects.size())),
          plan_(state, rules, k, effort),
          random_(seed),
          effort_(effort) {}

    std::vector<Weighing> run() {
        while (!(draw_symmetry() && fill() && descend())) {
        }
        lay_out(nullptr);
        std::vector<Weighing> weighings;
        for (unsigned row = 0; row < rows_; ++row) {
            Weighing weighing = weighing_of(state_, plan_.row(row));
            if (!weighing.left.empty()) weighings.push_back(std::move(weighing));
        }
        return weighings;
    }

private:
    struct Choice {
        Orbit orbit;
        std::uint64_t tabu_until = 0;
    };

    static constexpr std::uint64_t in_use = UINT64_MAX;

    std::size_t any_of(std::size_t count) {
        return random_.below(static_cast<std::uint32_t>(count));
    }

    /// Keeps the orbits that do not clash by themselves, and returns whether there are any.
    bool draw_symmetry() {
        effort_.spend(10 * power_of_three(rows_));
        const bool may_rotate = state_.size() <= state_.suspects.size() + 1;
        by_size_.clear();
        for (Orbit& orbit : random_orbits(rows_, may_rotate, random_)) {
            const std::size_t size = orbit.columns.size();
            plan_.truncate(0);
            if (size <= state_.suspects.size() && plan_.add(orbit.columns, 1) == 0) {
                by_size_[size].push_back({std::move(orbit)});
            }
        }
        return !by_size_.empty();
    }

    /// Chooses orbits at random, mostly long ones, and returns whether they make up the coins.
    bool fill() {
        constexpr std::size_t most_orbits = 24;
        chosen_.clear();
        std::size_t missing = state_.suspects.size();
        for (auto at = by_size_.rbegin(); at != by_size_.rend(); ++at) {
            std::vector<Choice>& choices = at->second;
            std::size_t count = std::min(missing / at->first, choices.size());
            while (count > 0 && std::next(at) != by_size_.rend() && random_.below(4) == 0) --count;
            if (chosen_.size() + count > most_orbits) return false;
            missing -= count * at->first;
            while (count > 0) {
                Choice& choice = choices[any_of(choices.size())];
                if (std::exchange(choice.tabu_until, in_use) == in_use) continue;
                chosen_.push_back(&choice);
                --count;
            }
        }
        return missing == 0;
    }

    /// Returns whether it reached a plan. A symmetry that comes near the best so far gets longer.
    bool descend() {
        std::int64_t cost = lay_out(nullptr);
        cost += unevenness(leads_);
        std::int64_t least = cost;
        for (std::uint64_t stale = 0; cost > 0 && stale < (least <= 2 * record_ ? 100U : 10U);) {
            cost = exchange();
            if (cost == INT64_MAX) return false;
            stale = cost < least ? 0 : stale + 1;
            least = std::min(least, cost);
        }
        record_ = std::min(record_, least);
        return cost == 0;
    }

    /// Makes the best exchange of one orbit that is not tabu, even for the worse. Returns the new
    /// cost, or INT64_MAX if there is no such exchange.
    std::int64_t exchange() {
        constexpr std::size_t most_tried = 500;
        std::int64_t best = INT64_MAX;
        Choice** leaving = nullptr;
        Choice* entering = nullptr;
        ++step_;
        for (std::size_t i = 0, first = any_of(chosen_.size()); i < chosen_.size(); ++i) {
            Choice*& slot = chosen_[(first + i) % chosen_.size()];
            const std::int64_t others = lay_out(slot);
            const std::size_t coins = plan_.coins();
            std::vector<Choice>& choices = by_size_[slot->orbit.columns.size()];
            std::size_t at = any_of(choices.size());
            for (auto left = std::min(choices.size(), most_tried); left > 0 && others < best;
                 --left) {
                at = at + 1 == choices.size() ? 0 : at + 1;
                Choice& choice = choices[at];
                if (choice.tabu_until > step_) continue;
                std::int64_t cost = others + unevenness(joined(leads_, choice.orbit));
                cost += plan_.add(choice.orbit.columns, best - cost);
                plan_.truncate(coins);
                if (cost >= best) continue;
                best = cost;
                leaving = &slot;
                entering = &choice;
            }
        }
        if (entering == nullptr) return best;
        entering->tabu_until = in_use;
        std::exchange(*leaving, entering)->tabu_until = step_ + 3 + random_.below(8);
        return best;
    }

    /// Puts the chosen orbits but one into the plan, and returns their clashes.
    std::int64_t lay_out(const Choice* omitted) {
        plan_.truncate(0);
        leads_ = {};
        std::int64_t clashes = 0;
        for (const Choice* choice : chosen_) {
            if (choice == omitted) continue;
            clashes += plan_.add(choice->orbit.columns);
            leads_ = joined(leads_, choice->orbit);
        }
        return clashes;
    }

    std::int64_t unevenness(const Leads& leads) const {
        int coins = 0;
        for (const int lead : leads) coins += std::max(0, std::abs(lead) - genuine_);
        return coins;
    }

    const State& state_;
    unsigned rows_;
    int genuine_;
    PartialPlan plan_;
    Leads leads_{};  // of the orbits laid out
    std::map<std::size_t, std::vector<Choice>> by_size_;
    std::vector<Choice*> chosen_;
    std::uint64_t step_ = 0;
    std::int64_t record_ = INT32_MAX;  // the least cost under any symmetry
    Generator random_;
    Effort& effort_;
};

}  // namespace

bool suits_orbit_search(const State& state, const FinderRules& rules, unsigned k) {
    const auto is_untouched = [&](State::Tag tag) { return tag.lies == rules.lies; };
    return k > 0 && k <= most_orbit_rows && !rules.small_pans && rules.sharing != Sharing::labels &&
           state.width <= PartialPlan::most_fakes &&
           std::all_of(state.tags.begin(), state.tags.end(), is_untouched);
}

std::vector<Weighing> symmetric_plan(const State& state, const FinderRules& rules, unsigned k,
                                     std::uint64_t seed, Effort& effort) {
    return OrbitSearch(state, rules, k, seed, effort).run();
}

}  // namespace coinwise::weigh
