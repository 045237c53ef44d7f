// The options of the weigh verbs.
#pragma once

#include <array>

#include "base/limits/weigh.hpp"
#include "base/option.hpp"
#include "coinwise/weigh.hpp"

namespace coinwise::weigh::option {

using namespace coinwise::option;

inline constexpr CountOption coins{
    {"coins", "N", "How many suspect coins there are", "", "the number of coins"},
    1,
    limits::balance_coins};
inline constexpr Option names{"names", "NAMES", "The coins' own names, in order: \"R1 R2 W1 W2\""};
inline constexpr RangeOption fakes{
    {"fakes", "N", "How many are fake (1), or a range such as 0..1"}, 0, limits::balance_coins};
inline constexpr ChoiceOption<Direction> direction{
    {"direction", "WAY",
     "Fakes are heavier (the default), lighter, unknown (all one way), mixed (each either way) or "
     "opposite (half each way)",
     "heavier lighter unknown mixed opposite"}};
inline constexpr Option adjacent{"adjacent", "", "The fakes have consecutive numbers"};
inline constexpr ChoiceOption<Goal> goal{{"goal", "WHAT",
                                          "What must be named: coins, direction, both (the "
                                          "default), count, any, one-fake or one-genuine",
                                          "coins direction both count any one-fake one-genuine"}};
inline constexpr ChoiceOption<Scale> scale{
    {"scale", "KIND", "balance (the default), yes-no (is a fake among these?) or digital (one pan)",
     "balance yes-no digital"}};
inline constexpr CountOption bag_size{
    {"bag-size", "N", "On a digital scale, each suspect is a bag of N alike coins"},
    1,
    limits::bag_size};
inline constexpr CountOption spare{
    {"spare", "N", "Extra coins known to be genuine, numbered after the suspects"},
    0,
    limits::balance_coins};
inline constexpr CountOption pan_capacity{
    {"pan-capacity", "N", "The most coins on one pan"}, 1, limits::balance_coins};
inline constexpr CountOption lies{
    {"lies", "N", "How many weighings may show a wrong result"}, 0, limits::lies};
inline constexpr Option planned{"planned", "", "Every weighing is fixed before the first is made"};
inline constexpr Option cases{
    "cases", "FILE", "The possible cases, one a line, in place of --fakes, --direction and --goal"};

/// Those that make up a puzzle, and so may also stand at the top of a file.
inline constexpr auto of_puzzle =
    std::to_array<Option>({coins, names, fakes, direction, adjacent, goal, scale, bag_size, spare,
                           pan_capacity, lies, planned, cases});

inline constexpr CountOption within{
    {"within", "K", "Ask whether K weighings are enough"}, 0, limits::balance_coins};
inline constexpr ChoiceOption<Minimise> minimise{
    {"minimise", "WHAT", "The weighings at worst (the default), or on average", "worst average"}};
inline constexpr Option opening{"opening", "WEIGHING", "The best strategy that starts so"};
inline constexpr Option time_limit{"time-limit", "SECONDS",
                                   "Stop searching after this long (60); 0 for no limit"};
inline constexpr Option save_proof{
    .name = "save-proof",
    .value = "FILE",
    .help = "Write the proof of both bounds as JSON, for weigh check",
    .is_output = true};
inline constexpr Option no_replay{"no-replay", "",
                                  "For two fakes, a checked certificate is enough"};
inline constexpr Option blank{"blank", "", "Save a handout for pupils to fill in"};
inline constexpr Option secret{"case", "CASE",
                               "Fix the fake beforehand, as in 3+; a guide then plays by itself"};
inline constexpr Option guide{"guide", "", "Be told what to weigh on a real scale"};

}  // namespace coinwise::weigh::option
