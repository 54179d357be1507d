// The wins of some rows of the movement layer. A win is one ply more than its quickest lost child,
// and the children of a row lie in all the other rows. So it takes a pass over the whole file to
// fill them in, and the more rows fit in memory, the fewer passes it takes.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>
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
    return file.game().goals().size() * groups_of(file) * file.game().board().symmetry_count() *
           sizeof(Losses);
  }

  WinRows(const TableFile& file, const StepLists& steps, std::size_t most_rows)
      : file_(file),
        steps_(steps),
        index_(LayerIndex::of_movement(file.game().board())),
        pages_(most_rows * bytes_per_row(file)),
        groups_(thread_count()),
        place_of_rank_(steps.set_count()) {
    for (std::size_t rank = 0; rank < place_of_rank_.size(); ++rank) {
      const auto waiting = index_.rows().member_at(rank);
      place_of_rank_[rank] =
          (waiting.set_class / kRows * turns_ + waiting.first_symmetry()) * kRows +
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
      std::optional<Group>& group = groups_[thread_number()];
      if (!group) group.emplace(index_.board());
      if (!fits || !load(*group, GoalPlace{task / groups}, task % groups * kRows)) {
        fits = false;
        return;
      }
      Losses* const first = &pages_.as<Losses>()[task * turns_];
      for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover soon = movers[std::min(i + 16, movers.size() - 1)];
        __builtin_prefetch(&first[soon.place], 1);
        __builtin_prefetch(steps_.of(soon.rank).data());
        __builtin_prefetch(steps_.of(soon.rank).data() + 16);
        first[movers[i].place] = {group->least(steps_.of(movers[i].rank)),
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
    const std::size_t lines = groups_of(file_) * turns_;
    const Losses* const losses = &pages_.as<Losses>()[place * lines];
    // Memory gives them far more quickly in order than in the order of the columns.
    thread_local std::vector<Pair> scratch;
    scratch.resize(lines * kRows + wins.size());
    Pair* const pairs = scratch.data();
    for (std::size_t line = 0; line < lines; ++line) {
      const Losses some = losses[line];
      for (std::size_t i = 0; i < kRows; ++i)
        pairs[line * kRows + i] = some.quickest_child[i] | Pair{some.swapped[i]} << kPliesBits;
    }
    Pair* const by_column = pairs + lines * kRows;
    const std::uint32_t* const places = place_of_rank_.data();
    index_.for_each_column_rank(row, [=](std::size_t column, std::size_t rank) {
      by_column[column] = pairs[places[rank]];
    });

    const auto code_for = [](Plies plies, int before) {
      return plies == kNoLoss ? Distance::never().code() : Distance::code_for(plies + before);
    };
    std::transform(by_column, by_column + wins.size(), codes_of(wins).begin(),
                   [&](Pair pair) { return code_for(static_cast<Plies>(pair), 1); });
    std::transform(by_column, by_column + wins.size(), codes_of(swapped).begin(),
                   [&](Pair pair) { return code_for(pair >> kPliesBits, 0); });
  }

 private:
  using Group = InterleavedRows<Plies>;
  static constexpr Plies kNoLoss = Group::kAbsent;
  static constexpr std::size_t kRows = Group::kRows;

  /// Of one mover against the waiting sets of one group of interleaved rows.
  struct Losses {
    typename Group::Numbers quickest_child;
    typename Group::Numbers swapped;
  };

  /// The two of one position as one number, which takes one look-up.
  using Pair = std::conditional_t<sizeof(Plies) == 1, std::uint16_t, std::uint32_t>;
  static constexpr int kPliesBits = 8 * sizeof(Plies);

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
      for (int symmetry = 0; symmetry < index_.symmetries().count(); ++symmetry) {
        movers.push_back(
            {static_cast<std::uint32_t>(subset_rank(index_.symmetries().apply(symmetry, set))),
             i * bytes_per_row(file_) / sizeof(Losses) + symmetry});
      }
    }
    std::ranges::sort(movers, {}, &Mover::rank);
    return movers;
  }

  static std::size_t groups_of(const TableFile& file) {
    return (LayerIndex::of_movement(file.game().board()).rows().count() + kRows - 1) / kRows;
  }

  bool load(Group& group, GoalPlace goal, std::size_t first) const {
    LossRows stored(file_, goal);
    std::vector<Distance> losses(index_.row_length());
    // Only losses count, as in LossRows.
    const auto plies_of = [](Plies code) -> Plies {
      const Distance distance = Distance::from_code(code);
      return distance.is_loss() ? distance.plies() : kNoLoss;
    };
    for (std::size_t row = first; row < std::min(first + kRows, index_.rows().count()); ++row) {
      const CellSet free = index_.board().cells() - index_.rows().representative(row);
      std::span<Plies> by_rank;
      if constexpr (sizeof(Plies) == 1) {
        const auto codes = stored.short_codes(row);
        if (!codes) return false;
        by_rank = group.set_row(row - first, free, *codes, plies_of);
      } else {
        stored.read(row, losses);
        by_rank =
            group.set_row(row - first, free, codes_of(std::span<const Distance>(losses)), plies_of);
      }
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
  std::size_t turns_ = index_.symmetries().count();
  Pages pages_;  ///< Losses, by row, then goal, then group, then symmetry
  BlockRows rows_;
  std::vector<std::optional<Group>> groups_;  ///< by thread
  std::vector<std::uint32_t> place_of_rank_;
};

}  // namespace teeko
