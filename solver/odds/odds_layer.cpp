#include "solver/odds/odds_layer.hpp"

#include "core/platform/parallel.hpp"

namespace teeko {

PlaceLists moves_by_place(const Game& game, int pieces) {
  const SetPlaces before(game.board(), pieces);
  const SetPlaces after(game.board(), std::min(pieces + 1, game.board().pieces_each()));
  assert(after.count() <= std::numeric_limits<std::uint16_t>::max());
  PlaceLists lists;
  for (std::size_t place = 0; place < before.count(); ++place) {
    if (const auto set = before.set_at(place)) {
      game.for_each_next_set(*set, [&](CellSet next) {
        lists.places.push_back(static_cast<std::uint16_t>(after.place(next)));
      });
    }
    lists.starts.push_back(static_cast<std::uint32_t>(lists.places.size()));
  }
  return lists;
}

std::vector<OddsGroup> odds_layer(const Table& table, int pieces) {
  const Game& game = table.game();
  const LayerIndex& index = table.index(pieces);
  const SetClasses& movers = SetClasses::of(game.board(), pieces / 2);
  const SetPlaces waiting_places(game.board(), pieces - pieces / 2);
  std::vector<std::span<const Distance>> by_goal;
  for (const GoalPlace goal : game.goal_places()) by_goal.push_back(table.layer(goal, pieces));

  std::vector<OddsGroup> groups(SetPlaces(game.board(), pieces / 2).groups());
  parallel_for(groups.size(), [&](std::size_t number) {
    OddsGroup& group = groups[number];
    group.codes.assign(by_goal.size(), DistanceCodes(waiting_places.count()));
    const std::size_t first = number * Floats::kLanes;
    for (std::size_t place = 0; place < waiting_places.count(); ++place) {
      const auto waiting = waiting_places.set_at(place);
      if (!waiting) continue;
      for (std::size_t lane = 0; lane < std::min(Floats::kLanes, movers.count() - first); ++lane) {
        const Position position{movers.representative(first + lane), *waiting,
                                pieces % 2 == 0 ? Side::black : Side::white};
        if (position.mover.overlaps(position.waiting) || !game.legal(position)) continue;
        const auto entry = static_cast<std::uint32_t>(place * Floats::kLanes + lane);
        const std::uint64_t rank = index.rank(position);
        for (std::size_t goal = 0; goal < by_goal.size(); ++goal)
          group.codes[goal].set(entry, by_goal[goal][rank]);
        if (const Outcome outcome = game.outcome(position); outcome.over())
          group.finished.push_back({entry, outcome.points});
        if (!game.ban_on_drop(position).empty()) group.banned.push_back(entry);
      }
    }
  });
  return groups;
}

}  // namespace teeko
