// Symmetries of a plan. Each coin has a column: its side in each weighing. A symmetry permutes the
// weighings and exchanges the pans of some, and so sorts all possible columns into orbits.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/generator.hpp"
#include "weigh/model/effort.hpp"
#include "weigh/solve/find/state.hpp"

namespace coinwise::weigh {

/// Every column is listed, and there are 3^rows.
inline constexpr unsigned most_orbit_rows = 10;

/// The sum over rows of side * 16^row, modulo 2^64. So adding columns adds all their rows at once.
using Column = std::uint64_t;

/// For each row, how many more coins are on the left pan than on the right.
using Leads = std::array<int, most_orbit_rows>;

struct Orbit {
    std::vector<Column> columns;
    Leads leads{};
};

/// The orbits of a random symmetry. With `may_rotate` it may also take left to right to table,
/// which keeps the distances between columns and so suits one fake of known direction.
std::vector<Orbit> random_orbits(unsigned rows, bool may_rotate, Generator& random);

// A plan that gains and loses coins at its end, and counts the clashes among the cases whose fakes
// all have their columns.

class PartialPlan {
public:
    /// A row's tilt must fit four bits.
    static constexpr std::size_t most_fakes = 7;

    /// The state has one group. The effort must outlive this object.
    PartialPlan(const State& state, const FinderRules& rules, unsigned rows, Effort& effort);

    std::size_t coins() const { return coins_; }

    /// Gives the next coins these columns and returns the clashes that this adds. It stops early
    /// once they reach `too_many`.
    std::int64_t add(std::span<const Column> columns, std::int64_t too_many = INT64_MAX);

    /// Keeps only the first so many coins.
    void truncate(std::size_t coins);

    Sides row(unsigned index) const;

private:
    std::int64_t add_cases(std::size_t first, std::size_t end);
    std::int64_t clashes_with_lies(std::size_t one) const;

    State cases_;                    // in order of their last suspect
    std::vector<std::size_t> ends_;  // how many cases the first so many coins complete
    std::vector<Column> pulls_;      // for each mark
    std::size_t coins_ = 0;
    std::uint64_t ones_ = 0;  // 1 in each row

    // Without lies only equal strings clash, and a table counts those. Otherwise it is empty.
    std::vector<std::uint32_t> counts_;
    std::vector<std::uint64_t> strings_;  // of each case, or its place in the table
    Effort& effort_;
};

}  // namespace coinwise::weigh
