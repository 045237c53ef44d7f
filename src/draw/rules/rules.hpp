// What the result of a match, or of a split into groups, must keep to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "base/ranges.hpp"

namespace coinwise::draw {

enum class RuleKind : std::uint8_t {
    apart,
    together,
    never,
    always,
    apart_by,
    spread_by,
    one_circle
};

struct Rule {
    RuleKind kind = RuleKind::apart;

    /// From 0. Two or more for apart and together; else the giver and the receiver.
    std::vector<std::uint32_t> entries{};

    /// For apart_by and spread_by: each entry's value, numbered by first appearance from 1. A blank
    /// cell is 0.
    std::vector<std::uint32_t> values{};

    bool is_of_a_gift() const { return kind == RuleKind::never || kind == RuleKind::always; }
};

using Rules = std::vector<Rule>;

/// Ascending.
using EntrySet = std::vector<std::uint32_t>;

enum class Feasibility : std::uint8_t { possible, impossible, open };

/// What a search of a bounded number of steps made out: perhaps that nothing keeps some rules.
struct Prospect {
    Feasibility verdict = Feasibility::open;
    EntrySet culprits{};  // entries that show it to be impossible, if some do
};

inline EntrySet all_entries(std::size_t count) {
    EntrySet entries(count);
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

inline EntrySet as_set(std::vector<std::uint32_t> entries) {
    std::sort(entries.begin(), entries.end());
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

/// The entries of a line, or those of each value of a column. A set of one binds nobody, and is
/// left out.
inline std::vector<EntrySet> sets_of(const Rule& rule) {
    std::vector<EntrySet> sets = {as_set(rule.entries)};
    for (std::uint32_t entry = 0; entry < rule.values.size(); ++entry) {
        const std::uint32_t value = rule.values[entry];
        if (value >= sets.size()) sets.resize(value + 1);
        if (value != 0) sets[value].push_back(entry);
    }
    std::erase_if(sets, [](const EntrySet& set) { return set.size() < 2; });
    return sets;
}

}  // namespace coinwise::draw
