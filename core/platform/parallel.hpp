// The project's one OpenMP loop.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace teeko {

inline constexpr int kMostThreads = 1024;

/// The cores' worth of time that this process is allowed, rounded up, or else `kMostThreads`.
int cpu_quota();

/// Under OMP_PROC_BIND or OMP_PLACES, OpenMP binds even the first thread to one place, and any
/// program that it starts would inherit that. These are the cores of all the places, which OpenMP
/// takes from the mask that the process began with. Empty if threads are not bound.
std::vector<int> cores_of_all_places();

/// The threads that `parallel_for` uses: every core, or fewer under a CPU quota or OMP_NUM_THREADS,
/// until `set_thread_count` says otherwise.
int thread_count();
void set_thread_count(int threads);

/// Which of those threads this is, for picking its own scratch space.
std::size_t thread_number();

/// For teeko inside another program. An OpenMP team belongs to the thread that made it, and a child
/// of `fork` waits for ever for a team that its parent had, whichever library made it. So from now
/// on the loops neither use nor leave a team on the program's threads, and start one of their own.
void run_as_a_guest();

/// Starts `job` on a new thread, on which all its loops share one team.
std::future<void> on_own_thread(std::function<void()> job);

/// Calls `body(0)` to `body(count - 1)` in no set order. If calls throw, the rest are skipped and
/// one of the exceptions is thrown again here.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same for a short `body`: a thread takes `per_task` numbers in a row.
template <class Body>
void parallel_for_each(std::size_t count, std::size_t per_task, Body body) {
  parallel_for((count + per_task - 1) / per_task, [&](std::size_t task) {
    for (std::size_t i = task * per_task; i < std::min(count, (task + 1) * per_task); ++i) body(i);
  });
}

}  // namespace teeko
