#include "tools/api/workshop.hpp"

#include <algorithm>
#include <future>

#include "core/platform/terminal.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "solver/play/repertoire.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

std::string key_of(const Settings& settings) {
  std::string key;
  for (const auto& [name, value] : settings)
    key += fmt::format("{} {} {}", name, value.size(), value);
  return key;
}

bool is_preset(const NamedGame& game) {
  return std::ranges::any_of(variants(), [&](const Variant& variant) {
    return rules_text(parse_rules(variant.name)) == game.table_key();
  });
}

/// Counts one more for as long as it lives.
class Counted {
 public:
  explicit Counted(std::atomic<int>& count) : count_(count), place_(++count) {}
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() { --count_; }

  int place() const { return place_; }

 private:
  std::atomic<int>& count_;
  int place_;
};

constexpr std::int64_t kMostCacheMegabytes = 10'000'000;

}  // namespace

TableStore store_for(const Request& request, SolveOptions options) {
  const auto folder = request.text("tables");
  if (folder && folder->empty()) refuse("{} needs a folder", request.spelled("tables"));
  if (options.exchange->process() == 0 && !request.has("quiet"))
    options.progress = terminal_progress();
  std::optional<std::uint64_t> cache_bytes;
  if (const auto megabytes = request.integer("cache", 0, kMostCacheMegabytes))
    cache_bytes = *megabytes * 1'000'000;
  return TableStore(folder, std::move(options), cache_bytes);
}

void Workshop::run_job(const std::function<void()>& job) {
  if (!rationed_) return job();
  const Counted running(jobs_);
  if (running.place() > kMostJobs)
    throw Busy(fmt::format("{} solves or counts are running; try again in a moment", kMostJobs));
  // On a thread of its own, so that its OpenMP team and scratch memory end with it.
  std::async(std::launch::async, job).get();
}

template <class Make>
auto Workshop::made_by_job(Make make) {
  decltype(make()) value;
  run_job([&] { value = make(); });
  return value;
}

void Workshop::require_countable(const Game& game) const {
  if (rationed_)
    require_quick(game.rules(), "this route is", "for larger ones, use the command line");
}

SharedGame Workshop::game(const Settings& settings) {
  return games_.get(key_of(settings), 1, [&] { return share_game(make_rules(settings)); });
}

bool Workshop::has_ready(const Settings& settings) {
  const SharedGame game = games_.peek(key_of(settings));
  return game && tables_.peek(table_key(*game));
}

Solution Workshop::solution(const SharedGame& game) {
  const Rules& rules = game->rules();
  const auto open = [&] {
    if (!rationed_ || store_.has(rules) || !store_.solves_unasked(rules))
      return store_.table(rules);
    return made_by_job(
        [&] { return is_preset(*game) ? store_.table(rules) : store_.solve_in_memory(rules); });
  };
  // A table that may be held in memory counts by its size.
  const std::size_t quick_games =
      is_solved_unasked(rules) ? 1 + game_size(rules.board) / kMostQuickSize : 1;
  const std::size_t goals = std::min(game->goals().size() * quick_games, kept_goals_);
  return {game, tables_.get(table_key(*game), goals, open)};
}

std::shared_ptr<const Statistics> Workshop::statistics(const SharedGame& game) {
  return statistics_.get(game->label() + '\n' + store_.version_of(*game), 1, [&] {
    const Solution solved = solution(game);
    return made_by_job([&] {
      return std::make_shared<const Statistics>(gather_statistics(solved, store_.progress()));
    });
  });
}

std::shared_ptr<const Guided<Strategy>> Workshop::strategy(const Solution& solution,
                                                           const Position& start) {
  if (!solution.value(start).decided()) return nullptr;
  const std::string key = solution.label() + '\n' + format_position(solution.board(), start);
  return strategies_.get(key, 1, [&] {
    return made_by_job([&] {
      return std::make_shared<const Guided<Strategy>>(
          solution.table().game(), winning_strategy(solution, start, store_.progress()));
    });
  });
}

std::shared_ptr<const Guided<Playbook>> Workshop::repertoire(const Solution& solution,
                                                             const Position& start, Side side) {
  const std::string key = fmt::format("{}\n{}\n{}", rules_heading(solution),
                                      format_position(solution.board(), start), name(side));
  return repertoires_.get(key, 1, [&] {
    return made_by_job([&] {
      return std::make_shared<const Guided<Playbook>>(
          solution.game(), make_repertoire(solution, start, side, store_.progress()));
    });
  });
}

std::shared_ptr<const std::vector<Judgement>> Workshop::published_judgements(
    const std::optional<std::string>& id) {
  return judgements_.get(id.value_or(""), 1, [&] {
    const auto claims = only_claim(published_claims(), id);
    return made_by_job([&] {
      return std::make_shared<const std::vector<Judgement>>(judge_claims(claims, store_));
    });
  });
}

}  // namespace teeko
