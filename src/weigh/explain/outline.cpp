#include "weigh/explain/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/check/case_list.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/model/scale.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::size_t countable_at_sight = 3;
constexpr std::size_t most_spelled_cases = 27;
constexpr std::size_t longest_phrase = 300;
constexpr std::uint64_t most_followed_cases = 1'000'000;

/// Cases of at most one fake, by the coins that it may be.
std::string lone_suspects(const Setup& setup, const std::vector<Case>& cases) {
    Pan heavy = coins_in(cases, Direction::heavier);
    Pan light = coins_in(cases, Direction::lighter);
    Pan either = extract(heavy, light);
    extract(light, either);
    const bool needs_signs = most_fakes_that_are(Direction::heavier, setup.puzzle) > 0 &&
                             most_fakes_that_are(Direction::lighter, setup.puzzle) > 0;
    std::vector<std::string> groups;
    const auto add = [&](const Pan& coins, std::string_view way) {
        if (!coins.empty()) {
            groups.push_back(setup.notation.text(coins).append(needs_signs ? way : ""));
        }
    };
    add(heavy, " heavy");
    add(light, " light");
    add(either, " heavy or light");
    if (contains(cases, Case())) groups.emplace_back("no fake");
    return join(groups, "; ");
}

std::string suspects_in(const Setup& setup, std::vector<Case> cases) {
    const auto is_lone = [](const Case& fakes) { return fakes.size() <= 1 && !has_weights(fakes); };
    if (cases.size() > countable_at_sight && all_of(cases, is_lone)) {
        return lone_suspects(setup, cases);
    }
    if (cases.size() > most_spelled_cases) {
        return has_weights(setup.puzzle) ? "" : "among " + setup.notation.text(coins_in(cases));
    }
    std::sort(cases.begin(), cases.end(), case_order);
    const auto bound = [&](const Case& fakes) {
        return replace_all(setup.notation.text(fakes), " ", "\u00A0");
    };
    return join(mapped(cases, bound), ", ");
}

std::string phrase_for(const Setup& setup, const CaseList& list, const CaseList::Rows& rows) {
    std::map<unsigned, std::vector<Case>> by_lies_told;
    for (std::size_t at = 0; at < rows.size(); at += list.stride()) {
        const CaseList::Row row = &rows[at];
        by_lies_told[setup.puzzle.lies - list.lies_left(row)].push_back(list.fakes(row));
    }
    std::vector<std::string> groups;
    groups.reserve(by_lies_told.size());
    for (auto& [lies, cases] : by_lies_told) {
        groups.push_back((lies == 0 ? "" : fmt::format("after {}: ", counted(lies, "lie"))) +
                         suspects_in(setup, std::move(cases)));
    }
    const std::size_t count = rows.size() / list.stride();
    std::string phrase = join(groups, "; ");
    const auto is_unsaid = [](const std::string& group) {
        return group.empty() || group.ends_with(' ');
    };
    if (phrase.size() > longest_phrase || any_of(groups, is_unsaid)) return counted(count, "case");
    return count <= countable_at_sight ? phrase : counted(count, "case") + ": " + phrase;
}

/// Where the cases are too many to follow down the tree.
std::vector<std::string> counts_left(const Puzzle& puzzle, const Outline& outline) {
    std::vector<std::string> phrases;
    Log path;
    for (const Step& step : outline) {
        path.resize(step.depth);
        if (step.depth > 0) path.back().result = step.after;
        const std::uint64_t count = standing_after(puzzle, path).count;
        phrases.push_back(count > 1 ? counted(count, "case") : "");
        path.push_back({step.weighing});
    }
    return phrases;
}

/// Where an answer may be a whole case.
std::string key_to_cases(const Puzzle& puzzle) {
    const auto is_own_answer = [](const ListedCase& listed) { return listed.label.empty(); };
    const bool is_listed = !puzzle.cases.empty();
    if (is_listed ? !any_of(puzzle.cases, is_own_answer)
                  : puzzle.goal != Goal::both && puzzle.goal != Goal::sort) {
        return "";
    }
    if (has_weights(puzzle)) return " An answer gives the weights of the coins, in their order.";
    const bool has_signs = instrument_of(puzzle.scale).tells_direction &&
                           (is_listed || puzzle.direction >= Direction::unknown);
    return has_signs ? " In an answer, + is heavy and - is light." : "";
}

std::string blank_task(const Puzzle& puzzle, Shown shown) {
    const std::string noun = weighing_noun(puzzle);
    return (shown == Shown::opening ? "The first " + noun + " is given. " : "") +
           "Write in the coins for each " + (has_two_pans(puzzle) ? "pan" : noun);
}

bool is_blank(Shown shown, std::size_t weighings_before) {
    return shown == Shown::nothing || (shown == Shown::opening && weighings_before > 0);
}

PrintedStep printed_step(const Notation& notation, Step step, Shown shown) {
    const bool blank = is_blank(shown, step.depth);
    if (step.kind == Step::Kind::weighing) return {step, notation.text(step.weighing), blank};
    if (blank) step.kind = Step::Kind::answer;  // so as not to show that it cannot happen
    const bool is_answer = step.kind == Step::Kind::answer;
    return {step, is_answer ? notation.text(step.answer) : "cannot happen", blank};
}

}  // namespace

Outline outline_of(const Puzzle& puzzle, const Strategy& strategy, std::uint64_t most) {
    struct Collector final : StepSink {
        Outline steps;
        std::uint64_t limit = 0;

        bool take(const Step& step) override {
            steps.push_back(step);
            require_within(steps.size(), limit, "nodes of a picture or a page",
                           "save as .txt instead");
            return true;
        }
    } collector;
    collector.limit = most;
    stream_checked(puzzle, strategy, {}, collector);
    return std::move(collector.steps);
}

std::vector<Decoding> decodings_of(const Setup& setup, const std::vector<Weighing>& rows,
                                   Shown shown) {
    const Puzzle& puzzle = setup.puzzle;
    const auto results_in = [&](const Case& fakes) {
        return mapped(rows,
                      [&](const Weighing& row) { return shown_by(puzzle.scale, row, fakes); });
    };
    if (puzzle.claim) return {{results_in(*puzzle.claim), setup.notation.text(*puzzle.claim)}};
    const CaseList cases(puzzle);
    std::map<std::vector<Result>, Agreement> answers;
    std::vector<std::vector<Result>> lies(rows.size());
    // Where there is a choice of answers, the nearest honest line may not hold for a lie.
    for (std::size_t row = 0; row < rows.size() && puzzle.lies > 0 && cases.key().leaves_choice();
         ++row) {
        lies[row] = possible_results(puzzle, rows[row]);
    }
    cases.for_each({}, [&](CaseList::Row one) {
        const Case fakes = cases.fakes(one);
        std::vector<Result> results = results_in(fakes);
        const auto tell = [&](const auto& self, std::size_t from, unsigned lies_left) -> void {
            answers.try_emplace(results, cases.key()).first->second.admit(fakes, cases.place(one));
            require_within(answers.size(), limits::drawn_nodes, "lines of a table of results",
                           "save as .txt instead");
            for (std::size_t row = from; row < rows.size() && lies_left > 0; ++row) {
                const Result truth = results[row];
                for (const Result lie : lies[row]) {
                    results[row] = lie;
                    if (lie != truth) self(self, row + 1, lies_left - 1);
                }
                results[row] = truth;
            }
        };
        tell(tell, 0, puzzle.lies);
        return true;
    });
    auto readings = mapped(answers, [&](const auto& line) {
        return Decoding{line.first, setup.notation.text(line.second.answer())};
    });
    if (shown == Shown::everything) return readings;
    const auto rank = [&](const Decoding& line) {
        const std::string by_number = to_string(answers.at(line.results).answer());
        return std::pair(by_number.size(), by_number);
    };
    std::stable_sort(readings.begin(), readings.end(),
                     [&](const Decoding& a, const Decoding& b) { return rank(a) < rank(b); });
    return readings;
}

std::vector<std::string> suspects_left(const Setup& setup, const Outline& outline) {
    CaseList list(setup.puzzle);
    CaseList::Rows rows;
    if (count_cases(setup.puzzle) > most_followed_cases || !list.hold({}, rows)) {
        return counts_left(setup.puzzle, outline);
    }
    std::vector<std::string> phrases;
    std::vector<CaseList::Dealt> above;
    for (const Step& step : outline) {
        above.resize(step.depth);
        if (step.depth > 0) {
            const auto& results = above.back().results;
            const auto branch = std::find(results.begin(), results.end(), step.after);
            rows = branch == results.end() ? CaseList::Rows()
                                           : std::move(above.back().rows[branch - results.begin()]);
        }
        const bool weighs = step.kind == Step::Kind::weighing;
        phrases.push_back(weighs || rows.size() > list.stride() ? phrase_for(setup, list, rows)
                                                                : "");
        if (weighs) list.deal(rows, step.weighing, above.emplace_back());
    }
    return phrases;
}

const Plan* plan_with_rows(const Strategy& strategy) {
    const Plan* plan = strategy.plan();
    return plan != nullptr && plan->length() > 0 ? plan : nullptr;
}

Printout tree_printout(const Setup& setup, const Strategy& strategy, Shown shown) {
    const Puzzle& puzzle = setup.puzzle;
    const Outline outline = outline_of(puzzle, strategy);
    Printout tree{setup, shown};
    for (const Step& one : outline) tree.steps.push_back(printed_step(setup.notation, one, shown));
    if (shown != Shown::everything) {
        tree.guide = blank_task(puzzle, shown) + ", and the answer at each end. " + key_to(puzzle);
        return tree;
    }
    auto step = tree.steps.begin();
    for (std::string& left : suspects_left(setup, outline)) (step++)->suspects = std::move(left);
    tree.guide = key_to(puzzle) + " Each " + weighing_noun(puzzle) +
                 " comes with the suspects left before it.";
    return tree;
}

Printout printout_of(const Setup& setup, const Strategy& strategy, Shown shown) {
    const Puzzle& puzzle = setup.puzzle;
    if (plan_with_rows(strategy) == nullptr) return tree_printout(setup, strategy, shown);
    const std::vector<Weighing> rows = checked_rows(puzzle, *strategy.plan(), {});
    Printout plan{setup, shown, {}, decodings_of(setup, rows, shown), key_to_decoding(puzzle)};
    for (const Weighing& row : rows) {
        plan.steps.push_back({{.kind = Step::Kind::weighing, .weighing = row},
                              setup.notation.text(row),
                              is_blank(shown, plan.steps.size())});
    }
    if (shown == Shown::everything) return plan;
    plan.guide = fmt::format("{}, then the results that {}. {}", blank_task(puzzle, shown),
                             puzzle.claim ? "they give" : "each answer gives", plan.guide);
    return plan;
}

std::string page_title(const Puzzle& puzzle, std::uint64_t weighings, Shown shown) {
    const std::string suspects = counted(puzzle.coins, puzzle.bag_size > 1 ? "bag" : "coin");
    if (shown != Shown::everything) return "A puzzle with " + suspects;
    if (weighings == 0) return suspects + " with no " + weighing_noun(puzzle);
    return suspects + " in " + weighings_text(puzzle, weighings, puzzle.planned ? "planned" : "");
}

std::string key_to(const Puzzle& puzzle) {
    const ScaleWords& words = words_of(puzzle.scale);
    const bool is_signed =
        !words.signed_key.empty() && most_fakes_that_are(Direction::lighter, puzzle) > 0;
    return std::string(is_signed ? words.signed_key : words.key) + key_to_cases(puzzle);
}

std::string key_to_decoding(const Puzzle& puzzle) {
    const std::string letters(words_of(puzzle.scale).letters_key);
    std::string key = letters.empty() ? key_to(puzzle) : letters + key_to_cases(puzzle);
    if (puzzle.lies == 0 || puzzle.claim) return key;
    return key + (AnswerKey(puzzle).leaves_choice()
                      ? " The table covers the lies too."
                      : " Take the line that differs from your results in the fewest places.");
}

std::string letter_for(Result result) {
    return excess_of(result) ? to_string(result) : std::string(1, "LR=YN"[index_of(result)]);
}

}  // namespace coinwise::weigh
