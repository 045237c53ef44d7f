// The rules of a split into groups, as how many of each set of entries a group may hold.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>
#include "draw/rules/rules.hpp"
#include "draw/rules/tries.hpp"

namespace coinwise::draw {

/// Every group holds from `fewest` to `most` of these entries.
struct Quota {
    EntrySet entries{};
    std::uint32_t fewest = 0;
    std::uint32_t most = 0;
};

/// Blocks that count alike towards every quota, so that one can stand in for another.
struct Sort {
    struct Portion {
        std::uint32_t quota = 0;
        std::uint32_t entries = 0;
    };

    std::vector<std::uint32_t> blocks{};  // ascending
    std::vector<Portion> shares{};        // of one block, by ascending quota
};

struct Quotas {
    Quotas(const std::vector<std::uint64_t>& group_sizes, const Rules& rules);

    std::uint32_t entries() const { return static_cast<std::uint32_t>(all[0].entries.size()); }
    std::uint32_t groups() const { return static_cast<std::uint32_t>(sizes.size()); }

    /// The same groups under only those of the quotas, which are ascending, and with no blocks of
    /// more than one entry.
    Quotas relaxed(const std::vector<std::uint32_t>& kept) const;

    std::vector<std::uint32_t> sizes;

    /// First the quota of all entries, which the sizes make. Then the rules' in their order.
    std::vector<Quota> all;

    std::vector<std::vector<std::uint32_t>> columns;  // the quotas of each spread column
    std::vector<std::uint32_t> lines;                 // the quotas of the apart lines

    /// Entries that stay together, and every other entry by itself. In order of their first
    /// entries.
    std::vector<EntrySet> blocks;

    /// In order of their first blocks.
    std::vector<Sort> sorts;

private:
    Quotas() = default;

    void find_sorts();
};

Prospect prospect_of(const Quotas& quotas);

/// Not exactly uniform. Throws DrawStalled, as a try may.
Proposal split_by_swaps(const Quotas& quotas);
inline constexpr std::string_view split_swaps_name = "groups-swaps";

// The exact methods, and the choice among them. Each draws a table of how many of each sort every
// group gets, and then deals the entries out. One that gives nothing would have too much to count.

/// The method that serves. No block may be too large for a quota, here and below.
Proposal propose_split(const Quotas& quotas);

/// Counts under all the rules, a group at a time.
std::optional<Proposal> split_by_line_ups(const Quotas& quotas);

/// Counts under those quotas, which share no entry, a quota at a time. Rejects for any other rule.
std::optional<Proposal> split_by_column(const Quotas& quotas,
                                        const std::vector<std::uint32_t>& column);

/// Gives each group a line-up that keeps all the columns, and rejects unless they add up.
std::optional<Proposal> split_by_margins(const Quotas& quotas);

}  // namespace coinwise::draw
