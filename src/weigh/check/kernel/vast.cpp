#include "weigh/check/kernel/vast.hpp"

#include <algorithm>
#include <map>

namespace coinwise::weigh {
namespace {

/// The cases of one kind after another. Kinds share most of their factors, so those are kept.
class ExactCases {
public:
    explicit ExactCases(Sizes sizes) : sizes_(sizes) {}

    BigInt of(const CaseKind& kind) {
        BigInt cases = 1;
        std::map<std::size_t, std::uint64_t> taken;
        for (auto fake = kind.fakes.begin(); fake != kind.fakes.end() && cases > 0;) {
            const auto end = std::upper_bound(fake, kind.fakes.end(), *fake);
            const std::uint64_t coins = sizes_[class_of(*fake)] - taken[class_of(*fake)];
            const auto [ways, is_new] = binomials_.try_emplace({coins, end - fake});
            if (is_new) ways->second = binomial(coins, end - fake);
            cases *= ways->second;
            taken[class_of(*fake)] += end - fake;
            fake = end;
        }
        return cases;
    }

private:
    Sizes sizes_;
    std::map<std::pair<std::uint64_t, std::ptrdiff_t>, BigInt> binomials_;
};

}  // namespace

BigInt exact_cases(const Group& group, Sizes sizes) {
    ExactCases cases(sizes);
    BigInt all = 0;
    for (const CaseKind& kind : group) all += cases.of(kind);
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
        ExactCases cases(sizes);
        BigInt all = 0;
        for (const CaseKind& kind : kinds) all += cases.of(kind) * near[kind.lies];
        return all;
    };
    const bool has_twins =
        seeks_fakes(puzzle) && puzzle.goal == Goal::coins && puzzle.direction == Direction::unknown;
    if (has_twins) return endings(group) - near.back();
    return endings(counts.cases_are_answers() ? group : counts.sole_answers(group).kinds);
}

Count fewest_answers(const Puzzle& puzzle, const Group& group, Sizes sizes) {
    BigInt all = 0;
    ExactCases exact(sizes);
    bool has_genuine = false;
    std::map<std::size_t, BigInt> fakes_in;  // a class, over all the cases
    for (const CaseKind& kind : group) {
        const BigInt cases = exact.of(kind);
        if (cases == 0) continue;
        all += cases;
        has_genuine = has_genuine || kind.fakes.size() < puzzle.coins;
        for (const char32_t fake : kind.fakes) fakes_in[class_of(fake)] += cases;
    }
    BigInt most_served = 1;
    std::uint64_t suspects = 0;
    for (const auto& [coin_class, fakes] : fakes_in) {
        most_served = std::max(most_served, fakes / sizes[coin_class]);
        suspects += sizes[coin_class];
    }
    if (puzzle.goal == Goal::one_genuine) return has_genuine && suspects == puzzle.coins ? 2 : 1;
    return ((all - 1) / most_served + 1).convert_to<std::uint64_t>();
}

}  // namespace coinwise::weigh
