// Limits of the weigh family.
#pragma once

#include <cstdint>

namespace coinwise::limits {

/// Suspect coins, and spare coins.
inline constexpr std::uint64_t balance_coins = 1'000'000'000'000'000'000;

/// Suspect coins where the cases are listed: in a search, a check or a saved strategy.
inline constexpr std::uint64_t listed_coins = 5'000'000;

/// Fakes in one case, or coins of known weights.
inline constexpr std::uint64_t fakes = 100;

/// Heavy and light fakes together, in a puzzle with more than `cases`.
inline constexpr std::uint64_t signed_fakes = 12;

/// Digits of a known weight, when all are written with equally many decimals.
inline constexpr std::uint64_t known_weight_digits = 16;

/// Different weights in one puzzle.
inline constexpr std::uint64_t different_weights = 250;

/// Cases of known weights, for a search.
inline constexpr std::uint64_t weighed_cases = 400'000;

/// Weighings that are tried, to tell two listed cases of known weights apart.
inline constexpr std::uint64_t tried_weighings = 100'000'000;

/// Wrong results.
inline constexpr std::uint64_t lies = 8;

/// Cases of a puzzle that has no construction.
inline constexpr std::uint64_t cases = 400'000'000;

/// Cases of a puzzle for the search on classes: another scale, goal or kind of fake, or an average.
inline constexpr std::uint64_t general_cases = 5'000'000;

/// Fakes that a balance finds among any number of coins.
inline constexpr std::uint64_t block_fakes = 6;

/// Lies that a balance outlasts among any number of coins, if the fake may be heavy or light.
inline constexpr std::uint64_t either_way_lies = 2;

/// Ways for them to fall among the blocks that a certificate starts with.
inline constexpr std::uint64_t block_cases = 600'000;

/// Coins that the search on classes tells apart at once: adjacent ones, or those of listed cases.
/// Also the classes in a position of a certificate.
inline constexpr std::uint64_t unlike_coins = 10'000;

/// Weighings and answers in a tree from the search on classes.
inline constexpr std::uint64_t general_nodes = 3'000'000;

/// Ends that counting shows such a tree to need.
inline constexpr std::uint64_t general_ends = 1'500'000;

/// Coins in a bag.
inline constexpr std::uint64_t bag_size = 1'000'000;

/// Lines of a cases file, and cases of adjacent fakes.
inline constexpr std::uint64_t listed_cases = 200'000;

/// Cases of a planned puzzle that has no construction, and of a plan that is checked.
inline constexpr std::uint64_t planned_cases = 10'000'000;

/// Cases of a plan with lies, where every pair is compared.
inline constexpr std::uint64_t compared_cases = 20'000;

/// Leaves of a tree with lies: each case has one for each way that the scale can lie.
inline constexpr std::uint64_t lying_leaves = 5'000'000;

/// Cases of a puzzle with lies.
inline constexpr std::uint64_t lying_cases = 1'666'666;

/// Cases times fakes that a finder lists in one piece. It takes some 40 bytes for each.
inline constexpr std::uint64_t listed_fakes = 32'000'000;

/// Cases times weighings, where small pans make a strategy deep.
inline constexpr std::uint64_t deep_cases = 20'000'000;

/// Weighings on one branch of a tree, or in a log.
inline constexpr std::uint64_t weighings = 1'000;

/// Weighings of a plan in a text file.
inline constexpr std::uint64_t plan_rows = 1'000'000;

/// Steps below branches such as "not equal", counted once for each result that they serve.
inline constexpr std::uint64_t shared_steps = 1'000'000;

/// Bytes of one line of a strategy or a log.
inline constexpr std::uint64_t weigh_line_bytes = 50'000'000;

/// Kinds of case left by a log, where coins that were always together are alike.
inline constexpr std::uint64_t case_kinds = 2'000'000;

/// Bytes of positions, past which the search on classes stops.
inline constexpr std::uint64_t memo_bytes = 500'000'000;

/// Bytes of positions while a bound is checked.
inline constexpr std::uint64_t proof_bytes = 1'000'000'000;

/// Classes in a position whose weighings are all listed. Each takes some of the stack.
inline constexpr std::uint64_t proof_classes = 1'000;

/// Lots in one of those weighings: coins of one class that go to one place.
inline constexpr std::uint64_t proof_lots = 3'000;

/// Cases that `weigh deduce` lists; it counts all.
inline constexpr std::uint64_t deduced_cases = 100'000;

/// Weighings and answers in a strategy saved as JSON.
inline constexpr std::uint64_t json_nodes = 2'000'000;

/// Cases of a strategy saved as JSON, where each has an answer of its own.
inline constexpr std::uint64_t json_cases = 1'333'333;

/// Kinds of case and hints in a saved proof.
inline constexpr std::uint64_t proof_kinds = 5'000'000;

/// Weighings and answers in a strategy saved as a picture, a page or Markdown.
inline constexpr std::uint64_t drawn_nodes = 5'000;

/// Cases of such a picture or page, where each has an answer of its own.
inline constexpr std::uint64_t drawn_cases = 3'333;

/// Coins in one of the page's lessons.
inline constexpr std::uint64_t lesson_coins = 40;

/// Weighings and answers in a tree that the page draws or builds.
inline constexpr std::uint64_t page_nodes = 400;

/// Problems on a sheet.
inline constexpr std::uint64_t sheet_problems = 50;

/// Rows of `weigh table`.
inline constexpr std::uint64_t coin_table_rows = 10'000;

/// Weighings above the parts that `weigh split` makes.
inline constexpr std::uint64_t split_depth = 5;

}  // namespace coinwise::limits
