#include "core/platform/parallel.hpp"

#include <pthread.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include <algorithm>
#include <atomic>
#include <exception>

#include "core/platform/system.hpp"
#include "core/support/fork_guard.hpp"

namespace teeko {
namespace {

#ifndef _OPENMP  // a browser has one thread
int omp_get_max_threads() { return 1; }
int omp_get_num_procs() { return 1; }
int omp_get_thread_num() { return 0; }
int omp_get_level() { return 0; }
#endif

// OpenMP's own setting belongs to one thread, and the server has many.
std::atomic<int> chosen_threads{0};

// Found once, since scratch space is sized by it. A local static would hold a lock while files are
// read, and a `fork` just then would leave it held in the child.
std::atomic<int> usual_threads{0};

std::atomic<bool> is_guest{false};
thread_local bool is_own_thread = false;

[[maybe_unused]] const int fork_handlers =
    pthread_atfork(ForkGuard::before_fork, ForkGuard::after_fork, ForkGuard::in_child);

}  // namespace

int cpu_quota() {
  constexpr std::uint64_t kMost = kMostThreads;
  return static_cast<int>(std::min(os::allowed_cores().value_or(kMost), kMost));
}

std::vector<int> cores_of_all_places() {
  std::vector<int> cores;
#ifdef _OPENMP
  if (omp_get_proc_bind() == omp_proc_bind_false) return cores;
  for (int place = 0; place < omp_get_num_places(); ++place) {
    const std::size_t known = cores.size();
    cores.resize(known + omp_get_place_num_procs(place));
    omp_get_place_proc_ids(place, cores.data() + known);
  }
#endif
  return cores;
}

int thread_count() {
  if (chosen_threads > 0) return chosen_threads;
  if (usual_threads == 0) {
    // OMP_NUM_THREADS may be anything, and the runtime crashes on a team that it cannot make.
    const int found =
        std::clamp(omp_get_max_threads(), 1, std::min(omp_get_num_procs(), cpu_quota()));
    int unknown = 0;
    usual_threads.compare_exchange_strong(unknown, found);
  }
  return usual_threads;
}

void set_thread_count(int threads) { chosen_threads = threads; }
std::size_t thread_number() { return static_cast<std::size_t>(omp_get_thread_num()); }

void run_as_a_guest() { is_guest = true; }

std::future<void> on_own_thread(std::function<void()> job) {
  return std::async(std::launch::async, [run = std::move(job)] {
    is_own_thread = true;
    run();
  });
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  const auto run = [&] {
#pragma omp parallel for schedule(dynamic) num_threads(thread_count()) if (count > 1)
    for (std::size_t i = 0; i < count; ++i) {
      if (failed) continue;
      try {
        body(i);
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    }
  };
  const bool would_make_a_team = count > 1 && thread_count() > 1 && omp_get_level() == 0;
  is_guest && !is_own_thread && would_make_a_team ? on_own_thread(run).get() : run();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace teeko
