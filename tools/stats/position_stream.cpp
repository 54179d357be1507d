#include "tools/stats/position_stream.hpp"

namespace teeko {

PositionStream::PositionStream(const Solution& solution, PositionFilter filter,
                               std::optional<std::uint64_t> seed)
    : game_(solution.game()),
      filter_(std::move(filter)),
      slots_per_entry_(filter_.one_of_each_class ? 1 : kSymmetries) {
  if (filter_.plies) filter_.results.erase(Result::draw);
  if (filter_.plies && filter_.plies->first == filter_.plies->second) {
    filter_.results.erase(filter_.plies->first % 2 == 0 ? Result::win : Result::loss);
  }
  for (const int pieces : filter_.pieces) {
    if (filter_.results.empty()) break;
    layers_.emplace_back(solution, pieces);
    slots_ += slots_per_entry_ * layers_.back().index().size();
  }
  if (seed) shuffle_.emplace(slots_, *seed);
}

std::optional<Position> PositionStream::next() {
  while (next_ < slots_) {
    const std::uint64_t slot = next_++;
    if (const auto position = at(shuffle_ ? (*shuffle_)(slot) : slot)) return position;
  }
  return std::nullopt;
}

bool PositionStream::passes(Value value) const {
  if (filter_.plies && (value.plies < filter_.plies->first || value.plies > filter_.plies->second))
    return false;
  return filter_.results.contains(value.result);
}

std::optional<Position> PositionStream::at(std::uint64_t slot) const {
  const int symmetry = filter_.one_of_each_class ? 0 : static_cast<int>(slot % kSymmetries);
  std::uint64_t entry = filter_.one_of_each_class ? slot : slot / kSymmetries;
  const LayerValues* layer = layers_.data();
  for (; entry >= layer->index().size(); ++layer) entry -= layer->index().size();
  if (!passes(layer->value(entry))) return std::nullopt;

  const LayerIndex& index = layer->index();
  const Position stored = index.unrank(entry);
  if (!game_.legal(stored) || (filter_.one_of_each_class && !index.leads_its_class(stored)))
    return std::nullopt;
  if (filter_.reachable != nullptr && !filter_.reachable->contains(stored)) return std::nullopt;
  const Position image{index.symmetries().apply(symmetry, stored.mover),
                       index.symmetries().apply(symmetry, stored.waiting), stored.to_move};
  // A symmetric row set gives the same image in several ways. Only the hash's own way counts.
  if (index.rows().member(index.sets_of(image).first).first_symmetry() != inverse(symmetry))
    return std::nullopt;
  return image;
}

}  // namespace teeko
