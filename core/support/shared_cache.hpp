#pragma once

#include <algorithm>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace teeko {

/// Keeps the values that were used last. Safe across threads: a value is made once however many ask
/// for it, and only they wait. One that is dropped lives on for as long as somebody holds it.
template <class Value>
class SharedCache {
 public:
  using Shared = std::shared_ptr<const Value>;

  explicit SharedCache(std::size_t most_weight) : most_weight_(most_weight) {}

  /// `make()` returns a Shared. If it throws, all who wait get the error, and the next tries again.
  template <class Make>
  Shared get(const std::string& key, std::size_t weight, Make make) {
    std::unique_lock lock(mutex_);
    if (const auto found = std::ranges::find(entries_, key, &Entry::key); found != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, found);
      const auto value = found->value;
      lock.unlock();
      return value.get();
    }
    std::promise<Shared> promise;
    const auto entry =
        entries_.insert(entries_.begin(), {key, weight, promise.get_future().share()});
    lock.unlock();
    try {
      Shared value = make();
      promise.set_value(value);
      lock.lock();
      entry->made = true;
      drop_oldest();
      return value;
    } catch (...) {
      promise.set_exception(std::current_exception());
      lock.lock();
      entries_.erase(entry);
      throw;
    }
  }

  /// Null unless the value is here and made.
  Shared peek(const std::string& key) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found != entries_.end() && found->made ? found->value.get() : nullptr;
  }

 private:
  struct Entry {
    std::string key;
    std::size_t weight = 1;
    std::shared_future<Shared> value;
    bool made = false;
  };

  void drop_oldest() {
    std::size_t kept = 0;
    entries_.remove_if([&](const Entry& entry) {
      if (!entry.made) return false;
      kept += entry.weight;
      return kept > most_weight_;
    });
  }

  std::size_t most_weight_;
  std::mutex mutex_;
  std::list<Entry> entries_;  ///< the latest first
};

}  // namespace teeko
