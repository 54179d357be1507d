// Games between bots and levels. A fault loses the game.
#pragma once

#include "core/support/progress.hpp"
#include "solver/play/player.hpp"
#include "tools/features/grade/candidate.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

/// A level as a bot.
Bot level_bot(const Solution& solution, const Player& level, std::uint64_t seed);

/// For one player. A game that is broken off counts as a draw.
struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  Results reversed() const { return {losses, draws, wins}; }
  int games() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  Results operator+(Results more) const {
    return {wins + more.wins, draws + more.draws, losses + more.losses};
  }
};

/// For the first of two players.
struct BoutStanding {
  Results as_black;
  Results as_white;

  Results total() const { return as_black + as_white; }
  BoutStanding reversed() const { return {as_white.reversed(), as_black.reversed()}; }
};

Results sum_of(std::span<const BoutStanding> standings);

struct BoutSettings {
  int rounds = 1;  ///< games with each colour

  /// How the rounds after the first start, since programs often repeat themselves.
  int random_drops = 2;
};

struct Bout {
  BoutStanding standing;
  std::vector<GameRecord> games;
};

/// It has fewer games if a bot cannot play.
Bout play_bout(const Game& game, Candidate& first, Candidate& second, BoutSettings settings,
               std::uint64_t seed, const Progress& progress);

}  // namespace teeko
