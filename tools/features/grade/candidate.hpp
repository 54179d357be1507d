// A bot under examination. It keeps the bot to the rules, and notes its faults and its times.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "tools/features/grade/bot.hpp"

namespace teeko {

inline constexpr int kMostFaultsInARow = 5;

struct BotReply {
  std::optional<Move> move;  ///< nothing after a fault
  std::string text;          ///< as the bot gave it
  std::optional<Fault> fault;
};

struct Conduct {
  struct Incident {
    Position position;
    Fault fault;
  };
  std::vector<Incident> faults;
  std::vector<double> seconds;  ///< of each legal move
  bool given_up = false;
};

class Candidate {
 public:
  explicit Candidate(Bot bot) : bot_(std::move(bot)) {}

  const std::string& name() const { return bot_.name; }
  const Conduct& conduct() const { return conduct_; }

  /// It must not have been given up.
  BotReply ask(const Game& game, const Position& position);

 private:
  Bot bot_;
  Conduct conduct_;
  int faults_in_a_row_ = 0;
};

}  // namespace teeko
