#include "weigh/formats/json_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "text/json.hpp"
#include "weigh/model/pans.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::string_view strategy_kind = "strategy";

std::vector<Coin> coins_of(const Pan& pan) {
    require_within(size_of(pan), limits::listed_coins, "coins in one weighing of JSON",
                   "save as .txt instead");
    std::vector<Coin> coins;
    for (const Run& run : pan) {
        for (Coin coin = run.first; coin <= run.last; ++coin) coins.push_back(coin);
    }
    std::sort(coins.begin(), coins.end());
    return coins;
}

void send_node(const JsonField& node, const Notation& by_number, StepSink& sink, Step step) {
    if (node.json().holds<std::nullptr_t>()) {
        step.kind = Step::Kind::impossible;
    } else if (const auto answer = node.find("answer")) {
        if (node.find("left") || node.find("take")) {
            answer->fail("stands beside a weighing; keep one");
        }
        step.kind = Step::Kind::answer;
        try {
            step.answer = by_number.answer(answer->text());
        } catch (const Error& error) {
            answer->fail(fmt::format("is unclear: {}", message_of(error)));
        }
    } else {
        step.kind = Step::Kind::weighing;
        step.weighing = weighing_from(node);
    }
    sink.take(step);
    if (step.kind != Step::Kind::weighing) return;
    const auto send_branch = [&](const JsonField& branch, std::string_view name) {
        const auto result = words_of(by_number.scale()).result_named(name);
        if (!result) {
            branch.fail(fmt::format("is not a branch; the results are {}",
                                    words_of(by_number.scale()).results));
        }
        send_node(branch, by_number, sink, {step.depth + 1, *result});
    };
    for (const JsonField& member : node.members()) {
        if (member.key().starts_with("if_")) send_branch(member, member.key().substr(3));
        if (member.key() != "if") continue;
        for (const JsonField& branch : member.members()) send_branch(branch, branch.key());
    }
}

class JsonTreeWriter final : public StepSink {
public:
    JsonTreeWriter(std::ostream& out, bool has_one_pan) : out_(out), has_one_pan_(has_one_pan) {}

    bool take(const Step& step) override {
        require_within(++nodes_, limits::json_nodes, "nodes of JSON", "save as .txt instead");
        close_to(step.depth);
        if (step.depth > 0) {
            // The indent stops growing, or a deep tree would be mostly spaces.
            out_ << fmt::format("{}\n{:{}}\"{}{}\": ", is_first_branch_ ? "" : ",", "",
                                2 * std::min<std::size_t>(step.depth, 8) + 2,
                                has_one_pan_ ? "" : "if_", to_string(step.after));
        }
        is_first_branch_ = has_one_pan_ && step.kind == Step::Kind::weighing;
        if (is_first_branch_) {
            out_ << fmt::format(R"({{"take": [{}], "if": {{)",
                                fmt::join(coins_of(step.weighing.left), ", "));
            ++open_;
        } else if (step.kind == Step::Kind::weighing) {
            out_ << fmt::format(R"({{"left": [{}], "right": [{}])",
                                fmt::join(coins_of(step.weighing.left), ", "),
                                fmt::join(coins_of(step.weighing.right), ", "));
            ++open_;
        } else if (step.kind == Step::Kind::answer) {
            out_ << "{\"answer\": " << trim(Json(to_string(step.answer)).dump()) << '}';
        } else {
            out_ << "null";
        }
        return true;
    }

    void close_to(std::size_t depth) {
        for (; open_ > depth; --open_) out_ << (has_one_pan_ ? "}}" : "}");
    }

private:
    std::ostream& out_;
    bool has_one_pan_;
    bool is_first_branch_ = false;  // of an "if" object
    std::size_t open_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace

Json weighing_json(const Weighing& weighing) {
    if (weighing.right.empty()) return Json::object({{"take", coins_of(weighing.left)}});
    return Json::object({{"left", coins_of(weighing.left)}, {"right", coins_of(weighing.right)}});
}

Weighing weighing_from(const JsonField& node) {
    const auto pan_from = [](const JsonField& list) {
        Pan pan;
        for (const JsonField& item : list.items()) {
            const Coin coin = item.count(0, 2 * limits::balance_coins);
            append(pan, {coin, coin});
        }
        if (pan.empty()) list.fail("is an empty pan; put coins on both sides");
        return pan;
    };
    if (const auto taken = node.find("take")) {
        if (node.find("left") || node.find("right")) {
            taken->fail("stands beside two pans; keep one");
        }
        return {taken->items().empty() ? Pan() : pan_from(*taken)};
    }
    return {pan_from(node["left"]), pan_from(node["right"])};
}

Json strategy_file_head(const Setup& setup) {
    return Json::object(
        {{"format", format_tag(strategy_kind, strategy_format)}, {"puzzle", puzzle_json(setup)}});
}

void write_json(std::ostream& out, Json head, const Puzzle& puzzle, const Strategy& strategy,
                bool as_rows, const Budget& budget) {
    if (as_rows) {
        const auto rows = checked_rows(puzzle, *strategy.plan(), {}, budget);
        out << head.set("plan", mapped(rows, weighing_json)).dump();
        return;
    }
    const std::string text = head.dump();
    out << text.substr(0, text.rfind("\n}")) << ",\n  \"strategy\": ";
    JsonTreeWriter writer(out, !has_two_pans(puzzle));
    stream_checked(puzzle, strategy, {}, writer, budget);
    writer.close_to(0);
    out << "\n}\n";
}

JsonFile::JsonFile(TextReader& text) : name_(text.name()), root_(parse_json(text)) {
    const JsonField root(root_, name_);
    if (const auto format = root.find("format")) {
        is_proof_ = format->text().starts_with(fmt::format("coinwise-{}/", proof_kind));
        format_version(root, is_proof_ ? proof_kind : strategy_kind,
                       is_proof_ ? newest_proof : strategy_format);
    }
    if (!is_proof_ && !has_strategy()) {
        root.fail(R"(has no "strategy" and no "plan"; give a file saved by )" +
                  mention_verb("weigh solve"));
    }
    if (root.find("plan") && root.find("strategy")) {
        root.fail(R"(has both a "strategy" and a "plan"; keep one)");
    }
    if (const auto puzzle = root.find("puzzle")) options_ = options_from(*puzzle, name_);
}

Verdict JsonFile::check(const Setup& setup, const Terms& terms, Keep keep) const {
    if (const auto plan = root().find("plan")) {
        return check_written_plan(setup.puzzle, terms, mapped(plan->items(), weighing_from), {},
                                  keep);
    }
    const Notation by_number({}, setup.puzzle);
    const auto send = [&](StepSink& sink) { send_node(root()["strategy"], by_number, sink, {}); };
    return check_written_tree(setup.puzzle, terms, send, keep);
}

}  // namespace coinwise::weigh
