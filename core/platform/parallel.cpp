#include "core/platform/parallel.hpp"

#include <omp.h>

#include <atomic>
#include <exception>

namespace teeko {
namespace {

// OpenMP's own setting belongs to one thread, and the server has many.
std::atomic<int> chosen_threads{0};

}  // namespace

int thread_count() { return chosen_threads > 0 ? chosen_threads.load() : omp_get_max_threads(); }
void set_thread_count(int threads) { chosen_threads = threads; }
std::size_t thread_number() { return static_cast<std::size_t>(omp_get_thread_num()); }

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) num_threads(thread_count()) if (count > 1)
  for (std::size_t i = 0; i < count; ++i) {
    if (failed) continue;
    try {
      body(i);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace teeko
