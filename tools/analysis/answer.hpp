// What the table says about one position.
#pragma once

#include <optional>
#include <vector>

#include "core/table/solution.hpp"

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

/// Best play to the end. A draw with no end in sight stops where a position comes up again.
std::vector<Move> best_line(const Solution& solution, Position position);

struct AnswerParts {
  bool moves = true;
  bool line = false;
};

struct Answer {
  Position position;
  Side chooser = Side::black;
  Ending ending = Ending::none;
  const Figure* figure = nullptr;  ///< the one that ended the game
  Verdict verdict;
  std::optional<std::vector<RankedMove>> moves;
  std::optional<std::vector<Move>> line;
};

Answer answer(const Solution& solution, const Position& position, AnswerParts parts = {});

}  // namespace teeko
