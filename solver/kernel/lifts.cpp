#include "solver/kernel/lifts.hpp"

#include <algorithm>

#include "core/index/layer_index.hpp"

namespace teeko {

Lifts::Lifts(const Game& game) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const SetClasses& fours = index.rows();
  const SetClasses& threes = LayerIndex::of(game.board(), kAllPieces - 1).column_classes();

  std::vector<std::vector<Landing>> movers_of(threes.count());
  for (std::size_t mover = 0; mover < fours.count(); ++mover) {
    const CellSet set = fours.representative(mover);
    for (const Cell lifted : set) {
      const auto rest = threes.member(set.without(lifted));
      const int turn = rest.first_symmetry();
      movers_of[rest.set_class].emplace_back(Link(mover, turn),
                                             number(apply_symmetry(turn, game.board(), lifted)));
    }
  }
  for (std::size_t triple = 0; triple < threes.count(); ++triple) {
    const CellSet rest = threes.representative(triple);
    CellSet in_reach;
    for (const Landing& mover : movers_of[triple]) {
      in_reach = in_reach | game.steps_from(cell_numbered(static_cast<int>(mover.cell)));
      movers.push_back(mover);
    }
    for (const Cell cell : in_reach - rest)
      children.emplace_back(Link(fours.member(rest.with(cell))), number(cell));
    triples.push_back({rest, children.size(), movers.size()});
  }

  for (const Cell cell : game.board().cells())
    neighbour_groups =
        std::max(neighbour_groups, (game.steps_from(cell).size() + kAtOnce - 1) / kAtOnce);
  neighbours.resize(game.board().cell_count() * neighbour_groups);
  for (auto& group : neighbours) group.fill(kNowhere * sizeof(Line));
  for (const Cell from : game.board().cells()) {
    std::size_t place = number(from) * neighbour_groups * kAtOnce;
    for (const Cell to : game.steps_from(from)) {
      neighbours[place / kAtOnce][place % kAtOnce] = number(to) * sizeof(Line);
      ++place;
    }
  }
}

}  // namespace teeko
