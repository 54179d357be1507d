#include "solver/proof/verify.hpp"

#include <deque>
#include <functional>
#include <map>
#include <random>

#include "core/game/one_ply_back.hpp"
#include "core/platform/parallel.hpp"
#include "solver/proof/drop_check.hpp"
#include "solver/proof/plain_check.hpp"

namespace teeko {
namespace {

/// For the last three layers, which are checked by rows. The earlier a position, the more blocks it
/// takes to check.
constexpr std::array kSampleSizes{20, 200, 2000};

/// So many share a row, and so most of those blocks.
constexpr int kSamplesPerRow = 4;

/// It holds a quick game, and of a large one no cache would hold much.
constexpr std::uint64_t kSampleCacheBytes = 12'000'000;

/// Random positions of the layers that are checked by rows. Each gets the plain check too, with its
/// children read as a single query reads them.
class Sample {
 public:
  explicit Sample(const Table& table)
      : table_(table.file(), kSampleCacheBytes * table.game().goals().size()) {
    std::mt19937_64 random(table.file().size());  // so that a table always gets the same verdict
    const int first = table.all_pieces() - 2;
    for (int pieces = first; pieces <= table.all_pieces(); ++pieces) {
      const LayerIndex& index = table.index(pieces);
      std::uint64_t row = 0;
      for (int i = 0; i < kSampleSizes[pieces - first]; ++i) {
        if (i % kSamplesPerRow == 0) row = random() % index.rows().count();
        const std::uint64_t entry = row * index.row_length() + random() % index.row_length();
        if (table.game().legal(index.unrank(entry))) entries_[pieces].emplace(row, entry);
      }
    }
  }

  void check_row(int pieces, std::size_t row, GoalPlace goal, std::span<const Distance> values,
                 ProofLedger& ledger) const {
    const auto [first, last] = entries_[pieces].equal_range(row);
    for (auto entry = first; entry != last; ++entry) {
      const Position position = table_.index(pieces).unrank(entry->second);
      const Distance expected =
          one_ply_back(table_.game(), position, table_.game().points_of(goal),
                       [&](const Position& child) { return table_.derive(child, goal); });
      ledger.compare(position, goal, values[entry->second % values.size()], expected);
    }
  }

 private:
  Table table_;
  std::array<std::multimap<std::size_t, std::uint64_t>, kMostPieces + 1> entries_;  ///< by row
};

void check_late_layers(const Table& table, StreamOptions options, const Sample& sample,
                       ProofLedger& ledger) {
  const std::size_t goals = table.game().goals().size();
  std::deque<DropCheck> drops;
  for (const GoalPlace goal : goal_places(goals)) drops.emplace_back(table, goal);
  options.on_wrong_loss = std::bind_front(&ProofLedger::compare, &ledger);

  for_each_late_row(table.file(), options, [&](std::size_t row, std::span<const LateRow> by_goal) {
    for (const GoalPlace goal : goal_places(goals)) {
      drops[number(goal)].add_row(row, by_goal[number(goal)].last_drop);
      for (const int pieces : {table.all_pieces() - 1, table.all_pieces()}) {
        const auto values = by_goal[number(goal)].layer(table.index(pieces));
        ledger.add_row(pieces, row, goal, values);
        sample.check_row(pieces, row, goal, values, ledger);
      }
    }
  });
  for (const DropCheck& check : drops) check.finish(ledger);
}

}  // namespace

Proof verify(const Table& table, StreamOptions options) {
  options.job = "verifying";
  ProofLedger ledger(table.game());
  const Sample sample(table);
  check_late_layers(table, options, sample, ledger);

  const int first_by_rows = table.all_pieces() - 2;
  const LayerIndex& index = table.index(first_by_rows);
  for (const GoalPlace goal : table.game().goal_places()) {
    const auto values = table.layer(goal, first_by_rows);
    parallel_for(index.rows().count(), [&](std::size_t row) {
      sample.check_row(first_by_rows, row, goal,
                       values.subspan(row * index.row_length(), index.row_length()), ledger);
    });
  }
  for (int pieces = first_by_rows; pieces >= 0; --pieces) {
    if (pieces < first_by_rows) check_plainly(table, pieces, ledger, options.progress);
    add_layer(table, pieces, ledger);
  }
  return ledger.finish();
}

}  // namespace teeko
