#include "tools/features/grade/candidate.hpp"

#include "core/support/error.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/input/move_list.hpp"

namespace teeko {

BotReply read_reply(const Game& game, const Position& position, const Utterance& said,
                    Notation notation) {
  BotReply reply{std::nullopt, printable(cut_short(said.text, 100)), said.fault};
  if (said.fault) return reply;
  try {
    reply.move = parse_one_move(game, position, said.text, notation);
  } catch (const InputError& error) {
    reply.is_drop_for_a_step = error.cause.code == "must_step" && count_moves(said.text) == 1;
    reply.fault = {FaultKind::illegal,
                   fmt::format("it said {}: {}", excerpt(said.text),
                               reply.is_drop_for_a_step ? "that is a drop, but all pieces are down"
                                                        : error.what())};
  }
  return reply;
}

void SharedCores::run(const std::function<bool()>& is_late, const Bot& bot) {
  {
    std::unique_lock gate(gate_);
    const std::shared_lock beside_others(in_use_);
    gate.unlock();
    if (!is_late()) return;
  }
  bot.restart();
  const std::lock_guard gate(gate_);
  const std::lock_guard alone(in_use_);
  is_late();
}

void Candidate::run(const std::function<bool()>& is_late) {
  if (cores_ != nullptr) return cores_->run(is_late, bot_);
  is_late();
}

void Candidate::prepare(std::span<const Moment> trials) {
  run([&] {
    readiness_ = bot_.prepare(trials);
    return readiness_.was_late;
  });
}

BotReply Candidate::ask(const Game& game, const Moment& moment) {
  assert(takes_part());
  Utterance said;
  double seconds = 0;
  run([&] {
    const Stopwatch stopwatch;
    said = bot_.ask(moment);
    seconds = said.seconds.value_or(stopwatch.seconds());
    return said.fault && said.fault->kind == FaultKind::late;
  });
  BotReply reply = read_reply(game, moment.position, said, bot_.notation);
  const bool placing = game.placing(moment.position);
  if (!reply.fault) {
    conduct_.seconds.push_back(seconds);
    conduct_.steps += placing ? 0 : 1;
    faults_in_a_row_ = 0;
    return reply;
  }
  conduct_.faults.push_back({moment.position, *reply.fault});
  conduct_.failed_steps += placing ? 0 : 1;
  if (reply.is_drop_for_a_step) {
    ++conduct_.drops_for_steps;
    return reply;
  }
  // The drops of an unfinished program are still worth grading, unless that means waiting for it.
  const bool is_unfinished = !placing && conduct_.steps == 0 && !conduct_.seconds.empty() &&
                             reply.fault->kind != FaultKind::late;
  if (!is_unfinished) conduct_.given_up = ++faults_in_a_row_ == kMostFaultsInARow;
  bot_.restart();
  return reply;
}

}  // namespace teeko
