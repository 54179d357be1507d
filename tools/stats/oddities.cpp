#include "tools/stats/oddities.hpp"

#include <atomic>
#include <random>

#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"
#include "tools/stats/census.hpp"

namespace teeko {
namespace {

constexpr std::array kOddityKinds{&Oddities::mutual_zugzwangs, &Oddities::half_zugzwangs,
                                  &Oddities::blocked, &Oddities::too_late};

/// `game` has no limit, so that it tells what the board alone decides.
[[gnu::flatten]] Oddities oddities_in_row(const Game& game, const LayerValues& values,
                                          std::size_t row) {
  const LayerIndex& index = values.index();
  const int weight = index.rows().class_size(row);
  Oddities found;
  const auto note = [&](Oddity& oddity, const Position& position) {
    oddity.count += weight;
    if (!oddity.example || position < *oddity.example) oddity.example = position;
  };
  for_each_special_position(game, index, row, [&](const Position& position, CellSet) {
    if (game.legal(position) && game.outcome(position).figure == nullptr && game.blocked(position))
      note(found.blocked, position);
  });
  index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
    const Value value = values.value(entry);
    if (!value.decided() && values.unlimited(entry).result == Result::win)
      note(found.too_late, position);
    if (value.result != Result::loss || game.outcome(position).figure != nullptr) return;
    const Result other = values.value(index.rank({position.waiting, position.mover})).result;
    if (other != Result::win)
      note(other == Result::loss ? found.mutual_zugzwangs : found.half_zugzwangs, position);
  });
  return found;
}

}  // namespace

Oddities find_oddities(const Solution& solution) {
  const LayerValues values(solution, kAllPieces);
  std::vector<Oddities> rows(values.index().rows().count());
  parallel_for(rows.size(), [&](std::size_t row) {
    rows[row] = oddities_in_row(solution.table().game(), values, row);
  });
  Oddities all;
  for (const Oddities& row : rows) {
    for (const auto kind : kOddityKinds) {
      (all.*kind).count += (row.*kind).count;
      if (!(all.*kind).example) (all.*kind).example = (row.*kind).example;
    }
  }
  return all;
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

double mistake_share(const Solution& solution, int pieces) {
  int samples = 20'000;
  const Game& game = solution.game();
  std::mt19937_64 random;  // its sequence is the same everywhere
  std::uint64_t moves = 0;
  std::uint64_t mistakes = 0;
  const auto random_set = [&](int size) {
    return subset_at(random() % choose(game.board().cell_count(), size), size);
  };
  // Rules with very many figures may leave a layer with hardly any legal position.
  for (int tries = 100 * samples; samples > 0 && tries > 0; --tries) {
    const Position position{random_set(pieces / 2), random_set(pieces - pieces / 2),
                            pieces % 2 == 0 ? Side::black : Side::white};
    if (position.mover.overlaps(position.waiting) || !game.legal(position)) continue;
    --samples;
    const Value value = solution.value(position);
    const Result result = value.result;
    if (value.seen_by(game.chooser(position), position.to_move).result == Result::loss) continue;
    for (const Move move : game.moves(position)) {
      ++moves;
      if (solution.value(position.after(move)).before().result != result) ++mistakes;
    }
  }
  return share_of(mistakes, moves);
}

}  // namespace teeko
