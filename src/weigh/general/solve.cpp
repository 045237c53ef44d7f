#include "weigh/general/solve.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/general/search.hpp"
#include "weigh/general/suspects.hpp"
#include "weigh/model/held_tree.hpp"

namespace coinwise::weigh::general {
namespace {

/// Rounds grow fourfold, so none after this could ever end.
constexpr unsigned last_round = 40;

class Solver {
public:
    Solver(const Puzzle& puzzle, const Log& given, const SolveOptions& options,
           const Budget& budget, std::uint64_t steps)
        : puzzle_(puzzle),
          given_(given),
          options_(options),
          budget_(budget),
          assessor_(puzzle),
          start_(assessor_, given),
          effort_(budget, steps),
          unhurried_(budget, Effort::unlimited),
          divider_(assessor_, unhurried_) {}

    Proposal solve() {
        if (auto rivals = start_.inseparable(); !rivals.empty()) {
            return {{.kind = ProofKind::inseparable, .pair = std::move(rivals)}};
        }
        const Demand demand = start_.demand();
        best_.proof = demand.proof();
        try {
            if (options_.opening) bound_after_opening();
            if (best_.proof.lower_bound() > options_.within.value_or(never)) return best_;
            if (options_.minimise == Minimise::average && !demand.is_settled) {
                minimise_average(demand);
            } else if (demand.is_settled) {
                std::vector<Weighing> rows;
                if (options_.opening) rows.push_back(*options_.opening);
                adopt(std::make_shared<ListedPlan>(rows), rows.size());
            } else {
                minimise_worst();
            }
        } catch (const OutOfTime&) {
            return best_;
        } catch (const OutOfSteps&) {
            return best_;
        } catch (const LimitError&) {
            return best_;
        }
        return best_;
    }

private:
    void bound_after_opening() {
        Proof hardest{.cases = best_.proof.cases};
        const auto consider = [&](Result result, const Demand& demand) {
            if (demand.fewest_weighings() <= hardest.lower_bound()) return true;
            hardest = demand.proof();
            hardest.after = result;
            return true;
        };
        Effort effort(no_deadline_, Effort::unlimited);
        Divider(assessor_, effort)
            .weigh(start_.position(), start_.load_of(*options_.opening).test, consider);
        hardest.follows_opening = true;
        best_.proof = hardest;
    }

    Search new_search(Minimise minimise, std::uint64_t within) {
        return {assessor_,
                effort_,
                minimise,
                {start_.position(), within},
                options_.opening ? std::optional(start_.load_of(*options_.opening).test)
                                 : std::nullopt};
    }

    void note_refutation(std::uint64_t too_few, const Search& search) {
        const bool follows_opening = options_.opening.has_value();
        best_.proof = {.kind = ProofKind::exhaustive,
                       .too_few = too_few - (follows_opening ? 1 : 0),
                       .cases = search.start().second.cases,
                       .nodes = search.positions(),
                       .follows_opening = follows_opening,
                       .refuted = std::make_shared<std::vector<bound::Refuted>>(search.refuted())};
    }

    void minimise_worst() {
        Search search = new_search(Minimise::worst, never);
        const Knowledge& known = search.start().second;
        const auto is_over = [&] {
            const std::uint64_t least = best_.proof.lower_bound();
            return known.best == least || (options_.within && (known.best <= *options_.within ||
                                                               least > *options_.within));
        };
        const auto attempt = [&](std::uint64_t weighings, unsigned round) {
            budget_.report(fmt::format("trying {}", counted(weighings, "weighing")));
            const bool is_found = search.suffice(weighings, round);
            if (is_found) adopt(strategy_from(search), known.best);
            if (known.least > best_.proof.lower_bound()) note_refutation(known.least - 1, search);
            return is_found || known.least > weighings;
        };
        if (!options_.within) attempt(limits::weighings, 0);
        for (unsigned round = 0;
             round <= last_round && !is_over() && known.least <= limits::weighings; ++round) {
            if (options_.within) {
                attempt(std::min(*options_.within, limits::weighings), round);
                continue;
            }
            while (!is_over() && known.least <= limits::weighings &&
                   attempt(best_.proof.lower_bound(), round)) {
            }
            while (!is_over() && known.least <= limits::weighings &&
                   attempt(std::min(known.best - 1, limits::weighings), round)) {
            }
        }
        // The first strategy within the limit may be wasteful, and a quick try may mend that.
        while (known.best != never && known.best > best_.proof.lower_bound() &&
               attempt(known.best - 1, 0)) {
        }
    }

    void minimise_average(const Demand& demand) {
        Search search =
            new_search(Minimise::average, std::min(options_.within.value_or(never), never));
        const Knowledge& known = search.start().second;
        best_.proof = demand.proof();
        best_.proof.kind = ProofKind::huffman;
        best_.proof.need = known.least;
        best_.proof.room = demand.endings(0);
        for (unsigned round = 0; round <= last_round && known.least < known.best; ++round) {
            budget_.report(fmt::format("the average is at least {}",
                                       to_string(Average{known.least, known.cases})));
            const std::uint64_t before = known.best;
            search.narrow_average(round);
            if (known.best < before) adopt(strategy_from(search), std::nullopt);
            if (known.least == never) return note_refutation(options_.within.value(), search);
            if (known.least == best_.proof.need) continue;
            best_.proof.kind = ProofKind::exhaustive_average;
            best_.proof.need = known.least;
            best_.proof.nodes = search.positions();
        }
    }

    std::shared_ptr<const Strategy> strategy_from(Search& search) {
        auto tree = std::make_shared<HeldTree>(puzzle_.lies > 0);
        std::vector<Weighing> rows;
        std::uint64_t nodes = 0;
        const auto grow = [&](const auto& self, const Suspects& suspects,
                              const Search::Entry& entry, std::size_t depth, Result after) -> void {
            const bool is_opening = depth == 0 && options_.opening;
            const Suspects::Load load = is_opening ? suspects.load_of(*options_.opening)
                                                   : suspects.load_of(entry.second.test);
            const Weighing weighing = is_opening ? *options_.opening : suspects.weighing_of(load);
            if (puzzle_.planned) rows.push_back(weighing);
            tree->take({depth, after, Step::Kind::weighing, weighing});
            for (Sequel& sequel : divider_.branches(suspects.position(), load.test)) {
                require_within(++nodes, limits::general_nodes, "nodes of a tree");
                const Result result = sequel.result;
                if (sequel.is_settled()) {
                    tree->take({depth + 1, result});
                    continue;
                }
                const Search::Entry& next = search.entry_after(entry, sequel.position);
                self(self, suspects.after(load, std::move(sequel)), next, depth + 1, result);
            }
        };
        grow(grow, start_, search.start(), 0, Result::balance);
        if (puzzle_.planned) return std::make_shared<ListedPlan>(std::move(rows));
        return tree;
    }

    /// Its figures are the checker's. Branches may have improved since `promised` was worked out.
    void adopt(std::shared_ptr<const Strategy> strategy, std::optional<std::uint64_t> promised) {
        budget_.report("checking the strategy on every case");
        const Verdict finding = examine(puzzle_, *strategy, given_, 1, budget_);
        confirm_solver(finding.valid &&
                       finding.weighings <= promised.value_or(options_.within.value_or(never)) &&
                       finding.weighings >= best_.proof.lower_bound());
        best_.strategy = std::move(strategy);
        best_.weighings = finding.weighings;
        best_.replayed = true;
        if (options_.minimise == Minimise::average) best_.average = finding.average;
    }

    const Puzzle& puzzle_;
    const Log& given_;
    const SolveOptions& options_;
    const Budget& budget_;
    const Budget no_deadline_;
    Assessor assessor_;
    Suspects start_;
    Effort effort_;
    Effort unhurried_;  // writing out a strategy counts no steps
    Divider divider_;
    Proposal best_;
};

}  // namespace

Proof bound_by_counting(const Puzzle& puzzle, const Log& given) {
    Assessor assessor(puzzle);
    const Suspects suspects(assessor, given);
    std::vector<Case> rivals = suspects.inseparable();
    if (rivals.empty()) return suspects.demand().proof();
    return {.kind = ProofKind::inseparable, .pair = std::move(rivals)};
}

Proposal search_for(const Puzzle& puzzle, const Log& given, const SolveOptions& options,
                    const Budget& budget, std::uint64_t steps) {
    return Solver(puzzle, given, options, budget, steps).solve();
}

}  // namespace coinwise::weigh::general
