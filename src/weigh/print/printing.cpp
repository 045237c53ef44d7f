#include "weigh/print/printing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "weigh/check/checker.hpp"
#include "weigh/explain/argument.hpp"
#include "weigh/explain/phrases.hpp"
#include "weigh/explain/solution_report.hpp"
#include "weigh/explain/strategy.hpp"
#include "weigh/print/pictures.hpp"
#include "weigh/print/shapes.hpp"

namespace coinwise::weigh {
namespace {

/// It names no number of weighings, since that is for the pupil to find.
Document handout(const Setup& setup, const Solution& solved, std::string_view format, Shown shown) {
    const std::string noun = weighing_noun(setup.puzzle);
    const bool has_opening = shown == Shown::opening;
    Document document;
    document.paragraph(statement_of(setup));
    if (has_opening) {
        document.paragraph(fmt::format("The first {} must be {}.", noun,
                                       brief(setup.notation, solved.strategy->next({}).value())));
    }
    if (solved.average) document.paragraph("Use as few " + noun + "s as you can on average.");
    document.append(printed_strategy(setup, *solved.strategy, format, shown));
    if (solved.status != Status::optimal || solved.average || solved.lower_bound < 2 ||
        !can_be_followed(solved.proof)) {
        return document;
    }
    return document.paragraph(fmt::format("Then explain: why are fewer {}s not enough{}?", noun,
                                          has_opening ? " if you start so" : ""));
}

Document solution_key(const Setup& setup, const Solution& solved, std::string_view format) {
    Document document;
    return document
        .paragraph((solved.proof.follows_opening ? "With this opening: " : "") +
                   headline(setup.puzzle, solved,
                            solved.average ? solved.record->within : solved.weighings))
        .paragraph(describe(setup))
        .append(printed_strategy(setup, *solved.strategy, format, Shown::everything))
        .append(proof_document(setup, solved));
}

}  // namespace

Shown shown_of(const Solution& solved, bool blank) {
    if (!blank) return Shown::everything;
    return solved.proof.follows_opening ? Shown::opening : Shown::nothing;
}

bool can_be_followed(const Argument& proof) {
    return proof.kind != ProofKind::exhaustive && proof.kind != ProofKind::exhaustive_average;
}

std::string statement_of(const Setup& setup) {
    std::vector<std::string> cases;
    cases.reserve(setup.puzzle.cases.size());
    for (const ListedCase& listed : setup.puzzle.cases) {
        cases.push_back(setup.notation.prose(listed.fakes) +
                        (listed.label.empty() ? "" : " (answer: " + listed.label + ")"));
    }
    return describe(setup) + (cases.empty() ? "" : " The cases: " + join(cases, "; ") + ".");
}

Document printed_strategy(const Setup& setup, const Strategy& strategy, std::string_view format,
                          Shown shown) {
    const Puzzle& puzzle = setup.puzzle;
    if (format != "html") return strategy_tables(setup, strategy, shown);
    const Plan* plan = strategy.plan();
    const bool has_rows = plan != nullptr && plan->length() > 0;
    std::vector<Svg> pages = has_rows ? plan_pages(setup, checked_rows(puzzle, *plan, {}), shown)
                                      : tree_pages(setup, outline_of(puzzle, strategy), shown);
    if (pages.empty()) return strategy_tables(setup, strategy, shown);
    Document document;
    document.paragraph(has_rows ? guide_to_plan(puzzle, shown) : guide_to_tree(puzzle, shown));
    for (Svg& page : pages) document.picture(std::move(page));
    return document;
}

std::string printed(const Document& document, std::string_view title, std::string_view format,
                    std::string_view css) {
    if (format != "html") return to_markdown(document, title);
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

std::string solution_page(const Setup& setup, const Solution& solved, std::string_view format,
                          Shown shown) {
    return printed(shown == Shown::everything ? solution_key(setup, solved, format)
                                              : handout(setup, solved, format, shown),
                   page_title(setup.puzzle, *solved.weighings, shown), format);
}

}  // namespace coinwise::weigh
