#include "solver/survey/oddities.hpp"

#include <algorithm>

#include "core/index/special_positions.hpp"

namespace teeko {
namespace {

constexpr std::array kOddityKinds{&Oddities::mutual_zugzwangs, &Oddities::half_zugzwangs,
                                  &Oddities::blocked, &Oddities::too_late};

}  // namespace

OddityFinder::OddityFinder(const Solution& solution)
    : game_(solution.table().game()),
      index_(LayerIndex::of_movement(solution.board())),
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
  const auto most = static_cast<std::uint16_t>(std::min(plies_left_, Distance::kLongest));
  const auto too_late = [last = Distance::of(most).code()](std::uint16_t code) {
    return Distance::from_code(code).if_win().code() > last;
  };
  const auto codes = codes_of(std::span(late.movement));
  int count = 0;
  for (const std::uint16_t code : codes) count += static_cast<int>(too_late(code));
  if (count > 0) {
    found.too_late = {static_cast<std::uint64_t>(weight * count),
                      index_.unrank(row * codes.size() +
                                    (std::ranges::find_if(codes, too_late) - codes.begin()))};
  }

  const CellSet waiting = index_.rows().representative(row);
  for (const CellSet mover : late.in_zugzwang) {
    const Position position{mover, waiting};
    const bool mutual = late.movement[index_.column(row, mover)].ends_within(most);
    if (game_.outcome(position).figure == nullptr)
      note(mutual ? found.mutual_zugzwangs : found.half_zugzwangs, position);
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

}  // namespace teeko
