#include "tools/front/python/interpreter.hpp"

#include <atomic>

#include "core/platform/parallel.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

thread_local PyThreadState* unlocked_state = nullptr;

void unlock_python() { unlocked_state = PyEval_SaveThread(); }
void lock_python() {
  unless_python_ends([] { PyEval_RestoreThread(unlocked_state); });
}

}  // namespace

Unlocked::Unlocked() { unlock_python(); }
Unlocked::~Unlocked() { lock_python(); }
Locked::Locked() { lock_python(); }
Locked::~Locked() { unlock_python(); }

void check_signals() {
  const Locked lock;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

void run_interruptibly(const std::function<void(const Progress&)>& job) {
  const Unlocked unlocked;
  std::atomic<bool> stopped{false};
  Progress progress;
  progress.status = [&](std::string_view) {
    if (stopped) throw std::runtime_error("interrupted");
  };
  std::future<void> done = on_own_thread([&] { job(progress); });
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
