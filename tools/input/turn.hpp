// The side to move and the clock, as people write them after a board, around it or beside it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/game/position.hpp"
#include "core/text/notation.hpp"

namespace teeko {

/// Each may be said more than once, but not differently. All text is in lower case.
class Turn {
 public:
  /// On a board `of_numbers`, a field may name the side by its number.
  Turn(Notation notation, bool of_numbers)
      : swap_(notation.swap_colours), of_numbers_(of_numbers) {}

  std::optional<Side> side;
  std::optional<int> clock;

  /// Reads "w 3", "white to move, clock 3" or "turn: red".
  void read(std::string_view text);

  /// Reads a column or a field that holds the side, or the clock.
  void read_field(std::string_view text);
  void read_clock(std::string_view word);

  /// Reads what a line near a diagram says of the turn, as in "phase: steps | turn: white (2)".
  /// Returns the parts that are not used.
  std::vector<std::string_view> read_caption(std::string_view line);

 private:
  void read_side(std::string_view word, bool may_be_number);

  bool swap_;
  bool of_numbers_;
};

}  // namespace teeko
