#include "weigh/model/steps.hpp"

namespace coinwise::weigh {
namespace {

void ask_each_branch(const Strategy& strategy, StepSink& sink, Step step,
                     std::vector<Result>& results) {
    if (auto weighing = strategy.next(results)) {
        step.weighing = std::move(*weighing);
        step.kind =
            strategy.plan() == nullptr ? Step::Kind::weighing : Step::Kind::weighing_if_needed;
    }
    if (!sink.take(step) || step.kind == Step::Kind::unstated) return;
    for (const Result result : sink.branches()) {
        results.push_back(result);
        ask_each_branch(strategy, sink, {step.depth + 1, result}, results);
        results.pop_back();
    }
}

}  // namespace

void Strategy::stream(StepSink& sink, std::size_t depth, Result after) const {
    std::vector<Result> results;
    ask_each_branch(*this, sink, {depth, after}, results);
}

std::optional<Weighing> Fork::next(std::span<const Result> results) const {
    if (results.empty()) return weighing_;
    return branch(results.front())->next(results.subspan(1));
}

void Fork::stream(StepSink& sink, std::size_t depth, Result after) const {
    if (!sink.take({depth, after, Step::Kind::weighing, weighing_})) return;
    for (const Result result : all_results) branch(result)->stream(sink, depth + 1, result);
}

std::optional<Weighing> Plan::next(std::span<const Result> results) const {
    return results.size() < length() ? std::optional(row(results.size())) : std::nullopt;
}

bool HeldTree::take(const Step& step) {
    path_.resize(step.depth);
    if (!path_.empty()) nodes_[path_.back()].branches.emplace(step.after, nodes_.size());
    path_.push_back(nodes_.size());
    Node& node = nodes_.emplace_back();
    if (step.kind == Step::Kind::weighing) node.weighing = step.weighing;
    return true;
}

const HeldTree::Node* HeldTree::below(const Node& node, Result result) const {
    auto branch = node.branches.find(result);
    if (branch == node.branches.end() && outlasts_lies_) branch = node.branches.begin();
    return branch == node.branches.end() ? nullptr : &nodes_[branch->second];
}

std::optional<Weighing> HeldTree::next(std::span<const Result> results) const {
    const Node* node = &nodes_.at(0);
    for (const Result result : results) {
        node = below(*node, result);
        if (node == nullptr) return std::nullopt;
    }
    return node->weighing;
}

void HeldTree::stream(StepSink& sink, std::size_t depth, Result after) const {
    stream_from(&nodes_.at(0), sink, depth, after);
}

void HeldTree::stream_from(const Node* node, StepSink& sink, std::size_t depth,
                           Result after) const {
    if (node == nullptr || !node->weighing) {
        sink.take({depth, after});
        return;
    }
    const auto kind = outlasts_lies_ ? Step::Kind::weighing_if_needed : Step::Kind::weighing;
    if (!sink.take({depth, after, kind, *node->weighing})) return;
    for (const Result result : sink.branches()) {
        stream_from(below(*node, result), sink, depth + 1, result);
    }
}

}  // namespace coinwise::weigh
