// The folder of tables: finds the table of some rules, and solves it if it is missing.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/index/quick.hpp"
#include "core/table/solution.hpp"
#include "solver/jobs/budget.hpp"
#include "solver/jobs/solve.hpp"

namespace teeko {

struct StoredTable {
  Rules rules;
  std::filesystem::path path;
  bool solved_now = false;
};

class TableStore {
 public:
  /// With no `folder`, it is $TEEKO_TABLES, or else the user's cache folder. Each table that is
  /// opened gets `cache_bytes`.
  explicit TableStore(std::optional<std::filesystem::path> folder, SolveOptions options = {},
                      std::optional<std::uint64_t> cache_bytes = std::nullopt);

  /// One that solves each table as it is opened, and saves none.
  static TableStore without_folder(SolveOptions options, std::uint64_t cache_bytes) {
    TableStore store(std::nullopt, std::move(options), cache_bytes);
    store.folder_.reset();
    return store;
  }

  const Progress& progress() const { return options_.progress; }

  /// Where the table of `rules` belongs. Throws if there is no folder at all.
  std::filesystem::path path_of(const Rules& rules) const;
  bool solves_unasked(const Rules& rules) const;
  bool has(const Rules& rules) const;

  /// Changes whenever the game's table is stored, replaced or removed.
  std::string version_of(const NamedGame& game) const;

  /// Opens a table, solving a quick one first if need be. If that cannot be saved, it is used
  /// from memory.
  std::shared_ptr<const Table> table(const Rules& rules) const;
  Solution open(const Rules& rules) const { return {share_game(rules), table(rules)}; }

  /// Solves without touching the folder.
  std::shared_ptr<const Table> solve_in_memory(const Rules& rules) const {
    return solve_unasked(rules).in_memory(cache_bytes_);
  }

  /// Solves the quick ones of `all_rules` that are missing, sharing their work.
  void prepare(std::span<const Rules> all_rules) const;

  /// `measure_budget` for this folder.
  Budget measured_budget(std::span<const Rules> all_rules) const;

  /// Makes sure that each table is stored and sound. It replaces a damaged one, but a foreign or
  /// newer file only with `force`, which solves everything again.
  std::vector<StoredTable> solve(std::span<const Rules> all_rules, bool force) const;

 private:
  SolvedTable solve_unasked(const Rules& rules) const;
  void require_room(std::span<const Rules> all_rules) const;
  bool sound(const Rules& rules) const;
  void make_folder(const Rules& rules) const;
  void save(const SolvedTable& table) const {
    table.save(*options_.exchange, path_of(table.rules));
  }

  std::optional<std::filesystem::path> folder_;
  SolveOptions options_;
  std::optional<std::uint64_t> cache_bytes_;
};

}  // namespace teeko
