// Somebody's program, which is given a position and names a move.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "core/game/position.hpp"
#include "core/text/notation.hpp"

namespace teeko {

enum class FaultKind { illegal, late, crashed, flooded };

struct Fault {
  FaultKind kind = FaultKind::illegal;
  std::string cause;
};

/// What a bot says, or why it says nothing.
struct Utterance {
  std::string text;
  std::optional<Fault> fault{};
  std::optional<double> seconds{};  ///< that it took, if that is less than all of the call
};

/// For what a function returns in the place of a move.
Utterance no_move(const std::string& returned);

/// A moment in a game from the empty board.
struct Moment {
  Position position;
  std::span<const Move> moves;  ///< that led to it
  bool goes_on = false;         ///< the bot's last answer was in this game, and was played
};

/// What shows before the exam.
struct Readiness {
  std::string load_error;  ///< if there is one, it takes no exam
  bool was_late = false;   ///< in a trial, which may have changed the rest
};

struct Bot {
  std::string name;
  Notation notation;  ///< of its moves
  std::function<Utterance(const Moment&)> ask;
  std::function<void()> restart = [] {};  ///< after a fault

  /// Comes first, with some moments of each phase to try it on.
  std::function<Readiness(std::span<const Moment>)> prepare = [](auto) { return Readiness{}; };

  /// Hears of positions that it may be asked about, so that it can answer them all at once.
  std::function<void(std::span<const Position>)> foresee = [](auto) {};

  /// Whole sentences on how it has had to be treated.
  std::function<std::set<std::string>()> notes = [] { return std::set<std::string>(); };
};

/// A program that answers each line with a line.
struct LineChannel {
  std::function<Utterance(const std::string& line, double timeout_seconds)> exchange;
  std::function<void()> close;  ///< the next line then starts it afresh
  /// Hears which position the next lines are about.
  std::function<void(const Position&)> turn_to = [](const Position&) {};
};

/// Reads a position a line, and writes a move a line.
Bot position_bot(const std::string& name, const LineChannel& channel, Board board,
                 Notation notation, double timeout_seconds);

}  // namespace teeko
