// The options of the weigh verbs.
#pragma once

#include <array>
#include <tuple>

#include "base/limits/weigh.hpp"
#include "base/option.hpp"
#include "coinwise/weigh.hpp"

namespace coinwise::weigh::option {

using namespace coinwise::option;

/// Whether a list of cases takes an option's place, and whether known weights do too.
enum class Yields : std::uint8_t { never, to_cases, to_weights_too };

/// All that there is to say of an option that sets one member of a Puzzle. Its help, its field on
/// the page, its line in a file, its JSON and its sentence in a description come from this row.
template <class Typed, auto Member>
struct Row : Typed {
    static constexpr auto member = Member;

    // What a description says if it is 1 or set, and if it is more. They may have {count},
    // {spares}, {step} and {holds}. Without them it is part of the sentences on the fakes.
    std::string_view if_one{};
    std::string_view if_more{};

    Yields yields = Yields::never;

    constexpr bool yields_to(bool has_cases, bool has_weights) const {
        return (has_cases && yields != Yields::never) ||
               (has_weights && yields == Yields::to_weights_too);
    }
};

inline constexpr Row<CountOption, &Puzzle::coins> coins{
    {{"coins", "N", "How many suspect coins there are", "", "the number of coins"},
     1,
     limits::balance_coins}};
inline constexpr Row<RangeOption, &Puzzle::fakes> fakes{
    {{"fakes", "N", "How many are fake (1), or a range such as 0..1"}, 0, limits::balance_coins},
    "",
    "",
    Yields::to_weights_too};
inline constexpr Row<ChoiceOption<Direction>, &Puzzle::direction> direction{
    {{"direction", "WAY",
      "Fakes are heavier (the default), lighter, unknown (all one way), mixed (each either way) or "
      "opposite (half each way)",
      "heavier lighter unknown mixed opposite"}},
    "",
    "",
    Yields::to_weights_too};
inline constexpr Row<Option, &Puzzle::weights> weights{
    {"weights", "WEIGHTS",
     "In place of fakes, the coins have these weights in some order: \"1 2 2.5\", or \"10x6 11\" "
     "for six of weight 10"}};
inline constexpr Row<ChoiceOption<Goal>, &Puzzle::goal> goal{
    {{"goal", "WHAT",
      "What must be named: coins, direction, both (the default), count, any, one-fake or "
      "one-genuine; of known weights, sort (the default), heaviest or lightest",
      "coins direction both count any one-fake one-genuine sort heaviest lightest"}},
    "",
    "",
    Yields::to_cases};
inline constexpr Row<Option, &Puzzle::adjacent> adjacent{
    {"adjacent", "", "The fakes have consecutive numbers"}, "The fakes have consecutive numbers."};
inline constexpr Row<ChoiceOption<Scale>, &Puzzle::scale> scale{
    {{"scale", "KIND",
      "balance (the default), yes-no (is a fake among these?) or digital (one pan)",
      "balance yes-no digital"}}};
inline constexpr Row<CountOption, &Puzzle::bag_size> bag_size{
    {{"bag-size", "N", "On a digital scale, each suspect is a bag of N alike coins"},
     1,
     limits::bag_size}};
inline constexpr Row<CountOption, &Puzzle::spare> spare{
    {{"spare", "N", "Extra coins known to be genuine, numbered after the suspects"},
     0,
     limits::balance_coins},
    "There is also one coin that is known to be true: {spares}.",
    "There are also {count} coins that are known to be true: {spares}."};
inline constexpr Row<CountOption, &Puzzle::pan_capacity> pan_capacity{
    {{"pan-capacity", "N", "The most coins on one pan"}, 1, limits::balance_coins},
    "{holds} only one coin.",
    "{holds} at most {count} coins."};
inline constexpr Row<CountOption, &Puzzle::lies> lies{
    {{"lies", "N", "How many weighings may show a wrong result"}, 0, limits::lies},
    "The scale may lie once.",
    "The scale may tell up to {count} lies."};
inline constexpr Row<Option, &Puzzle::planned> planned{
    {"planned", "", "Every weighing is fixed before the first is made"},
    "All {step}s are planned before the first is made."};

/// In the order in which they are shown and saved.
inline constexpr std::tuple rows(coins, fakes, direction, weights, goal, adjacent, scale, bag_size,
                                 spare, pan_capacity, lies, planned);

template <class Visit>
void for_each_row(Visit visit) {
    std::apply([&](const auto&... row) { (visit(row), ...); }, rows);
}

// Cases are written with the names, so these are read in their order.
inline constexpr Option names{"names", "NAMES", "The coins' own names, in order: \"R1 R2 W1 W2\""};
inline constexpr Option cases{
    "cases", "FILE", "The possible cases, one a line, in place of --fakes, --direction and --goal"};
inline constexpr Option claim{
    "claim", "CASE", "You know that this case holds, and must prove it to someone who does not"};

/// Those that make up a puzzle, and so may also stand at the top of a file.
inline constexpr auto of_puzzle = std::apply(
    [](const auto&... row) {
        return std::array<Option, sizeof...(row) + 3>{row..., names, cases, claim};
    },
    rows);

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
inline constexpr Option replay{"replay", "",
                               "Replay every case, even past 100,000 and with a certificate"};
inline constexpr Option no_replay{"no-replay", "",
                                  "Where there is a checked certificate, that is enough"};
inline constexpr Option blank{"blank", "", "Save a handout for pupils to fill in"};
inline constexpr Option secret{"case", "CASE",
                               "Fix the fake beforehand, as in 3+; a guide then plays by itself"};
inline constexpr Option guide{"guide", "", "Be told what to weigh on a real scale"};

}  // namespace coinwise::weigh::option
