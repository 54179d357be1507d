#include "solver/movement_rules.hpp"

#include <algorithm>

namespace teeko {
namespace {

Line with_inverse_symmetries(const Line& line) {
  Line result;
  for (std::size_t group = 0; group < line.words.size(); group += kSymmetries) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      result.words[group + inverse(symmetry)] = line.words[group + symmetry];
    }
  }
  return result;
}

}  // namespace

StepGraph::StepGraph(const Game& game) {
  const SetClasses& classes = LayerIndex::of(game.board(), kAllPieces).rows();
  first_blocked_line = strips_for(classes.count()) * kTileSide;
  for (std::size_t mover = 0; mover < classes.count(); ++mover) {
    const CellSet set = classes.representative(mover);
    if (game.figure(set) == nullptr) {
      for (const Cell from : set) {
        for (const Cell to : game.steps_from(from) - set) {
          steps.links.emplace_back(classes.member(set.without(from).with(to)));
        }
      }
      if (game.exits(set).size() <= kPiecesEach && game.rules().blocked != Blocked::loss) {
        steps.links.emplace_back(first_blocked_line + blockable.size(), 0);
        blockable.push_back(mover);
      }
    }
    steps.end_list();
  }
}

StripMasks::StripMasks(const Game& game, int goal, const StepGraph& graph, std::size_t strip)
    : holding_(game.board().cell_count()) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const std::size_t first = strip * kTileSide;
  for (std::size_t place = 0; place < std::min(kTileSide, index.rows().count() - first); ++place) {
    const CellSet waiting = index.rows().representative(first + place);
    const Figure* const figure = game.figure(waiting);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      every_.set(place, symmetry);
      if (figure == nullptr) in_play_.set(place, symmetry);
      if (figure != nullptr && figure->points >= goal) victorious_.set(place, symmetry);
      for (const Cell cell : index.symmetries().apply(symmetry, waiting))
        holding_[number(cell)].set(place, symmetry);
    }
  }
  for (const std::size_t mover : graph.blockable) {
    const CellSet exits = game.exits(index.rows().representative(mover));
    blocked_transposed_.push_back(with_inverse_symmetries(holding_all(exits)));
  }
}

Line StripMasks::disjoint_from(CellSet cells) const {
  Line line = every_;
  for (const Cell cell : cells) line = line - holding_[number(cell)];
  return line;
}

Line StripMasks::holding_all(CellSet cells) const {
  Line line = every_;
  for (const Cell cell : cells) line = line & holding_[number(cell)];
  return line;
}

}  // namespace teeko
