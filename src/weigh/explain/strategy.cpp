#include <fmt/format.h>

#include <bit>
#include <sstream>

#include "base/ranges.hpp"
#include "base/text.hpp"
#include "weigh/explain/outline.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/formats/text_file.hpp"
#include "weigh/model/puzzle.hpp"
#include "weigh/model/scale.hpp"
#include "weigh/solve/rules/one_fake_plan.hpp"
#include "weigh/solve/rules/one_pan.hpp"
#include "weigh/solve/solver.hpp"

namespace coinwise::weigh {
namespace {

constexpr std::uint64_t most_shown_lines = 90;

std::string spelled(const std::vector<Result>& results) {
    return join(mapped(results, letter_for),
                results.size() > 12 && !excess_of(results[0]) ? "" : " ");
}

Table decoding_table(const std::vector<Decoding>& decodings, Shown shown) {
    Table table{{"results", "answer"}};
    for (const auto& [results, answer] : decodings) {
        table.rows.push_back({shown == Shown::everything ? spelled(results) : "", answer});
    }
    return table;
}

std::vector<std::string> adaptive_rule(const Puzzle& puzzle) {
    if (puzzle.goal == Goal::direction) {
        return {"Weigh a quarter of the suspects against another quarter.",
                "If they balance, weigh the rest against true coins. If not, weigh the halves of "
                "one pan against each other: they tilt only if the fake is among them."};
    }
    if (puzzle.direction != Direction::unknown) {
        return {
            "Split the suspects into three groups, as equal as can be, and weigh two equal ones.",
            fmt::format(
                "If a pan goes {}, the fake is on it. If they balance, it is not on the scale.",
                puzzle.direction == Direction::heavier ? "down" : "up"),
            puzzle.fakes == 1
                ? "Do the same with the suspects that are left, until there is one."
                : "Do the same with the suspects that are left. Until a pan has tilted, count "
                  "\"no fake\" as one more suspect on the table, and weigh a last lone coin "
                  "against a true one."};
    }
    return {
        "While the pans have always balanced, put two thirds of the suspects on the scale, half on "
        "each pan. If that is an odd number of coins, add a true one.",
        "Once they tilt, each coin on the low pan can only be heavy, each on the high pan only "
        "light, and all others are true.",
        "From then on put a third of the suspects on each pan, heavy against heavy and light "
        "against light, and keep those that would explain the result."};
}

Document planned_rule(const Setup& setup, const OneFakePlan& plan) {
    Document document;
    if (setup.puzzle.direction != Direction::unknown) {
        document.steps(
            {"Split the coins in order into three groups, as equal as can be, the first two equal. "
             "Weigh the first against the second.",
             "Split every group in the same way. Weigh all the first parts against all the second "
             "parts.",
             "Go on in this way. Each result says in which third of its group the fake lies."});
        if (setup.puzzle.fakes == 0) {
            document.paragraph(
                "The group that has never been weighed gives up more coins where it must, so as to "
                "end empty.");
        }
    } else {
        document.steps(
            {fmt::format("Coins 1 to {} form three groups of {}, in order.",
                         with_commas(plan.last_by_rule()), with_commas(plan.triples())),
             fmt::format(
                 "List the numbers whose first non-zero digit in base 3 is 1 (1, 10, 11, 12, 100, "
                 "...){}, and write each with {} digits. They go in order to the coins of the "
                 "first group.",
                 plan.skipped_triples() > 0 ? ", leave out the first four" : "", plan.length()),
             "For the second group add 1 to every digit, and for the third add 2, where 3 is 0 and "
             "4 is 1.",
             "A coin's digits are its places in the weighings: 0 left, 1 right, 2 on the table. "
             "The results spell the places of a heavy fake, and their mirror image if it is "
             "light."});
    }
    Table extras{{"coin", "its places (= is the table)"}};
    for (Coin coin = plan.last_by_rule() + 1; coin <= setup.puzzle.coins; ++coin) {
        extras.rows.push_back({setup.notation.text(coin), spelled(plan.address(coin))});
    }
    if (!extras.rows.empty()) {
        document.paragraph("The last coins stand outside that rule:").table(std::move(extras));
    }
    return document;
}

std::vector<std::string> comparing_rule(const Puzzle& puzzle) {
    if (puzzle.goal >= Goal::heaviest) {
        return {fmt::format("Weigh each coin in turn against the {} so far.",
                            option::goal.word(puzzle.goal))};
    }
    return {"Keep the coins so far in order of weight, and weigh the next against the middle one.",
            "Do the same with the half that it belongs in, until its place is found."};
}

std::vector<std::string> heap_rule(const Puzzle& puzzle) {
    std::vector<std::string> steps = {
        "Split the suspects into two halves, as equal as can be, and take one.",
        !instrument_of(puzzle.scale).reads_numbers
            ? "If the test says yes, the fake is in that half; if no, it is in the other."
            : "If the reading is 0, the fake is in the other half; if not, it is in that one."};
    if (puzzle.bag_size > 1) {
        steps = {fmt::format("Split the bags into {} heaps, as equal as can be. Take no coin from "
                             "the bags of one heap, 1 from each of the next, and so on.",
                             with_commas(puzzle.bag_size + 1)),
                 "The reading says how many coins the fake bag gave, and so which heap it is in."};
    }
    const bool must_weigh_it =
        puzzle.fakes == 0 || (puzzle.direction > Direction::lighter && puzzle.goal == Goal::both);
    steps.emplace_back(must_weigh_it
                           ? "Do the same with the suspects that are left. Until the fake has "
                             "shown, count one more suspect that is never taken."
                           : "Do the same with the suspects that are left, until there is one.");
    return steps;
}

std::vector<std::string> digit_rule(const Puzzle& puzzle, const DigitPlan& plan) {
    const std::string noun = weighing_noun(puzzle);
    const std::string_view less = plan.counts_from_zero() ? ", less 1," : "";
    return {
        fmt::format("Write each {}'s number{} with {} in base {}.",
                    puzzle.bag_size > 1 ? "bag" : "coin", less, counted(plan.length(), "digit"),
                    puzzle.bag_size + 1),
        puzzle.bag_size > 1
            ? "The first weighing takes as many coins from each bag as its first digit says, and "
              "so on."
            : fmt::format("The first {} takes the coins whose first digit is 1, and so on.", noun),
        fmt::format("The results spell the fake's number{} {}.", less.empty() ? "," : less,
                    !instrument_of(puzzle.scale).reads_numbers ? "with yes for 1 and no for 0"
                                                               : "leaving out any sign")};
}

std::vector<std::string> two_fakes_idea() {
    return {
        "Coins that are suspect in the same way form a class. Only the sizes of the classes "
        "matter.",
        "If a fake must lie in a class whose size is a power of three, put a third of it on each "
        "pan. That cuts its cases in exact thirds, and the same can be done again.",
        "The first weighings bring every branch to such classes."};
}

std::vector<std::string> blocks_idea(const Puzzle& puzzle) {
    const bool in_thirds = has_two_pans(puzzle);
    return {
        fmt::format("Cut the coins into blocks whose size is a power of {}. The first {}s treat "
                    "each block as one coin, and find which blocks hold the fakes.",
                    in_thirds ? "three" : "two", weighing_noun(puzzle)),
        fmt::format("Cut those blocks in {}. It takes {} to find which of these hold them.",
                    in_thirds ? "thirds" : "halves", weighings_text(puzzle, widest_case(puzzle))),
        "Go on in this way until the blocks are single coins."};
}

std::vector<std::string> lies_idea(const Puzzle& puzzle) {
    return {
        fmt::format("For each coin, count the results that would be lies if it were the fake{}. "
                    "It is cleared once there are {}.",
                    puzzle.direction < Direction::unknown ? "" : ", for heavy and light apart",
                    puzzle.lies + 1),
        "A coin with fewer against it has more ways left to be the fake, so it counts for more.",
        fmt::format("Cut those with fewest against them in {}, and use the others to make the "
                    "results count as nearly the same as can be.",
                    has_two_pans(puzzle) ? "thirds" : "halves")};
}

std::vector<std::string> splitting_idea() {
    return {
        "Test a group that is about as likely to hold a fake as not, and whose size is a power "
        "of two.",
        "If the test says no, clear the group. If yes, halve it until one fake is found, and "
        "put back the coins that were not cleared.",
        "Go on in this way with the coins and the fakes that are left."};
}

std::vector<std::string> halving_rule(const Puzzle& puzzle) {
    const bool seeks_fake = puzzle.goal == Goal::one_fake;
    std::string halve =
        fmt::format("{} half of them, and keep that half if it holds a fake, or else the rest.",
                    instrument_of(puzzle.scale).reads_numbers ? "Weigh" : "Test");
    if (has_two_pans(puzzle)) {
        halve = fmt::format(
            "Weigh half of them against half, and keep the {} pan. If they balance, keep the left "
            "one, and any coin that was left out.",
            seeks_fake == (puzzle.direction == Direction::heavier) ? "heavier" : "lighter");
    }
    return {seeks_fake ? "Take enough of the coins that, if any is fake, one of these must be."
                       : fmt::format("Take {} of the coins, which cannot all be fake.",
                                     std::bit_ceil(widest_case(puzzle) + 1)),
            halve, "Go on in this way until one coin is left."};
}

std::vector<std::string> idea_of(Puzzle puzzle) {
    puzzle.goal = Goal::both;  // a stopgap may find more than was asked
    switch (method_for(puzzle)) {
        case Method::blocks: return blocks_idea(puzzle);
        case Method::splitting: return splitting_idea();
        case Method::lies: return lies_idea(puzzle);
        default: return two_fakes_idea();
    }
}

std::optional<Document> whole_plan(const Setup& setup, const Plan& plan) {
    if (plan.length() > most_shown_lines / 2 ||
        (setup.puzzle.coins > most_sorted_coins && plan.rule() != Rule::parts)) {
        return std::nullopt;
    }
    std::vector<Weighing> rows;
    std::vector<std::string> lines;
    lines.reserve(plan.length());
    for (std::size_t row = 0; row < plan.length(); ++row) {
        lines.push_back(setup.notation.text(rows.emplace_back(plan.row(row))));
    }
    Document document;
    document.heading("The plan").steps(std::move(lines));
    const bool spells_out_lies = setup.puzzle.lies > 0 && AnswerKey(setup.puzzle).leaves_choice();
    if (spells_out_lies || count_cases(setup.puzzle) > most_shown_lines - plan.length()) {
        return document.paragraph("Give the results to " + mention_verb("weigh deduce") +
                                  " for the answer.");
    }
    return document.paragraph("Then look up the results. " + key_to_decoding(setup.puzzle))
        .table(decoding_table(decodings_of(setup, rows, Shown::everything), Shown::everything));
}

std::optional<Document> whole_tree(const Setup& setup, const Strategy& strategy) {
    const Puzzle& puzzle = setup.puzzle;
    if (count_cases(puzzle) > (answers_are_shared(puzzle) ? 100'000 : 2 * most_shown_lines)) {
        return std::nullopt;
    }
    std::ostringstream text;
    try {
        TextWriter writer(text, setup.notation);
        for (const Step& step : outline_of(puzzle, strategy, most_shown_lines)) writer.take(step);
    } catch (const LimitError&) {
        return std::nullopt;
    }
    Document document;
    if (!strategy.next({})) return document.heading("The answer").listing(text.str());
    return document.heading("The strategy").listing(text.str()).paragraph(key_to(puzzle));
}

Document first_weighing(const Setup& setup, const Strategy& strategy) {
    const auto first = strategy.next({});
    if (!first) return {};
    return Document()
        .heading("The first " + weighing_noun(setup.puzzle))
        .paragraph(brief(setup.notation, *first));
}

}  // namespace

Document strategy_summary(const Setup& setup, const Strategy& strategy) {
    if (setup.puzzle.claim) return claim_document(setup, strategy);
    const Plan* plan = plan_with_rows(strategy);
    const auto whole = plan != nullptr ? whole_plan(setup, *plan) : whole_tree(setup, strategy);
    if (whole) return *whole;
    return strategy_rule(setup, strategy).value_or(first_weighing(setup, strategy));
}

std::optional<Document> strategy_rule(const Setup& setup, const Strategy& strategy) {
    if (!strategy.next({})) return std::nullopt;
    const Puzzle& puzzle = setup.puzzle;
    Document document;
    document.heading(strategy.rule() >= Rule::certificate ? "The idea" : "The rule");
    switch (strategy.rule()) {
        case Rule::none:
        case Rule::parts: return std::nullopt;
        case Rule::thirds: document.steps(adaptive_rule(puzzle)); break;
        case Rule::addresses: document.append(planned_rule(setup, OneFakePlan(puzzle))); break;
        case Rule::heaps: document.steps(heap_rule(puzzle)); break;
        case Rule::digits: document.steps(digit_rule(puzzle, DigitPlan(puzzle))); break;
        case Rule::comparing: document.steps(comparing_rule(puzzle)); break;
        case Rule::halving: document.steps(halving_rule(puzzle)); break;
        case Rule::certificate:
        case Rule::splitting:
            document.steps(idea_of(puzzle))
                .paragraph(fmt::format("To be told each {} in turn, use {} with {}.",
                                       weighing_noun(puzzle), mention_verb("weigh play"),
                                       mention(option::guide)));
    }
    return document.append(first_weighing(setup, strategy));
}

Document strategy_tables(const Printout& printout) {
    const Notation& notation = printout.setup.notation;
    const bool is_plan = printout.is_plan();
    Table table;
    const auto add = [&](std::string place, std::string suspects, std::string left,
                         std::string right, std::string answer) {
        auto& row = table.header.empty() ? table.header : table.rows.emplace_back();
        row.push_back(std::move(place));
        if (!is_plan && printout.shown == Shown::everything) row.push_back(std::move(suspects));
        row.push_back(std::move(left));
        if (notation.has_two_pans()) row.push_back(std::move(right));
        if (!is_plan) row.push_back(std::move(answer));
    };
    add(is_plan ? weighing_noun(printout.setup.puzzle) : "results so far", "suspects",
        notation.has_two_pans() ? "left pan" : "coins taken", "right pan", "answer");
    std::vector<std::string> results;
    for (const auto& [step, text, blank, suspects] : printout.steps) {
        results.resize(step.depth);
        if (step.depth > 0) results.back() = to_string(step.after);
        std::string place = step.depth == 0 ? "(start)" : join(results, ", ");
        if (is_plan) place = std::to_string(table.rows.size() + 1);
        if (step.kind == Step::Kind::weighing && !blank) {
            add(place, suspects, notation.load_text(step.weighing.left),
                notation.text(step.weighing.right), "");
        } else {
            add(place, suspects, "", "", blank ? "" : text);
        }
    }
    Document document;
    document.paragraph(printout.guide).table(std::move(table));
    return is_plan ? document.table(decoding_table(printout.decodings, printout.shown)) : document;
}

}  // namespace coinwise::weigh
