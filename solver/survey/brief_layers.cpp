#include "solver/survey/brief_layers.hpp"

#include "core/index/special_positions.hpp"
#include "core/platform/memory_limits.hpp"
#include "solver/survey/row_values.hpp"

namespace teeko {

BriefLayers::BriefLayers(const Solution& solution, const std::set<int>& layers,
                         const Progress& progress)
    : table_(solution.table()) {
  std::uint64_t bytes = 0;
  for (const int pieces : layers) bytes += table_.index(pieces).size();
  require_memory(bytes, "holding the results of " + solution.label());
  for (const int pieces : layers) codes_[pieces].resize(table_.index(pieces).size());

  const Game& game = solution.game();
  for_each_row(
      table_, layers, {progress, "reading " + solution.label()}, [&](const GoalRows& rows) {
        std::uint8_t* const row = &codes_[rows.index.pieces()][rows.row * rows.index.row_length()];
        std::ranges::transform(RowValues(rows, rows.plies_left(game)).codes, row, [](int code) {
          return static_cast<std::uint8_t>(std::min(code, kIllegal - 1 - code % 2));
        });
        for_each_special_position(game, rows.index, rows.row,
                                  [&](const Position& position, CellSet column_set) {
                                    if (!game.legal(position))
                                      row[rows.index.column(rows.row, column_set)] = kIllegal;
                                  });
      });
}

}  // namespace teeko
