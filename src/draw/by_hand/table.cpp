// The table that gives each block an opening, and uses up the throws left over.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "draw/by_hand/blocks.hpp"

namespace coinwise::draw::by_hand {
namespace {

constexpr std::size_t most_carried_restarts = 64;

/// The least j with sides^j >= count.
std::size_t throws_to_pick(std::uint64_t count, std::uint32_t sides) {
    std::size_t throws = 0;
    for (std::uint64_t strings = 1; strings < count; strings *= sides) ++throws;
    return throws;
}

/// Gives a meaning to one of the `spare` strings of throws, which are kept as their shortest
/// beginnings, by splitting the longest that is short enough. Fewer than b of each length are then
/// ever spare, so one is short enough whenever all of them together are likely enough.
Faces take_spare(std::set<Faces>& spare, std::size_t length, std::uint32_t sides) {
    Faces taken;
    for (const Faces& one : spare) {
        if (one.size() <= length && one.size() > taken.size()) taken = one;
    }
    spare.erase(taken);
    while (taken.size() < length) {
        for (taken.push_back(sides - 1); taken.back() > 0; --taken.back()) spare.insert(taken);
    }
    return taken;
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

std::string in_brackets(const std::vector<std::string>& alternatives) {
    return "(" + join(alternatives, all_of(alternatives, is_digits) ? "|" : " | ") + ")";
}

std::string line_for(const Block& block) {
    auto words = mapped(block.taken, [](std::uint32_t number) { return std::to_string(number); });
    for (const auto& fork : block.forks) words.push_back(in_brackets(mapped(fork, line_for)));
    return join(words, " ");
}

/// Reads on from `throws` to one of the strings in `restarts`, each with what it carries.
std::string restart_line(Faces throws, const std::map<Faces, Faces>& restarts,
                         const Procedure& blank) {
    if (const auto found = restarts.find(throws); found != restarts.end()) {
        return found->second.empty() ? "again" : "again:" + spell_throws(blank, found->second, ",");
    }
    std::vector<std::string> alternatives;
    for (throws.push_back(0); throws.back() < blank.sides(); ++throws.back()) {
        alternatives.push_back(restart_line(throws, restarts, blank));
    }
    return in_brackets(alternatives);
}

/// Each opening with its line.
using WrittenRows = std::vector<std::pair<std::string, std::string>>;

std::string procedure_text(const Procedure& blank, const WrittenRows& rows) {
    std::string text =
        fmt::format("choose: {} of {}{}\nfaces: {}\nboard: 1", blank.k, blank.n,
                    blank.one_at_a_time ? ", one at a time" : "", join(blank.faces, " "));
    // Rows that a throw picks whole make "one of 1-36" easy to see.
    const std::uint32_t columns = blank.sides() > 16 ? 10 : 16 / blank.sides() * blank.sides();
    for (std::uint32_t i = 1; i < blank.n; ++i) {
        text += fmt::format("{} {}", i % columns == 0 ? " /" : "", i + 1);
    }
    text += "\n\n";
    std::size_t width = 0;
    for (const auto& [opening, line] : rows) width = std::max(width, opening.size() + 1);
    for (const auto& [opening, line] : rows) {
        text += fmt::format("{:{}}-> {}\n", opening, opening.empty() ? 0 : width, line);
    }
    return text;
}

}  // namespace

std::optional<std::string> write_table(const Procedure& blank, const std::vector<Block>& blocks,
                                       std::size_t rounds) {
    const std::uint32_t sides = blank.sides();
    std::multimap<std::uint64_t, const Block*, std::greater<>> largest_first;
    std::uint64_t choices = 0;
    for (const Block& block : blocks) {
        choices += largest_first.emplace(choices_in(block), &block)->first;
    }
    if (choices == 0) return std::nullopt;
    std::uint64_t strings = 1;
    while (strings < choices) strings *= sides;
    const std::size_t length = throws_to_pick(choices, sides);

    WrittenRows rows;
    std::set<Faces> spare = {Faces()};
    for (const auto& [size, block] : largest_first) {
        const std::string line = line_for(tidied(*block));
        const std::size_t opening = length - throws_to_pick(size, sides);
        for (std::uint64_t copy = 0; copy < strings / choices; ++copy) {
            rows.emplace_back(spell_throws(blank, take_spare(spare, opening, sides)), line);
        }
    }
    const std::set<Faces> restart_openings = spare;

    std::map<Faces, Faces> restarts;
    std::uint64_t left = strings % choices;  // spare strings of length + extra throws
    const std::uint64_t finishing = strings - left;
    for (std::size_t extra = 0; rounds > 0; --rounds, left %= finishing) {
        if (left == 0) return std::nullopt;
        for (; left < finishing; left *= sides) ++extra;
        for (const Faces& stem : stems_of(finishing, length, sides)) {
            for (std::uint64_t copy = 0; copy < left / finishing; ++copy) {
                if (restarts.size() == most_carried_restarts) return std::nullopt;
                restarts.emplace(take_spare(spare, stem.size() + extra, sides), stem);
            }
        }
    }
    for (const Faces& throws : spare) restarts.emplace(throws, Faces());
    for (const Faces& opening : restart_openings) {
        rows.emplace_back(spell_throws(blank, opening), restart_line(opening, restarts, blank));
    }
    return procedure_text(blank, rows);
}

}  // namespace coinwise::draw::by_hand
