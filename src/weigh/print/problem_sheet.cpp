#include "weigh/print/problem_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/explain/strategy.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/print/printing.hpp"

namespace coinwise::weigh {
namespace {

/// Up to this many cases, a picture says more than a rule does.
constexpr std::uint64_t most_cases_before_a_rule = 28;

/// Past this many, a whole strategy would bury the rest of the key.
constexpr std::uint64_t most_cases_in_a_key = 250;

/// The same words whatever the answer is, so that they do not hint at it.
std::string question_of(const SolvedProblem& one) {
    const Problem& problem = one.problem;
    const std::string noun = weighing_noun(problem.puzzle);
    std::string words = "You have " + statement_of(one.setup);
    if (!problem.names.empty()) words += " The coins are called " + in_words(problem.names) + ".";
    if (problem.opening) {
        words += fmt::format(" The first {} must be {}.", noun,
                             brief(one.setup.notation, *problem.opening));
    }
    if (problem.minimise == Minimise::average) {
        words += " All cases are equally likely.";
        if (problem.within) words += fmt::format(" None may take more than {}.", *problem.within);
        return words + fmt::format(" What is the smallest average number of {}s?", noun);
    }
    if (problem.within) {
        return words + fmt::format(" Can it be done in {}?",
                                   weighings_text(problem.puzzle, *problem.within));
    }
    return words + fmt::format(" What is the smallest number of {}s that always works?", noun);
}

std::string answer_to(const SolvedProblem& one) {
    return (one.problem.opening ? "With this opening: " : "") +
           headline(one.setup.puzzle, one.solved, one.problem.within);
}

std::vector<std::string> for_each_problem(const std::vector<SolvedProblem>& sheet,
                                          std::string (*words)(const SolvedProblem&)) {
    std::vector<std::string> all(sheet.size());
    std::transform(sheet.begin(), sheet.end(), all.begin(), words);
    return all;
}

Document strategy_in_key(const Setup& setup, const Strategy& strategy, std::string_view format) {
    const std::uint64_t cases = count_cases(setup.puzzle);
    if (cases > most_cases_before_a_rule) {
        if (auto rule = strategy_rule(setup, strategy)) return *rule;
    }
    try {
        if (cases <= most_cases_in_a_key || answers_are_shared(setup.puzzle)) {
            return printed_strategy(setup, strategy, format, Shown::everything);
        }
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): it is too large, as below
    }
    return Document().paragraph(
        fmt::format("The strategy is too large for a key; {} can save it. It starts with {}.",
                    mention_verb("weigh solve"),
                    brief(setup.notation, strategy.next({}).value_or(Weighing()))));
}

/// How the endings of a scale that lies once are counted, where the proof counts them all.
std::string endings_of_one_lie(const Puzzle& puzzle, const Argument& proof) {
    const std::uint64_t wrong = has_two_pans(puzzle) ? 2 : 1;
    const std::uint64_t each = 1 + wrong * proof.too_few;
    if (puzzle.lies != 1 || puzzle.scale == Scale::digital || proof.kind != ProofKind::counting ||
        proof.follows_opening || proof.too_few == 0 || proof.need != proof.cases * each) {
        return "";
    }
    return fmt::format(
        "To count them: a case has 1 ending with no lie, and {} for a lie in each of {}. That "
        "makes {}, and {} x {} = {}.",
        wrong, weighings_text(puzzle, proof.too_few), each, with_commas(proof.cases), each,
        with_commas(proof.need));
}

Document key_to_problem(const SolvedProblem& one, std::string_view format) {
    const Solution& solved = one.solved;
    Document document;
    document.paragraph(question_of(one) + "\n" + answer_to(one));
    if (solved.strategy) document.append(strategy_in_key(one.setup, *solved.strategy, format));
    document.append(proof_document(one.setup, solved));
    for (const std::string& remark :
         {endings_of_one_lie(one.setup.puzzle, solved.proof),
          one.problem.opening ? "" : lesson_of(one.setup.puzzle, solved)}) {
        if (!remark.empty()) document.paragraph(remark);
    }
    return document;
}

std::string instructions_for(const std::vector<SolvedProblem>& sheet) {
    const auto has_balance = [](const SolvedProblem& one) {
        return has_two_pans(one.setup.puzzle);
    };
    std::string words = "The coins look alike. ";
    if (std::any_of(sheet.begin(), sheet.end(), has_balance)) {
        words += std::all_of(sheet.begin(), sheet.end(), has_balance)
                     ? "The scale is a balance"
                     : "Unless a problem says otherwise, the scale is a balance";
        words += ": put equally many coins on its two pans, and see which goes down, if either. ";
    }
    const auto may_lie = [](const SolvedProblem& one) { return one.setup.puzzle.lies > 0; };
    if (std::any_of(sheet.begin(), sheet.end(), may_lie)) {
        words += "A scale that lies shows any wrong result, and you are not told when. ";
    }
    return words +
           "Find the fakes, or whatever the problem asks for, without luck. Show a strategy that "
           "works in every case, and explain why no shorter one can. If there is none, explain "
           "why.";
}

}  // namespace

std::vector<SolvedProblem> solve_problems(const std::vector<Problem>& problems,
                                          const SolveOptions& search) {
    if (problems.empty()) throw Error("a sheet needs a problem; give one or more");
    require_within(problems.size(), limits::sheet_problems, "problems on a sheet");
    std::vector<SolvedProblem> sheet;
    for (const Problem& problem : problems) {
        SolveOptions options = search;
        options.within = problem.within;
        options.opening = problem.opening;
        options.minimise = problem.minimise;
        sheet.push_back(locating(fmt::format("problem {}", sheet.size() + 1), 0, [&] {
            return SolvedProblem{problem, make_setup(problem.puzzle, problem.names),
                                 find_solution(problem.puzzle, options)};
        }));
    }
    return sheet;
}

std::vector<std::string> doubts_about(const std::vector<SolvedProblem>& sheet) {
    std::vector<std::string> doubts;
    for (std::size_t i = 0; i < sheet.size(); ++i) {
        const Solution& solved = sheet[i].solved;
        if (!is_decided(solved, sheet[i].problem.within)) {
            doubts.push_back(
                fmt::format("problem {} was not decided, so its key gives only bounds", i + 1));
        } else if (!can_be_followed(solved.proof)) {
            doubts.push_back(fmt::format(
                "the bound of problem {} rests on a search, which no pupil could follow", i + 1));
        }
    }
    return doubts;
}

Document sheet_summary(const std::vector<SolvedProblem>& sheet) {
    return Document()
        .heading("Problems")
        .steps(for_each_problem(sheet, question_of))
        .heading("Answers")
        .steps(for_each_problem(sheet, answer_to));
}

std::string problem_sheet_page(const std::vector<SolvedProblem>& sheet, std::string_view format,
                               const std::string& origin) {
    Document document;
    document.paragraph(instructions_for(sheet)).steps(for_each_problem(sheet, question_of));
    document.heading("The key", Document::Rank::page);
    if (!origin.empty()) document.paragraph(origin);
    document.steps(for_each_problem(sheet, answer_to));
    for (std::size_t i = 0; i < sheet.size(); ++i) {
        document.section(fmt::format("Problem {}", i + 1), key_to_problem(sheet[i], format));
    }
    return printed(document, "Counterfeit coins", format,
                   "li::marker { font-weight: bold; }\n"
                   "ol:first-of-type li { padding-bottom: 13mm; break-inside: avoid; }\n"
                   "h2 { border-top: 1px solid; margin-top: 1.2em; padding-top: .3em; }\n");
}

}  // namespace coinwise::weigh
