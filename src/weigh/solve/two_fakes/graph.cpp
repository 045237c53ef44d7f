#include "weigh/solve/two_fakes/graph.hpp"

#include <algorithm>
#include <tuple>

namespace coinwise::weigh::two_fakes {
namespace {

constexpr std::size_t most_parts = Certificate::parts_per_class * most_classes;

/// For each result and each place of one fake, the places of the other: left 1, right 2, off 4.
constexpr std::array<std::array<Set, 3>, 3> partner_places = {{{5, 0, 1}, {0, 6, 2}, {2, 1, 4}}};

/// The parts of a weighed graph, and the cases between them that give one result.
struct Parts {
    std::array<Size, most_parts> sizes{};
    std::array<Set, most_parts> neighbours{};
    Set live = 0;

    Parts(const Graph& graph, const Move& move, std::size_t result) {
        Set filled = 0;
        for (std::size_t c = 0; c < graph.classes; ++c) {
            sizes[3 * c] = move[c].left;
            sizes[3 * c + 1] = move[c].right;
            sizes[3 * c + 2] = graph.sizes[c] - move[c].left - move[c].right;
            Set left_parts = 0;
            for_each_in(graph.neighbours[c], [&](std::size_t d) { left_parts |= only(3 * d); });
            for (std::size_t place = 0; place < 3; ++place) {
                neighbours[3 * c + place] = left_parts * partner_places[result][place];
                if (sizes[3 * c + place] > 0) filled |= only(3 * c + place);
            }
        }
        for_each_in(filled, [&](std::size_t part) {
            neighbours[part] &= filled;
            if (sizes[part] == 1) neighbours[part] &= ~only(part);
            if (neighbours[part] != 0) live |= only(part);
        });
    }
};

/// The ternary digits of a core that must come off, about one a weighing, to leave a power of
/// three.
std::int64_t span_of(Size size) {
    return digits_of(size / trailing_power(size));
}

/// What the estimate needs to know of a graph.
class Survey {
public:
    Survey(const Graph& graph, Count room)
        : graph_(graph), room_(room), slack_(room - graph.cases()), rows_(usual_rows(graph)) {
        for (Set rest = graph.all(); rest != 0;) {
            const Set shape = graph.component_of(first_of(rest));
            add(shape);
            rest &= ~shape;
        }
    }

    std::int64_t cost() const {
        // While little is closed, each weighing leaves a second open result.
        const std::int64_t crowding = std::clamp<std::int64_t>(
            digits_of(room_) - digits_of(room_ - open_cases_) - digit / 4, 0, longest_);
        std::int64_t cost = steps_ + steps_ * crowding / digit + tangles_ * digit +
                            static_cast<std::int64_t>(graph_.classes) * digit / 8;

        // Finer filling has to be made, and a long way to go needs more of it.
        const std::int64_t lack = std::clamp<std::int64_t>(4 * digit - endurance(), 0, 4 * digit);
        cost += lack * std::min(longest_, 12 * digit) / (4 * digit);

        // With fewer than nine ways to fill a result, there may well be no good one.
        const std::int64_t risk = std::max<std::int64_t>(2 * digit - freedom(), 0);
        return digit + cost + 2 * cost * risk / digit;
    }

private:
    void add(Set shape) {
        std::int64_t span = 0;
        Count closed = 0;
        Set powers = 0;
        for_each_in(shape & ~rows_, [&](std::size_t c) {
            if (is_power_of_three(graph_.sizes[c])) {
                powers |= only(c);
                return;
            }
            span = std::max(span, span_of(graph_.sizes[c]));
            open_grain_ = std::min(open_grain_, trailing_power(graph_.sizes[c]));
        });
        for_each_in(shape & rows_, [&](std::size_t r) {
            const Size weight = weights_[r] = graph_.coins_in(graph_.neighbours[r]);
            if (is_power_of_three(weight)) {
                filling_ |= only(r);
                closed += Count{weight} * graph_.sizes[r];
            } else {
                span = std::max(span, span_of(weight));
            }
        });
        const Count open = graph_.cases_in(shape) - closed - graph_.cases_in(powers);
        open_cases_ += open;
        // Padding ends it sooner if the slack is large.
        if (slack_ > 0) {
            span = std::min(span, std::max(digits_of(open) - digits_of(slack_) + digit, digit / 2));
        }
        steps_ += span;
        longest_ = std::max(longest_, span);
        const int cores = std::popcount(shape & ~rows_);
        tangles_ += cores - 1 + std::max(std::popcount(shape & rows_) - 1, 0);
    }

    /// Topping up a result with rows of some weight leaves a gap of up to that weight, which finer
    /// filling or slack must take. This is the logarithm of how often they can.
    std::int64_t endurance() const {
        std::int64_t least = 100 * digit;
        for_each_in(filling_ != 0 ? filling_ : rows_, [&](std::size_t r) {
            if (weights_[r] <= open_grain_ && filling_ != 0) return;
            Count finer = slack_;
            for_each_in(filling_, [&](std::size_t s) {
                if (weights_[s] < weights_[r]) finer += Count{weights_[s]} * graph_.sizes[s];
            });
            least = std::min(least, digits_of(finer) - digits_of(weights_[r]));
        });
        return least;
    }

    /// The logarithm of the number of ways in which rows alone can fill a result.
    std::int64_t freedom() const {
        std::int64_t ways = 0;
        Size grain = static_cast<Size>(three_to_the(40));
        Size last_weight = 0;
        for_each_in(rows_, [&](std::size_t r) {
            if (weights_[r] != last_weight) ways += digits_of(graph_.sizes[r]);
            last_weight = weights_[r];
            grain = std::min(grain, trailing_power(weights_[r]));
        });
        if (rows_ == 0) return digits_of(slack_) / 2;
        return ways + digits_of(slack_ + grain) - digits_of(room_);
    }

    const Graph& graph_;
    Count room_;
    Count slack_;
    Set rows_;
    Set filling_ = 0;  // rows whose neighbours number a power of three
    PerClass<Size> weights_{};
    Count open_cases_ = 0;
    Size open_grain_ = UINT64_MAX;  // the power of three that divides every open core
    std::int64_t steps_ = 0;
    std::int64_t longest_ = 0;
    std::int64_t tangles_ = 0;  // classes beyond one core and its rows to a shape
};

}  // namespace

Size Graph::coins_in(Set set) const {
    Size coins = 0;
    for_each_in(set, [&](std::size_t c) { coins += sizes[c]; });
    return coins;
}

Set Graph::component_of(std::size_t c) const {
    Set reached = only(c);
    for (Set before = 0; before != reached;) {
        before = reached;
        for_each_in(before, [&](std::size_t d) { reached |= neighbours[d]; });
    }
    return reached;
}

Count Graph::cases_in(Set set) const {
    Count count = 0;
    for_each_in(set, [&](std::size_t c) {
        count += Count{sizes[c]} * coins_in(neighbours[c] & set & (only(c) - 1));
        if (is_clique(c)) count += pairs_among(sizes[c]);
    });
    return count;
}

std::array<Count, 2> tipping_cases(const Graph& graph, const Move& move) {
    std::array<Count, 2> tipping{};
    for (std::size_t c = 0; c < graph.classes; ++c) {
        const Cut cut = move[c];
        if (cut.left == 0 && cut.right == 0) continue;
        Cut partners;  // those off the scale, and the earlier ones on the same pan
        for_each_in(graph.neighbours[c], [&](std::size_t d) {
            const Size off = graph.sizes[d] - move[d].left - move[d].right;
            partners.left += off + (d < c ? move[d].left : 0);
            partners.right += off + (d < c ? move[d].right : 0);
        });
        const bool is_clique = graph.is_clique(c);
        tipping[0] += Count{cut.left} * partners.left + (is_clique ? pairs_among(cut.left) : 0);
        tipping[1] += Count{cut.right} * partners.right + (is_clique ? pairs_among(cut.right) : 0);
    }
    return tipping;
}

Size makeweight(const Graph& graph, const Move& move) {
    Cut pans;
    for (std::size_t c = 0; c < graph.classes; ++c) {
        pans.left += move[c].left;
        pans.right += move[c].right;
    }
    return std::max(pans.left, pans.right) - std::min(pans.left, pans.right);
}

std::optional<Outcome> outcome_of(const Graph& graph, const Move& move, std::size_t result) {
    const Parts parts(graph, move, result);
    struct Twins {
        Size size = 0;
        Set parts = 0;
        Set neighbours = 0;
    };
    PerClass<Twins> classes;
    std::size_t count = 0;
    for (Set rest = parts.live; rest != 0; rest &= ~classes[count++].parts) {
        if (count == most_classes) return std::nullopt;
        Twins& twins = classes[count];
        twins.neighbours = parts.neighbours[first_of(rest)];
        for_each_in(rest, [&](std::size_t part) {
            if (parts.neighbours[part] != twins.neighbours) return;
            twins.size += parts.sizes[part];
            twins.parts |= only(part);
        });
    }
    std::sort(classes.begin(), classes.begin() + count, [](const Twins& a, const Twins& b) {
        return std::tie(a.size, a.parts) < std::tie(b.size, b.parts);
    });

    Outcome outcome{{count}};
    for (std::size_t c = 0; c < count; ++c) {
        outcome.graph.sizes[c] = classes[c].size;
        outcome.parts[c] = classes[c].parts;
        for (std::size_t d = 0; d < count; ++d) {
            if ((classes[c].neighbours & classes[d].parts) != 0) {
                outcome.graph.neighbours[c] |= only(d);
            }
        }
    }
    return outcome;
}

std::optional<Set> lemma_cores(const Graph& graph, Count room, Size coins) {
    Set cores = 0;
    Count cases = 0;
    Count used = 0;
    for (std::size_t c = 0; c < graph.classes; ++c) {
        const Set others = graph.neighbours[c] & ~only(c);
        if (std::popcount(others) > 1) return std::nullopt;
        const std::size_t d = others == 0 ? c : first_of(others);
        if (d < c) continue;
        if (d > c && graph.is_clique(c) && graph.is_clique(d)) return std::nullopt;

        const auto cases_with_core = [&](std::size_t core) {
            const Size size = padded(graph.sizes[core]);
            const Size rows = d == c ? 0 : graph.sizes[c + d - core];
            return Count{size} * rows + (graph.is_clique(core) ? pairs_among(size) : 0);
        };
        const bool is_first =
            graph.is_clique(c) || (!graph.is_clique(d) && cases_with_core(c) <= cases_with_core(d));
        const std::size_t core = is_first ? c : d;
        cores |= only(core);
        cases += cases_with_core(core);
        used += padded(graph.sizes[core]) + (d == c ? 0 : graph.sizes[c + d - core]);
        if (cases > room || used > coins) return std::nullopt;
    }
    return cores;
}

Set usual_rows(const Graph& graph) {
    PerClass<Size> stripped{};
    Set free = 0;
    for (std::size_t c = 0; c < graph.classes; ++c) {
        stripped[c] = graph.sizes[c] / trailing_power(graph.sizes[c]);
        if (!graph.is_clique(c)) free |= only(c);
    }
    Set rows = 0;
    while (free != 0) {
        std::size_t longest = first_of(free);
        for_each_in(free, [&](std::size_t c) {
            if (stripped[c] >= stripped[longest]) longest = c;
        });
        rows |= only(longest);
        free &= ~(only(longest) | graph.neighbours[longest]);
    }
    return rows;
}

std::int64_t estimate(const Graph& graph, Count room) {
    return Survey(graph, room).cost();
}

}  // namespace coinwise::weigh::two_fakes
