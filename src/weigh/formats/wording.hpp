// The words that people put around a weighing or a result. None of this knows the coins.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

inline constexpr std::string_view gaps = " \t,;";

/// All the words of one scale. What it can do is its Instrument, in the model.
struct ScaleWords {
    std::string_view step;     // one use of it
    std::string_view outcome;  // what that gives
    std::string_view verb;     // before the coins, if it has one pan
    std::string_view example;  // of a step, and of its result
    std::string_view example_result;
    std::string_view results;   // as they are offered at a prompt,
    std::string_view branches;  // and at the start of a branch
    std::string_view description;
    std::string_view holds;        // before "at most 3 coins"
    std::string_view question;     // which a guide asks after a step
    std::string_view key;          // to the results in a tree
    std::string_view signed_key;   // in its place where fakes may be light, if it differs
    std::string_view letters_key;  // in its place where a table has letters for them

    /// Reads a result however it is put: "if balanced", "positive", "reads 3".
    std::optional<Result> (*result_named)(std::string_view text);
};

const ScaleWords& words_of(Scale scale);

/// Without the "1. ", "2) " or "- " of a list.
std::string_view without_bullet(std::string_view text);

/// Without a label such as "Weighing 2:", "First weighing -", "2:" or "b)" in front.
std::string_view without_ordinal(std::string_view text);

/// With "1500" for "1,500" wherever that cannot mean coins 1 and 500. Throws Error if it could mean
/// either among so many coins.
std::string without_thousands(std::string_view text, Coin last_coin);

/// "1 2 2.5", "1,2,3", "1..7" or "10x6 11", perhaps after the word "weights".
std::vector<Weight> read_weights(std::string_view text);

bool opens_with_weights(std::string_view text);

/// A line of a tree: "left: 1 v 2", "If balanced, weigh 7 against 8", "not equal -> 3".
struct BranchLine {
    std::vector<Result> results;  // both tilts for "not equal", and none for "otherwise"
    std::string_view rest;
};

std::optional<BranchLine> branch_line(std::string_view text, Scale scale);

}  // namespace coinwise::weigh
