// A strategy for people: held whole as the checker saw it, if it is small, and put into words.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/limits/weigh.hpp"
#include "weigh/explain/reports.hpp"
#include "weigh/model/steps.hpp"

namespace coinwise::weigh {

/// Steps in the order of a tree: each weighing, then its branches.
using Outline = std::vector<Step>;

/// Throws LimitError past `most` steps.
Outline outline_of(const Puzzle& puzzle, const Strategy& strategy,
                   std::uint64_t most = limits::drawn_nodes);

/// A phrase for each step, such as "8 cases: 1 2 3 4 heavy; 5 6 7 8 light". It is empty at an end
/// that only one case reaches, or none. The fakes of one case are bound by no-break spaces.
std::vector<std::string> suspects_left(const Setup& setup, const Outline& outline);

/// Null for a tree, and for a plan of no weighings, which is shown as its answer.
const Plan* plan_with_rows(const Strategy& strategy);

/// What a printed strategy has filled in. A handout keeps the shape, and leaves out the rest.
enum class Shown : std::uint8_t { everything, opening, nothing };

/// A step as it is printed.
struct PrintedStep {
    Step step;
    std::string text;  // the weighing, the answer or "cannot happen"
    bool blank = false;
    std::string suspects{};
};

/// One line of the table that reads a plan's results.
struct Decoding {
    std::vector<Result> results;  // on an honest scale, unless there is a choice of answers
    std::string answer;
};

/// The distinct readings, in order of results. That order would give the plan away, so a handout
/// has them in order of answers. A claim has only its own.
std::vector<Decoding> decodings_of(const Setup& setup, const std::vector<Weighing>& rows,
                                   Shown shown);

/// A checked strategy, with all that its tables, its pictures and its graph have in common.
struct Printout {
    const Setup& setup;
    Shown shown;
    std::vector<PrintedStep> steps{};   // a tree's steps, or a plan's rows
    std::vector<Decoding> decodings{};  // of a plan
    std::string guide{};                // how to read it, and on a handout what to fill in

    bool is_plan() const { return !decodings.empty(); }
};

/// Both throw LimitError past limits::drawn_nodes. The second lays out even a plan as a tree.
Printout printout_of(const Setup& setup, const Strategy& strategy, Shown shown);
Printout tree_printout(const Setup& setup, const Strategy& strategy, Shown shown);

/// "9 coins in 2 weighings", or on a handout "A puzzle with 9 coins".
std::string page_title(const Puzzle& puzzle, std::uint64_t weighings, Shown shown);

/// How to read a tree, and how to read a plan's table of results.
std::string key_to(const Puzzle& puzzle);
std::string key_to_decoding(const Puzzle& puzzle);

/// "L", "R" or "="; "Y" or "N"; or a reading.
std::string letter_for(Result result);

// strategy.cpp

/// For reading: whole where that fits a screen or two, else its rule and first weighing.
Document strategy_summary(const Setup& setup, const Strategy& strategy);

/// The rule and its first weighing, if the strategy follows one that can be told in words.
std::optional<Document> strategy_rule(const Setup& setup, const Strategy& strategy);

Document strategy_tables(const Printout& printout);

}  // namespace coinwise::weigh
