#include "weigh/solve/rules/one_pan.hpp"

#include <algorithm>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/solve/argument.hpp"

namespace coinwise::weigh {
namespace {

/// How many coins the fake gave.
std::uint64_t coins_given(Result result) {
    return std::abs(excess_of(result).value_or(result == Result::yes ? 1 : 0));
}

/// As many coins from each bag as the place of its heap says.
Weighing taking(const std::vector<Pan>& heaps) {
    std::vector<Portion> portions;
    for (std::size_t each = 1; each < heaps.size(); ++each) {
        for (const Run& run : heaps[each]) portions.push_back({run, each});
    }
    return {layered(std::move(portions))};
}

}  // namespace

bool is_one_fake_on_one_pan(const Puzzle& puzzle, const Log& given) {
    return !has_two_pans(puzzle) && names_the_one_fake(puzzle) && puzzle.lies == 0 &&
           !has_small_pans(puzzle) && (!puzzle.planned || given.empty());
}

HeapRule::HeapRule(const Puzzle& puzzle, const Log& log)
    : bag_size_(puzzle.bag_size),
      needs_sign_(puzzle.direction > Direction::lighter && puzzle.goal == Goal::both),
      either_way_(puzzle.direction > Direction::lighter),
      none_(puzzle.fakes == 0),
      suspects_{{1, puzzle.coins}} {
    for (const Observation& seen : log) {
        const std::uint64_t given = coins_given(seen.result);
        Pan matching;
        for (const Portion& portion : portions_of(seen.weighing.left)) {
            if (given == 0 || portion.each == given) matching.push_back(portion.bags);
        }
        Pan taken = extract(suspects_, matching);
        if (given == 0) continue;
        suspects_ = std::move(taken);
        needs_sign_ = either_way_ = none_ = false;
    }
}

std::uint64_t HeapRule::endings() const {
    return size_of(suspects_) + (none_ || needs_sign_ ? 1 : 0);
}

Argument HeapRule::proof() const {
    Argument proof = counting_argument(size_of(suspects_) * (either_way_ ? 2 : 1) + (none_ ? 1 : 0),
                                       endings(), bag_size_ + 1);
    proof.ignores_signs = either_way_;
    return proof;
}

// By the coins that each of their bags gives.
std::vector<Pan> HeapRule::heaps() const {
    Pan rest = suspects_;
    const std::uint64_t count = std::min(size_of(rest), bag_size_) + 1;
    const bool one_each = bag_size_ > 1 && size_of(rest) <= bag_size_;
    std::vector<Pan> heaps(static_cast<std::size_t>(count));
    for (std::size_t each = 1; each < heaps.size(); ++each) {
        move_coins(rest, one_each ? 1 : endings() / count + (each < endings() % count ? 1 : 0),
                   heaps[each]);
    }
    heaps[0] = std::move(rest);
    return heaps;
}

HeapRule HeapRule::keeping(const std::vector<Pan>& heaps, Result result) const {
    HeapRule rule = *this;
    const std::uint64_t given = coins_given(result);
    rule.suspects_ = given < heaps.size() ? heaps[static_cast<std::size_t>(given)] : Pan();
    if (given > 0) rule.needs_sign_ = rule.either_way_ = rule.none_ = false;
    return rule;
}

std::uint64_t HeapRule::length() const {
    if (endings() <= 1) return 0;
    const std::vector<Pan> split = heaps();
    const auto largest =
        std::max_element(split.begin() + 1, split.end(),
                         [](const Pan& a, const Pan& b) { return size_of(a) < size_of(b); });
    const HeapRule taken =
        keeping(split, reading(static_cast<std::int32_t>(largest - split.begin())));
    const HeapRule rest = keeping(split, reading(0));
    return 1 + (taken.endings() > rest.endings() ? taken : rest).length();
}

std::optional<Weighing> HeapRule::next(std::span<const Result> results) const {
    if (endings() <= 1) return std::nullopt;
    return results.empty() ? taking(heaps())
                           : keeping(heaps(), results[0]).next(results.subspan(1));
}

void HeapRule::stream(StepSink& sink, std::size_t depth, Result after) const {
    if (endings() <= 1) {
        sink.take({depth, after});
        return;
    }
    const std::vector<Pan> split = heaps();
    if (!sink.take({depth, after, Step::Kind::weighing, taking(split)})) return;
    for (const Result result : sink.branches()) {
        keeping(split, result).stream(sink, depth + 1, result);
    }
}

// A coin numbered 0 is never taken, so then the fake must be there, and its sign must not matter.
DigitPlan::DigitPlan(const Puzzle& puzzle) : coins_(puzzle.coins), base_(puzzle.bag_size + 1) {
    while (power(length_) < coins_) ++length_;
    if (power(length_) > coins_) return;
    counts_from_zero_ =
        puzzle.fakes > 0 && (puzzle.direction <= Direction::lighter || puzzle.goal != Goal::both);
    if (!counts_from_zero_) ++length_;
}

std::uint64_t DigitPlan::power(std::size_t exponent) const {
    return exponent == 0 ? 1 : capped_product(base_, power(exponent - 1));
}

Weighing DigitPlan::row(std::size_t index) const {
    const std::uint64_t unit = power(length_ - 1 - index);
    const Coin shift = counts_from_zero_ ? 1 : 0;
    require_within(coins_ / unit, limits::listed_coins, "runs of coins in one weighing");
    std::vector<Portion> portions;
    for (std::uint64_t block = 1; block <= (coins_ - shift) / unit; ++block) {
        const Coin first = block * unit + shift;
        if (block % base_ > 0) {
            portions.push_back({{first, std::min(coins_, first + unit - 1)}, block % base_});
        }
    }
    return {layered(std::move(portions))};
}

}  // namespace coinwise::weigh
