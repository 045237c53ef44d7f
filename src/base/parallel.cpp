#include "base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace coinwise {
namespace {

thread_local bool is_sharing_work = false;

unsigned usable_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

unsigned thread_count(unsigned jobs) {
    return jobs > 0 ? jobs : usable_cores();
}

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& task) {
    const std::size_t threads = std::min<std::size_t>(thread_count(jobs), count);
    if (threads <= 1 || is_sharing_work) {
        for (std::size_t index = 0; index < count; ++index) task(index);
        return;
    }
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        is_sharing_work = true;
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
        is_sharing_work = false;
    };
    std::vector<std::thread> helpers;
    try {
        while (helpers.size() + 1 < threads) helpers.emplace_back(work);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
        // Those that did start take the rest, and the result is the same.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace coinwise
