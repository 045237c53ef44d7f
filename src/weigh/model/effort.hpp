// An allowance of steps. Phases of a search end by steps, not by the clock, so results repeat.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/budget.hpp"

namespace coinwise::weigh {

struct OutOfSteps {};

class Effort {
public:
    static constexpr std::uint64_t unlimited = UINT64_MAX;

    /// The budget must outlive it. The first `grace` steps are taken even if that is spent.
    explicit Effort(const Budget& budget, std::uint64_t steps = unlimited, std::uint64_t grace = 0)
        : budget_(budget), allowed_(steps), next_look_at_clock_(grace) {}

    /// What each solver gets in one round: twice the steps of the round before.
    static Effort of_round(unsigned round, const Budget& budget) {
        return Effort(budget, std::uint64_t{400'000} << std::min(round, 40U));
    }

    const Budget& budget() const { return budget_; }

    /// A step is about one look at one case. Throws OutOfSteps or OutOfTime.
    void spend(std::uint64_t steps) {
        spent_ += steps;
        if (spent_ > allowed_) throw OutOfSteps();
        if (spent_ < next_look_at_clock_) return;
        next_look_at_clock_ = spent_ + 100'000;
        budget_.check();
    }

private:
    const Budget& budget_;
    std::uint64_t allowed_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_look_at_clock_;
};

}  // namespace coinwise::weigh
