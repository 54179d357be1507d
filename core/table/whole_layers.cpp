#include "core/table/whole_layers.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <vector>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

/// For each set of four cells, by rank, the ranks of the sets one step away on an empty board.
class StepLists {
 public:
  explicit StepLists(const Game& game) {
    for_each_subset(game.board().cells(), kPiecesEach, [&](CellSet set, std::size_t) {
      for (const Cell from : set) {
        for (const Cell to : game.steps_from(from) - set) {
          ranks_.push_back(static_cast<std::uint32_t>(subset_rank(set.without(from).with(to))));
        }
      }
      starts_.push_back(ranks_.size());
    });
  }

  std::size_t set_count() const { return starts_.size() - 1; }
  std::span<const std::uint32_t> of(std::size_t rank) const {
    return std::span(ranks_).subspan(starts_[rank], starts_[rank + 1] - starts_[rank]);
  }

 private:
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint32_t> ranks_;
};

/// Threads read the losses of a row while others write its wins. Losses never change, so no order
/// between the threads is needed.
Distance shared_read(Distance& entry) {
  return std::atomic_ref(entry).load(std::memory_order_relaxed);
}
void shared_write(Distance& entry, Distance win) {
  if (!shared_read(entry).is_loss()) std::atomic_ref(entry).store(win, std::memory_order_relaxed);
}

/// Several rows are worked on side by side, so that the loops over them vectorise.
constexpr std::size_t kRowsAtOnce = 16;
using Codes = std::array<std::int16_t, kRowsAtOnce>;
constexpr std::int16_t kNotLost = std::numeric_limits<std::int16_t>::max();

/// Finds the wins against a few classes of waiting sets. All their children lie in those rows.
class WinFinder {
 public:
  WinFinder(const LayerIndex& index, const StepLists& steps, std::span<Distance> movement,
            std::size_t first_row)
      : index_(index), steps_(steps), movement_(movement) {
    Codes none{};
    none.fill(kNotLost);
    lost_.assign(steps.set_count(), none);
    for (std::size_t i = 0; i < std::min(kRowsAtOnce, index_.rows().count() - first_row); ++i) {
      const CellSet waiting = index_.rows().representative(first_row + i);
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
        waiting_[symmetry][i] = index_.symmetries().apply(symmetry, waiting);
      Distance* child = &movement[(first_row + i) * index_.row_length()];
      index_.for_each_column(first_row + i, [&](CellSet, std::size_t moved) {
        const int code = shared_read(*child++).code();
        lost_[moved][i] =
            static_cast<std::int16_t>((code | (code % 2 - 1)) & kNotLost);  // kNotLost if even
      });
    }
  }

  [[gnu::flatten]] void add_wins(std::size_t row) const {
    const CellSet mover = index_.rows().representative(row);
    // The entries miss the cache, so all are asked for before any is written.
    boost::container::static_vector<std::pair<Distance*, Distance>, kRowsAtOnce * kSymmetries> wins;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      // Turning the waiting sets is the same as turning the mover's set the other way.
      const std::size_t rank = subset_rank(index_.symmetries().apply(inverse(symmetry), mover));
      const auto& waiting = waiting_[symmetry];
      const Codes quickest = quickest_lost_children(rank);
      unsigned won = 0;
      for (std::size_t i = 0; i < kRowsAtOnce; ++i) {
        won |= (unsigned{quickest[i] != kNotLost} & unsigned{!waiting[i].overlaps(mover)}) << i;
      }
      for (; won != 0; won &= won - 1) {
        const int i = std::countr_zero(won);
        Distance* const entry = &movement_[index_.rank_in_row(row, waiting[i])];
        __builtin_prefetch(entry, 1);
        wins.emplace_back(entry, Distance::from_code(quickest[i]).before());
      }
    }
    for (const auto& [entry, win] : wins) shared_write(*entry, win);
  }

 private:
  Codes quickest_lost_children(std::size_t mover_rank) const {
    // Compilers leave the plain loop scalar, at several times the cost.
    using Vector = std::int16_t __attribute__((vector_size(sizeof(Codes) / 2)));
    using Halves = std::array<Vector, 2>;
    Vector low = Vector{} + kNotLost;
    Vector high = low;
    for (const auto moved : steps_.of(mover_rank)) {
      const auto children = std::bit_cast<Halves>(lost_[moved]);
      low = children[0] < low ? children[0] : low;
      high = children[1] < high ? children[1] : high;
    }
    return std::bit_cast<Codes>(Halves{low, high});
  }

  const LayerIndex& index_;
  const StepLists& steps_;
  std::span<Distance> movement_;
  std::array<std::array<CellSet, kRowsAtOnce>, kSymmetries> waiting_{};
  std::vector<Codes> lost_;  ///< by the rank of the set that has just moved
};

}  // namespace

void add_movement_wins(const Game& game, int goal, std::span<Distance> movement) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const std::size_t rows = index.rows().count();
  const StepLists steps(game);
  parallel_for((rows + kRowsAtOnce - 1) / kRowsAtOnce, [&](std::size_t group) {
    const WinFinder finder(index, steps, movement, group * kRowsAtOnce);
    for (std::size_t row = 0; row < rows; ++row) finder.add_wins(row);
  });

  const auto if_lost = [&](const Position& child) {
    return shared_read(movement[index.rank(child)]).if_loss();
  };
  parallel_for(rows, [&](std::size_t row) {
    for_each_special_position(game, index, row, [&](const Position& position, CellSet waiting) {
      // A loss that the file does not hold is no loss; `verify` will say so.
      const Distance distance =
          game.legal(position) ? one_ply_back(game, position, goal, if_lost) : Distance::never();
      shared_write(movement[index.rank_in_row(row, waiting)], distance.if_win());
    });
  });
}

void fill_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                    std::span<Distance> last_drop) {
  const LayerIndex& parents = LayerIndex::of(game.board(), kAllPieces - 1);
  const LayerIndex& children = LayerIndex::of(game.board(), kAllPieces);
  const int sign = game.owner_picks(kAllPieces - 1) ? -1 : 1;

  // Both layers number White's sets among Black's free cells, so every row has the same parents.
  std::vector<std::array<std::uint32_t, kPiecesEach>> parents_of;
  for_each_subset(CellSet(game.board().cells().bits() >> kPiecesEach), kPiecesEach,
                  [&](CellSet white, std::size_t) {
                    auto* parent = parents_of.emplace_back().begin();
                    for (const Cell dropped : white)
                      *parent++ = subset_rank(white.without(dropped));
                  });

  parallel_for(parents.rows().count(), [&](std::size_t row) {
    const auto values = last_drop.subspan(row * parents.row_length(), parents.row_length());
    const auto after = movement.subspan(row * children.row_length(), children.row_length());
    std::vector<char> banned(after.size());
    for_each_special_position(game, children, row, [&](const Position& child, CellSet white) {
      if (!game.ban_on_drop(child).empty()) banned[children.column(row, white)] = 1;
    });
    std::vector<int> best(values.size(), -Distance::kTopMerit + 1);
    for (std::size_t child = 0; child < after.size(); ++child) {
      if (banned[child] != 0) continue;
      const int merit = sign * after[child].merit();
      for (const auto parent : parents_of[child]) best[parent] = std::max(best[parent], merit);
    }
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = Distance::from_merit(sign * best[i]).before();

    const auto stored = [&](const Position& child) {
      return after[children.column(row, child.waiting)];
    };
    for_each_special_position(game, parents, row, [&](const Position& position, CellSet white) {
      values[parents.column(row, white)] =
          game.legal(position) ? one_ply_back(game, position, goal, stored) : Distance::never();
    });
  });
}

}  // namespace teeko
