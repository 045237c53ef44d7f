// The words that people put around a weighing or a result. None of this knows the coins.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "coinwise/weigh.hpp"

namespace coinwise::weigh {

inline constexpr std::string_view gaps = " \t,;";

/// "left", ">", "if balanced", "the right pan is lighter" and so on, in any case; "yes",
/// "positive"; "-2", "reads 3".
std::optional<Result> result_named(std::string_view text, Scale scale = Scale::balance);

/// "left, right or balance", "yes or no".
std::string_view result_choices(Scale scale);

/// "1 2 v 3 4", "test 1 2".
std::string_view weighing_example(Scale scale);

/// Without the "1. ", "2) " or "- " of a list.
std::string_view without_bullet(std::string_view text);

/// Without a label such as "Weighing 2:", "First weighing -", "2:" or "b)" in front.
std::string_view without_ordinal(std::string_view text);

/// With "1500" for "1,500" wherever that cannot mean coins 1 and 500. Throws Error if it could mean
/// either among so many coins.
std::string without_thousands(std::string_view text, Coin last_coin);

/// A line of a tree: "left: 1 v 2", "If balanced, weigh 7 against 8", "not equal -> 3".
struct BranchLine {
    enum class Cover : std::uint8_t {
        one,         // `result`
        both_tilts,  // "not equal"
        the_rest,    // "otherwise"
    };

    Cover cover = Cover::one;
    Result result = Result::balance;
    std::string_view rest;
};

std::optional<BranchLine> branch_line(std::string_view text, Scale scale);

}  // namespace coinwise::weigh
