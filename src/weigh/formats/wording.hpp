// The words that people put around a weighing or a result. None of this knows the coins.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

inline constexpr std::string_view gaps = " \t,;";

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words);

/// "left", ">", "if balanced", "the right pan is lighter" and so on, in any case; "yes",
/// "positive";
/// "-2", "reads 3".
std::optional<Result> result_named(std::string_view text, Scale scale = Scale::balance);

/// "left, right or balance", "yes or no".
std::string_view result_choices(Scale scale);

/// "1 2 v 3 4", "test 1 2".
std::string_view weighing_example(Scale scale);

/// Without a label such as "Weighing 2:", "First weighing -", "2:" or "b)" in front.
std::string_view without_ordinal(std::string_view text);

/// A line of a tree: "left: 1 v 2", "If balanced, weigh 7 against 8", "right -> 3".
struct BranchLine {
    Result result;
    std::string_view rest;
};

std::optional<BranchLine> branch_line(std::string_view text, Scale scale);

}  // namespace coinwise::weigh
