// Tickets laid along a line in list order, each entry's side by side. A tree of sums finds a
// ticket's owner, and takes tickets out of the line, in logarithmic time.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace coinwise::draw {

template <class Count>
class TicketLine {
public:
    /// An entry's tickets are start to start + length - 1.
    struct Stretch {
        std::size_t owner = 0;
        Count start = 0;
        Count length = 0;
    };

    explicit TicketLine(std::vector<Count> tickets) {
        levels_.push_back(std::move(tickets));
        do {
            const std::vector<Count>& below = levels_.back();
            std::vector<Count> sums(below.size() / width + 1);
            for (std::size_t i = 0; i < below.size(); ++i) sums[i / width] += below[i];
            levels_.push_back(std::move(sums));
        } while (levels_.back().size() > 1);
    }

    Count total() const { return levels_.back()[0]; }

    /// `ticket` is below total().
    Stretch find(Count ticket) const {
        Stretch found;
        for (auto level = levels_.rbegin() + 1; level != levels_.rend(); ++level) {
            found.owner *= width;
            while (found.start + (*level)[found.owner] <= ticket) {
                found.start += (*level)[found.owner++];
            }
        }
        found.length = levels_[0][found.owner];
        return found;
    }

    /// The later tickets close up or make room.
    void set(std::size_t entry, Count tickets) {
        const Count change = tickets - levels_[0][entry];  // wraps round for a loss, as sums do
        for (std::vector<Count>& level : levels_) {
            level[entry] += change;
            entry /= width;
        }
    }

private:
    /// Wide, so that a long line costs few cache misses.
    static constexpr std::size_t width = 16;

    std::vector<std::vector<Count>> levels_;  // the entries, then sums of `width` from below
};

}  // namespace coinwise::draw
