// At most one fake, and lies. A position is how many coins have 0, 1, ... lies left, as a heavy
// fake and as a light one. Each case needs an ending for every way to tell its lies: Berlekamp's
// volume. The coins with most lies left are cut near evenly, and each finer sort evens out the
// volumes of the results further.
#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "weigh/check/kernel/counts.hpp"
#include "weigh/model/effort.hpp"
#include "weigh/solve/certify/methods.hpp"
#include "weigh/solve/certify/strategy.hpp"

namespace coinwise::weigh {
namespace {

/// The lies that a coin has left if it is the fake, or -1 where it cannot be. Fakes known to be
/// light count as heavy.
struct Suspicion {
    int heavy = -1;
    int light = -1;

    bool operator==(const Suspicion&) const = default;

    /// The strongest first.
    bool operator<(Suspicion other) const {
        const auto rank = [](Suspicion one) {
            return std::array{std::max(one.heavy, one.light), one.heavy + one.light, one.heavy};
        };
        return rank(*this) > rank(other);
    }
};

struct Crowd {
    std::map<Suspicion, std::uint64_t> coins;  // each sort that has any is a class
    int if_none = -1;                          // the lies left if there is no fake

    bool lies_within(const Crowd& larger) const {
        return if_none <= larger.if_none &&
               std::all_of(coins.begin(), coins.end(), [&](const auto& sort) {
                   const auto room = larger.coins.find(sort.first);
                   return room != larger.coins.end() && sort.second <= room->second;
               });
    }

    Position position() const {
        Position all{{}, {{}}};
        const auto add = [&](Fakes fakes, int lies) {
            if (lies < 0) return;
            all.groups[0].push_back({std::move(fakes), 0, static_cast<std::uint32_t>(lies)});
        };
        add({}, if_none);
        for (const auto& [suspicion, size] : coins) {
            add({fake_in(all.sizes.size(), Values::heavy)}, suspicion.heavy);
            add({fake_in(all.sizes.size(), Values::light)}, suspicion.light);
            all.sizes.push_back(size);
        }
        return all;
    }
};

/// The coins that go left, go right and stay off; or the volumes of left, right and balance.
template <class Number>
using ByPlace = std::array<Number, 3>;

constexpr std::size_t off = 2;

constexpr std::size_t opposite(std::size_t place) {
    return place == off ? off : 1 - place;
}

/// Of one case with so many lies left.
Count volume_of(int lies, const Strings& strings) {
    return lies < 0 ? 0 : strings.near[lies];
}

using Cuts = std::vector<ByPlace<std::uint64_t>>;

class LiarSearch {
public:
    struct Solved {
        Crowd crowd;
        std::uint64_t number = 0;  // of its position
    };

    /// The puzzle's goal is the whole case.
    LiarSearch(const Puzzle& puzzle, std::uint64_t weighings, Effort effort)
        : counts_(puzzle),
          effort_(effort),
          pads_(puzzle.lies > 3 || puzzle.direction >= Direction::unknown),
          solved_(weighings + 1),
          failed_(weighings + 1) {
        if (!has_two_pans(puzzle)) places_ = {0, off};
    }

    /// A position that serves the crowd, or null. Throws OutOfSteps.
    const Solved* solve(const Crowd& crowd, std::uint64_t k) {
        // Missing coins do no harm, so a larger crowd serves too.
        for (const Solved& known : solved_[k]) {
            if (crowd.lies_within(known.crowd)) return &known;
        }
        const Solved* const found = pads_ ? solve_as_it_is(padded(crowd, k), k) : nullptr;
        return found != nullptr ? found : solve_as_it_is(crowd, k);
    }

    Certificate certificate() { return from_last(std::move(written_)); }

private:
    /// Spends a little of the room to spare on cleared coins, so that the position will serve the
    /// many crowds that differ from this one only by rounding.
    Crowd padded(Crowd crowd, std::uint64_t k) {
        const Position position = crowd.position();
        const Strings& room = counts_.strings(places_.size(), k);
        const Count need = counts_.endings(counts_.tally(position.groups[0], position.sizes), room);
        if (need <= 1 || need >= room.all || crowd.coins.empty()) return crowd;
        const Count spare = (room.all - need) / (3 * k + 20) / crowd.coins.size();
        const std::uint64_t genuine =
            counts_.puzzle().coins - std::reduce(position.sizes.begin(), position.sizes.end());
        for (auto& [lies, coins] : crowd.coins) {
            const Count volume = volume_of(lies.heavy, room) + volume_of(lies.light, room);
            coins += std::min(capped(spare / volume), genuine / 2 / crowd.coins.size());
        }
        return crowd;
    }

    const Solved* solve_as_it_is(const Crowd& crowd, std::uint64_t k) {
        effort_.spend(1'000 + solved_[k].size());
        const Position position = crowd.position();
        if (!counts_.overflows(position.groups[0], position.sizes, 0)) {
            return write(crowd, {position.sizes}, k);
        }
        const std::pair key(position.sizes, position.groups[0]);
        if (counts_.shortfall(position, k) || failed_[k].contains(key)) return nullptr;
        // Until coins are cleared to level them, the pans of a balance must take the same.
        for (const bool in_pairs : {false, true}) {
            const auto cuts =
                in_pairs && places_.size() == 2 ? std::nullopt : even_cuts(crowd, k, in_pairs);
            Certificate::Node node{position.sizes};
            if (cuts && weigh(crowd, *cuts, k, node)) return write(crowd, std::move(node), k);
        }
        failed_[k].insert(key);
        return nullptr;
    }

    const Solved* write(const Crowd& crowd, Certificate::Node node, std::uint64_t k) {
        written_.push_back(std::move(node));
        return &solved_[k].emplace_back(Solved{crowd, written_.size() - 1});
    }

    /// Returns whether each result is solved.
    bool weigh(const Crowd& crowd, const Cuts& cuts, std::uint64_t k, Certificate::Node& node) {
        for (const auto& cut : cuts) {
            node.left.push_back(cut[0]);
            if (places_.size() == 3) node.right.push_back(cut[1]);
        }
        for (const std::size_t result : places_) {
            const auto after = [&](int lies, std::size_t honest) {
                return std::max(lies - (honest == result ? 0 : 1), -1);
            };
            Crowd next{.if_none = after(crowd.if_none, off)};
            std::map<Suspicion, std::vector<std::uint64_t>> parts;
            std::size_t index = 0;
            for (const auto& [was, size] : crowd.coins) {
                for (const std::size_t place : places_) {
                    const Suspicion now{after(was.heavy, place), after(was.light, opposite(place))};
                    if (now == Suspicion() || cuts[index][place] == 0) continue;
                    next.coins[now] += cuts[index][place];
                    parts[now].push_back(3 * index + place);
                }
                ++index;
            }
            const Solved* const solved = solve(next, k - 1);
            if (solved == nullptr) return false;
            Link& link = node.links.emplace_back(Link{solved->number});
            for (const auto& sort : solved->crowd.coins) link.parts.push_back(parts[sort.first]);
        }
        return true;
    }

    /// Deals coins so that the volumes end as level as can be. Each adds `weight` to the result of
    /// its place, and `less` to the opposite one. `in_pairs`, the pans get the same.
    ByPlace<std::uint64_t> poured(std::uint64_t coins, Count weight, Count less,
                                  ByPlace<Count> volumes, bool in_pairs) const {
        const auto is_lower = [&](auto a, auto b) {
            return volumes[a] + (a == off ? less : 0) < volumes[b] + (b == off ? less : 0);
        };
        // All but a few go evenly, and then the lowest place is always due a third of the rest.
        const Count gap = std::max({volumes[0], volumes[1], volumes[2]}) -
                          volumes[*std::min_element(places_.begin(), places_.end(), is_lower)];
        const std::uint64_t each =
            coins / places_.size() -
            std::min(coins / places_.size(), capped(gap / std::max<Count>(weight, 1)));
        ByPlace<std::uint64_t> cut{};
        for (const std::size_t place : places_) coins -= cut[place] = each;
        while (coins > 0) {
            std::size_t lowest = *std::min_element(places_.begin(), places_.end(), is_lower);
            if (in_pairs && coins == 1) lowest = off;
            const std::uint64_t some = std::max<std::uint64_t>(coins / 3, 1);
            for (const std::size_t place : places_) {
                const bool is_paired = in_pairs && place != off && lowest != off;
                if (place != lowest && !is_paired) continue;
                cut[place] += some;
                volumes[place] += some * weight;
                volumes[opposite(place)] += some * less;
                coins -= some;
            }
        }
        return cut;
    }

    /// Cuts each class in turn. None if a result has too large a volume, or the pans stay unequal.
    std::optional<Cuts> even_cuts(const Crowd& crowd, std::uint64_t k, bool in_pairs) {
        const Strings& rest = counts_.strings(places_.size(), k - 1);
        const auto near = [&](int lies) { return volume_of(lies, rest); };
        const auto if_honest = [&](int lies) { return near(lies) - near(lies - 1); };
        ByPlace<Count> volumes = {0, 0, if_honest(crowd.if_none)};
        Count under_all = near(crowd.if_none - 1);  // the volume that every result has
        std::uint64_t genuine = counts_.puzzle().coins;
        std::int64_t lead = 0;
        Cuts cuts;
        for (const auto& [lies, coins] : crowd.coins) {
            const Count weight = if_honest(std::max(lies.heavy, lies.light));
            const Count less = if_honest(std::min(lies.heavy, lies.light));
            auto& cut = cuts.emplace_back(poured(coins, weight, less, volumes, in_pairs));
            for (const std::size_t place : places_) {
                volumes[place] += cut[place] * weight + cut[opposite(place)] * less;
            }
            if (lies.light > lies.heavy) std::swap(cut[0], cut[1]);
            under_all += coins * (near(lies.heavy - 1) + near(lies.light - 1));
            genuine -= coins;
            lead += static_cast<std::int64_t>(cut[0] - cut[1]);
        }
        const bool is_level = places_.size() == 2 || std::cmp_less_equal(std::abs(lead), genuine);
        const bool fits = under_all + *std::max_element(volumes.begin(), volumes.end()) <= rest.all;
        return is_level && fits ? std::optional(cuts) : std::nullopt;
    }

    Counts counts_;
    Effort effort_;
    bool pads_;  // where the classes are few, it is not worth the less even cuts
    std::vector<std::size_t> places_ = {0, 1, off};  // where each result says a heavy fake is
    std::vector<Certificate::Node> written_;
    std::vector<std::deque<Solved>> solved_;  // by the weighings left
    std::vector<std::set<std::pair<std::vector<std::uint64_t>, Group>>> failed_;
};

std::optional<Certificate> search_from(const Crowd& crowd, Puzzle puzzle, std::uint64_t weighings,
                                       Effort effort) {
    puzzle.goal = Goal::both;
    LiarSearch search(puzzle, weighings, effort);
    try {
        if (search.solve(crowd, weighings) != nullptr) return search.certificate();
    } catch (const OutOfSteps&) {  // NOLINT(bugprone-empty-catch): that proves nothing
    }
    return std::nullopt;
}

/// The crowd that is left, and the coins of its classes.
std::pair<Crowd, std::vector<Pan>> crowd_of(const Remaining& remaining) {
    const bool is_known = remaining.key().puzzle().direction < Direction::unknown;
    Crowd crowd;
    std::vector<Suspicion> suspicions(remaining.suspects().classes.size());
    for (const CaseKind& kind : remaining.kinds()) {
        const auto lies = static_cast<int>(kind.lies);
        if (kind.fakes.empty()) {
            crowd.if_none = lies;
            continue;
        }
        Suspicion& suspicion = suspicions[class_of(kind.fakes[0])];
        (is_light(kind.fakes[0]) && !is_known ? suspicion.light : suspicion.heavy) = lies;
    }
    std::map<Suspicion, Pan> sorts;
    for (std::size_t index = 0; index < suspicions.size(); ++index) {
        pour(remaining.suspects().classes[index], sorts[suspicions[index]]);
    }
    std::vector<Pan> classes;
    classes.reserve(sorts.size());
    for (const auto& [suspicion, coins] : sorts) {
        crowd.coins[suspicion] = size_of(classes.emplace_back(tidied(coins)));
    }
    return {std::move(crowd), std::move(classes)};
}

constexpr std::uint64_t first_steps = 50'000'000;

}  // namespace

std::optional<Certificate> certify_against_lies(const Puzzle& puzzle, std::uint64_t weighings,
                                                unsigned round, const Budget& budget) {
    return search_from(crowd_of(Remaining(puzzle, {})).first, puzzle, weighings,
                       Effort(budget, first_steps << 4 * round));
}

Found go_on_against_lies(const Remaining& remaining, std::uint64_t weighings,
                         const Budget& budget) {
    const Puzzle& puzzle = remaining.key().puzzle();
    auto [crowd, classes] = crowd_of(remaining);
    auto found = search_from(crowd, puzzle, weighings, Effort(budget, first_steps));
    if (!found) return {};
    const auto certificate = std::make_shared<const Certificate>(std::move(*found));
    return {std::make_shared<CertifiedStrategy>(puzzle, certificate, std::move(classes)),
            weighings};
}

}  // namespace coinwise::weigh
