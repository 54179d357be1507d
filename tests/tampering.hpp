#pragma once

#include "tests/support.hpp"

namespace teeko::test {

/// `table` with one stored entry changed. Its checksums are made afresh when it is written.
inline SolvedTable tampered(SolvedTable table, GoalPlace goal, int pieces, std::uint64_t entry,
                            Distance value) {
  const LayerIndex& index = LayerIndex::of(table.rules.board, pieces);
  const BlockLayout layout(index);
  const std::uint64_t block_size = layout.rows_per_block() * index.row_length();
  std::size_t block = entry / block_size;
  std::vector<Distance> entries(layout.rows_of(block).count * index.row_length());
  if (pieces < table.rules.board.all_pieces())
    block += table.in_memory()->file().first_block(GoalPlace::first, pieces);

  auto& shared = pieces < table.rules.board.all_pieces() ? table.goals[number(goal)].placement
                                                         : table.goals[number(goal)].movement;
  auto blocks = std::make_shared<std::vector<std::string>>(*shared);
  PlainBlock::unpack((*blocks)[block], entries.size()).value().copy_to(entries);
  entries[entry % block_size] = value;
  (*blocks)[block] = pack_block(entries, 1);
  shared = blocks;
  return table;
}

}  // namespace teeko::test
