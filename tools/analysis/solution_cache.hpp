#pragma once

#include <functional>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "core/table/solution.hpp"

namespace teeko {

/// The tables that were used last. Safe across threads: a table is opened once however many ask for
/// it, and only they wait.
class SolutionCache {
 public:
  using Opener = std::function<std::shared_ptr<const Table>(const Rules&)>;

  /// `most_goals` bounds the memory, since each goal of a table takes the same room.
  SolutionCache(Opener opener, std::size_t most_goals)
      : opener_(std::move(opener)), most_goals_(most_goals) {}

  std::shared_ptr<const Solution> open(const Rules& rules);

 private:
  struct Entry {
    std::string table_rules;
    std::size_t goals = 1;
    std::shared_future<std::shared_ptr<const Table>> table;
    std::shared_ptr<const Solution> last_solution;  ///< most callers ask for the same limit again
  };

  std::shared_ptr<Entry> entry_for(const Rules& rules,
                                   std::promise<std::shared_ptr<const Table>>& promise,
                                   bool& added);

  Opener opener_;
  std::size_t most_goals_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  ///< the latest first
};

}  // namespace teeko
