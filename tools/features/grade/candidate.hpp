// A bot under examination. It keeps the bot to the rules, and notes its faults and its times.
#pragma once

#include <mutex>
#include <shared_mutex>
#include <vector>

#include "core/game/game.hpp"
#include "tools/features/grade/bot.hpp"

namespace teeko {

inline constexpr int kMostFaultsInARow = 5;

struct BotReply {
  std::optional<Move> move;  ///< nothing after a fault
  std::string text;          ///< as the bot gave it
  std::optional<Fault> fault;
  bool is_drop_for_a_step = false;
};

BotReply read_reply(const Game& game, const Position& position, const Utterance& said,
                    Notation notation);

struct Conduct {
  struct Incident {
    Position position;
    Fault fault;
  };
  std::vector<Incident> faults;
  std::vector<double> seconds;  ///< of each legal move
  std::size_t steps = 0;        ///< the legal ones
  std::size_t failed_steps = 0;
  std::size_t drops_for_steps = 0;  ///< among those
  bool given_up = false;

  bool never_steps() const { return steps == 0 && failed_steps > 0; }
};

/// The cores, for bots that are asked side by side. One that is late may have been held up by the
/// others, so it is asked again alone.
class SharedCores {
 public:
  /// `is_late` puts a question to `bot`.
  void run(const std::function<bool()>& is_late, const Bot& bot);

 private:
  std::mutex gate_;  ///< keeps new questions out while one waits to be alone
  std::shared_mutex in_use_;
};

class Candidate {
 public:
  explicit Candidate(Bot bot, SharedCores* cores = nullptr) : bot_(std::move(bot)), cores_(cores) {}

  const std::string& name() const { return bot_.name; }
  const Conduct& conduct() const { return conduct_; }

  const Readiness& readiness() const { return readiness_; }
  std::set<std::string> notes() const { return bot_.notes(); }

  void prepare(std::span<const Moment> trials);
  bool takes_part() const { return readiness_.load_error.empty() && !conduct_.given_up; }
  void foresee(std::span<const Position> positions) const { bot_.foresee(positions); }

  /// It must take part.
  BotReply ask(const Game& game, const Moment& moment);

 private:
  void run(const std::function<bool()>& is_late);

  Bot bot_;
  SharedCores* cores_;
  Readiness readiness_;
  Conduct conduct_;
  int faults_in_a_row_ = 0;
};

}  // namespace teeko
