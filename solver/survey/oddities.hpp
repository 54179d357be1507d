// Movement positions of a special kind, counted as in census.hpp.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>

#include "core/table/late_rows.hpp"
#include "core/table/solution.hpp"

namespace teeko {

struct Oddity {
  std::uint64_t count = 0;
  std::optional<Position> example;  ///< the first in the order of the index
};

struct Oddities {
  Oddity mutual_zugzwangs;  ///< whoever is to move loses
  Oddity half_zugzwangs;    ///< the side to move loses, and would draw if the other had to move
  Oddity blocked;           ///< the game is not won, and the side to move has no step
  Oddity too_late;          ///< the limit turns a win into a draw
};

/// Takes the rows of the movement layer in any order, and on any thread.
class OddityFinder {
 public:
  explicit OddityFinder(const Solution& solution);

  /// `late` is that of the first goal, which alone decides results, from a stream with these
  /// `zugzwang_plies`.
  int zugzwang_plies() const { return plies_left_; }
  void add_row(std::size_t row, const LateRow& late);
  const Oddities& found() const { return found_; }

 private:
  Oddities find_in_row(std::size_t row, const LateRow& late) const;

  const Game& game_;  ///< with no limit, so that it tells what the board alone decides
  const LayerIndex& index_;
  int plies_left_;
  std::mutex mutex_;
  Oddities found_;
};

}  // namespace teeko
