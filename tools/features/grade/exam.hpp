// Positions from random games in which few moves are right. Every other move gives away the win or
// the draw, so a slower win is never marked wrong.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/table/solution.hpp"
#include "tools/features/grade/figure_names.hpp"
#include "tools/features/grade/scenes.hpp"

namespace teeko {

/// Past the sight of every level but the perfect one.
inline constexpr int kDeepestQuestion = 17;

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

Exam make_exam(const Solution& solution, std::size_t per_kind, std::span<const Scene> scenes,
               std::uint64_t seed, const Progress& progress);

}  // namespace teeko
