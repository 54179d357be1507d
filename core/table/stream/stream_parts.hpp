#pragma once

#include <vector>

#include "core/table/late_rows.hpp"
#include "core/table/stream/pass_store.hpp"
#include "core/table/stream/row_group.hpp"

namespace teeko {

/// What the threads of a stream share.
template <class Number>
struct StreamParts {
  StreamParts(const TableFile& table, const StreamOptions& chosen)
      : file(table),
        options(chosen),
        loops(*lane_loops<Number>().at(chosen.instruction_set)),
        movement(LayerIndex::of_movement(table.game().board())),
        last_drop(LayerIndex::of(table.game().board(), movement.index().pieces() - 1)),
        drops(table.game(), all_column_sets(last_drop.index())),
        crossings(table.game(), kLaneCount<Number>),
        store(crossings, table.game().goals().size(), chosen.memory) {}

  static std::vector<CellSet> all_column_sets(const LayerIndex& index) {
    std::vector<CellSet> sets;
    for_each_subset(index.board().cells(), index.column_set_size(),
                    [&](CellSet set, std::size_t) { sets.push_back(set); });
    return sets;
  }

  const TableFile& file;
  const StreamOptions& options;
  const LaneLoops<Number>& loops;
  ColumnMasks movement;
  ColumnMasks last_drop;
  MoveLists drops;  ///< by rank
  Crossings crossings;
  PassStore<Number> store;
};

}  // namespace teeko
