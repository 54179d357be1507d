#include "core/table/block_cache.hpp"

#include "core/support/fork_guard.hpp"

namespace teeko {

BlockCache::Block BlockCache::get(GoalPlace goal, int pieces, std::size_t block) {
  const std::size_t place = file_.first_block(goal, pieces) + block;
  if (Block known = find(place)) return known;
  // With no lock, so that threads unpack side by side. Two may then do the same work.
  Block read = std::make_shared<const PlainBlock>(file_.read_block(goal, pieces, block));
  add({place, read});
  return read;
}

BlockCache::Block BlockCache::find(std::size_t place) {
  const ForkGuard guard;
  const std::lock_guard lock(mutex_);
  const auto found = by_place_.find(place);
  if (found == by_place_.end()) return nullptr;
  latest_first_.splice(latest_first_.begin(), latest_first_, found->second);
  return found->second->block;
}

void BlockCache::add(const Entry& entry) {
  const ForkGuard guard;
  const std::lock_guard lock(mutex_);
  if (by_place_.contains(entry.place)) return;
  latest_first_.push_front(entry);
  by_place_.emplace(entry.place, latest_first_.begin());
  bytes_ += entry.block->bytes();
  shrink_to(budget_);
}

void BlockCache::clear() {
  const ForkGuard guard;
  const std::lock_guard lock(mutex_);
  shrink_to(0);
}

std::uint64_t BlockCache::bytes() {
  const ForkGuard guard;
  const std::lock_guard lock(mutex_);
  return bytes_;
}

void BlockCache::shrink_to(std::uint64_t bytes) {
  while (bytes_ > bytes) {
    bytes_ -= latest_first_.back().block->bytes();
    by_place_.erase(latest_first_.back().place);
    latest_first_.pop_back();
  }
}

}  // namespace teeko
