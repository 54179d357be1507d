#include "core/table/derive_layers.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "core/index/layer_index.hpp"
#include "core/support/parallel.hpp"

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

constexpr std::uint16_t kNoLostChild = std::numeric_limits<std::uint16_t>::max();

/// By the rank of the mover's set, the code of its quickest lost child against the set of `row`.
/// All those children lie in that row. Steps can be taken back, so each loss finds its parents.
std::vector<std::uint16_t> quickest_lost_children(const Game& game, const StepLists& steps,
                                                  std::size_t row, std::span<Distance> movement) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const CellSet waiting = index.rows().representative(row);
  const bool passes = game.rules().blocked == Blocked::pass;
  std::vector<std::uint16_t> quickest(steps.set_count(), kNoLostChild);
  std::uint64_t entry = row * index.row_length();
  index.for_each_column(row, [&](CellSet moved, std::size_t rank) {
    const Distance child = shared_read(movement[entry++]);
    if (!child.is_loss()) return;
    for (const auto parent : steps.of(rank))
      quickest[parent] = std::min(quickest[parent], child.code());
    if (passes && game.blocked({moved, waiting}))
      quickest[rank] = std::min(quickest[rank], child.code());
  });
  return quickest;
}

}  // namespace

void derive_movement_wins(const Game& game, std::span<Distance> movement) {
  const LayerIndex& index = LayerIndex::of(game.board(), kAllPieces);
  const SetClasses& classes = index.rows();
  const StepLists steps(game);
  std::vector<char> holds_figure(classes.count());
  for (const Figure& figure : game.figures())
    holds_figure[classes.member(figure.cells).set_class] = 1;

  parallel_for(classes.count(), [&](std::size_t row) {
    if (holds_figure[row] != 0) return;
    const auto quickest = quickest_lost_children(game, steps, row, movement);
    std::array<CellSet, kSymmetries> waiting{};
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      waiting[symmetry] = index.symmetries().apply(symmetry, classes.representative(row));
    }
    index.for_each_column(row, [&](CellSet, std::size_t mover) {
      if (quickest[mover] == kNoLostChild) return;
      const auto member = classes.member_at(mover);
      if (holds_figure[member.set_class] != 0) return;
      // A symmetric set of the mover has this position at several places in its row.
      for (unsigned rest = member.symmetries; rest != 0; rest &= rest - 1) {
        Distance& entry =
            movement[index.rank_in_row(member.set_class, waiting[std::countr_zero(rest)])];
        if (shared_read(entry).is_loss()) continue;
        std::atomic_ref(entry).store(Distance::from_code(quickest[mover]).before(),
                                     std::memory_order_relaxed);
      }
    });
  });
}

void derive_last_drop(const Game& game, int goal, std::span<const Distance> movement,
                      std::span<Distance> last_drop) {
  const LayerIndex& parents = LayerIndex::of(game.board(), kAllPieces - 1);
  const LayerIndex& children = LayerIndex::of(game.board(), kAllPieces);
  const bool drops_win = game.rules().drop_wins == Permission::allow;
  const int sign = game.rules().owner_picks(kAllPieces - 1) ? -1 : 1;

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
    const CellSet black = parents.rows().representative(row);
    if (const Figure* figure = game.figure(black)) {
      if (drops_win && figure->points >= goal) std::ranges::fill(values, Distance::of(0));
      return;
    }
    const std::uint64_t start = row * children.row_length();
    std::vector<char> forbidden(children.row_length());
    for (const Figure& figure : game.figures()) {
      if (!drops_win && !figure.cells.overlaps(black))
        forbidden[children.rank_in_row(row, figure.cells) - start] = 1;
    }
    std::vector<int> best(values.size(), std::numeric_limits<int>::min());
    for (std::size_t child = 0; child < parents_of.size(); ++child) {
      if (forbidden[child] != 0) continue;
      const int merit = sign * movement[start + child].merit();
      for (const auto parent : parents_of[child]) best[parent] = std::max(best[parent], merit);
    }
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = Distance::from_merit(sign * best[i]).before();
  });
}

}  // namespace teeko
