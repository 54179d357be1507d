#include "core/table/interleaved_rows.hpp"

namespace teeko {

StepLists::StepLists(const Game& game) {
  for_each_subset(game.board().cells(), game.board().pieces_each(), [&](CellSet set, std::size_t) {
    game.for_each_next_set(set, [&](CellSet next) {
      ranks_.push_back(static_cast<std::uint32_t>(subset_rank(next)));
    });
    starts_.push_back(static_cast<std::uint32_t>(ranks_.size()));
  });
}

}  // namespace teeko
