#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/support/fork_guard.hpp"

namespace teeko {

/// A value that the first thread to want it makes. If that throws, the next one tries again, which
/// std::call_once does not manage on every platform.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make make) {
    if (!ready_.load(std::memory_order_acquire)) {
      const ForkGuard guard;
      const std::lock_guard lock(mutex_);
      if (!value_) value_.emplace(make());
      ready_.store(true, std::memory_order_release);
    }
    return *value_;
  }

  bool ready() const { return ready_.load(std::memory_order_acquire); }

  /// For a caller who knows that it is made.
  const T& made() const { return *value_; }

 private:
  std::atomic<bool> ready_{false};
  std::optional<T> value_;
  std::mutex mutex_;
};

}  // namespace teeko
