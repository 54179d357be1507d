// A match played out perfectly, and the figures that can be forced in it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "solver/jobs/table_store.hpp"
#include "solver/play/match_score.hpp"

namespace teeko {

struct MatchGame {
  std::size_t black = 0;
  Value for_black;
  std::array<int, 2> points_after{};
};

struct MatchResult {
  std::vector<MatchGame> games;
  MatchScore last;  ///< with no winner, every further game is a draw
};

MatchResult perfect_match(const Solution& solution, MatchScore score, Position position);

/// How often the side to move can force one kind of figure.
struct ForcedFigure {
  std::string kind;
  int points = 1;

  /// The positions that are won for exactly its points. Only a scored game tells figures apart so.
  std::optional<std::uint64_t> best_play;

  /// For a player who wants this figure and no other. It needs a table of its own, so it is left
  /// out on boards that are slow to solve.
  struct Alone {
    std::uint64_t positions = 0;
    int longest_plies = 0;
    Value start;
  };
  std::optional<Alone> alone;
};

/// By ascending points. There are none if neither count can be had.
std::vector<ForcedFigure> forced_figures(const Solution& solution, const TableStore& store);

}  // namespace teeko
