#include "weigh/formats/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/formats/indentation.hpp"
#include "weigh/model/proof.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/parts.hpp"
#include "weigh/play/deduce.hpp"

namespace coinwise::weigh {
namespace {

/// Without the "1. ", "2) " or "- " of a list.
std::string_view without_bullet(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    if (end == std::string_view::npos || end + 1 >= text.size()) return text;
    const std::string_view marks = end == 0 ? "-*" : ".)";
    const bool is_bullet = marks.find(text[end]) != std::string_view::npos &&
                           (text[end + 1] == ' ' || text[end + 1] == '\t');
    return is_bullet ? trim(text.substr(end + 1)) : text;
}

std::string option_key(std::string_view text) {
    std::string key = lower_case(trim(text));
    key.erase(0, key.find_first_not_of('-'));
    std::replace_if(key.begin(), key.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
    return key;
}

std::string_view branch_choices(Scale scale) {
    if (scale == Scale::balance) return "left:, right: or balance:";
    return scale == Scale::yes_no ? "yes: or no:" : "a reading such as 2:";
}

}  // namespace

std::string text_file_head(const Setup& setup) {
    return fmt::format("# coinwise strategy, format {}\n{}", format_version_for(setup.puzzle),
                       option_lines(setup));
}

std::string part_lines(const Part& part, const Notation& notation) {
    std::string lines = fmt::format("part: {} of {}\nrun: {}\nwithin: {}\n", part.number,
                                    part.count, part.run, part.within);
    for (const Observation& seen : part.given) lines += "given: " + notation.text(seen) + "\n";
    return lines;
}

TextFile::TextFile(TextReader& text) : text_(text), lines_(text) {
    do {
        advance();
    } while (take_option());
    if (!has_body() && options_.values.empty()) {
        options_.doubt = {"the file is empty; start it with a line such as \"coins: 9\"",
                          text.name()};
    } else if (has_body() && !Notation().is_weighing(content_) &&
               content_.find_first_of("<=>") == std::string_view::npos) {
        options_.doubt = {
            in_quotes(content_) +
                " is no puzzle option or weighing; start with a line such as \"coins: 9\"",
            text.name(), lines_.number()};
    }
}

void TextFile::advance() {
    content_ = {};
    while (content_.empty()) {
        const auto line = lines_.next();
        if (!line) return;
        locating(
            [&] { require_within(line->size(), limits::weigh_line_bytes, "bytes in one line"); });
        whole_ = *line;
        raw_ = uncommented(*line, lines_);
        plain_ = plain_punctuation(raw_);
        indent_ = std::string_view(plain_).substr(0, plain_.find_first_not_of(" \t"));
        content_ = without_bullet(trim(plain_));
    }
}

bool TextFile::take_option() {
    const std::size_t colon = content_.find(':');
    if (colon == std::string_view::npos) return false;
    const std::string key = option_key(content_.substr(0, colon));
    const Sourced value{std::string(trim(raw_.substr(raw_.find(':') + 1))), lines_.name(),
                        lines_.number()};
    if (key == "case" || key == "given") {
        if (key == "case") {
            options_.add_case(value, whole_.substr(raw_.size()), raw_.ends_with(value.text), text_);
        }
        if (key == "given") given_.push_back(value);
        locating([&] { require_within(given_.size(), limits::weighings, "given weighings"); });
        return true;
    }
    const bool of_part = key == "part" || key == "run" || key == "within";
    if (!of_part && !is_puzzle_option(key)) return false;
    if (!(of_part ? part_values_ : options_.values).emplace(key, value).second) {
        lines_.fail(key + " is given twice; keep one");
    }
    return true;
}

std::optional<Part> TextFile::part(const Setup& setup) const {
    if (part_values_.empty() && given_.empty()) return std::nullopt;
    if (part_values_.size() < 3) {
        const Sourced& stray = given_.empty() ? part_values_.begin()->second : given_.front();
        fail_at(stray.file, stray.line,
                "this line belongs in a part file, with part:, run: and within: lines; "
                "to limit a strategy's weighings, use " +
                    mention(option::within));
    }
    Part part{.run = part_values_.at("run").text};
    const Sourced& place = part_values_.at("part");
    place.locating([&] {
        const auto words = split(place.text);
        if (words.size() != 3) throw Error("write the part's place as in \"part: 2 of 9\"");
        part.count =
            parse_count(words[2], "the number of parts", 1, power_of_three(limits::split_depth));
        part.number = parse_count(words[0], "the part's number", 1, part.count);
    });
    const Sourced& within = part_values_.at("within");
    part.within =
        within.locating([&] { return parse_count(within.text, "within", 0, limits::weighings); });
    for (const Sourced& line : given_) {
        line.locating([&] {
            part.given.push_back(setup.notation.observation(line.text));
            require_legal(setup, part.given.back().weighing);
        });
    }
    place.locating([&] {
        require_splittable(setup.puzzle);
        if (standing_after(setup.puzzle, part.given).count == 0) {
            throw Error("no case fits this part's given: lines; split again");
        }
    });
    return part;
}

void TextFile::read_step(const Notation& notation, std::string_view text, Step& step) const {
    step.line = lines_.number();
    // A label is matched as it was typed, with its own dashes and spaces.
    const std::string_view typed = trim(text == content_ ? raw_ : raw_.substr(raw_.find(':') + 1));
    if (notation.is_label(typed)) text = typed;
    if (text.empty()) {
        step.kind = Step::Kind::unstated;
    } else if (notation.is_weighing(text)) {
        step.kind = Step::Kind::weighing;
        step.weighing = locating([&] { return notation.weighing(text); });
    } else if (text.size() >= 10 && text.size() <= 13 && !notation.is_label(text) &&
               is_any_of(lower_case(text),
                         {"impossible", "cannot happen", "can't happen", "not possible"})) {
        step.kind = Step::Kind::impossible;
    } else {
        step.kind = Step::Kind::answer;
        step.answer = locating([&] { return notation.answer(text); });
    }
}

Step TextFile::read_root(const Setup& setup) {
    const Notation& notation = setup.notation;
    const std::string_view example = weighing_example(notation.scale());
    if (branch(notation)) {
        lines_.fail(fmt::format("this branch comes before any weighing; start with one, as in {}",
                                example));
    }
    const std::string_view unlabelled = without_ordinal(content_);
    const std::size_t colon = unlabelled.find(':');
    if (colon < unlabelled.size() - 1 && !notation.is_label(trim(raw_))) {
        const std::string_view key = unlabelled.substr(0, colon);
        if (notation.is_weighing(key)) {
            lines_.fail("this weighing has its result, as in a log; try " +
                        mention_verb("weigh deduce"));
        }
        std::vector<std::string> names;
        names.reserve(option::of_puzzle.size());
        for (const Option& known : option::of_puzzle) names.emplace_back(known.name);
        lines_.fail(fmt::format("{} is not a puzzle option; give {}, or a weighing such as {}",
                                in_quotes(key), in_words(names, "or"), example));
    }
    if (content_.find_first_of("<=>") != std::string_view::npos && !notation.is_label(trim(raw_))) {
        lines_.fail("write v between the pans; a log with results goes to " +
                    mention_verb("weigh deduce"));
    }
    Step root;
    // A plan for one pan needs no verbs, so bare coins are an answer only where nothing is in
    // doubt.
    if (!has_two_pans(setup.puzzle) && has_body() && !notation.is_label(trim(raw_)) &&
        !standing_after(setup.puzzle, {}).answer) {
        root = {.kind = Step::Kind::weighing,
                .weighing = locating([&] { return notation.weighing(content_); }),
                .line = lines_.number()};
    } else {
        read_step(notation, content_, root);
    }
    advance();
    if (root.kind != Step::Kind::weighing && has_body()) {
        fail_at(lines_.name(), root.line,
                fmt::format("this is not a weighing; write one as in {}", example));
    }
    return root;
}

std::vector<Weighing> TextFile::read_plan(const Notation& notation, const Step& first,
                                          std::vector<std::uint64_t>& lines) {
    std::vector<Weighing> rows = {first.weighing};
    lines = {first.line};
    for (; has_body(); advance()) {
        if (branch(notation) || without_ordinal(content_).find(':') != std::string_view::npos) {
            lines_.fail(
                fmt::format("a plan has only weighings, one a line; put options first, and in a "
                            "tree start each branch with {}",
                            branch_choices(notation.scale())));
        }
        if (indent_.size() > first_indent_ + 1) {
            lines_.fail(
                fmt::format("this weighing is indented but names no result; in a tree put {} "
                            "before it, and in a plan remove the indent",
                            branch_choices(notation.scale())));
        }
        locating([&] {
            rows.push_back(notation.weighing(content_));
            require_within(rows.size(), limits::plan_rows, "weighings in a plan");
        });
        lines.push_back(lines_.number());
    }
    return rows;
}

void TextFile::send_tree(const Notation& notation, Step step, StepSink& sink) {
    const std::size_t root_depth = step.depth;
    Indentation nesting;
    sink.take(step);
    for (; has_body(); advance()) {
        const std::optional<BranchLine> found = branch(notation);
        if (!found) {
            lines_.fail(fmt::format("{} is not a branch; start it with {}", in_quotes(content_),
                                    branch_choices(notation.scale())));
        }
        read_step(notation, found->rest, step);
        step.after = found->result;
        step.depth = root_depth + locating([&] {
                         return nesting.place(indent_, found->result,
                                              step.kind == Step::Kind::weighing, step.line);
                     });
        sink.take(step);
    }
}

Verdict TextFile::check(const Setup& setup, const Terms& terms, Keep keep) {
    if (!has_body() && options_.values.empty()) {
        fail_at(lines_.name(), 0, "the file holds no strategy; write weighings such as 1 v 2");
    }
    first_indent_ = indent_.size();
    const Step root = read_root(setup);
    if (!has_body() || branch(setup.notation)) {
        const auto send = [&](StepSink& sink) { send_tree(setup.notation, root, sink); };
        return check_written_tree(setup.puzzle, terms, send, keep);
    }
    std::vector<std::uint64_t> lines;
    std::vector<Weighing> rows = read_plan(setup.notation, root, lines);
    return check_written_plan(setup.puzzle, terms, std::move(rows), lines, keep);
}

void TextFile::send(const Setup& setup, StepSink& sink, std::size_t depth, Result after) {
    Step root = read_root(setup);
    root.depth = depth;
    root.after = after;
    if (!has_body() || branch(setup.notation)) return send_tree(setup.notation, root, sink);
    std::vector<std::uint64_t> lines;
    stream(ListedPlan(read_plan(setup.notation, root, lines)), sink, depth, after);
}

NumberedLog TextFile::log(const Setup& setup) {
    if (!given_.empty()) {
        fail_at(lines_.name(), given_.front().line,
                "a log has no given: lines; leave that word out");
    }
    NumberedLog numbered;
    for (; has_body(); advance()) {
        locating([&] {
            numbered.log.push_back(setup.notation.observation(content_));
            require_legal(setup, numbered.log.back().weighing);
            require_within(numbered.log.size(), limits::weighings, "weighings");
        });
        numbered.lines.push_back(lines_.number());
    }
    return numbered;
}

}  // namespace coinwise::weigh
