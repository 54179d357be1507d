#include "tools/features/query/threats.hpp"

#include <nlohmann/json.hpp>

#include "core/text/format.hpp"

namespace teeko {

Json threats_json(const Game& game, const Position& position, Notation notation) {
  Json threats = Json::array();
  if (game.outcome(position).over()) return threats;
  const Position out_of_turn{position.waiting, position.mover, opponent(position.to_move)};
  int plies_needed = 0;
  for (const Position& turn : {position, out_of_turn}) {
    ++plies_needed;
    if (game.plies_left(position).value_or(plies_needed) < plies_needed ||
        !game.owner_picks(2 * turn.mover.size()))
      continue;
    game.for_each_move(turn, [&](Move move) {
      const Figure* const figure = game.figure_made(turn, move);
      if (figure == nullptr) return;
      threats.push_back(figure_json(game.rules(), *figure, notation));
      if (game.rules().scored()) threats.back()["points"] = figure->points;
      threats.back().update(
          {{"side", side_json(turn.to_move)}, {"move", format_move(game.board(), move, notation)}});
    });
  }
  return threats;
}

}  // namespace teeko
