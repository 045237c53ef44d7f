// Finds one good weighing by local search: it moves coins between the pans and the table until the
// three results share the cases evenly enough.
#pragma once

#include <cstdint>
#include <vector>

#include "weigh/model/effort.hpp"
#include "weigh/solve/find/placement.hpp"

namespace coinwise::weigh {

/// Holds buffers only, so one serves every node that a thread visits.
class Splitter {
public:
    explicit Splitter(const FinderRules& rules) : rules_(rules) {}

    /// Looks for a weighing after which counting leaves k - 1 more a chance, starting afresh up to
    /// `starts` times. Returns whether it has put one in `sides`.
    bool split(const State& state, unsigned k, unsigned starts, Generator& random, Effort& effort,
               Sides& sides);

private:
    /// Strings of results that the two tilts gain; the balance has the rest.
    struct Tilted {
        std::int64_t left = 0;
        std::int64_t right = 0;
    };

    void prepare(const State& state, unsigned k);
    void start(const State& state, Generator& random);
    void climb(const State& state, Generator& random, Effort& effort, Sides& sides);
    Tilted gain(Placement::Change change) const;
    void apply(Placement::Change change);
    std::int64_t fullest(Tilted load) const;
    std::int64_t unevenness(Tilted load) const;

    const FinderRules& rules_;
    Placement placement_;
    Incidence incidence_;
    Sides pulls_;
    std::vector<std::int8_t> tilts_;
    std::vector<std::int64_t> weights_;  // empty if every case weighs 1
    Tilted load_;
    std::int64_t total_ = 0;
    std::int64_t room_ = 0;
    std::int64_t good_enough_ = 0;
    std::int64_t best_ = 0;
};

/// The same from the sizes of the classes alone, for the top of a tree whose cases are many or too
/// many to list. It tries harder until no result keeps more than `room`. Throws OutOfTime.
Weighing split_classes(const Remaining& remaining, std::uint64_t room, std::uint64_t seed,
                       const Budget& budget = {});

}  // namespace coinwise::weigh
