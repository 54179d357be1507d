#include "core/table/interleaved_rows.hpp"

namespace teeko {

StepLists::StepLists(const Game& game) {
  for_each_subset(game.board().cells(), kPiecesEach, [&](CellSet set, std::size_t) {
    for (const Cell from : set) {
      for (const Cell to : game.steps_from(from) - set)
        ranks_.push_back(static_cast<std::uint32_t>(subset_rank(set.without(from).with(to))));
    }
    starts_.push_back(static_cast<std::uint32_t>(ranks_.size()));
  });
}

}  // namespace teeko
