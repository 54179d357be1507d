// The table file, as docs/formats.md describes it:
//
//   header   magic, version, the rules, a checksum
//   blocks   zstd frames, each a few rows of one layer of one goal
//   index    each block's size and checksum
//   footer   a checksum of header and index, and an end mark
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/value.hpp"
#include "core/index/layer_index.hpp"
#include "core/text/rule_settings.hpp"

namespace teeko {

inline constexpr std::string_view kTableMagic = "\x89TEEKO\r\n";
inline constexpr std::string_view kTableEndMark = "TEEKOEND";
inline constexpr std::uint32_t kTableVersion = 1;
inline constexpr int kDefaultCompression = 1;

/// Some whole rows of one layer.
struct BlockRows {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// How a layer's rows are cut into blocks.
class BlockLayout {
 public:
  /// Every number of rows in a block divides this.
  static constexpr std::size_t kMostRows = 64;

  explicit BlockLayout(const LayerIndex& index);

  std::size_t rows_per_block() const { return rows_per_block_; }
  std::size_t block_count() const { return (rows_ + rows_per_block_ - 1) / rows_per_block_; }
  BlockRows rows_of(std::size_t block) const {
    const std::size_t first = block * rows_per_block_;
    return {first, std::min(rows_per_block_, rows_ - first)};
  }

 private:
  std::size_t rows_;
  std::size_t rows_per_block_ = kMostRows;
};

std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

/// For scratch files, which no format binds.
std::uint64_t quick_checksum(std::string_view bytes);

/// Little-endian numbers of `width` bytes.
void append_number(std::string& bytes, std::uint64_t number, std::size_t width);
std::uint64_t take_number(std::string_view& bytes, std::size_t width);

/// `rules` is their `rules_text`.
std::string table_header(std::string_view rules);

/// The same for rules with the same table. Options at their defaults play no part in it, so that
/// the name survives the coming of new options.
std::string table_file_name(const Rules& rules);

/// One byte an entry if every code fits, or else two.
std::string pack_block(std::span<const Distance> entries, int level);

/// An unpacked block: its entries as the file holds them.
class PlainBlock {
 public:
  /// Nothing if `packed` is not a block of exactly `count` distances.
  static std::optional<PlainBlock> unpack(std::string_view packed, std::size_t count);

  Distance operator[](std::size_t i) const {
    return Distance::from_code(bytes_[i] | (wide_ ? bytes_[count_ + i] << 8 : 0));
  }
  std::size_t bytes() const { return wide_ ? 2 * count_ : count_; }

  /// The codes, if each takes one byte.
  std::optional<std::span<const std::uint8_t>> short_codes() const {
    return wide_ ? std::nullopt : std::optional(std::span(bytes_.get(), count_));
  }

  /// Fills `entries` from the entry `first` on.
  void copy_to(std::span<Distance> entries, std::size_t first = 0) const;

 private:
  std::unique_ptr<std::uint8_t[]> bytes_;
  std::size_t count_ = 0;
  bool wide_ = false;
};

}  // namespace teeko
