#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/stats/position_stream.hpp"

namespace teeko {

/// What `export` writes: a filter, and how to draw from it.
struct Selection {
  PositionFilter filter;
  std::optional<std::uint64_t> most;
  std::optional<std::uint64_t> seed;  ///< for a random order
  bool balanced = false;
  Progress progress;
};

/// A balanced selection takes the results in turn, and ends when one of them runs out.
class SelectionStream {
 public:
  SelectionStream(const Solution& solution, const Selection& selection);

  /// Up to `most` more; none at the end.
  std::vector<Position> take(std::size_t most);

 private:
  struct Source {
    PositionStream stream;
    std::optional<Position> ready;
  };

  std::vector<Source> sources_;
  std::uint64_t left_;
  std::size_t turn_ = 0;
};

}  // namespace teeko
