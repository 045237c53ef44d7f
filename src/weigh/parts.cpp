#include "weigh/parts.hpp"

#include <fmt/format.h>

#include "base/generator.hpp"
#include "base/limits/weigh.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/solve/find/splitter.hpp"

namespace coinwise::weigh {
namespace {

void cut_below(const Puzzle& puzzle, const Log& log, unsigned depth, std::uint64_t weighings,
               std::uint64_t seed, std::vector<Log>& parts) {
    const Remaining remaining(puzzle, log);
    if (remaining.count() == 0) return;
    Weighing weighing;
    if (log.size() < std::min<std::uint64_t>(depth, weighings) && remaining.count() > 1) {
        const std::uint64_t room = power_of_three(weighings - log.size() - 1);
        weighing = split_classes(remaining, room, seed);
    }
    if (weighing.left.empty()) {
        parts.push_back(log);
        return;
    }
    for (const Result result : all_results) {
        cut_below(puzzle, extended(log, weighing, result), depth, weighings,
                  child_seed(seed, index_of(result)), parts);
    }
}

/// How many of its weighings a part has in common with the one before. The last of those is where
/// the two took different results.
std::size_t shared_weighings(const Log& before, const Log& part, std::size_t number) {
    for (std::size_t depth = 0; depth < std::min(before.size(), part.size()); ++depth) {
        if (tidied(before[depth].weighing) != tidied(part[depth].weighing)) break;
        if (before[depth].result != part[depth].result) return depth + 1;
    }
    throw Error(fmt::format("parts {} and {} do not lie below the same weighings; split again",
                            number - 1, number));
}

}  // namespace

void require_splittable(const Puzzle& puzzle) {
    if (!suits_finders(puzzle)) {
        throw Error(
            "only fakes that are all off the same way, on a balance, can be split into parts; "
            "solve it whole");
    }
    require_listable(puzzle, limits::cases, "for a search");
    if (puzzle.planned || puzzle.lies > 0 || !puzzle.cases.empty() ||
        sharing_of(puzzle) != Sharing::none) {
        throw Error(
            "a puzzle that is planned, has lies, lists its cases or asks less than the whole "
            "case cannot be split into parts; solve it whole");
    }
}

std::vector<Log> cut_into_parts(const Puzzle& puzzle, unsigned depth, std::uint64_t weighings) {
    validate(puzzle);
    require_splittable(puzzle);
    std::vector<Log> parts;
    cut_below(puzzle, {}, depth, weighings, 0, parts);
    return parts;
}

Verdict check_together(const Puzzle& puzzle, const std::vector<Log>& parts, const PartSender& send,
                       StepSink* verified) {
    Checker checker(puzzle, {}, verified);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Log& log = parts[i];
        const auto after = [&](std::size_t depth) {
            return depth == 0 ? Result::balance : log[depth - 1].result;
        };
        const std::size_t shared = i == 0 ? 0 : shared_weighings(parts[i - 1], log, i + 1);
        for (std::size_t depth = shared; depth < log.size(); ++depth) {
            checker.take({depth, after(depth), Step::Kind::weighing, log[depth].weighing});
        }
        if (send) {
            send(i, checker, log.size(), after(log.size()));
        } else {
            checker.take({log.size(), after(log.size()), Step::Kind::checked});
        }
    }
    return checker.finish();
}

}  // namespace coinwise::weigh
