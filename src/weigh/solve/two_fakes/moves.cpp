#include "weigh/solve/two_fakes/moves.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace coinwise::weigh::two_fakes {
namespace {

/// The least x with low <= step * x mod modulus <= high, for 0 < low <= high < modulus.
std::optional<Size> first_multiple_within(Size step, Size modulus, Size low, Size high) {
    if (step == 0) return std::nullopt;
    const Size direct = (low + step - 1) / step;
    if (direct * step <= high) return direct;
    // The window lies between two multiples. Ask instead after how many laps one falls into it.
    const auto laps =
        first_multiple_within(modulus % step, step, step - high % step, step - low % step);
    if (!laps) return std::nullopt;
    return static_cast<Size>((Count{modulus} * *laps + low + step - 1) / step);
}

struct Range {
    Size low = 0;
    Size high = 0;
};

Size favoured_amount(Range range, Size held, Dice& dice) {
    const Size choice = dice.up_to(9);
    if (choice < 4) return range.high;
    if (choice < 7) return range.low;
    if (choice > 7) {
        const Size width = (range.high - range.low) / 4;
        range.low += dice.up_to(3) * width;
        range.high = range.low + width;
    }
    return roundest(std::max<Size>(held + range.low, range.high > 0 ? 1 : 0), held + range.high) -
           held;
}

/// The amount near `amount` after which supplies in units of `grain` can come within `waste`.
Size aligned(Size amount, Range range, Size weight, Count wanted, Size grain, Count waste) {
    if (waste >= grain - 1) return amount;
    const auto residue = static_cast<Size>((wanted - Count{weight} * amount) % grain);
    const auto most = static_cast<Size>(waste);
    const bool is_down = amount - range.low > range.high - amount;
    const Size step = is_down ? weight % grain : (grain - weight % grain) % grain;
    const auto distance = first_small_residue(step, residue, grain, most);
    if (!distance || *distance > std::max(amount - range.low, range.high - amount)) return amount;
    return is_down ? amount - *distance : amount + *distance;
}

/// Any classes of which no two hold a case together. Open ones come first, so that a power of
/// three tends to be a core.
Set other_rows(const Graph& graph, Dice& dice) {
    PerClass<std::size_t> order{};
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order, graph.classes);
    Set rows = 0;
    for (const bool takes_powers : {dice.one_in(4), true}) {
        for (std::size_t i = 0; i < graph.classes; ++i) {
            const std::size_t c = order[i];
            if (!takes_powers && is_power_of_three(graph.sizes[c])) continue;
            if ((graph.neighbours[c] & (rows | only(c))) == 0) rows |= only(c);
        }
    }
    return rows;
}

/// A power of three up to `size`, most often one of the two largest.
Size some_power(Size size, Dice& dice) {
    const Size choice = dice.up_to(7);
    if (choice < 4) return leading_power(size);
    return leading_power(choice < 7 ? size / 3 : dice.of_any_length(size));
}

/// A third of `size`, or a rounder number nearby.
Size near_third(Size size, Dice& dice) {
    const Size third = (size + 1) / 3;
    if (dice.one_in(4)) return third;
    const Size reach = dice.of_any_length(third / 2);
    const Size middle = third - reach + dice.up_to(2 * reach);
    return roundest(middle - std::min(middle, dice.of_any_length(reach)), middle);
}

/// The same on both pans, so that left and right lead to one position.
Cut even_cut(Size size, Dice& dice) {
    const Size choice = dice.up_to(9);
    Size each = 0;
    if (is_power_of_three(size)) {
        each = choice < 6 ? 0 : size / 3;
    } else if (choice < 4) {
        each = near_third(size, dice);
    } else if (choice < 7) {
        each = some_power(size / 2, dice);
    } else if (choice < 8) {
        each = (size - some_power(size, dice)) / 2;
    }
    each = std::min(each, size / 2);
    return {each, each};
}

/// An open core gives up a power of three or two. One that is a power is kept whole, or in thirds.
Cut uneven_cut(const Graph& graph, std::size_t c, Dice& dice) {
    const Size size = graph.sizes[c];
    if (is_power_of_three(size)) {
        const bool is_alone = std::popcount(graph.component_of(c)) <= 2;
        if (is_alone || dice.one_in(2)) return dice.one_in(4) ? Cut{size / 3, size / 3} : Cut{};
        return dice.one_in(2) ? Cut{size, 0} : Cut{0, size};
    }
    const Size choice = dice.up_to(15);
    if (choice < 2) return {};
    if (choice < 3) return dice.one_in(2) ? Cut{size, 0} : Cut{0, size};
    if (choice < 4) return even_cut(size, dice);
    Size peeled = some_power(size, dice);
    if (choice < 10) {
        if (dice.one_in(6) && 2 * peeled <= size) peeled *= 2;
        return dice.one_in(4) ? Cut{size - peeled, peeled} : Cut{peeled, size - peeled};
    }
    const Size second = dice.one_in(3) ? 0 : some_power(size - peeled, dice);
    if (second > size - peeled) return {};
    std::array<Size, 3> parts = {peeled, second, size - peeled - second};
    if (dice.one_in(2)) dice.shuffle(parts, 3);
    return {parts[0], parts[1]};
}

/// Finishes a move whose cores are cut, by putting rows on the pans.
class RowDealer {
public:
    RowDealer(const Graph& graph, Set rows, Count room, Move& move)
        : graph_(graph), rows_(rows), room_(room), move_(move), cases_(graph.cases()) {
        for_each_in(rows, [&](std::size_t r) {
            Degrees& degrees = degrees_[r];
            for_each_in(graph.neighbours[r], [&](std::size_t c) {
                degrees.left += move[c].left;
                degrees.right += move[c].right;
                degrees.off += graph.sizes[c] - move[c].left - move[c].right;
            });
        });
    }

    /// The same rows on both pans, for cores that are cut evenly.
    bool deal_evenly(Dice& dice) {
        PerClass<Lever> levers{};
        for_each_in(rows_, [&](std::size_t r) {
            const Degrees degrees = degrees_[r];
            if (degrees.off > 0 && degrees.left > 0 && dice.one_in(3)) return;
            levers[r] = {Count{degrees.off} - degrees.left, graph_.sizes[r] / 2, {1, 1}};
        });
        return pull(levers, room_ - tipping_cases(graph_, move_)[0], (3 * room_ - cases_) / 2,
                    dice);
    }

    /// Rows whose cores are all off the scale can join the left result, by going left. Those whose
    /// cores are all on it can leave it, by going right. Neither changes the right result.
    bool fill_left(Dice& dice) {
        PerClass<Lever> levers{};
        for_each_in(rows_, [&](std::size_t r) {
            const auto [left, right, off] = degrees_[r];
            if (left == 0 && right == 0) levers[r] = {off, graph_.sizes[r], {1, 0}};
            if (off == 0) levers[r] = {-Count{left}, graph_.sizes[r], {0, 1}};
        });
        return pull(levers, room_ - tipping_cases(graph_, move_)[0], 3 * room_ - cases_, dice);
    }

    /// The mirror image, with the rows that are still off. It fills the right result or the
    /// balance, and the other takes what is left.
    bool fill_another(Dice& dice) {
        const int sign = dice.one_in(2) ? 1 : -1;
        PerClass<Lever> levers{};
        for_each_in(rows_, [&](std::size_t r) {
            const auto [left, right, off] = degrees_[r];
            const Size free = graph_.sizes[r] - move_[r].left - move_[r].right;
            if (left == 0 && right == 0) levers[r] = {sign * Count{off}, free, {0, 1}};
            if (off == 0) {
                levers[r] = {-sign * Count{right}, free, {1, 0}, sign > 0 ? move_[r].right : 0};
            }
        });
        const auto [left, right] = tipping_cases(graph_, move_);
        const Count so_far = sign > 0 ? right : cases_ - left - right;
        return pull(levers, room_ - so_far, 2 * room_ - (cases_ - left), dice);
    }

private:
    /// A row's neighbours, by where they are.
    struct Degrees {
        Size left = 0;
        Size right = 0;
        Size off = 0;
    };

    /// Up to `most` times, `step` more rows may be weighed, and the result then gains `gain` cases.
    struct Lever {
        Count gain = 0;
        Size most = 0;
        Cut step;
        Size held = 0;
    };

    bool pull(const PerClass<Lever>& levers, Count wanted, Count slack, Dice& dice) {
        PerClass<Supply> supplies{};
        for_each_in(rows_, [&](std::size_t r) {
            const Lever& lever = levers[r];
            supplies[r] = {static_cast<Size>(lever.gain < 0 ? -lever.gain : lever.gain), lever.most,
                           lever.held};
            // One that takes cases away counts from its far end.
            if (lever.gain < 0) wanted -= lever.gain * lever.most;
        });
        // A result that stays open needs slack of its own.
        const Count kept = dice.one_in(4) ? slack / (2 + dice.up_to(2)) : 0;
        const auto amounts =
            fill(supplies, wanted - std::clamp<Count>(wanted, 0, kept), slack - kept, dice);
        if (!amounts) return false;
        for_each_in(rows_, [&](std::size_t r) {
            const Lever& lever = levers[r];
            const Size times = lever.gain < 0 ? lever.most - (*amounts)[r] : (*amounts)[r];
            move_[r].left += times * lever.step.left;
            move_[r].right += times * lever.step.right;
        });
        return true;
    }

    const Graph& graph_;
    Set rows_;
    Count room_;
    Move& move_;
    Count cases_;
    PerClass<Degrees> degrees_{};
};

}  // namespace

std::optional<Size> first_small_residue(Size step, Size start, Size modulus, Size most) {
    if (start <= most) return 0;
    return first_multiple_within(step, modulus, modulus - start, modulus - start + most);
}

Size roundest(Size low, Size high) {
    Size unit = 1;
    for (; high > 0 && (low + 2) / 3 <= high / 3; unit *= 3) {
        low = (low + 2) / 3;
        high /= 3;
    }
    return low * unit;
}

std::optional<PerClass<Size>> fill(const PerClass<Supply>& supplies, Count wanted, Count slack,
                                   Dice& dice) {
    PerClass<std::size_t> order{};
    std::size_t count = 0;
    Count in_stock = 0;
    for (std::size_t c = 0; c < most_classes; ++c) {
        if (supplies[c].weight == 0 || supplies[c].most == 0) continue;
        order[count++] = c;
        in_stock += Count{supplies[c].weight} * supplies[c].most;
    }
    if (wanted < 0 || in_stock + slack < wanted) return std::nullopt;

    // Open shapes first, and then the filling from coarse to fine.
    const auto rank = [&](std::size_t c) {
        return std::tuple(!is_power_of_three(supplies[c].weight), supplies[c].weight, c);
    };
    if (dice.one_in(4)) {
        dice.shuffle(order, count);
    } else {
        std::sort(order.begin(), order.begin() + count,
                  [&](auto a, auto b) { return rank(a) > rank(b); });
    }

    const Count waste = dice.one_in(2) ? 0 : slack >> dice.up_to(3);
    PerClass<Size> amounts{};
    for (std::size_t i = 0; i < count; ++i) {
        const auto [weight, most, held] = supplies[order[i]];
        in_stock -= Count{weight} * most;
        const auto at_most = [limit = most](Count rows) {
            return static_cast<Size>(std::clamp<Count>(rows, 0, limit));
        };
        const Size high = at_most(wanted / weight);
        Size amount = high;
        if (i + 1 < count || waste > weight) {
            const Size low = at_most((wanted - in_stock - waste + weight - 1) / weight);
            const Range range{std::min(low, high), high};
            amount = favoured_amount(range, held, dice);
            Size grain = 0;
            for (std::size_t j = i + 1; j < count; ++j) {
                grain = std::gcd(grain, supplies[order[j]].weight);
            }
            if (grain > 0) amount = aligned(amount, range, weight, wanted, grain, waste);
        }
        amounts[order[i]] = amount;
        wanted -= Count{weight} * amount;
    }
    if (wanted > slack) return std::nullopt;
    return amounts;
}

std::optional<Move> propose(const Graph& graph, Set usual_rows, Count room, Size cleared,
                            const Seeds& seeds) {
    Dice dice(seeds.style);
    const bool is_even = cleared == 0 ? !dice.one_in(8) : dice.one_in(4);
    const Set rows = dice.one_in(3) ? other_rows(graph, dice) : usual_rows;
    Move move{};
    for_each_in(graph.all() & ~rows, [&](std::size_t c) {
        Dice own(seeds.cuts[c]);
        move[c] = is_even ? even_cut(graph.sizes[c], own) : uneven_cut(graph, c, own);
    });

    RowDealer dealer(graph, rows, room, move);
    Dice first(seeds.fills[0]);
    Dice second(seeds.fills[1]);
    const bool fits = is_even ? dealer.deal_evenly(first)
                              : dealer.fill_left(first) && dealer.fill_another(second);
    if (!fits || makeweight(graph, move) > cleared) return std::nullopt;
    return move;
}

}  // namespace coinwise::weigh::two_fakes
