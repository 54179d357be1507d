#include "solver/play/reasons.hpp"

#include <algorithm>
#include <array>

#include "solver/play/answer.hpp"

namespace teeko {
namespace {

/// `first` must decide the game.
Reason won_line(Reason::Kind kind, Side winner, const Solution& solution, const Position& position,
                Move first) {
  std::vector<Move> line = best_line(solution, position.after(first));
  line.insert(line.begin(), first);
  const Figure* const figure = solution.game().outcome(after_moves(position, line)).figure;
  return {kind, winner, std::move(line), {}, figure};
}

/// What the winner threatens before the loser's last move.
void add_last_threats(const Game& game, const Position& position, const Reason& won, Points points,
                      std::vector<Reason>& reasons) {
  if (won.line.size() < 3 || won.figure == nullptr) return;
  const std::vector<Move> line(won.line.begin(), won.line.end() - 2);
  const auto threats = sure_threats_in(game, after_moves(position, line), points);
  if (threats.empty()) return;
  reasons.push_back(
      {are_two_threats(threats) ? Reason::Kind::two_threats : Reason::Kind::sure_threat, won.side,
       line, threats});
}

/// What the move does about the threats that it faces.
void add_defence(const Game& game, const Position& position, Move move, bool is_mistake,
                 std::vector<Reason>& reasons) {
  const Position after = position.after(move);
  std::vector<Threat> threats = threats_in(game, position);
  if (threats.empty() || game.outcome(after).over()) return;
  const std::vector<Threat> open = chances_in(game, after);
  if (is_mistake)
    std::erase_if(threats, [&](const Threat& one) { return std::ranges::count(open, one) == 0; });
  if (is_mistake ? !threats.empty() : open.empty()) {
    reasons.push_back({is_mistake ? Reason::Kind::missed_threat : Reason::Kind::blocks,
                       after.to_move,
                       {move},
                       threats});
  }
}

}  // namespace

std::string_view name(Reason::Kind kind) {
  static constexpr std::array<std::string_view, 9> kNames{
      "blocks",      "missed_threat", "win",    "refutation", "two_threats",
      "sure_threat", "only_move",     "escape", "too_late"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::vector<Reason> reasons_for(const Solution& solution, const Position& position, Move move) {
  const Game& game = solution.game();
  const Side chooser = game.chooser(position);
  const Side rival = opponent(chooser);
  const Position after = position.after(move);
  const Verdict verdict = solution.verdict(after).before();
  const Value value = verdict.value.seen_by(chooser, position.to_move);
  const bool is_mistake = verdict.value.points != solution.value(position).points;

  std::vector<Reason> reasons;
  if (chooser == position.to_move) add_defence(game, position, move, is_mistake, reasons);
  if (is_mistake &&
      verdict.unlimited.seen_by(chooser, position.to_move).points > std::max(value.points, 0))
    reasons.push_back({Reason::Kind::too_late, chooser, {move}});
  if (value.decided()) {
    const bool wins = value.result == Result::win;
    const Reason won = won_line(wins ? Reason::Kind::win : Reason::Kind::refutation,
                                wins ? chooser : rival, solution, position, move);
    reasons.push_back(won);
    add_last_threats(game, position, won, value.stake(), reasons);
  } else if (is_mistake) {
    if (ways_to_go_wrong(solution, after, rival) > 0)
      reasons.push_back(
          {Reason::Kind::escape, rival, {move, ranked_moves(solution, after).front().move}});
  } else if (const auto ranked = ranked_moves(solution, position);
             has_only_move(game, position, ranked)) {
    const Move longest = std::ranges::find(ranked, false, &RankedMove::best)->move;
    reasons.push_back(won_line(Reason::Kind::only_move, rival, solution, position, longest));
  }
  return reasons;
}

}  // namespace teeko
