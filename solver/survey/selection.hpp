#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <vector>

#include "solver/survey/position_stream.hpp"

namespace teeko {

/// What `export` writes: a filter, and how to draw from it.
struct Selection {
  PositionFilter filter;
  std::optional<std::uint64_t> most;
  std::optional<std::uint64_t> seed;  ///< for a random order
  bool balanced = false;              ///< takes the results in turn, and ends when one runs out
  bool balanced_layers = false;       ///< takes the layers in turn; the early ones soon drop out
  Progress progress;
};

class SelectionStream {
 public:
  SelectionStream(const Solution& solution, const Selection& selection);

  /// Up to `most` more; none at the end.
  std::vector<Position> take(std::size_t most);

 private:
  /// The positions of one filter, with the results in turn if they are balanced.
  class Part {
   public:
    Part(const Solution& solution, const Selection& selection, const PositionFilter& filter);
    std::optional<Position> next();

   private:
    std::vector<PositionStream> streams_;
    std::deque<Position> round_;  ///< one of each stream
  };

  std::list<Part> parts_;  ///< the one whose turn it is comes first
  std::uint64_t left_;
};

}  // namespace teeko
