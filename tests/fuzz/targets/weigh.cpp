// Strategies, parts, cases and logs. Large puzzles are read but not checked, to keep runs short.
#include "fuzz/targets/targets.hpp"
#include "weigh/explain/check_report.hpp"
#include "weigh/explain/conversation.hpp"
#include "weigh/explain/deduction_report.hpp"
#include "weigh/explain/merge_report.hpp"
#include "weigh/explain/proof_check_report.hpp"
#include "weigh/formats/json_file.hpp"
#include "weigh/formats/part_files.hpp"
#include "weigh/formats/problem_file.hpp"
#include "weigh/print/printing.hpp"

namespace coinwise::fuzz {
namespace {

bool is_small(const weigh::Puzzle& puzzle) {
    return puzzle.coins <= 40 && puzzle.spare <= 40 && puzzle.lies <= 1 &&
           count_cases(puzzle) <= (puzzle.lies == 0 ? 40 : 6);
}

weigh::Setup setup_of(const weigh::PuzzleOptions& options) {
    weigh::Setup setup = make_setup(options);
    const std::string lines = option_lines(setup);
    try {
        TextReader saved = file_of(lines);
        expect(option_lines(make_setup(weigh::TextFile(saved).options())) == lines,
               "a saved puzzle reads back the same");
    } catch (const Error& error) {
        expect(false, std::string("a saved puzzle reads back: ") + error.what());
    }
    show(puzzle_json(setup));
    return setup;
}

void show_finding(const weigh::Setup& setup, const weigh::Terms& terms, weigh::Verdict finding) {
    const weigh::CheckReport report(setup, terms, std::move(finding));
    show(report.document());
    show(report.json());
}

}  // namespace

// A cases file may follow a form feed.
void text_strategy(std::string_view input) {
    const std::string_view strategy = take_until('\f', input);
    TextReader text = file_of(strategy);
    weigh::TextFile file(text);
    weigh::PuzzleOptions options = file.options();
    TextReader cases = file_of(input);
    if (!input.empty()) options.read_cases(cases);
    const weigh::Setup setup = setup_of(options);
    const auto part = file.part(setup);
    if (!is_small(setup.puzzle)) return;

    const weigh::Terms terms{part ? part->given : weigh::Log()};
    show_finding(setup, terms, file.check(setup, terms));
    if (!part || !input.empty()) return;
    const auto open = [&](const std::string&) { return file_of(strategy); };
    show(merge_report(weigh::merge_parts({"file"}, open, 1, [](std::string_view) {})));
}

void json_strategy(std::string_view input) {
    TextReader text = file_of(input);
    const weigh::JsonFile file(text);
    const weigh::Setup setup = setup_of(file.options());
    if (!is_small(setup.puzzle)) return;
    if (!file.is_proof()) return show_finding(setup, {}, file.check(setup, {}));
    if (setup.puzzle.coins > 8 || setup.puzzle.bag_size > 2) return;
    const weigh::ProofFinding finding = check_proof_file(file, setup, {});
    show(proof_check_report(setup, finding));
    show(proof_check_json(setup, finding));
}

// A cases file may follow a form feed.
void problems(std::string_view input) {
    TextReader text = file_of(take_until('\f', input));
    const auto open = [&](const std::string&) { return file_of(input); };
    for (const weigh::Problem& problem : weigh::read_problem_file(text, open)) {
        show(Document().paragraph(statement_of(make_setup(problem.puzzle, problem.names))));
    }
}

// What a player types may follow a form feed.
void weighing_log(std::string_view input) {
    TextReader text = file_of(take_until('\f', input));
    weigh::TextFile file(text);
    const weigh::Setup setup = setup_of(file.options());
    const weigh::NumberedLog log = file.log(setup);
    if (!is_small(setup.puzzle)) return;

    const weigh::Deduced deduced = deduce_fully(setup.puzzle, log.log);
    show(deduction_report(setup, log, deduced));
    show(deduction_json(setup, log, deduced));
    if (input.empty()) return;
    const auto game = challenge(setup, std::nullopt);
    game->greeting();
    while (!input.empty() && !game->is_over()) game->reply(take_until('\n', input));
    show(game->json());
}

}  // namespace coinwise::fuzz
