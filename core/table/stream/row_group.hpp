// A group is as many rows of a layer as there are lanes. In a sheet they lie side by side, by the
// rank of the column set. A move does the same to that rank in every row, so one vector instruction
// serves them all.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/index/layer_index.hpp"
#include "core/platform/memory.hpp"
#include "core/table/stream/lane_loops.hpp"

namespace teeko {

/// Which column sets of a layer a row has, for kRanksAtOnce ranks at a time.
class ColumnMasks {
 public:
  explicit ColumnMasks(const LayerIndex& index);

  const LayerIndex& index() const { return index_; }
  std::size_t count() const { return all_.size(); }

  RankMask beside(CellSet row_set, std::size_t number) const {
    RankMask mask = all_[number];
    for (const Cell cell : row_set) {
      const RankMask& taken = holding_[number * kMostCells + teeko::number(cell)];
      for (std::size_t i = 0; i < mask.size(); ++i) mask[i] &= ~taken[i];
    }
    return mask;
  }

 private:
  const LayerIndex& index_;
  std::vector<RankMask> all_;
  std::vector<RankMask> holding_;  ///< by number and cell
};

/// The set of a row. The last one repeats, to fill up its group.
inline CellSet padded_row_set(const LayerIndex& index, std::size_t row) {
  return index.rows().representative(std::min(row, index.rows().count() - 1));
}

/// Where a row has no such column, its lane holds 0.
template <class Number>
class Sheet {
 public:
  explicit Sheet(const ColumnMasks& masks)
      : pages_(masks.count() * kRanksAtOnce * sizeof(Lanes<Number>)) {}

  std::span<Lanes<Number>> by_rank() const { return pages_.as<Lanes<Number>>(); }
  Lanes<Number>& operator[](std::size_t rank) const { return by_rank()[rank]; }

 private:
  Pages pages_;
};

/// The rows of a group apart, each by column.
template <class Number>
class RowGroup {
 public:
  static constexpr std::size_t kRows = kLaneCount<Number>;

  RowGroup(const ColumnMasks& masks, const LaneLoops<Number>& loops)
      : masks_(masks),
        loops_(loops),
        gap_(masks.index().row_length() + kRanksAtOnce * 2),
        pages_(kRows * gap_ * sizeof(Number)) {}

  std::span<Number> row(std::size_t lane) const {
    return pages_.as<Number>().subspan(lane * gap_, masks_.index().row_length());
  }

  /// `group` says which rows these are.
  void copy_to(const Sheet<Number>& sheet, std::size_t group) const {
    auto rests = starts<const Number>();
    Piece piece{};
    for (std::size_t number = 0; number < masks_.count(); ++number) {
      for (std::size_t lane = 0; lane < kRows; ++lane) {
        rests[lane] = loops_.spread(rests[lane], mask(group, lane, number), &piece[lane * kGap]);
        expect(rests[lane] + kRows);
        expect(sheet[number * kRanksAtOnce].data() + lane * kRanksAtOnce);
      }
      for (std::size_t i = 0; i < kRanksAtOnce; i += kRows)
        loops_.transpose(&piece[i], kGap, sheet[number * kRanksAtOnce + i].data(), kRows);
    }
  }

  void copy_from(const Sheet<Number>& sheet, std::size_t group) {
    auto rests = starts<Number>();
    Piece piece{};
    for (std::size_t number = 0; number < masks_.count(); ++number) {
      const std::size_t next = (number + 1) % masks_.count();
      for (std::size_t i = 0; i < kRanksAtOnce; i += kRows)
        loops_.transpose(sheet[number * kRanksAtOnce + i].data(), kRows, &piece[i], kGap);
      for (std::size_t lane = 0; lane < kRows; ++lane) {
        rests[lane] = loops_.gather(&piece[lane * kGap], mask(group, lane, number), rests[lane]);
        expect(rests[lane] + kRows);
        expect(sheet[next * kRanksAtOnce].data() + lane * kRanksAtOnce);
      }
    }
  }

 private:
  /// The same few ranks of every row. It stays in the nearest cache.
  static constexpr std::size_t kGap = kRanksAtOnce;
  struct alignas(64) Piece : std::array<Number, kRows * kGap> {};

  template <class Entry>
  std::array<Entry*, kRows> starts() const {
    std::array<Entry*, kRows> firsts{};
    for (std::size_t lane = 0; lane < kRows; ++lane) firsts[lane] = row(lane).data();
    return firsts;
  }

  RankMask mask(std::size_t group, std::size_t lane, std::size_t number) const {
    return masks_.beside(padded_row_set(masks_.index(), group * kRows + lane), number);
  }

  /// Starts to fetch as many numbers as a row has in a piece. The hardware cannot follow so many.
  static void expect(const Number* rest) {
    for (std::size_t i = 0; i < kRanksAtOnce; i += kRows) __builtin_prefetch(rest + i, 0, 2);
  }

  const ColumnMasks& masks_;
  const LaneLoops<Number>& loops_;
  std::size_t gap_;  ///< has room for what the loops touch past a row's end
  Pages pages_;
};

}  // namespace teeko
