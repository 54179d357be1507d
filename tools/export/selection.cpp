#include "tools/export/selection.hpp"

#include <algorithm>
#include <limits>

namespace teeko {

SelectionStream::SelectionStream(const Solution& solution, const Selection& selection)
    : left_(selection.most.value_or(std::numeric_limits<std::uint64_t>::max())) {
  const auto add_source = [&](const PositionFilter& filter) {
    PositionStream stream(solution, filter, selection.seed, selection.progress);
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
