#include "solver/jobs/budget.hpp"

#include <algorithm>

#include "core/index/quick.hpp"
#include "core/platform/file.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/checkpoint_folder.hpp"
#include "solver/jobs/solve.hpp"

namespace teeko {
namespace {

/// How far a large table may outgrow its estimate, as a share of it. The most that was seen is 2%.
constexpr double kMostUnderestimate = 0.1;

}  // namespace

std::string Budget::text() const {
  return fmt::format("solving takes {}; {} of memory and {} of disk are free", estimate.text(),
                     human_bytes(free_memory), human_bytes(free_disk));
}

Budget measure_budget(std::span<const Rules> all_rules, const std::filesystem::path& folder,
                      const SolveOptions& options) {
  if (options.exchange->process() != 0) return budget_of(all_rules, folder, options);
  std::vector<Rules> quick;
  std::ranges::copy_if(all_rules, std::back_inserter(quick), is_quick);
  SolveOptions alone;
  alone.compression = options.compression;
  std::map<std::string, std::uint64_t> sizes;
  solve_tables(quick, alone, [&](std::size_t, const SolvedTable& table) {
    sizes[table_file_name(table.rules)] = table.bytes().size();
  });
  return budget_of(all_rules, folder, options, measure_pace(), sizes);
}

Budget budget_of(std::span<const Rules> all_rules, const std::filesystem::path& folder,
                 const SolveOptions& options, double pace,
                 const std::map<std::string, std::uint64_t>& quick_sizes) {
  Exchange& exchange = *options.exchange;
  const auto bytes_of = [&](const Rules& rules) {
    const std::string name = table_file_name(rules);
    TableBytes bytes;
    if (is_quick(rules)) bytes.solved = quick_sizes.contains(name) ? quick_sizes.at(name) : 0;
    std::error_code absent;
    if (const auto size = std::filesystem::file_size(folder / name, absent); !absent)
      bytes.replaced = size;
    return bytes;
  };
  const CheckpointDisk checkpoints = checkpoint_disk(folder, [&](const std::string& table) {
    return std::ranges::count(all_rules, table, table_file_name) > 0 &&
           LockFile(claim_path(folder, table)).state() != LockFile::State::held;
  });
  Budget room{estimate_solve(all_rules, options, pace, bytes_of),
              available_memory() / exchange.processes_on_this_machine(),
              free_disk(folder) + checkpoints.own};
  // The disk of process 0 may be that of all. Another has at least its share of the log to hold.
  const auto peak_here = [&](const Estimate& estimate) {
    return exchange.process() == 0 ? estimate.peak_disk
                                   : estimate.log_disk / exchange.process_count();
  };
  room.estimate.peak_disk = peak_here(room.estimate);
  const std::uint64_t guessed =
      exchange.process() == 0 && !std::ranges::all_of(all_rules, is_quick) ? room.estimate.disk : 0;
  const bool ample = static_cast<double>(room.estimate.peak_disk) +
                         kMostUnderestimate * static_cast<double>(guessed) <=
                     static_cast<double>(room.free_disk);
  if (!ample) room.other_checkpoints = checkpoints.others;

  // Few figures make a far smaller table, so the estimate alone is no ground to refuse.
  std::map<std::string, DiskShares> least;
  const auto least_bytes_of = [&](const Rules& rules) {
    const auto [shares, is_new] = least.try_emplace(table_file_name(rules), DiskShares{0, 0});
    if (is_new && !is_quick(rules)) shares->second = least_disk_shares(rules, options.compression);
    TableBytes bytes = bytes_of(rules);
    bytes.shares = shares->second;
    return bytes;
  };
  if (room.estimate.memory <= room.free_memory &&
      (ample ||
       peak_here(estimate_solve(all_rules, options, pace, least_bytes_of)) <= room.free_disk))
    room.here = ample ? Budget::Fit::yes : Budget::Fit::maybe;
  auto worst = static_cast<std::int16_t>(room.here);
  exchange.take_greatest({&worst, 1});
  room.everywhere = Budget::Fit{worst};
  return room;
}

void require_fit(const Budget& room, std::span<const Rules> all_rules,
                 const SolveOptions& options) {
  const std::size_t process = options.exchange->process();
  const std::string others = room.other_checkpoints.empty() ? "" : ". " + room.other_checkpoints;
  if (room.here == Budget::Fit::maybe)
    options.progress.note("the job may not fit: " + room.text() + others);
  if (room.here == Budget::Fit::no) {
    const bool large = !std::ranges::all_of(all_rules, is_quick);
    throw ResourceError(fmt::format(
        "the job does not fit{}: {}{}{}", process == 0 ? "" : fmt::format(" on rank {}", process),
        room.text(), large ? ". --log-memory shares the log out between the two" : "", others));
  }
}

}  // namespace teeko
