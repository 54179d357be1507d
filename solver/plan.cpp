#include "solver/plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/game/figures.hpp"
#include "core/game/rule_options.hpp"

namespace teeko {
namespace {

std::string movement_name(const Rules& rules, int goal) {
  std::string name;
  for (const auto& [option, value] : settings_of(rules, {Affects::movement}))
    name += fmt::format("{}={} ", option, value);
  for (const FigureKind* kind : figure_kinds_named(rules.board, rules.figures)) {
    name +=
        fmt::format("{}={} ", kind->name, rules.points_for(kind->name) >= goal ? "wins" : "draws");
  }
  return name;
}

}  // namespace

std::vector<SharedMovement> plan_jobs(const std::vector<Game>& games) {
  std::vector<SharedMovement> plan;
  for (std::size_t table = 0; table < games.size(); ++table) {
    const std::vector<int>& goals = games[table].goals();
    for (std::size_t place = 0; place < goals.size(); ++place) {
      const std::string name = movement_name(games[table].rules(), goals[place]);
      auto shared = std::ranges::find(plan, name, &SharedMovement::name);
      if (shared == plan.end()) shared = plan.insert(shared, {name, {}});
      shared->jobs.push_back({table, place, goals[place]});
    }
  }
  return plan;
}

}  // namespace teeko
