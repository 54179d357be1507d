// Counts the positions that meet conditions, in one game or in two side by side.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/play/answer.hpp"
#include "solver/survey/conditions.hpp"

namespace teeko {

struct Search {
  PositionFilter filter;
  std::size_t most_shown = 10;
  bool longest_first = false;
  bool names_results = false;  ///< which leaves out the pairs that have none
  bool draws = false;
};

struct Finding {
  Solution solution;
  std::uint64_t count = 0;

  /// By pieces, clock and the order of the index, after any order by falling plies. Only a search
  /// for only moves gives them lines.
  std::vector<Example> shown{};

  /// If the search draws: as many in the same order, but no two of them symmetric.
  std::vector<Position> distinct{};
};

Finding find_positions(const Solution& solution, const Search& search,
                       const Progress& progress = {});

/// What a pair of sets is in one game. The last is an illegal pair.
inline constexpr std::array<std::optional<Result>, 4> kStandings{Result::win, Result::draw,
                                                                 Result::loss, std::nullopt};

struct Difference {
  /// By the places in `kStandings`: that of the first game, and then that of the second.
  using Counts = std::array<std::array<std::uint64_t, kStandings.size()>, kStandings.size()>;

  Solution first;
  Solution second;
  Range clocks;  ///< of the movement positions
  std::vector<Counts> layers = std::vector<Counts>(first.board().all_pieces() + 1);
  Counts all{};

  /// Of those whose standings differ, one of each class: the fewest pieces first, and then the
  /// fewest plies in either game.
  std::vector<Position> simplest{};

  std::uint64_t differing() const;
};

/// It needs no table.
void require_same_board(const Rules& first, const Rules& second);

/// The conditions hold in the first game.
Difference compare_games(const Solution& first, const Solution& second, const Search& search,
                         const Progress& progress = {});

}  // namespace teeko
