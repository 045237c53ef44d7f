// The checker: carries every case down a strategy and looks at what arrives at each end.
// It depends on the model alone. Nothing here may include solve/.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "weigh/check/case_list.hpp"
#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

/// What is asked of a strategy besides solving the puzzle.
struct Terms {
    Log given;  // weighings made before it starts, which are not counted
    std::optional<std::uint64_t> within;
    Budget budget;  // the check throws OutOfTime once it is spent
};

/// Takes a tree as a stream, holding only the cases along the current branch.
class Checker final : public StepSink {
public:
    /// `verified`, if given, receives each step that can be reached, with every end filled in.
    /// The puzzle must outlive the checker.
    Checker(const Puzzle& puzzle, Terms terms, StepSink* verified = nullptr);

    /// For a subtree that these cases have reached.
    Checker(const Puzzle& puzzle, CaseList::Rows rows, const Budget& budget);

    bool take(const Step& step) override;
    std::vector<Result> branches() const override;

    /// Call after the last step. Reports the first fault.
    Verdict finish();

private:
    /// The cases of one branch. Where they are too many to hold, they are enumerated on demand.
    struct Reach {
        CaseList::Rows& rows;
        bool held;
    };

    struct Frame {
        Observation current;  // the weighing, and the branch that the stream is in
        std::uint64_t line = 0;
        bool is_dealt = false;
        CaseList::Dealt branches;
        std::vector<char> visited;
    };

    Reach enter(Result result);
    Log log_so_far() const;
    bool open(const Step& step, Reach reach);
    void close();
    void end_branch(const Step& step, Reach reach);
    template <class Visit>
    void for_each_row(Reach reach, Visit visit) const;
    Agreement agreement_in(Reach reach) const;
    std::vector<Case> rivals_in(Reach reach) const;
    Answer answer_in(Reach reach) const;
    void add_to_average(Reach reach);
    void record(Fault fault, const Step& step, std::vector<Case> cases = {});

    const Puzzle& puzzle_;
    Terms terms_;
    StepSink* verified_ = nullptr;
    CaseList cases_;
    CaseList::Rows listed_;  // the rows of a branch that was not dealt to
    bool was_given_rows_ = false;
    std::deque<Frame> frames_;  // kept past `open_`, so that their memory is reused
    std::size_t open_ = 0;
    bool started_ = false;
    std::int64_t until_clock_ = 0;  // words of work before the budget is looked at again
    std::vector<Weighing> plan_;    // for a planned puzzle, the weighing first seen at each depth
    Verdict finding_;
};

/// Checks a plan row by row, which is far quicker than following it as a tree.
Verdict check_plan(const Puzzle& puzzle, const Plan& plan, const Terms& terms);

/// Checks a strategy of any kind. Throws OutOfTime if the budget is spent first.
Verdict examine(const Puzzle& puzzle, const Strategy& strategy, const Log& given, unsigned jobs,
                const Budget& budget = {});

// For writing out the solver's own strategies. Both throw std::logic_error if the check fails.

/// Sends the strategy to `sink` by way of a Checker.
void stream_checked(const Puzzle& puzzle, const Strategy& strategy, const Log& given,
                    StepSink& sink, const Budget& budget = {});

std::vector<Weighing> checked_rows(const Puzzle& puzzle, const Plan& plan, const Log& given,
                                   const Budget& budget = {});

/// The rows of a tree that is valid for a planned puzzle.
std::shared_ptr<const Plan> as_listed_plan(const Puzzle& puzzle, const Strategy& tree);

/// Throws std::logic_error unless `holds`.
void confirm_solver(bool holds);

}  // namespace coinwise::weigh
