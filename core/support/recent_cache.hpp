#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <unordered_map>

namespace teeko {

/// Keeps the values that were used last, within a budget. One that is dropped lives on for as long
/// as somebody holds it. For one thread at a time.
template <class Key, class Value>
class RecentCache {
 public:
  using Shared = std::shared_ptr<const Value>;

  explicit RecentCache(std::uint64_t budget) : budget_(budget) {}

  std::uint64_t budget() const { return budget_; }
  std::uint64_t weight() const { return weight_; }

  /// Null if it is not here.
  Shared find(const Key& key) {
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return nullptr;
    latest_first_.splice(latest_first_.begin(), latest_first_, found->second);
    return found->second->value;
  }

  /// A value that is here already stays.
  void add(const Key& key, Shared value, std::uint64_t weight) {
    if (by_key_.contains(key)) return;
    latest_first_.push_front({key, std::move(value), weight});
    by_key_.emplace(key, latest_first_.begin());
    weight_ += weight;
    shrink_to(budget_);
  }

  void shrink_to(std::uint64_t weight) {
    while (weight_ > weight) {
      weight_ -= latest_first_.back().weight;
      by_key_.erase(latest_first_.back().key);
      latest_first_.pop_back();
    }
  }

 private:
  struct Entry {
    Key key;
    Shared value;
    std::uint64_t weight;
  };

  std::uint64_t budget_;
  std::uint64_t weight_ = 0;
  std::list<Entry> latest_first_;
  std::unordered_map<Key, typename std::list<Entry>::iterator> by_key_;
};

}  // namespace teeko
