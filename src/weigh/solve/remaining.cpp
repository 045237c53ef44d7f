#include "weigh/solve/remaining.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "weigh/check/kernel/vast.hpp"
#include "weigh/solve/argument.hpp"

namespace coinwise::weigh {
namespace {

Coin coin_at(const Pan& pan, std::uint64_t place) {
    auto run = pan.begin();
    for (; place > run->last - run->first; ++run) place -= run->last - run->first + 1;
    return run->first + place;
}

/// 0 if it is not there.
std::uint64_t place_in(const Pan& pan, Coin coin) {
    std::uint64_t before = 0;
    for (const Run& run : pan) {
        if (run.first <= coin && coin <= run.last) return before + coin - run.first;
        before += run.last - run.first + 1;
    }
    return 0;
}

void sort_by_coin(Case& fakes) {
    std::sort(fakes.begin(), fakes.end(), [](Fake a, Fake b) { return a.coin < b.coin; });
}

/// The cases that rank the coins as this one does, itself among them. With no coin known to be
/// genuine, a balance sees nothing else. Three different weights leave no room for another case.
std::vector<Case> ranking_alike(const Case& fakes, Coin coins) {
    std::vector<int> excess(static_cast<std::size_t>(coins));
    for (const Fake& fake : fakes) {
        excess[static_cast<std::size_t>(fake.coin - 1)] =
            fake.direction == Direction::heavier ? 1 : -1;
    }
    const int low = *std::min_element(excess.begin(), excess.end());
    const int high = *std::max_element(excess.begin(), excess.end());
    if (high - low == 2 && fakes.size() < coins) return {fakes};
    std::vector<Case> alike;
    for (int new_high = 1; new_high >= -1; --new_high) {
        for (int new_low = new_high; new_low >= -1; --new_low) {
            if ((new_low == new_high) != (low == high)) continue;
            Case& other = alike.emplace_back();
            for (std::size_t i = 0; i < excess.size(); ++i) {
                const int weight = excess[i] == high ? new_high : new_low;
                if (weight != 0) {
                    other.push_back({i + 1, weight > 0 ? Direction::heavier : Direction::lighter});
                }
            }
        }
    }
    return alike;
}

/// Moves the coins of class b to class a, if that adds no case.
bool join_if_alike(Suspects& suspects, std::size_t a, std::size_t b) {
    Position& position = suspects.position;
    Group joined = position.groups[0];
    for (CaseKind& kind : joined) {
        for (char32_t& fake : kind.fakes) {
            if (class_of(fake) == b) fake = fake_in(a, value_of(fake));
        }
        std::sort(kind.fakes.begin(), kind.fakes.end());
    }
    std::sort(joined.begin(), joined.end());
    joined.erase(std::unique(joined.begin(), joined.end()), joined.end());
    Parts parts;
    for (std::size_t c = 0; c < position.sizes.size(); ++c) parts.push_back({c});
    parts[a].push_back(b);
    std::size_t pieces = 0;
    const auto is_old = [&](FakesView) { return ++pieces <= position.groups[0].size(); };
    for (const CaseKind& kind : joined) {
        if (!for_each_piece(kind.fakes, parts, position.sizes, is_old)) return false;
    }
    position.groups[0] = std::move(joined);
    position.sizes[a] += std::exchange(position.sizes[b], 0);
    pour(std::exchange(suspects.classes[b], {}), suspects.classes[a]);
    suspects.classes[a] = tidied(std::move(suspects.classes[a]));
    return true;
}

/// For each coin, how many are lighter. Cases that look alike agree in that.
std::vector<std::ptrdiff_t> ranks_in(const Case& fakes, Coin coins) {
    std::vector<Int128> excess(static_cast<std::size_t>(coins));
    for (const Fake& fake : fakes) {
        excess[static_cast<std::size_t>(fake.coin - 1)] = excess_of(fake);
    }
    std::vector<std::ptrdiff_t> ranks;
    ranks.reserve(excess.size());
    for (const Int128 one : excess) {
        ranks.push_back(
            std::count_if(excess.begin(), excess.end(), [&](Int128 other) { return other < one; }));
    }
    return ranks;
}

std::vector<Case> inseparable_by_weights(const Remaining& remaining, const Budget& budget) {
    const Puzzle& puzzle = remaining.key().puzzle();
    std::map<std::vector<std::ptrdiff_t>, std::vector<std::pair<Case, Agreement>>> by_ranks;
    std::vector<Case> rivals;
    remaining.for_each([&](const Case& fakes, std::size_t place) {
        auto& sorts = by_ranks[ranks_in(fakes, puzzle.coins)];
        const auto alike = std::find_if(sorts.begin(), sorts.end(), [&](const auto& sort) {
            return look_alike(puzzle, sort.first, fakes, budget);
        });
        Agreement& agreement =
            (alike == sorts.end() ? sorts.emplace_back(fakes, remaining.key()) : *alike).second;
        if (!agreement.admit(fakes, place)) rivals = agreement.rivals();
        return rivals.empty();
    });
    return rivals;
}

}  // namespace

Remaining::Remaining(std::shared_ptr<Counts> counts, const Log& log, const Budget& budget)
    : counts_(std::move(counts)), suspects_(suspects_after(*counts_, {}, budget)) {
    drop_cleared();
    for (const Observation& seen : log) {
        if (kinds().size() + suspects_.classes.size() > 1'000) budget.check();
        observe(seen);
    }
}

void Remaining::observe(const Observation& seen) {
    constexpr std::size_t many_kinds = 50;
    constexpr std::size_t few_classes = 12;
    Dealer dealer(key());
    Loaded loaded = load_of(suspects_.classes, seen.weighing);
    dealer.deal(kinds(), loaded.load);
    suspects_ = {{dealer.sizes(), {dealer.fitting(seen.result)}}, std::move(loaded.coins)};
    drop_cleared();

    // A test that says yes may tell nothing of the coins left out. They are then like the rest
    // again, and the kinds would soon be past counting if they were kept apart.
    const Puzzle& puzzle = key().puzzle();
    if (puzzle.scale != Scale::yes_no || !suits_certificates(puzzle) ||
        kinds().size() < many_kinds) {
        return;
    }
    std::vector<std::size_t> heaps;
    for (std::size_t c = 0; c < suspects_.classes.size(); ++c) {
        if (suspects_.position.sizes[c] > 1) heaps.push_back(c);
    }
    for (std::size_t b = 1; heaps.size() <= few_classes && b < heaps.size(); ++b) {
        for (std::size_t a = 0; a < b && !join_if_alike(suspects_, heaps[a], heaps[b]);) ++a;
    }
    drop_cleared();
}

void Remaining::drop_cleared() {
    Suspects all = std::exchange(suspects_, {});
    std::vector<std::size_t> numbers(all.classes.size());  // at first, 1 if it holds a fake
    for (const CaseKind& kind : all.position.groups[0]) {
        for (const char32_t fake : kind.fakes) numbers[class_of(fake)] = 1;
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (std::exchange(numbers[index], suspects_.classes.size()) == 0) continue;
        suspects_.classes.push_back(std::move(all.classes[index]));
        suspects_.position.sizes.push_back(all.position.sizes[index]);
    }
    suspects_.position.groups = std::move(all.position.groups);
    count_ = 0;
    for (CaseKind& kind : suspects_.position.groups[0]) {
        for (char32_t& fake : kind.fakes) fake = fake_in(numbers[class_of(fake)], value_of(fake));
        count_ = sum(count_, cases_of(kind.fakes, suspects_.position.sizes));
    }
}

std::string Remaining::exact_count() const {
    if (count_ < vast_count) return fmt::to_string(count_);
    return exact_cases(kinds(), suspects_.position.sizes).str();
}

bool Remaining::for_each_of(const CaseKind& kind,
                            const std::function<bool(const Case&)>& visit) const {
    const Fakes& fakes = kind.fakes;
    Case chosen;
    Case sorted;
    // A fake that is like the one before it takes one of the `left` coins after that one.
    const auto take = [&](const auto& self, std::uint64_t left) -> bool {
        const std::size_t at = chosen.size();
        if (at == fakes.size()) {
            sort_by_coin(sorted = chosen);
            return visit(sorted);
        }
        const bool repeats = at > 0 && fakes[at - 1] == fakes[at];
        const Coin least = repeats ? chosen.back().coin + 1 : 1;
        if (!repeats) left = suspects_.position.sizes[class_of(fakes[at])];
        const std::uint64_t needed = fakes.rfind(fakes[at]) - at + 1;
        for (const Run& run : suspects_.classes[class_of(fakes[at])]) {
            for (Coin coin = std::max(run.first, least); coin <= run.last && left >= needed;
                 ++coin) {
                --left;
                const auto is_this = [&](const Fake& fake) { return fake.coin == coin; };
                if (std::any_of(chosen.begin(), chosen.end(), is_this)) continue;
                chosen.push_back(key().values().given_to(coin, value_of(fakes[at])));
                if (!self(self, left)) return false;
                chosen.pop_back();
            }
        }
        return true;
    };
    return take(take, 0);
}

void Remaining::for_each(const Visit& visit) const {
    const bool is_listed = !key().puzzle().cases.empty();
    const auto with_place = [&](const Case& fakes) {
        return visit(fakes, is_listed ? key().place_of(fakes).value() : 0);
    };
    for (const CaseKind& kind : kinds()) {
        if (!for_each_of(kind, with_place)) return;
    }
}

// The fakes of a class stand in a row, which moves round the class until it has left each coin.
void Remaining::for_samples(const Visit& visit, Coin focus) const {
    const Sizes sizes = suspects_.position.sizes;
    for (const CaseKind& kind : kinds()) {
        const std::size_t turns = cases_of(kind.fakes, sizes) > 1 ? kind.fakes.size() : 0;
        for (std::uint64_t turn = 0; turn <= turns; ++turn) {
            Case fakes;
            std::uint64_t place = 0;
            for (std::size_t i = 0; i < kind.fakes.size(); ++i) {
                const std::size_t index = class_of(kind.fakes[i]);
                const Pan& coins = suspects_.classes[index];
                const bool follows = i > 0 && class_of(kind.fakes[i - 1]) == index;
                place = (follows ? place + 1 : place_in(coins, focus) + turn) % sizes[index];
                fakes.push_back(
                    key().values().given_to(coin_at(coins, place), value_of(kind.fakes[i])));
            }
            sort_by_coin(fakes);
            if (!visit(fakes, key().place_of(fakes).value())) return;
        }
    }
}

std::optional<Answer> Remaining::genuine_answer() const {
    if (counts_->overflows(kinds(), suspects_.position.sizes, 0)) return std::nullopt;
    const Pan genuine = genuine_coins(key().puzzle(), suspects_.classes);
    if (genuine.empty() || genuine[0].first > key().puzzle().coins) return Answer();
    return Answer{{{genuine[0].first, Direction::unknown}}};
}

std::vector<Case> Remaining::inseparable(const Budget& budget) const {
    const Puzzle& puzzle = key().puzzle();
    if (!puzzle.weights.empty()) return {};  // different orders rank the coins differently
    if (has_weights(puzzle)) return inseparable_by_weights(*this, budget);
    std::vector<Case> rivals;
    // Two cases that rank the coins alike have a fake at every coin between them.
    if (!has_two_pans(puzzle) || puzzle.spare > 0 || puzzle.coins > 2 * widest_case(puzzle)) {
        return rivals;
    }
    for_samples([&](const Case& fakes, std::size_t /*place*/) {
        Agreement agreement(key());
        for (const Case& other : ranking_alike(fakes, puzzle.coins)) {
            const auto place = key().place_of(other);
            if (place && !agreement.admit(other, *place)) break;
        }
        rivals = agreement.rivals();
        return rivals.empty();
    });
    return rivals;
}

std::vector<Result> Remaining::likely_readings(const Weighing& weighing) const {
    Dealer dealer(key());
    dealer.deal(kinds(), load_of(suspects_.classes, weighing).load);
    std::vector<std::pair<Count, Result>> left;
    for (const Result result : dealer.results()) {
        const Demand demand = demand_of(*counts_, dealer.fitting(result), dealer.sizes());
        left.emplace_back(demand.weighings == 0 ? 0 : demand.cases, result);
    }
    std::sort(left.rbegin(), left.rend());
    std::vector<Result> readings;
    readings.reserve(left.size());
    for (const auto& [cases, result] : left) readings.push_back(result);
    return readings;
}

Pan genuine_coins(const Puzzle& puzzle, const std::vector<Pan>& suspects) {
    Pan all;
    for (const Pan& coins : suspects) pour(coins, all);
    Pan genuine = {{1, puzzle.coins + puzzle.spare}};
    extract(genuine, tidied(std::move(all)));
    return genuine;
}

Loaded first_coins(std::vector<Pan> classes, Load load) {
    std::vector<Pan> coins(load.size());
    for (const int side : {1, -1, 0}) {
        for (std::size_t i = 0; i < load.size(); ++i) {
            if (std::clamp(load[i].pull, -1, 1) == side) {
                move_coins(classes[load[i].of_class], load[i].size, coins[i]);
            }
        }
    }
    return {std::move(load), std::move(coins)};
}

Weighing weighing_of(const Puzzle& puzzle, const Loaded& loaded) {
    std::vector<Portion> taken;
    Weighing weighing;
    for (std::size_t i = 0; i < loaded.load.size(); ++i) {
        const std::int32_t pull = loaded.load[i].pull;
        if (pull < 0) pour(loaded.coins[i], weighing.right);
        for (std::size_t run = 0; pull > 0 && run < loaded.coins[i].size(); ++run) {
            taken.push_back({loaded.coins[i][run], static_cast<std::uint64_t>(pull)});
        }
    }
    weighing.left = layered(std::move(taken));
    const std::uint64_t left = size_of(weighing.left);
    const std::uint64_t right = size_of(weighing.right);
    if (has_two_pans(puzzle) && left != right && !allows_unequal_pans(puzzle)) {
        Pan fillers = genuine_coins(puzzle, loaded.coins);
        move_coins(fillers, std::max(left, right) - std::min(left, right),
                   left < right ? weighing.left : weighing.right);
    }
    return tidied(std::move(weighing));
}

}  // namespace coinwise::weigh
