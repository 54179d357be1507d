#include "tools/features/grade/bot.hpp"

#include <fmt/format.h>

#include "core/text/format.hpp"

namespace teeko {

Utterance no_move(const std::string& returned) {
  return {returned,
          Fault{FaultKind::illegal, fmt::format("it returned {}, which is not a move", returned)}};
}

Bot position_bot(const std::string& name, const LineChannel& channel, Board board,
                 Notation notation, double timeout_seconds) {
  const auto ask = [=](const Moment& moment) {
    return channel.exchange(format_position(board, moment.position), timeout_seconds);
  };
  return {name, notation, ask, channel.close};
}

}  // namespace teeko
