// The pairs procedure. Receipts hold its text as it stands here.
#include "draw/by_hand/pairs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ranges.hpp"
#include "draw/by_hand/explain.hpp"

namespace coinwise::draw {
namespace {

constexpr std::string_view pairs_template =
    R"(# The pairs procedure: 4 of 9 from seven flips, with no arithmetic.
# {}
choose: 4 of 9
faces: T H
board: 5 6 7 8 / 1 2 3 4 9

# The board's first four columns are the pairs. A small letter settles one with a flip.
a = (1 | 5)
b = (2 | 6)
c = (3 | 7)
d = (4 | 8)

# A doubled letter takes the pair whole.
aa = 1 5
bb = 2 6
cc = 3 7
dd = 4 8

# Two flips name a pair: TT, TH, HT and HH are the first to the fourth.
TTT  -> a b c d                              # 1111, settle all four pairs
HTT  -> (bb c d | aa c d | aa b d | aa b c)  # 211, name a pair to leave out, take the 1st of the rest whole
THT  -> (cc b d | cc a d | bb a d | bb a c)  # 211, name a pair to leave out, take the 2nd of the rest whole
TTH  -> (dd b c | dd a c | dd a b | cc a b)  # 211, name a pair to leave out, take the 3rd of the rest whole
THHT -> 9 (aa b | bb a | cc a | dd a)        # 9-21, name a pair to take whole, settle the 1st of the rest
HTHT -> 9 (aa c | bb c | cc b | dd b)        # 9-21, name a pair to take whole, settle the 2nd of the rest
HHTT -> 9 (aa d | bb d | cc d | dd c)        # 9-21, name a pair to take whole, settle the 3rd of the rest
HHHT -> 9 a b c                              # 9-111, settle the pairs at the heads' places
HHTH -> 9 a b d                              # 9-111, settle the pairs at the heads' places
HTHH -> 9 a c d                              # 9-111, settle the pairs at the heads' places
THHH -> 9 b c d                              # 9-111, settle the pairs at the heads' places
HHHH -> ({} | cc dd | bb dd | bb cc | aa dd | aa cc | aa bb | {})  # 22, take two pairs whole
)";

Json step_json(const by_hand::Procedure& pairs, by_hand::Stride step) {
    std::sort(step.taken.begin(), step.taken.end());
    Json json = Json::object({{"flips", spell_throws(pairs, step.throws)},
                              {"carried", step.carried},
                              {"taken", step.taken},
                              {"restarts", step.restart != nullptr}});
    // "211", from a row's comment "211, name a pair...".
    if (step.row != nullptr) json.set("case", step.row->label.substr(0, step.row->label.find(',')));
    if (step.fork == nullptr) return json;
    return json.set("fork", Json::object({{"flips", step.fork->throws},
                                          {"between", single_numbers(pairs, *step.fork)}}));
}

}  // namespace

std::string pairs_text(PairsReading reading) {
    if (reading == PairsReading::improved) {
        return fmt::format(pairs_template,
                           "Improved: on a restart, the last flip counts as the next try's first.",
                           "again:T", "again:H");
    }
    if (reading == PairsReading::misread) {
        return fmt::format(pairs_template,
                           "Misread, and unfair: a restart repeats only the last three flips.",
                           "again:HHHH", "again:HHHH");
    }
    return fmt::format(pairs_template,
                       "Of the 128 strings of seven flips, 126 give a choice and 2 start over.",
                       "again", "again");
}

Json walk_figures(PairsReading reading, const std::vector<std::uint32_t>& flips) {
    const by_hand::Procedure pairs = by_hand::read_procedure(pairs_text(reading));
    const by_hand::Trail trail = follow(pairs, flips);
    const auto steps = mapped(trail.steps, [&](const auto& one) { return step_json(pairs, one); });
    Json walk = Json::object({{"board", pairs.board}, {"steps", steps}, {"used", trail.used}});
    return trail.chosen ? walk.set("chosen", *trail.chosen)
                        : walk.set("waiting", step_json(pairs, trail.unfinished));
}

Json survey_figures(PairsReading reading) {
    const by_hand::Procedure pairs = by_hand::read_procedure(pairs_text(reading));
    Json::Array tries;
    for_each_try(pairs, {}, [&](const by_hand::Try& one) {
        tries.push_back(step_json(
            pairs,
            {.row = &one.row, .throws = one.throws, .taken = one.taken, .restart = one.restart}));
    });
    return Json::object({{"board", pairs.board}, {"text", pairs_text(reading)}, {"tries", tries}});
}

}  // namespace coinwise::draw
