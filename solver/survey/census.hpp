// Counts positions by their values. A position is a pair (mover's cells, other side's cells) at
// clock 0, with no reduction by symmetry, whether or not play can reach it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "solver/survey/row_values.hpp"

namespace teeko {

inline double share_of(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The values of one layer, by the entries of its index. It unpacks the layer.
class LayerValues {
 public:
  LayerValues(const Solution& solution, int pieces);

  const LayerIndex& index() const { return index_; }

  /// Illegal positions read as draws.
  Value value(std::uint64_t entry, int clock = 0) const {
    return value_within(game_, plies_left_ ? *plies_left_ - clock : plies_left_,
                        [&](GoalPlace goal) { return goals_[number(goal)][entry]; });
  }

 private:
  const Game& game_;
  const LayerIndex& index_;
  std::optional<int> plies_left_;
  std::vector<std::span<const Distance>> goals_;
};

struct LayerCensus {
  int pieces = 0;
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
  std::uint64_t draws = 0;
  std::uint64_t illegal = 0;
  std::vector<std::uint64_t> by_plies;
  struct Scored {
    std::uint64_t positions = 0;
    int longest_plies = 0;
  };
  std::map<int, Scored> by_points;      ///< of the decided ones; negative for losses
  std::uint64_t drawn_by_limit = 0;     ///< decided with no limit, and drawn under it
  std::uint64_t lowered_by_limit = 0;   ///< still decided under the limit, but for fewer points
  std::optional<Position> longest_win;  ///< the first in the order of the index
  int longest_win_plies = 0;
  int longest_unlimited_plies = 0;  ///< of any win or loss, with no limit

  std::uint64_t decided() const { return wins + losses; }
  std::uint64_t legal() const { return decided() + draws; }
  /// Of two longest wins that are as long, it keeps its own.
  void add(const LayerCensus& later);
};

struct Census {
  std::vector<LayerCensus> layers;  ///< by pieces
  LayerCensus total;

  /// The least limit that changes no value at clock 0, in the layers that were counted.
  int sufficient_limit_plies() const;
};

/// The layers that are left out stay empty. `also` gets the rows of the stream.
Census take_census(const Solution& solution, std::set<int> layers = layers_up_to(kMostPieces),
                   StreamOptions options = {}, const LateRowVisit& also = {});

}  // namespace teeko
