#include "weigh/formats/json_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "text/json.hpp"
#include "weigh/model/pans.hpp"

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

bool is_null(const JsonField& field) {
    return std::holds_alternative<std::nullptr_t>(field.json().value());
}

/// A value as the command line would have given it.
std::string option_text(const JsonField& field) {
    const Json::Value& value = field.json().value();
    if (std::holds_alternative<std::string>(value)) return field.text();
    if (std::holds_alternative<bool>(value)) return field.truth() ? "yes" : "no";
    if (!std::holds_alternative<Json::Array>(value)) {
        return std::to_string(field.count(0, UINT64_MAX));
    }
    std::vector<std::string> words;
    for (const JsonField& item : field.items()) words.push_back(item.text());
    return join(words, " ");
}

PuzzleOptions options_from(const JsonField& puzzle, const std::string& file) {
    PuzzleOptions options{.cases_by_number = true};
    for (const JsonField& member : puzzle.members()) {
        std::string key(member.key());
        std::replace(key.begin(), key.end(), '_', '-');
        if (!is_puzzle_option(key)) {
            member.fail("is not a puzzle option; remove it");
        }
        if (is_null(member)) continue;
        if (key != "cases") {
            options.values.emplace(key, Sourced{option_text(member), file});
            continue;
        }
        for (const JsonField& listed : member.items()) {
            const auto label = listed.find("label");
            options.cases.push_back(
                {listed["case"].text() + ":" + (label ? label->text() : ""), file});
        }
    }
    return options;
}

void send_node(const JsonField& node, const Notation& by_number, StepSink& sink, Step step) {
    if (is_null(node)) {
        step.kind = Step::Kind::impossible;
    } else if (const auto answer = node.find("answer")) {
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
        const auto result = result_named(name, by_number.scale());
        if (!result) {
            branch.fail(fmt::format("is not a branch; the results are {}",
                                    result_choices(by_number.scale())));
        }
        send_node(branch, by_number, sink, {step.depth + 1, *result});
    };
    for (const JsonField& member : node.members()) {
        if (member.key().starts_with("if_")) send_branch(member, member.key().substr(3));
        if (member.key() != "if") continue;
        for (const JsonField& branch : member.members()) send_branch(branch, branch.key());
    }
}

}  // namespace

Json puzzle_json(const Setup& setup) {
    const Puzzle& puzzle = setup.puzzle;
    Json json = Json::object({{"coins", puzzle.coins}});
    if (!setup.notation.names().empty()) json.set("names", setup.notation.names());
    if (puzzle.cases.empty()) {
        json.set("fakes", fakes_text(puzzle))
            .set("direction", word_for(puzzle.direction))
            .set("goal", word_for(puzzle.goal));
    }
    if (puzzle.adjacent) json.set("adjacent", true);
    if (puzzle.scale != Scale::balance) json.set("scale", option::scale.word(puzzle.scale));
    if (puzzle.bag_size > 1) json.set("bag_size", puzzle.bag_size);
    json.set("spare", puzzle.spare)
        .set("pan_capacity", puzzle.pan_capacity)
        .set("lies", puzzle.lies)
        .set("planned", puzzle.planned);
    Json::Array cases;
    for (const ListedCase& listed : puzzle.cases) {
        cases.push_back(Json::object({{"case", to_string(listed.fakes)}}));
        if (!listed.label.empty()) cases.back().set("label", listed.label);
    }
    if (!cases.empty()) json.set("cases", std::move(cases));
    return json;
}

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
        return {taken->items().empty() ? Pan() : pan_from(*taken)};
    }
    return {pan_from(node["left"]), pan_from(node["right"])};
}

Json strategy_file_head(const Setup& setup) {
    return Json::object({{"format", format_tag(strategy_kind, format_version_for(setup.puzzle))},
                         {"puzzle", puzzle_json(setup)}});
}

bool JsonTreeWriter::take(const Step& step) {
    require_within(++nodes_, limits::json_nodes, "nodes of JSON", "save as .txt instead");
    close_to(step.depth);
    if (step.depth > 0) {
        // The indent stops growing, or a deep tree would be mostly spaces.
        out_ << fmt::format("{}\n{:{}}\"{}{}\": ", is_first_branch_ ? "" : ",", "",
                            2 * std::min<std::size_t>(step.depth, 8) + 2, has_one_pan_ ? "" : "if_",
                            to_string(step.after));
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

void JsonTreeWriter::close_to(std::size_t depth) {
    for (; open_ > depth; --open_) out_ << (has_one_pan_ ? "}}" : "}");
}

JsonFile::JsonFile(TextReader& text) : name_(text.name()), root_(parse_json(text)) {
    const JsonField root(root_, name_);
    if (const auto format = root.find("format")) {
        is_proof_ = format->text().starts_with(fmt::format("coinwise-{}/", proof_kind));
        format_version(root, is_proof_ ? proof_kind : strategy_kind, is_proof_ ? 1 : newest_format);
    }
    if (!is_proof_ && !has_strategy()) {
        root.fail(R"(has no "strategy" and no "plan"; give a file saved by )" +
                  mention_verb("weigh solve"));
    }
    if (const auto puzzle = root.find("puzzle")) options_ = options_from(*puzzle, name_);
}

bool JsonFile::has_strategy() const {
    return root().find("plan") || root().find("strategy");
}

Verdict JsonFile::check(const Setup& setup, const Terms& terms, Keep keep) const {
    const JsonField root(root_, name_);
    if (const auto plan = root.find("plan")) {
        std::vector<Weighing> rows;
        for (const JsonField& row : plan->items()) rows.push_back(weighing_from(row));
        return check_written_plan(setup.puzzle, terms, std::move(rows), {}, keep);
    }
    Notation by_number;
    by_number.suit(setup.puzzle);
    const auto send = [&](StepSink& sink) { send_node(root["strategy"], by_number, sink, {}); };
    return check_written_tree(setup.puzzle, terms, send, keep);
}

}  // namespace coinwise::weigh
