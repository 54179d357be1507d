// The costly work behind all requests: making games, solving and counting. Each result is made once
// and kept for a while. Safe across threads.
#pragma once

#include <atomic>
#include <functional>
#include <stdexcept>

#include "core/support/shared_cache.hpp"
#include "solver/jobs/table_store.hpp"
#include "solver/play/playbook_guide.hpp"
#include "solver/proof/strategy.hpp"
#include "tools/api/request.hpp"
#include "tools/features/claims/judge.hpp"
#include "tools/features/stats/statistics.hpp"

namespace teeko {

/// Too many jobs are running. The same request will do a little later.
class Busy : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The folder that `tables` names, with progress on standard error unless the request is `quiet`.
TableStore store_for(const Request& request, SolveOptions options = {});

class Workshop {
 public:
  /// Strangers get only a few jobs at a time, so that plain queries go on, and no long ones. Only
  /// the tables of presets are saved for them, so that they cannot fill the disk.
  enum class Serves { owner, strangers };
  static constexpr int kMostJobs = 2;

  /// Tables stay open up to `kept_goals`, and the last one always. The size of a goal is in
  /// docs/large-boards.md.
  explicit Workshop(TableStore store, Serves serves = Serves::owner, std::size_t kept_goals = 16)
      : store_(std::move(store)), rationed_(serves == Serves::strangers), kept_goals_(kept_goals) {}

  const TableStore& store() const { return store_; }

  SharedGame game(const Settings& settings);

  /// A table that has been replaced on disk is opened again.
  Solution solution(const SharedGame& game);
  Solution solution(const Rules& rules) { return solution(share_game(rules)); }

  /// Whether the game and its table are at hand, so that asking for them takes no time.
  bool has_ready(const Settings& settings);

  std::shared_ptr<const Statistics> statistics(const SharedGame& game);

  /// The winner's from `start`, or null if that is a draw.
  std::shared_ptr<const Guided<Strategy>> strategy(const Solution& solution, const Position& start);

  std::shared_ptr<const Guided<Playbook>> repertoire(const Solution& solution,
                                                     const Position& start, Side side);

  /// Of all, or of the one with that id.
  std::shared_ptr<const std::vector<Judgement>> published_judgements(
      const std::optional<std::string>& id);

  /// Refuses a board that is too large for strangers to count.
  void require_countable(const Game& game) const;

  /// Runs `job` if there is room for it, or else throws Busy.
  void run_job(const std::function<void()>& job);

 private:
  std::string table_key(const NamedGame& game) const {
    return game.table_key() + store_.version_of(game);
  }

  template <class Make>
  auto made_by_job(Make make);

  TableStore store_;
  bool rationed_;
  std::size_t kept_goals_;
  std::atomic<int> jobs_{0};
  SharedCache<NamedGame> games_{32};
  SharedCache<Table> tables_{kept_goals_};
  SharedCache<Statistics> statistics_{64};
  SharedCache<Guided<Strategy>> strategies_{8};
  SharedCache<Guided<Playbook>> repertoires_{8};
  SharedCache<std::vector<Judgement>> judgements_{64};
};

}  // namespace teeko
