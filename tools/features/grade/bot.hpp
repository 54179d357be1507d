// Somebody's program, which is given a position and names a move.
#pragma once

#include <functional>
#include <optional>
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
};

struct Bot {
  std::string name;
  Notation notation;  ///< of its moves
  std::function<Utterance(const std::string& position)> ask;
  std::function<void()> restart = [] {};  ///< after a fault
};

/// A shell command that reads a position a line and writes a move a line. It is started when it is
/// first asked. `while_waiting` is called ten times a second, and may throw.
Bot command_bot(
    const std::string& command, Notation notation, double timeout_seconds,
    std::function<void()> while_waiting = [] {});

}  // namespace teeko
