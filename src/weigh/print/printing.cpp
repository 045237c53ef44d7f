// Pages to print: the key to a puzzle, a handout, and a sheet of problems.
#include "weigh/print/printing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

/// The whole strategy: for html in pictures that each fit a page, if they can, and else as tables.
Document printed_strategy(const Setup& setup, const Strategy& strategy, Format format,
                          Shown shown) {
    const Printout printout = printout_of(setup, strategy, shown);
    if (format != Format::html) return strategy_tables(printout);
    std::vector<Svg> pages = printout.is_plan() ? plan_pages(printout) : tree_pages(printout);
    if (pages.empty()) return strategy_tables(printout);
    Document document;
    document.paragraph(printout.guide);
    for (Svg& page : pages) document.picture(std::move(page));
    return document;
}

/// Pictures print in type of 8 points or more.
std::string printed(const Document& document, std::string_view title, Format format,
                    std::string_view css = {}) {
    if (format != Format::html) return to_markdown(document, title);
    // Tall pictures shrink a little, so that a tree of 27 ends leaves room for its proof.
    int height = printed_height * 6 / 7;
    for (const Document::Block& block : document.blocks()) {
        if (const auto* picture = std::get_if<Svg>(&block)) {
            height = std::max(height, (8 * picture->height() + 8) / 9);
        }
    }
    // Browsers shrink a page that a long word has widened, and part a picture from its words.
    return to_html(document, title,
                   fmt::format("svg {{ max-height: {}px; width: auto; margin: .8em 0; }}\n"
                               "td {{ overflow-wrap: anywhere; }}\n"
                               "p:has(+ svg), h2 + p {{ break-after: avoid; }}\n{}",
                               height, css));
}

/// It names no number of weighings, since that is for the pupil to find.
Document handout(const Setup& setup, const Solution& solution, Format format, Shown shown) {
    const std::string noun = weighing_noun(setup.puzzle);
    const bool has_opening = shown == Shown::opening;
    Document document;
    document.paragraph(statement_of(setup));
    if (has_opening) {
        document.paragraph(fmt::format("The first {} must be {}.", noun,
                                       cited(setup.notation, solution.strategy->next({}).value())));
    }
    if (solution.average) document.paragraph("Use as few " + noun + "s as you can on average.");
    document.append(printed_strategy(setup, *solution.strategy, format, shown));
    if (solution.status != Status::optimal || solution.average || solution.lower_bound < 2 ||
        !can_be_followed(solution.proof)) {
        return document;
    }
    return document.paragraph(fmt::format("Then explain: why are fewer {}s not enough{}?", noun,
                                          has_opening ? " if you start so" : ""));
}

Document solution_key(const Setup& setup, const Solution& solution, Format format) {
    Document document;
    return document
        .paragraph(
            (solution.proof.follows_opening ? "With this opening: " : "") +
            headline(solution, solution.average ? solution.record->within : solution.weighings))
        .paragraph(describe(setup))
        .append(printed_strategy(setup, *solution.strategy, format, Shown::everything))
        .append(setup.puzzle.claim ? claim_document(setup, *solution.strategy) : Document())
        .append(proof_document(setup, solution));
}

/// Up to this many cases, a picture says more than a rule does.
constexpr std::uint64_t most_cases_before_a_rule = 28;

/// Past this many, a whole strategy would bury the rest of the key.
constexpr std::uint64_t most_cases_in_a_key = 250;

Document strategy_in_key(const Setup& setup, const Strategy& strategy, Format format) {
    if (setup.puzzle.claim) return claim_document(setup, strategy);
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
                    cited(setup.notation, strategy.next({}).value_or(Weighing()))));
}

/// How the endings of a scale that lies once are counted, where the proof counts them all.
std::string endings_of_one_lie(const Puzzle& puzzle, const Argument& proof) {
    const std::uint64_t wrong = has_two_pans(puzzle) ? 2 : 1;
    const std::uint64_t each = 1 + wrong * proof.too_few;
    if (puzzle.lies != 1 || instrument_of(puzzle.scale).reads_numbers ||
        proof.kind != ProofKind::counting || proof.follows_opening || proof.too_few == 0 ||
        proof.need != proof.cases * each) {
        return "";
    }
    return fmt::format(
        "To count them: a case has 1 ending with no lie, and {} for a lie in each of {}. That "
        "makes {}, and {} x {} = {}.",
        wrong, weighings_text(puzzle, proof.too_few), each, with_commas(proof.cases), each,
        with_commas(proof.need));
}

Document key_to_problem(const Problem& problem, const Solution& solution, Format format) {
    const Setup setup = setup_of({problem.puzzle, problem.names});
    Document document;
    document.paragraph(question_of(problem) + "\n" + answer_to(solution));
    if (solution.strategy) document.append(strategy_in_key(setup, *solution.strategy, format));
    if (const std::string swap = swap_argument(solution); !swap.empty()) {
        return document.heading("Why 1 weighing cannot do").paragraph(swap);
    }
    document.append(proof_document(setup, solution));
    for (const std::string& remark :
         {endings_of_one_lie(setup.puzzle, solution.proof), lesson_of(solution)}) {
        if (!remark.empty()) document.paragraph(remark);
    }
    return document;
}

std::string instructions_for(const std::vector<Problem>& sheet) {
    const auto has_balance = [](const Problem& one) { return has_two_pans(one.puzzle); };
    std::string words = "The coins look alike. ";
    if (any_of(sheet, has_balance)) {
        words += all_of(sheet, has_balance)
                     ? "The scale is a balance"
                     : "Unless a problem says otherwise, the scale is a balance";
        const auto is_unequal = [](const Problem& one) { return allows_unequal_pans(one.puzzle); };
        words += fmt::format(
            ": put equally many coins on its two pans{}, and see which goes down, if either. ",
            any_of(sheet, is_unequal) ? " (or any numbers, where the problem allows that)" : "");
    }
    const auto may_lie = [](const Problem& one) { return one.puzzle.lies > 0; };
    if (any_of(sheet, may_lie)) {
        words += "A scale that lies shows any wrong result, and you are not told when. ";
    }
    return words +
           "Find the fakes, or whatever the problem asks for, without luck. Show a strategy that "
           "works in every case, and explain why no shorter one can. If there is none, explain "
           "why.";
}

}  // namespace

std::string solution_page(const Setup& setup, const Solution& solution, Format format,
                          Shown shown) {
    return printed(shown == Shown::everything ? solution_key(setup, solution, format)
                                              : handout(setup, solution, format, shown),
                   page_title(setup.puzzle, *solution.weighings, shown), format);
}

void save_sheet(std::ostream& out, const std::vector<Problem>& problems,
                const std::vector<Solution>& solutions, SheetFormat format,
                const SheetOptions& options) {
    const auto is_solved = [](const Solution& one) { return one.record != nullptr; };
    if (solutions.size() != problems.size() || !all_of(solutions, is_solved)) {
        throw Error("each problem needs its solution; give those of `weigh::solve_problems`");
    }
    if (format == SheetFormat::csv) {
        throw Error("a sheet of problems is no table; save it as html or md");
    }
    const Format page = format == SheetFormat::html ? Format::html : Format::md;
    using Pages = SheetOptions::Pages;
    std::string title = trim(options.title).empty() ? "Counterfeit coins" : options.title;
    std::string css = "li::marker { font-weight: bold; }\n";
    Document document;
    if (options.pages != Pages::key) {
        document.paragraph(instructions_for(problems)).steps(mapped(problems, question_of));
        css += "ol:first-of-type li { padding-bottom: 13mm; break-inside: avoid; }\n";
    }
    if (options.pages == Pages::key) title += ": the key";
    if (options.pages == Pages::both) document.heading("The key", Document::Rank::page);
    if (options.pages != Pages::problems) {
        if (!options.origin.empty()) document.paragraph(options.origin);
        document.steps(mapped(solutions, answer_to));
        for (std::size_t i = 0; i < problems.size(); ++i) {
            document.section(fmt::format("Problem {}", i + 1),
                             key_to_problem(problems[i], solutions[i], page));
        }
    }
    out << printed(document, title, page,
                   css + "h2 { border-top: 1px solid; margin-top: 1.2em; padding-top: .3em; }\n");
}

}  // namespace coinwise::weigh
