#include "tools/analysis/position_stream.hpp"

#include <algorithm>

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

SelectionStream::SelectionStream(const Solution& solution, const Selection& selection)
    : left_(selection.most.value_or(std::numeric_limits<std::uint64_t>::max())) {
  const auto add_source = [&](const PositionFilter& filter) {
    PositionStream stream(solution, filter, selection.seed);
    if (const auto first = stream.next()) sources_.push_back({std::move(stream), first});
  };
  if (!selection.balanced) {
    add_source(selection.filter);
    return;
  }
  for (const Result result : selection.filter.results) {
    PositionFilter one_result = selection.filter;
    one_result.results = {result};
    add_source(one_result);
  }
}

std::vector<Position> SelectionStream::take(std::size_t most) {
  std::vector<Position> positions;
  const auto has_more = [](const Source& source) { return source.ready.has_value(); };
  while (positions.size() < most && left_ > 0 && !sources_.empty()) {
    if (turn_ == 0 && !std::ranges::all_of(sources_, has_more)) break;
    Source& source = sources_[turn_];
    positions.push_back(*source.ready);
    if (--left_ > 0) source.ready = source.stream.next();
    turn_ = (turn_ + 1) % sources_.size();
  }
  return positions;
}

}  // namespace teeko
