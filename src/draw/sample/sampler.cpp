// The public Sampler: a pool, and a run of numbers of one range that were taken from it at once.
#include <array>
#include "coinwise/draw.hpp"
#include "draw/sample/design.hpp"
#include "draw/sample/pool.hpp"

namespace coinwise::draw {
namespace {

/// Short lists have long batches, and working those out would slow every shuffle.
constexpr auto short_falling_batches = [] {
    std::array<Batch, 128> batches{};
    for (std::uint64_t n = 2; n < batches.size(); ++n) {
        batches[static_cast<std::size_t>(n)] =
            longest_batch(0, n - 1, [n](std::uint64_t i) { return n - i; });
    }
    return batches;
}();

/// The batch of n, n - 1 and so on, down to 2 at the lowest.
Batch falling_batch(std::uint64_t n) {
    if (n < short_falling_batches.size()) return short_falling_batches[static_cast<std::size_t>(n)];
    Batch batch{1, n};
#pragma GCC unroll 8
    for (std::uint64_t larger = 0; batch.length < 9;) {  // ten factors from 128 down pass 2^64
        if (__builtin_mul_overflow(batch.product, n - batch.length, &larger)) break;
        batch = {batch.length + 1, larger};
    }
    return batch;
}

}  // namespace

Weights::Weights(const std::vector<std::uint64_t>& weights) : starts_{0} {
    for (const std::uint64_t weight : weights) {
        if (starts_.back() + weight < weight) {
            throw LimitError("the weights add up to 2^64 or more; scale them down");
        }
        starts_.push_back(starts_.back() + weight);
    }
    if (starts_.back() == 0) throw Error("no weight is above 0; give at least one that is");

    // With several marks for each entry, most tickets belong to the owner of the mark before them.
    const std::uint64_t last = starts_.back() - 1;
    while (last >> shift_ > 4096 + 2 * std::uint64_t{weights.size()}) ++shift_;
    std::size_t owner = 0;
    for (std::uint64_t mark = 0; mark <= last >> shift_; ++mark) {
        while (starts_[owner + 1] <= mark << shift_) ++owner;
        guide_.push_back(owner);
    }
}

struct Sampler::State {
    explicit State(Source owned) : source(std::move(owned)), pool(source) {}

    Source source;
    Pool pool;
    Batch full;  // a whole run of the present range; empty until one is needed
    std::array<std::uint64_t, 128> numbers{};  // a part of a shuffle
};

Sampler::Sampler(Source source) : state_(std::make_unique<State>(std::move(source))) {}
Sampler::Sampler(Sampler&& other) noexcept = default;
Sampler& Sampler::operator=(Sampler&& other) noexcept = default;
Sampler::~Sampler() = default;

// A range is first taken singly, so that callers who keep changing it pay for no run.
std::uint64_t Sampler::start_run(std::uint64_t n) {
    if (n == 0) throw Error("no number lies below 0; give a range of 1 or more");
    Batch& full = state_->full;
    if (n != range_ || n == 1) {
        end_run();
        range_ = n;
        full = {};
        return state_->pool.take(n);
    }
    if (full.length == 0) full = longest_batch(0, 64, [n](std::uint64_t /*i*/) { return n; });
    run_ = {Digits(state_->pool.take(full.product), full.product).fraction(), full.length};
    return run_.next(n);
}

// The numbers that nobody saw go back.
void Sampler::end_run() {
    while (run_.left != 0) state_->pool.give_back(run_.next(range_), range_);
}

std::vector<std::uint64_t> Sampler::choose(std::uint64_t k, std::uint64_t n) {
    if (k > 0) validate({.entries = n, .picks = k});
    std::vector<std::uint64_t> chosen(static_cast<std::size_t>(k));
    choose(chosen, n);
    return chosen;
}

void Sampler::choose(std::span<std::uint64_t> chosen, std::uint64_t n) {
    if (chosen.size() > n) validate({.entries = n, .picks = chosen.size()});
    end_run();
    pool_subset(state_->pool, n, chosen);
}

std::size_t Sampler::pick(const Weights& weights) {
    const std::vector<std::uint64_t>& starts = weights.starts_;
    const std::uint64_t ticket = below(starts.back());
    std::size_t owner = weights.guide_[static_cast<std::size_t>(ticket >> weights.shift_)];
    owner += static_cast<std::size_t>(starts[owner + 1] <= ticket);  // the usual step, unbranched
    while (starts[owner + 1] <= ticket) ++owner;
    state_->pool.give_back(ticket - starts[owner], starts[owner + 1] - starts[owner]);
    return owner;
}

// The swaps of a long list miss the cache, and overlap only in a loop of their own.
std::span<const std::uint64_t> Sampler::below_falling(std::uint64_t n) {
    end_run();
    constexpr std::size_t longest = 19;  // 21! is past 2^64
    Pool& pool = state_->pool;
    std::uint64_t* const first = state_->numbers.data();
    std::uint64_t* next = first;
    while (n > 1 && next + longest <= first + state_->numbers.size()) {
        const Batch batch = falling_batch(n);
        Digits digits(pool.take(batch.product), batch.product);
#pragma GCC unroll 19
        for (std::size_t i = 0; i < longest; ++i) {
            if (i == batch.length) break;
            next[i] = digits.next(n - i);
        }
        next += batch.length;
        n -= batch.length;
    }
    return {first, next};
}

std::uint64_t Sampler::used() const {
    return state_->source.used();
}

}  // namespace coinwise::draw
