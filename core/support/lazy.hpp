// Values that are made when first wanted. teeko also runs inside other programs, which may fork or
// exit while one of their threads is in it. So these hold no lock that a child could inherit, and
// those of the whole process are never destroyed.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>
#include <type_traits>

#include "core/support/fork_guard.hpp"

namespace teeko {

/// The first thread to want the value makes it, and the others wait. If that throws, or if a fork
/// leaves that thread behind, the next one tries again.
template <class T>
class Lasting {
 public:
  template <class Make>
  const T& get(Make make) {
    while (!ready()) {
      if (!take_turn()) continue;
      const Turn turn{maker_};
      if (!ready()) value_.store(new T(make()), std::memory_order_release);
    }
    return made();
  }

  bool ready() const { return value_.load(std::memory_order_acquire) != nullptr; }

  /// For a caller who knows that it is made.
  const T& made() const { return *value_.load(std::memory_order_relaxed); }

 private:
  struct Turn {
    std::atomic<int>& maker;
    ~Turn() { maker = 0; }
  };

  bool take_turn() {
    const int own = ForkGuard::generation();
    if (maker_.exchange(own) != own) return true;
    std::this_thread::sleep_for(std::chrono::microseconds(50));
    return false;
  }

  std::atomic<const T*> value_{nullptr};
  std::atomic<int> maker_{0};  ///< the generation of the process in which it is being made
};

/// The same for a member, which goes with its owner.
template <class T>
struct Lazy : Lasting<T> {
  ~Lazy() {
    if (this->ready()) delete &this->made();
  }
};

/// In the place of a local static. `make` must be a lambda, whose type tells the places apart.
template <class Make>
const auto& lasting(Make make) {
  static constinit Lasting<std::invoke_result_t<Make>> value;
  return value.get(make);
}

}  // namespace teeko
