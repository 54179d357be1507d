#include "solver/survey/position_stream.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "solver/survey/reachability.hpp"

namespace teeko {
namespace {

/// Places are tried in batches that grow, since a large batch shares the blocks that it unpacks.
constexpr std::uint64_t kFirstBatch = 32;
constexpr std::uint64_t kLargestBatch = 1 << 18;

/// If fewer than one in this many have a wanted value, it is quicker to look at every row.
constexpr std::uint64_t kRare = 1000;

/// The least `kLargestBatch` of the places that come from any thread.
class FirstPlaces {
 public:
  explicit FirstPlaces(std::uint64_t end) : end_(end) {}

  /// All places before this one are kept.
  std::uint64_t end() const { return end_; }

  void add(std::span<const std::uint64_t> places) {
    const std::lock_guard lock(mutex_);
    std::ranges::copy_if(places, std::back_inserter(places_),
                         [&](std::uint64_t place) { return place < end_; });
    if (places_.size() < 2 * kLargestBatch) return;
    std::ranges::nth_element(places_, places_.begin() + kLargestBatch);
    end_ = places_[kLargestBatch];
    places_.resize(kLargestBatch);
  }

  const std::vector<std::uint64_t>& sorted() {
    std::ranges::sort(places_);
    return places_;
  }

 private:
  std::mutex mutex_;
  std::vector<std::uint64_t> places_;
  std::atomic<std::uint64_t> end_;
};

}  // namespace

PositionStream::PositionStream(const Solution& solution, PositionFilter filter,
                               std::optional<std::uint64_t> seed, Progress progress)
    : solution_(solution),
      filter_(std::move(filter)),
      progress_(std::move(progress)),
      twins_(solution.board()),
      slots_per_entry_(filter_.one_of_each_class ? 1 : kSymmetries) {
  if (filter_.plies) filter_.results.erase(Result::draw);
  if (filter_.plies && filter_.plies->first == filter_.plies->second) {
    filter_.results.erase(filter_.plies->first % 2 == 0 ? Result::win : Result::loss);
  }
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    const bool wanted = filter_.pieces.contains(pieces) && !filter_.results.empty();
    first_slots_[pieces + 1] =
        first_slots_[pieces] +
        (wanted ? slots_per_entry_ * solution.table().index(pieces).size() : 0);
  }
  if (seed) shuffle_.emplace(first_slots_.back(), *seed);
}

std::optional<Position> PositionStream::next() {
  while (!found_.empty() || next_place_ < first_slots_.back()) {
    if (found_.empty()) {
      const bool rare = tried_ >= kLargestBatch && hits_ * kRare < tried_;
      rare ? search_rows() : try_places();
      continue;
    }
    const Position position = found_.front();
    found_.pop_front();
    if (filter_.split && !filter_.split->contains(twins_, position)) continue;
    if (!filter_.only_reachable || Reachability(solution_).contains(position)) return position;
  }
  return std::nullopt;
}

void PositionStream::try_places() {
  const bool any_value = !filter_.plies && filter_.results == PositionFilter().results;
  // An unpacked table gives a value more quickly than an entry gives its position.
  std::array<std::optional<LayerValues>, kAllPieces + 1> unpacked;
  if (solution_.table().unpacked()) {
    for (const int pieces : filter_.pieces) unpacked[pieces].emplace(solution_, pieces);
  }
  const std::uint64_t end = std::min(
      first_slots_.back(), next_place_ + std::clamp(next_place_, kFirstBatch, kLargestBatch));
  std::vector<Position> to_probe;
  for (; next_place_ < end; ++next_place_) {
    const std::uint64_t slot = slot_at(next_place_);
    const auto [index, entry] = entry_at(slot);
    const std::optional<LayerValues>& values = unpacked[index->pieces()];
    if (values && !passes(values->value(entry))) continue;
    if (const auto position = position_in(slot))
      values || any_value ? found_.push_back(*position) : to_probe.push_back(*position);
  }
  const std::vector<Value> values = solution_.values(to_probe);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (passes(values[i])) found_.push_back(to_probe[i]);
  }
  tried_ += to_probe.size();
  hits_ += found_.size();
}

void PositionStream::search_rows() {
  FirstPlaces first(first_slots_.back());
  for_each_row(solution_.table(), filter_.pieces, {progress_, "searching the table"},
               [&](const GoalRows& rows) {
                 const RowValues values(rows, rows.plies_left(solution_.game()));
                 std::vector<std::uint64_t> places;
                 for (std::size_t column = 0; column < values.codes.size(); ++column) {
                   if (!passes(RowValues::value_of(solution_.game(), values.codes[column],
                                                   values.goals_reached[column])))
                     continue;
                   const std::uint64_t first_slot =
                       first_slots_[rows.index.pieces()] +
                       (rows.row * values.codes.size() + column) * slots_per_entry_;
                   for (std::uint64_t slot = first_slot; slot < first_slot + slots_per_entry_;
                        ++slot) {
                     const std::uint64_t place = shuffle_ ? shuffle_->place_of(slot) : slot;
                     if (place >= next_place_ && place < first.end()) places.push_back(place);
                   }
                 }
                 first.add(places);
               });
  for (const std::uint64_t place : first.sorted()) {
    if (const auto position = position_in(slot_at(place))) found_.push_back(*position);
  }
  next_place_ = first.end();
  tried_ = 0;
  hits_ = 0;
}

bool PositionStream::passes(Value value) const {
  if (filter_.plies && (value.plies < filter_.plies->first || value.plies > filter_.plies->second))
    return false;
  return filter_.results.contains(value.result);
}

std::pair<const LayerIndex*, std::uint64_t> PositionStream::entry_at(std::uint64_t slot) const {
  int pieces = kAllPieces;
  while (slot < first_slots_[pieces]) --pieces;
  const std::uint64_t in_layer = slot - first_slots_[pieces];
  return {&solution_.table().index(pieces),
          filter_.one_of_each_class ? in_layer : in_layer / kSymmetries};
}

std::optional<Position> PositionStream::position_in(std::uint64_t slot) const {
  const int symmetry = filter_.one_of_each_class ? 0 : static_cast<int>(slot % kSymmetries);
  const auto [index, entry] = entry_at(slot);
  const Position stored = index->unrank(entry);
  if (!solution_.game().legal(stored) ||
      (filter_.one_of_each_class && !index->leads_its_class(stored)))
    return std::nullopt;
  const Position image{index->symmetries().apply(symmetry, stored.mover),
                       index->symmetries().apply(symmetry, stored.waiting), stored.to_move};
  // A symmetric row set gives the same image in several ways. Only the hash's own way counts.
  if (index->rows().member(index->sets_of(image).first).first_symmetry() != inverse(symmetry))
    return std::nullopt;
  return image;
}

}  // namespace teeko
