// Each benchmark times the library and a peer in turn, checks that they agree, and reports the
// ratio. The time column is the library's.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <numeric>

#include "base/generator.hpp"
#include "game/table.hpp"
#include "game/valley.hpp"
#include "game/window.hpp"

namespace coinwise::game::bench {
namespace {

constexpr std::array shapes = {"random", "monotone", "mountain", "valley"};

/// In the shape that the benchmark's argument names.
Numbers coins_for(benchmark::State& state, int count) {
    const auto shape = static_cast<std::size_t>(state.range(0));
    state.SetLabel(shapes[shape]);
    Generator generator(1);
    Numbers coins(count);
    for (int i = 0; i < count; ++i) {
        const auto noise = static_cast<int>(generator.below(1U << 20U));
        coins[i] = std::array{noise, i, std::min(2 * i, 2 * (count - i) - 1),
                              8 * magnitude(2 * i - count) + noise % 16}[shape];
    }
    return coins;
}

/// The least processor time of some runs of `work`.
template <class Work>
double seconds_of(int runs, Work work) {
    double least = 1e9;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(work());
        least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

std::vector<std::int64_t> all_openings(const Numbers& ring) {
    return ring_margins<std::int32_t>(written_twice<std::int32_t>(ring));
}

/// `table` tells whether it found what `ours` did.
template <class Ours, class Table>
void compare_with_table(benchmark::State& state, Ours ours, Table table) {
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of(20, ours);
        state.SetIterationTime(seconds);
        bool agree = true;
        state.counters["portable_table/ours"] =
            seconds_of(1, [&] { return agree &= table(Vectors::portable); }) / seconds;
        state.counters["widest_table/ours"] =
            seconds_of(1, [&] { return agree &= table(Vectors::widest); }) / seconds;
        if (!agree) state.SkipWithError("the table has another answer");
    }
}

void row_of_ten_million(benchmark::State& state) {
    const Numbers row = coins_for(state, 10'000'000);
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of(7, [&] { return fuse(std::span(row)).margin(); });
        state.SetIterationTime(seconds);
        state.counters["ours/sum"] =
            seconds /
            seconds_of(7, [&] { return std::accumulate(row.begin(), row.end(), std::int64_t{0}); });
    }
}

void row_against_table(benchmark::State& state) {
    const Numbers row = coins_for(state, 100'000);
    const auto ours = [&] { return fuse(std::span(row)).margin(); };
    compare_with_table(state, ours, [&, margin = ours()](Vectors vectors) {
        return table_margin(row, vectors) == margin;
    });
}

void ring_against_table(benchmark::State& state) {
    const Numbers ring = coins_for(state, 100'000);
    const auto ours = [&] { return all_openings(ring); };
    compare_with_table(state, ours, [&, margins = ours()](Vectors vectors) {
        return std::equal(margins.begin(), margins.end(),
                          table_ring_margins(ring, vectors).begin());
    });
}

void ring_of_a_million(benchmark::State& state) {
    const Numbers large = coins_for(state, 1'000'000);
    const Numbers small = coins_for(state, 100'000);
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of(3, [&] { return all_openings(large); });
        state.SetIterationTime(seconds);
        state.counters["ours/tenth"] = seconds / seconds_of(3, [&] { return all_openings(small); });
    }
}

void on_each_shape(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, shapes.size() - 1)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(row_of_ten_million)->Apply(on_each_shape);
BENCHMARK(row_against_table)->Apply(on_each_shape);
BENCHMARK(ring_against_table)->Apply(on_each_shape);
BENCHMARK(ring_of_a_million)->Apply(on_each_shape);

}  // namespace
}  // namespace coinwise::game::bench
