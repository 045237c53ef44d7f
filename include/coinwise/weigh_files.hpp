// Puzzles, strategies and logs as text, in the formats of docs/weigh-files.md.
//
//   save(std::cout, solve({.coins = 9}), {.format = Format::svg});
//   const auto read = read_strategy("coins: 3\n1 v 2\n");
//
// Every function throws coinwise::Error on bad input.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

/// The coins' own names, in order. Without any, coins go by number.
using Names = std::vector<std::string>;

/// "1 2 3 v 4 5 6", or "take 1 2 3" for one pan.
std::string to_string(const Weighing& weighing, const Names& names = {});

/// "1+ 5-", or "none".
std::string to_string(const Case& fakes);

/// By number: "1+ 5-", "1 5", "heavier", "none".
std::string to_string(const Answer& answer);

/// "left", "yes", "-2".
std::string to_string(Result result);

/// In lowest terms: "57/20", "3".
std::string to_string(const Average& average);

/// The puzzle in a few sentences.
std::string describe(const Puzzle& puzzle, const Names& names = {});

/// A weighing that the puzzle allows, however it is spelled: "1-3 vs 4-6", "ABC against DEF".
Weighing parse_weighing(std::string_view text, const Puzzle& puzzle, const Names& names = {});

/// What a text holds. Each reader fills in the puzzle, and the members that name it.
struct Contents {
    Puzzle puzzle{};
    Names names{};
    Log log{};                                   ///< read_log, or what lies above a part.
    std::shared_ptr<const Strategy> strategy{};  ///< read_strategy.
    Verdict verdict{};                           ///< read_strategy; it covers stated answers too.
    std::vector<std::string> warnings{};
};

/// Lines such as "coins: 12" and "direction: unknown", or any saved strategy.
Contents read_puzzle(std::string_view text);

// If a `puzzle` is given, it and `names` replace whatever the text opens with.

Contents read_log(std::string_view text, const std::optional<Puzzle>& puzzle = {},
                  const Names& names = {});

/// A tree or a plan, as text or as JSON.
Contents read_strategy(std::string_view text, const std::optional<Puzzle>& puzzle = {},
                       const Names& names = {});

enum class Format : std::uint8_t { txt, json, md, dot, svg, html };

struct SaveOptions {
    Format format = Format::txt;
    bool blank = false;  ///< A handout to fill in. Not for txt or json.
    Names names{};
};

/// Writes the strategy of a solution from `solve`, checking it on the way.
void save(std::ostream& out, const Solution& solution, const SaveOptions& options = {});

/// The same for any valid strategy, with the best bound that takes no search.
void save(std::ostream& out, const Puzzle& puzzle, std::shared_ptr<const Strategy> strategy,
          const SaveOptions& options = {});

/// Writes all that the checkers need for both bounds, as JSON. Requires `bound_checked`.
void save_proof(std::ostream& out, const Solution& solution, const Names& names = {});

/// A proof file's claim, and whether all of it is proved.
struct ProofVerdict {
    bool valid = false;
    Status status = Status::bounded;
    std::optional<std::uint64_t> weighings{};
    std::uint64_t lower_bound = 0;
    std::string place{};   ///< If invalid, the part at fault as a JSON pointer: "/refuted/2".
    std::string reason{};  ///< If invalid, the fault in words.
    std::optional<Run> serves{};  ///< For a valid certificate, the counts of coins that it solves.
};

/// Judges it for the `puzzle`, if one is given, and else for its own.
ProofVerdict check_proof(std::string_view text, const std::optional<Puzzle>& puzzle = {});

/// One branch of a large puzzle, for a machine of its own.
struct PartFile {
    std::string name{};  ///< "part-07.txt"
    std::string text{};
};

struct SplitOptions {
    unsigned depth = 2;                     ///< Weighings above the parts.
    std::optional<std::uint64_t> within{};  ///< Weighings to aim at in all; else the lower bound.
    Names names{};
};

std::vector<PartFile> split_into_parts(const Puzzle& puzzle, const SplitOptions& options = {});

/// The part with a strategy below it, unless none was found within its share of the weighings.
std::optional<PartFile> solve_part(const PartFile& part, const SolveOptions& options = {});

struct Merger {
    bool valid = false;
    std::uint64_t weighings = 0;
    std::vector<std::uint64_t> missing{};  ///< The numbers of the parts that have no sound file.
    std::vector<std::string> problems{};
};

/// Checks that solved parts together solve their puzzle, and if so writes its strategy to `whole`.
Merger merge(const std::vector<PartFile>& parts, std::ostream* whole = nullptr, unsigned jobs = 0);

}  // namespace coinwise::weigh
