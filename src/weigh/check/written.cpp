#include "weigh/check/written.hpp"

#include "weigh/model/scale.hpp"
#include "weigh/model/steps.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::uint64_t most_mirrored_cases = 10'000;

struct Readers final : StepSink {
    Readers(const Puzzle& puzzle, const Terms& terms) : as_written(puzzle, terms) {}

    bool take(const Step& step) override {
        as_written.take(step);
        if (tree) tree->take(step);
        if (in_mirror) {
            Step image = step;
            image.after = mirrored(step.after);
            in_mirror->take(image);
        }
        return true;
    }

    Checker as_written;
    std::optional<Checker> in_mirror;
    std::shared_ptr<HeldTree> tree;
};

}  // namespace

Verdict check_written_tree(const Puzzle& puzzle, const Terms& terms,
                           const std::function<void(StepSink&)>& send, Keep keep) {
    Readers readers(puzzle, terms);
    if (has_two_pans(puzzle) && count_cases(puzzle) <= most_mirrored_cases) {
        readers.in_mirror.emplace(puzzle, terms);
    }
    if (keep != nullptr) *keep = readers.tree = std::make_shared<HeldTree>();
    send(readers);
    Verdict finding = readers.as_written.finish();
    finding.works_mirrored =
        !finding.valid && readers.in_mirror && readers.in_mirror->finish().valid;
    return finding;
}

Verdict check_written_plan(const Puzzle& puzzle, const Terms& terms, std::vector<Weighing> rows,
                           const std::vector<std::uint64_t>& lines, Keep keep) {
    const auto plan = std::make_shared<ListedPlan>(std::move(rows));
    if (keep != nullptr) *keep = plan;
    Verdict finding = check_plan(puzzle, *plan, terms);
    const auto line_of = [&](std::uint64_t row) {
        return row == 0 || lines.empty() ? 0 : lines[static_cast<std::size_t>(row - 1)];
    };
    finding.line = line_of(finding.line);
    for (std::uint64_t& line : finding.path_lines) line = line_of(line);
    return finding;
}

}  // namespace coinwise::weigh
