#pragma once

#include <cstdint>
#include <mutex>

#include "core/support/fork_guard.hpp"
#include "core/support/recent_cache.hpp"
#include "core/table/table_file.hpp"

namespace teeko {

/// The blocks of a file that were used last, unpacked, within a budget. Safe across threads.
class BlockCache {
 public:
  using Block = std::shared_ptr<const PlainBlock>;

  BlockCache(const TableFile& file, std::uint64_t budget) : file_(file), blocks_(budget) {}

  Block get(GoalPlace goal, int pieces, std::size_t block) {
    const std::size_t place = file_.first_block(goal, pieces) + block;
    if (Block known = locked([&] { return blocks_.find(place); })) return known;
    // With no lock, so that threads unpack side by side. Two may then do the same work.
    Block read = std::make_shared<const PlainBlock>(file_.read_block(goal, pieces, block));
    locked([&] { blocks_.add(place, read, read->bytes()); });
    return read;
  }

  void clear() {
    locked([&] { blocks_.shrink_to(0); });
  }

  std::uint64_t budget() const { return blocks_.budget(); }
  std::uint64_t bytes() {
    return locked([&] { return blocks_.weight(); });
  }

 private:
  template <class Action>
  std::invoke_result_t<Action> locked(Action action) {
    const ForkGuard guard;
    const std::lock_guard lock(mutex_);
    return action();
  }

  const TableFile& file_;
  std::mutex mutex_;
  RecentCache<std::size_t, PlainBlock> blocks_;  ///< by their place in the file
};

}  // namespace teeko
