// Splits all the ways to choose k of n into few blocks. Each block becomes one row of a table.
// A dynamic program over (k, n). To take or to leave out one of sides^j numbers is one block.
// Anything else is reduced by one of two moves:
//
//   cut      the list in two, and branch on how many come from each part
//   group    the list into equal groups, and branch on how many groups give each count;
//            groups of two make the pairs procedure
//
// Blocks are only counted at first. The moves that tie for the fewest are then built, and the one
// with the least to read wins.
#include "draw/by_hand/blocks.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "base/ranges.hpp"

namespace coinwise::draw::by_hand {
namespace {

using Blocks = std::vector<Block>;

// Working with blocks

Numbers one_to(std::uint32_t n) {
    Numbers numbers(n);
    std::iota(numbers.begin(), numbers.end(), 1U);
    return numbers;
}

/// Those of `all` that are not in `some`. Both are ascending.
Numbers without(const Numbers& all, const Numbers& some) {
    Numbers rest;
    std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
    return rest;
}

/// The same block with `offset` added to every number.
Block shifted(Block block, std::uint32_t offset) {
    for (std::uint32_t& number : block.taken) number += offset;
    for (auto& fork : block.forks) {
        for (Block& alternative : fork) alternative = shifted(std::move(alternative), offset);
    }
    return block;
}

/// Every choice, ascending, in the order of the throws that pick it.
std::vector<Numbers> list_choices(const Block& block) {
    std::vector<Numbers> choices = {block.taken};
    for (const auto& fork : block.forks) {
        std::vector<Numbers> longer;
        for (const Numbers& start : choices) {
            for (const Block& alternative : fork) {
                for (const Numbers& rest : list_choices(alternative)) {
                    std::merge(start.begin(), start.end(), rest.begin(), rest.end(),
                               std::back_inserter(longer.emplace_back()));
                }
            }
        }
        choices = std::move(longer);
    }
    return choices;
}

void gather_numbers(const std::vector<Block>& fork, std::set<std::uint32_t>& numbers) {
    for (const Block& alternative : fork) {
        numbers.insert(alternative.taken.begin(), alternative.taken.end());
        for (const auto& inner : alternative.forks) gather_numbers(inner, numbers);
    }
}

/// The numbers that a fork might take, ascending.
Numbers scope_of(const std::vector<Block>& fork) {
    std::set<std::uint32_t> numbers;
    gather_numbers(fork, numbers);
    return {numbers.begin(), numbers.end()};
}

/// Whether the fork takes one of its numbers, or all but one, and does nothing else.
bool is_plain_pick(const std::vector<Block>& fork) {
    const std::size_t each = fork.front().taken.size();
    return fork.front().forks.empty() && (each == 1 || each + 1 == fork.size()) &&
           scope_of(fork).size() == fork.size();
}

void tidy_fork(std::vector<Block>& fork) {
    for (Block& alternative : fork) alternative = tidied(std::move(alternative));
    const bool only_forks_again = all_of(fork, [&](const Block& one) {
        return one.taken.empty() && one.forks.size() == 1 &&
               one.forks[0].size() == fork[0].forks[0].size();
    });
    if (only_forks_again) {
        for (const Block& outer : std::exchange(fork, {})) {
            fork.insert(fork.end(), outer.forks[0].begin(), outer.forks[0].end());
        }
    }
    std::map<Numbers, Block> by_first_choice;
    for (Block& one : fork) {
        Numbers first = list_choices(one).front();
        by_first_choice.emplace(std::move(first), std::move(one));
    }
    fork.clear();
    for (auto& entry : by_first_choice) fork.push_back(std::move(entry.second));
    // To leave out the first number is to make the last choice in dictionary order.
    if (fork[0].taken.size() > 1 && is_plain_pick(fork)) std::reverse(fork.begin(), fork.end());
}

/// Makes the block for a number, given how many were handed to the same function before it.
using Replacement = std::function<Block(std::uint32_t number, std::size_t earlier)>;

/// Keeps the forks of a block, but puts a block in the place of each number that it takes, and of
/// each number that it leaves.
struct Replacer {
    const Replacement& taken;
    const Replacement& left;
    std::size_t taken_so_far = 0;
    std::size_t left_so_far = 0;

    Block replace(const Block& block, const Numbers& all) {
        Block result;
        Numbers untouched = without(all, block.taken);
        for (const std::uint32_t number : block.taken) result *= taken(number, taken_so_far++);
        for (const auto& fork : block.forks) {
            const Numbers scope = scope_of(fork);
            untouched = without(untouched, scope);
            const std::size_t taken_before = taken_so_far;
            const std::size_t left_before = left_so_far;
            result.forks.emplace_back();
            for (const Block& alternative : fork) {
                taken_so_far = taken_before;
                left_so_far = left_before;
                result.forks.back().push_back(replace(alternative, scope));
            }
        }
        for (const std::uint32_t number : untouched) result *= left(number, left_so_far++);
        return result;
    }
};

/// About how much there is to read when the block is printed.
std::uint64_t ink_of(const Block& block) {
    std::uint64_t ink = block.taken.size();
    for (const auto& fork : block.forks) {
        // "One of 1-8" and "all but one of 1-8" are short however many alternatives they have.
        if (is_plain_pick(fork)) {
            ink += fork.size() == 2 ? 2 : 3;
            continue;
        }
        for (const Block& alternative : fork) ink += 2 + ink_of(alternative);
    }
    return ink;
}

// Covering the choices

/// So many groups each give so many numbers.
struct Portion {
    std::uint32_t count = 0;
    std::uint32_t groups = 0;

    bool operator<(const Portion& other) const { return count < other.count; }
};

/// Groups are picked for the first share, then for the second from those left, and so on.
using Portions = std::vector<Portion>;

/// Every way to get k from `groups` groups that each give fewer than `bound`, counts ascending.
std::vector<Portions> ways_to_share(std::uint32_t k, std::uint32_t groups, std::uint32_t bound) {
    if (groups == 0 && k == 0) return {Portions()};
    std::vector<Portions> ways;
    for (std::uint32_t count = 0; count < bound && count <= k; ++count) {
        if (count * groups < k) continue;
        for (std::uint32_t some = 1; some <= groups && some * count <= k; ++some) {
            for (Portions& rest : ways_to_share(k - some * count, groups - some, count)) {
                rest.push_back({count, some});
                ways.push_back(std::move(rest));
            }
        }
    }
    return ways;
}

/// One block of a grouping: for each share, how its groups are picked and what each gives.
struct GroupPlan {
    std::uint32_t size = 0;
    std::vector<const Block*> picks;
    std::vector<std::vector<const Block*>> insides;

    /// `groups` are those still free. Numbers in a pick are places in that list.
    Block build(std::size_t share, const Numbers& groups) const {
        const auto inside = [&](std::size_t which) -> Replacement {
            return [&, which](std::uint32_t place, std::size_t earlier) {
                return shifted(*insides[which][earlier], (groups[place - 1] - 1) * size);
            };
        };
        const Replacement taken = inside(share);
        const Numbers places = one_to(static_cast<std::uint32_t>(groups.size()));
        if (share + 2 >= picks.size()) {
            const Replacement left = inside(share + 1);
            return Replacer{taken, left}.replace(*picks[share], places);
        }
        // What follows depends on all that this pick leaves, so its forks merge into one.
        Blocks alternatives;
        for (const Numbers& picked : list_choices(*picks[share])) {
            Block& block = alternatives.emplace_back();
            for (std::size_t i = 0; i < picked.size(); ++i) block *= taken(picked[i], i);
            Numbers rest = without(places, picked);
            for (std::uint32_t& place : rest) place = groups[place - 1];
            block *= build(share + 1, rest);
        }
        return alternatives.size() == 1 ? alternatives.front() : Block{.forks = {alternatives}};
    }
};

class Coverer {
public:
    Coverer(std::uint32_t sides, std::uint64_t most) : sides_(sides), too_many_(most + 1) {}

    /// The fewest blocks, where all counts past the most are alike.
    std::uint64_t count(std::uint32_t k, std::uint32_t n) {
        if (is_one_block(k, n)) return 1;
        if (const auto known = counts_.find({k, n}); known != counts_.end()) return known->second;
        std::uint64_t fewest = too_many_;
        for (std::uint32_t part = 1; 2 * part <= n; ++part) {
            fewest = std::min({fewest, count_cut(k, n, part), count_groups(k, n, part)});
        }
        return counts_[{k, n}] = fewest;
    }

    const Blocks& cover(std::uint32_t k, std::uint32_t n) {
        Blocks& best = covers_[{k, n}];
        if (!best.empty()) return best;
        if (is_one_block(k, n)) return best = {one_block(k, n)};
        for (std::uint32_t part = 1; 2 * part <= n; ++part) {
            if (count_cut(k, n, part) == count(k, n)) keep_shorter(best, cut(k, n, part));
            if (count_groups(k, n, part) == count(k, n)) keep_shorter(best, group(k, n, part));
        }
        return best;
    }

private:
    static std::uint64_t total_ink(const Blocks& blocks) {
        std::uint64_t ink = 0;
        for (const Block& block : blocks) ink += ink_of(block);
        return ink;
    }

    static void keep_shorter(Blocks& best, Blocks other) {
        if (best.empty() || total_ink(other) < total_ink(best)) best = std::move(other);
    }

    bool is_one_block(std::uint32_t k, std::uint32_t n) const {
        if (k == 0 || k == n) return true;
        if (k != 1 && k != n - 1) return false;
        while (n % sides_ == 0) n /= sides_;
        return n == 1;
    }

    static Block one_block(std::uint32_t k, std::uint32_t n) {
        const Numbers all = one_to(n);
        if (k == 0 || k == n) return {one_to(k)};
        const auto singling_out = [&](std::uint32_t one) {
            return Block{k == 1 ? Numbers{one} : without(all, {one})};
        };
        return {.forks = {mapped(all, singling_out)}};
    }

    std::uint64_t times(std::uint64_t a, std::uint64_t b) const {
        return std::min(a * b, too_many_);
    }

    std::uint64_t count_cut(std::uint32_t k, std::uint32_t n, std::uint32_t tail) {
        std::uint64_t sum = 0;
        for (std::uint32_t i = k - std::min(k, n - tail); i <= std::min(k, tail); ++i) {
            sum += times(count(k - i, n - tail), count(i, tail));
        }
        return sum;
    }

    Blocks cut(std::uint32_t k, std::uint32_t n, std::uint32_t tail) {
        Blocks blocks;
        for (std::uint32_t i = k - std::min(k, n - tail); i <= std::min(k, tail); ++i) {
            for (const Block& first : cover(k - i, n - tail)) {
                for (const Block& second : cover(i, tail)) {
                    blocks.emplace_back(first) *= shifted(second, n - tail);
                }
            }
        }
        return blocks;
    }

    std::uint64_t count_shares(const Portions& shares, std::uint32_t groups, std::uint32_t size) {
        std::uint64_t product = 1;
        for (const Portion& share : shares) {
            product = times(product, count(share.groups, groups));
            groups -= share.groups;
            for (std::uint32_t i = 0; i < share.groups; ++i) {
                product = times(product, count(share.count, size));
            }
        }
        return product;
    }

    /// The orders of the shares that need the fewest blocks.
    std::vector<Portions> best_orders(Portions shares, std::uint32_t groups, std::uint32_t size) {
        std::map<std::uint64_t, std::vector<Portions>> orders;
        do {
            orders[count_shares(shares, groups, size)].push_back(shares);
        } while (std::next_permutation(shares.begin(), shares.end()));
        return orders.begin()->second;
    }

    std::uint64_t count_groups(std::uint32_t k, std::uint32_t n, std::uint32_t size) {
        if (size == 1 || n % size != 0) return too_many_;
        std::uint64_t sum = 0;
        for (const Portions& shares : ways_to_share(k, n / size, size + 1)) {
            sum += count_shares(best_orders(shares, n / size, size).front(), n / size, size);
        }
        return sum;
    }

    Blocks group(std::uint32_t k, std::uint32_t n, std::uint32_t size) {
        Blocks blocks;
        for (const Portions& shares : ways_to_share(k, n / size, size + 1)) {
            Blocks best;
            for (const Portions& order : best_orders(shares, n / size, size)) {
                keep_shorter(best, build_shares(order, n / size, size));
            }
            blocks.insert(blocks.end(), best.begin(), best.end());
        }
        return blocks;
    }

    /// The digits of a block's number say which block it uses of each smaller cover.
    Blocks build_shares(const Portions& shares, std::uint32_t groups, std::uint32_t size) {
        Blocks blocks(static_cast<std::size_t>(count_shares(shares, groups, size)));
        for (std::size_t number = 0; number < blocks.size(); ++number) {
            std::size_t digits = number;
            const auto next_of = [&](const Blocks& smaller) {
                return &smaller[std::exchange(digits, digits / smaller.size()) % smaller.size()];
            };
            GroupPlan design{size};
            std::uint32_t free = groups;
            for (const Portion& share : shares) {
                design.picks.push_back(next_of(cover(share.groups, free)));
                free -= share.groups;
                auto& insides = design.insides.emplace_back(share.groups);
                for (const Block*& inside : insides) inside = next_of(cover(share.count, size));
            }
            blocks[number] = tidied(design.build(0, one_to(groups)));
        }
        return blocks;
    }

    std::uint32_t sides_;
    std::uint64_t too_many_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> counts_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Blocks> covers_;
};

/// Steps to the next choice in dictionary order. False after the last.
bool next_choice(Numbers& choice, std::uint32_t n) {
    auto place = choice.rbegin();
    for (; place != choice.rend() && *place == n; ++place) --n;
    if (place == choice.rend()) return false;
    std::iota(place.base() - 1, choice.end(), *place + 1);
    return true;
}

}  // namespace

Block& Block::operator*=(const Block& other) {
    taken.insert(taken.end(), other.taken.begin(), other.taken.end());
    std::sort(taken.begin(), taken.end());
    forks.insert(forks.end(), other.forks.begin(), other.forks.end());
    return *this;
}

std::uint64_t choices_in(const Block& block) {
    std::uint64_t choices = 1;
    for (const auto& fork : block.forks) choices *= fork.size() * choices_in(fork.front());
    return choices;
}

Block tidied(Block block) {
    std::vector<std::vector<Block>> plain;
    for (auto& fork : std::exchange(block.forks, {})) {
        tidy_fork(fork);
        (is_plain_pick(fork) ? plain : block.forks).push_back(std::move(fork));
    }
    std::move(plain.begin(), plain.end(), std::back_inserter(block.forks));
    return block;
}

Blocks cover_choices(std::uint32_t k, std::uint32_t n, std::uint32_t sides,
                     std::uint64_t most_blocks) {
    Coverer coverer(sides, most_blocks);
    return coverer.count(k, n) <= most_blocks ? coverer.cover(k, n) : Blocks();
}

Blocks list_in_blocks(std::uint32_t k, std::uint32_t n, std::uint32_t sides) {
    Blocks blocks;
    Blocks singles;
    Numbers choice = one_to(k);
    do {
        singles.push_back({choice});
        if (singles.size() == sides) blocks.push_back({.forks = {std::exchange(singles, {})}});
    } while (next_choice(choice, n));
    blocks.insert(blocks.end(), singles.begin(), singles.end());
    return blocks;
}

}  // namespace coinwise::draw::by_hand
