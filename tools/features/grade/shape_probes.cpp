#include "tools/features/grade/shape_probes.hpp"

#include "core/game/figures.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

/// The game in which every shape that a bot may play for wins. A hollow one outscores the rest.
/// Shapes with fewer pieces than any of the rules would be completed all the time.
Game game_of_all_shapes(Rules rules) {
  std::erase_if(rules.figures, [&](const Shape& shape) { return !shape.fits(rules.board); });
  const int fewest = std::ranges::min(rules.figures, {}, &Shape::pieces).pieces();
  for (const FigureKind& kind : named_kinds(rules.board))
    rules.figures.insert(kind.shapes.begin(), kind.shapes.end());
  for (const Variant& variant : variants()) rules.figures.merge(parse_rules(variant.name).figures);
  std::erase_if(rules.figures, [&](const Shape& shape) {
    return shape.pieces() < fewest || !shape.fits(rules.board);
  });
  rules.points.clear();
  for (const Shape& shape : rules.figures) rules.points[shape] = Points{shape.hollow() ? 2 : 1};
  return Game(rules);
}

std::optional<Question> as_a_dare(const Game& game, const MoveList& moves, Question probe) {
  const auto threat = [&](Move move) { return threat_after(game, probe.position, move); };
  if (!std::ranges::all_of(probe.right, threat) || std::ranges::all_of(moves, threat)) return {};
  probe.figure = figure_name(game.rules(), *threat(probe.right.front()));
  return probe;
}

}  // namespace

const Figure* threat_after(const Game& game, const Position& position, Move move) {
  const Position next = position.after(move);
  const Figure* threat = nullptr;
  if (game.chooser(next) != next.to_move) return threat;
  game.for_each_move(next, [&](Move reply) {
    if (threat == nullptr) threat = game.figure_made(next, reply);
  });
  return threat;
}

ShapeProbes make_shape_probes(const Game& game, std::span<const Scene> scenes) {
  const Game all = game_of_all_shapes(game.rules());
  ShapeProbes probes;
  for (const Scene& scene : scenes) {
    const MoveList moves = game.moves(scene.position);
    std::map<Shape, std::vector<Move>> made;
    for (const Move move : moves) {
      if (const Figure* const figure = all.figure_made(scene.position, move))
        made[figure->shape].push_back(move);
    }
    if (made.size() != 1) continue;
    auto& [plain, dares] = probes[made.begin()->first];
    const Question probe{scene, 1, made.begin()->second, moves.size()};
    if (const auto dare = as_a_dare(game, moves, probe)) {
      if (dares.size() < kDaresPerShape) dares.push_back(*dare);
    } else if (plain.size() < kProbesPerShape) {
      plain.push_back(probe);
    }
  }
  return probes;
}

}  // namespace teeko
