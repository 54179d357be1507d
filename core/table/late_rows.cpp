#include "core/table/late_rows.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/platform/parallel.hpp"
#include "core/table/stream/group_work.hpp"

namespace teeko {
namespace {

/// False, before any visit, if the losses are too long for `Number`.
template <class Number>
bool stream(const TableFile& file, const StreamOptions& options, const LateRowVisit& visit) {
  const StreamParts<Number> parts(file, options);
  const std::size_t groups = parts.crossings.groups();
  const std::size_t goals = file.game().goals().size();
  const bool rechecks = options.on_wrong_loss != nullptr;
  std::vector<Pass> passes = parts.store.passes();
  if (rechecks) passes.emplace_back();  // only to compare

  std::vector<std::optional<GroupWork<Number>>> by_thread(thread_count());
  const auto own_work = [&]() -> GroupWork<Number>& {
    auto& work = by_thread[thread_number()];
    return work ? *work : work.emplace(parts);
  };
  constexpr std::size_t kServesPerFinish = 3;  // by their time
  const std::size_t all = goals * groups * (passes.size() + kServesPerFinish);
  std::atomic<std::size_t> done{0};
  const auto report = [&](std::size_t more) {
    options.progress.status(
        coded_note("reading", "{}: {}%", options.job, 100 * (done += more) / all));
  };

  Pass predicted;
  for (const Pass pass : passes) {
    std::atomic<bool> fits{true};
    parallel_for(goals * groups, [&](std::size_t task) {
      if (fits && !own_work().serve(GoalPlace{task / groups}, task % groups, predicted, pass))
        fits = false;
      report(1);
    });
    if (!fits) return false;
    parallel_for(pass.last - pass.first, [&](std::size_t i) {
      own_work().finish(pass.first + i, pass, visit);
      report(goals * kServesPerFinish);
    });
    if (rechecks) predicted = pass;
  }
  return true;
}

}  // namespace

void for_each_late_row(const TableFile& file, const StreamOptions& options,
                       const LateRowVisit& visit) {
  if (!stream<std::uint8_t>(file, options, visit)) stream<std::uint16_t>(file, options, visit);
}

}  // namespace teeko
