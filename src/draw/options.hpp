// The options of the draw verbs.
#pragma once

#include "base/errors.hpp"
#include "base/limits/draw.hpp"
#include "base/option.hpp"

namespace coinwise::draw {

enum class DecimalMark : std::uint8_t;
enum class Duplicates : std::uint8_t;
enum class HashMethod : std::uint8_t;

namespace option {

using namespace coinwise::option;

constexpr Option repeating(Option option) {
    option.repeats = true;
    return option;
}

// Who is in a draw.
inline constexpr Option of{"of", "N",
                           "Draw from the numbers 1 to N, or from ranges as in 1..200,301..380"};
inline constexpr Option list{"list", "FILE",
                             "Draw from a list: one entry a line, CSV, TSV, .xlsx or .ods"};
inline constexpr Option column =
    repeating({"column", "NAME", "The column that holds the entries; several are joined"});
inline constexpr Option no_header{"no-header", "",
                                  "The list has no header, and columns go by number"};
inline constexpr ChoiceOption<Duplicates> duplicates{
    {"duplicates", "RULE", "keep or merge entries that are alike (refused otherwise)",
     "keep merge"}};
inline constexpr Option where =
    repeating({"where", "TEST", "Keep the rows with COLUMN=VALUE, or COLUMN!=VALUE"});
inline constexpr Option exclude =
    repeating({"exclude", "FILE", "Leave out a list's entries, or those that a receipt chose"});
inline constexpr Option skip_lines =
    repeating({"skip-lines", "LINES", "Leave out these lines or rows, as in 2,7,20..25"});
inline constexpr CountOption table{{"table", "N", "Which table of a file that holds several"}, 1};
inline constexpr Option sheet{"sheet", "NAME", "Which sheet of a workbook"};
inline constexpr Option weights{"weights", "COLUMN",
                                "Chances in proportion to this column of the list"};
inline constexpr Option tickets{"tickets", "COLUMN",
                                "Draw from the ticket numbers and ranges in this column"};
inline constexpr Option as_written{"as-written", "",
                                   "Go on past every doubt about the list, reading it literally"};
inline constexpr Option visible{"visible", "", "Leave out a workbook's hidden rows"};
inline constexpr ChoiceOption<DecimalMark> decimal{
    {"decimal", "MARK", "point or comma, where the numbers do not show which", "point comma"}};

// What is drawn.
inline constexpr Option ordered{"ordered", "",
                                "Give the winners in order: first, second and so on"};
inline constexpr Option prize =
    repeating({"prize", "TEXT", R"(First prize first; repeatable, and "2x Book" stands for two)"});
inline constexpr Option once_each{"once-each", "", "A winner's other tickets leave the draw"};
inline constexpr Option with_replacement{"with-replacement", "",
                                         "Let an entry be drawn more than once"};
inline constexpr CountOption reserves{
    {"reserves", "R", "Draw R more, in order, to stand in for the winners"},
    0,
    limits::drawn_entries};
inline constexpr CountOption times{
    {"times", "M", "Make M independent draws, one a line"}, 1, limits::drawn_entries};
inline constexpr Option procedure{"procedure", "FILE | pairs", "Follow a by-hand procedure"};

// The rules of a match or of groups.
inline constexpr Option apart =
    repeating({"apart", "COLUMN", "Nobody gives to an entry with the same value here; repeatable"});
inline constexpr Option spread =
    repeating({"spread", "COLUMN", "Share each value of this column evenly; repeatable"});
inline constexpr Option pots{"pots", "COLUMN", "Rank by this number, and share the ranks evenly"};
inline constexpr Option never =
    repeating({"never", "COLUMN", "Keep each entry from those that this column names; repeatable"});
inline constexpr Option avoid =
    repeating({"avoid", "FILE", "Repeat no pair of this receipt or saved .csv; repeatable"});
inline constexpr Option exact{"exact", "", "Only an exactly uniform method will do; else exit 3"};
inline constexpr Option swaps{"swaps", "",
                              "Go straight to swaps: few throws, but not exactly uniform"};
inline constexpr Option rules{"rules", "FILE",
                              R"(Lines such as "apart: A | B" and "together: A | B")"};
inline constexpr Option one_circle{"one-circle", "", "The gifts must go round a single circle"};
inline constexpr Option show_values{
    "show-values", "", "Save the values of a rule's column, and not a number in place of each"};

// Replacing a winner.
inline constexpr Option absent =
    repeating({"absent", "ENTRY", "The winner to replace; repeatable"});
inline constexpr Option absent_place =
    repeating({"absent-place", "N", "The same by place among the winners, from 1"});

// Fixing a draw in public before it is made.
inline constexpr Option announce{
    .name = "announce",
    .value = "FILE",
    .help = "Draw nothing; fix the draw in a .json to run, or an .html to show",
    .is_output = true};
inline constexpr Option public_seed{"public-seed", "WHERE",
                                    "Announce that a seed published there will decide"};
inline constexpr Option beacon{
    "beacon", "TIME", "Announce that the first drand round after this UTC time will decide"};

inline constexpr Option fingerprint{"fingerprint", "TEXT",
                                    "The fingerprint that was announced, which must match"};

// Where the chance comes from.
inline constexpr Option flips{"flips", "TEXT", "Coin flips: H and T, or 1 and 0"};
inline constexpr Option rolls{"rolls", "TEXT", "Rolls of the die: faces from 1"};
inline constexpr CountOption die{
    {"die", "SIDES", "The die for --rolls, --ask, --announce or --cost"},
    2,
    limits::rolled_die_sides};
inline constexpr Option ask{"ask", "", "Ask for one throw at a time, until the draw is decided"};
inline constexpr Option random_source{"random-source", "FILE",
                                      "Raw random bytes (the operating system's otherwise)"};
inline constexpr Option biased{"biased", "", "Stay exact even if the coin or die is unfair"};
inline constexpr ChoiceOption<HashMethod> method{
    {"method", "NAME", "rfc3797 or rivest: a public hash method, with --seed", "rfc3797 rivest"}};
inline constexpr Option seed{"seed", "TEXT", "The seed of that method"};

// What is shown.
inline constexpr Option slips{
    .name = "slips",
    .value = "FILE",
    .help = "Write a fold-over slip for each giver as .html, and hide the pairs",
    .is_output = true};
inline constexpr Option cost{"cost", "", "Draw nothing; show how many throws it takes"};
inline constexpr Option outcomes{"outcomes", "", "List the chance of every outcome"};

}  // namespace option

/// For the end of a message whose fault lies in that option's value.
inline std::string blame(const Option& option) {
    return Mention{Mention::Kind::blame, option.name}.marked();
}

inline DoubtError::Setting setting(const Option& option, std::string value) {
    return {std::string(option.name), std::move(value)};
}

/// A way past a doubt, which is to give that option.
inline DoubtError::Choice remedy(std::string meaning, const Option& option,
                                 std::string value = {}) {
    return {std::move(meaning), {setting(option, std::move(value))}};
}

}  // namespace coinwise::draw
