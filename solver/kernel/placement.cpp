#include "solver/kernel/placement.hpp"

#include <algorithm>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

void set_merit(const LayerIndex& index, std::span<Merits> row, CellSet white, Merit merit) {
  const auto member = index.column_classes().member(white);
  member.for_each_turn([&](int symmetry) { row[member.set_class].by_symmetry[symmetry] = merit; });
}

}  // namespace

DropRound::DropRound(const Game& game, Points goal, int pieces, const VectorKernel& kernel)
    : game_(game),
      goal_(goal),
      kernel_(kernel),
      after_(LayerIndex::of(game.board(), pieces + 2)),
      between_(LayerIndex::of(game.board(), pieces + 1)),
      before_(LayerIndex::of(game.board(), pieces)),
      row_locks_(before_.index().rows().count()) {
  assert(pieces % 2 == 0 && !game.rules().limit_plies);
  const SetClasses& whites = between_.column_classes();
  for (std::size_t white = 0; white < whites.count(); ++white) {
    const CellSet set = whites.representative(white);
    // A drop on one of Black's cells leads to an illegal pair, which never wins a maximum.
    for (const Cell cell : game.board().cells() - set)
      white_drops_.links.emplace_back(after_.column_classes().member(set.with(cell)));
    white_drops_.end_list();
  }
}

// This gives whoever picks the drop a maximum to take, over the drops that are allowed.
std::span<const Merits> DropRound::choices(const LayerIndex& index, std::size_t row,
                                           std::span<const Merits> children) const {
  thread_local std::vector<Merits> scratch;
  scratch.resize(std::max(scratch.size(), children.size()));
  const auto seen = std::span(scratch).first(children.size());
  const int sign = game_.choice_sign(index.pieces() - 1);
  std::ranges::transform(flat(children), flat(seen).begin(),
                         [sign](Merit merit) { return sign * merit; });
  for_each_special_position(game_, index, row, [&](const Position& child, CellSet white) {
    if (!game_.ban_on_drop(child).empty()) set_merit(index, seen, white, Merit::none);
  });
  return seen;
}

// Turns the chooser's best merits into those of the owner, one ply earlier.
void DropRound::step_back(const LayerIndex& index, std::size_t row, std::span<Merits> best) const {
  const int sign = -game_.choice_sign(index.pieces());
  for (Merit& merit : flat(best)) merit = sign * one_ply_longer(merit);
  for_each_special_position(game_, index, row, [&](const Position& position, CellSet white) {
    if (!game_.legal(position)) return set_merit(index, best, white, Merit::none);
    if (const Outcome outcome = game_.outcome(position); outcome.over())
      set_merit(index, best, white, merit_of(outcome.distance(goal_)));
  });
}

std::vector<Merits> DropRound::add_row(std::size_t row, std::span<const Merits> children) {
  assert(children.size() >= after_.column_classes().count());
  std::vector<Merits> merits(white_drops_.list_count());
  kernel_.gather_best(white_drops_, choices(after_, row, children).data(), merits.data());
  step_back(between_, row, merits);
  undo_black_drop(row, merits);
  return merits;
}

void DropRound::undo_black_drop(std::size_t row, std::span<const Merits> children) {
  const CellSet black = between_.rows().representative(row);
  const auto seen = choices(between_, row, children);
  for (const Cell dropped : black) {
    const auto parent = before_.index().rows().member(black.without(dropped));
    const std::lock_guard lock(row_locks_[parent.set_class]);
    // A symmetric set reaches this row by several drops, one for each of its symmetries.
    parent.for_each_turn([&](int symmetry) {
      kernel_.raise_row(seen, symmetry, before_.row(parent.set_class).data());
    });
  }
}

MeritLayer DropRound::finish(Exchange& exchange) {
  const auto merits = flat(before_.all());
  exchange.take_greatest({reinterpret_cast<std::int16_t*>(merits.data()), merits.size()});
  parallel_for(before_.index().rows().count(),
               [&](std::size_t row) { step_back(before_.index(), row, before_.row(row)); });
  return std::move(before_);
}

std::vector<std::string> solve_placement(const Game& game, Points goal, MeritLayer six_pieces,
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
