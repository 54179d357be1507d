#include "solver/placement.hpp"

#include <algorithm>

#include "core/support/parallel.hpp"

namespace teeko {
namespace {

/// A child's merit belongs to the side that did not drop. So the owner wants the least, and the
/// opponent the greatest. This gives both a maximum to take.
std::span<const Merits> as_chooser_sees(std::span<const Merits> children, bool owner_picks) {
  if (!owner_picks) return children;
  thread_local std::vector<Merits> negated;
  negated.resize(std::max(negated.size(), children.size()));
  const auto* const from = reinterpret_cast<const std::int16_t*>(children.data());
  std::transform(from, from + children.size() * kSymmetries, flat(negated).begin(),
                 [](std::int16_t merit) { return static_cast<std::int16_t>(-merit); });
  return std::span(negated).first(children.size());
}

/// Turns the chooser's best merits into those of the owner, one ply earlier.
void step_back(std::span<Merits> best, bool owner_picks) {
  const int sign = owner_picks ? 1 : -1;
  for (std::int16_t& merit : flat(best)) {
    const int toward_draw =
        static_cast<int>(merit < 0 && merit != Merits::kIllegal) - static_cast<int>(merit > 0);
    merit = static_cast<std::int16_t>(sign * (merit + toward_draw));
  }
}

}  // namespace

DropRound::DropRound(Game game, int goal, int pieces, const VectorKernel& kernel)
    : game_(std::move(game)),
      goal_(goal),
      owner_picks_(game_.rules().owner_picks(pieces)),
      kernel_(kernel),
      between_(LayerIndex::of(game_.board(), pieces + 1)),
      before_(LayerIndex::of(game_.board(), pieces)),
      row_locks_(before_.index().rows().count()) {
  const SetClasses& whites = between_.column_classes();
  const SetClasses& after = LayerIndex::of(game_.board(), pieces + 2).column_classes();
  for (std::size_t white = 0; white < whites.count(); ++white) {
    const CellSet set = whites.representative(white);
    // A drop on one of Black's cells leads to an illegal pair, which never wins a maximum.
    for (const Cell cell : game_.board().cells() - set) {
      if (game_.rules().drop_wins == Permission::allow || game_.figure(set.with(cell)) == nullptr) {
        white_drops_.links.emplace_back(after.member(set.with(cell)));
      }
    }
    white_drops_.end_list();
  }
}

std::vector<Merits> DropRound::add_row(std::size_t row, std::span<const Merits> children) {
  const CellSet black = between_.rows().representative(row);
  std::vector<Merits> merits = undo_white_drop(black, children);
  const auto centre = game_.board().centre();
  const bool banned = game_.rules().centre == Permission::forbid && black == CellSet(*centre);
  if (!banned) undo_black_drop(black, merits);
  return merits;
}

std::vector<Merits> DropRound::undo_white_drop(CellSet black,
                                               std::span<const Merits> children) const {
  if (const Figure* figure = game_.figure(black)) return after_black_figure(*figure);
  std::vector<Merits> merits(white_drops_.list_count());
  kernel_.gather_best(white_drops_, as_chooser_sees(children, owner_picks_).data(), merits.data());
  step_back(merits, owner_picks_);
  return merits;
}

std::vector<Merits> DropRound::after_black_figure(const Figure& figure) const {
  const auto ended =
      static_cast<std::int16_t>(figure.points >= goal_ ? Distance::of(0).merit() : 0);
  const bool allowed = game_.rules().drop_wins == Permission::allow;
  std::vector<Merits> merits(white_drops_.list_count());
  for (std::size_t white = 0; white < merits.size(); ++white) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const CellSet set =
          between_.symmetries().apply(symmetry, between_.column_classes().representative(white));
      merits[white].by_symmetry[symmetry] =
          allowed && !set.overlaps(figure.cells) ? ended : Merits::kIllegal;
    }
  }
  return merits;
}

void DropRound::undo_black_drop(CellSet black, std::span<const Merits> children) {
  const auto choices = as_chooser_sees(children, owner_picks_);
  for (const Cell dropped : black) {
    const auto parent = before_.index().rows().member(black.without(dropped));
    const std::lock_guard lock(row_locks_[parent.set_class]);
    // A symmetric set reaches this row by several drops, one for each of its symmetries.
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (parent.has(symmetry))
        kernel_.raise_row(choices, inverse(symmetry), before_.row(parent.set_class).data());
    }
  }
}

MeritLayer DropRound::finish(Exchange& exchange) {
  exchange.take_greatest(flat(before_.all()));
  step_back(before_.all(), owner_picks_);
  return std::move(before_);
}

std::vector<std::string> solve_placement(const Game& game, int goal, MeritLayer six_pieces,
                                         const VectorKernel& kernel, int compression) {
  std::vector<std::string> blocks;
  const auto put_in_front = [&](MeritLayer& layer) {
    const auto packed = pack_layer(layer, compression);
    blocks.insert(blocks.begin(), packed.begin(), packed.end());
  };
  MeritLayer after = std::move(six_pieces);
  put_in_front(after);
  Exchange alone;
  for (int pieces = kAllPieces - 4; pieces >= 0; pieces -= 2) {
    DropRound round(game, goal, pieces, kernel);
    MeritLayer between(LayerIndex::of(game.board(), pieces + 1));
    parallel_for(between.index().rows().count(), [&](std::size_t row) {
      std::ranges::copy(round.add_row(row, after.row(row)), between.row(row).begin());
    });
    after = round.finish(alone);
    put_in_front(between);
    put_in_front(after);
  }
  return blocks;
}

}  // namespace teeko
