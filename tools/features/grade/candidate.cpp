#include "tools/features/grade/candidate.hpp"

#include "core/support/error.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/input/move_list.hpp"

namespace teeko {
namespace {

BotReply read_reply(const Game& game, const Position& position, const Utterance& said,
                    Notation notation) {
  BotReply reply{std::nullopt, printable(cut_short(said.text, 100)), said.fault};
  if (said.fault) return reply;
  try {
    reply.move = parse_one_move(game, position, said.text, notation);
  } catch (const InputError& error) {
    reply.fault = {FaultKind::illegal,
                   fmt::format("it said {}: {}", excerpt(said.text), error.what())};
  }
  return reply;
}

}  // namespace

BotReply Candidate::ask(const Game& game, const Position& position) {
  assert(!conduct_.given_up);
  const Stopwatch stopwatch;
  const Utterance said = bot_.ask(format_position(game.board(), position));
  const double seconds = stopwatch.seconds();
  BotReply reply = read_reply(game, position, said, bot_.notation);
  if (reply.fault) {
    conduct_.faults.push_back({position, *reply.fault});
    conduct_.given_up = ++faults_in_a_row_ == kMostFaultsInARow;
    bot_.restart();
  } else {
    conduct_.seconds.push_back(seconds);
    faults_in_a_row_ = 0;
  }
  return reply;
}

}  // namespace teeko
