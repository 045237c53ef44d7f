// Finds one even weighing for all the groups of a state at once. It moves suspects for as long as
// fewer pairs of cases then share a result.
#pragma once

#include <cstdint>
#include <vector>

#include "weigh/model/effort.hpp"
#include "weigh/solve/find/placement.hpp"

namespace coinwise::weigh {

/// Holds buffers only, so one serves every node. Its sides are the coins taken from each suspect.
class Picker {
public:
    explicit Picker(const Puzzle& puzzle);

    /// For one pan: the best of so many `starts`, in an unsettled state. Returns the most cases
    /// that honestly give one result, if none has a lie left.
    std::uint64_t pick(const State& state, unsigned starts, Generator& random, Effort& effort,
                       Sides& sides);

    /// For a balance: a random weighing, and what so many `steps` make of it.
    Sides pick_pans(const State& state, const FinderRules& rules, std::uint64_t steps,
                    Generator& random, Effort& effort);

private:
    void prepare(const State& state);
    void empty_pans(const State& state);
    void descend(const State& state, Generator& random, Effort& effort);
    void shift(const State& state, std::uint32_t suspect, int by);
    std::int64_t& load_at(const State& state, std::size_t one);

    int most_taken_;  // from one suspect
    int reach_;       // the largest reading, either way
    std::uint64_t capacity_;
    Incidence incidence_;
    Sides taken_;
    std::vector<int> tilts_;
    std::vector<std::int64_t> weights_;  // of the cases
    std::vector<std::int64_t> loads_;    // by group and result
    std::int64_t crowding_ = 0;          // the sum of their squares, less a constant
};

/// Adds even weighings until every case is settled. On a balance each gets so many `steps`. On one
/// pan it throws LimitError if they, or the ways to lie, grow too many.
std::vector<Weighing> even_plan(const Puzzle& puzzle, State state, std::uint64_t steps,
                                std::uint64_t seed, Effort& effort);

}  // namespace coinwise::weigh
