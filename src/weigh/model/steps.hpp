// A strategy as a stream of steps, each weighing before its branches. Searches, constructions and
// files produce such streams; the checker and the writers consume them. So no tree, however
// large, has to be in memory at once.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "coinwise/weigh.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/model/puzzle.hpp"

namespace coinwise::weigh {

struct Step {
    enum class Kind : std::uint8_t {
        weighing,
        weighing_if_needed,  // a plan's row, which a settled branch can skip
        answer,
        impossible,
        unstated,  // an end whose answer the checker is to work out
        checked,   // a subtree that has been checked by itself
    };

    std::size_t depth = 0;           // weighings before this step
    Result after = Result::balance;  // the result of the last of them
    Kind kind = Kind::unstated;
    Weighing weighing;
    Answer answer;
    std::uint64_t line = 0;  // in a file, for messages
};

class StepSink {
public:
    virtual ~StepSink() = default;

    /// Returns whether the branches of this step matter. Sending them anyway does no harm.
    virtual bool take(const Step& step) = 0;

    /// The results that the weighing just taken has branches for.
    virtual std::vector<Result> branches() const {
        return {Result::left, Result::right, Result::balance};
    }
};

inline void stream(const Strategy& strategy, StepSink& sink) {
    strategy.stream(sink, 0, Result::balance);
}

/// One weighing on a balance, then a strategy of any kind for each result.
class Fork final : public Strategy {
public:
    using Branches = std::array<std::shared_ptr<const Strategy>, 3>;

    Fork(Weighing weighing, Branches branches)
        : weighing_(std::move(weighing)), branches_(std::move(branches)) {}

    std::optional<Weighing> next(std::span<const Result> results) const override;
    Rule rule() const override { return branches_.back()->rule(); }
    const Strategy* branch(Result first) const override {
        return branches_.at(index_of(first)).get();
    }
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    Weighing weighing_;
    Branches branches_;
};

class ListedPlan final : public Plan {
public:
    explicit ListedPlan(std::vector<Weighing> rows, Rule rule = Rule::none)
        : rows_(std::move(rows)), rule_(rule) {}

    Rule rule() const override { return rule_; }
    std::size_t length() const override { return rows_.size(); }
    Weighing row(std::size_t index) const override { return rows_[index]; }

private:
    std::vector<Weighing> rows_;
    Rule rule_;
};

/// A decision tree in memory, for any scale, built by sending it steps. The checker adds answers.
// NOLINTNEXTLINE(misc-multiple-inheritance): neither base holds any data
class HeldTree final : public Strategy, public StepSink {
public:
    /// If the tree `outlasts_lies`, it may leave out a result that can only be a lie. Any other
    /// branch serves then, since it has all those cases with no fewer lies left.
    explicit HeldTree(bool outlasts_lies = false) : outlasts_lies_(outlasts_lies) {}

    bool take(const Step& step) override;
    std::optional<Weighing> next(std::span<const Result> results) const override;
    void stream(StepSink& sink, std::size_t depth, Result after) const override;

private:
    struct Node {
        std::optional<Weighing> weighing;
        std::map<Result, std::size_t> branches;
    };

    const Node* below(const Node& node, Result result) const;
    void stream_from(const Node* node, StepSink& sink, std::size_t depth, Result after) const;

    bool outlasts_lies_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> path_;  // to the latest step
};

}  // namespace coinwise::weigh
