// The server's costly work: solving and counting. Each result is made once and kept for a while,
// and only a few jobs run at a time, so that plain queries go on.
#pragma once

#include <atomic>
#include <stdexcept>

#include "solver/table_store.hpp"
#include "tools/analysis/reachability.hpp"
#include "tools/analysis/table_cache.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// Too many jobs are running. The same request will do a little later.
class Busy : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reachability with the game that it refers to.
struct ReachablePositions {
  explicit ReachablePositions(const Rules& rules) : game(rules), reachability(game) {}
  Game game;
  Reachability reachability;
};

class Workshop {
 public:
  static constexpr int kMostJobs = 2;

  explicit Workshop(TableStore store) : store_(std::move(store)) {}

  /// Only the tables of presets are saved. Others stay in memory, so requests cannot fill the disk.
  Solution solution(const Rules& rules);

  std::shared_ptr<const Json> stats(const Rules& rules);
  std::shared_ptr<const ReachablePositions> reachable(const Rules& rules);
  std::shared_ptr<const Json> claims();

  /// Runs `job` if there is room for it, or else throws Busy.
  void run_job(const std::function<void()>& job);

 private:
  template <class Value, class Make>
  std::shared_ptr<const Value> made_by_job(Make make);

  TableStore store_;
  std::atomic<int> jobs_{0};
  TableCache tables_;
  SharedCache<Json> stats_{64};
  SharedCache<ReachablePositions> reachable_{4};
  SharedCache<Json> claims_{1};
};

}  // namespace teeko
