#pragma once

#include <atomic>
#include <chrono>
#include <thread>

namespace teeko {

/// While one of these lives, `fork` in any other thread waits. A child has only the thread that
/// forked, so it would wait for ever for a lock that another was holding. A guard must be brief,
/// since Python stands still while it forks. Guards may nest.
class ForkGuard {
 public:
  ForkGuard() {
    int seen = guards.load();
    while (seen == kForking || !guards.compare_exchange_weak(seen, seen + 1)) {
      std::this_thread::yield();
      seen = guards.load();
    }
  }
  ForkGuard(const ForkGuard&) = delete;
  ForkGuard& operator=(const ForkGuard&) = delete;
  ~ForkGuard() { --guards; }

  static void before_fork() {
    for (int none = 0; !guards.compare_exchange_strong(none, kForking); none = 0)
      std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  static void after_fork() { guards = 0; }
  static void in_child() {
    ++forks;
    after_fork();
  }

  /// 1, and one more in each child.
  static int generation() { return forks + 1; }

 private:
  static constexpr int kForking = -1;
  static inline std::atomic<int> guards{0};
  static inline std::atomic<int> forks{0};
};

}  // namespace teeko
