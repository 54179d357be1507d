#include "core/index/layer_index.hpp"

#include <algorithm>
#include <array>

#include "core/support/lazy.hpp"

namespace teeko {
namespace {

/// The one `T(board, size)`, built by whichever thread asks first.
template <class T>
const T& built_once(Board board, int size) {
  static constinit ByBoard<std::array<Lasting<T>, kMostPieces + 1>> all;
  return all[board].at(size).get([&] { return T(board, size); });
}

}  // namespace

const SetClasses& SetClasses::of(Board board, int set_size) {
  return built_once<SetClasses>(board, set_size);
}

const LayerIndex& LayerIndex::of(Board board, int pieces) {
  return built_once<LayerIndex>(board, pieces);
}

LayerIndex::LayerIndex(Board board, int pieces)
    : board_(board),
      pieces_(pieces),
      symmetries_(board),
      rows_(SetClasses::of(board, pieces - column_set_size())),
      column_classes_(SetClasses::of(board, column_set_size())),
      row_length_(choose(board.cell_count() - pieces + column_set_size(), column_set_size())),
      free_places_(rows_.count() * board.cell_count()) {
  for (std::size_t row = 0; row < rows_.count(); ++row) {
    std::uint8_t place = 0;
    for (const Cell cell : board.cells() - rows_.representative(row)) {
      free_places_[row * board.cell_count() + number(cell)] = place++;
    }
  }
}

Position LayerIndex::unrank(std::uint64_t index) const {
  assert(index < size());
  const CellSet row_set = rows_.representative(index / row_length_);
  CellSet column_set;
  for (const Cell place : subset_at(index % row_length_, column_set_size())) {
    int cell = number(place);
    for (const Cell taken : row_set) cell += number(taken) <= cell ? 1 : 0;
    column_set = column_set.with(cell_numbered(cell));
  }
  assert(rank_in_row(index / row_length_, column_set) == index);
  return position_of(row_set, column_set);
}

std::uint64_t LayerIndex::leading_entry(const Position& position) const {
  const auto sets = sets_of(position);
  const auto member = rows_.member(sets.first);
  std::uint64_t first = size();
  member.for_each_turn([&](int symmetry) {
    const CellSet column_set = symmetries_.apply(inverse(symmetry), sets.second);
    first = std::min(first, rank_in_row(member.set_class, column_set));
  });
  return first;
}

bool LayerIndex::leads_its_class(const Position& position) const {
  const auto [row_set, column_set] = sets_of(position);
  const auto member = rows_.member(row_set);
  for (int symmetry = 1; symmetry < symmetries_.count(); ++symmetry) {
    if (member.has(symmetry) && symmetries_.apply(symmetry, column_set) < column_set) return false;
  }
  return true;
}

}  // namespace teeko
