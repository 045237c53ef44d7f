// Each time includes checking the whole strategy. The naive solver is the tests' oracle.
#include <benchmark/benchmark.h>

#include "coinwise/weigh.hpp"
#include "weigh/naive.hpp"

namespace coinwise::weigh {
namespace {

void ours(benchmark::State& state, const Puzzle& puzzle) {
    while (state.KeepRunning()) {
        const Solution solution = solve(puzzle, {.jobs = 1, .replay = true});
        if (solution.status != Status::optimal || !solution.replayed) {
            state.SkipWithError("not proved");
        }
        state.counters["weighings"] = static_cast<double>(solution.lower_bound);
    }
}

void naively(benchmark::State& state, const Puzzle& puzzle) {
    while (state.KeepRunning()) {
        naive::Solver oracle(puzzle);
        state.counters["weighings"] = oracle.fewest({oracle.start()});
    }
}

Puzzle either_way(Coin coins) {
    return {.coins = coins, .direction = Direction::unknown};
}

Puzzle two_fakes(Coin coins) {
    return {.coins = coins, .fakes = 2};
}

BENCHMARK_CAPTURE(naively, unknown_8, either_way(8))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ours, unknown_8, either_way(8))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ours, unknown_1092, either_way(1'092))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(naively, two_fakes_7, two_fakes(7))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ours, two_fakes_7, two_fakes(7))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ours, two_fakes_344, two_fakes(344))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ours, two_fakes_1786, two_fakes(1'786))->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinwise::weigh
