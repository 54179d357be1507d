// The wins of some rows of the movement layer. A win is one ply more than its quickest lost child,
// and the children of a row lie in all the other rows. So it takes a pass over the whole file to
// fill them in, and the more rows fit in memory, the fewer passes it takes.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"
#include "core/table/interleaved_rows.hpp"
#include "core/table/loss_rows.hpp"

namespace teeko {

/// `Plies` is an unsigned type for the plies of a loss. Its greatest value stands for no loss.
template <class Plies>
class WinRows {
 public:
  static std::uint64_t bytes_per_row(const TableFile& file) {
    return file.game().goals().size() * groups_of(file) * sizeof(Turns);
  }

  WinRows(const TableFile& file, const StepLists& steps, std::size_t most_rows)
      : file_(file),
        steps_(steps),
        index_(LayerIndex::of(file.game().board(), kAllPieces)),
        pages_(most_rows * bytes_per_row(file)),
        groups_(thread_count()),
        place_of_rank_(steps.set_count()) {
    for (std::size_t rank = 0; rank < place_of_rank_.size(); ++rank) {
      const auto waiting = index_.rows().member_at(rank);
      place_of_rank_[rank] =
          (waiting.set_class / kRows * sizeof(Turns) + waiting.first_symmetry() * sizeof(Losses)) /
              sizeof(Plies) +
          waiting.set_class % kRows;
    }
  }

  /// False if some loss is too long for `Plies`. It calls `report` with the share that is done.
  bool fill(BlockRows rows, const std::function<void(double)>& report) {
    rows_ = rows;
    const std::vector<Mover> movers = movers_of(rows);
    const std::size_t groups = groups_of(file_);
    const std::size_t tasks = file_.game().goals().size() * groups;
    std::atomic<std::size_t> done{0};
    std::atomic<bool> fits{true};
    parallel_for(tasks, [&](std::size_t task) {
      std::optional<InterleavedRows<Plies>>& group = groups_[thread_number()];
      if (!group) group.emplace(steps_.set_count());
      if (!fits || !load(*group, GoalPlace{task / groups}, task % groups * kRows)) {
        fits = false;
        return;
      }
      Losses* const first = pages_.as<Turns>()[task].data();
      for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover soon = movers[std::min(i + 4, movers.size() - 1)];
        __builtin_prefetch(&first[soon.place], 1);
        __builtin_prefetch(steps_.of(soon.rank).data());
        __builtin_prefetch(steps_.of(soon.rank).data() + 16);
        first[movers[i].place] = {group->least(steps_.of(movers[i].rank), kNoLoss),
                                  (*group)[movers[i].rank]};
      }
      report(static_cast<double>(++done) / static_cast<double>(tasks));
    });
    return fits;
  }

  /// For each entry of a row: its win if it is ordinary, and the loss of the same pieces with the
  /// other side to move.
  void read(std::size_t row, GoalPlace goal, std::span<Distance> wins,
            std::span<Distance> swapped) const {
    const std::size_t place = (row - rows_.first) * file_.game().goals().size() + number(goal);
    const Plies* const plies =
        &pages_.as<Plies>()[place * groups_of(file_) * sizeof(Turns) / sizeof(Plies)];
    const std::size_t lines = groups_of(file_) * kSymmetries;
    // Fetching in order is far quicker than in the order of the columns.
    for (std::size_t i = 0; i < lines; ++i) __builtin_prefetch(&plies[i * 2 * kRows]);
    const std::uint32_t* const places = place_of_rank_.data();
    std::uint16_t* const win_codes = codes_of(wins).data();
    std::uint16_t* const swapped_codes = codes_of(swapped).data();
    index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
      const Plies* const child = &plies[places[rank]];
      win_codes[column] = child[0];
      swapped_codes[column] = child[kRows];
    });
    for (std::uint16_t& code : codes_of(wins)) code = code == kNoLoss ? 0 : code + 2;
    for (std::uint16_t& code : codes_of(swapped)) code = code == kNoLoss ? 0 : code + 1;
  }

 private:
  static constexpr Plies kNoLoss = std::numeric_limits<Plies>::max();
  static constexpr std::size_t kRows = InterleavedRows<Plies>::kRows;

  /// Of one mover against the waiting sets of one group of interleaved rows.
  struct Losses {
    typename InterleavedRows<Plies>::Numbers quickest_child;
    typename InterleavedRows<Plies>::Numbers swapped;
  };
  using Turns = std::array<Losses, kSymmetries>;

  /// Turning the waiting set to its representative turns the mover's set too.
  struct Mover {
    std::uint32_t rank;   ///< once it is turned
    std::uint64_t place;  ///< of its Losses against the first group
  };

  /// By rank, since sets that are near in rank have most of their children in the same cache lines.
  std::vector<Mover> movers_of(BlockRows rows) const {
    std::vector<Mover> movers;
    for (std::size_t i = 0; i < rows.count; ++i) {
      const CellSet set = index_.rows().representative(rows.first + i);
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        movers.push_back(
            {static_cast<std::uint32_t>(subset_rank(index_.symmetries().apply(symmetry, set))),
             i * bytes_per_row(file_) / sizeof(Losses) + symmetry});
      }
    }
    std::ranges::sort(movers, {}, &Mover::rank);
    return movers;
  }

  static std::size_t groups_of(const TableFile& file) {
    return (LayerIndex::of(file.game().board(), kAllPieces).rows().count() + kRows - 1) / kRows;
  }

  bool load(const InterleavedRows<Plies>& group, GoalPlace goal, std::size_t first) const {
    LossRows stored(file_, goal);
    std::vector<Distance> losses(index_.row_length());
    const auto codes = codes_of(std::span(losses));
    for (std::size_t row = first; row < std::min(first + kRows, index_.rows().count()); ++row) {
      stored.read(row, losses);
      std::uint16_t all_bits = 0;
      for (const std::uint16_t code : codes) all_bits |= code;
      if (all_bits > kNoLoss) return false;

      const auto by_rank = group.row(row - first);
      std::ranges::fill(by_rank, kNoLoss);
      index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
        by_rank[rank] = static_cast<Plies>(codes[column] - 1);  // 0 wraps to kNoLoss
      });
      for_each_special_position(file_.game(), index_, row,
                                [&](const Position& child, CellSet waiting) {
                                  if (!file_.game().legal(child))
                                    by_rank[subset_rank(waiting)] = kNoLoss;
                                });
    }
    group.join();
    return true;
  }

  const TableFile& file_;
  const StepLists& steps_;
  const LayerIndex& index_;
  Pages pages_;  ///< Turns, by row, then goal, then group
  BlockRows rows_;
  std::vector<std::optional<InterleavedRows<Plies>>> groups_;  ///< by thread
  std::vector<std::uint32_t> place_of_rank_;
};

}  // namespace teeko
