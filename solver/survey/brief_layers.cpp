#include "solver/survey/brief_layers.hpp"

#include "core/index/special_positions.hpp"
#include "core/platform/memory_limits.hpp"

namespace teeko {

BriefLayers::BriefLayers(const Solution& solution, const std::set<int>& layers, Range clocks,
                         const Progress& progress)
    : solution_(solution), several_clocks_(clocks.first < clocks.second) {
  const Table& table = solution.table();
  std::uint64_t bytes = 0;
  for (const int pieces : layers) bytes += table.index(pieces).size();
  require_memory(bytes, "holding the results of " + solution.label());
  for (const int pieces : layers) codes_[pieces].resize(table.index(pieces).size());

  const Game& game = solution.game();
  for_each_row(table, layers, {progress, "reading " + solution.label()}, [&](GoalRows rows) {
    const bool moving = rows.index.is_movement();
    const auto plies_left = rows.plies_left(game, moving ? clocks.first : 0);
    if (moving && several_clocks_) rows.by_goal.resize(1);
    if (plies_left.value_or(0) < 0) rows.by_goal.clear();  // no goal is reached in time
    std::uint8_t* const row = &codes_[rows.index.pieces()][rows.row * rows.index.row_length()];
    std::ranges::transform(RowValues(rows, plies_left).codes, row, [](int code) {
      return static_cast<std::uint8_t>(Distance::from_code(code).capped(kLongestLoss).code());
    });
    for_each_special_position(game, rows.index, rows.row,
                              [&](const Position& position, CellSet column_set) {
                                if (!game.legal(position))
                                  row[rows.index.column(rows.row, column_set)] = kIllegal;
                              });
  });
}

}  // namespace teeko
