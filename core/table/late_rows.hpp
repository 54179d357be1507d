// Streams the late layers, those before and after the last drop, which neither the file nor memory
// holds whole. The loops know only how ordinary positions lead to each other, and leave the special
// ones to the game.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/support/progress.hpp"
#include "core/table/table_file.hpp"

namespace teeko {

/// One row for one goal, by column. Illegal positions read as draws.
struct LateRow {
  std::vector<Distance> last_drop;
  std::vector<Distance> movement;

  /// Only with `zugzwang_plies`: the waiting sets that the row's does not beat within those, and
  /// that would lose within them if they had to move.
  std::vector<CellSet> in_zugzwang;

  std::span<const Distance> layer(const LayerIndex& index) const {
    return index.is_movement() ? movement : last_drop;
  }
};

struct StreamOptions {
  Progress progress{};
  std::string job = "reading the table";
  std::optional<std::uint64_t> memory{};  ///< for a pass; by default to suit the board
  std::optional<int> zugzwang_plies{};

  /// With this, each stored entry of the movement layer is held against the loss, if any, that the
  /// rules and its children give it. It gets the position, what is stored and what is expected
  /// where they differ, on any thread. That takes one more pass over the file.
  std::function<void(const Position&, GoalPlace, Distance, Distance)> on_wrong_loss{};

  std::size_t instruction_set = 0;  ///< its place in `lane_loops`
};

/// Calls `visit(row, by goal)` for every row, on all threads and in no set order.
using LateRowVisit = std::function<void(std::size_t, std::span<const LateRow>)>;
void for_each_late_row(const TableFile& file, const StreamOptions& options,
                       const LateRowVisit& visit);

}  // namespace teeko
