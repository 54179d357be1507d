#pragma once

#include <future>
#include <map>
#include <mutex>
#include <string>

#include "core/support/recent_cache.hpp"

namespace teeko {

/// A RecentCache that is safe across threads. A value is made once however many ask for it, and
/// only they wait.
template <class Value>
class SharedCache {
 public:
  using Shared = std::shared_ptr<const Value>;

  explicit SharedCache(std::size_t most_weight) : made_(most_weight) {}

  /// `make()` returns a Shared. If it throws, all who wait get the error, and the next tries again.
  template <class Make>
  Shared get(const std::string& key, std::size_t weight, Make make) {
    std::unique_lock lock(mutex_);
    if (Shared value = made_.find(key)) return value;
    if (const auto found = in_the_making_.find(key); found != in_the_making_.end()) {
      const auto value = found->second;
      lock.unlock();
      return value.get();
    }
    std::promise<Shared> promise;
    in_the_making_.emplace(key, promise.get_future().share());
    lock.unlock();
    Shared value;
    try {
      value = make();
    } catch (...) {
      promise.set_exception(std::current_exception());
      lock.lock();
      in_the_making_.erase(key);
      throw;
    }
    promise.set_value(value);
    lock.lock();
    in_the_making_.erase(key);
    made_.add(key, value, weight);
    return value;
  }

  /// Null unless the value is here and made.
  Shared peek(const std::string& key) {
    const std::lock_guard lock(mutex_);
    return made_.find(key);
  }

 private:
  std::mutex mutex_;
  RecentCache<std::string, Value> made_;
  std::map<std::string, std::shared_future<Shared>> in_the_making_;
};

}  // namespace teeko
