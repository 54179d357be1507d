#include "core/table/late_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/platform/memory_limits.hpp"
#include "core/table/last_drop.hpp"
#include "core/table/win_rows.hpp"

namespace teeko {
namespace {

/// Rows that a thread takes at once, which spares small boards unpacking a block many times.
constexpr std::size_t kRowsPerTask = 16;

/// Each pass over the file costs about a tenth of all the work.
constexpr std::uint64_t kUsualPasses = 4;

std::uint64_t usual_pass_bytes(std::uint64_t all_rows_bytes) {
  if (all_rows_bytes <= 48 << 20) return all_rows_bytes;
  return std::min(all_rows_bytes / kUsualPasses + 1, available_memory() / 3 * 2);
}

/// Makes whole values of a row's wins, as WinRows has them, and its stored losses.
void complete(const Game& game, std::size_t row, std::span<const Distance> losses, LateRow& late) {
  const LayerIndex& index = LayerIndex::of_movement(game.board());
  for_each_special_position(game, index, row, [&](const Position& position, CellSet waiting) {
    const std::size_t column = index.column(row, waiting);
    if (!game.legal(position) || game.outcome(position).over()) {
      late.movement[column] = Distance::never();
    } else if (game.blocked(position)) {
      late.movement[column] = late.swapped[column].before();  // by a pass
    }
  });
  const auto values = codes_of(std::span(late.movement));
  const auto stored = codes_of(losses);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::uint16_t win = values[i];
    values[i] = Distance::from_code(stored[i]).decided() ? stored[i] : win;
  }
}

/// False, before any visit, if the losses are too long for `Plies`.
template <class Plies>
bool stream(const TableFile& file, const StepLists& steps, const StreamOptions& options,
            const LateRowVisit& visit) {
  const Game& game = file.game();
  const LayerIndex& index = LayerIndex::of_movement(game.board());
  const std::size_t rows = index.rows().count();
  const std::uint64_t row_bytes = WinRows<Plies>::bytes_per_row(file);
  const std::uint64_t pass_bytes =
      options.memory ? *options.memory : usual_pass_bytes(rows * row_bytes);
  const std::size_t pass_rows =
      std::min<std::uint64_t>(rows, (pass_bytes / row_bytes / kRowsPerTask + 1) * kRowsPerTask);
  const std::size_t passes = (rows + pass_rows - 1) / pass_rows;
  WinRows<Plies> wins(file, steps, pass_rows);

  for (std::size_t pass = 0; pass < passes; ++pass) {
    const auto report = [&](double halves) {
      options.progress.status(fmt::format(
          "{}: {:.0f}%", options.job,
          100 * (static_cast<double>(pass) + halves / 2) / static_cast<double>(passes)));
    };
    const std::size_t first = pass * pass_rows;
    const std::size_t end = std::min(rows, first + pass_rows);
    if (!wins.fill({first, end - first}, report)) return false;

    const std::size_t tasks = (end - first + kRowsPerTask - 1) / kRowsPerTask;
    std::atomic<std::size_t> done{0};
    parallel_for(tasks, [&](std::size_t task) {
      std::vector<Distance> losses(index.row_length());
      std::vector<LateRow> by_goal(game.goals().size(), {{}, losses, losses});
      std::vector<LossRows> stored;
      for (const GoalPlace goal : goal_places(by_goal.size())) stored.emplace_back(file, goal);
      const std::size_t start = first + task * kRowsPerTask;
      for (std::size_t row = start; row < std::min(end, start + kRowsPerTask); ++row) {
        for (const GoalPlace goal : goal_places(by_goal.size())) {
          LateRow& late = by_goal[number(goal)];
          stored[number(goal)].read(row, losses);
          wins.read(row, goal, late.movement, late.swapped);
          complete(game, row, losses, late);
          late.last_drop = last_drop_row(game, game.points_of(goal), row, late.movement);
        }
        visit(row, by_goal);
      }
      report(1 + static_cast<double>(++done) / static_cast<double>(tasks));
    });
  }
  return true;
}

}  // namespace

void for_each_late_row(const TableFile& file, const StreamOptions& options,
                       const LateRowVisit& visit) {
  const StepLists steps(file.game());
  if (!stream<std::uint8_t>(file, steps, options, visit))
    stream<std::uint16_t>(file, steps, options, visit);
}

}  // namespace teeko
