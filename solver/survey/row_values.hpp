// `value_within` for a whole row.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "core/table/late_rows.hpp"
#include "core/table/solution.hpp"

namespace teeko {

inline std::set<int> layers_up_to(int most_pieces) {
  std::set<int> layers;
  for (int pieces = 0; pieces <= most_pieces; ++pieces) layers.insert(pieces);
  return layers;
}

/// The least and the most.
using Range = std::pair<int, int>;

/// `position` must be at clock 0, and only one of the movement phase can have another.
constexpr Position at_clock(Position position, int clock) {
  if (clock % 2 == 1) position.to_move = Side::white;
  position.clock = clock;
  return position;
}

/// The distances of one row of one layer, by goal.
struct GoalRows {
  const LayerIndex& index;
  std::size_t row;
  std::vector<std::span<const Distance>> by_goal;

  std::optional<int> plies_left(const Game& game, int clock = 0) const {
    return game.plies_left(at_clock(index.unrank(0), clock));
  }
};

/// Calls `visit` for every row of some layers, on all threads and in no set order. The last two
/// layers are streamed, and `also` gets their rows as the stream has them.
void for_each_row(const Table& table, const std::set<int>& layers, const StreamOptions& options,
                  const std::function<void(const GoalRows&)>& visit, const LateRowVisit& also = {});

/// By column. Illegal positions read as draws.
struct RowValues {
  RowValues(const GoalRows& rows, std::optional<int> plies_left);

  static Value value_of(const Game& game, int code, std::size_t goals_reached) {
    return goals_reached == 0
               ? Value{}
               : Value::of(Distance::from_code(code), game.goals()[goals_reached - 1]);
  }

  std::vector<std::uint16_t> goals_reached;  ///< how many are decided in time
  std::vector<std::uint16_t> codes;          ///< of the distance of the last of them
};

}  // namespace teeko
