#include "weigh/formats/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "base/errors.hpp"
#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/formats/faults.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

std::string option_key(std::string_view text) {
    std::string key = lower_case(trim(text));
    key.erase(0, key.find_first_not_of('-'));
    std::replace_if(key.begin(), key.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
    return key;
}

std::int64_t width_of(std::string_view indent, std::int64_t tab) {
    std::int64_t width = 0;
    for (const char c : indent) width += c == '\t' ? tab - width % tab : 1;
    return width;
}

bool is_deeper(std::string_view indent, std::string_view than) {
    const bool deeper = width_of(indent, 4) > width_of(than, 4);
    if (deeper == (width_of(indent, 8) > width_of(than, 8))) return deeper;
    throw Error("tabs and spaces are mixed so that this line's depth is unclear; use one");
}

/// Adds the branch on `line` to those of its weighing, and returns the results that it is for.
/// With none, it is for all that are left.
std::vector<Result> add_branch(std::map<Result, std::uint64_t>& lines, std::uint64_t line,
                               std::vector<Result> results, const Puzzle& puzzle) {
    if (results.empty()) {
        results = possible_results(puzzle, {});
        std::erase_if(results, [&](Result one) { return lines.contains(one); });
    }
    if (results.empty()) {
        throw Error("its weighing has a branch for every result already; remove it");
    }
    for (const Result result : results) {
        const auto [earlier, is_new] = lines.emplace(result, line);
        if (is_new) continue;
        throw Error(
            fmt::format("its weighing has a \"{}\" branch already, on line {}; indent each "
                        "branch further than its own weighing",
                        to_string(result), earlier->second));
    }
    return results;
}

Observation read_observation(const Setup& setup, std::string_view text) {
    Observation seen = setup.notation.observation(text);
    require_legal(setup, seen.weighing);
    return seen;
}

bool says_impossible(std::string_view text) {
    constexpr std::array phrases = {"impossible", "cannot happen", "can't happen", "can’t happen",
                                    "not possible"};
    return text.size() >= 10 && text.size() <= 14 && contains(phrases, lower_case(text));
}

}  // namespace

bool TextWriter::take(const Step& step) {
    line_.assign(2 * step.depth, ' ');
    if (step.depth > 0) line_.append(to_string(step.after)).append(": ");
    if (step.kind == Step::Kind::weighing) line_ += notation_.text(step.weighing);
    if (step.kind == Step::Kind::answer) line_ += notation_.text(step.answer);
    if (step.kind == Step::Kind::impossible) line_ += "impossible";
    line_ += '\n';
    out_ << line_;
    return true;
}

std::string part_lines(const Part& part, const Notation& notation) {
    std::string lines = fmt::format("part: {} of {}\nrun: {}\nwithin: {}\n", part.number,
                                    part.count, part.run, part.within);
    for (const Observation& seen : part.given) lines += "given: " + notation.text(seen) + "\n";
    return lines;
}

TextFile::TextFile(TextReader& text) : lines_(text) {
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
    if (key == option::names.name || (key == "case" && value.text.find(':') != std::string::npos)) {
        refuse_hash_in_word(whole_, lines_);
    }
    if (key == "case") {
        options_.add_case(value, whole_.substr(raw_.size()));
        return true;
    }
    // What a pupil writes at the top of any work, perhaps on a line of underscores.
    if (is_among(key, "name my-name full-name pupil student")) {
        const std::string name(trim(replace_all(value.text, "_", " ")));
        if (!name.empty()) pupil_ += (pupil_.empty() ? "" : " and ") + name;
        return true;
    }
    if (is_among(key, "class date")) return true;
    if (key == "given") {
        given_.push_back(value);
        locating([&] { require_within(given_.size(), limits::weighings, "given weighings"); });
        return true;
    }
    const bool of_part = key == "part" || key == "run" || key == "within";
    if (!of_part && puzzle_option(key) == nullptr) return false;
    if (!(of_part ? part_values_ : options_.values).emplace(key, value).second) {
        lines_.fail(key + " is given twice; keep one");
    }
    return true;
}

void TextFile::refuse_part_lines(const std::string& mend) const {
    if (given_.empty() && part_values_.empty()) return;
    const Sourced& stray = given_.empty() ? part_values_.begin()->second : given_.front();
    fail_at(stray.file, stray.line, "this line belongs in a part file," + mend);
}

std::optional<Part> TextFile::part(const Setup& setup) const {
    if (part_values_.size() < 3) {
        refuse_part_lines(
            " with part:, run: and within: lines; to limit a strategy's weighings, use " +
            mention(option::within));
        return std::nullopt;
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
        part.given.push_back(line.locating([&] { return read_observation(setup, line.text); }));
    }
    place.locating([&] {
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
    } else if (says_impossible(text) && !notation.is_label(text)) {
        step.kind = Step::Kind::impossible;
    } else {
        step.kind = Step::Kind::answer;
        step.answer = locating([&] { return notation.answer(text); });
    }
}

Step TextFile::read_root(const Setup& setup) {
    const Notation& notation = setup.notation;
    const std::string_view example = words_of(notation.scale()).example;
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
        const auto names =
            mapped(option::of_puzzle, [](const Option& one) { return std::string(one.name); });
        lines_.fail(fmt::format("{} is not a puzzle option; give {}, or a weighing such as {}",
                                in_quotes(key), in_words(names, "or"), example));
    }
    if (content_.find_first_of("<=>") != std::string_view::npos && !notation.is_label(trim(raw_))) {
        lines_.fail("write v between the pans; a log with results goes to " +
                    mention_verb("weigh deduce"));
    }
    root_indent_ = indent_.size();
    Step root;
    // A plan for one pan needs no verbs, so bare coins are an answer only where nothing is in
    // doubt.
    if (!has_two_pans(setup.puzzle) && has_body() && !notation.is_label(trim(raw_)) &&
        !standing_after(setup.puzzle, {}).found) {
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
                            words_of(notation.scale()).branches));
        }
        if (indent_.size() > root_indent_ + 1) {
            lines_.fail(
                fmt::format("this weighing is indented but names no result; in a tree put {} "
                            "before it, and in a plan remove the indent",
                            words_of(notation.scale()).branches));
        }
        locating([&] {
            rows.push_back(notation.weighing(content_));
            require_within(rows.size(), limits::plan_rows, "weighings in a plan");
        });
        lines.push_back(lines_.number());
    }
    return rows;
}

void TextFile::send_step(const Step& step, StepSink& sink, bool is_shared) {
    sink.take(step);
    if (!is_shared) return;
    require_within(shared_.size() + 1, limits::shared_steps, "steps below shared branches",
                   "give each result a branch of its own");
    shared_.push_back(step);
}

// A branch that stands for several results is sent once for each of them, with all below it.
void TextFile::send_subtree(const Setup& setup, const Step& above, const Level& level,
                            StepSink& sink) {
    send_step(above, sink, level.is_shared);
    std::map<Result, std::uint64_t> lines;
    const auto is_below = [&] { return level.depth == 0 || is_deeper(indent_, level.indent); };
    while (has_body() && locating(is_below)) {
        std::optional<BranchLine> found = branch(setup.notation);
        if (!found) {
            lines_.fail(fmt::format("{} is not a branch; start it with {}", in_quotes(content_),
                                    words_of(setup.puzzle.scale).branches));
        }
        Step step{above.depth + 1};
        read_step(setup.notation, found->rest, step);
        if (above.kind != Step::Kind::weighing) {
            lines_.fail(fmt::format(
                "this branch is indented under line {}, which is not a weighing; indent it less{}",
                above.line,
                has_two_pans(setup.puzzle) ? ""
                                           : ", or start that line's coins with test or take"));
        }
        const std::vector<Result> results = locating([&] {
            require_within(level.depth + 1, limits::weighings, "weighings on one branch");
            return add_branch(lines, step.line, std::move(found->results), setup.puzzle);
        });
        const Level own{level.depth + 1, std::string(indent_),
                        level.is_shared || results.size() > 1};
        const std::size_t first = shared_.size();
        step.after = results.front();
        advance();
        send_subtree(setup, step, own, sink);
        const std::size_t end = shared_.size();
        for (const Result result : std::span(results).subspan(1)) {
            step.after = result;
            send_step(step, sink, level.is_shared);
            for (std::size_t at = first + 1; at < end; ++at) {
                send_step(shared_[at], sink, level.is_shared);
            }
        }
        if (!level.is_shared) shared_.clear();
    }
}

Verdict TextFile::check(const Setup& setup, const Terms& terms, Keep keep) {
    if (!has_body() && options_.values.empty()) {
        fail_at(lines_.name(), 0, "the file holds no strategy; write weighings such as 1 v 2");
    }
    const Step root = read_root(setup);
    if (!has_body() || branch(setup.notation)) {
        const auto send = [&](StepSink& sink) { send_subtree(setup, root, {}, sink); };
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
    if (!has_body() || branch(setup.notation)) return send_subtree(setup, root, {}, sink);
    std::vector<std::uint64_t> lines;
    ListedPlan(read_plan(setup.notation, root, lines)).stream(sink, depth, after);
}

void TextFile::read_log(const Setup& setup, Contents& contents) {
    refuse_part_lines(" not in a log; remove it");
    for (; has_body(); advance()) {
        locating([&] {
            contents.log.push_back(read_observation(setup, content_));
            require_within(contents.log.size(), limits::weighings, "weighings");
        });
        contents.lines.push_back(lines_.number());
    }
}

}  // namespace coinwise::weigh
