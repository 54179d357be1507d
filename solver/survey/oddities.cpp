#include "solver/survey/oddities.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <string_view>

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
      plies_left_(solution.rules().limit_plies.value_or(Distance::kLongest)) {}

Oddities OddityFinder::find_in_row(std::size_t row, const LateRow& late) const {
  const int weight = index_.rows().class_size(row);
  Oddities found;
  const auto note = [&](Oddity& oddity, const Position& position) {
    oddity.count += weight;
    const std::uint64_t entry = index_.leading_entry(position);
    if (!oddity.example || entry < index_.rank(*oddity.example))
      oddity.example = index_.unrank(entry);
  };
  for_each_special_position(game_, index_, row, [&](const Position& position, CellSet) {
    if (game_.legal(position) && game_.outcome(position).figure == nullptr &&
        game_.blocked(position))
      note(found.blocked, position);
  });
  // With no branches, so that the loops vectorise.
  const auto most = static_cast<std::uint16_t>(std::min(plies_left_, Distance::kLongest));
  const auto in_time = [most](std::uint16_t code) {
    return static_cast<int>(Distance::from_code(code).ends_within(most));
  };
  const auto wins = [](std::uint16_t code) {
    return static_cast<int>(Distance::from_code(code).is_win());
  };
  const auto too_late = [&](std::uint16_t code) { return wins(code) & ~in_time(code); };
  const auto codes = codes_of(std::span(late.movement));
  int count = 0;
  for (const std::uint16_t code : codes) count += too_late(code);
  if (count > 0) {
    found.too_late = {static_cast<std::uint64_t>(weight * count),
                      index_.unrank(row * codes.size() +
                                    (std::ranges::find_if(codes, too_late) - codes.begin()))};
  }

  // The zugzwangs in which the row's set waits.
  std::vector<std::uint8_t> in_zugzwang(codes.size());
  std::ranges::transform(codes_of(std::span(late.swapped)), codes, in_zugzwang.begin(),
                         [&](std::uint16_t loss, std::uint16_t other) {
                           return in_time(loss) & ~(in_time(other) & wins(other));
                         });
  const std::string_view flags(reinterpret_cast<const char*>(in_zugzwang.data()), codes.size());
  for (auto column = flags.find(1); column != std::string_view::npos;
       column = flags.find(1, column + 1)) {
    const Position other = index_.unrank(row * codes.size() + column);
    const Position position{other.waiting, other.mover};
    if (game_.outcome(position).figure == nullptr)
      note(in_time(codes[column]) != 0 ? found.mutual_zugzwangs : found.half_zugzwangs, position);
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
