// What the table says about one position.
#pragma once

#include <optional>
#include <vector>

#include "core/table/solution.hpp"
#include "solver/play/reasons.hpp"

namespace teeko {

/// A move, valued for the side to move, with the move itself counted.
struct RankedMove {
  Move move;
  Verdict verdict;
  bool best = false;
};

/// Best first for the chooser. Among moves that the limit makes equal, the better one with no limit
/// comes first.
std::vector<RankedMove> ranked_moves(const Solution& solution, const Position& position);

/// Those that are marked best, in their order.
std::vector<Move> best_of(const std::vector<RankedMove>& ranked);

/// The legal moves whose children have the greatest `preference_of`.
template <class PreferenceOf>
std::vector<Move> most_preferred_moves(const Game& game, const Position& position,
                                       PreferenceOf preference_of) {
  std::vector<Move> best;
  decltype(preference_of(position)) most{};
  for (const Move move : game.moves(position)) {
    const auto preference = preference_of(position.after(move));
    if (best.empty() || preference > most) {
      best.clear();
      most = preference;
    }
    if (preference == most) best.push_back(move);
  }
  return best;
}

/// How many of the moves that `rival` may pick next would worsen its result.
int ways_to_go_wrong(const Solution& solution, const Position& position, Side rival);

/// Whether the first of the `ranked` moves keeps the result, and all but its mirror images do not.
/// Some move must go wrong.
bool has_only_move(const Game& game, const Position& position,
                   const std::vector<RankedMove>& ranked);

/// Best play to the end. The loser's last move stops as many threats as it can. In a draw each side
/// leaves the other the most ways to go wrong, and the line stops where a position comes up again.
std::vector<Move> best_line(const Solution& solution, Position position);

/// For a win: a line of best play in which each move that the winner picks is the only one that
/// wins, if there is such a line.
std::optional<std::vector<Move>> line_of_only_moves(const Solution& solution,
                                                    const Position& position);

/// The wins for fewer points that the winner of `position` can force sooner, by falling points.
std::vector<Value> quicker_wins(const Solution& solution, const Position& position);

/// A position with its value and best play from it.
struct Example {
  Position position;
  Value value;
  std::vector<Move> line;
};

Example example_at(const Solution& solution, const Position& position);

struct AnswerParts {
  bool moves = true;
  bool line = false;
  bool reasons = false;
};

struct Answer {
  Position position;
  Side chooser = Side::black;
  Outcome outcome;
  Verdict verdict;
  std::optional<std::vector<RankedMove>> moves;
  std::optional<std::vector<Move>> line;
  std::optional<std::vector<Reason>> reasons;  ///< for the first of the moves
};

Answer answer(const Solution& solution, const Position& position, AnswerParts parts = {});

}  // namespace teeko
