// Checking a strategy object of any kind, on several cores where it comes in branches.
#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "base/parallel.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

struct Branch {
    const Strategy* strategy = nullptr;
    CaseList::Rows rows;
    std::uint64_t weighings = 0;
    Average average{0, 0};
};

/// Empty if the tree is invalid, or its cases cannot be held.
std::optional<Verdict> replay_side_by_side(const Puzzle& puzzle, const Fork& root, const Log& given,
                                           unsigned jobs, const Budget& budget) {
    std::vector<Branch> level = {{&root}};
    if (!CaseList(puzzle).hold(given, level[0].rows)) return std::nullopt;
    std::atomic<bool> is_valid = true;
    Verdict whole{.valid = true};
    for (std::uint64_t depth = 0; !level.empty(); ++depth) {
        std::vector<Branch> below(3 * level.size());
        parallel_for(level.size(), jobs, [&](std::size_t index) {
            Branch& branch = level[index];
            const auto* fork = dynamic_cast<const Fork*>(branch.strategy);
            if (fork == nullptr || illegality(puzzle, fork->weighing())) {
                Checker checker(puzzle, std::move(branch.rows), budget);
                stream(*branch.strategy, checker);
                const Verdict finding = checker.finish();
                branch.weighings = finding.weighings;
                branch.average = finding.average;
                if (!finding.valid) is_valid = false;
                return;
            }
            budget.check();
            CaseList::Dealt dealt;
            CaseList(puzzle).deal(CaseList::Rows(std::move(branch.rows)), fork->weighing(), dealt);
            for (const Result result : all_results) {
                below[3 * index + index_of(result)] = {&fork->branch(result),
                                                       std::move(dealt.rows[index_of(result)])};
            }
        });
        for (const Branch& branch : level) {
            whole.weighings = std::max(whole.weighings, depth + branch.weighings);
            whole.average.weighings += branch.average.weighings + depth * branch.average.cases;
            whole.average.cases += branch.average.cases;
        }
        std::erase_if(below, [](const Branch& branch) { return branch.rows.empty(); });
        level = std::move(below);
    }
    return is_valid ? std::optional(whole) : std::nullopt;
}

}  // namespace

Verdict examine(const Puzzle& puzzle, const Strategy& strategy, const Log& given, unsigned jobs,
                const Budget& budget) {
    if (const Plan* plan = as_plan(strategy)) {
        return check_plan(puzzle, *plan, {.given = given, .budget = budget});
    }
    if (const auto* fork = dynamic_cast<const Fork*>(&strategy);
        fork != nullptr && !puzzle.planned && has_two_pans(puzzle)) {
        if (auto finding = replay_side_by_side(puzzle, *fork, given, jobs, budget)) {
            return std::move(*finding);
        }
    }
    Checker checker(puzzle, Terms{.given = given, .budget = budget});
    stream(strategy, checker);
    return checker.finish();
}

void confirm_solver(bool holds) {
    if (!holds) throw std::logic_error("the checker rejected the solver's strategy");
}

void stream_checked(const Puzzle& puzzle, const Strategy& strategy, const Log& given,
                    StepSink& sink) {
    Checker checker(puzzle, Terms{given}, &sink);
    stream(strategy, checker);
    confirm_solver(checker.finish().valid);
}

std::vector<Weighing> checked_rows(const Puzzle& puzzle, const Plan& plan, const Log& given) {
    confirm_solver(check_plan(puzzle, plan, {given}).valid);
    std::vector<Weighing> rows;
    rows.reserve(plan.length());
    for (std::size_t row = 0; row < plan.length(); ++row) rows.push_back(plan.row(row));
    return rows;
}

std::shared_ptr<const Plan> as_listed_plan(const Puzzle& puzzle, const Strategy& tree) {
    struct FirstAtEachDepth final : StepSink {
        std::vector<Weighing> rows;

        bool take(const Step& step) override {
            if (step.kind == Step::Kind::weighing && step.depth == rows.size()) {
                rows.push_back(step.weighing);
            }
            return true;
        }
    } first;
    stream_checked(puzzle, tree, {}, first);
    return std::make_shared<ListedPlan>(std::move(first.rows));
}

}  // namespace coinwise::weigh
