// Reading coins, from a file of any length or from a few typed words.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinwise/game.hpp"
#include "game/layout.hpp"
#include "text/text_reader.hpp"

namespace coinwise::game {

/// One game or more. Throws DoubtError with every doubt, or Error with the line of a fault.
/// `bytes` is the size of the input, if known; it only saves time.
std::vector<Layout> read_layouts(TextReader& text, const ReadOptions& options = {},
                                 std::uint64_t bytes = 0);

/// The first game of `typed`.
Layout read_layout(std::string_view typed, const ReadOptions& options = {});

/// The values that random coins are drawn from: "1,5,10,25".
Layout read_values(std::string_view typed);

inline constexpr std::string_view usual_values = "1,5,10,25";

}  // namespace coinwise::game
