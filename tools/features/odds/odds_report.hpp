#pragma once

#include <string>

#include "solver/odds/odds.hpp"
#include "tools/report/json.hpp"

namespace teeko {

struct Pairing {
  Solution solution;
  Position start;
  Player black;
  Player white;
  Chances chances;
};

inline Pairing pairing_of(const Solution& solution, const Player& black, const Player& white,
                          const Position& start, const Progress& progress) {
  return {solution, start, black, white, Odds(solution).between(black, white, start, progress)};
}

Json pairing_json(const Pairing& pairing);
std::string pairing_csv(const Pairing& pairing);
std::string pairing_text(const Pairing& pairing);

/// Adds the chances, the score and, in a scored game, the points.
void add_chances(Json& object, const Rules& rules, const Chances& chances);

/// Without the digits that are only the rounding of floats.
double rounded_chance(double chance);

}  // namespace teeko
