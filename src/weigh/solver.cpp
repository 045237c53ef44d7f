#include "weigh/solver.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include "base/limits/weigh.hpp"
#include "base/text.hpp"
#include "weigh/check/award.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/construct/one_pan.hpp"
#include "weigh/construct/singles.hpp"
#include "weigh/general/solve.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/options.hpp"
#include "weigh/search/bounds.hpp"
#include "weigh/search/separation.hpp"
#include "weigh/solve/stages.hpp"

namespace coinwise::weigh {
namespace {

Solved put_to_checker(const Puzzle& puzzle, const Log& given, Proof proof,
                      const std::optional<Length>& length, const SolveOptions& options,
                      const Budget& budget) {
    const BoundClaim claim{proof.lower_bound(), proof.pair, given, options.opening};
    if (proof.kind == ProofKind::exhaustive) budget.report("checking the bound");
    BoundFinding bound = complete_bound(
        puzzle, claim,
        proof.refuted ? std::span(*proof.refuted) : std::span<const bound::Refuted>(), budget);
    const std::optional<Status> status = award(length, bound, options.within);
    if (!status) throw std::logic_error("the checker rejected the solver's bound");
    proof.is_checked = bound.judgement == Judgement::accepted && !proof.is_about_average();
    proof.refuted = std::make_shared<std::vector<bound::Refuted>>(std::move(bound.refuted));
    Solved solved{.status = *status,
                  .lower_bound = claim.fewest,
                  .proof = std::move(proof),
                  .within = options.within,
                  .opening = options.opening};
    if (!length || status == Status::impossible) return solved;
    solved.weighings = length->weighings;
    solved.average = length->average;
    solved.average_bound = length->average_bound;
    return solved;
}

Solved concluded(const Puzzle& puzzle, const Log& given, Proposal proposal,
                 const SolveOptions& options, const Budget& budget) {
    std::optional<Length> length;
    if (proposal.strategy) length = {proposal.weighings, proposal.average};
    if (const auto average = proposal.average) {
        length->average_bound = {proposal.proof.least_in_all(average->cases), average->cases};
    }
    Solved solved =
        put_to_checker(puzzle, given, std::move(proposal.proof), length, options, budget);
    if (solved.status == Status::impossible) return solved;
    confirm_solver(length.has_value());
    solved.replayed = proposal.replayed;
    solved.strategy = std::move(proposal.strategy);
    solved.certificate = std::move(proposal.certificate);
    return solved;
}

void require_general_size(const Puzzle& puzzle) {
    require_listable(puzzle, limits::general_cases, "for the general search");
    if (puzzle.planned && puzzle.lies > 0) {
        require_listable(puzzle, limits::compared_cases, "for a plan with lies");
    }
    const Proof proof = general::bound_by_counting(puzzle, {});
    if (proof.need > limits::general_nodes / 2 && !puzzle.planned) {
        throw LimitError(
            fmt::format("a tree for this puzzle has {} ends or more, past the limit of {}; use "
                        "fewer coins, fakes or lies",
                        with_commas(proof.need), with_commas(limits::general_nodes / 2)));
    }
}

bool has_one_pan_rule(const Puzzle& puzzle, const Log& given, const SolveOptions& options) {
    return is_one_fake_on_one_pan(puzzle, given) && !options.opening &&
           options.minimise == Minimise::worst;
}

void add_singles(Proposal& proposal, const Puzzle& puzzle, const Log& given,
                 const SolveOptions& options) {
    const auto plan = std::make_shared<SinglesPlan>(puzzle, options.opening);
    const std::uint64_t cases = count_cases(puzzle);
    proposal.strategy = plan;
    proposal.weighings = plan->length();
    if (options.minimise == Minimise::average) proposal.average = {cases * plan->length(), cases};
    // Time has run out already, so the check may take only a moment.
    try {
        const bool is_small = cases * plan->length() <= 20 * most_replayed;
        if (is_small) {
            replay(proposal, puzzle, given, 1, Budget(std::chrono::milliseconds(300), nullptr, {}));
        }
    } catch (const OutOfTime&) {
        return;
    } catch (const LimitError&) {
        return;
    }
}

/// For all but the worst case of a classic puzzle.
Proposal solve_generally(const Puzzle& puzzle, const Log& given, const SolveOptions& options,
                         const Budget& budget) {
    if (options.minimise == Minimise::average && (puzzle.planned || puzzle.lies > 0)) {
        throw Error(fmt::format(
            "{} does not go with {}, since {}; leave one out", mention(option::minimise, "average"),
            puzzle.planned ? mention(option::planned) : mention(option::lies),
            puzzle.planned ? "a plan always takes as long" : "nothing says how likely a lie is"));
    }
    if (has_one_pan_rule(puzzle, given, options)) {
        Proposal proposal = one_pan_rule(puzzle, given);
        if (count_cases(puzzle) <= most_replayed) replay(proposal, puzzle, given, 1);
        return proposal;
    }
    if (options.opening) {
        validate(puzzle, extended(given, *options.opening, possible_results(puzzle, {}).front()));
    }
    require_general_size(puzzle);
    Proposal proposal = general::search_for(puzzle, given, options, budget);
    const bool is_refuted = proposal.proof.kind == ProofKind::inseparable ||
                            proposal.proof.lower_bound() > options.within.value_or(UINT64_MAX);
    if (!proposal.strategy && !is_refuted) add_singles(proposal, puzzle, given, options);
    return proposal;
}

}  // namespace

Solved judged(const Puzzle& puzzle, const Log& given, Proof proof,
              std::optional<std::uint64_t> weighings, std::optional<std::uint64_t> within) {
    const Budget budget(std::chrono::seconds(10), nullptr, {});
    const auto length = weighings ? std::optional(Length{*weighings}) : std::nullopt;
    return put_to_checker(puzzle, given, std::move(proof), length, {.within = within}, budget);
}

void require_solvable_size(const Puzzle& puzzle) {
    validate(puzzle);
    if (is_one_fake_on_one_pan(puzzle, {})) return;
    if (!is_classic(puzzle)) return require_general_size(puzzle);
    if (has_rule(puzzle, {}) || is_two_fakes(puzzle)) return;
    require_listable(puzzle, limits::cases, "for a search");
    if (puzzle.planned) require_listable(puzzle, limits::planned_cases, "for a plan");
    if (puzzle.lies > 0) require_listable(puzzle, limits::lying_leaves / 3, "with lies");
}

Solved solve_from(const Puzzle& puzzle, const Log& given, const SolveOptions& options,
                  bool to_save) {
    validate(puzzle);
    validate(puzzle, given);
    const Budget budget(options.time_limit, options.stop, options.progress);
    if (!is_classic(puzzle) || options.minimise == Minimise::average) {
        return concluded(puzzle, given, solve_generally(puzzle, given, options, budget), options,
                         budget);
    }

    const Aim aim{.within = options.within,
                  .jobs = options.jobs,
                  .to_save = to_save,
                  .replays = options.replay};
    return concluded(puzzle, given,
                     options.opening ? solve_after(puzzle, given, *options.opening, aim, budget)
                                     : solve_state(puzzle, given, aim, budget),
                     options, budget);
}

bool is_quicker_to_certify(const Puzzle& puzzle) {
    return is_two_fakes(puzzle) && count_cases(puzzle) > most_replayed;
}

Solved solve_for_count(const Puzzle& puzzle, const SolveOptions& options) {
    if (puzzle.coins > most_sorted_coins && !options.opening &&
        options.minimise == Minimise::worst) {
        if (is_one_fake_on_one_pan(puzzle, {})) {
            return concluded(puzzle, {}, one_pan_rule(puzzle, {}), options, {});
        }
        if (has_rule(puzzle, {})) return concluded(puzzle, {}, construct(puzzle, {}), options, {});
    }
    SolveOptions quick = options;
    if (is_quicker_to_certify(puzzle)) quick.replay = false;
    return solve_from(puzzle, {}, quick);
}

Proof plain_bound(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> about) {
    if (is_one_fake_on_one_pan(puzzle, given)) return one_pan_rule(puzzle, given).proof;
    if (!is_classic(puzzle)) return general::bound_by_counting(puzzle, given);
    if (auto pair = inseparable_pair(puzzle, given)) return std::move(*pair);
    const Census census(puzzle, given);
    if (about && census.cases() > power_of_three(*about) && sharing_of(puzzle) == Sharing::none) {
        return {Proof::Kind::counting, *about, census.cases(), census.cases(),
                power_of_three(*about)};
    }
    if (has_rule(puzzle, given)) return construct(puzzle, given).proof;
    if (is_two_fakes(puzzle) && count_cases(puzzle) > limits::cases) {
        return counting_proof(census.exact_cases());
    }
    if (puzzle.coins > limits::listed_coins) return {.cases = census.cases()};
    if (census.cases() > 10 * most_replayed) return bound_of(puzzle, given, census, nullptr);
    const State state = list_state(puzzle, census);
    return bound_of(puzzle, given, census, &state);
}

Proposal assess(const Puzzle& puzzle, const Log& given, std::optional<std::uint64_t> within) {
    if (is_one_fake_on_one_pan(puzzle, given)) return one_pan_rule(puzzle, given);
    if (!is_classic(puzzle)) {
        constexpr std::uint64_t steps = 5'000'000;
        if (count_cases(puzzle) > most_replayed / (1 + 100 * puzzle.lies * puzzle.lies)) {
            return {plain_bound(puzzle, given)};
        }
        return general::search_for(puzzle, given, {.within = within}, Budget(), steps);
    }
    if (has_rule(puzzle, given)) return construct(puzzle, given);
    if (is_quicker_to_certify(puzzle)) {
        const Census left(puzzle, given);
        if (left.cases() > most_replayed || count_cases(puzzle) > limits::cases) {
            return follow_certificate(puzzle, given, left);
        }
    }
    Proof proof = plain_bound(puzzle, given);
    if (proof.kind == Proof::Kind::inseparable || puzzle.coins > limits::listed_coins) {
        return {proof};
    }
    const Census census(puzzle, given);
    const auto least = static_cast<unsigned>(proof.lower_bound());
    const std::uint64_t leaves =
        census.cases() * strings_per_case(static_cast<int>(puzzle.lies), least);
    if (census.cases() > most_replayed || leaves * least > 20 * most_replayed ||
        (puzzle.planned && leaves > most_replayed / 10)) {
        return {proof};
    }

    const Aim aim{.within = within, .rounds = leaves < 5'000 ? 7U : 1U};
    try {
        return solve_listed(puzzle, given, aim, Budget());
    } catch (const LimitError&) {
        return {proof};
    }
}

}  // namespace coinwise::weigh
