#include "weigh/check/kernel/vast.hpp"

#include <algorithm>
#include <map>

namespace coinwise::weigh {

BigInt exact_cases(const Group& group, Sizes sizes) {
    BigInt all = 0;
    for (const CaseKind& kind : group) {
        BigInt cases = 1;
        std::map<std::size_t, std::uint64_t> taken;
        for (auto fake = kind.fakes.begin(); fake != kind.fakes.end() && cases > 0;) {
            const auto end = std::upper_bound(fake, kind.fakes.end(), *fake);
            cases *= binomial(sizes[class_of(*fake)] - taken[class_of(*fake)], end - fake);
            taken[class_of(*fake)] += end - fake;
            fake = end;
        }
        all += cases;
    }
    return all;
}

BigInt exact_endings(Counts& counts, const Group& group, Sizes sizes, std::uint64_t weighings) {
    const Puzzle& puzzle = counts.puzzle();
    const BigInt wrong_results = counts.results_for({&group, 1}) - 1;
    std::vector<BigInt> near = {1};
    for (unsigned lies = 1; lies <= 2 * puzzle.lies; ++lies) {
        near.push_back(near.back() + binomial(weighings, lies) * pow(wrong_results, lies));
    }
    const auto endings = [&](const Group& kinds) {
        BigInt all = 0;
        for (const CaseKind& kind : kinds) all += exact_cases({kind}, sizes) * near[kind.lies];
        return all;
    };
    const bool has_twins = puzzle.goal == Goal::coins && puzzle.direction == Direction::unknown;
    if (has_twins) return endings(group) - near.back();
    return endings(counts.cases_are_answers() ? group : counts.sole_answers(group).kinds);
}

Count fewest_answers(const Puzzle& puzzle, const Group& group, Sizes sizes) {
    BigInt all = 0;
    std::map<std::size_t, BigInt> fakes_in;  // a class, over all the cases
    for (const CaseKind& kind : group) {
        const BigInt cases = exact_cases({kind}, sizes);
        all += cases;
        for (const char32_t fake : kind.fakes) {
            if (cases > 0) fakes_in[class_of(fake)] += cases;
        }
    }
    BigInt most_served = 1;
    std::uint64_t suspects = 0;
    for (const auto& [coin_class, fakes] : fakes_in) {
        most_served = std::max(most_served, fakes / sizes[coin_class]);
        suspects += sizes[coin_class];
    }
    // So many cases are not all without a genuine coin.
    if (puzzle.goal == Goal::one_genuine) return suspects < puzzle.coins ? 1 : 2;
    return ((all - 1) / most_served + 1).convert_to<std::uint64_t>();
}

}  // namespace coinwise::weigh
