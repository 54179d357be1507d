// The folder of tables: finds the table of some rules, and solves it if it is missing.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/game/quick.hpp"
#include "core/table/solution.hpp"
#include "solver/jobs/estimate.hpp"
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

  /// What solving all of these would take, and what there is for it.
  struct Budget {
    /// The size of a large table is known only roughly until it is solved.
    enum class Fit : std::int16_t { yes, maybe, no };

    Estimate estimate;
    std::uint64_t free_memory = 0;    ///< for each process
    std::uint64_t free_disk = 0;      ///< with what the job's own checkpoints take
    std::string other_checkpoints{};  ///< a sentence that names them, if the disk is short
    Fit here = Fit::no;
    Fit everywhere = Fit::no;  ///< the worst of all processes

    std::string text() const;
  };
  /// It times this machine, and solves quick tables in memory to learn their sizes. Every process
  /// must call it, with no other thread at work.
  Budget measured_budget(std::span<const Rules> all_rules) const;

  /// Makes sure that each table is stored and sound. It replaces a damaged one, but a foreign or
  /// newer file only with `force`, which solves everything again.
  std::vector<StoredTable> solve(std::span<const Rules> all_rules, bool force) const;

 private:
  SolvedTable solve_unasked(const Rules& rules) const;
  /// `quick_sizes` go by file. A quick table that has none counts as empty: its estimate may be off
  /// by half, and trying costs only a moment.
  Budget budget(std::span<const Rules> all_rules, double pace = kUsualPace,
                const std::map<std::filesystem::path, std::uint64_t>& quick_sizes = {}) const;
  void require_room(std::span<const Rules> all_rules) const;
  bool sound(const Rules& rules) const;
  void make_folder(const Rules& rules) const;
  void save(const SolvedTable& table) const;

  std::optional<std::filesystem::path> folder_;
  SolveOptions options_;
  std::optional<std::uint64_t> cache_bytes_;
};

}  // namespace teeko
