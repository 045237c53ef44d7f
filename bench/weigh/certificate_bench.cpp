// Several fakes and lies at any size. The peer for two fakes is the search that lists the cases, in
// solver_bench.cpp.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>

#include "weigh/check/certificate.hpp"
#include "weigh/solve/two_fakes/search.hpp"

namespace coinwise::weigh {
namespace {

/// The most coins that counting allows for so many weighings.
std::uint64_t largest_count(unsigned weighings) {
    std::uint64_t coins = 2;
    for (std::uint64_t step = std::uint64_t{1} << 59U; step > 0; step /= 2) {
        if (two_fakes::counting_bound(coins + step) <= weighings) coins += step;
    }
    return coins;
}

/// Finds and checks a certificate for each count, and gives the longest time of each half.
void certify_all(benchmark::State& state, const std::vector<std::uint64_t>& counts) {
    using Clock = std::chrono::steady_clock;
    const auto keep_most = [&](const char* name, double value) {
        state.counters[name] = std::max<double>(state.counters[name], value);
    };
    const auto ms_since = [](Clock::time_point start) {
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    while (state.KeepRunning()) {
        for (const std::uint64_t coins : counts) {
            const auto start = Clock::now();
            const auto found =
                two_fakes::search(coins, two_fakes::counting_bound(coins), 20'000, {});
            keep_most("slowest_search_ms", ms_since(start));
            const auto searched = Clock::now();
            if (!found || !check_certificate({.coins = coins, .fakes = 2}, *found).serves(coins)) {
                state.SkipWithError("not certified");
                return;
            }
            keep_most("slowest_check_ms", ms_since(searched));
            keep_most("most_positions", static_cast<double>(found->positions.size()));
        }
    }
    state.counters["counts"] = static_cast<double>(counts.size());
}

void certified(benchmark::State& state) {
    certify_all(state, {static_cast<std::uint64_t>(state.range(0))});
}

void certified_below_each_limit(benchmark::State& state) {
    std::vector<std::uint64_t> counts;
    for (unsigned weighings = 19; weighings <= 74; ++weighings) {
        counts.push_back(largest_count(weighings) - state.range(0));
    }
    certify_all(state, counts);
}

/// Solves the puzzle for counts spread evenly on a log scale, from 10^4 to 10^18.
void at_any_size(benchmark::State& state, Puzzle puzzle) {
    constexpr int counts = 50;
    auto& figures = state.counters;
    while (state.KeepRunning()) {
        for (int i = 0; i < counts; ++i) {
            puzzle.coins = static_cast<std::uint64_t>(std::pow(10.0, 4 + 14 * (i + 0.5) / counts));
            const std::clock_t start = std::clock();
            const Solution solution = solve(puzzle, {.jobs = 1});
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            if (!solution.weighings || !solution.bound_checked) {
                state.SkipWithError("not solved");
                return;
            }
            const auto above = static_cast<double>(*solution.weighings - solution.lower_bound);
            figures["optimal_percent"] += above == 0 ? 100.0 / counts : 0;
            figures["most_above"] = std::max<double>(figures["most_above"], above);
            figures["slowest_s"] = std::max<double>(figures["slowest_s"], seconds);
        }
    }
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Unit(benchmark::kSecond);
}

Puzzle tested(std::uint64_t fakes, unsigned lies = 0) {
    return {.fakes = fakes, .lies = lies, .scale = Scale::yes_no};
}

Puzzle either_way_up(std::uint64_t fakes, unsigned lies = 0) {
    return {.fakes = fakes, .direction = Direction::unknown, .lies = lies};
}

BENCHMARK_CAPTURE(at_any_size, fakes_3, Puzzle{.fakes = 3})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, fakes_4, Puzzle{.fakes = 4})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, fakes_5, Puzzle{.fakes = 5})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, fakes_6, Puzzle{.fakes = 6})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, unknown_2, either_way_up(2))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_2, tested(2))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_3, tested(3))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_10, tested(10))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_lies_1, tested(1, 1))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_lies_3, tested(1, 3))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, tests_lies_6, tested(1, 6))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, lies_1, Puzzle{.lies = 1})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, lies_2, Puzzle{.lies = 2})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, lies_4, Puzzle{.lies = 4})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, lies_8, Puzzle{.lies = 8})->Apply(once);
BENCHMARK_CAPTURE(at_any_size, unknown_lies_1, either_way_up(1, 1))->Apply(once);
BENCHMARK_CAPTURE(at_any_size, unknown_lies_2, either_way_up(1, 2))->Apply(once);
BENCHMARK(certified)
    ->Arg(344)
    ->Arg(1'786)
    ->Arg(1'000'000'000)
    ->Arg(1'000'000'000'000'000'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(certified_below_each_limit)->Arg(10)->Arg(0)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinwise::weigh
