// The library's only use of threads.
#pragma once

#include <cstddef>
#include <functional>

namespace coinwise {

/// How many threads `jobs` asks for: 0 means one for each core that this process may use.
unsigned thread_count(unsigned jobs);

/// Calls task(0) to task(count - 1), started in that order, on thread_count(jobs) threads,
/// or as many as the system grants. A call from within a task starts no more.
/// If tasks throw, later ones are skipped and the lowest-numbered exception is thrown again.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& task);

}  // namespace coinwise
