// Games between bots and levels. A fault loses the game.
#pragma once

#include "core/support/progress.hpp"
#include "solver/play/player.hpp"
#include "tools/features/grade/candidate.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

/// A level as a bot.
Bot level_bot(const Solution& solution, const Player& level, std::uint64_t seed, Notation notation);

/// For the first of two players. A game that is broken off counts as a draw.
struct BoutStanding {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  BoutStanding reversed() const { return {losses, draws, wins}; }
};

struct Bout {
  BoutStanding standing;
  std::vector<GameRecord> games;
};

/// `rounds` games with each colour, or fewer if a bot is given up. Programs often repeat
/// themselves, so rounds after the first start with two random drops.
Bout play_bout(const Game& game, Candidate& first, Candidate& second, int rounds,
               std::uint64_t seed, const Progress& progress);

}  // namespace teeko
