#include "solver/jobs/table_store.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <system_error>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/checkpoint_folder.hpp"

namespace teeko {
namespace {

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

// With no folder, as in a browser, the work would be lost, and all of the table held in memory.
bool TableStore::solves_unasked(const Rules& rules) const {
  return folder_ ? is_solved_unasked(rules) : is_quick(rules);
}

SolvedTable TableStore::solve_unasked(const Rules& rules) const {
  const std::string label = rules_label(rules);
  const Estimate estimate = estimate_solve({&rules, 1}, options_);
  if (!solves_unasked(rules)) {
    throw TableError(
        TableError::Kind::missing,
        fmt::format("there is no table for {0} yet. Solving takes {1}{2}. Make it with: "
                    "teeko solve --variant {0}",
                    label, estimate.text(),
                    estimate.memory > available_memory()
                        ? ", which is more memory than is free here"
                        : ""));
  }
  require_memory(estimate.memory, "solving " + label);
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
                       [&](const Rules& rules) { return solves_unasked(rules) && !has(rules); });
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

Budget TableStore::measured_budget(std::span<const Rules> all_rules) const {
  return measure_budget(all_rules, path_of(all_rules.front()).parent_path(), options_);
}

// A job that cannot end well should fail before the work, not after it.
void TableStore::require_room(std::span<const Rules> all_rules) const {
  const Budget room = budget_of(all_rules, *folder_, options_);
  if (options_.exchange->process() == 0 && room.estimate.memory <= room.free_memory) {
    make_folder(all_rules.front());
    const AtomicFile trial(path_of(all_rules.front()), AtomicFile::IfReadOnly::replace);
  }
  require_fit(room, all_rules, options_);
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

}  // namespace teeko
