// Strategies, parts, cases and logs. Large puzzles are read but not checked, to keep runs short.
#include "fuzz/targets/targets.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/puzzle.hpp"

namespace coinwise::fuzz {
namespace {

bool is_small(const weigh::Puzzle& puzzle) {
    return puzzle.coins <= 40 && puzzle.spare <= 40 && puzzle.lies <= 1 &&
           count_cases(puzzle) <= (puzzle.lies == 0 ? 40 : 6);
}

weigh::Opener opening(std::string_view text) {
    return [text](const std::string& name) { return Input(name, std::string(text)); };
}

/// A file of cases may follow a form feed.
weigh::ReadOptions options_with(std::string_view cases) {
    if (cases.empty()) return {};
    return {.settings = {{"cases", "cases"}}, .open = opening(cases)};
}

weigh::Setup saved_again(const weigh::Contents& read) {
    weigh::Setup setup = setup_of(read);
    const std::string lines = option_lines(setup);
    try {
        expect(option_lines(setup_of(weigh::read_puzzle(lines))) == lines,
               "a saved puzzle reads back the same");
    } catch (const Error& error) {
        expect(false, std::string("a saved puzzle reads back: ") + error.what());
    }
    show(puzzle_json(setup));
    return setup;
}

void show_check(std::string_view file, const weigh::ReadOptions& options) {
    const weigh::Appraisal appraisal = check_file(file, options);
    show(check_report(appraisal));
    show(check_json(appraisal));
}

}  // namespace

void text_strategy(std::string_view input) {
    const std::string_view strategy = take_until('\f', input);
    const weigh::ReadOptions options = options_with(input);
    const weigh::Contents read = read_puzzle(strategy, options);
    if (!is_small(saved_again(read).puzzle)) return;
    show_check(strategy, options);
    show(weigh::mark_sheet(
        weigh::mark({{"file", std::string(strategy)}}, {.puzzle = weigh::Puzzle{.coins = 4}})));
    if (read.part) show(merge_report(weigh::merge_files({"file"}, {opening(strategy), 1})));
}

void json_strategy(std::string_view input) {
    const weigh::Puzzle puzzle = saved_again(weigh::read_puzzle(input)).puzzle;
    if (is_small(puzzle)) show_check(input, {.time_limit = std::chrono::seconds(2)});
}

// A cases file may follow a form feed.
void problems(std::string_view input) {
    const std::string_view lines = take_until('\f', input);
    for (const weigh::Problem& problem : weigh::read_problems(lines, nullptr, opening(input))) {
        show(Document().paragraph(statement_of(make_setup(problem.puzzle, problem.names))));
    }
}

// What a player types may follow a form feed.
void weighing_log(std::string_view input) {
    const weigh::Contents read = weigh::read_log(take_until('\f', input));
    const weigh::Setup setup = saved_again(read);
    if (!is_small(setup.puzzle)) return;

    const weigh::Deduction deduction = deduce(setup.puzzle, read.log);
    show(deduction_report(read, deduction));
    show(deduction_json(read, deduction));
    if (input.empty()) return;
    weigh::Challenge game(setup.puzzle);
    const auto ask = [&](const std::string& /*prompt*/) {
        return input.empty() ? std::nullopt : std::optional(std::string(take_until('\n', input)));
    };
    converse(setup, game, false, {ask, [](const std::string& /*words*/) {}});
    show(game_json(game, false));
}

}  // namespace coinwise::fuzz
