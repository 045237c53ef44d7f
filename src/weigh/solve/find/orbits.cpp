#include "weigh/solve/find/orbits.hpp"

#include <algorithm>
#include <utility>

namespace coinwise::weigh {
namespace {

/// Columns are numbered in base 3, with the digit side + 1 for each row.
using Images = std::vector<std::uint32_t>;

/// Where a symmetry sends one row, and each digit in it.
struct RowMove {
    unsigned to = 0;
    std::array<std::uint32_t, 3> digits = {0, 1, 2};
};

/// Cycles of rows whose lengths divide one number, so that the orbits stay short. Any symmetry is
/// like one that changes digits only where a cycle closes.
std::vector<RowMove> random_moves(unsigned rows, bool may_rotate, Generator& random) {
    std::vector<RowMove> moves;
    const unsigned period = 1 + random.below(rows);
    const bool rotates = may_rotate && random.below(2) == 0;
    const std::uint32_t twisted_in_four = random.below(5);
    while (moves.size() < rows) {
        const auto first = static_cast<unsigned>(moves.size());
        unsigned length = random.below(4) == 0 ? 1 + random.below(period) : period;
        while (length > 1 && (period % length != 0 || first + length > rows)) --length;
        for (unsigned i = 1; i <= length; ++i) moves.push_back({first + i % length});
        if (random.below(4) >= twisted_in_four) continue;
        moves.back().digits = rotates ? std::array{1U, 2U, 0U} : std::array{2U, 1U, 0U};
    }
    return moves;
}

Images images_under(const std::vector<RowMove>& moves) {
    Images images = {0};
    for (const RowMove& move : moves) {
        std::uint32_t place = 1;
        for (unsigned row = 0; row < move.to; ++row) place *= 3;
        Images longer;
        longer.reserve(3 * images.size());
        for (const std::uint32_t digit : move.digits) {
            for (const std::uint32_t image : images) longer.push_back(image + digit * place);
        }
        images = std::move(longer);
    }
    return images;
}

void add_column(Orbit& orbit, std::uint32_t number, unsigned rows) {
    Column column = 0;
    for (unsigned row = 0; row < rows; ++row, number /= 3) {
        const int side = static_cast<int>(number % 3) - 1;
        column += static_cast<Column>(side) << (4 * row);
        orbit.leads[row] += side;
    }
    orbit.columns.push_back(column);
}

constexpr std::uint64_t one_in_each_four = 0x1111111111111111U;

/// The number that has these digits in base 3, given four bits for each.
std::uint64_t in_base_three(std::uint64_t digits) {
    digits = (digits & 0x0F0F0F0F0F0F0F0FU) + 3 * (digits >> 4U & 0x0F0F0F0F0F0F0F0FU);
    digits = (digits & 0x00FF00FF00FF00FFU) + 9 * (digits >> 8U & 0x00FF00FF00FF00FFU);
    digits = (digits & 0x0000FFFF0000FFFFU) + 81 * (digits >> 16U & 0x0000FFFF0000FFFFU);
    return (digits & 0xFFFFFFFFU) + 6561 * (digits >> 32U);
}

int differing_rows(std::uint64_t a, std::uint64_t b) {
    const std::uint64_t differ = ((a ^ b) | (a ^ b) >> 1U) & one_in_each_four;
    return static_cast<int>(differ * one_in_each_four >> 60U);
}

}  // namespace

std::vector<Orbit> random_orbits(unsigned rows, bool may_rotate, Generator& random) {
    const Images images = images_under(random_moves(rows, may_rotate, random));
    const auto count = static_cast<std::uint32_t>(images.size());
    const bool with_mirror = random.below(4) == 0;  // exchanging all the pans is a symmetry too
    std::vector<Orbit> orbits;
    std::vector<bool> seen(count);
    std::vector<std::uint32_t> pending;
    for (std::uint32_t first = 0; first < count; ++first) {
        if (seen[first]) continue;
        Orbit& orbit = orbits.emplace_back();
        for (pending = {first}; !pending.empty();) {
            const std::uint32_t number = pending.back();
            pending.pop_back();
            if (seen[number]) continue;
            seen[number] = true;
            add_column(orbit, number, rows);
            pending.push_back(images[number]);
            if (with_mirror) pending.push_back(count - 1 - number);
        }
    }
    return orbits;
}

PartialPlan::PartialPlan(const State& state, const FinderRules& rules, unsigned rows,
                         Effort& effort)
    : cases_{.width = state.width},
      pulls_(state.filler() + 1),
      ones_(one_in_each_four >> (64 - 4 * rows)),
      strings_(state.size()),
      effort_(effort) {
    std::vector<std::vector<std::size_t>> completed(state.suspects.size() + 1);
    for (std::size_t one = 0; one < state.size(); ++one) {
        std::uint32_t coins = 0;
        for (const std::uint32_t mark : state.marks_of(one)) {
            if (mark != state.filler()) coins = std::max(coins, mark / 2 + 1);
        }
        completed[coins].push_back(one);
    }
    for (const auto& cases : completed) {
        for (const std::size_t one : cases) {
            const auto marks = state.marks_of(one);
            cases_.marks.insert(cases_.marks.end(), marks.begin(), marks.end());
            cases_.tags.push_back(state.tags[one]);
        }
        ends_.push_back(cases_.size());
    }
    if (rules.lies == 0) counts_.resize(static_cast<std::size_t>(power_of_three(rows)));
    add_cases(0, ends_[0]);
}

// Most of a search's time goes here. The members are copied, or each store would reload them.
std::int64_t PartialPlan::add_cases(std::size_t first, std::size_t end) {
    const std::uint64_t ones = ones_;
    const std::size_t width = cases_.width;
    const Column* const pulls = pulls_.data();
    const std::uint32_t* marks = cases_.marks.data() + first * width;
    std::uint32_t* const counts = counts_.empty() ? nullptr : counts_.data();
    std::uint64_t* const strings = strings_.data();
    std::int64_t clashes = 0;
    for (std::size_t one = first; one < end; ++one) {
        std::uint64_t tilts = 7 * ones;
        for (std::size_t i = 0; i < width; ++i) tilts += pulls[*marks++];
        // In each row 2 for left, 1 for a balance and 0 for right.
        const std::uint64_t results = (tilts >> 3U & ones) + ((tilts + ones) >> 3U & ones);
        strings[one] = counts != nullptr ? in_base_three(results) : results;
        clashes += counts != nullptr ? counts[strings[one]]++ : clashes_with_lies(one);
    }
    return clashes;
}

inline std::int64_t PartialPlan::clashes_with_lies(std::size_t one) const {
    const State::Tag tag = cases_.tags[one];
    const int apart = 2 * tag.lies + 1;
    std::int64_t clashes = 0;
    for (std::size_t other = 0; other < one; ++other) {
        const int missing = std::max(0, apart - differing_rows(strings_[one], strings_[other]));
        clashes += cases_.tags[other].answer == tag.answer ? 0 : missing;
    }
    return clashes;
}

std::int64_t PartialPlan::add(std::span<const Column> columns, std::int64_t too_many) {
    const std::size_t before = ends_[coins_];
    std::int64_t clashes = 0;
    for (std::size_t i = 0; i < columns.size() && clashes < too_many; ++i, ++coins_) {
        pulls_[2 * coins_] = columns[i];
        pulls_[2 * coins_ + 1] = 0 - columns[i];
        clashes += add_cases(ends_[coins_], ends_[coins_ + 1]);
    }
    const std::uint64_t each = counts_.empty() ? 1 + ends_[coins_] / 4 : 1;
    effort_.spend(2 + (ends_[coins_] - before) * each);
    return clashes;
}

void PartialPlan::truncate(std::size_t coins) {
    if (!counts_.empty()) {
        for (std::size_t one = ends_[coins]; one < ends_[coins_]; ++one) {
            --counts_[static_cast<std::size_t>(strings_[one])];
        }
    }
    coins_ = coins;
}

Sides PartialPlan::row(unsigned index) const {
    Sides sides;
    for (std::size_t coin = 0; coin < coins_; ++coin) {
        const auto digit = static_cast<int>((pulls_[2 * coin] + ones_) >> (4 * index) & 3U);
        sides.push_back(static_cast<std::int8_t>(digit - 1));
    }
    return sides;
}

}  // namespace coinwise::weigh
