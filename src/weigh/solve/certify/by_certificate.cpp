// The solvers for several fakes or lies at any size, which list no cases.
#include <utility>

#include "weigh/check/checker.hpp"
#include "weigh/solve/certify/methods.hpp"
#include "weigh/solve/certify/strategy.hpp"
#include "weigh/solve/solver.hpp"
#include "weigh/solve/task.hpp"
#include "weigh/solve/two_fakes/search.hpp"

namespace coinwise::weigh {
namespace {

std::optional<Certificate> certify(const Puzzle& puzzle, std::uint64_t weighings, unsigned round,
                                   const Budget& budget) {
    constexpr std::uint64_t most_positions = 20'000;  // the hardest counts take a few hundred
    const Method method = method_for(puzzle);
    if (method == Method::lies) return certify_against_lies(puzzle, weighings, round, budget);
    if (method == Method::blocks) return certify_by_blocks(puzzle, weighings, round, budget);
    return two_fakes::search(puzzle.coins, static_cast<unsigned>(weighings), most_positions,
                             budget);
}

/// Checks it, and makes it the solution.
void take_certificate(Task& task, Solution& best, Certificate found, const Budget& budget) {
    const CertificateFinding finding = check_certificate(task.puzzle, found, budget);
    confirm_solver(finding.serves(task.puzzle.coins));
    const auto certificate = std::make_shared<const Certificate>(std::move(found));
    best.certified = task.options.given.empty();
    best.record = std::make_shared<Solution::Record>(Solution::Record{.certificate = certificate});
    take_rule_from_start(
        task, best,
        {std::make_shared<CertifiedStrategy>(task.puzzle, certificate), finding.weighings});
}

/// Unless the lies or fakes are many it takes a moment, and so goes on even if time has run out.
/// With a weighing to spare there is so much slack that it seldom fails.
void find_any_certificate(Task& task, Solution& best) {
    constexpr std::uint64_t most_spared = 3;
    const bool is_slow = task.puzzle.lies > 3 || widest_case(task.puzzle) > 5;
    by_counting(task, best);
    const bool is_midway = !task.options.given.empty();
    const bool starts_midway = is_midway && method_for(task.puzzle) == Method::lies;
    const std::uint64_t least = is_midway && !starts_midway
                                    ? plain_bound(task.puzzle, {}).lower_bound()
                                    : best.proof.lower_bound();
    for (std::uint64_t k = least; k <= least + most_spared && !best.strategy && !task.is_met(best);
         ++k) {
        if (starts_midway) {
            Found found = go_on_against_lies(task.remaining(), k, task.budget);
            if (found.strategy) take_unreplayed(best, std::move(found));
        } else if (auto found = certify(task.puzzle, k, 0, is_slow ? task.budget : Budget())) {
            take_certificate(task, best, std::move(*found), {});
            return;
        }
    }
}

void find_shorter_certificates(Task& task, Solution& best) {
    while (!task.is_met(best)) {
        const std::uint64_t k = best.weighings ? *best.weighings - 1 : best.proof.lower_bound();
        auto found = certify(task.puzzle, k, 1, task.budget);
        if (!found) return;
        take_certificate(task, best, std::move(*found), task.budget);
    }
}

}  // namespace

Certificate from_last(std::vector<Certificate::Node> written) {
    std::vector<bool> is_reached(written.size());
    std::vector<std::uint64_t> numbers(written.size());
    Certificate certificate;
    is_reached.back() = true;
    for (std::size_t at = written.size(); at-- > 0;) {
        if (!is_reached[at]) continue;
        for (const Link& link : written[at].links) is_reached[link.position] = true;
        numbers[at] = certificate.positions.size();
        certificate.positions.push_back(std::move(written[at]));
    }
    for (Certificate::Node& position : certificate.positions) {
        for (Link& link : position.links) link.position = numbers[link.position];
    }
    return certificate;
}

Turn start_certifier(Task& task) {
    return [&task](Solution& best, unsigned round) {
        round == 0 ? find_any_certificate(task, best) : find_shorter_certificates(task, best);
        return round == 0;
    };
}

}  // namespace coinwise::weigh
