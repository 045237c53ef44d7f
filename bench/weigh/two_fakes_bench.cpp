// Two fakes by certificate. Its peer is the search that lists the cases, in solver_bench.cpp.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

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
            if (!found || !check_certificate(*found).serves(coins)) {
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

BENCHMARK(certified)
    ->Arg(344)
    ->Arg(1'786)
    ->Arg(1'000'000'000)
    ->Arg(1'000'000'000'000'000'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(certified_below_each_limit)->Arg(10)->Arg(0)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coinwise::weigh
