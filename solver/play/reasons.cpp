#include "solver/play/reasons.hpp"

#include <algorithm>
#include <array>

#include "solver/play/answer.hpp"

namespace teeko {
namespace {

/// More than that are no defence to speak of.
constexpr std::size_t kMostEscapes = 4;

/// `first` must decide the game.
Reason won_line(Reason::Kind kind, Side winner, const Solution& solution, const Position& position,
                Move first) {
  const Position after = position.after(first);
  std::vector<Move> line = best_line(solution, after);
  line.insert(line.begin(), first);
  const Figure* const figure = solution.game().outcome(after_moves(position, line)).figure;
  return {kind, winner, std::move(line), {}, figure, solution.value(after).stake()};
}

/// What the winner threatens before the loser's last move.
void add_last_threats(const Game& game, const Position& position, const Reason& won,
                      std::vector<Reason>& reasons) {
  if (won.line.size() < 3 || won.figure == nullptr) return;
  const std::vector<Move> line(won.line.begin(), won.line.end() - 2);
  const auto threats = sure_threats_in(game, after_moves(position, line), won.points);
  if (threats.empty()) return;
  reasons.push_back(
      {are_two_threats(threats) ? Reason::Kind::two_threats : Reason::Kind::sure_threat, won.side,
       line, threats});
}

/// What the move does about the threats that it faces. Best play scores `kept` points.
void add_defence(const Game& game, const Position& position, Move move, bool is_mistake, int kept,
                 std::vector<Reason>& reasons) {
  const Position after = position.after(move);
  std::vector<Threat> threats = threats_in(game, position);
  if (threats.empty() || game.outcome(after).over()) return;
  const std::vector<Threat> open = chances_in(game, after);
  if (!is_mistake) {
    if (open.empty()) reasons.push_back({Reason::Kind::blocks, after.to_move, {move}, threats});
    return;
  }
  std::erase_if(threats, [&](const Threat& threat) {
    return std::ranges::count(open, threat) == 0 || number(threat.figure->points) <= -kept;
  });
  if (!threats.empty())
    reasons.push_back({Reason::Kind::missed_threat, after.to_move, {move}, threats});
}

}  // namespace

std::string_view name(Reason::Kind kind) {
  static constexpr std::array<std::string_view, 10> kNames{
      "blocks",      "missed_threat", "win",       "refutation", "two_threats",
      "sure_threat", "gives_in",      "only_move", "escape",     "too_late"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::vector<Reason> reasons_for(const Solution& solution, const Position& position, Move move) {
  const Game& game = solution.game();
  const Side chooser = game.chooser(position);
  const Side rival = opponent(chooser);
  const Position after = position.after(move);
  const Verdict verdict = solution.verdict(after).before();
  const Value value = verdict.value.seen_by(chooser, position.to_move);
  const Value unlimited = verdict.unlimited.seen_by(chooser, position.to_move);
  const int kept = solution.value(position).seen_by(chooser, position.to_move).points;
  const bool is_mistake = value.points != kept;

  std::vector<Reason> reasons;
  if (chooser == position.to_move) add_defence(game, position, move, is_mistake, kept, reasons);
  if (is_mistake && unlimited.points > std::max(value.points, 0))
    reasons.push_back({.kind = Reason::Kind::too_late,
                       .side = chooser,
                       .line = {move},
                       .points = unlimited.stake()});
  if (value.decided()) {
    const bool wins = value.result == Result::win;
    const Reason won = won_line(wins ? Reason::Kind::win : Reason::Kind::refutation,
                                wins ? chooser : rival, solution, position, move);
    reasons.push_back(won);
    add_last_threats(game, position, won, reasons);
    if (std::ssize(won.line) < value.plies)
      reasons.push_back({Reason::Kind::gives_in, opponent(won.side), won.line});
  } else if (is_mistake) {
    const auto replies = ranked_moves(solution, after);
    const auto holding = best_of(replies);
    if (game.chooser(after) == rival && holding.size() <= kMostEscapes &&
        holding.size() < replies.size())
      reasons.push_back(
          {.kind = Reason::Kind::escape, .side = rival, .line = {move}, .holding = holding});
  } else if (const auto ranked = ranked_moves(solution, position);
             has_only_move(game, position, ranked)) {
    const auto holding = best_of(ranked);
    reasons.push_back(
        won_line(Reason::Kind::only_move, rival, solution, position, ranked[holding.size()].move));
    reasons.back().holding = holding;
  }
  return reasons;
}

}  // namespace teeko
