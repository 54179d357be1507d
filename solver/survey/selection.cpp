#include "solver/survey/selection.hpp"

#include <limits>

namespace teeko {

SelectionStream::Part::Part(const Solution& solution, const Selection& selection,
                            const PositionFilter& filter) {
  const auto add_stream = [&](const PositionFilter& own) {
    PositionStream stream(solution, own, selection.seed, selection.progress);
    const auto first = stream.next();
    if (!first) return;
    round_.push_back(*first);
    streams_.push_back(std::move(stream));
  };
  if (!selection.balanced) {
    add_stream(filter);
    return;
  }
  for (const Result result : filter.results) {
    PositionFilter one_result = filter;
    one_result.results = {result};
    add_stream(one_result);
  }
}

std::optional<Position> SelectionStream::Part::next() {
  if (round_.empty()) {
    for (PositionStream& stream : streams_) {
      if (const auto position = stream.next()) round_.push_back(*position);
    }
    if (round_.empty() || round_.size() < streams_.size()) return std::nullopt;
  }
  const Position position = round_.front();
  round_.pop_front();
  return position;
}

SelectionStream::SelectionStream(const Solution& solution, const Selection& selection)
    : left_(selection.most.value_or(std::numeric_limits<std::uint64_t>::max())) {
  if (!selection.balanced_layers) {
    parts_.emplace_back(solution, selection, selection.filter);
    return;
  }
  for (const int pieces : selection.filter.pieces) {
    PositionFilter one_layer = selection.filter;
    one_layer.pieces = {pieces};
    parts_.emplace_back(solution, selection, one_layer);
  }
}

std::vector<Position> SelectionStream::take(std::size_t most) {
  std::vector<Position> positions;
  while (positions.size() < most && left_ > 0 && !parts_.empty()) {
    if (const auto position = parts_.front().next()) {
      positions.push_back(*position);
      --left_;
      parts_.splice(parts_.end(), parts_, parts_.begin());
    } else {
      parts_.pop_front();
    }
  }
  return positions;
}

}  // namespace teeko
