#include <atomic>
#include <future>

#include "tools/front/python/native.hpp"

namespace teeko::python {

void check_signals() {
  const py::gil_scoped_acquire lock;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

void run_interruptibly(const std::function<void(const Progress&)>& job) {
  const py::gil_scoped_release unlocked;
  std::atomic<bool> stopped{false};
  Progress progress;
  progress.status = [&](std::string_view) {
    if (stopped) throw std::runtime_error("interrupted");
  };
  std::future<void> done = std::async(std::launch::async, job, progress);
  try {
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
      check_signals();
  } catch (const py::error_already_set&) {
    stopped = true;
    done.wait();
    throw;
  }
  done.get();
}

}  // namespace teeko::python
