#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "core/table/format.hpp"

namespace teeko {

/// The bytes of a table, on disk or in memory.
struct ByteSource {
  std::string name;
  std::uint64_t size = 0;
  /// Fills the buffer from an offset, and returns the bytes read. Safe across threads.
  std::function<std::size_t(std::uint64_t, std::span<char>)> read;

  static ByteSource file(const std::filesystem::path& path);
  static ByteSource memory(std::string bytes);
};

/// The blocks of a table. No byte is used before its checksum is checked; any fault is a
/// TableError that says how to get a good table.
class TableFile {
 public:
  /// Refuses a table of other rules than `expected`, if that is given.
  explicit TableFile(ByteSource source, const Rules* expected = nullptr);

  /// The table's own rules, which have no limit.
  const Game& game() const { return game_; }
  std::uint64_t size() const { return source_.size; }
  std::size_t block_count() const { return blocks_.size(); }

  /// The place in the file of the first block of a layer.
  std::size_t first_block(GoalPlace goal, int pieces) const {
    return number(goal) * blocks_per_goal_ + first_blocks_[pieces];
  }

  /// `block` counts from the start of its layer.
  PlainBlock read_block(GoalPlace goal, int pieces, std::size_t block) const;

  /// Checks the checksum of every block.
  void check() const;

 private:
  struct Block {
    std::uint64_t offset;
    std::size_t size;
    std::uint64_t checksum;
  };

  Rules read_header(const Rules* expected);
  void read_index();
  std::string read_bytes(std::uint64_t offset, std::size_t size) const;
  std::string read_packed(std::size_t block) const;
  [[noreturn]] void fail(TableError::Kind kind, std::string_view fault) const;

  ByteSource source_;
  std::string solve_command_;
  std::string header_;
  Game game_;
  std::array<std::size_t, kMostPieces + 1> first_blocks_{};
  std::size_t blocks_per_goal_ = 0;
  std::vector<Block> blocks_;
};

}  // namespace teeko
