// The interpreter's lock, its signals and its end.
#pragma once

#include <unistd.h>

#include <functional>

#include "core/support/progress.hpp"

namespace teeko::python {

/// For a call of Python's C API that may take the lock. Before 3.14, a daemon thread that does so
/// while Python exits is ended by unwinding its stack, which aborts in C++. It sleeps instead, as
/// it would in 3.14. Nothing else can come out of a C function.
template <class Call>
auto unless_python_ends(Call call) {
  try {
    return call();
  } catch (...) {
    while (true) pause();
  }
}

/// Lets other threads run Python.
struct Unlocked {
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();
};

/// Takes the lock back, on a thread that is `Unlocked`.
struct Locked {
  Locked();
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked();
};

/// Throws if Ctrl-C has been pressed. The thread must be `Unlocked`.
void check_signals();

/// Runs `job` on another thread, while this one is `Unlocked`. On Ctrl-C the job's next word of
/// progress throws.
void run_interruptibly(const std::function<void(const Progress&)>& job);

}  // namespace teeko::python
