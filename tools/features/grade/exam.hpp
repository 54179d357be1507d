// Positions from random games in which few moves are right. Every other move gives away the win or
// the draw, so a slower win is never marked wrong.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/support/progress.hpp"
#include "tools/features/grade/random_games.hpp"

namespace teeko {

/// Past the sight of every level but the perfect one.
inline constexpr int kDeepestQuestion = 17;

/// A figure as a program would look for it. Each direction of a line has code of its own.
struct FigureName {
  Shape shape;
  std::string name;  ///< such as "row", "rising diagonal" or "square2"

  auto operator<=>(const FigureName&) const = default;
};

FigureName figure_name(const Rules& rules, const Figure& figure);

struct Question : Scene {
  /// How far a search must see. Odd: a win in so many plies. Even: a draw to save, in which the
  /// slowest wrong move loses in so many.
  int plies = 0;
  std::vector<Move> right;
  std::size_t move_count = 0;
  std::optional<FigureName> figure{};  ///< the one to complete or to block, at 1 or 2 plies

  bool is_win() const { return plies % 2 == 1; }
  bool is_right(std::optional<Move> move) const { return std::ranges::count(right, move) > 0; }
};

struct Exam {
  /// Up to so many for each depth in each phase, in a random order. Rare kinds get fewer.
  std::vector<Question> questions;

  /// A few more for each figure, in each of its places, where only completing it wins.
  std::map<const Figure*, std::vector<Question>> by_figure;
};

Exam make_exam(const Solution& solution, std::size_t per_kind, RandomGames& games,
               const Progress& progress);

}  // namespace teeko
