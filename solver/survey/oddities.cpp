#include "solver/survey/oddities.hpp"

#include <algorithm>
#include <atomic>
#include <random>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"
#include "solver/survey/census.hpp"

namespace teeko {
namespace {

constexpr std::array kOddityKinds{&Oddities::mutual_zugzwangs, &Oddities::half_zugzwangs,
                                  &Oddities::blocked, &Oddities::too_late};

}  // namespace

OddityFinder::OddityFinder(const Solution& solution)
    : game_(solution.table().game()),
      index_(solution.table().index(kAllPieces)),
      plies_left_(solution.rules().limit_plies.value_or(Distance::kLongest)),
      splits_(choose(game_.board().cell_count(), kPiecesEach)) {
  for_each_subset(game_.board().cells(), kPiecesEach, [&](CellSet set, std::size_t rank) {
    PieceAndRest* split = splits_[rank].data();
    for (const Cell cell : set)
      *split++ = {static_cast<std::uint16_t>(subset_rank(set.without(cell))), cell};
  });
}

/// Nearly every loss is a win for the other side if that is to move: it can step to another loss of
/// the row. These are the other losses, by the ranks of their waiting sets.
std::vector<std::uint32_t> OddityFinder::doubtful_losses(std::size_t row,
                                                         const LateRow& late) const {
  struct Loss {
    std::uint32_t rank;
    Distance distance;
  };
  const auto all = std::make_unique_for_overwrite<Loss[]>(late.movement.size() + 1);
  Loss* next = all.get();
  index_.for_each_column_rank(
      row, [&next, values = late.movement.data()](std::size_t column, std::size_t rank) {
        *next = {static_cast<std::uint32_t>(rank), values[column]};
        next += values[column].code() % 2;
      });
  const std::span losses(all.get(), next);

  std::vector<CellSet> winning_cells(
      choose(game_.board().cell_count(), kPiecesEach - 1));  // by the other three
  for (const Loss loss : losses) {
    if (loss.distance.plies() >= plies_left_) continue;
    for (const PieceAndRest split : splits_[loss.rank])
      winning_cells[split.rest] = winning_cells[split.rest].with(split.cell);
  }
  std::vector<bool> special(splits_.size());
  game_.for_each_special_partner(index_.rows().representative(row), kPiecesEach,
                                 [&](CellSet set) { special[subset_rank(set)] = true; });
  std::vector<std::uint32_t> doubtful;
  for (const Loss loss : losses) {
    std::uint64_t wins = 0;
    for (const PieceAndRest split : splits_[loss.rank])
      wins |= winning_cells[split.rest].bits() & game_.steps_from(split.cell).bits();
    if ((wins == 0 || special[loss.rank]) && loss.distance.plies() <= plies_left_)
      doubtful.push_back(loss.rank);
  }
  return doubtful;
}

Result OddityFinder::result_if_swapped(std::size_t row, const LateRow& late,
                                       const Position& position) const {
  const Position swapped{position.waiting, position.mover};
  if (!game_.legal(swapped)) return Result::draw;
  const Distance distance = one_ply_back(
      game_, swapped, game_.goals().front(),
      [&](const Position& child) { return late.movement[index_.column(row, child.waiting)]; });
  return static_cast<Result>(distance.within(plies_left_).sign());
}

[[gnu::flatten]] Oddities OddityFinder::find_in_row(std::size_t row, const LateRow& late) const {
  const int weight = index_.rows().class_size(row);
  Oddities found;
  const auto note = [&](Oddity& oddity, const Position& position) {
    oddity.count += weight;
    if (!oddity.example || position < *oddity.example) oddity.example = position;
  };
  for_each_special_position(game_, index_, row, [&](const Position& position, CellSet) {
    if (game_.legal(position) && game_.outcome(position).figure == nullptr &&
        game_.blocked(position))
      note(found.blocked, position);
  });
  const auto too_late = [most = static_cast<std::uint16_t>(
                             std::min(plies_left_, Distance::kLongest) + 1)](std::uint16_t code) {
    return static_cast<int>(code > most) & ~code;  // a win is even
  };
  const auto codes = codes_of(std::span(late.movement));
  int count = 0;
  for (const std::uint16_t code : codes) count += too_late(code);
  if (count > 0) {
    found.too_late = {static_cast<std::uint64_t>(weight * count),
                      index_.unrank(row * codes.size() +
                                    (std::ranges::find_if(codes, too_late) - codes.begin()))};
  }
  for (const std::uint32_t rank : doubtful_losses(row, late)) {
    const Position position{index_.rows().representative(row), subset_at(rank, kPiecesEach)};
    if (game_.outcome(position).figure != nullptr) continue;
    if (const Result other = result_if_swapped(row, late, position); other != Result::win)
      note(other == Result::loss ? found.mutual_zugzwangs : found.half_zugzwangs, position);
  }
  return found;
}

void OddityFinder::add_row(std::size_t row, const LateRow& late) {
  const Oddities more = find_in_row(row, late);
  const std::lock_guard lock(mutex_);
  for (const auto kind : kOddityKinds) {
    Oddity& all = found_.*kind;
    const auto& example = (more.*kind).example;
    all.count += (more.*kind).count;
    if (example && (!all.example || index_.rank(*example) < index_.rank(*all.example)))
      all.example = example;
  }
}

std::uint64_t count_symmetry_classes(const LayerIndex& index) {
  std::atomic<std::uint64_t> classes{0};
  parallel_for(index.rows().count(), [&](std::size_t row) {
    std::uint64_t in_row = index.row_length();
    if (index.rows().class_size(row) < kSymmetries) {
      index.for_each_position(row, [&](const Position& position, std::uint64_t) {
        if (!index.leads_its_class(position)) --in_row;
      });
    }
    classes += in_row;
  });
  return classes;
}

MistakeShares mistake_shares(const Solution& solution, int pieces) {
  int samples = 20'000;
  const Game& game = solution.game();
  std::mt19937_64 random;  // its sequence is the same everywhere
  std::vector<Position> positions;
  const auto random_set = [&](int size) {
    return subset_at(random() % choose(game.board().cell_count(), size), size);
  };
  // Rules with very many figures may leave a layer with hardly any legal position.
  for (int tries = 100 * samples; samples > 0 && tries > 0; --tries) {
    const Position position{random_set(pieces / 2), random_set(pieces - pieces / 2),
                            pieces % 2 == 0 ? Side::black : Side::white};
    if (position.mover.overlaps(position.waiting) || !game.legal(position)) continue;
    --samples;
    positions.push_back(position);
  }
  const std::vector<Value> values = solution.values(positions);
  std::vector<Position> children;
  std::vector<Result> results_to_keep;
  std::uint64_t all_moves = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Position& position = positions[i];
    const MoveList moves = game.moves(position);
    all_moves += moves.size();
    if (values[i].seen_by(game.chooser(position), position.to_move).result == Result::loss)
      continue;
    for (const Move move : moves) children.push_back(position.after(move));
    results_to_keep.resize(children.size(), values[i].result);
  }
  std::uint64_t mistakes = 0;
  auto result = results_to_keep.begin();
  for (const Value value : solution.values(children))
    mistakes += value.before().result != *result++ ? 1 : 0;
  return {share_of(mistakes, children.size()), share_of(mistakes, all_moves)};
}

}  // namespace teeko
