// Several fakes on a yes-no test: test a group, and if it holds a fake, find one by halving. With
// the best sizes of group that is never longer than Hwang's rule. docs/results.md has the proof.
#pragma once

#include <cstdint>
#include <vector>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

class SplittingRule final : public Strategy {
public:
    /// Throws LimitError if it takes more tests than a strategy may.
    explicit SplittingRule(const Puzzle& puzzle);

    std::uint64_t length() const { return reach_.back().size() - 1; }

    std::optional<Weighing> next(std::span<const Result> results) const override;
    Rule rule() const override { return Rule::splitting; }

private:
    struct Reach {
        std::uint64_t coins = 0;  // the most that so many tests can search
        std::uint64_t group = 0;  // to test first
    };

    std::uint64_t coins_;
    bool is_exact_;                          // the number of fakes is known
    std::vector<std::vector<Reach>> reach_;  // by fakes, then by tests
};

}  // namespace coinwise::weigh
