// <coinwise/weigh_play.hpp>
#include <algorithm>
#include <tuple>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/ranges.hpp"
#include "coinwise/weigh_play.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/options.hpp"
#include "weigh/play/deduce.hpp"
#include "weigh/solve/remaining.hpp"

namespace coinwise::weigh {
namespace {

/// The results that leave the most still to do. With a `secret` case they are the hardest of those
/// that the secret allows: the truth, unless there are lies to spend.
std::vector<Result> hardest_results(const Puzzle& puzzle, const Log& log, const Weighing& weighing,
                                    const std::optional<Case>& secret) {
    constexpr std::size_t most_assessed = 6;
    const std::vector<Result> results = instrument_of(puzzle.scale).reads_numbers
                                            ? Remaining(puzzle, log).likely_readings(weighing)
                                            : possible_results(puzzle, weighing);
    const auto is_lie = [&](const Observation& seen) {
        return secret && honest_result(puzzle, seen.weighing, *secret) != seen.result;
    };
    std::vector<Result> hardest = {results.at(0)};
    std::tuple<bool, std::uint64_t, std::uint64_t, Uint128> most;
    std::size_t assessed = 0;
    for (const Result result : results) {
        const Log longer = extended(log, weighing, result);
        if (std::count_if(longer.begin(), longer.end(), is_lie) > std::int64_t{puzzle.lies}) {
            continue;
        }
        const Uint128 cases = Remaining(puzzle, longer).count();
        if (cases == 0) continue;
        if (assessed++ == most_assessed) break;
        const Solution outlook = outlook_after(puzzle, longer);
        const std::tuple hardness(outlook.status == Status::impossible, outlook.lower_bound,
                                  outlook.weighings.value_or(0), cases);
        if (hardness > most) {
            most = hardness;
            hardest.clear();
        }
        if (hardness == most) hardest.push_back(result);
    }
    return hardest;
}

/// A case that fits the log and in which `claim` is false.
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

/// The strategy's next weighing, if the game has kept to it so far.
std::optional<Weighing> next_along(const Strategy& strategy, const Log& log) {
    std::vector<Result> results;
    for (const Observation& seen : log) {
        const auto planned = strategy.next(results);
        if (!planned || tidied(*planned) != tidied(seen.weighing)) return std::nullopt;
        results.push_back(seen.result);
    }
    return strategy.next(results);
}

}  // namespace

Result honest_result(const Puzzle& puzzle, const Weighing& weighing, const Case& fakes) {
    return shown_by(puzzle.scale, weighing, fakes);
}

Play::Play(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    validate(puzzle_);
}

bool Play::undo() {
    if (log_.empty()) return false;
    log_.pop_back();
    return true;
}

bool Play::record(const Observation& seen) {
    Log longer = extended(log_, seen.weighing, seen.result);
    validate(puzzle_, longer);
    if (Remaining(puzzle_, longer).count() == 0) return false;
    log_ = std::move(longer);
    return true;
}

Challenge::Challenge(Puzzle puzzle, ChallengeOptions options)
    : Play(std::move(puzzle)), options_(std::move(options)) {
    if (this->puzzle().claim ? this->puzzle().lies > 0 : this->puzzle().planned) {
        throw Error("a plan is made before any result is seen; give it to " +
                    mention_verb("weigh check") + ", or add " + mention(option::guide));
    }
    if (options_.secret) require_case(this->puzzle(), *options_.secret, option::secret);
    if (!options_.secret) options_.secret = this->puzzle().claim;
    par_ = outlook_after(this->puzzle(), {});
    if (par_.status == Status::bounded && options_.search) {
        par_ = solve(this->puzzle(), *options_.search);
    }
}

Result Challenge::weigh(const Weighing& weighing) {
    validate(puzzle(), extended(log(), weighing, possible_results(puzzle(), {}).front()));
    const std::vector<Result> hardest = hardest_results(puzzle(), log(), weighing, options_.secret);
    const auto round = options_.round;
    const std::uint64_t turn = round ? *round + log().size() * (1 + *round / 3) : 0;
    record({weighing, hardest[turn % hardest.size()]});
    return log().back().result;
}

Ruling Challenge::judge(const Answer& claim) const {
    const auto exists = [&](Fake fake) { return fake.coin >= 1 && fake.coin <= puzzle().coins; };
    if (claim.fakes.size() > (puzzle().goal == Goal::one_genuine ? 1 : widest_case(puzzle())) ||
        !all_of(claim.fakes, exists)) {
        return {Call::no_answer};
    }
    const std::optional<Answer> found = standing().found;
    if (const auto other = case_against(puzzle(), log(), claim)) {
        return {found ? Call::wrong : Call::guess, found.value_or(Answer()), *other};
    }
    if (!found) return {Call::incomplete};
    return {Call::proved, AnswerKey(puzzle()).leaves_choice() ? claim : *found};
}

Advice Challenge::advice() const {
    if (!par_.strategy || standing().found) return {};
    if (auto hint = next_along(*par_.strategy, log())) return {std::move(hint)};
    if (auto misstep = first_misstep(puzzle(), {}, log(), *par_.weighings)) {
        return {.misstep = std::move(misstep)};
    }
    const std::uint64_t left =
        *par_.weighings - std::min<std::uint64_t>(*par_.weighings, log().size());
    const Solution outlook = outlook_after(puzzle(), log());
    if (outlook.strategy && outlook.weighings <= left) return {outlook.strategy->next({})};
    if (outlook.lower_bound <= left) return {};
    return {.misstep = Misstep{log().size(), left, standing().count, outlook.lower_bound}};
}

Guide::Guide(Puzzle puzzle, const SolveOptions& options) : Play(std::move(puzzle)) {
    if (this->puzzle().planned) {
        require_listable(this->puzzle(), limits::planned_cases, "for a listed plan");
    }
    solution_ = solve(this->puzzle(), options);
}

std::optional<Weighing> Guide::next() const {
    // A plan may go on after the answer is plain.
    if (!solution_.strategy || standing().found) return std::nullopt;
    if (auto weighing = next_along(*solution_.strategy, log())) return weighing;
    throw Error("a weighing was recorded that the guide did not ask for; undo it");
}

void Guide::play_out(const Case& secret) {
    require_case(puzzle(), secret, option::secret);
    if (!next()) return;
    std::vector<Result> results = mapped(log(), &Observation::result);
    // The cases are carried along, since to work them out afresh at every step is slow in a long
    // game.
    Remaining remaining(puzzle(), log());
    while (!standing_of(puzzle(), remaining, 0).found) {
        const Weighing weighing = solution_.strategy->next(results).value();
        const Observation seen{weighing,
                               results.emplace_back(honest_result(puzzle(), weighing, secret))};
        remaining.observe(seen);
        if (remaining.count() == 0) {
            throw Error("the results so far rule that case out; undo them first");
        }
        append(seen);
    }
}

}  // namespace coinwise::weigh
