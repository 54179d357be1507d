#include "tools/features/grade/candidate.hpp"

#include "core/support/error.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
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

Utterance ask_with_time(const Bot& bot, const Moment& moment) {
  const Stopwatch stopwatch;
  Utterance said = bot.ask(moment);
  said.seconds = said.seconds.value_or(stopwatch.seconds());
  return said;
}

}  // namespace

Utterance SharedCores::ask(const Bot& bot, const Moment& moment) {
  {
    std::unique_lock gate(gate_);
    const std::shared_lock beside_others(in_use_);
    gate.unlock();
    Utterance said = ask_with_time(bot, moment);
    if (!said.fault || said.fault->kind != FaultKind::late) return said;
  }
  bot.restart();
  const std::lock_guard gate(gate_);
  const std::lock_guard alone(in_use_);
  return ask_with_time(bot, moment);
}

BotReply Candidate::ask(const Game& game, const Moment& moment) {
  assert(takes_part());
  const Utterance said =
      cores_ != nullptr ? cores_->ask(bot_, moment) : ask_with_time(bot_, moment);
  BotReply reply = read_reply(game, moment.position, said, bot_.notation);
  if (reply.fault) {
    conduct_.faults.push_back({moment.position, *reply.fault});
    conduct_.given_up = ++faults_in_a_row_ == kMostFaultsInARow;
    bot_.restart();
  } else {
    conduct_.seconds.push_back(*said.seconds);
    faults_in_a_row_ = 0;
  }
  return reply;
}

}  // namespace teeko
