// Figures that are one move away. They follow from the rules alone.
#pragma once

#include <vector>

#include "core/game/game.hpp"

namespace teeko {

/// A move that completes a figure.
struct Threat {
  Move move;
  const Figure* figure = nullptr;

  bool operator==(const Threat&) const = default;
};

/// Those that the side to move can play now.
std::vector<Threat> chances_in(const Game& game, const Position& position);

/// Those that the other side could play if it were its turn, and that would come in time.
std::vector<Threat> threats_in(const Game& game, const Position& position);

/// Its threats for `points` or more, if each move leaves one of them standing. Otherwise none.
std::vector<Threat> sure_threats_in(const Game& game, const Position& position, Points points);

/// One piece stops all the threats to one cell, so those count as one.
bool are_two_threats(const std::vector<Threat>& threats);

}  // namespace teeko
