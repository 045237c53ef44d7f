#include "draw/rules/arrangements.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "base/text.hpp"
#include "draw/rules/checker.hpp"
#include "draw/rules/matches.hpp"
#include "draw/rules/splits.hpp"

namespace coinwise::draw {
namespace {

constexpr std::size_t most_culprits = 12;

/// The entries that show some rules to conflict, or nothing if that is not proved.
using Refute = std::function<std::optional<EntrySet>(const Rules&)>;

/// Leaves rules out for as long as the rest still conflict: many at a time, and in the end singly.
[[noreturn]] void explain_conflict(const Rules& rules, const Refute& refute) {
    const auto rules_at = [&](const std::vector<std::size_t>& places) {
        return mapped(places, [&](std::size_t place) { return rules[place]; });
    };
    RulesConflict conflict("no result keeps all of the rules");
    std::vector<std::size_t>& kept = conflict.rules;
    for (std::size_t place = 0; place < rules.size(); ++place) kept.push_back(place);
    for (std::size_t run = kept.size(); run > 0; run /= 2) {
        for (std::size_t end = kept.size(); end > 0; end -= std::min(end, run)) {
            std::vector<std::size_t> fewer = kept;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(end - std::min(end, run)),
                        fewer.begin() + static_cast<std::ptrdiff_t>(end));
            if (refute(rules_at(fewer))) kept = std::move(fewer);
        }
    }
    EntrySet culprits = refute(rules_at(kept)).value_or(EntrySet());
    if (culprits.empty()) {
        for (const Rule& rule : rules_at(kept)) {
            culprits.insert(culprits.end(), rule.entries.begin(), rule.entries.end());
        }
    }
    culprits = as_set(std::move(culprits));
    if (culprits.size() <= most_culprits) conflict.entries = std::move(culprits);
    throw conflict;  // NOLINT(cert-err09-cpp,cert-err61-cpp,misc-throw-by-value-catch-by-reference)
}

/// model_of(rules) gives Bars or Quotas, and propose(those) their method.
template <class ModelOf, class Propose>
Proposal propose_or_explain(const Rules& rules, ModelOf model_of, Propose propose) {
    const auto model = model_of(rules);
    const bool plain_to_see = prospect_of(model).verdict == Feasibility::impossible;
    if (!plain_to_see) {
        Proposal proposal = propose(model);
        if (proposal.size > 0) return proposal;
    }
    explain_conflict(rules, [&](const Rules& some) -> std::optional<EntrySet> {
        const auto fewer = model_of(some);
        Prospect prospect = prospect_of(fewer);
        if (prospect.verdict == Feasibility::impossible) return std::move(prospect.culprits);
        // Counting is slow, so it is spared where it might not settle the matter anyway.
        const bool countable = !plain_to_see || fewer.entries() <= few_matched_entries;
        if (prospect.verdict == Feasibility::open && countable && propose(fewer).size == 0) {
            return EntrySet();
        }
        return std::nullopt;
    });
}

/// Calls `keep` for each of that many results. Throws OutOfThrows, or DrawStalled once the rejected
/// tries of one draw have taken more than `most_steps`.
void draw_by_trying(const Proposal& proposal, std::size_t entries, std::uint64_t times,
                    Source& source, const std::function<void(const Assignment&)>& keep,
                    std::uint64_t most_steps) {
    Assignment result(entries);
    const Ranker fresh(proposal.size, source.faces());
    RankChooser from_rank;
    PoolChooser from_pool(source);
    std::uint64_t setting_up = 0;  // steps besides the pool's
    const auto try_ranked = [&](std::uint64_t later_draws) {
        setting_up += std::uint64_t{2} * (msb(proposal.size) + 1);
        from_rank.start(read_rank(fresh, source, later_draws));
        return proposal.attempt(from_rank, result);
    };
    const auto try_pooled = [&](std::uint64_t later_draws) {
        const std::uint64_t used = source.used();
        const int held = from_pool.pool().digits();
        setting_up += 4 + entries / 16;
        try {
            return proposal.attempt(from_pool, result);
        } catch (const OutOfThrows& shortage) {
            // No try gives a result with a chance above 1 / size, so no fewer bits can decide one.
            const std::uint64_t bits = (later_draws + 1) * msb(proposal.size);
            const double missing = std::max(0.0, static_cast<double>(bits) - held);
            throw OutOfThrows(
                std::max(shortage.needs_more(), still_to_come(missing, used, source)));
        }
    };
    for (std::uint64_t later = times; later-- > 0;) {
        // Giving up only between tries favours no result.
        const std::uint64_t last_step = setting_up + from_pool.steps() + most_steps;
        for (std::uint64_t made = 1; !(proposal.ranked ? try_ranked(later) : try_pooled(later));
             ++made) {
            if (setting_up + from_pool.steps() <= last_step) continue;
            throw DrawStalled("the rules allow so few of the results, if any, that " +
                              with_commas(made) +
                              " exactly fair tries found none; drop or loosen a rule");
        }
        keep(result);
    }
}

}  // namespace

Arrangements::Arrangements(const Design& design, Rules rules, RulesMethod method)
    : entries_(static_cast<std::uint32_t>(design.entries)),
      sizes_(design.group_sizes()),
      rules_(std::move(rules)),
      method_(method) {
    const bool by_swaps = method == RulesMethod::swaps;
    if (is_match()) {
        require_within(entries_, limits::matched_entries, "entries to match", "split the list");
        if (entries_ == 1) {
            throw RulesConflict("one entry has nobody to give to; give at least two");
        }
        const auto bars_of = [&](const Rules& some) { return Bars(entries_, some); };
        proposal_ = propose_or_explain(rules_, bars_of, by_swaps ? match_by_swaps : propose_match);
    } else {
        require_within(entries_, limits::entries_under_rules, "entries to group under rules",
                       "split the list");
        const auto quotas_of = [&](const Rules& some) { return Quotas(sizes_, some); };
        proposal_ =
            propose_or_explain(rules_, quotas_of, by_swaps ? split_by_swaps : propose_split);
    }
}

std::string_view Arrangements::method(bool by_swaps) const {
    if (!by_swaps) return proposal_.name;
    return is_match() ? match_swaps_name : split_swaps_name;
}

bool Arrangements::finishes_within(std::uint64_t most_steps) const try {
    if (proposal_.counted) return true;
    Source throws = trial_throws(2);
    draw_by_trying(proposal_, entries_, 1, throws, [](const Assignment&) {}, most_steps);
    return true;
} catch (const DrawStalled&) {
    return false;
}

void Arrangements::append(const Assignment& result, std::vector<std::uint64_t>& picks) const {
    if (!(is_match() ? is_allowed_match(result, rules_)
                     : is_allowed_split(result, sizes_, rules_))) {
        throw std::logic_error("a draw broke its own rules");
    }
    EntrySet row = is_match() ? result : all_entries(entries_);
    const auto by_group = [&](std::uint32_t a, std::uint32_t b) { return result[a] < result[b]; };
    if (!is_match()) std::stable_sort(row.begin(), row.end(), by_group);
    picks.insert(picks.end(), row.begin(), row.end());
}

Selection Arrangements::draw(std::uint64_t times, bool biased, Source& source,
                             std::uint64_t most_steps) const {
    bool by_swaps = method_ == RulesMethod::swaps;
    Selection result = select(biased, source, [&](Source& fair) {
        std::vector<std::uint64_t> picks;
        const auto keep = [&](const Assignment& one) { append(one, picks); };
        try {
            draw_by_trying(proposal_, entries_, times, fair, keep, most_steps);
        } catch (const DrawStalled&) {
            if (method_ != RulesMethod::best) throw;
            by_swaps = true;
            const Proposal swaps = is_match() ? match_by_swaps(Bars(entries_, rules_))
                                              : split_by_swaps(Quotas(sizes_, rules_));
            draw_by_trying(swaps, entries_, times - picks.size() / entries_, fair, keep,
                           most_steps);
        }
        return picks;
    });
    result.by_swaps = by_swaps;
    return result;
}

}  // namespace coinwise::draw
