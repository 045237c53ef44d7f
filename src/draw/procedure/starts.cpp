#include "draw/procedure/starts.hpp"

#include <algorithm>
#include <map>

#include "base/limits/draw.hpp"
#include "base/numbers.hpp"
#include "draw/procedure/tries.hpp"

namespace coinwise::draw::by_hand {

Starts::Starts(const Procedure& procedure) {
    std::map<Throws, std::uint64_t> found;
    for_each_try(procedure, {}, [&](const Try& one) {
        if (one.restart == nullptr) return;
        found.try_emplace(one.restart->carried, one.restart->line_number);
    });
    found.try_emplace({}, 0);
    require_within(found.size() - 1, limits::procedure_carries, "different carried strings",
                   "use a plain again for the rarest");
    for (const auto& [start, line] : found) {
        shorter_.push_back(starts_.empty() ? 0 : longest_in(start));
        starts_.push_back(start);
        line_numbers_.push_back(line);
    }
}

// Whatever sorts between a string and a beginning of it has that beginning too.
std::size_t Starts::longest_in(const Throws& throws) const {
    const auto after = std::upper_bound(starts_.begin(), starts_.end(), throws);
    auto start = static_cast<std::size_t>(after - starts_.begin()) - 1;
    while (!starts_with(throws, starts_[start])) start = shorter_[start];
    return start;
}

}  // namespace coinwise::draw::by_hand
