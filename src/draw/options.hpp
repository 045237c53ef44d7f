// The options of the draw verbs.
#pragma once

#include "base/limits/draw.hpp"
#include "draw/entry_options.hpp"

namespace coinwise::draw {

enum class HashMethod : std::uint8_t;

namespace option {

// What is drawn.
inline constexpr Option ordered{"ordered", "",
                                "Give the winners in order: first, second and so on"};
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
inline constexpr Option apart{
    .name = "apart",
    .value = "COLUMN",
    .help = "Nobody gives to an entry with the same value here; repeatable",
    .repeats = true};
inline constexpr Option spread{.name = "spread",
                               .value = "COLUMN",
                               .help = "Share each value of this column evenly; repeatable",
                               .repeats = true};
inline constexpr Option rules{"rules", "FILE",
                              R"(Lines such as "apart: A | B" and "together: A | B")"};
inline constexpr Option one_circle{"one-circle", "", "The gifts must go round a single circle"};
inline constexpr Option show_values{
    "show-values", "", "Save the values of a rule's column, and not a number in place of each"};

// Replacing a winner.
inline constexpr Option absent{.name = "absent",
                               .value = "ENTRY",
                               .help = "The winner to replace; repeatable",
                               .repeats = true};
inline constexpr Option absent_place{.name = "absent-place",
                                     .value = "N",
                                     .help = "The same by place among the winners, from 1",
                                     .repeats = true};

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
}  // namespace coinwise::draw
