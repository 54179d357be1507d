#include "tools/server/workshop.hpp"

#include "core/game/variants.hpp"
#include "tools/report/claims_report.hpp"
#include "tools/report/stats_report.hpp"

namespace teeko {
namespace {

bool is_preset(const Rules& rules) {
  const Settings settings = table_settings(rules);
  return std::ranges::any_of(variants(), [&](const Variant& variant) {
    return table_settings(parse_rules(variant.name)) == settings;
  });
}

void require_quick(const Rules& rules) {
  if (!is_quick(rules)) {
    refuse("on a board larger than {0}x{0} this takes too long for a request; use the command line",
           kLargestQuickBoard);
  }
}

}  // namespace

void Workshop::run_job(const std::function<void()>& job) {
  const std::shared_ptr<void> leave(nullptr, [this](void*) { --jobs_; });
  if (++jobs_ > kMostJobs)
    throw Busy(fmt::format("{} solves or counts are running; try again in a moment", kMostJobs));
  // On a thread of its own, so that its OpenMP team and scratch memory end with it.
  std::async(std::launch::async, job).get();
}

template <class Value, class Make>
std::shared_ptr<const Value> Workshop::made_by_job(Make make) {
  std::shared_ptr<const Value> value;
  run_job([&] { value = make(); });
  return value;
}

Solution Workshop::solution(const Rules& rules) {
  return tables_.solution(rules, [&] {
    if (store_.has(rules) || !is_quick(rules)) return store_.table(rules);
    return made_by_job<Table>(
        [&] { return is_preset(rules) ? store_.table(rules) : store_.solve_in_memory(rules); });
  });
}

std::shared_ptr<const Json> Workshop::stats(const Rules& rules) {
  require_quick(rules);
  return stats_.get(rules_label(rules), 1, [&] {
    const Solution solved = solution(rules);
    return made_by_job<Json>([&] {
      return std::make_shared<const Json>(stats_json(solved, gather_statistics(solved)));
    });
  });
}

std::shared_ptr<const ReachablePositions> Workshop::reachable(const Rules& rules) {
  require_quick(rules);
  return reachable_.get(rules_label(rules), 1, [&] {
    return made_by_job<ReachablePositions>(
        [&] { return std::make_shared<const ReachablePositions>(rules); });
  });
}

std::shared_ptr<const Json> Workshop::claims() {
  return claims_.get("", 1, [&] {
    return made_by_job<Json>([&] {
      return std::make_shared<const Json>(claims_json(judge_claims(published_claims(), store_)));
    });
  });
}

}  // namespace teeko
