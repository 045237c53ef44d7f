// What each verb says of the library's answer: a document to read, and the same as JSON.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "coinwise/weigh_classroom.hpp"
#include "coinwise/weigh_play.hpp"
#include "text/document.hpp"
#include "text/json.hpp"
#include "weigh/formats/faults.hpp"

namespace coinwise::weigh {

// phrases.cpp

/// "two", for a count that stands beside other numbers or starts a sentence. Past twelve, digits.
std::string in_letters(std::uint64_t count);

/// The puzzle in a few sentences, so that every verdict can state what it assumed.
std::string describe(const Setup& setup);

/// The same for someone who has nothing else, so with any cases that it lists.
std::string statement_of(const Setup& setup);

/// One sentence that names cases which no weighing tells apart.
std::string inseparable_sentence(const Setup& setup, const std::vector<Case>& cases);

/// "57/20 (2.85)", "3".
std::string average_text(const Average& average);

/// "the left pan goes down".
std::string happening(Result result);

// argument.cpp

/// A heading and the argument for the lower bound; nothing for a trivial one.
Document proof_document(const Setup& setup, const Solution& solution);
Json proof_json(const Argument& proof);

// claim.cpp

/// The weighings that the strategy makes in that case, with their honest results.
Log honest_log(const Puzzle& puzzle, const Strategy& strategy, const Case& fakes);
/// Those of the puzzle's claim, and why they leave no other case.
Document claim_document(const Setup& setup, const Strategy& strategy);

// solution_report.cpp

/// The result first, then the strategy, then the reason.
Document solution_report(const Setup& setup, const Solution& solution);
Document part_report(const Setup& setup, const Part& part, const Solution& solution);

/// `json` with status, weighings, lower_bound, proof, checked and bound_checked.
Json solution_json(const Solution& solution, Json json = Json::object({}));

/// The result in a sentence or two, for one who asked whether `within` will do.
std::string headline(const Solution& solution, std::optional<std::uint64_t> within);

/// Whether the question that was asked has its answer, which may be no.
bool is_decided(const Solution& solution);

/// For the basic puzzle, why thirds beat halves; else empty.
std::string lesson_of(const Solution& solution);

/// Whether the proof is an argument that a reader can check with a pencil.
bool can_be_followed(const Argument& proof);

Document merge_report(const Merger& merger);
Json merge_json(const Merger& merger);

// list_report.cpp

/// For reading: neighbouring rows with the same result are joined. `last` is that of the last row.
Document table_report(const Setup& last, const std::vector<TableRow>& rows);
Json table_json(const Setup& last, const std::vector<TableRow>& rows);

/// A line for each row, as md or csv.
std::string saved_table(const Setup& last, const std::vector<TableRow>& rows, SheetFormat format);

/// The same words whatever the answer is, so that they do not hint at it.
std::string question_of(const Problem& problem);
std::string answer_to(const Solution& solution);

/// Why one weighing cannot prove a claim about many weights, without a search. Empty for all else.
std::string swap_argument(const Solution& solution);

/// A sentence for each problem whose key a pupil could not check.
std::vector<std::string> doubts_about(const std::vector<Solution>& solutions);

// check_report.cpp

/// The verdict, a counterexample, and where the strategy first went wrong.
Document check_report(const Appraisal& appraisal);
Json check_json(const Appraisal& appraisal);

/// Why it has no better grade, in a sentence or two.
std::string remark_on(const Appraisal& appraisal);

/// In the order of SheetFormat.
inline constexpr std::string_view sheet_formats = "html md csv";

/// Whose work it is, and what they are told of it.
const std::string& author_of(const Mark& mark);
std::string feedback_on(const Mark& mark);

Document mark_sheet(std::span<const Mark> marks);
Json marks_json(std::span<const Mark> marks);

// deduction_report.cpp

inline constexpr std::size_t most_named_cases = 30;

/// "3 cases are left: 1, 2, 3." Requires that so many are listed.
std::string cases_left(const Setup& setup, const Standing& standing);

/// What to weigh next while it is still open, and how many more weighings it takes.
std::string what_to_weigh(const Setup& setup, const Deduction& deduction);

Document deduction_report(const Contents& log, const Deduction& deduction);
Json deduction_json(const Contents& log, const Deduction& deduction);

// conversation.cpp

/// The player's side of a dialogue. `ask` gives nothing once they have left.
struct Console {
    std::function<std::optional<std::string>(const std::string& prompt)> ask;
    std::function<void(const std::string& words)> say;
};

enum class Ending : std::uint8_t { found, lost, unfinished };

/// Plays to the end. Any line is taken: a mistake gets an explanation and changes nothing.
Ending converse(const Setup& setup, Challenge& game, bool has_secret, const Console& console);
Ending converse(const Setup& setup, Guide& guide, const Console& console);

Json game_json(const Play& play, bool found);

/// Of a guide that has played by itself.
Document game_report(const Setup& setup, const Play& play);

}  // namespace coinwise::weigh
