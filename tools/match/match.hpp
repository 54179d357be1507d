// A match of several games, with the players taking turns to be Black. More points for oneself and
// fewer for the other never hurt, so perfect play in a match is perfect play in each game.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/store/table_store.hpp"

namespace teeko {

inline constexpr int kUsualMatchPoints = 20;
inline constexpr int kMostMatchPoints = 1000;

/// Players are 0 and 1.
struct MatchScore {
  std::array<int, 2> points{};
  std::size_t black = 0;  ///< who has Black in the game at hand
  int target = kUsualMatchPoints;

  std::size_t player(Side side) const { return side == Side::black ? black : 1 - black; }
  std::optional<std::size_t> winner() const;

  /// The score after a game that is worth `black_points` to Black, with the colours swapped.
  MatchScore after_game(int black_points) const;
};

/// Reads "12-7" as the points of players 0 and 1.
std::array<int, 2> parse_score(std::string_view text);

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
  std::uint64_t best_play = 0;  ///< positions that are won for exactly its points

  /// For a player who wants this figure and no other. It needs a table of its own, so it is left
  /// out on boards that are slow to solve.
  struct Alone {
    std::uint64_t positions = 0;
    int longest_plies = 0;
    Value start;
  };
  std::optional<Alone> alone;
};

/// By ascending points.
std::vector<ForcedFigure> forced_figures(const Solution& solution, const TableStore& store);

}  // namespace teeko
