#include "solver/kernel/placement.hpp"

#include <algorithm>
#include <optional>

#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

void set_merit(std::span<Merits> row, SetClasses::Member set, Merit merit) {
  set.for_each_turn([&](int symmetry) { row[set.set_class].by_symmetry[symmetry] = merit; });
}

}  // namespace

DropPass::DropPass(const Game& game, Points goal, int pieces, const VectorKernel& kernel)
    : game_(game),
      goal_(goal),
      kernel_(kernel),
      pieces_(pieces),
      side_(pieces % 2 == 0 ? Side::black : Side::white),
      waiting_(SetClasses::of(game.board(), pieces - pieces / 2)),
      movers_(SetClasses::of(game.board(), pieces / 2)),
      moved_(SetClasses::of(game.board(), pieces / 2 + 1)),
      parents_(movers_.count(), waiting_.count()) {
  assert(!game.rules().limit_plies);
  for (std::size_t mover = 0; mover < movers_.count(); ++mover) {
    const CellSet set = movers_.representative(mover);
    // A drop on one of the other side's cells leads to an illegal pair, which never wins a maximum.
    for (const Cell cell : game.board().cells() - set)
      drops_.links.emplace_back(moved_.member(set.with(cell)));
    drops_.end_list();
  }
}

// This gives whoever picks the drop a maximum to take, over the drops that are allowed.
std::vector<Merits> DropPass::choices(CellSet waiting, std::span<const Merits> children) const {
  std::vector<Merits> seen(children.size());
  const int sign = game_.choice_sign(pieces_);
  std::ranges::transform(flat(children), flat(std::span(seen)).begin(),
                         [sign](Merit merit) { return sign * merit; });
  game_.for_each_special_partner(waiting, pieces_ / 2 + 1, [&](CellSet moved) {
    if (!game_.ban_on_drop({waiting, moved, opponent(side_)}).empty())
      set_merit(seen, moved_.member(moved), Merit::none);
  });
  return seen;
}

// Turns the chooser's best merits into those of the owner, one ply earlier.
void DropPass::step_back(CellSet waiting, std::span<Merits> best) const {
  const int sign = -game_.choice_sign(pieces_);
  for (Merit& merit : flat(best)) merit = sign * one_ply_longer(merit);
  game_.for_each_special_partner(waiting, pieces_ / 2, [&](CellSet mover) {
    const Position position{mover, waiting, side_};
    if (!game_.legal(position)) return set_merit(best, movers_.member(mover), Merit::none);
    if (const Outcome outcome = game_.outcome(position); outcome.over())
      set_merit(best, movers_.member(mover), merit_of(outcome.distance(goal_)));
  });
}

void DropPass::add_row(std::size_t row, std::span<const Merits> children) {
  assert(children.size() >= moved_.count());
  const CellSet waiting = waiting_.representative(row);
  std::vector<Merits> merits(movers_.count());
  kernel_.gather_best(drops_, choices(waiting, children).data(), merits.data());
  step_back(waiting, merits);
  parents_.set_column(row, merits);
}

MeritLayer DropPass::finish(Exchange& exchange) {
  const auto merits = flat(parents_.all());
  exchange.take_greatest({reinterpret_cast<std::int16_t*>(merits.data()), merits.size()});
  return std::move(parents_);
}

std::vector<std::string> solve_placement(const Game& game, Points goal,
                                         const MeritLayer& last_stored, const VectorKernel& kernel,
                                         int compression) {
  std::vector<std::string> blocks;
  std::optional<MeritLayer> earlier;
  Exchange alone;
  for (int pieces = game.board().all_pieces() - 2;; --pieces) {
    const MeritLayer& layer = earlier ? *earlier : last_stored;
    // The rows of the file are Black's.
    const LayerIndex& index = LayerIndex::of(game.board(), pieces);
    auto packed = pieces % 2 == 0 ? pack_layer(index, layer, compression)
                                  : pack_layer(index, layer.transposed(), compression);
    blocks.insert(blocks.begin(), std::move_iterator(packed.begin()),
                  std::move_iterator(packed.end()));
    if (pieces == 0) return blocks;

    DropPass pass(game, goal, pieces - 1, kernel);
    parallel_for(layer.rows(), [&](std::size_t row) { pass.add_row(row, layer.row(row)); });
    earlier = pass.finish(alone);
  }
}

}  // namespace teeko
