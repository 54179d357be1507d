#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/table/table_file.hpp"

namespace teeko {

/// The blocks of a file that were used last, unpacked, within a budget. Safe across threads.
class BlockCache {
 public:
  /// A block that is given up stays valid for those who hold it.
  using Block = std::shared_ptr<const PlainBlock>;

  BlockCache(const TableFile& file, std::uint64_t budget) : file_(file), budget_(budget) {}

  Block get(GoalPlace goal, int pieces, std::size_t block);
  void clear();

  std::uint64_t budget() const { return budget_; }
  std::uint64_t bytes();

 private:
  struct Entry {
    std::size_t place;  ///< in the file
    Block block;
  };

  Block find(std::size_t place);
  void add(const Entry& entry);
  void shrink_to(std::uint64_t bytes);

  const TableFile& file_;
  std::uint64_t budget_;
  std::mutex mutex_;
  std::uint64_t bytes_ = 0;
  std::list<Entry> latest_first_;
  std::unordered_map<std::size_t, std::list<Entry>::iterator> by_place_;
};

}  // namespace teeko
