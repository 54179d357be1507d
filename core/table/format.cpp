#include "core/table/format.hpp"

#include <fmt/format.h>
#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>  // xxhash.h would take it in with C linkage, which it cannot have
#endif
#include <xxhash.h>

#include <algorithm>
#include <memory>

#include "core/table/compression.hpp"

namespace teeko {
namespace {

/// Small enough that a query unpacks little, and large enough to compress well.
constexpr std::uint64_t kMostBlockEntries = 1 << 16;

}  // namespace

BlockLayout::BlockLayout(const LayerIndex& index) : rows_(index.rows().count()) {
  while (rows_per_block_ > 1 && rows_per_block_ * index.row_length() > kMostBlockEntries) {
    rows_per_block_ /= 2;
  }
}

std::uint64_t checksum(std::string_view bytes, std::uint64_t seed) {
  return XXH64(bytes.data(), bytes.size(), seed);
}

std::uint64_t quick_checksum(std::string_view bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

void append_number(std::string& bytes, std::uint64_t number, std::size_t width) {
  for (std::size_t i = 0; i < width; ++i) bytes += static_cast<char>(number >> 8 * i);
}

std::uint64_t take_number(std::string_view& bytes, std::size_t width) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < width; ++i) {
    number |= std::uint64_t{static_cast<unsigned char>(bytes.at(i))} << 8 * i;
  }
  bytes.remove_prefix(width);
  return number;
}

std::string table_header(std::string_view rules) {
  std::string header(kTableMagic);
  append_number(header, kTableVersion, 4);
  append_number(header, rules.size(), 4);
  header += rules;
  append_number(header, checksum(header), 8);
  return header;
}

std::string table_file_name(const Rules& rules) {
  const auto chosen = changed_settings(table_settings(rules), table_settings(Rules{}));
  std::size_t figures = 0;
  for (const Shape& shape : rules.figures) figures += shape.places(rules.board).size();
  return fmt::format("{}-{}-{:016x}.teeko", rules.board.size_text(), figures,
                     checksum(settings_text(chosen)));
}

std::string pack_block(std::span<const Distance> entries, int level) {
  const std::size_t count = entries.size();
  thread_local std::vector<std::uint8_t> buffer;
  if (buffer.size() < 2 * count) buffer.resize(2 * count);
  const std::span<std::uint8_t> plain = buffer;
  std::uint16_t all_bits = 0;
  for (std::size_t i = 0; i < count; ++i) {
    all_bits |= entries[i].code();
    plain[i] = static_cast<std::uint8_t>(entries[i].code());
  }
  const bool wide = all_bits > 0xff;
  if (wide) {
    for (std::size_t i = 0; i < count; ++i) plain[count + i] = entries[i].code() >> 8;
  }
  return compressed(plain.first(wide ? 2 * count : count), level);
}

std::optional<PlainBlock> PlainBlock::unpack(std::string_view packed, std::size_t count) {
  const auto size = plain_size(packed).value_or(0);
  if (size != count && size != 2 * count) return std::nullopt;
  PlainBlock block;
  block.bytes_ = std::make_unique_for_overwrite<std::uint8_t[]>(size);
  block.count_ = count;
  block.wide_ = size != count;
  if (!decompress(packed, std::span(block.bytes_.get(), size))) return std::nullopt;
  for (std::size_t i = 0; block.wide_ && i < count; ++i) {
    if (block[i].plies() > Distance::kLongest) return std::nullopt;
  }
  return block;
}

void PlainBlock::copy_to(std::span<Distance> entries, std::size_t first) const {
  assert(first + entries.size() <= count_);
  if (wide_) {
    for (std::size_t i = 0; i < entries.size(); ++i) entries[i] = (*this)[first + i];
  } else {
    std::copy_n(&bytes_[first], entries.size(), codes_of(entries).begin());
  }
}

}  // namespace teeko
