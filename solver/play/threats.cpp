#include "solver/play/threats.hpp"

#include <algorithm>
#include <functional>

namespace teeko {
namespace {

std::vector<Threat> completing_moves(const Game& game, const Position& turn) {
  std::vector<Threat> threats;
  if (!game.owner_picks(2 * turn.mover.size())) return threats;
  game.for_each_move(turn, [&](Move move) {
    if (const Figure* const figure = game.figure_made(turn, move))
      threats.push_back({move, figure});
  });
  return threats;
}

}  // namespace

std::vector<Threat> chances_in(const Game& game, const Position& position) {
  return game.outcome(position).over() ? std::vector<Threat>{} : completing_moves(game, position);
}

std::vector<Threat> threats_in(const Game& game, const Position& position) {
  if (game.outcome(position).over() || game.plies_left(position) == 1) return {};
  return completing_moves(game, {position.waiting, position.mover, opponent(position.to_move)});
}

std::vector<Threat> sure_threats_in(const Game& game, const Position& position, Points points) {
  const auto scores = [&](const Threat& threat) { return threat.figure->points >= points; };
  std::vector<Threat> threats = threats_in(game, position);
  std::erase_if(threats, std::not_fn(scores));
  const auto leaves_one = [&](Move reply) {
    return std::ranges::any_of(chances_in(game, position.after(reply)), [&](const Threat& chance) {
      return std::ranges::count(threats, chance) > 0;
    });
  };
  if (threats.empty() || !std::ranges::all_of(game.moves(position), leaves_one)) return {};
  return threats;
}

bool are_two_threats(const std::vector<Threat>& threats) {
  return std::ranges::any_of(
      threats, [&](const Threat& threat) { return threat.move.to != threats.front().move.to; });
}

}  // namespace teeko
