#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/table/table.hpp"
#include "solver/kernel/exchange.hpp"

namespace teeko {

/// A table as packed blocks, which may be spread over several processes.
struct SolvedTable {
  using Blocks = std::shared_ptr<const std::vector<std::string>>;
  struct Goal {
    Blocks placement;
    Blocks movement;
  };

  Rules rules;
  std::vector<Goal> goals;

  /// The goal that was solved last may have no movement blocks yet. This packs them from the log,
  /// so that they need never be held together. It works only within the call of a TableReceiver.
  using Packer = std::function<void(const ByteSink&)>;
  Packer pack_rest{};

  static Blocks all_blocks_of(const Packer& pack);

  /// With all its blocks in memory.
  SolvedTable held() const;

  /// Every process must call this. Only the sink of process 0 gets the bytes.
  void write(Exchange& exchange, const ByteSink& sink) const;

  /// Every process must call this too. Process 0 writes the file, and all throw if its disk is
  /// full.
  void save(Exchange& exchange, const std::filesystem::path& path) const;

  /// For a solve in one process.
  std::string bytes() const;
  std::shared_ptr<const Table> in_memory(
      std::optional<std::uint64_t> cache_bytes = std::nullopt) const;
};

}  // namespace teeko
