#include "solver/jobs/table_store.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <system_error>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/checkpoint_folder.hpp"

namespace teeko {
namespace {

/// How far a large table may outgrow its estimate, as a share of it. The most that was seen is 2%.
constexpr double kMostUnderestimate = 0.1;

std::optional<std::filesystem::path> usual_folder() {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::filesystem::path(value == nullptr ? "" : value);
  };
  if (auto folder = variable("TEEKO_TABLES"); !folder.empty()) return folder;
  if (auto cache = variable("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "teeko";
  if (auto home = variable("HOME"); !home.empty()) return home / ".cache" / "teeko";
  return std::nullopt;
}

}  // namespace

TableStore::TableStore(std::optional<std::filesystem::path> folder, SolveOptions options,
                       std::optional<std::uint64_t> cache_bytes)
    : folder_(folder ? std::move(folder) : usual_folder()),
      options_(std::move(options)),
      cache_bytes_(cache_bytes) {}

std::filesystem::path TableStore::path_of(const Rules& rules) const {
  if (!folder_) {
    throw std::system_error(
        std::make_error_code(std::errc::no_such_file_or_directory),
        "there is no home folder for tables; give --tables DIR or set TEEKO_TABLES");
  }
  return *folder_ / table_file_name(rules);
}

bool TableStore::has(const Rules& rules) const {
  std::error_code unreadable;
  return folder_ && std::filesystem::exists(path_of(rules), unreadable);
}

std::string TableStore::version_of(const NamedGame& game) const {
  return folder_ ? file_version(*folder_ / game.file_name()) : "";
}

SolvedTable TableStore::solve_unasked(const Rules& rules) const {
  const std::string label = rules_label(rules);
  if (!is_quick(rules)) {
    throw TableError(TableError::Kind::missing,
                     fmt::format("there is no table for {0} yet. Solving takes {1}. Make it with: "
                                 "teeko solve --variant {0}",
                                 label, estimate_solve({&rules, 1}, options_).text()));
  }
  require_memory(estimate_solve({&rules, 1}, options_).memory, "solving " + label);
  options_.progress.note(fmt::format("no table for {} yet; solving it now", label));
  return solve_table(rules, options_);
}

std::shared_ptr<const Table> TableStore::table(const Rules& rules) const {
  if (!has(rules)) {
    const SolvedTable solved = solve_unasked(rules);
    try {
      make_folder(rules);
      save(solved);
    } catch (const std::system_error& error) {
      options_.progress.note(fmt::format("{}; using the table without saving it", error.what()));
      return solved.in_memory(cache_bytes_);
    }
  }
  return std::make_shared<const Table>(TableFile(ByteSource::file(path_of(rules)), &rules),
                                       cache_bytes_);
}

void TableStore::prepare(std::span<const Rules> all_rules) const {
  std::vector<Rules> missing;
  std::ranges::copy_if(all_rules, std::back_inserter(missing),
                       [&](const Rules& rules) { return is_quick(rules) && !has(rules); });
  if (missing.size() < 2) return;
  options_.progress.note("some tables are missing; solving them now");
  try {
    solve(missing, false);
  } catch (const std::runtime_error&) {
    return;  // `table` reports the fault, or does without the folder
  }
}

std::vector<StoredTable> TableStore::solve(std::span<const Rules> all_rules, bool force) const {
  Exchange& exchange = *options_.exchange;
  const bool leader = exchange.process() == 0;
  std::vector<StoredTable> stored;
  std::vector<Rules> wanted;
  std::set<std::filesystem::path> solving;
  for (const Rules& rules : all_rules) {
    const auto path = path_of(rules);
    if (!solving.contains(path) && exchange.any(leader && (force || !sound(rules)))) {
      solving.insert(path);
      wanted.push_back(rules);
    }
    if (!solving.contains(path)) remove_leftovers(*folder_, path.filename(), exchange);
    stored.push_back({rules, path, solving.contains(path)});
  }
  if (wanted.empty()) return stored;
  require_room(wanted);
  SolveOptions options = options_;
  options.checkpoint_folder = *folder_;
  solve_tables(wanted, options, [&](std::size_t, const SolvedTable& table) { save(table); });
  return stored;
}

std::string TableStore::Budget::text() const {
  return fmt::format("solving takes {}; {} of memory and {} of disk are free", estimate.text(),
                     human_bytes(free_memory), human_bytes(free_disk));
}

TableStore::Budget TableStore::measured_budget(std::span<const Rules> all_rules) const {
  if (options_.exchange->process() != 0) return budget(all_rules);
  std::vector<Rules> quick;
  std::ranges::copy_if(all_rules, std::back_inserter(quick), is_quick);
  SolveOptions alone;
  alone.compression = options_.compression;
  std::map<std::filesystem::path, std::uint64_t> sizes;
  solve_tables(quick, alone, [&](std::size_t, const SolvedTable& table) {
    sizes[path_of(table.rules)] = table.bytes().size();
  });
  return budget(all_rules, measure_pace(), sizes);
}

TableStore::Budget TableStore::budget(
    std::span<const Rules> all_rules, double pace,
    const std::map<std::filesystem::path, std::uint64_t>& quick_sizes) const {
  Exchange& exchange = *options_.exchange;
  const auto bytes_of = [&](const Rules& rules) {
    const auto path = path_of(rules);
    TableBytes bytes;
    if (is_quick(rules)) bytes.solved = quick_sizes.contains(path) ? quick_sizes.at(path) : 0;
    std::error_code absent;
    if (const auto size = std::filesystem::file_size(path, absent); !absent) bytes.replaced = size;
    return bytes;
  };
  const auto folder = path_of(all_rules.front()).parent_path();
  const CheckpointDisk checkpoints = checkpoint_disk(folder, [&](const std::string& table) {
    return std::ranges::count(all_rules, table, table_file_name) > 0 &&
           LockFile(claim_path(folder, table)).state() != LockFile::State::held;
  });
  Budget room{estimate_solve(all_rules, options_, pace, bytes_of),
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
  std::map<std::filesystem::path, DiskShares> least;
  const auto least_bytes_of = [&](const Rules& rules) {
    const auto [shares, is_new] = least.try_emplace(path_of(rules), DiskShares{0, 0});
    if (is_new && !is_quick(rules)) shares->second = least_disk_shares(rules, options_.compression);
    TableBytes bytes = bytes_of(rules);
    bytes.shares = shares->second;
    return bytes;
  };
  if (room.estimate.memory <= room.free_memory &&
      (ample ||
       peak_here(estimate_solve(all_rules, options_, pace, least_bytes_of)) <= room.free_disk))
    room.here = ample ? Budget::Fit::yes : Budget::Fit::maybe;
  auto worst = static_cast<std::int16_t>(room.here);
  exchange.take_greatest({&worst, 1});
  room.everywhere = Budget::Fit{worst};
  return room;
}

// A job that cannot end well should fail before the work, not after it.
void TableStore::require_room(std::span<const Rules> all_rules) const {
  const std::size_t process = options_.exchange->process();
  const Budget room = budget(all_rules);
  if (process == 0 && room.estimate.memory <= room.free_memory) {
    make_folder(all_rules.front());
    const AtomicFile trial(path_of(all_rules.front()), AtomicFile::IfReadOnly::replace);
  }
  const std::string others = room.other_checkpoints.empty() ? "" : ". " + room.other_checkpoints;
  if (room.here == Budget::Fit::maybe)
    options_.progress.note("the job may not fit: " + room.text() + others);
  if (room.here == Budget::Fit::no) {
    const bool large = !std::ranges::all_of(all_rules, is_quick);
    throw ResourceError(fmt::format(
        "the job does not fit{}: {}{}{}", process == 0 ? "" : fmt::format(" on rank {}", process),
        room.text(), large ? ". --log-memory shares the log out between the two" : "", others));
  }
  options_.exchange->any(false);  // the other processes wait for the verdict
}

bool TableStore::sound(const Rules& rules) const {
  if (!has(rules)) return false;
  try {
    TableFile(ByteSource::file(path_of(rules)), &rules).check();
    return true;
  } catch (const TableError& error) {
    if (error.kind() != TableError::Kind::damaged) throw;
    options_.progress.note(
        fmt::format("{} is damaged; solving it again", printable(path_of(rules).string())));
    return false;
  }
}

void TableStore::make_folder(const Rules& rules) const {
  const auto folder = path_of(rules).parent_path();
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault)
    throw std::system_error(fault, "cannot create the table folder " + printable(folder.string()));
}

void TableStore::save(const SolvedTable& table) const {
  Exchange& exchange = *options_.exchange;
  const auto path = path_of(table.rules);
  std::optional<AtomicFile> file;
  // A full disk must not stop process 0 from taking the others' blocks, since all will try again.
  int full = 0;
  const auto attempt = [&](const auto& step) {
    try {
      if (exchange.process() == 0 && full == 0) step();
    } catch (const std::system_error& error) {
      if (!lacks_room(error)) throw;
      full = error.code().value();
    }
  };
  exchange.any(false);  // all have made what room they can
  attempt([&] { file.emplace(path, AtomicFile::IfReadOnly::replace); });
  table.write(exchange, [&](std::string_view bytes) { attempt([&] { file->write(bytes); }); });
  attempt([&] { file->commit(); });
  if (exchange.any(full != 0)) {
    errno = full != 0 ? full : ENOSPC;
    throw_file_fault("write", path);
  }
}

}  // namespace teeko
