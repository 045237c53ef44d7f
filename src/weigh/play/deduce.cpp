#include "weigh/play/deduce.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/limits/weigh.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/remaining.hpp"
#include "weigh/solver.hpp"

namespace coinwise::weigh {
namespace {

/// Whatever was planned, the weighings still to come can depend on the results so far.
Puzzle adaptive(Puzzle puzzle) {
    puzzle.planned = false;
    return puzzle;
}

/// Drops each entry that the contradiction can do without, so that all that remain are needed.
std::vector<std::size_t> smallest_conflict(const Puzzle& puzzle, Log log) {
    std::vector<std::size_t> places(log.size());
    std::iota(places.begin(), places.end(), 0);
    for (auto at = std::ssize(log); at-- > 0;) {
        Log without = log;
        without.erase(without.begin() + at);
        if (Remaining(puzzle, without).count() > 0) continue;
        log = std::move(without);
        places.erase(places.begin() + at);
    }
    return places;
}

}  // namespace

Standing standing_after(const Puzzle& puzzle, const Log& log) {
    const Remaining remaining(puzzle, log);
    Standing standing{remaining.count()};
    if (standing.count == 0) return standing;
    if (puzzle.cases.empty() && puzzle.goal == Goal::one_genuine) {
        standing.answer = remaining.genuine_answer();
        return standing;
    }
    Agreement agreement(remaining.key());
    remaining.for_samples(
        [&](const Case& fakes, std::size_t place) { return agreement.admit(fakes, place); });
    standing.rivals = agreement.rivals();
    if (standing.rivals.empty()) standing.answer = agreement.answer();
    return standing;
}

std::optional<Case> case_against(const Puzzle& puzzle, const Log& log, const Answer& claim) {
    const Remaining remaining(puzzle, log);
    std::optional<Case> found;
    const auto is_borne_out = [&](const Case& fakes, std::size_t place) {
        if (!remaining.key().is_true(claim, fakes, place)) found = fakes;
        return !found;
    };
    remaining.for_samples(is_borne_out);
    for (const Fake& named : claim.fakes) {
        if (!found) remaining.for_samples(is_borne_out, named.coin);
    }
    return found;
}

Deduced deduce_fully(const Puzzle& puzzle, const Log& log) {
    validate(puzzle);
    validate(puzzle, log);
    Deduced deduced;
    deduced.standing = standing_after(puzzle, log);

    Remaining(puzzle, log).for_each([&](const Case& fakes, std::size_t) {
        deduced.cases.push_back(fakes);
        return deduced.cases.size() < limits::deduced_cases;
    });
    std::sort(deduced.cases.begin(), deduced.cases.end(), case_order);

    if (deduced.standing.count == 0) {
        deduced.conflict = smallest_conflict(puzzle, log);
    } else if (!deduced.standing.answer) {
        deduced.outlook = assess(adaptive(puzzle), log);
        if (deduced.outlook.meets_bound()) deduced.next = deduced.outlook.strategy->next({});
    }
    return deduced;
}

std::vector<Result> hardest_results(const Puzzle& puzzle, const Log& log, const Weighing& weighing,
                                    const std::optional<Case>& secret) {
    constexpr std::size_t most_assessed = 6;
    const std::vector<Result> results = puzzle.scale == Scale::digital
                                            ? Remaining(puzzle, log).likely_readings(weighing)
                                            : possible_results(puzzle, weighing);
    std::vector<Result> hardest = {results.at(0)};
    std::tuple<bool, std::uint64_t, std::uint64_t, Uint128> most;
    std::size_t assessed = 0;
    for (const Result result : results) {
        const Log longer = extended(log, weighing, result);
        const auto is_lie = [&](const Observation& seen) {
            return secret && shown_by(puzzle.scale, seen.weighing, *secret) != seen.result;
        };
        if (std::count_if(longer.begin(), longer.end(), is_lie) > std::int64_t{puzzle.lies}) {
            continue;
        }
        const Uint128 cases = Remaining(puzzle, longer).count();
        if (cases == 0) continue;
        if (assessed++ == most_assessed) break;
        const Proposal outlook = assess(adaptive(puzzle), longer);
        const std::tuple hardness(outlook.proof.kind == Proof::Kind::inseparable,
                                  outlook.proof.lower_bound(), outlook.weighings, cases);
        if (hardness > most) {
            most = hardness;
            hardest.clear();
        }
        if (hardness == most) hardest.push_back(result);
    }
    return hardest;
}

std::optional<Misstep> first_misstep(const Puzzle& puzzle, const Log& given, const Log& path,
                                     std::uint64_t allowed) {
    constexpr std::size_t longest_path = 100;  // each point costs a census
    Log log = given;
    for (std::size_t made = 0; made <= std::min(path.size(), longest_path); ++made) {
        if (made > 0) log.push_back(path[made - 1]);
        const std::uint64_t left = allowed - std::min<std::uint64_t>(allowed, made);
        Proof proof = plain_bound(adaptive(puzzle), log, left);
        if (proof.kind == Proof::Kind::inseparable || proof.lower_bound() > left) {
            return Misstep{made, left, std::move(proof)};
        }
    }
    return std::nullopt;
}

}  // namespace coinwise::weigh
