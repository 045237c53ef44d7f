// The rules of a split into groups, as how many of each set of entries a group may hold.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>
#include "draw/rules/rules.hpp"
#include "draw/rules/stages.hpp"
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

// The methods for groups under rules, and the choice among them. Each draws a table of how many of
// each sort every group gets, and then deals the entries out. One that gives nothing would have too
// much to count.

/// The method that serves. No block may be too large for a quota, here and below.
Proposal propose_split(const Quotas& quotas);

/// Counts under all the rules, a group at a time.
std::optional<Proposal> split_by_line_ups(const Quotas& quotas);

/// Counts under those quotas, which share no entry, a quota at a time. Rejects for any other rule.
std::optional<Proposal> split_by_column(const Quotas& quotas,
                                        const std::vector<std::uint32_t>& column);

/// Gives each group a line-up that keeps all the columns, and rejects unless they add up.
std::optional<Proposal> split_by_margins(const Quotas& quotas);

/// How many of each sort, group after group.
using Seats = std::vector<std::uint32_t>;

/// Fills seats that are all 0, or rejects. A table's chance is in proportion to the number of ways
/// to deal it out.
using DrawSeats = std::function<bool(Chooser&, Seats&)>;

/// Completes a proposal that was made for `relaxed`, so that it keeps all of `quotas`.
Proposal with_dealing(Proposal proposal, DrawSeats draw_seats, const Quotas& relaxed,
                      const Quotas& quotas);

// A line-up says how many blocks of each sort one group holds.

/// All the line-ups that keep the quotas.
struct LineUps {
    /// Nothing if there are too many sorts or too many line-ups.
    static std::optional<LineUps> list(const Quotas& quotas);

    Packing sorts;

    /// By the size of the group, in dictionary order.
    std::map<std::uint32_t, std::vector<Packed>> of_size;
};

/// How many entries of each quota those blocks hold.
std::vector<std::uint32_t> tally(const Quotas& quotas, const Packing& sorts, Packed blocks);

/// Whether, by those tallies alone, that many groups could share out what is left.
bool could_share(const Quotas& quotas, const std::vector<std::uint32_t>& left, std::size_t groups);

}  // namespace coinwise::draw
