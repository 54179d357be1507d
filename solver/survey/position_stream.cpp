#include "solver/survey/position_stream.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <random>

#include "core/support/text.hpp"
#include "solver/survey/matches.hpp"

namespace teeko {
namespace {

/// Places are tried in batches that grow, since a large batch shares the blocks that it unpacks.
constexpr std::uint64_t kFirstBatch = 32;
constexpr std::uint64_t kLargestBatch = 1 << 18;

/// If fewer than one in this many pass, it is quicker to look at every row.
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
      conditions_(solution, std::move(filter)),
      progress_(std::move(progress)),
      clock_key_(std::mt19937_64(~seed.value_or(0))()),
      slots_per_entry_(conditions_.filter().one_of_each_class ? 1
                                                              : solution.board().symmetry_count()) {
  for (int pieces = 0; pieces <= kMostPieces; ++pieces) {
    const bool wanted = conditions_.filter().pieces.contains(pieces);
    first_slots_[pieces + 1] =
        first_slots_[pieces] +
        (wanted ? slots_per_entry_ * solution.table().index(pieces).size() : 0);
  }
  if (seed) shuffle_.emplace(first_slots_.back(), *seed);
}

std::optional<Position> PositionStream::next() {
  while (!found_.empty() || next_place_ < first_slots_.back()) {
    if (found_.empty()) {
      found_pass_ = tried_ >= kLargestBatch && hits_ * kRare < tried_;
      found_pass_ ? search_rows() : try_places();
      continue;
    }
    const Position position = found_.front();
    found_.pop_front();
    if (found_pass_) return position;
    if (passes_beyond_value(position)) {
      ++hits_;
      return position;
    }
  }
  return std::nullopt;
}

bool PositionStream::passes_beyond_value(const Position& position) const {
  const auto result_of = [&](const Position& other) { return solution_.value(other).result; };
  return conditions_.allow_neighbours(position, result_of) && conditions_.allow_searches(position);
}

void PositionStream::try_places() {
  const PositionFilter& filter = conditions_.filter();
  const bool any_value = filter.results == PositionFilter().results;
  // An unpacked table gives a value more quickly than an entry gives its position.
  std::array<std::optional<LayerValues>, kMostPieces + 1> unpacked;
  if (solution_.table().unpacked()) {
    for (const int pieces : filter.pieces) unpacked[pieces].emplace(solution_, pieces);
  }
  const std::uint64_t end = std::min(
      first_slots_.back(), next_place_ + std::clamp(next_place_, kFirstBatch, kLargestBatch));
  if (hits_ * kRare < tried_)
    progress_.status(coded_note("trying", "trying positions: {}", with_commas(next_place_)));
  tried_ += end - next_place_;
  std::vector<Position> to_probe;
  for (; next_place_ < end; ++next_place_) {
    const std::uint64_t slot = slot_at(next_place_);
    const auto [index, entry] = entry_at(slot);
    const std::optional<LayerValues>& values = unpacked[index->pieces()];
    if (values && !conditions_.allow(values->value(entry, clock_of(slot)))) continue;
    if (const auto position = position_in(slot))
      values || any_value ? found_.push_back(*position) : to_probe.push_back(*position);
  }
  const std::vector<Value> values = solution_.values(to_probe);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (conditions_.allow(values[i])) found_.push_back(to_probe[i]);
  }
}

void PositionStream::search_rows() {
  FirstPlaces first(first_slots_.back());
  for_each_candidate(
      conditions_, {progress_, "searching the table"}, [&](std::span<const Match> all) {
        std::vector<std::uint64_t> places;
        for (const Match& match : all) {
          // Twins at one clock pass the searches or fail them together.
          int searched_clock = -1;
          bool passes = false;
          for_each_twin(conditions_, match, [&](Position twin, std::uint64_t in_layer) {
            const std::uint64_t slot = first_slots_[twin.pieces()] +
                                       in_layer / kSymmetries * slots_per_entry_ +
                                       in_layer % kSymmetries;
            twin.clock = clock_of(slot);
            if (!match.has_clock(twin.clock)) return;
            const std::uint64_t place = shuffle_ ? shuffle_->place_of(slot) : slot;
            if (place < next_place_ || place >= first.end()) return;
            if (std::exchange(searched_clock, twin.clock) != twin.clock)
              passes = conditions_.allow_searches(twin);
            if (passes) places.push_back(place);
          });
        }
        first.add(places);
      });
  for (const std::uint64_t place : first.sorted())
    found_.push_back(position_in(slot_at(place)).value());
  next_place_ = first.end();
  tried_ = 0;
  hits_ = 0;
}

std::pair<const LayerIndex*, std::uint64_t> PositionStream::entry_at(std::uint64_t slot) const {
  int pieces = solution_.board().all_pieces();
  while (slot < first_slots_[pieces]) --pieces;
  const std::uint64_t in_layer = slot - first_slots_[pieces];
  return {&solution_.table().index(pieces), in_layer / slots_per_entry_};
}

// It depends on the slot alone, since the rows come to the slots in no set order.
int PositionStream::clock_of(std::uint64_t slot) const {
  if (slot < first_slots_[solution_.board().all_pieces()]) return 0;
  const auto [first, last] = conditions_.filter().movement_clocks();
  if (first == last) return first;
  std::uint64_t hash = slot + clock_key_;
  for (int round = 0; round < 3; ++round) hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
  return first + static_cast<int>((hash ^ hash >> 32) % (last - first + 1));
}

std::optional<Position> PositionStream::position_in(std::uint64_t slot) const {
  const auto [index, entry] = entry_at(slot);
  const Position stored = at_clock(index->unrank(entry), clock_of(slot));
  if (!solution_.game().legal(stored)) return std::nullopt;
  const SymmetrySet turns = conditions_.fitting_turns(stored);
  if (conditions_.filter().one_of_each_class) {
    if (turns == 0 || !index->leads_its_class(stored)) return std::nullopt;
    return turned(index->symmetries(), std::countr_zero(turns), stored);
  }
  const auto symmetry = static_cast<int>(slot % slots_per_entry_);
  if ((turns >> symmetry & 1) == 0) return std::nullopt;
  const Position image = turned(index->symmetries(), symmetry, stored);
  // A symmetric row set gives the same image in several ways. Only the hash's own way counts.
  if (index->rows().member(index->sets_of(image).first).first_symmetry() != inverse(symmetry))
    return std::nullopt;
  return image;
}

}  // namespace teeko
