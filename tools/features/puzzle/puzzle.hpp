#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/support/progress.hpp"
#include "solver/play/answer.hpp"
#include "solver/survey/row_values.hpp"

namespace teeko {

inline constexpr int kUsualPuzzlePlies = 5;

struct PuzzleRequest {
  /// A win in this many plies that only one move keeps. With nothing: a draw that only one move
  /// saves.
  std::optional<int> win_plies = kUsualPuzzlePlies;
  Range difficulty{0, Distance::kLongest};  ///< of a draw
  std::set<int> pieces = layers_up_to(kMostPieces);
  std::size_t count = 1;
  std::uint64_t seed = 0;
};

/// Its solution is the first move of its line.
struct Puzzle : Example {
  std::vector<Reason> reasons;
  std::optional<int> difficulty{};  ///< of a draw: the plies of the slowest loss
};

/// Reachable positions, no two of them symmetric.
std::vector<Puzzle> find_puzzles(const Solution& solution, const PuzzleRequest& request,
                                 const Progress& progress = {});

}  // namespace teeko
