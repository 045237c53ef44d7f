#include "weigh/formats/indentation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits/weigh.hpp"
#include "base/numbers.hpp"
#include "weigh/formats/notation.hpp"

namespace coinwise::weigh {
namespace {

std::int64_t width_of(std::string_view indent, std::int64_t tab) {
    std::int64_t width = 0;
    for (const char c : indent) width += c == '\t' ? tab - width % tab : 1;
    return width;
}

}  // namespace

std::size_t Indentation::place(std::string_view indent, Result result, bool is_weighing,
                               std::uint64_t line) {
    const Level level{{width_of(indent, 4), width_of(indent, 8)}, is_weighing, line};
    while (true) {
        const auto& above = levels_.back().widths;
        const bool is_deeper = level.widths[0] > above[0];
        if (is_deeper != (level.widths[1] > above[1])) {
            throw Error("tabs and spaces are mixed so that this line's depth is unclear; use one");
        }
        if (is_deeper) break;
        levels_.pop_back();
    }
    Level& parent = levels_.back();
    if (!parent.is_weighing) {
        throw Error(fmt::format(
            "this branch is indented under line {}, which is not a weighing; indent it less{}",
            parent.line,
            result > Result::balance ? ", or start that line's coins with test or take" : ""));
    }
    auto& branches = parent.branch_lines;
    const auto earlier =
        std::lower_bound(branches.begin(), branches.end(), std::pair(result, std::uint64_t{0}));
    if (earlier != branches.end() && earlier->first == result) {
        throw Error(
            fmt::format("its weighing has a \"{}\" branch already, on line {}; indent each "
                        "branch further than its own weighing",
                        to_string(result), earlier->second));
    }
    branches.emplace(earlier, result, line);
    require_within(levels_.size(), limits::weighings, "weighings on one branch");
    levels_.push_back(level);
    return levels_.size() - 1;
}

}  // namespace coinwise::weigh
