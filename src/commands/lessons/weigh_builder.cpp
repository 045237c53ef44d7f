// A tree that is built a weighing at a time. Its whole state is its text, which `check` reads.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "commands/lessons/figures.hpp"
#include "commands/lessons/weigh_board.hpp"
#include "commands/weigh/puzzle.hpp"
#include "weigh/explain/figures.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/play/deduce.hpp"

namespace coinwise::weigh {
namespace {

constexpr Option draft_option{"strategy", "FILE"};
constexpr Option at_option{"at", "RESULTS"};  // the branch in hand, as "left.balance"
constexpr Option prune_option{"prune", ""};

using Path = std::vector<Result>;

/// A tree that may stop too soon. It takes the steps of a file, and keeps their weighings.
class Draft final : public Strategy, public StepSink {
public:
    explicit Draft(const Setup& setup) : setup_(setup) {}

    std::optional<Weighing> next(std::span<const Result> results) const override {
        const auto found = weighings_.find(Path(results.begin(), results.end()));
        return found == weighings_.end() ? std::nullopt : std::optional(found->second);
    }

    bool take(const Step& step) override {
        constexpr std::size_t most_weighings = 400;
        reading_.resize(step.depth);
        if (step.depth > 0) reading_.back() = step.after;
        if (step.kind != Step::Kind::weighing) return false;
        require_legal(setup_, step.weighing);
        weighings_.emplace(reading_, step.weighing);
        require_within(weighings_.size(), most_weighings, "weighings in a tree on the page");
        return true;
    }

    /// Removes the weighing there and all that follow it, and puts `weighing` in their place.
    void replace(const Path& at, const std::optional<Weighing>& weighing) {
        std::erase_if(weighings_, [&](const auto& entry) {
            return entry.first.size() >= at.size() &&
                   std::equal(at.begin(), at.end(), entry.first.begin());
        });
        if (weighing) weighings_.emplace(at, *weighing);
    }

    /// Follows the results for as long as the tree has them and something is left to find.
    Log log_towards(const Path& results) const {
        Log log;
        for (const Result result : results) {
            const auto weighing = next(std::span(results).first(log.size()));
            if (!weighing || !is_open(extended(log, *weighing, result))) break;
            log.push_back({*weighing, result});
        }
        return log;
    }

    /// Appends the subtree's lines to `text`, and to `open` its branches that need a weighing.
    void write(const Log& log, std::string& text, std::vector<Path>& open) const {
        const Standing standing = standing_after(setup_.puzzle, log);
        if (standing.count == 0) return;
        const Path path = path_of(log);
        const auto weighing = standing.answer ? std::nullopt : next(path);
        if (!standing.answer && !weighing) return open.push_back(path);
        text.append(2 * log.size(), ' ');
        if (!log.empty()) text += to_string(path.back()) + ": ";
        text += weighing ? setup_.notation.text(*weighing) : setup_.notation.text(*standing.answer);
        text += '\n';
        if (!weighing) return;
        for (const Result result : drawn_results(setup_.puzzle, log, *weighing)) {
            write(extended(log, *weighing, result), text, open);
        }
    }

    static Path path_of(const Log& log) {
        Path path;
        for (const Observation& seen : log) path.push_back(seen.result);
        return path;
    }

private:
    bool is_open(const Log& log) const {
        const Standing standing = standing_after(setup_.puzzle, log);
        return standing.count > 0 && !standing.answer;
    }

    const Setup& setup_;
    std::map<Path, Weighing> weighings_;
    Path reading_;
};

Path read_path(const std::string& text, Scale scale) {
    Path path;
    for (const std::string_view word : split(text, ".")) {
        if (const auto result = result_named(word, scale)) path.push_back(*result);
    }
    return path;
}

std::string path_text(const Path& path) {
    std::vector<std::string> words;
    for (const Result result : path) words.push_back(to_string(result));
    return join(words, ".");
}

/// Puts "weighing" on the branch "at", or prunes that branch, or just shows it.
Json build_tree(const Request& request, Host& host) {
    const Setup setup = setup_from_operand(request, host);
    Draft draft(setup);
    if (const auto path = request[draft_option]) {
        TextReader text = host.open_text(*path);
        TextFile file(text);
        if (file.has_body()) file.send(setup, draft, 0, Result::balance);
    }
    const Log log =
        draft.log_towards(read_path(request[at_option].value_or(""), setup.puzzle.scale));
    const Path at = Draft::path_of(log);
    if (const auto text = request[weighing_option]) draft.replace(at, read_weighing(setup, *text));
    if (request.has(prune_option)) draft.replace(at, std::nullopt);

    Json tree = tree_json(setup, draft);
    if (std::holds_alternative<std::nullptr_t>(tree.value())) {
        throw LimitError("this tree is too large to build on the page; take fewer coins");
    }
    std::string text = text_file_head(setup) + "\n";
    std::vector<Path> open;
    draft.write({}, text, open);
    Json::Array open_paths;
    for (const Path& path : open) open_paths.emplace_back(path_text(path));
    const auto weighing = draft.next(at);
    return Json::object({{"strategy", text},
                         {"at", path_text(at)},
                         {"open", open_paths},
                         {"board", board_json(setup, log)},
                         {"load", weighing ? load_json(setup, *weighing) : Json()}})
        .set("tree", std::move(tree));
}

}  // namespace

Command build_command() {
    return lesson<build_tree>(
        "build", coins_operand,
        puzzle_options() + Options{draft_option, at_option, weighing_option, prune_option});
}

}  // namespace coinwise::weigh
