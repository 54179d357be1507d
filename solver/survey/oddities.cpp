#include "solver/survey/oddities.hpp"

#include <algorithm>
#include <string_view>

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

[[gnu::flatten]] Oddities OddityFinder::find_in_row(std::size_t row, const LateRow& late) const {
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

}  // namespace teeko
