// At most one fake, an honest balance and pans of any size: the best strategy from any state, by a
// rule that goes only by how many suspects there are of each sort. They are held as runs, so their
// number does not matter.
//
// Until the scale first tilts, suspects may be heavy or light. After that each is only one or the
// other, and weighing like against like splits them in thirds. The bounds are Dyson's (1946).
#pragma once

#include <cstdint>
#include <optional>

#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

struct Thirds {
    struct Pair {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
    };

    /// A weighing. Genuine coins make up the right pan.
    struct Shares {
        Pair either;
        Pair heavy;
        Pair light;
    };

    Goal goal = Goal::both;
    std::uint64_t either = 0;  // may be heavy or light; while there are any, the next two are 0
    std::uint64_t heavy = 0;
    std::uint64_t light = 0;
    std::uint64_t genuine = 0;
    bool none = false;  // there may be no fake

    bool operator==(const Thirds&) const = default;

    std::uint64_t cases() const { return 2 * either + heavy + light + (none ? 1 : 0); }
    Argument proof() const;

    /// None once it is time to answer.
    std::optional<Shares> best_weighing() const;

    /// The most weighings that the rule takes, found by following it down every sort of branch.
    std::uint64_t length() const;

private:
    std::uint64_t leaves_needed() const;
    Shares split_either_way() const;
    Shares split_one_way() const;
    std::optional<Shares> settle_direction() const;
    Thirds after(const Shares& shares, Result result) const;
};

/// Whether the constructions apply to the puzzle's cases and scale.
bool is_one_fake(const Puzzle& puzzle);

class OneFakeRule final : public Strategy {
public:
    /// The state after `log`. Requires is_one_fake(puzzle).
    OneFakeRule(const Puzzle& puzzle, const Log& log);

    Thirds counts() const;

    std::optional<Weighing> next(std::span<const Result> results) const override;
    Rule rule() const override { return Rule::thirds; }
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    void observe(const Weighing& weighing, Result result);
    std::optional<Weighing> best_weighing() const;

    Goal goal_;
    Pan either_;  // may be heavy or light; while there are any, the next two are empty
    Pan heavy_;
    Pan light_;
    Pan genuine_;
    bool none_;  // there may be no fake
};

}  // namespace coinwise::weigh
