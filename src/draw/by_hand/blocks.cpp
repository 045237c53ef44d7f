// Blocks, and the table that gives each an opening and uses up the throws left over.
#include "draw/by_hand/blocks.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace coinwise::draw::by_hand {
namespace {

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
    const bool only_forks_again = std::all_of(fork.begin(), fork.end(), [&](const Block& one) {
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

constexpr std::size_t most_carried_restarts = 64;

/// The least j with sides^j >= count.
std::size_t throws_to_pick(std::uint64_t count, std::uint32_t sides) {
    std::size_t throws = 0;
    for (std::uint64_t strings = 1; strings < count; strings *= sides) ++throws;
    return throws;
}

/// The strings of throws that have no meaning yet, as their shortest beginnings.
class SpareStrings {
public:
    explicit SpareStrings(std::uint32_t sides) : sides_(sides) {}

    /// Splits the longest spare string that is short enough. Fewer than b of each length are then
    /// ever spare, so one is short enough whenever all of them together are likely enough.
    Faces take(std::size_t length) {
        Faces taken;
        for (const Faces& one : spare_) {
            if (one.size() <= length && one.size() > taken.size()) taken = one;
        }
        spare_.erase(taken);
        while (taken.size() < length) {
            for (taken.push_back(sides_ - 1); taken.back() > 0; --taken.back()) {
                spare_.insert(taken);
            }
        }
        return taken;
    }

    const std::set<Faces>& all() const { return spare_; }

private:
    std::uint32_t sides_;
    std::set<Faces> spare_ = {Faces()};
};

Line line_for(const Block& block, Procedure& procedure) {
    Line line;
    for (const std::uint32_t number : block.taken) line.push_back({Term::Kind::number, number});
    for (const auto& alternatives : block.forks) {
        Fork fork{throws_to_pick(alternatives.size(), procedure.sides())};
        for (const Block& one : alternatives) fork.alternatives.push_back(line_for(one, procedure));
        line.push_back({Term::Kind::fork, static_cast<std::uint32_t>(procedure.forks.size())});
        procedure.forks.push_back(std::move(fork));
    }
    return line;
}

/// Reads on from `throws` to one of the strings in `restarts`, each with what it carries.
Line restart_line(Faces throws, const std::map<Faces, Faces>& restarts, Procedure& procedure) {
    if (const auto found = restarts.find(throws); found != restarts.end()) {
        procedure.restarts.push_back({found->second});
        return {{Term::Kind::restart, static_cast<std::uint32_t>(procedure.restarts.size() - 1)}};
    }
    Fork fork;
    for (throws.push_back(0); throws.back() < procedure.sides(); ++throws.back()) {
        fork.alternatives.push_back(restart_line(throws, restarts, procedure));
    }
    procedure.forks.push_back(std::move(fork));
    return {{Term::Kind::fork, static_cast<std::uint32_t>(procedure.forks.size() - 1)}};
}

/// The fewest stems for the first `finishing` strings of that length, the shortest first.
std::vector<Faces> stems_of(std::uint64_t finishing, std::size_t length, std::uint32_t sides) {
    std::vector<Faces> stems;
    Faces passed;
    for (const std::uint32_t digit : extended({}, finishing, length, sides)) {
        for (passed.push_back(0); passed.back() < digit; ++passed.back()) stems.push_back(passed);
    }
    return stems;
}

std::vector<Numbers> board_in_rows(std::uint32_t n, std::uint32_t sides) {
    // Rows that a throw picks whole make "one of 1-36" easy to see.
    const std::uint32_t width = sides > 16 ? 10 : 16 / sides * sides;
    std::vector<Numbers> board((n + width - 1) / width);
    for (std::uint32_t i = 0; i < n; ++i) board[i / width].push_back(i + 1);
    return board;
}

}  // namespace

Block& Block::operator*=(const Block& other) {
    taken.insert(taken.end(), other.taken.begin(), other.taken.end());
    std::sort(taken.begin(), taken.end());
    forks.insert(forks.end(), other.forks.begin(), other.forks.end());
    return *this;
}

Block shifted(Block block, std::uint32_t offset) {
    for (std::uint32_t& number : block.taken) number += offset;
    for (auto& fork : block.forks) {
        for (Block& alternative : fork) alternative = shifted(std::move(alternative), offset);
    }
    return block;
}

std::uint64_t choices_in(const Block& block) {
    std::uint64_t choices = 1;
    for (const auto& fork : block.forks) choices *= fork.size() * choices_in(fork.front());
    return choices;
}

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

Block replace_numbers(const Block& block, const Numbers& all, const Replacement& taken,
                      const Replacement& left) {
    return Replacer{taken, left}.replace(block, all);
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

Numbers without(const Numbers& all, const Numbers& some) {
    Numbers rest;
    std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
    return rest;
}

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

std::optional<Procedure> make_table(std::uint32_t k, std::uint32_t n, std::uint32_t sides,
                                    const std::vector<Block>& blocks, std::size_t rounds) {
    std::multimap<std::uint64_t, const Block*, std::greater<>> largest_first;
    std::uint64_t choices = 0;
    for (const Block& block : blocks) {
        choices += largest_first.emplace(choices_in(block), &block)->first;
    }
    if (choices == 0) return std::nullopt;
    std::uint64_t strings = 1;
    while (strings < choices) strings *= sides;
    const std::size_t length = throws_to_pick(choices, sides);

    Procedure procedure = blank_procedure(k, n, sides);
    procedure.board = board_in_rows(n, sides);
    SpareStrings spare(sides);
    for (const auto& [size, block] : largest_first) {
        const Line line = line_for(tidied(*block), procedure);
        const std::size_t opening = length - throws_to_pick(size, sides);
        for (std::uint64_t copy = 0; copy < strings / choices; ++copy) {
            procedure.rows.push_back({spare.take(opening), line});
        }
    }
    const std::set<Faces> restart_openings = spare.all();

    std::map<Faces, Faces> restarts;
    std::uint64_t left = strings % choices;  // spare strings of length + extra throws
    const std::uint64_t finishing = strings - left;
    for (std::size_t extra = 0; rounds > 0; --rounds, left %= finishing) {
        if (left == 0) return std::nullopt;
        for (; left < finishing; left *= sides) ++extra;
        for (const Faces& stem : stems_of(finishing, length, sides)) {
            for (std::uint64_t copy = 0; copy < left / finishing; ++copy) {
                if (restarts.size() == most_carried_restarts) return std::nullopt;
                restarts.emplace(spare.take(stem.size() + extra), stem);
            }
        }
    }
    for (const Faces& throws : spare.all()) restarts.emplace(throws, Faces());
    for (const Faces& opening : restart_openings) {
        procedure.rows.push_back({opening, restart_line(opening, restarts, procedure)});
    }
    return procedure;
}

}  // namespace coinwise::draw::by_hand
