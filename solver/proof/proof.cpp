#include "solver/proof/proof.hpp"

#include <algorithm>
#include <bit>

#include "core/index/special_positions.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostFaultsKept = 10;

auto closeness_to_the_end(const ValueFault& fault) {
  const auto plies = [](Distance distance) {
    return distance.decided() ? distance.plies() : Distance::kLongest;
  };
  return std::tuple(-fault.position.pieces(), std::min(plies(fault.stored), plies(fault.expected)),
                    fault.goal, fault.position);
}

std::uint64_t row_digest(std::span<const Distance> row) {
  static_assert(std::endian::native == std::endian::little);
  return checksum({reinterpret_cast<const char*>(row.data()), row.size_bytes()});
}

int longest_of(std::span<const Distance> row) {
  auto most = static_cast<std::int16_t>(Distance::of(0).code());  // signed, so that it vectorises
  for (const std::uint16_t code : codes_of(row))
    most = std::max(most, static_cast<std::int16_t>(code));
  return Distance::from_code(most).plies();
}

}  // namespace

ProofLedger::ProofLedger(const Game& game) : game_(game) {
  for (int pieces = 0; pieces <= game.board().all_pieces(); ++pieces)
    rows_[pieces].resize(LayerIndex::of(game.board(), pieces).rows().count() * game.goals().size());
}

void ProofLedger::add_row(int pieces, std::size_t row, GoalPlace goal,
                          std::span<const Distance> values) {
  const LayerIndex& index = LayerIndex::of(game_.board(), pieces);
  std::uint64_t legal = values.size();
  for_each_special_position(game_, index, row, [&](const Position& position, CellSet column_set) {
    if (game_.legal(position)) return;
    --legal;
    compare(position, goal, values[index.column(row, column_set)], Distance::never());
  });
  if (legal == 0) return;
  rows_[pieces][row * game_.goals().size() + number(goal)] = {
      index.rows().class_size(row) * legal, row_digest(values),
      index.is_movement() ? longest_of(values) : 0};
}

void ProofLedger::check_copies(int pieces, std::size_t row, GoalPlace goal,
                               std::span<const Distance> values) {
  const LayerIndex& index = LayerIndex::of(game_.board(), pieces);
  const CellSet row_set = index.rows().representative(row);
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    if (!index.rows().member(row_set).has(symmetry)) continue;
    const Distance* value = values.data();
    index.for_each_column(row, [&](CellSet column_set, std::size_t) {
      const CellSet image = index.symmetries().apply(symmetry, column_set);
      compare(index.position_of(row_set, column_set), goal, *value++,
              values[index.column(row, image)]);
    });
  }
}

void ProofLedger::note_fault(const ValueFault& fault) {
  const std::lock_guard lock(mutex_);
  ++proof_.fault_count;
  proof_.faults.push_back(fault);
  std::ranges::sort(proof_.faults, {}, closeness_to_the_end);
  proof_.faults.resize(std::min(proof_.faults.size(), kMostFaultsKept));
}

Proof ProofLedger::finish() {
  std::string digests;
  for (const std::vector<Row>& rows : rows_) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i % game_.goals().size() == 0) proof_.positions += rows[i].positions;
      proof_.longest_plies = std::max(proof_.longest_plies, rows[i].longest_plies);
      if (rows[i].positions > 0) append_number(digests, rows[i].digest, 8);
    }
  }
  proof_.digest = checksum(digests);
  return proof_;
}

}  // namespace teeko
