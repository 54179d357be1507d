#include "tools/features/grade/shape_probes.hpp"

#include "core/game/figures.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

constexpr int kMostRounds = 40;
constexpr std::size_t kGamesPerRound = 500;

/// The game in which every shape that a bot may play for wins. A hollow one outscores the rest.
Game game_of_all_shapes(Rules rules) {
  for (const FigureKind& kind : named_kinds(rules.board))
    rules.figures.insert(kind.shapes.begin(), kind.shapes.end());
  for (const Variant& variant : variants()) rules.figures.merge(parse_rules(variant.name).figures);
  std::erase_if(rules.figures, [&](const Shape& shape) { return !shape.fits(rules.board); });
  rules.points.clear();
  for (const Shape& shape : rules.figures) rules.points[shape] = Points{shape.hollow() ? 2 : 1};
  return Game(rules);
}

}  // namespace

ShapeProbes make_shape_probes(const Game& game, RandomGames& games) {
  const Game all = game_of_all_shapes(game.rules());
  ShapeProbes probes;
  std::size_t missing = all.rules().figures.size() * kProbesPerShape;
  for (int round = 0; round < kMostRounds && missing > 0; ++round) {
    for (const Scene& scene : games.next(kGamesPerRound)) {
      const MoveList moves = game.moves(scene.position);
      std::map<Shape, std::vector<Move>> made;
      for (const Move move : moves) {
        if (const Figure* const figure = all.figure_made(scene.position, move))
          made[figure->shape].push_back(move);
      }
      if (made.size() != 1 || probes[made.begin()->first].size() == kProbesPerShape) continue;
      probes[made.begin()->first].push_back({scene, 1, made.begin()->second, moves.size()});
      --missing;
    }
  }
  return probes;
}

}  // namespace teeko
