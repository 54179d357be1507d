#include "solver/proof/plain_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/game/one_ply_back.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// Every so many positions are read by the reader's slower route too, which a single query takes.
constexpr std::size_t kDerivedSampleStride = 509;

/// The distances of the children, by the rank of the set that has just moved.
std::vector<Distance> after_each_move(const Table& table, GoalPlace goal, int pieces,
                                      CellSet waiting) {
  const LayerIndex& index = table.index(std::min(pieces + 1, table.all_pieces()));
  const auto values = table.layer(goal, index.pieces());
  const int size = index.pieces() - waiting.size();
  std::vector<Distance> children(choose(index.board().cell_count(), size));
  for_each_subset(index.board().cells() - waiting, size, [&](CellSet moved, std::size_t rank) {
    children[rank] = values[index.rank({waiting, moved})];
  });
  return children;
}

/// Checks the positions in which the waiting side holds `waiting`.
void check_against_children(const Table& table, int pieces, CellSet waiting, ProofLedger& ledger) {
  const Game& game = table.game();
  const LayerIndex& index = table.index(pieces);
  std::vector<Position> positions;
  std::vector<std::uint64_t> entries;
  positions.reserve(index.row_length());
  entries.reserve(index.row_length());
  for_each_subset(game.board().cells() - waiting, pieces / 2, [&](CellSet mover, std::size_t) {
    const Position position{mover, waiting, pieces % 2 == 0 ? Side::black : Side::white};
    if (!game.legal(position)) return;
    positions.push_back(position);
    entries.push_back(index.rank(position));
  });
  std::vector<Distance> stored(positions.size());
  for (const GoalPlace goal : game.goal_places()) {
    // These look-ups miss the cache, and overlap in a loop of their own.
    const auto values = table.layer(goal, pieces);
    std::ranges::transform(entries, stored.begin(),
                           [&](std::uint64_t entry) { return values[entry]; });
    const std::vector<Distance> children = after_each_move(table, goal, pieces, waiting);
    const auto distance_of = [&](const Position& child) {
      return children[subset_rank(child.waiting)];
    };
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const Distance expected = one_ply_back(game, positions[i], game.points_of(goal), distance_of);
      ledger.compare(positions[i], goal, stored[i], expected);
      if (stored[i] == expected && i % kDerivedSampleStride == 0)
        ledger.compare(positions[i], goal, table.derive(positions[i], goal), expected);
    }
  }
}

}  // namespace

void check_plainly(const Table& table, int pieces, ProofLedger& ledger, const Progress& progress) {
  for (const GoalPlace goal : table.game().goal_places()) {
    table.layer(goal, pieces);  // on all threads
    table.layer(goal, std::min(pieces + 1, table.all_pieces()));
  }
  // The waiting side has as many pieces as the row set, so the rows list its classes too. With one
  // set of each class, that covers every position up to symmetry.
  const SetClasses& classes = table.index(pieces).rows();
  std::atomic<std::size_t> done{0};
  parallel_for(classes.count(), [&](std::size_t row) {
    check_against_children(table, pieces, classes.representative(row), ledger);
    progress.status(
        fmt::format("verifying: {} pieces, {}%", pieces, 100 * ++done / classes.count()));
  });
}

void add_layer(const Table& table, int pieces, ProofLedger& ledger) {
  const LayerIndex& index = table.index(pieces);
  for (const GoalPlace goal : table.game().goal_places()) {
    const auto values = table.layer(goal, pieces);
    parallel_for(index.rows().count(), [&](std::size_t row) {
      const auto of_row = values.subspan(row * index.row_length(), index.row_length());
      ledger.add_row(pieces, row, goal, of_row);
      ledger.check_copies(pieces, row, goal, of_row);
    });
  }
}

Proof verify_plainly(const Table& table, const Progress& progress) {
  progress.status("verifying: unpacking the table");
  table.unpack();
  ProofLedger ledger(table.game());
  for (int pieces = 0; pieces <= table.all_pieces(); ++pieces) {
    check_plainly(table, pieces, ledger, progress);
    add_layer(table, pieces, ledger);
  }
  return ledger.finish();
}

}  // namespace teeko
