// Walks over the positions that pass a filter, in the order of the index or in a seeded one, with
// no repeats and flat memory.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "solver/survey/census.hpp"
#include "solver/survey/conditions.hpp"
#include "solver/survey/shuffle.hpp"

namespace teeko {

/// Each entry of the layers has a slot for each of its images, and the order gives each slot a
/// place.
class PositionStream {
 public:
  /// Each movement position gets one of the filter's clocks at random, and with it a side to move.
  /// The rest of the filter then holds at that clock.
  PositionStream(const Solution& solution, PositionFilter filter, std::optional<std::uint64_t> seed,
                 Progress progress = {});

  std::optional<Position> next();

 private:
  /// The two ways to find the next positions that may pass. Both give the same.
  void try_places();
  void search_rows();

  std::pair<const LayerIndex*, std::uint64_t> entry_at(std::uint64_t slot) const;
  std::uint64_t slot_at(std::uint64_t place) const { return shuffle_ ? (*shuffle_)(place) : place; }
  int clock_of(std::uint64_t slot) const;
  std::optional<Position> position_in(std::uint64_t slot) const;
  bool passes_beyond_value(const Position& position) const;

  const Solution& solution_;
  Conditions conditions_;
  Progress progress_;
  std::uint64_t clock_key_;
  std::uint64_t slots_per_entry_;  ///< one for each symmetry, unless one of each class will do
  std::array<std::uint64_t, kMostPieces + 2>
      first_slots_{};  ///< by pieces, and then the count of all
  std::optional<Shuffle> shuffle_;
  std::uint64_t next_place_ = 0;
  std::deque<Position> found_;
  bool found_pass_ = false;  ///< or else only their values are known to
  std::uint64_t tried_ = 0;  ///< places, since the last search of the rows
  std::uint64_t hits_ = 0;
};

}  // namespace teeko
