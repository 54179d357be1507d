// What a game is small enough for. It goes by the number of positions, and not by the board.
#pragma once

#include <cstdint>

#include "core/game/rules.hpp"
#include "core/game/subsets.hpp"
#include "core/support/error.hpp"

namespace teeko {

/// So many are solved in a moment, and fit in memory at several bytes each.
inline constexpr std::uint64_t kMostQuickSize = 128'000'000;

/// So many are solved in a few seconds and a few hundred megabytes.
inline constexpr std::uint64_t kMostUnaskedSize = 1'000'000'000;

/// With no reduction by symmetry, and with the illegal ones.
constexpr std::uint64_t movement_positions(Board board) {
  const int each = board.pieces_each();
  const std::uint64_t movers = choose(board.cell_count(), each);
  return movers * choose(board.cell_count() - each, each);
}

/// The same, counted twice on an oblong, where symmetry saves half as much.
constexpr std::uint64_t game_size(Board board) {
  return movement_positions(board) * (kSymmetries / board.symmetry_count());
}

/// To count for a request, to certify, to find the odds of, or to solve in a browser.
inline bool is_quick(const Rules& rules) { return game_size(rules.board) <= kMostQuickSize; }

/// A scored game takes a solve for each score.
inline bool is_solved_unasked(const Rules& rules) {
  return is_quick(rules) || (!rules.scored() && game_size(rules.board) <= kMostUnaskedSize);
}

/// `job` is such as "exact odds are", and `instead` says what works.
inline void require_quick(const Rules& rules, std::string_view job, std::string_view instead) {
  if (is_quick(rules)) return;
  throw coded_error("board_too_large",
                    "for games of up to {} million movement positions (half that on an oblong "
                    "board), and this has {} million",
                    kMostQuickSize / 1'000'000, movement_positions(rules.board) / 1'000'000)
      .between(fmt::format("{} ", job), fmt::format("; {}", instead));
}

}  // namespace teeko
