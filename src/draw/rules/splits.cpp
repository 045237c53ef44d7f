#include "draw/rules/splits.hpp"
#include <algorithm>
#include <map>
#include <utility>

namespace coinwise::draw {
namespace {

/// Together lines that share an entry make one block.
std::vector<EntrySet> blocks_of(std::size_t entries, const Rules& rules) {
    std::vector<std::uint32_t> earlier = all_entries(entries);  // in the same block, or itself
    const auto first_of = [&](std::uint32_t entry) {
        while (earlier[entry] != entry) entry = earlier[entry] = earlier[earlier[entry]];
        return entry;
    };
    for (const Rule& rule : rules) {
        if (rule.kind != RuleKind::together) continue;
        for (const std::uint32_t entry : rule.entries) {
            const std::uint32_t a = first_of(entry);
            const std::uint32_t b = first_of(rule.entries[0]);
            earlier[std::max(a, b)] = std::min(a, b);
        }
    }
    std::vector<EntrySet> blocks(entries);
    for (std::uint32_t entry = 0; entry < entries; ++entry) {
        blocks[first_of(entry)].push_back(entry);
    }
    std::erase(blocks, EntrySet());
    return blocks;
}

/// The apart lines that share no entry with an earlier one of these.
std::vector<std::uint32_t> separate_lines(const Quotas& quotas) {
    std::vector<std::uint32_t> lines;
    std::vector<bool> named(quotas.entries());
    for (const std::uint32_t line : quotas.lines) {
        const EntrySet& entries = quotas.all[line].entries;
        if (any_of(entries, [&](auto entry) { return named[entry]; })) {
            continue;
        }
        for (const std::uint32_t entry : entries) named[entry] = true;
        lines.push_back(line);
    }
    return lines;
}

}  // namespace

Quotas::Quotas(const std::vector<std::uint64_t>& group_sizes, const Rules& rules)
    : sizes(group_sizes.begin(), group_sizes.end()) {
    const auto [smallest, largest] = std::minmax_element(sizes.begin(), sizes.end());
    all.push_back({all_entries(std::accumulate(sizes.begin(), sizes.end(), std::size_t{0})),
                   *smallest, *largest});
    for (const Rule& rule : rules) {
        if (rule.kind == RuleKind::together) continue;
        const bool spread = rule.kind == RuleKind::spread_by;
        std::vector<std::uint32_t>& places = spread ? columns.emplace_back() : lines;
        for (EntrySet& set : sets_of(rule)) {
            const auto size = static_cast<std::uint32_t>(set.size());
            places.push_back(static_cast<std::uint32_t>(all.size()));
            const std::uint32_t most = spread ? (size + groups() - 1) / groups() : 1;
            all.push_back({std::move(set), std::min(size / groups(), most), most});
        }
    }
    blocks = blocks_of(entries(), rules);
    find_sorts();
}

Quotas Quotas::relaxed(const std::vector<std::uint32_t>& kept) const {
    Quotas fewer;
    fewer.sizes = sizes;
    fewer.all = {all[0]};
    for (const std::uint32_t quota : kept) fewer.all.push_back(all[quota]);
    fewer.blocks = blocks_of(entries(), {});
    fewer.find_sorts();
    return fewer;
}

void Quotas::find_sorts() {
    std::vector<std::uint32_t> block_of(entries());
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        for (const std::uint32_t entry : blocks[block]) block_of[entry] = block;
    }
    std::vector<std::vector<std::uint32_t>> quotas_of(blocks.size());  // once for each entry
    for (std::uint32_t quota = 0; quota < all.size(); ++quota) {
        for (const std::uint32_t entry : all[quota].entries) {
            quotas_of[block_of[entry]].push_back(quota);
        }
    }
    std::map<std::vector<std::uint32_t>, std::size_t> sort_with;
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        const auto [place, added] = sort_with.try_emplace(quotas_of[block], sorts.size());
        if (added) {
            std::vector<Sort::Portion>& shares = sorts.emplace_back().shares;
            for (const std::uint32_t quota : quotas_of[block]) {
                if (shares.empty() || shares.back().quota != quota) shares.push_back({quota, 0});
                ++shares.back().entries;
            }
        }
        sorts[place->second].blocks.push_back(block);
    }
}

Proposal propose_split(const Quotas& quotas) {
    if (auto counted = split_by_line_ups(quotas)) return std::move(*counted);

    std::vector<std::vector<std::uint32_t>> columns = quotas.columns;
    columns.push_back(separate_lines(quotas));
    Proposal best = split_by_column(quotas, {}).value();
    const auto consider = [&](std::optional<Proposal> other) {
        if (other && (other->counted || other->size < best.size)) best = std::move(*other);
    };
    for (const std::vector<std::uint32_t>& column : columns) {
        if (!column.empty()) consider(split_by_column(quotas, column));
    }
    if (!best.counted && !quotas.columns.empty()) consider(split_by_margins(quotas));
    return best;
}

}  // namespace coinwise::draw
