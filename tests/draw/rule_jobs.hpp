// Short ways to write rules, and jobs of the sizes that organisers bring.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/generator.hpp"
#include "draw/rules/arrangements.hpp"
#include "draw/rules/checker.hpp"
#include "draw/rules/tries.hpp"

namespace coinwise::tests {

using RuleKind = draw::RuleKind;
using Numbers = std::vector<std::uint32_t>;

inline draw::Rule apart(Numbers entries) {
    return {RuleKind::apart, std::move(entries)};
}

inline draw::Rule together(Numbers entries) {
    return {RuleKind::together, std::move(entries)};
}

inline draw::Rule never(std::uint32_t giver, std::uint32_t receiver) {
    return {RuleKind::never, {giver, receiver}};
}

inline draw::Rule always(std::uint32_t giver, std::uint32_t receiver) {
    return {RuleKind::always, {giver, receiver}};
}

inline draw::Rule one_circle() {
    return {RuleKind::one_circle};
}

/// The cells may be any numbers; 0 is blank.
inline draw::Rule by_column(RuleKind kind, Numbers cells) {
    std::map<std::uint32_t, std::uint32_t> number_of = {{0, 0}};
    for (std::uint32_t& cell : cells) {
        cell = number_of.try_emplace(cell, number_of.size()).first->second;
    }
    return {kind, {}, std::move(cells)};
}

inline draw::Rule apart_by(Numbers cells) {
    return by_column(RuleKind::apart_by, std::move(cells));
}

inline draw::Rule spread_by(Numbers cells) {
    return by_column(RuleKind::spread_by, std::move(cells));
}

/// Runs of equal cells, of those lengths.
inline Numbers runs_of(const Numbers& lengths) {
    Numbers cells;
    for (std::uint32_t i = 0; i < lengths.size(); ++i) cells.insert(cells.end(), lengths[i], i + 1);
    return cells;
}

inline Numbers random_cells(std::uint32_t entries, std::uint32_t values, std::uint64_t seed) {
    Generator random(seed);
    Numbers cells(entries);
    for (std::uint32_t& cell : cells) cell = 1 + random.below(values);
    return cells;
}

struct RuleJob {
    std::uint32_t entries = 0;
    std::uint32_t groups = 0;  // 0 for a match
    draw::Rules rules{};

    std::vector<std::uint64_t> sizes() const {
        return draw::Design{.entries = entries, .groups = groups}.group_sizes();
    }

    draw::Arrangements arrangements(draw::RulesMethod method = {}) const {
        return {{.entries = entries, .groups = groups}, rules, method};
    }
};

/// Pupils whose cells in each column are one of that many values, at random.
inline RuleJob year_group(std::uint32_t entries, std::uint32_t groups, const Numbers& values) {
    RuleJob job{entries, groups};
    for (const std::uint32_t count : values) {
        job.rules.push_back(spread_by(random_cells(entries, count, job.rules.size() + 1)));
    }
    return job;
}

inline std::set<draw::Assignment> all_allowed(const RuleJob& job) {
    draw::Assignment result = draw::all_entries(job.entries);
    const auto sizes = job.groups == 0 ? std::vector<std::uint64_t>() : job.sizes();
    if (job.groups > 0) {
        for (std::uint32_t& group : result) group %= job.groups;
        std::sort(result.begin(), result.end());
    }
    std::set<draw::Assignment> allowed;
    do {
        if (job.groups == 0 ? is_allowed_match(result, job.rules)
                            : is_allowed_split(result, sizes, job.rules)) {
            allowed.insert(result);
        }
    } while (std::next_permutation(result.begin(), result.end()));
    return allowed;
}

inline RuleJob random_job(std::uint64_t seed, bool match, std::uint32_t most_entries) {
    Generator random(seed);
    RuleJob job{3 + random.below(most_entries - 2)};
    const std::uint32_t n = job.entries;
    job.groups = match ? 0 : 1 + random.below(std::min(n, 4U));
    for (std::uint32_t rules = random.below(5); rules > 0; --rules) {
        Numbers cells = random_cells(n, 2 + random.below(match ? 6 : 3), random.next());
        if (random.below(2) == 0) std::replace(cells.begin(), cells.end(), 1, 0);
        Numbers named = {random.below(n)};
        named.push_back((named[0] + 1 + random.below(n - 1)) % n);
        if (random.below(4) == 0) named.push_back(random.below(n));
        const draw::Rules menu =
            match ? draw::Rules{apart(named), never(named[0], named[1]), apart_by(cells),
                                one_circle(), always(named[0], named[1])}
                  : draw::Rules{apart(named), together(named), spread_by(cells), spread_by(cells)};
        job.rules.push_back(menu[random.below(match ? 5 : 4)]);
    }
    return job;
}

inline RuleJob with_rules(RuleJob job, const draw::Rules& more) {
    job.rules.insert(job.rules.end(), more.begin(), more.end());
    return job;
}

inline std::map<std::string, RuleJob> real_jobs() {
    const draw::Rules friends = {apart({0, 1, 2}), apart({3, 4}),    apart({4, 5}),
                                 together({6, 7}), together({8, 9}), together({10, 11, 12})};
    const draw::Rule households =
        apart_by(runs_of({6, 5, 5, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1}));
    const draw::Rule offices = apart_by(runs_of({40, 40, 40, 40, 40}));
    const Numbers countries = {1, 2, 3, 4, 5, 1, 6, 7, 1, 2,  2,  3,  3,  4,  1,  8,
                               2, 3, 4, 4, 5, 6, 7, 9, 5, 10, 11, 12, 13, 14, 15, 6};
    const Numbers continents = {1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 1, 1, 1, 2,
                                2, 2, 4, 4, 5, 5, 5, 5, 1, 1, 2, 3, 4, 4, 4, 4,
                                4, 5, 5, 5, 1, 1, 1, 1, 3, 3, 4, 4, 4, 5, 5, 6};
    return {
        {"match_20_in_one_circle", {20, 0, {apart({0, 1, 2}), never(3, 4), one_circle()}}},
        {"match_60_households_and_nevers",
         {60, 0, {households, never(0, 9), never(9, 20), never(30, 0)}}},
        {"match_60_households_in_one_circle", {60, 0, {households, one_circle()}}},
        {"match_200_five_offices", {200, 0, {offices}}},
        {"match_200_five_offices_in_one_circle", {200, 0, {offices, one_circle()}}},
        {"match_500_five_offices", {500, 0, {apart_by(random_cells(500, 5, 1))}}},
        {"match_500_households", {500, 0, {apart_by(random_cells(500, 300, 1))}}},
        {"match_10000", {10'000, 0}},
        {"match_10000_in_one_circle", {10'000, 0, {one_circle()}}},
        {"match_1000000", {1'000'000, 0}},
        {"groups_32_pots_and_countries",
         {32, 8, {spread_by(runs_of({8, 8, 8, 8})), spread_by(countries)}}},
        {"groups_48_pots_and_continents",
         {48, 12, {spread_by(runs_of({12, 12, 12, 12})), spread_by(continents)}}},
        {"groups_120_in_10_by_20", year_group(120, 10, {20})},
        {"groups_120_in_10_by_4x2", year_group(120, 10, {4, 2})},
        {"groups_120_in_10_by_4x2_with_lines", with_rules(year_group(120, 10, {4, 2}), friends)},
        {"groups_123_in_10_by_4x2", year_group(123, 10, {4, 2})},
        {"groups_123_in_10_by_4x3", year_group(123, 10, {4, 3})},
        {"groups_120_in_10_by_5x3", year_group(120, 10, {5, 3})},
        {"groups_120_in_10_by_4x4", year_group(120, 10, {4, 4})},
        {"groups_120_in_10_by_5x4", year_group(120, 10, {5, 4})},
        {"groups_120_in_10_by_8x2", year_group(120, 10, {8, 2})},
        {"groups_123_in_10_by_12x2", year_group(123, 10, {12, 2})},
        {"groups_120_in_10_by_3x2x2", year_group(120, 10, {3, 2, 2})},
        {"groups_120_in_30_by_4x2", year_group(120, 30, {4, 2})},
        {"groups_200_in_4_by_5x2", year_group(200, 4, {5, 2})},
        {"groups_200_in_25_by_10", year_group(200, 25, {10})},
        {"groups_1000_in_100_by_5", year_group(1000, 100, {5})},
    };
}

}  // namespace coinwise::tests
